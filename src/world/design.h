// A blueprint as a world holds it: one that never changes, shared by every machine that is built
// to it and by every snapshot of those.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"

typedef struct {
    int references;
    Bytes text;    // its file, as written compactly
    uint64_t hash; // of that
    Blueprint blueprint;
    int body_count;
    bool senses; // it has a sensor or a pad, and so watches even in its sleep
    bool scripted;

    Vec3 middle; // on the grid: the point that blueprint_grid_pose puts at the spawn
    // From there, around each part's colliders and around them all.
    ARRAY(Bounds) solids;
    Bounds bounds;
} Design;

// Each fails, with NULL, for what is no machine or has no core. `problems` may be NULL.
Design *design_read(const Json *root, const Catalogue *catalogue, Problems *problems, Error *error);
Design *design_parse(const void *text, size_t size, const Catalogue *catalogue, Error *error);
Design *design_of(const Blueprint *blueprint, const Catalogue *catalogue, Error *error);

Design *design_share(Design *design);
void design_release(Design *design); // may be NULL

// The spawn at which it stands on a level floor through `ground`.
Vec3 design_spawn_on(const Design *design, Vec3 ground);

// Adds up machines against the limits of a world. Zeroed, it has counted none.
typedef struct {
    int machines, scripts, bodies, parts;
    size_t design_bytes;
    ARRAY(Design *) designs; // each once; not shared
} FleetTally;

// Refuses in words, and counts nothing, if one more of `design` would pass a limit.
bool fleet_tally_add(FleetTally *tally, Design *design, Error *error);
Design *fleet_tally_find(const FleetTally *tally, uint64_t hash); // or NULL
void fleet_tally_destroy(FleetTally *tally);
