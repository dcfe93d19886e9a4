// Snapshots of one run to seek from, inside a budget of memory. They lie evenly along it, and when
// they fill the budget every other one goes. A few more lie close together wherever the playhead
// has lately been, so that rewinding steps little.
#pragma once

#include "game/game.h"

enum {
    KEYFRAME_BUDGET = 48 << 20, // bytes
    KEYFRAME_SPACING = 32,      // ticks, to begin with
    KEYFRAME_NEAR_SPACING = 8,
    KEYFRAME_NEAR_COUNT = 24, // at most; they take no more than a sixteenth of the budget
};

typedef struct {
    GameSnapshot snapshot;
    size_t size; // less what it shares with the one before
} Keyframe;

typedef struct {
    size_t budget, size;
    uint32_t spacing;
    ARRAY(Keyframe) even; // at tick 0, `spacing`, twice that...
    ARRAY(Keyframe) near;
} Keyframes;

Keyframes keyframes_begin(const Game *game, size_t budget); // at its first tick
void keyframes_destroy(Keyframes *keyframes);

// After a step to a tick that the run has not reached before.
void keyframes_observe(Keyframes *keyframes, const Game *game);
// After a step of a seek to `playhead`.
void keyframes_pass(Keyframes *keyframes, const Game *game, uint32_t playhead);
void keyframes_cut(Keyframes *keyframes, uint32_t ticks); // drops those that are later

// The latest at or before `tick`.
const GameSnapshot *keyframes_before(const Keyframes *keyframes, uint32_t tick);
