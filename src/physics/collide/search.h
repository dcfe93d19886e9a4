// Finds what lies along a line or within a box. The space must be fresh.
#pragma once

#include "physics/collide/space.h"

typedef struct {
    ByFilter filter;
    bool skips_dynamic;
    uint32_t layers; // things that ignore any of these are skipped too
} Sieve;

// `form` is convex: the thing's own, or one of its triangles.
typedef void FormVisitor(void *context, const Placed *placed, const Form *form);

// Visits at least what the probe meets, in an order that nothing may depend on.
void space_search(Space *space, const State *state, const Probe *probe, const Sieve *sieve,
                  FormVisitor *visit, void *context);

typedef struct {
    bool hit;
    float distance;
    Vec3 point, normal;
    Piece piece;
} Strike;

// `direction` is a unit vector. Of things that are equally near, the first by name is struck.
Strike space_ray(Space *space, const State *state, Vec3 origin, Vec3 direction, float reach,
                 const Sieve *sieve);
// Stops `gap` short. With a gap, what the form is already that near is struck only if it is
// heading further in.
Strike space_sweep(Space *space, const State *state, const Form *form, Vec3 direction, float reach,
                   float gap, const Sieve *sieve);

// Either may be a sheet, but not both.
bool forms_overlap(const Form *a, const Form *b);
