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

void outing_start_endless(Shell *shell) {
    EndlessRun run = {shell->next_seed++};
    Puzzle first;
    puzzle_pick(&first, endless_pick(run));
    go(shell, (MazeOuting){first.recipe, true, run});
}

void outing_go_on(Shell *shell, const Puzzle *cleared, const Recipe *next) {
    const MazeOuting *last = shell->maze_outing;
    go(shell, (MazeOuting){*next, true, endless_after(last->run, cleared), last->assisted});
}
