// A cube of pipes with blobs of liquid in them, as data. A stage that has one is ray marched by
// gl/pipework.glsl, in place of its instances. The cube's middle is at the world's origin, a cell
// is a metre wide, and in the cube's own frame a cell's centre is at its whole coordinates.
#pragma once

#include "base/maths.h"
#include "render/colour.h"

enum {
    PIPEWORK_SIZE_LIMIT = 12,
    PIPEWORK_BLOBS = 3,
    PIPEWORK_BEADS = 3, // in a blob
    PIPEWORK_GHOSTS = 6,
    PIPEWORK_GUIDE = PIPEWORK_BLOBS, // the paint that is no blob's colour
};

// A pipe is a capsule. Where it ends, bends or branches there is a ball.
#define PIPE_RADIUS 0.11f
#define PIPE_BEND_RADIUS 0.15f
#define PIPE_JUNCTION_RADIUS 0.19f

// Each stands on one of its cell's ways. The first three lie across the cell's face.
typedef enum {
    PIPE_PLAIN,
    PIPE_CONE_OUT,
    PIPE_CONE_IN,
    PIPE_DISC,
    PIPE_BUTTON,
    PIPE_FUNNEL,
} PipeShape;

// A texel. Ways are numbered +X, -X, +Y, -Y, +Z, -Z.
typedef struct {
    uint8_t links;    // a bit for each way
    uint8_t shape;    // PipeShape << 3 | way
    uint8_t painted;  // which paint << 6 | a bit for each way that has it
    uint8_t strength; // of that paint
} PipeCell;

typedef struct {
    Vec3 beads[PIPEWORK_BEADS];
    float radius; // 0 for none
    Colour colour;
} PipeBlob;

typedef struct Pipework {
    int32_t size;
    Quat turn;
    PipeBlob blobs[PIPEWORK_BLOBS];
    Vec3 ghosts[PIPEWORK_GHOSTS];
    int32_t ghost_count;
    float opened;    // from 0 to 1: discs shrink and buttons sink
    Colour walls[6]; // those behind the pipes are drawn, unless the stage has no sky
    float glitch;    // from 0 to 1: the picture tears
    float seconds;   // moves the glitch and the guide's stripes
    PipeCell cells[PIPEWORK_SIZE_LIMIT * PIPEWORK_SIZE_LIMIT * PIPEWORK_SIZE_LIMIT]; // x runs first
} Pipework;
