// The benchmarks' scenes. Body 0 is always the ground.
#pragma once

#include "bench/bench.h"
#include "bench/yard.h"

#define CAR_BODIES 5 // a chassis and four wheels
#define FOREST_CARS 300

// Those that the peers also run.
void build_fleet(Yard *yard, const BenchOptions *options);
void build_pile(Yard *yard, const BenchOptions *options);
void build_crane(Yard *yard, const BenchOptions *options);
void build_tower(Yard *yard, const BenchOptions *options);

// Car `index` of a fleet of `options->size`, on ground that is there already.
void add_fleet_car(Yard *yard, const BenchOptions *options, int index);

// Our own.
void build_derby(Yard *yard, const BenchOptions *options);
void build_crawler(Yard *yard, const BenchOptions *options);
void build_forest_fleet(Yard *yard, const BenchOptions *options);
// Stands posts all over the ground, up to the edge of where the fleet will drive in that many
// ticks.
ByScenery plant_forest(Yard *yard, const BenchOptions *options, int ticks);

// The least whole number whose square is at least this.
int side_for(int count);
