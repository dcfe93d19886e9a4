// The direction in which two convex forms are farthest apart, or overlap least.
#pragma once

#include "physics/geometry/form.h"

typedef enum {
    PARTED_AT_POINT,     // `point` is where they are nearest
    PARTED_BY_AXIS,      // two boxes: no point is known, and a gap may be short of the distance
    PARTED_ON_FACE_OF_A, // all of the other form lies over one face of this box
    PARTED_ON_FACE_OF_B,
} Parting;

typedef struct {
    Vec3 normal; // from `a` to `b`
    float gap;   // along it; negative when they overlap
    Vec3 point;  // half way across
    Parting parting;
} Separation;

// Once the gap is known to be over `enough`, any direction that shows so may be returned.
Separation forms_separation(const Form *a, const Form *b, float enough);
// Always finds the true distance, and a point.
Separation forms_exact_separation(const Form *a, const Form *b);

typedef struct {
    bool hit;
    float fraction; // of the motion
    Separation separation;
} Impact;

// Slides `b` by `motion` until it is within `gap` of `a`, give or take `tolerance`.
Impact forms_impact(const Form *a, const Form *b, Vec3 motion, float gap, float tolerance);
