// Flush slabs of paving are one floor to a wheel, so that it keeps its closed form (wheel.h) while
// its tread lies across a seam.
#pragma once

#include "physics/collide/space.h"
#include "physics/geometry/manifold.h"

// The slab under a lone wheel's hub, if paving of that height lies under all that the wheel can
// reach in this step; otherwise NULL. `still` stands for the world.
const Placed *paving_under(const Presence *own, const Presence *still, Manifold *tread);
