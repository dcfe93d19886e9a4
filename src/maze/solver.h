// Finds the turns that join the drops. It works on positions in which the cube is square and every
// drop is at rest, and knows two moves, each towards one of the four level ways:
//
//     a quarter turn   the drops run that way as far as they can
//     a lean           they run that way too, but fall into any branch that points down
#pragma once

#include "base/array.h"
#include "maze/pipes.h"

enum {
    SOLVER_MOVE_LIMIT = 120
};

typedef struct {
    int16_t cells[MAZE_DROP_LIMIT]; // -1 where there is no such drop
    uint8_t down;                   // a Way
    bool gate_is_open;
} Position;

typedef struct {
    uint8_t way;
    bool leans;
} Move;

typedef struct {
    Move moves[SOLVER_MOVE_LIMIT];
    int turns;     // how many moves there are,
    int leans;     // and how many of them lean
    int junctions; // that a drop leaves on the way
    int cells;     // run by the drop that goes farthest, summed over the moves
    bool passes_valve;
} Solution;

typedef enum {
    SOLVER_SOLVED,
    SOLVER_NO_WAY,
    SOLVER_GAVE_UP, // after `most_positions`
} SolverResult;

Position position_at_start(const Pipes *pipes);
// For two drops it finds the cheapest way, with a lean at the price of three quarter turns. For
// three it finds the cheapest first merge from which the last can be made.
SolverResult solver_solve(Solution *out, const Pipes *pipes, Position from, int most_positions);

// 3 for each turn, 2 more if it leans, and 1 for each junction.
int solution_rating(const Solution *solution);

// The way that a drop in `cell` leaves by during a move, or WAY_NONE if it stays.
Way solver_exit(const Pipes *pipes, Position position, Move move, int cell);
