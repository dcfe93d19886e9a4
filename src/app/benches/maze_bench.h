// Times drawn frames of a maze at 1280 by 720, beside those of one that is 4 cells a side and as
// large on the screen, at each quality.
#pragma once

#include "base/error.h"
#include "base/json.h"

Json *maze_bench(int size, Error *error); // NULL if it fails
