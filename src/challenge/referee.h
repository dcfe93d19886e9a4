// Decides, after each tick, whether a run has ended and why, and puts that into words.
#pragma once

#include "challenge/goals.h"
#include "game/game.h"
#include "machine/machine.h"

// Flat; zeroed, the run goes on.
typedef struct {
    uint32_t ending;  // referee.c lists them
    uint32_t subject; // the prop, part or objective that it is about
    uint32_t object;  // the keep-out; whether what was touched is the ground
    uint32_t score;
} Verdict;

typedef struct {
    const Level *level;
    const Machine *machine;
    const ByWorld *physics;
    const Situation *situation;
    const Goals *goals;
    const Vec3 *parts; // where each is; needed only if the level has keep-outs
    bool finishes;     // the machine's script has ended the run
} Evidence;

Verdict referee_at_start(const Level *level, const Machine *machine);
Verdict referee_judge(const Evidence *evidence);
// Whether the machine has fallen so far that it is to be put back at the start.
bool referee_calls_respawn(const Level *level, Vec3 core);

bool verdict_is_sound(Verdict verdict, const Level *level, const Machine *machine); // after loading
GameStatus verdict_status(Verdict verdict, const Level *level, const Machine *machine);
