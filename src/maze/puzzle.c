#include "maze/puzzle.h"

#include "base/hash.h"
#include "maze/plumber.h"

enum {
    DRAW_LIMIT = 2000,
    POSITION_LIMIT = 30000, // a draw that takes the solver longer is passed over
    LEAST_TURNS = 2,
};

// Par allows for looking as well as turning. The limit is only there to end a lost cause.
static void set_times(Puzzle *puzzle) {
    const Solution *solution = &puzzle->solution;
    float moving = 0.5f * (float)solution->cells + (float)solution->leans;
    float each_turn = 2 + 0.2f * (float)puzzle->recipe.size;
    puzzle->par = scalar_ceil(4 + moving + each_turn * (float)solution->turns);
    puzzle->limit = 10 * scalar_ceil((35 + 2 * puzzle->par) / 10);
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

void puzzle_pick(Puzzle *out, Recipe recipe, int least) {
    for (int slack = 2;; slack++, recipe.seed++) {
        if (puzzle_generate(out, &recipe, NULL) && out->rating >= least &&
            out->rating <= least + slack / 2) {
            return;
        }
    }
}
