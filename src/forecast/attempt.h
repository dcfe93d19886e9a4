// One run of a level with nobody at the keyboard: the machine, its program, and perhaps a pilot
// or keys written out beforehand. Forecasts and sweeps are made of these.
#pragma once

#include "challenge/challenge.h"
#include "game/key_script.h"
#include "script/scripted.h"

typedef struct {
    ChallengeDef challenge;
    const KeyScript *keys; // may be NULL
    uint32_t last_tick;    // it is given up there
    const char *pilot;     // its Lua; may be NULL
    const Json *recording; // a proof's, to play back; may be NULL
    bool stops_at_fault;   // otherwise the machine coasts on with no script
    bool is_watched; // it will be drawn, so nothing is left out; not for work in the background
} AttemptDef;

typedef struct {
    uint32_t seed;
    bool refused; // by the level's rules; `status.reason` says why
    // While it is unfinished the reason is empty, unless a fault or the pilot has stopped it.
    GameStatus status;
    uint32_t ticks;
    uint64_t hash; // game_hash

    bool has_fault, fault_is_pilots;
    uint32_t fault_tick; // that the step in which it went wrong leads to
    ScriptFault fault;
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
// Returns what went in, which is good until the next; NULL if a fault has stopped it instead.
const InputFrame *attempt_step(Attempt *attempt);

Vec3 attempt_position(const Attempt *attempt);  // of the core, if the machine was not refused
Challenge *attempt_challenge(Attempt *attempt); // NULL if the machine was refused
Script *attempt_script(Attempt *attempt);       // the Computer's; NULL if it has none
Scripted *attempt_scripted(Attempt *attempt);   // NULL if the machine was refused
AttemptResult attempt_result(const Attempt *attempt);

// ---- Slices of a few milliseconds, reckoned from what is simulated and not from a clock

// True, once, each time that the steps taken add up to another slice.
bool attempt_slice_is_up(Attempt *attempt);
int attempt_slice(const Challenge *challenge); // in ticks, with no script to run
