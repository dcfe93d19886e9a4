// What the targets that need a running world start from.
#pragma once

#include "world/plan.h"

// Blocks, crates, a marker, a player and two machines. It lasts as long as the program.
const WorldPlan *worlds_sample(void);
// Appends an order of each kind, for that world.
void worlds_sample_orders(Bytes *out);
