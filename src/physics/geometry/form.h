// A shape's geometry, placed in space: what collision and queries work on.
#pragma once

#include "physics/geometry/hull.h"
#include "physics/geometry/sheet.h"

#include <boltyard/physics.h>

#define FORM_TRIANGLE (BY_HEIGHTFIELD + 1) // one of a sheet's

typedef struct {
    uint32_t kind; // a ByShapeKind, or FORM_TRIANGLE
    uint32_t ridges;
    Vec3 centre;
    Mat3 axes; // a triangle has its corners here, from the centre
    Vec3 size; // as in a Shape; a triangle has its normal here
    union {
        const Hull *hull;
        const Sheet *sheet;
    };
} Form;

#define FEATURE_POINTS 16

// The face, edge or point of a convex form that best faces some way.
typedef struct {
    int count;
    Vec3 normal;                 // of a face
    Vec3 points[FEATURE_POINTS]; // anticlockwise about it
} Feature;

// `geometry` is the Hull or the Sheet, for kinds that have one.
Form form_place(ByShapeKind kind, Vec3 size, const void *geometry, Vec3 position, const Mat3 *axes);
Bounds form_bounds(const Form *form);

// Half the size of the upright box around a turned one.
static inline Vec3 box_half_bounds(const Mat3 *axes, Vec3 half_size) {
    return mat3_apply((Mat3){vec3_abs(axes->x), vec3_abs(axes->y), vec3_abs(axes->z)}, half_size);
}

static inline bool form_is_sheet(const Form *form) {
    return form->kind == BY_MESH || form->kind == BY_HEIGHTFIELD;
}

// Spheres and capsules are a point or a line, their core, grown by this much.
static inline float form_rounding(const Form *form) {
    return form->kind == BY_SPHERE || form->kind == BY_CAPSULE ? form->size.x : 0;
}

// A triangle of a sheet. One with no area has a zero normal.
Form form_triangle(const Form *sheet, uint32_t index);
// Visits at least the triangles that a probe meets. The visitor may not shorten the probe.
void form_search(const Form *sheet, const Probe *probe, ProbeVisitor *visit, void *context);

// The rest are for convex forms.

// How far the surface reaches from the centre along a unit direction.
float form_extent(const Form *form, Vec3 direction);
void form_feature(const Form *form, Vec3 direction, Feature *feature);
// Of the balls about the centre that lie inside it, and that hold it.
float form_inner_radius(const Form *form);
float form_outer_radius(const Form *form);
// How fast a spin about the centre can move the surface outwards. A wheel's own spin does not.
float form_sweep_speed(const Form *form, Vec3 spin);

// The normal of a hull's face once scaled, in the form's own axes.
static inline Vec3 form_hull_normal(const Form *form, const HullFace *face) {
    Vec3 n = face->normal, size = form->size;
    return vec3_unit(vec3(n.x / size.x, n.y / size.y, n.z / size.z));
}

// The gap between two forms as seen along a unit direction from `a` to `b`; negative if their
// shadows on it overlap.
static inline float forms_gap_along(const Form *a, const Form *b, Vec3 direction) {
    return vec3_dot(vec3_sub(b->centre, a->centre), direction) - form_extent(a, direction) -
           form_extent(b, vec3_negate(direction));
}
