// The first screen: the name, the ways in, and the yard behind them.
#include "scene/title.h"

#include "machine/presets.h"
#include "screens/shell/chrome.h"
#include "screens/shell/opening.h"
#include "screens/title/crane.h"
#include "ui/focus.h"

typedef struct {
    Blueprint crane, rover, drone;
    Playing playing; // the crane
} Title;

static void enter(void *state, Shell *shell) {
    Title *title = state;
    if (title->crane.parts.count == 0) {
        preset_load(&title->crane, "tower-crane", shell->profile.catalogue, NULL);
        crane_start(&title->playing, &title->crane, shell->profile.catalogue);
    }
    if (title->rover.parts.count == 0) {
        preset_load(&title->rover, "rover", shell->profile.catalogue, NULL);
        preset_load(&title->drone, "quadcopter", shell->profile.catalogue, NULL);
    }
}

static void destroy(void *state) {
    Title *title = state;
    playing_stop(&title->playing);
    blueprint_destroy(&title->crane);
    blueprint_destroy(&title->rover);
    blueprint_destroy(&title->drone);
}

static void draw_logo_layer(Ui *ui, Vec2 at, float outline, Colour letters, Colour nut) {
    TextStyle style = TEXT_IN(FONT_NAME, 84, .colour = letters, .spacing = -1, .outline = outline);
    canvas_text(ui->canvas, at, "B", style);
    canvas_text(ui->canvas, vec2(at.x + 121, at.y), "LTYARD", style);
    canvas_icon(
        ui->canvas, vec2(at.x + 86, at.y), 84,
        "M31 17h38L88 50 69 83H31L12 50zM50 34a16 16 0 1 0 0 32 16 16 0 0 0 0-32z",
        (IconStyle){.fill = nut, .stroke = nut, .stroke_width = 4 + 2 * outline, .grid = 100});
}

static void draw_logo(Ui *ui, Vec2 at) {
    const float outline = 6;
    draw_logo_layer(ui, vec2(at.x, at.y + 7), outline, COLOUR_INK, COLOUR_INK);
    draw_logo_layer(ui, at, outline, COLOUR_INK, COLOUR_INK);
    canvas_circle(ui->canvas, vec2(at.x + 86, at.y), 17, COLOUR_INK);
    draw_logo_layer(ui, at, 0, COLOUR_PANEL, COLOUR_CHOSEN);
    text_append(&ui->words, "Boltyard\n");
    ui_text(ui, (Rect){at.x - 4, at.y + 56, 420, 28}, "Bolt it together. See what happens.",
            TEXT_IN(FONT_NAME, 22, .colour = COLOUR_INK));
}

static void draw_challenges(Shell *shell, Rect card) {
    Ui *ui = &shell->ui;
    if (ui_card(ui, &card, &(WidgetDef){"challenges", "Challenges"}, PANEL_CHOSEN).clicked) {
        shell->next = SCREEN_CHALLENGES;
    }
    ui_outline(ui, (Rect){card.x, card.y, card.width, card.height + SIZE_LIP}, RADIUS_PANEL, 3);
    Rect row = rect_inset(card, 14, 14);
    Rect badge = cut_left(&row, 48);
    ui_well(ui, badge, COLOUR_INK);
    icon_draw(ui->canvas, ICON_FLAG, rect_centre(badge), 26, COLOUR_CHOSEN);
    icon_draw(ui->canvas, ICON_NEXT, rect_centre(cut_right(&row, 22)), 22, COLOUR_INK);
    cut_left(&row, 14);
    ui_text(ui, cut_top(&row, 34), "Challenges", TEXT_HEADING());
    int next = profile_next_up(&shell->profile);
    WidgetId line = next < 0 ? ui_id("All solved. Now beat your times")
                             : ui_id("Next up: %s", shell->profile.listings.items[next].level.name);
    ui_text(ui, row, line.text, TEXT_FIRM());
}

static bool draw_way_in(Ui *ui, Rect card, const WidgetDef *def, Icon icon, Colour colour) {
    bool clicked = ui_card(ui, &card, def, PANEL_LIGHT).clicked;
    Rect row = rect_centred(card, card.width - 20, SIZE_BUTTON);
    Rect badge = cut_left(&row, SIZE_BUTTON);
    ui_well(ui, badge, colour);
    icon_draw(ui->canvas, icon, rect_centre(badge), 21, colour ? COLOUR_WHITE : COLOUR_INK);
    cut_left(&row, 12);
    ui_text(ui, row, def->label, TEXT_NAME());
    return clicked;
}

static void draw_menu(Shell *shell, Rect menu) {
    Ui *ui = &shell->ui;
    draw_challenges(shell, cut_top(&menu, 76));
    cut_top(&menu, 22);
    Rect row = cut_top(&menu, 56);
    if (draw_way_in(ui, rect_column(row, 0, 2, 12), &(WidgetDef){"garage", "Garage"}, ICON_GARAGE,
                    COLOUR_MOVES)) {
        shell->next = SCREEN_GARAGE;
    }
    if (draw_way_in(ui, rect_column(row, 1, 2, 12), &(WidgetDef){"yard", "Test yard"}, ICON_WRENCH,
                    COLOUR_GOAL)) {
        shell_open_job(shell, JOB_YARD);
    }
    cut_top(&menu, 12);
    row = cut_top(&menu, 56);
    WidgetDef open = {"open", "Open code",
                      "Opens the level, machine or parts pack on the clipboard. You can also "
                      "paste a code or drop a file on any screen."};
    if (draw_way_in(ui, rect_column(row, 0, 2, 12), &open, ICON_CLIPBOARD, COLOUR_SHARES)) {
        window_request_paste(ui->window);
    }
    if (draw_way_in(ui, rect_column(row, 1, 2, 12), &(WidgetDef){"parts", "Parts"}, ICON_NUT,
                    COLOUR_THINKS)) {
        shell->next = SCREEN_PARTS;
    }
    cut_top(&menu, 12);
    if (draw_way_in(ui, cut_top(&menu, 44), &(WidgetDef){"settings", "Settings"}, ICON_SLIDERS,
                    0)) {
        shell->next = SCREEN_SETTINGS;
    }
}

static void draw_footer(Title *title, Shell *shell) {
    Ui *ui = &shell->ui;
    TextStyle light = TEXT_BODY(.colour = COLOUR_PANEL);
    Rect keys = {56, ui->area.height - 60, 220, SIZE_BUTTON};
    ui_panel(ui, keys, PANEL_DARK);
    cut_left(&keys, 8);
    ui_keycap_left(ui, &keys, "↑", false, 6);
    ui_keycap_left(ui, &keys, "↓", false, 6);
    ui_text_left(ui, &keys, "Choose", light, 12);
    ui_keycap_left(ui, &keys, "Enter", false, 6);
    ui_text(ui, keys, "Open", light);

    const char *name = blueprint_name(&title->crane), *offer = "Open it in the studio";
    float width = 76 + ui_text_width(ui, name, TEXT_STRONG()) + ui_text_width(ui, offer, light);
    Rect row = {ui->area.width - 24 - width, keys.y, width, SIZE_BUTTON};
    if (ui_card(ui, &row, &(WidgetDef){"crane", name}, PANEL_DARK).clicked) {
        opening_machine(shell, &title->crane, NULL);
    }
    row = rect_inset(row, 12, 0);
    ui_icon_left(ui, &row, ICON_WRENCH, 15, COLOUR_PANEL, 7);
    ui_text_left(ui, &row, name, TEXT_STRONG(.colour = COLOUR_PANEL), 8);
    ui_text_left(ui, &row, offer, TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK), 8);
    ui_icon_left(ui, &row, ICON_NEXT, 14, COLOUR_PANEL, 0);
}

static void pass(void *state, Shell *shell) {
    Title *title = state;
    Ui *ui = &shell->ui;
    if (title->playing.challenge && !ui->reduced_motion) {
        crane_advance(&title->playing, ui->seconds);
    }
    if (shell->will_be_drawn) {
        TitleView view = {title->playing.challenge, title->playing.view,
                          playing_fraction(&title->playing), &title->rover, &title->drone};
        canvas_stage(ui->canvas, ui->area, scene_title(shell->scene, &view));
    }
    float top = (ui->area.height - SIZE_SCREEN_HEIGHT) / 2;
    draw_logo(ui, vec2(62, top + 126));
    draw_menu(shell, (Rect){56, top + 250, 352, 0});
    draw_footer(title, shell);
    ui_navigate(ui, "challenges");
}

const Screen title_screen = {sizeof(Title), enter, pass, destroy};
