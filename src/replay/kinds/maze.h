// The Maze as a kind of game that is recorded. Its level is a recipe, and it has no machine.
#pragma once

#include "maze/maze.h"
#include "replay/setup.h"

Setup maze_setup(const Recipe *recipe);
