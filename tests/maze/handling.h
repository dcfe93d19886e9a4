// A maze in a test's hands.
#pragma once

#include "maze/guide.h"
#include "support/check.h"

Puzzle puzzle_of(int size, uint32_t seed, uint32_t mechanisms);
// Any of the sizes, with any of the mechanisms that fit it.
Puzzle puzzle_numbered(int number);

// A cube of 6 with no pipes, whose two drops start in these cells.
Puzzle puzzle_empty(int first, int second);
int cell_at(int x, int y, int z);
// Lays a pipe for each letter (Right, Left, Up, Down, Near, Far), and returns the last cell.
int lay(Puzzle *puzzle, int from, const char *ways);

// Plays keys as `run --keys` takes them, counting from now.
void press(Maze *maze, const char *keys, float seconds);
Outcome play_solution(Maze *maze);
