#include "maze/handling.h"

#include "game/key_script.h"

enum {
    SIDE = 6
};

Puzzle puzzle_of(int size, uint32_t seed, uint32_t mechanisms) {
    Puzzle puzzle;
    assert_true(puzzle_generate(&puzzle, &(Recipe){size, seed, mechanisms}, NULL));
    return puzzle;
}

Puzzle puzzle_numbered(int number) {
    int sizes = MAZE_SIZE_LIMIT - MAZE_LEAST_SIZE + 1, size = MAZE_LEAST_SIZE + number % sizes;
    uint32_t mechanisms = (uint32_t)(number / sizes) % (1U << MECHANISM_COUNT);
    return puzzle_of(size, (uint32_t)number,
                     size < MAZE_LEAST_SIZE_WITH_MECHANISMS ? 0 : mechanisms);
}

Puzzle puzzle_empty(int first, int second) {
    return (Puzzle){.pipes = {SIDE, 2, {first, second}}, .par = 30, .limit = 60};
}

int cell_at(int x, int y, int z) {
    return x + SIDE * (y + SIDE * z);
}

int lay(Puzzle *puzzle, int from, const char *ways) {
    static const char letters[] = "RLUDNF";
    for (; *ways; ways++) {
        from = pipes_lay(&puzzle->pipes, from, (Way)(strchr(letters, *ways) - letters));
    }
    return from;
}

void press(Maze *maze, const char *keys, float seconds) {
    KeyScript script = {0};
    InputFrame frame = {0};
    assert_true(key_script_parse(&script, keys, NULL));
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        key_script_apply(&script, tick, &frame.controls);
        game_step(maze_game(maze), &frame);
    }
    ARRAY_FREE(&script);
}

Outcome play_solution(Maze *maze) {
    Guide guide = {0};
    while (maze_state(maze)->outcome == OUTCOME_UNFINISHED) {
        game_step(maze_game(maze), &(InputFrame){guide_press(&guide, maze)});
    }
    return (Outcome)maze_state(maze)->outcome;
}
