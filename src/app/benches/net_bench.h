// `bench net`: a host and its clients in one process, on a clock that is turned by hand, over links
// that delay, jitter and retransmit. docs/benchmarks.md gives the method.
#pragma once

#include "bench/bench.h"

typedef struct {
    int machines; // all moving: one driven by each player, and the rest by programs
    int players;
    int scripted; // of those programs, how many are Lua and not graphs
    int seconds;  // 0 for as many as take about a quarter of a minute
    int seed;
    int edits;           // blocks laid a second
    bool reckless;       // the players also stop, spin and reverse
    bool crowded;        // the players drive among the other machines, and run into them
    float delay, jitter; // ms
    float retransmits;   // per cent
} NetBenchOptions;

bool net_bench(const NetBenchOptions *options, BenchResult *result, Error *error);
