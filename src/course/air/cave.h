// The rock of a slice: its bitmap, smoothed by a Gaussian, roughened by seeded noise, and with the
// pads let in. It is the one surface that is drawn, that the air meets and that bodies hit.
#pragma once

#include "course/air/slice.h"

#include <boltyard/physics.h>

#define CAVE_HALF_DEPTH 10.0f // the walls stand this far before and behind the slice
#define CAVE_MARGIN 6.0f      // and go straight on this far past its edges

// A stretch of wall. Seen with +Z to the right, the air is on the left of the way from `from` to
// `to`, so a floor runs to the right.
typedef struct {
    Vec3 from, to;
    int next; // the edge that goes on from it; -1 if it ends out in the margin
} CaveEdge;

typedef struct {
    // For the centre of each cell of air, row by row from the bottom: about how many metres it lies
    // inside the rock, up to 1 or so. Negative in the open. A cell is solid if it is above zero.
    float *depths;
    ARRAY(CaveEdge) edges; // where that is zero, in no order
} Cave;

void cave_create(Cave *out, const Slice *slice); // of a tidy one; takes a few milliseconds
void cave_destroy(Cave *cave);

float cave_depth(const Cave *cave, Vec3 point); // between the centres, and past the edges too
void cave_add_walls(const Cave *cave, ByWorld *physics);
