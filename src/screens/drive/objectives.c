// How the run stands: its objectives, its clock, and whatever someone in the level is saying.
#include "screens/drive/drive.h"

static const float FULL_TURN = 360 * RADIANS_PER_DEGREE;
static const float ROW = 30;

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

void drive_draw_objectives(const Drive *drive, Ui *ui) {
    const Level *level = challenge_level(drive->playing.challenge);
    GameStatus status = playing_status(&drive->playing);
    if (level->objectives.count == 0) {
        return;
    }
    float width = 280;
    ARRAY_EACH (objective, &level->objectives) {
        float words = ui_text_width(ui, objective_label(objective).text, TEXT_LEAD_STRONG());
        width = scalar_clamp(words + 124, width, 380);
    }
    Rect panel = {SIZE_MARGIN, 80, width, 39 + ROW * (float)level->objectives.count};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 12);
    ui_label(ui, cut_top(&rest, 19), "Objectives");
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        GoalStatus goal = challenge_goal(drive->playing.challenge, i);
        bool present = !goal.done && !goal.locked && !objective->fails;
        Colour ink = present ? COLOUR_INK : COLOUR_MUTED;
        Rect row = cut_top(&rest, ROW);
        draw_state(ui, rect_centre(cut_left(&row, 20)), objective, &goal);
        cut_left(&row, 10);
        ui_text_right(ui, &row, figure_of(objective, &goal, &status).text,
                      TEXT_VALUE(.colour = ink), 6);
        ui_text(ui, row, objective_label(objective).text,
                present ? TEXT_LEAD_STRONG() : TEXT_LEAD(.colour = ink));
    }
}

// The best medal still in reach, and the player's best or the time that is left.
static void draw_targets(Shell *shell, Rect row, const GameStatus *status) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    const Record *record = &shell->profile.listings.items[shell->job.listing].record;
    float seconds = seconds_from_ticks(status->clock);
    float limit = level->is_scored ? level->scoring.seconds : level->rules.deadline;
    if (limit > 0) {
        float left = scalar_ceil(scalar_max(limit - seconds, 0));
        ui_text_right(ui, &row, ui_id("%s left", chrome_minutes(left).text).text,
                      TEXT_VALUE(.colour = left <= 10 ? COLOUR_BAN : COLOUR_INK), 6);
    } else if (record->finishes > 0) {
        ui_text_right(ui, &row, ui_id("Best %s", chrome_stopwatch(record->seconds).text).text,
                      TEXT_VALUE(.colour = COLOUR_GOAL_TEXT), 6);
    }
    if (level->is_scored) {
        ui_text_left(ui, &row, "Score", TEXT_STRONG(), 6);
        ui_text(ui, row, ui_id("%d", status->score).text, TEXT_VALUE_LARGE());
        return;
    }
    Medal medal = medal_for(seconds, level->par);
    badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_left(&row, 20)), 20);
    cut_left(&row, 5);
    ui_text(ui, row,
            medal == MEDAL_BRONZE ? "Finish"
                                  : chrome_minutes(medal_seconds(medal, level->par)).text,
            TEXT_VALUE());
}

void drive_draw_clock(const Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    GameStatus status = playing_status(&drive->playing);
    bool has_targets = shell->job.listing != JOB_YARD;
    Rect panel = {ui->area.width - SIZE_MARGIN - 220, SIZE_MARGIN, 220, has_targets ? 94.0f : 57};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 8);
    Rect row = cut_top(&rest, 41);
    icon_draw(ui->canvas, ICON_CLOCK, rect_centre(cut_left(&row, 24)), 24, COLOUR_INK);
    uint32_t whole = status.clock / BY_TICKS_PER_SECOND;
    int hundredths =
        (int)scalar_round(100 * seconds_from_ticks(status.clock % BY_TICKS_PER_SECOND));
    ui_touch(ui, row,
             &(WidgetDef){"clock", ui_id("%u.%02d", whole, hundredths).text, .role = WIDGET_MARK});
    Rect lower = rect_moved(row, 0, 4);
    ui_text_right(ui, &lower, ui_id(".%02d", hundredths).text,
                  TEXT_IN(FONT_VALUE, 22, .spacing = -1), 0);
    row.width = lower.width;
    ui_text_right(ui, &row, chrome_minutes((float)whole).text, TEXT_CLOCK(), 0);
    if (has_targets) {
        ui_rule(ui, &rest, 6);
        draw_targets(shell, cut_top(&rest, 22), &status);
    }
}

void drive_draw_dialogue(const Drive *drive, Ui *ui) {
    const Action *line = challenge_dialogue(drive->playing.challenge, NULL);
    if (!line) {
        return;
    }
    TextStyle style = TEXT_IN(FONT_BODY, 15, .colour = COLOUR_PANEL);
    float width = scalar_clamp(ui_text_width(ui, line->text, style) + 1, 160, 500);
    float height =
        ui_paragraph_height(ui, width, line->text, style) + (line->speaker[0] ? 48.0f : 26);
    Rect panel = {rect_centre(ui->area).x - width / 2 - 18, ui->area.height - 19 - height,
                  width + 36, height};
    panel.y += ui_arriving(ui, line->text);
    ui_panel(ui, panel, PANEL_DARK);
    Rect rest = rect_inset(panel, 18, 13);
    if (line->speaker[0]) {
        ui_text(ui, cut_top(&rest, 22), line->speaker, TEXT_BUTTON(.colour = COLOUR_CHOSEN));
    }
    ui_paragraph(ui, &rest, line->text, style);
    ui_arrived(ui);
}
