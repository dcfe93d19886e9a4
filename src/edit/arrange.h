// The ways of moving a part as a whole: turning it about a cell, and reflecting it in the middle of
// the grid. Each gives the part as it would then be, and checks nothing.
#pragma once

#include "machine/blueprint.h"

// `turn` is about the grid's axes, through the centre of `pivot`.
Part arrange_turned(const Part *part, Rotation turn, Cell pivot);

// Its twin across x = 0: it faces, turns and is bound as its reflection would be, so that a jet on
// A has a twin on D and a turntable's twin swings the other way. Steering is the exception, since
// both sides of a car steer alike. The twin's twin is the part again.
Part arrange_mirrored(const Part *part);

// The cell in the middle of some cells.
Cell arrange_middle(CellBox cells);
// 3 for the same rotation, down to -1 for half a turn apart.
float arrange_likeness(Rotation a, Rotation b);
