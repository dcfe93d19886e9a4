// The pieces that a part's collider is made of, and how their mass is spread.
#pragma once

#include "base/maths.h"

typedef enum {
    SOLID_BOX,
    SOLID_WEDGE,    // the box less its two upper corners at -Z
    SOLID_CYLINDER, // about X: `half_size` is half the width, the radius and the radius
    SOLID_LIP,      // a wedge the other way round, with its edge at +Z
} SolidKind;

// One piece of a part's collider, in metres from the centre of its cell.
typedef struct {
    SolidKind kind;
    Vec3 centre, half_size;
} Solid;

float solid_volume(const Solid *solid);
Vec3 solid_centroid(const Solid *solid);
// The mean of r·rᵀ over its volume, with r measured from the centroid.
Mat3 solid_spread(const Solid *solid);
