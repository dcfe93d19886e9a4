// Each runs a scene that has been built, notes its figures, and returns the milliseconds a step.
#pragma once

#include "bench/scenes.h"

// motion_measures.c
double measure_fleet(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_pile(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_crane(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_tower(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_derby(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_crawler(Yard *yard, const BenchOptions *options, BenchResult *result);

// state_measures.c
double measure_exact(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_forest(Yard *yard, const BenchOptions *options, BenchResult *result);
double measure_rollback(Yard *yard, const BenchOptions *options, BenchResult *result);
