// The clock, and under it what there is to beat.
#include "screens/drive/drive.h"
#include "screens/drive/hud.h"

// The time that is left, or else the gap to a ghost, or else the player's best.
static void draw_pace(const Drive *drive, Shell *shell, Rect *row, const GameStatus *status) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    const Record *record = &shell->profile.listings.items[shell->job.listing].record;
    float limit = level->is_scored ? level->scoring.seconds : level->rules.deadline, lead = 0;
    if (limit > 0) {
        float left = scalar_ceil(scalar_max(limit - seconds_from_ticks(status->clock), 0));
        ui_text_right(ui, row, ui_id("%s left", chrome_minutes(left).text).text,
                      TEXT_VALUE(.colour = left <= 10 ? COLOUR_BAN : COLOUR_INK), 6);
    } else if (status->outcome == OUTCOME_UNFINISHED && deck_lead(&drive->deck, &lead)) {
        WidgetId gap = ui_id("%+.2f s", scalar_abs(lead) < 0.005f ? 0 : (double)lead);
        ui_touch(ui, *row, &(WidgetDef){"lead", gap.text, .role = WIDGET_MARK});
        ui_text_right(ui, row, gap.text, TEXT_VALUE(.colour = COLOUR_GHOST_TEXT), 4);
        icon_draw(ui->canvas, ICON_GHOST, rect_centre(cut_right(row, 16)), 15, COLOUR_GHOST_TEXT);
    } else if (record->finishes > 0) {
        ui_text_right(ui, row, ui_id("Best %s", chrome_stopwatch(record->seconds).text).text,
                      TEXT_VALUE(.colour = COLOUR_GOAL_TEXT), 6);
    }
}

// The score, or the best medal that is still in reach.
static void draw_target(const Drive *drive, Shell *shell, Rect row, const GameStatus *status) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    if (level->is_scored) {
        ui_text_left(ui, &row, "Score", TEXT_STRONG(), 6);
        ui_text(ui, row, ui_id("%d", status->score).text, TEXT_VALUE_LARGE());
        return;
    }
    hud_draw_medal(ui, row, status->clock, level->par, tape_is_assisted(drive->deck.show.tape));
}

void drive_draw_clock(const Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    GameStatus status = game_status(tape_game(drive->deck.show.tape));
    bool has_targets = shell->job.listing != JOB_YARD;
    Rect bar = chrome_top_bar(ui);
    Rect panel = {rect_right(bar) - 220, bar.y, 220, has_targets ? 94.0f : 57};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 8);
    hud_draw_time(ui, cut_top(&rest, 41), deck_clock(&drive->deck));
    if (has_targets) {
        ui_rule(ui, &rest, 6);
        Rect row = cut_top(&rest, 22);
        draw_pace(drive, shell, &row, &status);
        draw_target(drive, shell, row, &status);
    }
}
