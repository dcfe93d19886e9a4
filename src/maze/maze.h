// The Maze as a game: turn the cube until the drops have merged. "maze/cube.h" lists its inputs.
//
//     Maze *maze = maze_create(&puzzle);
//     game_step(maze_game(maze), &input);
//     game_destroy(maze_game(maze));
#pragma once

#include "game/game.h"
#include "maze/cube.h"
#include "maze/flow.h"
#include "maze/puzzle.h"

// Its poses. Those of the drops are in the cube's frame, and the gate's x is how far it has opened.
enum {
    MAZE_POSE_CUBE,
    MAZE_POSE_GATE,
    MAZE_POSE_DROPS,
};

// Its events are those of flow_step, GAME_TRIGGERED as the cube settles, and this one as each of
// the last seconds begins.
#define MAZE_LAST_SECONDS 10.0f
#define MAZE_COUNTED_DOWN GAME_PLATE_RELEASED

// All that changes.
typedef struct {
    Cube cube;
    Flow flow;
    uint32_t clock;
    int32_t outcome;
} MazeState;

typedef struct Maze Maze;

Maze *maze_create(const Puzzle *puzzle); // copies it
Game *maze_game(Maze *maze);
Maze *maze_of(Game *game);

const Puzzle *maze_puzzle(const Maze *maze);
const MazeState *maze_state(const Maze *maze);
float maze_seconds_left(const Maze *maze);
float maze_gate_opened(const Maze *maze); // from 0 to 1
