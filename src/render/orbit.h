// A place on a sphere around what is being looked at.
#pragma once

#include "base/maths.h"

typedef struct {
    Vec3 target;
    float yaw;   // 0 puts the eye on the target's +Z side, π/2 on its +X side
    float pitch; // above the horizon
    float distance;
} Orbit;
