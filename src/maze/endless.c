#include "maze/endless.h"

#include "base/hash.h"

enum {
    FIRST_RATING = 10,
    RATING_STEP = 4,
    CLEARED_AT_THE_TOP = (ENDLESS_TOP_RATING - FIRST_RATING) / RATING_STEP,
};

// Every third maze is a size larger, and the one after that brings in a mechanism.
PuzzlePick endless_pick(EndlessRun run) {
    int mechanisms = int_clamp((run.cleared - 1) / 3, 0, MECHANISM_COUNT);
    Recipe recipe = {int_min(3 + run.cleared / 3, MAZE_SIZE_LIMIT),
                     (uint32_t)hash_mix(hash_mix(0, run.seed), (uint64_t)run.cleared),
                     (1U << mechanisms) - 1,
                     int_clamp(run.cleared - CLEARED_AT_THE_TOP, 0, MAZE_HASTE_LIMIT)};
    text_format(recipe.name, sizeof recipe.name, "Endless, maze %d", run.cleared + 1);
    int rating = int_max(FIRST_RATING + RATING_STEP * run.cleared, run.last_rating);
    return (PuzzlePick){recipe, int_min(rating, ENDLESS_TOP_RATING)};
}

EndlessRun endless_after(EndlessRun run, const Puzzle *cleared) {
    return (EndlessRun){run.seed, run.cleared + 1, cleared->rating};
}

static void *begin(ByteReader *input) {
    EndlessRun run = {0};
    bytes_read(input, &run, sizeof run);
    PuzzlePick pick = endless_pick(run);
    return memory_copy(&pick, sizeof pick);
}

static bool advance(void *pick, Bytes *message) {
    Puzzle puzzle;
    bool suits = puzzle_pick_try(&puzzle, pick);
    if (suits) {
        bytes_append(message, &puzzle.recipe, sizeof puzzle.recipe);
    }
    return !suits;
}

const Work endless_work = {begin, advance, memory_free};
