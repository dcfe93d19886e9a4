#include "screens/challenges/card.h"

#include "scene/pictures.h"
#include "screens/shell/chrome.h"
#include "screens/shell/drafting.h"
#include "screens/shell/sharing.h"

static const float WORDS_HEIGHT = 112, BRIEF_LINE = 16;

Vec2 card_size(const Ui *ui) {
    return vec2(ui_fit(ui, 280, 270), WORDS_HEIGHT + ui_fit(ui, 150, 108));
}

Vec2 card_lesson_size(const Ui *ui) {
    return vec2(ui_fit(ui, 200, 156), ui_fit(ui, 48, 40));
}

WidgetId card_id(const Listing *listing) {
    return ui_id("level.%s", listing->name.text);
}

static void draw_picture(Shell *shell, Rect rect, const Listing *listing) {
    Ui *ui = &shell->ui;
    if (shell->will_be_drawn) {
        const Picture *picture =
            scene_level_picture(shell->scene, &listing->level, (int)(rect.width * ui->scale),
                                (int)(rect.height * ui->scale));
        canvas_picture(ui->canvas, rect, picture,
                       (PictureStyle){.radius = RADIUS_PANEL, .square_corners = CORNERS_BOTTOM});
    }
    Rect inside = rect_inset(rect, 8, 8);
    Rect top = cut_top(&inside, SIZE_CHIP), bottom = cut_bottom(&inside, SIZE_CHIP);
    WidgetId number = listing->number ? ui_id("%02d", listing->number) : ui_id("Yours");
    ui_chip_left(ui, &top, &(Chip){number.text, ICON_NONE, COLOUR_INK, COLOUR_PANEL, true}, 0);
    cut_right(&bottom, 58);
    if (!shell->profile.preferences.fun) {
        chrome_rule_chips(ui, &bottom, &listing->level);
    }
}

static void draw_skill(Ui *ui, Rect *row, Skill skill) {
    ui_text_right(ui, row, skill_name(skill), TEXT_SMALL_STRONG(), 3);
    for (int bar = SKILL_EXPERT; bar >= 0; bar--) {
        float height = 6 + 2.5f * (float)bar;
        Rect place = cut_right(row, 6);
        canvas_box(ui->canvas, (Rect){place.x, rect_centre(place).y + 7 - height, 4, height},
                   (BoxStyle){.fill = bar <= (int)skill ? COLOUR_INK : COLOUR_LIP, .radius = 1.5f});
    }
}

static void draw_figures(Ui *ui, Rect row, const Level *level) {
    draw_skill(ui, &row, level_skill(level));
    ui_icon_left(ui, &row, ICON_NUT, 15, COLOUR_INK, 4);
    WidgetId budget =
        level->rules.budget.unlimited ? ui_id("Any") : ui_id("%d", level->rules.budget.cost);
    ui_text_left(ui, &row, budget.text, TEXT_VALUE(), 14);
    ui_icon_left(ui, &row, ICON_CLOCK, 15, COLOUR_INK, 4);
    ui_text_left(ui, &row, level->is_scored ? "For" : "Par", TEXT_SMALL(.colour = COLOUR_MUTED), 4);
    ui_text(ui, row, chrome_minutes(level->is_scored ? level->scoring.seconds : level->par).text,
            TEXT_VALUE());
}

void card_draw_medal(Ui *ui, Vec2 centre, Medal medal, bool inviting) {
    canvas_circle(ui->canvas, centre, 25, COLOUR_PANEL);
    if (inviting) {
        canvas_circle(ui->canvas, vec2(centre.x, centre.y + 1), 19, COLOUR_CHOSEN_LIP);
        canvas_circle(ui->canvas, vec2(centre.x, centre.y - 1), 19, COLOUR_CHOSEN);
        icon_draw(ui->canvas, ICON_PLAY_SOLID, centre, 17, COLOUR_INK);
    } else {
        badge_draw(ui->canvas, (Badge)medal, centre, 38);
    }
}

// As many of its sentences as fit in two lines.
static void draw_brief(Ui *ui, Rect room, const char *brief) {
    TextStyle style = TEXT_BODY(.colour = COLOUR_MUTED);
    int first = canvas_text_line(ui->canvas, brief, style, room.width);
    int end = first + canvas_text_line(ui->canvas, brief + first, style, room.width);
    while (end > 1 && brief[end] && !(brief[end - 1] == ' ' && strchr(".!?", brief[end - 2]))) {
        end--;
    }
    end = end > 1 ? end : (int)strlen(brief);
    first = int_min(first, end);
    char line[TEXT_SIZE(300)];
    text_format(line, sizeof line, "%.*s", first - (first > 0 && brief[first - 1] == ' '), brief);
    ui_text(ui, cut_top(&room, BRIEF_LINE), line, style);
    text_format(line, sizeof line, "%.*s", int_max(end - first - (brief[end] != 0), 0),
                brief + first);
    ui_text(ui, room, line, style);
}

static void draw_words(Ui *ui, Rect text, const Listing *listing) {
    Rect heading = cut_top(&text, 22), best = heading;
    cut_right(&best, 50);
    if (listing->record.finishes > 0) {
        WidgetId figure = listing->level.is_scored
                              ? ui_id("%d pts", listing->record.score)
                              : ui_id("%s", chrome_stopwatch(listing->record.seconds).text);
        ui_text_right(ui, &best, figure.text, TEXT_IN(FONT_VALUE, 12, .colour = COLOUR_GOAL_TEXT),
                      1);
        icon_draw(ui->canvas, ICON_TICK, rect_centre(cut_right(&best, 12)), 12, COLOUR_GOAL_TEXT);
    }
    heading.width = best.width;
    ui_text(ui, heading, listing->level.name, TEXT_NAME());
    cut_top(&text, 2);
    draw_brief(ui, cut_top(&text, 2 * BRIEF_LINE), listing->level.brief);
    ui_rule(ui, &text, 6);
    draw_figures(ui, cut_top(&text, 22), &listing->level);
}

CardAction card_draw(Shell *shell, Rect rect, const Listing *listing) {
    Ui *ui = &shell->ui;
    WidgetId id = card_id(listing);
    Touch touch = ui_card(ui, &rect, &(WidgetDef){id.text, listing->level.name}, PANEL_LIGHT);
    if (!ui_in_sight(ui, rect)) {
        return touch.clicked ? CARD_OPENED : CARD_LEFT_ALONE;
    }
    Rect picture = cut_top(&rect, rect.height - WORDS_HEIGHT);
    draw_picture(shell, picture, listing);
    card_draw_medal(ui, vec2(rect_right(rect) - 38, rect.y - 6), listing_medal(listing),
                    touch.hovered || touch.focused);
    draw_words(ui, rect_inset(rect, 14, 11), listing);

    float side = ui_target(ui, 28);
    Rect corner = {rect_right(picture) - side - 8, picture.y + 8, side, side};
    if (listing->number == 0) {
        WidgetId share = ui_id("%s.share", id.text), remove = ui_id("%s.remove", id.text);
        WidgetId edit = ui_id("%s.edit", id.text);
        if (ui_button(ui, rect_moved(corner, -2 * (side + 4), 0),
                      &(Button){edit.text, "Edit", .icon = ICON_HILLS, .icon_only = true})) {
            drafting_open(shell, drafts_find(&shell->profile, listing->name.text));
        }
        if (ui_button(ui, rect_moved(corner, -side - 4, 0),
                      &(Button){share.text, "Share", .icon = ICON_SHARE, .icon_only = true})) {
            sharing_open(shell, DOCUMENT_LEVEL, level_write(&listing->level));
        }
        if (ui_button(ui, corner,
                      &(Button){remove.text, "Remove", .icon = ICON_TRASH, .icon_only = true})) {
            return CARD_REMOVED;
        }
    }
    return touch.clicked ? CARD_OPENED : CARD_LEFT_ALONE;
}

CardAction card_draw_lesson(Shell *shell, Rect rect, const Listing *listing) {
    Ui *ui = &shell->ui;
    WidgetId id = card_id(listing);
    Touch touch = ui_card(ui, &rect, &(WidgetDef){id.text, listing->level.name}, PANEL_LIGHT);
    if (ui_in_sight(ui, rect)) {
        Rect row = rect_inset(rect, ui_fit(ui, 12, 8), 0);
        bool done = listing->record.finishes > 0;
        ui_icon_left(ui, &row, done ? ICON_TICK : ICON_PLAY_SOLID, 16,
                     done ? COLOUR_GOAL_TEXT : COLOUR_INK, 8);
        ui_text(ui, row, listing->level.name, ui->compact ? TEXT_STRONG() : TEXT_NAME());
    }
    return touch.clicked ? CARD_OPENED : CARD_LEFT_ALONE;
}

void card_draw_tally(Shell *shell, Rect header, bool of_air_mail) {
    Ui *ui = &shell->ui;
    int medals[MEDAL_GOLD + 1] = {0}, count = 0;
    ARRAY_EACH (listing, &shell->profile.listings) {
        bool counts = listing->number > 0 && listing_is_air_mail(listing) == of_air_mail;
        count += counts;
        medals[listing_medal(listing)] += counts;
    }
    int solved = count - medals[MEDAL_NONE];
    ui_meter(ui, rect_centred(cut_left(&header, 150), 150, 10),
             (float)solved / (float)int_max(count, 1), COLOUR_CHOSEN, COLOUR_DARK_WELL);
    cut_left(&header, 14);
    ui_text_left(ui, &header, ui_id("%d / %d", solved, count).text,
                 TEXT_VALUE(.colour = COLOUR_PANEL), 5);
    ui_text(ui, header, of_air_mail ? "delivered" : "solved",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        ui_text_right(ui, &header, ui_id("%d", medals[medal]).text,
                      TEXT_IN(FONT_VALUE, 16, .colour = COLOUR_PANEL), 6);
        badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_right(&header, 26)), 26);
        cut_right(&header, 20);
    }
}
