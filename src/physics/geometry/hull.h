// Convex hulls of a few points: their corners and their flat faces.
#pragma once

#include "base/array.h"
#include "base/maths.h"

typedef struct {
    Vec3 normal;
    float distance;
    int first, count; // in `loops`, anticlockwise from outside
} HullFace;

typedef struct {
    Vec3 middle;         // of the points as they were given
    ARRAY(Vec3) corners; // from the middle
    ARRAY(HullFace) faces;
    ARRAY(uint8_t) loops;
} Hull;

// False if the points enclose no volume. Destroy it either way.
bool hull_build(Hull *hull, const Vec3 *points, int count);
void hull_destroy(Hull *hull);
