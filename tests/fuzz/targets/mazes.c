// Mazes' recipes, each then generated and won by its solver.
#include "fuzz/target.h"
#include "maze/guide.h"

static void play_maze(const Puzzle *puzzle) {
    Maze *maze = maze_create(puzzle);
    Guide guide = {0};
    while (maze_state(maze)->outcome == OUTCOME_UNFINISHED) {
        game_step(maze_game(maze), &(InputFrame){guide_press(&guide, maze)});
    }
    REQUIRE(maze_state(maze)->outcome == OUTCOME_WON);
    game_destroy(maze_game(maze));
}

static bool take_maze(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Problems problems = {0};
    Recipe recipe, again;
    Puzzle puzzle;
    bool read = json && recipe_read(&recipe, json, &problems, &error);
    if (read) {
        Json *saved = fuzz_through_text(recipe_write(&recipe));
        REQUIRE_OK(recipe_read(&again, saved, NULL, &error), &error);
        fuzz_require_same(saved, fuzz_through_text(recipe_write(&again)));
        REQUIRE_OK(puzzle_generate(&puzzle, &recipe, &error), &error);
        play_maze(&puzzle);
    }
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_mazes(Seeds *seeds) {
    seeds_add_documents(seeds, "maze");
}

const FuzzTarget maze_reader = {"maze", take_maze, sow_mazes, .takes_json = true};
