// The worlds that a player can start from.
#pragma once

#include "world/plan.h"

typedef struct {
    const char *id, *name, *blurb;
    bool is_seeded;
} Starter;

int starter_count(void);
const Starter *starter_at(int index);
const Starter *starter_find(const char *id); // or NULL

// The same seed gives the same world on every platform.
WorldPlan starter_plan(const Starter *starter, uint32_t seed, const Catalogue *catalogue);
