// What a list says about a world, small enough to read for every row: its name, its counts, and a
// coarse relief to make a picture from.
#pragma once

#include "world/plan.h"

enum {
    RELIEF_SIDE = 48,
    RELIEF_MACHINE = BLOCK_MATERIALS, // in place of a material
};

// The world from above, as a square of columns, by Z and then X.
typedef struct {
    int32_t step; // m from column to column
    // What is on top: air for bare ground, or for the sea where the height is 0.
    uint8_t tops[RELIEF_SIDE * RELIEF_SIDE];
    // In half metres, where the ground's top is RELIEF_GROUND.
    uint8_t heights[RELIEF_SIDE * RELIEF_SIDE];
} Relief;

#define RELIEF_GROUND 4

typedef struct {
    char name[WORLD_NAME_SIZE];
    int32_t blocks, machines, crates;
    Relief relief;
} WorldCard;

WorldCard world_card_of(const WorldPlan *plan);
WorldCard world_card_read(const Json *json); // whatever is amiss is left at its default
Json *world_card_write(const WorldCard *card);
