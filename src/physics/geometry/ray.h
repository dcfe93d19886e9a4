// Where a ray first meets a convex form, in closed form.
#pragma once

#include "physics/geometry/form.h"

typedef struct {
    bool hit;
    float distance;
    Vec3 normal;
} RayHit;

// `direction` is a unit vector. From inside, the hit is at 0 and faces the ray. A triangle is hit
// from the front only.
RayHit form_ray(const Form *form, Vec3 origin, Vec3 direction);
