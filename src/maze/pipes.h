// A cube of cells, the pipes between them and what is fitted to those. A cell's centre is at its
// whole coordinates, from 0 to size - 1, and its index is x + size × (y + size × z).
#pragma once

#include "base/maths.h"

enum {
    MAZE_LEAST_SIZE = 2,
    MAZE_SIZE_LIMIT = 12,
    MAZE_CELL_LIMIT = MAZE_SIZE_LIMIT * MAZE_SIZE_LIMIT * MAZE_SIZE_LIMIT,
    MAZE_DROP_LIMIT = 3,
};

// Out of a cell, in the cube's own frame: +X, -X, +Y, -Y, +Z, -Z.
typedef enum {
    WAY_RIGHT,
    WAY_LEFT,
    WAY_UP,
    WAY_DOWN,
    WAY_NEAR,
    WAY_FAR,
    WAY_COUNT,
    WAY_NONE = WAY_COUNT,
} Way;

// A valve or a gate lies in the pipe between two cells, and both of them name it.
typedef enum {
    FITTING_NONE,
    FITTING_INLET,  // of a valve
    FITTING_OUTLET, // likewise: no drop leaves by it
    FITTING_GATE,
    FITTING_SWITCH, // opens the gate for good
    FITTING_DRAIN,
} FittingKind;

typedef struct {
    uint8_t kind; // a FittingKind
    uint8_t way;  // the pipe that it is on
} Fitting;

typedef struct {
    int32_t size, drop_count;
    int32_t starts[MAZE_DROP_LIMIT];
    uint8_t links[MAZE_CELL_LIMIT]; // a bit for each way that has a pipe
    Fitting fittings[MAZE_CELL_LIMIT];
} Pipes;

static inline Way way_opposite(Way way) {
    return (Way)(way ^ 1);
}

static inline Vec3 way_vector(Way way) {
    return vec3_scale(vec3_axis((int)way / 2), way & 1 ? -1.0f : 1.0f);
}

Way way_nearest(Vec3 direction);

static inline int pipes_cell_count(const Pipes *pipes) {
    return pipes->size * pipes->size * pipes->size;
}

// For a way that is known to stay in the cube, as any with a pipe does.
static inline int pipes_next(const Pipes *pipes, int cell, Way way) {
    int stride = way < WAY_UP ? 1 : way < WAY_NEAR ? pipes->size : pipes->size * pipes->size;
    return way & 1 ? cell - stride : cell + stride;
}

// A bit for each way by which a drop may leave the cell.
static inline unsigned pipes_exits(const Pipes *pipes, int cell, bool gate_is_open) {
    Fitting fitting = pipes->fittings[cell];
    bool bars = fitting.kind == FITTING_OUTLET || (fitting.kind == FITTING_GATE && !gate_is_open);
    return pipes->links[cell] & ~((unsigned)bars << fitting.way);
}

int pipes_neighbour(const Pipes *pipes, int cell, Way way); // -1 outside the cube
Vec3 pipes_centre(const Pipes *pipes, int cell);
Way pipes_way_between(const Pipes *pipes, int from, int to); // WAY_NONE unless a pipe joins them
int pipes_degree(const Pipes *pipes, int cell);              // three or more make a junction
int pipes_find(const Pipes *pipes, FittingKind kind);        // the first cell with one, or -1
int pipes_lay(Pipes *pipes, int cell, Way way);              // returns the cell at its far end
