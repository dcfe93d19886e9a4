// The world of `bench net`, and its drivers.
#pragma once

#include "app/benches/net_bench.h"
#include "base/random.h"
#include "edit/world/hands.h"

// Player n's machine has the id n + 1.
bool traffic_plan(WorldPlan *plan, const NetBenchOptions *options, const Catalogue *catalogue,
                  Error *error);

typedef struct {
    WorldHands hands;
    Random random;
    int grip; // which keys are held
    double next_change;
} Motorist;

// Holds W and steers; or, reckless, goes from any keys to any others, as from full ahead to
// reverse.
void motorist_drive(Motorist *motorist, double now, bool is_reckless);
void motorist_lay_block(Motorist *motorist); // away from all traffic
