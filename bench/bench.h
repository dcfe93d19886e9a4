// The libraries' benchmarks: named scenes, each with its own measurements. docs/benchmarks.md
// describes them. Every figure is worked out from the bodies' states, as the peers' are.
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int size;    // the scene's N
    int reps;    // runs; the least and the median time are reported
    bool merged; // a car's chassis is two boxes, not sixteen
    bool narrow; // four lanes, even where there are eight
    float gain;  // of the crane's controller
    int threads; // with more than one, times are by the clock, not of the processor
    int blocks;  // in the town
    bool parked; // its machines
} BenchOptions;

typedef struct {
    const char *key;
    double value;
    int decimals; // -1 for true or false
} BenchFigure;

typedef struct {
    BenchFigure figures[20];
    int figure_count;
    float profile[129]; // a speed at each of as many even heights from 0 to 1
    int profile_count;
    double ms_per_step, ms_median;
    double scene_sum; // a checksum of the scene, equal for every engine
    uint64_t hash;    // of the world at the end
} BenchResult;

// Fails if there is no such scene, or it cannot be that large.
bool bench_run(const char *scene, const BenchOptions *options, BenchResult *result, Error *error);

// Adds a figure to a result.
void bench_note(BenchResult *result, const char *key, double value, int decimals);
