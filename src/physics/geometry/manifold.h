// The few points at which two convex forms bear on each other.
#pragma once

#include "physics/geometry/separation.h"

#define MANIFOLD_POINTS 4

typedef struct {
    Vec3 at; // half way across the gap
    float gap;
} ManifoldPoint;

typedef struct {
    Vec3 normal; // from `a` to `b`
    int count;
    ManifoldPoint points[MANIFOLD_POINTS];
} Manifold;

// Leaves out points with a gap over `widest`. If `b` is a triangle, only its front and its ridges
// count, so there may be no points at all.
void forms_manifold(const Form *a, const Form *b, const Separation *separation, float widest,
                    Manifold *manifold);
