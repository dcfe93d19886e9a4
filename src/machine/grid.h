// The grid that machines are built on: cells, the six faces, and the 24 ways a part can be turned.
// Forward is +Z and up is +Y, so a machine's left is +X.
#pragma once

#include "base/maths.h"

#define CELL_SIZE 0.5f // metres
#define CELL_VOLUME (CELL_SIZE * CELL_SIZE * CELL_SIZE)

typedef struct {
    int x, y, z;
} Cell;

// A block of cells, both corners included.
typedef struct {
    Cell low, high;
} CellBox;

// Where parts may be placed. A file may hold parts outside it.
#define BUILD_AREA ((CellBox){{-14, -12, -14}, {14, 26, 14}})

// A face of a cell, and the direction in which it looks.
typedef enum {
    FACE_POS_X,
    FACE_NEG_X,
    FACE_POS_Y,
    FACE_NEG_Y,
    FACE_POS_Z,
    FACE_NEG_Z,
    FACE_COUNT,
} Face;

typedef uint8_t FaceSet; // bit `1 << face` for each
#define ALL_FACES ((FaceSet)0x3f)

// 0 to 23, numbered as in machine files.
typedef uint8_t Rotation;
enum {
    ROTATION_COUNT = 24,
    // Quarter turns about the grid's axes, for rotation_then.
    ROTATION_YAW = 22,
    ROTATION_PITCH = 2,
    ROTATION_ROLL = 9,
};

static inline Cell cell_add(Cell a, Cell b) {
    return (Cell){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Cell cell_sub(Cell a, Cell b) {
    return (Cell){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// Its centre in metres, with cell (0, 0, 0) at the origin: the frame called "the grid" elsewhere.
static inline Vec3 cell_centre(Cell cell) {
    return vec3_scale(vec3((float)cell.x, (float)cell.y, (float)cell.z), CELL_SIZE);
}

Cell cell_at(Vec3 point); // the cell that holds a point of the grid

bool cell_box_holds(CellBox box, Cell cell);
bool cell_box_contains(CellBox outer, CellBox inner);
bool cell_box_overlaps(CellBox a, CellBox b);
CellBox cell_box_join(CellBox a, CellBox b);
Bounds cell_box_bounds(CellBox box); // in metres, out to the cells' faces
int cell_box_count(CellBox box);
Cell cell_box_at(CellBox box, int index); // Z runs fastest, then Y

static inline Face face_opposite(Face face) {
    return (Face)(face ^ 1);
}

static inline bool face_set_has(FaceSet set, Face face) {
    return (set >> face) & 1;
}

Cell face_step(Face face);
Vec3 face_normal(Face face);
Face face_nearest(Vec3 direction);

// From a part's own frame to the grid's, and back.
Face rotation_face(Rotation rotation, Face own);
Face rotation_own_face(Rotation rotation, Face on_grid);
Cell rotation_cell(Rotation rotation, Cell own);
Vec3 rotation_vector(Rotation rotation, Vec3 own);
Mat3 rotation_matrix(Rotation rotation);
Quat rotation_quat(Rotation rotation);

// `first`, and after it `turn` about the grid's axes.
Rotation rotation_then(Rotation first, Rotation turn);
Rotation rotation_inverse(Rotation rotation);
// The rotation that takes +X and +Y to these faces; 0 if they lie along one axis.
Rotation rotation_from_faces(Face x, Face y);
// Of the four rotations that take `own` to `wanted`, the nearest to `present`.
Rotation rotation_aimed(Rotation present, Face own, Face wanted);
