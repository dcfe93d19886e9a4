// One machine on one level, once for each of a range of seeds. The range is dealt round like cards
// into shards that can run anywhere. A run depends on its seed alone, so neither the number of
// shards nor the order in which they finish can change any result.
//
//     for (uint32_t shard = 0; shard < def.shards; shard++) {
//         sweep_ask(&request, &def, shard);
//         tasks[shard] = background_start(background, &sweep_work, &request);
//     }
//     ...each message is one run...
//     SweepRun run = sweep_read(&message);
#pragma once

#include "base/work.h"
#include "forecast/attempt.h"

typedef struct {
    const AttemptDef *attempt;      // but for its seed; and a fault stops it, as it does `run`
    uint32_t first_seed, last_seed; // both included
    uint32_t shards;                // seed `first_seed + i` is in shard `i % shards`
    uint32_t path_gap;              // ticks between the points of each path; 0 for no paths
} SweepDef;

// Enough to keep so many workers busy to the end, and never more than there are seeds.
uint32_t sweep_shards(uint32_t first_seed, uint32_t last_seed, int workers);

// Replaces what `request` held. To pass over a shard's first N runs, add N × `shards` to `shard`.
void sweep_ask(Bytes *request, const SweepDef *def, uint32_t shard);
extern const Work sweep_work; // its runs come in order

typedef struct {
    AttemptResult result;
    ARRAY(Vec3) path; // of the core, from the start to the very end; release with ARRAY_FREE
} SweepRun;

SweepRun sweep_read(const Bytes *message);

// Zeroed, it has counted nothing.
typedef struct {
    uint32_t runs, won;
    ARRAY(uint32_t) failed_seeds; // in the order counted
    ARRAY(uint32_t) wins_at;      // for each reading of the clock, how many runs were won at it
} Tally;

void tally_add(Tally *tally, const AttemptResult *result);
bool tally_median_time(const Tally *tally, float *seconds); // of the wins; false if there are none
void tally_destroy(Tally *tally);
