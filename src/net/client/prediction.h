// The world that a client shows: some ticks ahead of the confirmed one, on the guess that everyone
// holds what they held. Where that proves wrong, the actors concerned, and those that they could
// have reached, are taken from the confirmed world and stepped again.
//
// It need not be exact, as nothing is learnt from it: each confirmed tick is compared with what was
// predicted for it, and whatever differs is put right, the worst first.
#pragma once

#include "net/client/telling.h"
#include "world/actors.h"

enum {
    PREDICTION_TICKS = 128 // that it may be ahead by
};

// Appends the orders that are now expected in a tick. They hold no edits.
typedef void ExpectedOrders(void *context, uint32_t tick, Bytes *out);

typedef struct {
    Actor actor;
    Vec3 trace;
} Trace;

typedef ARRAY(Trace) Traces;

typedef struct {
    Actor actor;
    float weight; // about the metres that it is out by
} Doubt;

typedef struct {
    World *world;
    const World *confirmed;
    ExpectedOrders *expected;
    void *context;

    ActorSurveys actors;           // of `world`, as it is
    ActorSurveys confirmed_actors; // likewise
    Traces traces[PREDICTION_TICKS];
    ARRAY(Doubt) doubts;
    bool is_unfounded; // the confirmed world has been edited or loaded
    Telling telling;
    Bytes orders;
} Prediction;

// A doubt of this weight is settled at the next correction, whatever that costs.
#define DOUBT_URGENT 1e6f

void prediction_destroy(Prediction *prediction); // but for its worlds

static inline uint32_t prediction_tick(const Prediction *prediction) {
    return world_as_game(prediction->world)->tick;
}

void prediction_restart(Prediction *prediction); // as the confirmed world is, and at its tick
void prediction_step(Prediction *prediction);

// These orders, for a tick that it has stepped, were not expected then, or are no longer.
void prediction_doubt_orders(Prediction *prediction, ByteReader orders);
void prediction_audit(Prediction *prediction); // call it whenever the confirmed world has changed

bool prediction_owes(const Prediction *prediction, int player); // an order that it has yet to show
int prediction_urgent_work(const Prediction *prediction); // bodies times ticks, to show them all

// rollback.c

// Settles doubts, spending about `budget` bodies times ticks on those that are not urgent. Returns
// what it spent, or -1 if there was nothing to do.
int prediction_correct(Prediction *prediction, int budget);

// For those two files.
Trace *prediction_trace(Prediction *prediction, uint32_t tick, Actor actor); // or NULL
Actor prediction_subject(const Order *order);
