#include "screens/program/outlook.h"

static void clear_stage(Outlook *outlook) {
    run_view_destroy(outlook->view);
    challenge_destroy(outlook->challenge);
    outlook->view = NULL;
    outlook->challenge = NULL;
}

void outlook_destroy(Outlook *outlook) {
    task_drop(outlook->task);
    clear_stage(outlook);
    forecast_destroy(&outlook->forecast);
    forecast_destroy(&outlook->previous);
    blueprint_destroy(&outlook->blueprint);
    ARRAY_FREE(&outlook->heights);
    ARRAY_FREE(&outlook->speeds);
    *outlook = (Outlook){.serial = outlook->serial + 1};
}

// ---- Asking

// A program that is half typed, and fails before it has done anything, is nothing to compare with.
static bool is_worth_comparing(const Forecast *forecast) {
    const AttemptResult *result = &forecast->result;
    return forecast->is_complete && !result->refused &&
           !(result->has_fault && result->fault_tick <= 1);
}

void outlook_renew(Outlook *outlook) {
    task_drop(outlook->task);
    outlook->task = NULL;
    if (is_worth_comparing(&outlook->forecast)) {
        Forecast older = outlook->previous;
        outlook->previous = outlook->forecast;
        outlook->forecast = older;
        forecast_shed(&outlook->previous);
    }
    forecast_destroy(&outlook->forecast);
    outlook->heights.count = outlook->speeds.count = 0;
    outlook->is_asked = outlook->differs = false;
    outlook->serial++;
}

void outlook_set_seed(Outlook *outlook, uint32_t seed) {
    if (seed != outlook->seed) {
        outlook->seed = seed;
        outlook_renew(outlook);
        forecast_destroy(&outlook->previous);
    }
}

AttemptDef outlook_attempt(const Outlook *outlook, const Shell *shell) {
    const Job *job = &shell->job;
    return (AttemptDef){
        {&job->level, &job->editor.blueprint, shell->profile.catalogue, outlook->seed},
        .last_tick = outlook->last_tick};
}

static void ask(Outlook *outlook, Shell *shell, NoteTaker take_note) {
    AttemptDef attempt = outlook_attempt(outlook, shell);
    Bytes request = {0};
    forecast_ask(&request, &(ForecastDef){&attempt, take_note});
    outlook->task = background_start(shell->background, &forecast_work, &request);
    outlook->is_asked = true;
    bytes_destroy(&request);
    blueprint_destroy(&outlook->blueprint);
    outlook->blueprint = blueprint_copy(attempt.challenge.blueprint);
}

static void take_news(Outlook *outlook, float ground) {
    Forecast *forecast = &outlook->forecast;
    Bytes message = {0};
    while (task_receive(outlook->task, &message)) {
        forecast_take(forecast, &message);
    }
    bytes_destroy(&message);
    for (int i = outlook->heights.count; i < forecast->moments.count; i++) {
        ARRAY_PUSH(&outlook->heights, forecast->moments.items[i].position.y - ground);
        ARRAY_PUSH(&outlook->speeds, forecast->moments.items[i].speed);
    }
    outlook->differs = outlook->differs || forecast_first_difference(forecast, &outlook->previous,
                                                                     &outlook->difference);
    if (task_is_over(outlook->task)) {
        task_drop(outlook->task);
        outlook->task = NULL;
    }
}

// ---- The game on show

uint32_t outlook_tick(const Outlook *outlook) {
    uint32_t last = forecast_last_tick(&outlook->forecast);
    return outlook->playhead < last ? outlook->playhead : last;
}

Challenge *outlook_challenge(const Outlook *outlook) {
    bool is_there = outlook->challenge && outlook->shown_serial == outlook->serial &&
                    outlook->forecast.moments.count > 0 &&
                    challenge_game(outlook->challenge)->tick == outlook_tick(outlook);
    return is_there ? outlook->challenge : NULL;
}

// A machine that the rules refuse leaves the course by itself.
static void set_stage(Outlook *outlook, const Shell *shell) {
    clear_stage(outlook);
    ChallengeDef def = outlook_attempt(outlook, shell).challenge;
    def.blueprint = &outlook->blueprint;
    outlook->challenge = attempt_set_up(&def, NULL);
    if (!outlook->challenge) {
        def.blueprint = NULL;
        outlook->challenge = attempt_set_up(&def, NULL);
    }
    outlook->view = run_view_create(outlook->challenge);
    outlook->shown_serial = outlook->serial;
}

static void catch_up(Outlook *outlook) {
    Game *game = challenge_game(outlook->challenge);
    uint32_t tick = outlook_tick(outlook);
    for (int left = attempt_slice(outlook->challenge); left > 0 && game->tick != tick; left--) {
        forecast_seek(&outlook->forecast, game, tick, 1);
        run_view_tick(outlook->view);
    }
}

static void play_on(Outlook *outlook, float seconds) {
    const float slack = 1e-4f; // so that a float's sixtieth of a second is always a whole tick
    uint32_t last = forecast_last_tick(&outlook->forecast);
    outlook->ticks_due += seconds * BY_TICKS_PER_SECOND;
    for (; outlook->ticks_due >= 1 - slack; outlook->ticks_due--) {
        outlook->playhead += outlook->playhead < last;
    }
    outlook->playing = outlook->playhead < last || !outlook->forecast.is_complete;
}

void outlook_follow(Outlook *outlook, Shell *shell, NoteTaker take_note) {
    if (outlook->revision != shell->job.editor.revision) {
        outlook->revision = shell->job.editor.revision;
        outlook_renew(outlook);
    }
    if (outlook->task && shell->will_be_drawn) {
        take_news(outlook, shell->job.level.layout.ground_y);
    }
    if (!outlook->is_asked && (shell->will_be_drawn || !outlook->challenge)) {
        ask(outlook, shell, take_note);
    }
    if (outlook->playing) {
        play_on(outlook, shell->ui.seconds);
    }
    const Forecast *forecast = &outlook->forecast;
    bool is_far_enough =
        forecast->is_complete || (uint32_t)forecast->moments.count > outlook->playhead;
    if (!outlook->challenge || (outlook->shown_serial != outlook->serial && is_far_enough)) {
        set_stage(outlook, shell);
    }
    if (outlook->shown_serial == outlook->serial) {
        catch_up(outlook);
    }
}

void outlook_seek(Outlook *outlook, uint32_t tick) {
    outlook->playhead = tick;
    outlook->playing = false;
}

void outlook_step(Outlook *outlook, int ticks) {
    outlook_seek(outlook, (uint32_t)int_max((int)outlook_tick(outlook) + ticks, 0));
}

void outlook_play_or_pause(Outlook *outlook) {
    outlook->playing = !outlook->playing;
    outlook->playhead = outlook_tick(outlook);
    if (outlook->playing && outlook->forecast.is_complete &&
        outlook->playhead == forecast_last_tick(&outlook->forecast)) {
        outlook->playhead = 0;
    }
}
