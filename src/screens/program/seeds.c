// Try 100 seeds: every path over the course, the win rate, and a square for each seed to open.
#include "screens/program/program.h"

#include "ui/menu.h"

static const float PICKING_REACH = 10;

enum {
    COLUMNS = 10,
    PATH_GAP = 10,                        // ticks
    LEAD_IN = 3 * BY_TICKS_PER_SECOND / 2 // a failure opens this long before it happens
};

void seeds_close(Seeds *seeds) {
    ARRAY_EACH (task, &seeds->tasks) {
        task_drop(*task);
    }
    ARRAY_FREE(&seeds->tasks);
    seeds->is_open = false;
    seeds->pointed_at = 0;
}

void seeds_destroy(Seeds *seeds) {
    seeds_close(seeds);
    for (int i = 0; i < SEEDS_TRIED; i++) {
        ARRAY_FREE(&seeds->runs[i].path);
    }
    tally_destroy(&seeds->tally);
    memset(seeds, 0, sizeof *seeds);
}

// Each shard goes on from the first of its seeds that has not arrived.
static void start_shards(Seeds *seeds, Background *background, const AttemptDef *attempt) {
    SweepDef def = {attempt, 1, SEEDS_TRIED,
                    sweep_shards(1, SEEDS_TRIED, background_workers(background)), PATH_GAP};
    Bytes request = {0};
    for (uint32_t shard = 0; shard < def.shards; shard++) {
        uint32_t next = shard;
        while (next < SEEDS_TRIED && seeds->arrived[next]) {
            next += def.shards;
        }
        if (next < SEEDS_TRIED) {
            sweep_ask(&request, &def, next);
            ARRAY_PUSH(&seeds->tasks, background_start(background, &sweep_work, &request));
        }
    }
    bytes_destroy(&request);
}

// What was found stands until the design changes, so the failures can be gone through one by one.
void seeds_open(Program *program, Shell *shell) {
    Seeds *seeds = &program->seeds;
    AttemptDef attempt = outlook_attempt(&program->outlook, shell);
    const AttemptResult *forecast = &program->outlook.forecast.result;
    if (forecast->refused) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", forecast->status.reason);
        return;
    }
    if (seeds->revision != shell->job.editor.revision || seeds->last_tick != attempt.last_tick) {
        seeds_destroy(seeds);
        seeds->revision = shell->job.editor.revision;
        seeds->last_tick = attempt.last_tick;
        seeds->paths = BOUNDS_EMPTY;
    }
    start_shards(seeds, shell->background, &attempt);
    seeds->is_open = true;
    shell->notice.seconds_left = 0;
}

// True while more may come.
static bool take_runs(Seeds *seeds) {
    bool is_running = false;
    Bytes message = {0};
    ARRAY_EACH (task, &seeds->tasks) {
        while (task_receive(*task, &message)) {
            SweepRun run = sweep_read(&message);
            seeds->runs[run.result.seed - 1] = run;
            seeds->arrived[run.result.seed - 1] = true;
            tally_add(&seeds->tally, &run.result);
            ARRAY_EACH (place, &run.path) {
                seeds->paths = bounds_include(seeds->paths, *place);
            }
        }
        is_running |= !task_is_over(*task);
    }
    bytes_destroy(&message);
    return is_running;
}

static bool is_won(const SweepRun *run) {
    return run->result.status.outcome == OUTCOME_WON;
}

static void open_run(Program *program, const SweepRun *run) {
    const AttemptResult *result = &run->result;
    uint32_t before = is_won(run) || result->ticks < LEAD_IN ? 0 : result->ticks - LEAD_IN;
    outlook_set_seed(&program->outlook, result->seed);
    outlook_seek(&program->outlook, result->has_fault ? result->fault_tick : before);
    seeds_close(&program->seeds);
}

static WidgetId title_of(const SweepRun *run) {
    const AttemptResult *result = &run->result;
    const char *verb = is_won(run)                              ? "wins in"
                       : result->status.outcome == OUTCOME_LOST ? "loses at"
                       : result->has_fault                      ? "has an error at"
                                                                : "is still going at";
    uint32_t ticks = is_won(run) ? result->status.clock : result->ticks;
    return ui_id("Seed %u %s %s", result->seed, verb, program_time(ticks).text);
}

// ---- The paths

static Trace trace_of(const SweepRun *run) {
    return (Trace){run->path.items, run->path.count, sizeof(Vec3)};
}

// A failure is preferred to any win that is as much within reach.
static int run_near(const Seeds *seeds, Vec2 point) {
    int found = 0;
    float best = 2 * PICKING_REACH;
    for (int i = 0; i < SEEDS_TRIED; i++) {
        const SweepRun *run = &seeds->runs[i];
        float distance = lookout_distance(&seeds->lookout, trace_of(run), point);
        float score = distance + (is_won(run) ? PICKING_REACH : 0);
        if (distance < PICKING_REACH && score < best) {
            best = score;
            found = i + 1;
        }
    }
    return found;
}

static void draw_paths(const Seeds *seeds, Ui *ui) {
    const Lookout *lookout = &seeds->lookout;
    for (int i = 0; i < SEEDS_TRIED; i++) {
        if (is_won(&seeds->runs[i])) {
            lookout_draw_trace(lookout, ui, trace_of(&seeds->runs[i]),
                               (LineStyle){colour_faded(COLOUR_READS_DEEP, 0.4f), 1.5f});
        }
    }
    for (int i = 0; i < SEEDS_TRIED; i++) {
        const SweepRun *run = &seeds->runs[i];
        if (run->path.count > 0 && !is_won(run)) {
            lookout_draw_trace(lookout, ui, trace_of(run),
                               (LineStyle){colour_faded(COLOUR_BAN, 0.6f), 2});
            lookout_draw_dot(lookout, ui, run->path.items[run->path.count - 1], COLOUR_BAN);
        }
    }
    const SweepRun *run = seeds->pointed_at ? &seeds->runs[seeds->pointed_at - 1] : NULL;
    if (run && run->path.count > 0) {
        Colour colour = is_won(run) ? COLOUR_GOAL_TEXT : COLOUR_BAN;
        lookout_draw_trace(lookout, ui, trace_of(run), (LineStyle){COLOUR_WHITE, 7});
        lookout_draw_trace(lookout, ui, trace_of(run), (LineStyle){colour, 3.5f});
        lookout_draw_pin(lookout, ui, run->path.items[run->path.count - 1],
                         is_won(run) ? ICON_TICK : ICON_CROSS, colour);
    }
}

static void draw_course(Program *program, Shell *shell, Rect rect) {
    Ui *ui = &shell->ui;
    Seeds *seeds = &program->seeds;
    Lookout *lookout = &seeds->lookout;
    lookout_begin(lookout, shell, rect, "seeds.view", program->outlook.view,
                  lookout_subject(&shell->job.level, seeds->paths));
    if (lookout->touch.hovered || lookout->touch.clicked) {
        seeds->pointed_at = run_near(seeds, ui->pointer);
        ui->cursor = seeds->pointed_at ? CURSOR_HAND : ui->cursor;
    }
    if (lookout->touch.clicked && ui->travel < PICKING_REACH / 2 && seeds->pointed_at) {
        open_run(program, &seeds->runs[seeds->pointed_at - 1]);
    }
    if (shell->will_be_drawn) {
        draw_paths(seeds, ui);
    }
    lookout_end(lookout, ui);
}

// ---- The figures

static void draw_score(const Seeds *seeds, Ui *ui, Rect row, bool is_running) {
    const Tally *tally = &seeds->tally;
    WidgetId score = ui_id("Wins %u of %u", tally->won, tally->runs);
    ui_touch(ui, row, &(WidgetDef){"seeds.won", score.text, .role = WIDGET_MARK});
    ui_text_left(ui, &row, score.text,
                 TEXT_NAME(.colour = tally->won == tally->runs ? COLOUR_GOAL_TEXT : COLOUR_INK), 8);
    float median = 0;
    WidgetId note = ui_id("%s", is_running                  ? "so far"
                                : tally->runs < SEEDS_TRIED ? "cut short"
                                                            : "");
    if (!note.text[0] && tally_median_time(tally, &median)) {
        note = ui_id("median %s", program_time(ticks_from_seconds(median)).text);
    }
    ui_text(ui, row, note.text, TEXT_VALUE(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
}

static void draw_squares(Program *program, Ui *ui, Rect grid) {
    Seeds *seeds = &program->seeds;
    float pitch = grid.width / COLUMNS, down = grid.height * COLUMNS / SEEDS_TRIED;
    for (int i = 0; i < SEEDS_TRIED; i++) {
        const SweepRun *run = &seeds->runs[i];
        int line = i / COLUMNS;
        Rect cell = {grid.x + pitch * (float)(i % COLUMNS), grid.y + down * (float)line, pitch,
                     down};
        Rect face = rect_inset(cell, 1.5f, 1.5f);
        if (!seeds->arrived[i]) {
            canvas_box(ui->canvas, face, (BoxStyle){.fill = COLOUR_WELL, .radius = 5});
            continue;
        }
        Touch touch = ui_touch(
            ui, cell,
            &(WidgetDef){ui_id("seed.%d", i + 1).text, title_of(run).text, .role = WIDGET_SURFACE});
        seeds->pointed_at = touch.hovered ? i + 1 : seeds->pointed_at;
        canvas_box(ui->canvas, face,
                   (BoxStyle){.fill = is_won(run) ? COLOUR_GOAL_PALE : COLOUR_BAN,
                              .radius = 5,
                              .border = COLOUR_INK,
                              .border_width = seeds->pointed_at == i + 1 ? 2.0f : 0});
        icon_draw(ui->canvas, is_won(run) ? ICON_TICK : ICON_CROSS, rect_centre(face), 12,
                  is_won(run) ? COLOUR_GOAL_TEXT : COLOUR_PANEL);
        if (touch.clicked) {
            open_run(program, run);
        }
    }
}

// The first failure after the seed that is open, going round; NULL if there is none.
static const SweepRun *next_failure(const Program *program) {
    const Seeds *seeds = &program->seeds;
    uint32_t open = program->outlook.seed;
    for (uint32_t i = 0; i < SEEDS_TRIED; i++) {
        uint32_t index = ((open <= SEEDS_TRIED ? open : 0) + i) % SEEDS_TRIED;
        if (seeds->arrived[index] && !is_won(&seeds->runs[index])) {
            return &seeds->runs[index];
        }
    }
    return NULL;
}

static void draw_caption(const Seeds *seeds, Ui *ui, Rect rect) {
    if (!seeds->pointed_at) {
        ui_text(ui, cut_top(&rect, 20), "Click a path or a square to open that run",
                TEXT_BODY(.colour = COLOUR_MUTED));
        return;
    }
    const SweepRun *run = &seeds->runs[seeds->pointed_at - 1];
    ui_text(ui, cut_top(&rect, 20), title_of(run).text, TEXT_LEAD_STRONG());
    ui_push_clip(ui, rect);
    ui_paragraph(ui, &rect, run->result.status.reason, TEXT_SMALL(.colour = COLOUR_MUTED));
    ui_pop_clip(ui);
}

static void draw_figures(Program *program, Ui *ui, Rect side, bool is_running) {
    draw_score(&program->seeds, ui, cut_top(&side, 26), is_running);
    cut_top(&side, 4);
    const SweepRun *failure = next_failure(program);
    WidgetId label =
        failure ? ui_id("Open a failure: seed %u", failure->result.seed) : ui_id("No failures");
    Button button = {"seeds.failure", label.text, .chosen = failure != NULL, .disabled = !failure,
                     .text = TEXT_BUTTON()};
    if (ui_button(ui, cut_bottom(&side, ui_fit(ui, 42, 36)), &button) && failure) {
        open_run(program, failure);
    }
    cut_bottom(&side, 4);
    draw_squares(program, ui, cut_top(&side, scalar_min(side.width, side.height - 44)));
    cut_top(&side, ui_fit(ui, 10, 4));
    draw_caption(&program->seeds, ui, side);
}

void seeds_pass(Program *program, Shell *shell) {
    Ui *ui = &shell->ui;
    Seeds *seeds = &program->seeds;
    if (!seeds->is_open) {
        return;
    }
    bool is_running = take_runs(seeds), closed = false;
    Vec2 size = {scalar_min(ui->area.width - 2 * SIZE_MARGIN, 1120), 600};
    Rect inside = ui_dialog(ui, "100 seeds", size, &closed);
    Rect side = cut_right(&inside, 300);
    cut_right(&inside, 16);
    draw_course(program, shell, inside);
    draw_figures(program, ui, side, is_running);
    ui_arrived(ui);
    if (closed) {
        seeds_close(seeds);
    }
}
