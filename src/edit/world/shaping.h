// What a click or a drag does to the blocks: from the cell where the button went down and the one
// that the pointer is over, to the strokes of an edit.
//
//     Sweep sweep = sweep_begin(&shaping, &sight);
//     sweep_follow(&sweep, ray_origin, ray_direction);
//     shaping_strokes(&strokes, &shaping, &sweep);
#pragma once

#include "world/world.h"

typedef enum {
    SHAPING_BLOCK,
    SHAPING_STEP, // half a block
    SHAPING_RAMP,
    SHAPING_BELT,
    SHAPING_ERASE,
    SHAPING_PAINT,
} ShapingKind;

enum {
    SHAPING_MOST_DEPTH = 32
};

typedef struct {
    ShapingKind kind;
    BlockMaterial material;
    bool as_line; // from cell to cell, not the box between them
    int depth;    // of blocks, erasing and paint: out of the face that it starts on, or into it
    int rise;     // of a ramp, in quarters a block: 1, 2 or 4
    int facing;   // of a ramp or a belt that is only clicked
} Shaping;

typedef struct {
    Cell from, to;
    Cell deeper; // the way that the depth goes
    float level; // of the plane that the pointer is followed on, along that axis
} Sweep;

// `sight` is of a block or the ground.
Sweep sweep_begin(const Shaping *shaping, const Sight *sight);
// Moves its end to the cell under a ray, keeping to the layer that it began in and to the extent.
void sweep_follow(Sweep *sweep, Vec3 origin, Vec3 direction);

// Replaces what `out` held. A ramp rises, and a belt runs, from where the drag began.
void shaping_strokes(Strokes *out, const Shaping *shaping, const Sweep *sweep);
CellBox strokes_bounds(const Strokes *strokes); // there must be one
