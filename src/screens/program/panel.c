// The forecast's panel: the course with the path through it, over the verdict and the timeline.
#include "screens/program/program.h"

#include "ui/typing.h"

#include <stdlib.h>

static Trace trace_of(const Forecast *forecast, uint32_t from, uint32_t to) {
    if (forecast->moments.count == 0 || from > to) {
        return (Trace){0};
    }
    return (Trace){&forecast->moments.items[from].position, (int)(to - from + 1),
                   sizeof(ForecastMoment)};
}

static void draw_paths(const Program *program, Ui *ui) {
    const Outlook *outlook = &program->outlook;
    const Lookout *lookout = &program->lookout;
    const Forecast *forecast = &outlook->forecast, *previous = &outlook->previous;
    uint32_t now = outlook_tick(outlook), last = forecast_last_tick(forecast);
    if (outlook->differs || !forecast->is_complete) {
        uint32_t from = outlook->differs ? outlook->difference : last;
        lookout_draw_trace(lookout, ui, trace_of(previous, from, forecast_last_tick(previous)),
                           (LineStyle){colour_faded(COLOUR_CHANGE, 0.55f), 2, 4, 5});
    }
    lookout_draw_trace(lookout, ui, trace_of(forecast, 0, now),
                       (LineStyle){COLOUR_WHITE, 4, .gap = 8});
    lookout_draw_trace(lookout, ui, trace_of(forecast, now, last),
                       (LineStyle){COLOUR_READS_DEEP, 5, .gap = 8});
    if (challenge_machine(outlook->challenge)) {
        lookout_draw_ring(lookout, ui, run_view_subject(outlook->view, 1));
    }
    if (outlook->differs) {
        lookout_draw_pin(lookout, ui, forecast->moments.items[outlook->difference].position,
                         ICON_SPLIT, COLOUR_CHANGE);
    }
    Outcome outcome = forecast->result.status.outcome;
    if (outcome != OUTCOME_UNFINISHED) {
        lookout_draw_pin(lookout, ui, forecast->moments.items[last].position,
                         outcome == OUTCOME_WON ? ICON_TICK : ICON_CROSS,
                         outcome == OUTCOME_WON ? COLOUR_GOAL_TEXT : COLOUR_BAN);
    }
}

static void draw_course(Program *program, Shell *shell, Rect rect) {
    Ui *ui = &shell->ui;
    const Forecast *forecast = &program->outlook.forecast;
    Lookout *lookout = &program->lookout;
    if (forecast->is_complete && program->path_serial != program->outlook.serial) {
        program->path_serial = program->outlook.serial;
        program->path = BOUNDS_EMPTY;
        ARRAY_EACH (moment, &forecast->moments) {
            program->path = bounds_include(program->path, moment->position);
        }
    }
    lookout->is_covered = program->seeds.is_open;
    lookout_begin(lookout, shell, rect, "forecast.view", program->outlook.view,
                  lookout_subject(&shell->job.level, program->path));
    if (shell->will_be_drawn && !lookout->is_covered) {
        draw_paths(program, ui);
    }
    lookout_end(lookout, ui);
}

static void draw_seed(Outlook *outlook, Shell *shell, Rect *row) {
    Ui *ui = &shell->ui;
    char text[16];
    text_format(text, sizeof text, "%u", outlook->seed);
    TextField field = {"forecast.seed", "Seed",
                       "Which of the level's random draws to forecast. Test it plays the same one",
                       .text = TEXT_VALUE()};
    float width = scalar_max(40, ui_text_width(ui, text, TEXT_VALUE()) + 22);
    if (ui_text_field(ui, cut_right(row, width), &field, text, sizeof text)) {
        char *end = NULL;
        long long seed = strtoll(text, &end, 10);
        if (end != text && !end[strspn(end, " ")] && seed >= 0 && seed <= UINT32_MAX) {
            outlook_set_seed(outlook, (uint32_t)seed);
        } else {
            notice_show(&shell->notice, NOTICE_BAD, "A seed is a whole number from 0 to %u.",
                        UINT32_MAX);
        }
    }
    cut_right(row, 6);
    ui_text_right(ui, row, "Seed", TEXT_SMALL_STRONG(.colour = COLOUR_MUTED), 0);
}

static void draw_heading(Program *program, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Lookout *lookout = &program->lookout;
    ui_text_left(ui, &row, "Forecast", TEXT_NAME(), 0);
    if (!ui->compact) {
        Button widen = {"forecast.wide", "Larger view", .icon = ICON_FRAME, .icon_only = true,
                        .chosen = program->is_wide};
        program->is_wide ^= ui_button(ui, cut_right(&row, row.height), &widen);
        cut_right(&row, 4);
    }
    Button follow = {"forecast.follow", "Follow the machine", .icon = ICON_EYE, .icon_only = true,
                     .chosen = lookout->follows};
    if (ui_button(ui, cut_right(&row, row.height), &follow)) {
        lookout->follows = !lookout->follows;
        lookout->is_steered = false;
    }
    cut_right(&row, 4);
    draw_seed(&program->outlook, shell, &row);
}

static void draw_actions(Program *program, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Button seeds = {"seeds", "Try 100 seeds", "See how often it wins, over 100 random draws",
                    .text = TEXT_TAB()};
    if (ui_button(ui, cut_left(&row, 0.44f * row.width), &seeds)) {
        seeds_open(program, shell);
    }
    cut_left(&row, 6);
    KeyLabel key = shell_key_label(shell, HOTKEY_TEST);
    Button test = {"mode.test",
                   "Test it",
                   .icon = ICON_PLAY_SOLID,
                   .key = ui->compact ? NULL : key.text,
                   .chosen = true,
                   .text = TEXT_BUTTON()};
    if (ui_button(ui, row, &test)) {
        program_test(program, shell);
    }
}

void program_draw_panel(Program *program, Shell *shell, Rect rect, const PanePass *asked) {
    Ui *ui = &shell->ui;
    float gap = ui_fit(ui, 8, 5), inset = ui_fit(ui, 12, 8);
    ui_panel(ui, rect, PANEL_LIGHT);
    Rect rest = rect_inset(rect, inset, inset);
    Rect heading = cut_top(&rest, ui_target(ui, 28));
    cut_top(&rest, gap);
    Rect actions = cut_bottom(&rest, ui_fit(ui, 42, 36));
    cut_bottom(&rest, gap);
    Rect time = cut_bottom(&rest, program_time_height(ui, !program->is_wide));
    cut_bottom(&rest, gap);
    Rect verdict = cut_bottom(&rest, 60);
    cut_bottom(&rest, gap);

    draw_course(program, shell, rest);
    draw_heading(program, shell, heading);
    program_draw_verdict(&program->outlook, shell, verdict);
    program_draw_time(&program->outlook, shell, time, asked);
    draw_actions(program, shell, actions);
}
