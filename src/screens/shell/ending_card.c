#include "screens/shell/ending_card.h"

#include "screens/shell/chrome.h"
Rect ending_card_open(Ui *ui, float height, bool won, const char *heading, const char *aside) {
    ui_veil(ui, colour_faded(COLOUR_VEIL, 0.6f));
    Rect card = rect_centred(ui->area, ENDING_CARD_WIDTH, height);
    card.y += ui_arriving(ui, "ending");
    ui_panel(ui, card, PANEL_LIGHT);
    Rect banner = cut_top(&card, ui_fit(ui, 64, 48));
    canvas_box(ui->canvas, banner,
               (BoxStyle){.fill = won ? COLOUR_GOAL_TEXT : COLOUR_BAN,
                          .radius = RADIUS_PANEL,
                          .square_corners = CORNERS_BOTTOM});
    banner = rect_inset(banner, 24, 0);
    ui_icon_left(ui, &banner, won ? ICON_FLAG : ICON_BAN, 28, COLOUR_WHITE, 12);
    ui_text_left(ui, &banner, heading, TEXT_HEADING(.colour = COLOUR_WHITE), 12);
    ui_text_right(ui, &banner, aside, TEXT_BUTTON(.colour = COLOUR_PANEL), 0);
    ui_touch(ui, card,
             &(WidgetDef){won ? "ending.won" : "ending.lost", heading, .role = WIDGET_MARK});
    return rect_inset(card, 24, ui_fit(ui, 22, 14));
}

void ending_card_headline(Ui *ui, Rect row, const char *figure, const char *unit) {
    ui_touch(ui, row, &(WidgetDef){"ending.result", figure, .role = WIDGET_MARK});
    ui_text_left(ui, &row, figure, TEXT_IN(FONT_VALUE, 56, .spacing = -2), 10);
    ui_text(ui, rect_moved(row, 0, 13), unit, TEXT_NAME(.colour = COLOUR_MUTED));
}

void ending_card_stamp(Ui *ui, Rect place, Medal medal) {
    float falling = 1 - ui_ease(ui, "stamp", 0, 1, SECONDS_STAMP);
    canvas_push_opacity(ui->canvas, 1 - falling);
    // In a few fixed sizes, since each is rasterised and kept.
    float swell = ui->reduced_motion ? 0 : scalar_round(6 * falling * falling);
    badge_draw(ui->canvas, (Badge)medal, rect_centre(place), place.width + 14 * swell);
    canvas_pop(ui->canvas);
}

WidgetId ending_card_prospect(float seconds, float par) {
    Medal medal = medal_for(seconds, par), next = medal == MEDAL_BRONZE ? MEDAL_SILVER : MEDAL_GOLD;
    return medal == MEDAL_GOLD ? ui_id("Gold: well under the par of %s", chrome_minutes(par).text)
                               : ui_id("%s takes %s", next == MEDAL_GOLD ? "Gold" : "Silver",
                                       chrome_minutes(medal_seconds(next, par)).text);
}
