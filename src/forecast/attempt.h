// One run of a level with nobody at the keyboard: the machine, its program, and perhaps keys
// written out beforehand. Forecasts and sweeps are made of these.
#pragma once

#include "challenge/challenge.h"
#include "game/key_script.h"

typedef struct {
    ChallengeDef challenge;
    const KeyScript *keys; // may be NULL
    uint32_t last_tick;    // it is given up there
} AttemptDef;

typedef struct {
    uint32_t seed;
    bool refused;      // by the level's rules; `status.reason` says why
    GameStatus status; // its reason is empty while it is unfinished
    uint32_t ticks;
    uint64_t hash; // game_hash
    // The first thing to go wrong in the program, which need not end the run.
    bool has_fault;
    uint32_t fault_tick;
    Error fault;
} AttemptResult;

// As challenge_create, less what no run looks at. Only a game made by this takes a forecast's
// keyframes.
Challenge *attempt_set_up(const ChallengeDef *def, Error *refusal);
// The level without that. It borrows from `level`: do not destroy it.
Level attempt_bare_level(const Level *level);

typedef struct Attempt Attempt;

Attempt *attempt_create(const AttemptDef *def); // whose documents must outlive it; never NULL
void attempt_destroy(Attempt *attempt);

bool attempt_is_over(const Attempt *attempt);
const InputFrame *attempt_step(Attempt *attempt); // returns what went in; good until the next

Vec3 attempt_position(const Attempt *attempt);  // of the core, if the machine was not refused
Challenge *attempt_challenge(Attempt *attempt); // NULL if the machine was refused
AttemptResult attempt_result(const Attempt *attempt);

// How many of its ticks are a few milliseconds' work. `challenge` may be NULL.
int attempt_slice(const Challenge *challenge);
