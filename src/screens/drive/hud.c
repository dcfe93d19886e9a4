#include "screens/drive/hud.h"

#include "screens/shell/chrome.h"

static const float FULL_TURN = 360 * RADIANS_PER_DEGREE;

static float progress_of(const GoalStatus *goal) {
    if (goal->held > 0 || goal->measure.wanted == 0) {
        return goal->held;
    }
    return (float)goal->measure.count / (float)goal->measure.wanted;
}

static void draw_state(Ui *ui, Vec2 centre, const Objective *objective, const GoalStatus *goal) {
    if (objective->fails) {
        icon_draw(ui->canvas, ICON_BAN, centre, 22, COLOUR_BAN);
    } else if (goal->done) {
        canvas_circle(ui->canvas, centre, 10, COLOUR_GOAL_TEXT);
        icon_draw(ui->canvas, ICON_TICK, centre, 13, COLOUR_WHITE);
    } else if (goal->locked) {
        canvas_arc(ui->canvas, centre, 9, 0, FULL_TURN, (LineStyle){COLOUR_UNWON, 2, 3, 4.1f});
    } else {
        canvas_circle(ui->canvas, centre, 10, COLOUR_INK);
        canvas_circle(ui->canvas, centre, 7.5f, COLOUR_WHITE);
        if (progress_of(goal) > 0) {
            canvas_pie(ui->canvas, centre, 7.5f, 0, FULL_TURN * progress_of(goal), COLOUR_CHOSEN);
        }
    }
}

static WidgetId figure_of(const Objective *objective, const GoalStatus *goal,
                          const GameStatus *status) {
    if (goal->done) {
        return (WidgetId){0};
    }
    if (goal->held > 0 && objective->hold > 0) {
        return ui_id("%.1f s", (double)(objective->hold * (1 - goal->held)));
    }
    if (goal->measure.wanted > 0) {
        return ui_id("%d / %d", goal->measure.count, goal->measure.wanted);
    }
    if (objective->type == OBJECTIVE_SURVIVED) {
        float left = objective->seconds - seconds_from_ticks(status->clock);
        return ui_id("%d s", (int)scalar_ceil(scalar_max(left, 0)));
    }
    bool far = goal->measure.distance > 0 && !goal->locked && !objective->fails;
    return far ? ui_id("%.1f m", (double)goal->measure.distance) : (WidgetId){0};
}

void hud_draw_objectives(const Challenge *challenge, Ui *ui, float bottom) {
    const Level *level = challenge_level(challenge);
    GameStatus status = game_status(challenge_game((Challenge *)challenge));
    Rect bar = chrome_top_bar(ui);
    float top = rect_bottom(bar) + ui_fit(ui, 16, 10), pitch = ui_fit(ui, 30, 24);
    float rim = ui_fit(ui, 12, 6), heading = ui_fit(ui, 19, 16);
    int count =
        int_min(level->objectives.count, (int)((bottom - top - heading - 2 * rim - 8) / pitch));
    if (count <= 0) {
        return;
    }
    int first = 0;
    while (first + count < level->objectives.count && challenge_goal(challenge, first).done) {
        first++;
    }
    float width = 280;
    ARRAY_EACH (objective, &level->objectives) {
        float words = ui_text_width(ui, objective_label(objective).text, TEXT_LEAD_STRONG());
        width = scalar_clamp(words + 124, width, 380);
    }
    Rect panel = {bar.x, top, width, heading + 2 * rim + pitch * (float)count - ui_fit(ui, 4, 0)};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, rim);
    ui_label(ui, cut_top(&rest, heading), "Objectives");
    for (int i = first; i < first + count; i++) {
        const Objective *objective = &level->objectives.items[i];
        GoalStatus goal = challenge_goal(challenge, i);
        bool present = !goal.done && !goal.locked && !objective->fails;
        Colour ink = present ? COLOUR_INK : COLOUR_MUTED;
        Rect row = cut_top(&rest, pitch);
        draw_state(ui, rect_centre(cut_left(&row, 20)), objective, &goal);
        cut_left(&row, 10);
        ui_text_right(ui, &row, figure_of(objective, &goal, &status).text,
                      TEXT_VALUE(.colour = ink), 6);
        ui_text(ui, row, objective_label(objective).text,
                present ? TEXT_LEAD_STRONG() : TEXT_LEAD(.colour = ink));
    }
}

void hud_draw_time(Ui *ui, Rect row, uint32_t clock) {
    icon_draw(ui->canvas, ICON_CLOCK, rect_centre(cut_left(&row, 24)), 24, COLOUR_INK);
    uint32_t whole = clock / BY_TICKS_PER_SECOND;
    int hundredths = (int)scalar_round(100 * seconds_from_ticks(clock % BY_TICKS_PER_SECOND));
    ui_touch(ui, row,
             &(WidgetDef){"clock", ui_id("%u.%02d", whole, hundredths).text, .role = WIDGET_MARK});
    Rect lower = rect_moved(row, 0, 4);
    ui_text_right(ui, &lower, ui_id(".%02d", hundredths).text,
                  TEXT_IN(FONT_VALUE, 22, .spacing = -1), 0);
    row.width = lower.width;
    ui_text_right(ui, &row, chrome_minutes((float)whole).text, TEXT_CLOCK(), 0);
}

void hud_draw_medal(Ui *ui, Rect row, uint32_t clock, float par, bool assisted) {
    if (assisted) {
        ui_chip_left(ui, &row, &(Chip){"Assisted", ICON_REWIND, COLOUR_GHOST_TEXT, COLOUR_WHITE},
                     0);
        return;
    }
    Medal medal = medal_for(seconds_from_ticks(clock), par);
    badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_left(&row, 20)), 20);
    cut_left(&row, 5);
    ui_text(ui, row,
            medal == MEDAL_BRONZE ? "Finish" : chrome_minutes(medal_seconds(medal, par)).text,
            TEXT_VALUE());
}

void hud_draw_dialogue(const Challenge *challenge, Ui *ui, Rect room) {
    const Action *line = challenge_dialogue(challenge, NULL);
    if (!line) {
        return;
    }
    TextStyle style = TEXT_IN(FONT_BODY, 15, .colour = COLOUR_PANEL);
    float width = scalar_clamp(ui_text_width(ui, line->text, style) + 1, 160, 500);
    float height =
        ui_paragraph_height(ui, width, line->text, style) + (line->speaker[0] ? 48.0f : 26);
    Rect panel = {rect_centre(room).x - width / 2 - 18, rect_bottom(room) - height, width + 36,
                  height};
    panel.y += ui_arriving(ui, line->text);
    ui_panel(ui, panel, PANEL_DARK);
    Rect rest = rect_inset(panel, 18, 13);
    if (line->speaker[0]) {
        ui_text(ui, cut_top(&rest, 22), line->speaker, TEXT_BUTTON(.colour = COLOUR_CHOSEN));
    }
    ui_paragraph(ui, &rest, line->text, style);
    ui_arrived(ui);
}
