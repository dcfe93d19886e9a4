// Where a course's fixed surfaces are, for what is laid on them: goals, shade and tyre tracks. It
// needs no physics world, so it serves a picture of a level as well as a run.
#pragma once

#include "course/layout.h"
#include "render/camera.h"

typedef struct {
    Pose pose;
    Vec3 half_size;
    Bounds bounds;
} Slab;

typedef struct {
    const Layout *layout;
    ARRAY(Slab) slabs; // the ground, the pieces and the plates
} Surfaces;

Surfaces surfaces_of(const Layout *layout); // which must outlive them
void surfaces_destroy(Surfaces *surfaces);

typedef struct {
    float distance; // `reach` if nothing is met
    Vec3 point, normal;
    bool found;
} Footing;

// The first surface straight down from a point, within `reach`.
Footing surfaces_below(const Surfaces *surfaces, Vec3 point, float reach);
// How far a ray gets, up to `reach`. It passes out of whatever it starts in.
float surfaces_clearance(const Surfaces *surfaces, Ray ray, float reach);
