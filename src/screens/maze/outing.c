#include "screens/maze/outing.h"

static void go(Shell *shell, MazeOuting outing) {
    memory_free(shell->maze_outing);
    shell->maze_outing = memory_copy(&outing, sizeof outing);
    shell->next = SCREEN_MAZE;
    shell->reenters = true;
}

// One of the thirty is played as that level, and no other may pass for one.
void outing_play(Shell *shell, const Recipe *recipe) {
    int level = series_place_of(recipe);
    MazeOuting outing = {level < 0 ? *recipe : series_level(level)};
    if (level < 0) {
        outing.recipe.id[0] = '\0';
    }
    go(shell, outing);
}

bool outing_open(Shell *shell, const Json *json, Problems *problems, Error *error) {
    Recipe recipe;
    Puzzle puzzle;
    bool is_sound =
        recipe_read(&recipe, json, problems, error) && puzzle_generate(&puzzle, &recipe, error);
    if (is_sound) {
        outing_play(shell, &recipe);
    }
    return is_sound;
}

static void go_endlessly(Shell *shell, MazeOuting outing, int last_rating) {
    Puzzle puzzle;
    series_endless(&puzzle, outing.run_seed, outing.cleared, last_rating);
    outing.recipe = puzzle.recipe;
    go(shell, outing);
}

void outing_start_endless(Shell *shell) {
    go_endlessly(shell, (MazeOuting){.is_endless = true, .run_seed = shell->next_seed++}, 0);
}

void outing_go_on(Shell *shell, int last_rating) {
    MazeOuting outing = *shell->maze_outing;
    outing.cleared++;
    go_endlessly(shell, outing, last_rating);
}
