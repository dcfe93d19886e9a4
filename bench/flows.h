// Scenes for the fluid library, which its benchmarks, its tests and its pinned hash share.
#pragma once

#include "bench/bench.h"

#include <boltyard/fluid.h>

// A sealed cave, twice as wide as it is high, with five boulders. Three fans, each with a dye of
// its own, swing to and fro.
ByFluid *boulder_cave_create(int width);
void cave_run(ByFluid *cave, int from, int to); // the steps from `from` up to `to`

// A square of `side` cells and one metre, whose lid slides along +X. Stepped until it is steady.
typedef struct {
    ByFluid *fluid;
    float lid_speed;
    int steps;
    bool is_steady; // at a high Reynolds number it may never be
} Cavity;

Cavity cavity_run(int side, float reynolds, int most_steps);
float cavity_speed(const Cavity *cavity, float height); // on the centre line, over the lid's

// Of the vortices shed by a cylinder that is `diameter` cells across, in a stream 10 times as wide.
double wake_strouhal(int diameter, float reynolds, BenchResult *result);

void bench_fluid(const BenchOptions *options, BenchResult *result);
void bench_cavity(const BenchOptions *options, BenchResult *result);
void bench_wake(const BenchOptions *options, BenchResult *result);
