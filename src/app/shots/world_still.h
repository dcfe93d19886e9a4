// A world as `shot` shows it: run up to some moment, with its scripts, and seen as it first opens.
#pragma once

#include "scene/world/world_view.h"
#include "world/card.h"

// Zeroed, it holds none.
typedef struct {
    World *world;
    WorldView *view;
    OrbitCamera orbit;
    Relief relief;
} WorldStill;

bool world_still_create(WorldStill *out, const Json *root, const Catalogue *catalogue,
                        uint32_t ticks, Problems *problems, Error *error);
void world_still_destroy(WorldStill *still);
