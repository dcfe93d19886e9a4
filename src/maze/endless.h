// The endless run: maze after maze, each harder than the last. They grow until the largest cube has
// no harder maze to give, and from there on the time allowed shrinks.
#pragma once

#include "base/work.h"
#include "maze/puzzle.h"

enum {
    ENDLESS_TOP_RATING = 130
};

// Zeroed but for its seed, it is at its first maze.
typedef struct {
    uint32_t seed;
    int32_t cleared;
    int32_t last_rating; // of the last that was
} EndlessRun;

PuzzlePick endless_pick(EndlessRun run); // of the maze that it has come to
EndlessRun endless_after(EndlessRun run, const Puzzle *cleared);

// Late in a run a pick takes many frames. This makes one: an EndlessRun in, and a Recipe out.
extern const Work endless_work;
