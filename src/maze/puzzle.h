// A maze that is proved winnable, with its rating and its times.
#pragma once

#include "maze/recipe.h"
#include "maze/solver.h"

typedef struct {
    Recipe recipe;
    Pipes pipes;
    Solution solution;
    int rating;
    float par, limit; // seconds
} Puzzle;

// Draws pipes from the recipe's seed until the solver wins them.
bool puzzle_generate(Puzzle *out, const Recipe *recipe, Error *error);

// A search of the seeds from the recipe's upwards, for a maze rated at least `least` and not much
// more. What counts as much grows with each try. The recipe's size must be able to reach that
// rating.
typedef struct {
    Recipe recipe;
    int32_t least, tries;
} PuzzlePick;

bool puzzle_pick_try(Puzzle *out, PuzzlePick *pick); // one seed
void puzzle_pick(Puzzle *out, PuzzlePick pick);      // as many as it takes
