// A whole run, simulated ahead of time. forecast_work computes it wherever it is sent, and a
// Forecast gathers its messages, so it can be looked at while it is still arriving.
//
//     forecast_ask(&request, &(ForecastDef){.attempt = &attempt});
//     Task *task = background_start(background, &forecast_work, &request);
//     while (task_receive(task, &message)) {
//         forecast_take(&forecast, &message);
//     }
//
// Tick 0 is the start, and tick N is the game once it has been stepped N times.
#pragma once

#include "base/work.h"
#include "forecast/attempt.h"

// Appends whatever a debugger will want to know of the tick that `attempt` has just reached, from
// tick 0 on. It runs in the background, so it may touch nothing but its arguments.
typedef void (*NoteTaker)(Attempt *attempt, Bytes *note);

typedef struct {
    const AttemptDef *attempt; // a fault does not stop it: what the machine does next is shown too
    NoteTaker take_note;       // may be NULL
} ForecastDef;

enum {
    FORECAST_LONGEST = 600 * BY_TICKS_PER_SECOND,
    FORECAST_NOTES_LIMIT = 64 << 20, // bytes: it is given up at the tick that passes this
};

// The tick at which to give up on a run that has not ended: just past the level's time limit, or
// else well past its par. Never more than FORECAST_LONGEST.
uint32_t forecast_horizon(const Level *level);

void forecast_ask(Bytes *request, const ForecastDef *def);
extern const Work forecast_work;

typedef struct {
    uint64_t hash; // of all that can be seen: two programs that do the same thing hash alike
    Vec3 position; // of the core
    float speed;
    uint32_t input_at; // in `inputs`: what went into the step that led here
    uint32_t note_end; // in `notes`
} ForecastMoment;

typedef struct {
    uint32_t tick;
    Bytes game; // from game_save
} ForecastKeyframe;

// Zeroed, nothing has arrived.
typedef struct {
    ARRAY(ForecastMoment) moments; // one a tick; none at all if the machine was refused
    ARRAY(ForecastKeyframe) keyframes;
    Bytes inputs, notes;
    AttemptResult result; // so far
    bool is_complete;
} Forecast;

void forecast_take(Forecast *forecast, const Bytes *message);
void forecast_shed(Forecast *forecast); // frees the notes and all that seeking needs
void forecast_destroy(Forecast *forecast);

uint32_t forecast_last_tick(const Forecast *forecast); // that has arrived; 0 if none has
// What the NoteTaker wrote at that tick, unaligned; empty if the tick has not arrived.
ByteReader forecast_note(const Forecast *forecast, uint32_t tick);

// The first tick, of those that have arrived, at which the two part. One that ends before the other
// parts from it there. False if there is none.
bool forecast_first_difference(const Forecast *a, const Forecast *b, uint32_t *tick);

// Brings `game`, from attempt_set_up with the same def, towards `tick` from wherever it is in this
// forecast, by no more than `most_steps` steps. It needs no script. True once it is there.
bool forecast_seek(const Forecast *forecast, Game *game, uint32_t tick, int most_steps);
