// How hard things are to turn.
#pragma once

#include "physics/geometry/form.h"

typedef struct {
    float xx, yy, zz, xy, xz, yz;
} Inertia;

typedef struct {
    float volume;
    Vec3 centre;
    Inertia inertia; // about that centre, for each kilogram
} Bulk;

// Of a convex form, where it stands.
Bulk form_bulk(const Form *form);

// W, where W Wᵀ is the inverse.
Mat3 inertia_whitening(const Inertia *inertia);

// a + b × factor
static inline Inertia inertia_add_scaled(Inertia a, Inertia b, float factor) {
    return (Inertia){a.xx + b.xx * factor, a.yy + b.yy * factor, a.zz + b.zz * factor,
                     a.xy + b.xy * factor, a.xz + b.xz * factor, a.yz + b.yz * factor};
}

// Of a kilogram at this point.
static inline Inertia inertia_of_point(Vec3 p) {
    return (Inertia){p.y * p.y + p.z * p.z,
                     p.x * p.x + p.z * p.z,
                     p.x * p.x + p.y * p.y,
                     -p.x * p.y,
                     -p.x * p.z,
                     -p.y * p.z};
}

static inline Vec3 inertia_apply(const Inertia *i, Vec3 v) {
    return (Vec3){i->xx * v.x + i->xy * v.y + i->xz * v.z, i->xy * v.x + i->yy * v.y + i->yz * v.z,
                  i->xz * v.x + i->yz * v.y + i->zz * v.z};
}

// The same tensor as seen from outside a frame with these axes.
static inline Inertia inertia_turned(const Inertia *inertia, const Mat3 *axes) {
    Mat3 rows = mat3_transpose(*axes);
    Vec3 x = inertia_apply(inertia, rows.x), y = inertia_apply(inertia, rows.y);
    Vec3 z = inertia_apply(inertia, rows.z);
    return (Inertia){vec3_dot(rows.x, x), vec3_dot(rows.y, y), vec3_dot(rows.z, z),
                     vec3_dot(rows.x, y), vec3_dot(rows.x, z), vec3_dot(rows.y, z)};
}
