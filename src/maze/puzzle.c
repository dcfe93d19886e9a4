#include "maze/puzzle.h"

#include "base/hash.h"
#include "maze/plumber.h"

enum {
    DRAW_LIMIT = 2000,
    POSITION_LIMIT = 30000, // a draw that takes the solver longer is passed over
    LEAST_TURNS = 2,
};

// With enough haste, the limit comes down to the time that gold takes.
static const float KEPT_BY_HASTE = 0.94f, TIGHTEST_LIMIT = 0.75f;

// Par allows for looking as well as turning. The limit is only there to end a lost cause.
static void set_times(Puzzle *puzzle) {
    const Solution *solution = &puzzle->solution;
    float moving = 0.5f * (float)solution->cells + (float)solution->leans;
    float each_turn = 2 + 0.2f * (float)puzzle->recipe.size;
    puzzle->par = scalar_ceil(4 + moving + each_turn * (float)solution->turns);
    puzzle->limit = 10 * scalar_ceil((35 + 2 * puzzle->par) / 10);
    float tightest = TIGHTEST_LIMIT * puzzle->par;
    for (int i = 0; i < puzzle->recipe.haste; i++) {
        puzzle->limit = tightest + KEPT_BY_HASTE * (puzzle->limit - tightest);
    }
}

bool puzzle_generate(Puzzle *out, const Recipe *recipe, Error *error) {
    uint64_t shape = (uint64_t)recipe->size << 8 | recipe->mechanisms;
    Random random = {(uint32_t)hash_mix(hash_mix(0, recipe->seed), shape)};
    out->recipe = *recipe;
    for (int draw = 0; draw < DRAW_LIMIT; draw++) {
        if (plumber_lay(&out->pipes, recipe, &random) &&
            solver_solve(&out->solution, &out->pipes, position_at_start(&out->pipes),
                         POSITION_LIMIT) == SOLVER_SOLVED &&
            out->solution.turns >= LEAST_TURNS &&
            out->solution.passes_valve == recipe_has(recipe, MECHANISM_VALVES)) {
            out->rating = solution_rating(&out->solution);
            set_times(out);
            return true;
        }
    }
    return error_set(error, "this seed gives no maze that can be won; try another");
}

bool puzzle_pick_try(Puzzle *out, PuzzlePick *pick) {
    bool suits = puzzle_generate(out, &pick->recipe, NULL) && out->rating >= pick->least &&
                 out->rating <= pick->least + 1 + pick->tries / 2;
    pick->recipe.seed++;
    pick->tries++;
    return suits;
}

void puzzle_pick(Puzzle *out, PuzzlePick pick) {
    while (!puzzle_pick_try(out, &pick)) {
    }
}
