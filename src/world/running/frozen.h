// A world's own state, less its physics, as a local snapshot holds it. All but the core is shared
// with the world and with other snapshots for as long as it does not change.
#pragma once

#include "world/running/state.h"

typedef struct {
    Core core;
    Blocks *blocks;
    Frozen *crates, *markers; // each an array as it lies
    ARRAY(Frozen *) vehicles; // each a VehicleRecord, a count of writes, those, and machine_save
} FrozenWorld;

Frozen *frozen_create(const void *bytes, size_t size, Design *design); // shares `design`, or NULL

// Fills in a vehicle that is zeroed, or was of the same design. False if the bytes do not fit it.
bool vehicle_thaw(World *world, Vehicle *vehicle, Frozen *frozen);
