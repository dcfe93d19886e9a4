// The solver's moves, put to use on a running maze: pressed as keys, or offered as a hint.
#pragma once

#include "maze/maze.h"

// Plays the puzzle's solution from the first tick. Zeroed, it is ready.
typedef struct {
    int made;  // moves begun
    int ticks; // since the keys last changed
    Key key;
    bool leans;
} Guide;

Controls guide_press(Guide *guide, const Maze *maze); // before each step in turn

// Zeroed, none has been asked for.
typedef struct {
    bool is_known;
    Position position; // in which the maze would come to rest if it were let go now
    SolverResult result;
    Solution solution; // from there; it has no turns if letting go is enough
    Key key;           // for its first move: see cube_key_towards
} Hint;

// Searches again only if the position has changed.
void hint_update(Hint *hint, const Maze *maze);
