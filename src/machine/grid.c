#include "machine/grid.h"

// Where each rotation takes +X and +Y. +Z follows from them.
static const Face rotation_axes[ROTATION_COUNT][2] = {
    {FACE_POS_X, FACE_POS_Y}, {FACE_POS_X, FACE_NEG_Y}, {FACE_POS_X, FACE_POS_Z},
    {FACE_POS_X, FACE_NEG_Z}, {FACE_NEG_X, FACE_POS_Y}, {FACE_NEG_X, FACE_NEG_Y},
    {FACE_NEG_X, FACE_POS_Z}, {FACE_NEG_X, FACE_NEG_Z}, {FACE_POS_Y, FACE_POS_X},
    {FACE_POS_Y, FACE_NEG_X}, {FACE_POS_Y, FACE_POS_Z}, {FACE_POS_Y, FACE_NEG_Z},
    {FACE_NEG_Y, FACE_POS_X}, {FACE_NEG_Y, FACE_NEG_X}, {FACE_NEG_Y, FACE_POS_Z},
    {FACE_NEG_Y, FACE_NEG_Z}, {FACE_POS_Z, FACE_POS_X}, {FACE_POS_Z, FACE_NEG_X},
    {FACE_POS_Z, FACE_POS_Y}, {FACE_POS_Z, FACE_NEG_Y}, {FACE_NEG_Z, FACE_POS_X},
    {FACE_NEG_Z, FACE_NEG_X}, {FACE_NEG_Z, FACE_POS_Y}, {FACE_NEG_Z, FACE_NEG_Y},
};

#define ROOT_HALF 0.70710678f

// The same turns, ready for drawing thousands of parts a frame.
static const Quat rotation_quats[ROTATION_COUNT] = {
    {0, 0, 0, 1},
    {1, 0, 0, 0},
    {ROOT_HALF, 0, 0, ROOT_HALF},
    {-ROOT_HALF, 0, 0, ROOT_HALF},
    {0, 1, 0, 0},
    {0, 0, 1, 0},
    {0, ROOT_HALF, ROOT_HALF, 0},
    {0, ROOT_HALF, -ROOT_HALF, 0},
    {ROOT_HALF, ROOT_HALF, 0, 0},
    {0, 0, ROOT_HALF, ROOT_HALF},
    {0.5f, 0.5f, 0.5f, 0.5f},
    {-0.5f, -0.5f, 0.5f, 0.5f},
    {0, 0, -ROOT_HALF, ROOT_HALF},
    {ROOT_HALF, -ROOT_HALF, 0, 0},
    {0.5f, -0.5f, -0.5f, 0.5f},
    {-0.5f, 0.5f, -0.5f, 0.5f},
    {-0.5f, -0.5f, -0.5f, 0.5f},
    {0.5f, -0.5f, 0.5f, 0.5f},
    {0, -ROOT_HALF, 0, ROOT_HALF},
    {ROOT_HALF, 0, ROOT_HALF, 0},
    {0.5f, 0.5f, -0.5f, 0.5f},
    {-0.5f, 0.5f, 0.5f, 0.5f},
    {0, ROOT_HALF, 0, ROOT_HALF},
    {ROOT_HALF, 0, -ROOT_HALF, 0},
};

Cell cell_at(Vec3 point) {
    Vec3 cells = vec3_scale(point, 1 / CELL_SIZE);
    return (Cell){scalar_to_int(scalar_round(cells.x)), scalar_to_int(scalar_round(cells.y)),
                  scalar_to_int(scalar_round(cells.z))};
}

bool cell_box_holds(CellBox box, Cell cell) {
    return cell_box_overlaps(box, (CellBox){cell, cell});
}

bool cell_box_contains(CellBox outer, CellBox inner) {
    return cell_box_holds(outer, inner.low) && cell_box_holds(outer, inner.high);
}

bool cell_box_overlaps(CellBox a, CellBox b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

CellBox cell_box_join(CellBox a, CellBox b) {
    return (CellBox){
        {int_min(a.low.x, b.low.x), int_min(a.low.y, b.low.y), int_min(a.low.z, b.low.z)},
        {int_max(a.high.x, b.high.x), int_max(a.high.y, b.high.y), int_max(a.high.z, b.high.z)},
    };
}

Bounds cell_box_bounds(CellBox box) {
    return bounds_grow((Bounds){cell_centre(box.low), cell_centre(box.high)}, CELL_SIZE / 2);
}

int cell_box_count(CellBox box) {
    Cell span = cell_sub(box.high, box.low);
    return (span.x + 1) * (span.y + 1) * (span.z + 1);
}

Cell cell_box_at(CellBox box, int index) {
    int depth = box.high.z - box.low.z + 1;
    int height = box.high.y - box.low.y + 1;
    return cell_add(box.low, (Cell){index / depth / height, index / depth % height, index % depth});
}

Cell face_step(Face face) {
    static const Cell steps[FACE_COUNT] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                           {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    return steps[face];
}

Vec3 face_normal(Face face) {
    Cell step = face_step(face);
    return vec3((float)step.x, (float)step.y, (float)step.z);
}

Face face_nearest(Vec3 direction) {
    Vec3 size = vec3_abs(direction);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return (Face)(2 * axis + (vec3_get(direction, axis) < 0));
}

// A face is twice its axis, plus one if it looks the negative way.
static Face face_cross(Face a, Face b) {
    int axis_a = (int)a / 2;
    int axis_b = (int)b / 2;
    int backwards = axis_b != (axis_a + 1) % 3;
    return (Face)(2 * (3 - axis_a - axis_b) + (((int)a + (int)b + backwards) & 1));
}

Face rotation_face(Rotation rotation, Face own) {
    const Face *axes = rotation_axes[rotation];
    Face positive = own < FACE_POS_Z ? axes[own / 2] : face_cross(axes[0], axes[1]);
    return (Face)(positive ^ (own & 1));
}

Face rotation_own_face(Rotation rotation, Face on_grid) {
    Face own = FACE_POS_X;
    while (rotation_face(rotation, own) != on_grid) {
        own++;
    }
    return own;
}

Cell rotation_cell(Rotation rotation, Cell own) {
    Cell x = face_step(rotation_face(rotation, FACE_POS_X));
    Cell y = face_step(rotation_face(rotation, FACE_POS_Y));
    Cell z = face_step(rotation_face(rotation, FACE_POS_Z));
    return (Cell){x.x * own.x + y.x * own.y + z.x * own.z, x.y * own.x + y.y * own.y + z.y * own.z,
                  x.z * own.x + y.z * own.y + z.z * own.z};
}

Mat3 rotation_matrix(Rotation rotation) {
    return (Mat3){face_normal(rotation_face(rotation, FACE_POS_X)),
                  face_normal(rotation_face(rotation, FACE_POS_Y)),
                  face_normal(rotation_face(rotation, FACE_POS_Z))};
}

Vec3 rotation_vector(Rotation rotation, Vec3 own) {
    return mat3_apply(rotation_matrix(rotation), own);
}

Quat rotation_quat(Rotation rotation) {
    return rotation_quats[rotation];
}

Rotation rotation_from_faces(Face x, Face y) {
    for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        if (rotation_axes[rotation][0] == x && rotation_axes[rotation][1] == y) {
            return (Rotation)rotation;
        }
    }
    return 0;
}

Rotation rotation_then(Rotation first, Rotation turn) {
    return rotation_from_faces(rotation_face(turn, rotation_axes[first][0]),
                               rotation_face(turn, rotation_axes[first][1]));
}

Rotation rotation_inverse(Rotation rotation) {
    return rotation_from_faces(rotation_own_face(rotation, FACE_POS_X),
                               rotation_own_face(rotation, FACE_POS_Y));
}

// The trace of the turn from one to the other: 3 if they are the same, -1 half a turn apart.
static float rotation_likeness(Rotation a, Rotation b) {
    Mat3 first = rotation_matrix(a);
    Mat3 second = rotation_matrix(b);
    return vec3_dot(first.x, second.x) + vec3_dot(first.y, second.y) + vec3_dot(first.z, second.z);
}

Rotation rotation_aimed(Rotation present, Face own, Face wanted) {
    Rotation nearest = present;
    float best = -2;
    for (int i = 0; i < ROTATION_COUNT; i++) {
        Rotation rotation = (Rotation)i;
        if (rotation_face(rotation, own) == wanted && rotation_likeness(present, rotation) > best) {
            best = rotation_likeness(present, rotation);
            nearest = rotation;
        }
    }
    return nearest;
}
