// What a world costs: rovers driving in circles on paved squares, with houses between them.
#pragma once

#include "bench/bench.h"

// docs/benchmarks.md describes its figures. Fails if the town is past a limit of worlds.
bool town_bench(const BenchOptions *options, BenchResult *result, Error *error);
