// The nearest points of two convex forms, by the Gilbert-Johnson-Keerthi method.
#pragma once

#include "physics/geometry/form.h"

typedef struct {
    bool apart;  // if not, the rest is zero
    Vec3 normal; // from `a` to `b`
    float distance;
    Vec3 point; // on `a`
} Nearest;

// Between the cores: see form_rounding. `b` is taken as moved by `shift`.
Nearest forms_nearest(const Form *a, const Form *b, Vec3 shift);
