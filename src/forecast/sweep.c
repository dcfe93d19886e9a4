#include "forecast/sweep.h"

#include "forecast/parcel.h"

// Runs differ in length. With several shards to a worker, the last to finish has little left to do
// on its own.
enum {
    SHARDS_A_WORKER = 4
};

typedef struct {
    uint64_t seed, last_seed; // wide, so that the largest seed can be stepped past
    uint32_t stride, path_gap;
} Shard;

typedef struct {
    Shard shard;
    Parcel *parcel;
    Attempt *attempt; // NULL between runs
    Bytes path;
} Sweeper;

uint32_t sweep_shards(uint32_t first_seed, uint32_t last_seed, int workers) {
    uint32_t wanted = workers > 1 ? SHARDS_A_WORKER * (uint32_t)workers : 1;
    return last_seed - first_seed < wanted ? last_seed - first_seed + 1 : wanted;
}

void sweep_ask(Bytes *request, const SweepDef *def, uint32_t shard) {
    Shard share = {(uint64_t)def->first_seed + shard, def->last_seed, def->shards, def->path_gap};
    request->size = 0;
    bytes_append(request, &share, sizeof share);
    parcel_write(request, def->attempt);
}

static void *begin(ByteReader *request) {
    Sweeper *sweeper = memory_zeroed(1, sizeof *sweeper);
    bytes_read(request, &sweeper->shard, sizeof sweeper->shard);
    sweeper->parcel = parcel_read(request);
    sweeper->parcel->def.stops_at_fault = true;
    return sweeper;
}

static void end(void *state) {
    Sweeper *sweeper = state;
    attempt_destroy(sweeper->attempt);
    parcel_destroy(sweeper->parcel);
    bytes_destroy(&sweeper->path);
    memory_free(sweeper);
}

static void add_point(Sweeper *sweeper) {
    Vec3 position = attempt_position(sweeper->attempt);
    bytes_append(&sweeper->path, &position, sizeof position);
}

static void run_slice(Sweeper *sweeper) {
    Attempt *attempt = sweeper->attempt;
    uint32_t gap = sweeper->shard.path_gap;
    while (!attempt_is_over(attempt) && !attempt_slice_is_up(attempt)) {
        if (gap > 0 && challenge_game(attempt_challenge(attempt))->tick % gap == 0) {
            add_point(sweeper);
        }
        attempt_step(attempt);
    }
}

static void tell_run(Sweeper *sweeper, Bytes *message) {
    AttemptResult result = attempt_result(sweeper->attempt);
    if (sweeper->shard.path_gap > 0 && !result.refused) {
        add_point(sweeper);
    }
    bytes_append(message, &result, sizeof result);
    bytes_append(message, sweeper->path.data, sweeper->path.size);
    sweeper->path.size = 0;
}

static bool advance(void *state, Bytes *message) {
    Sweeper *sweeper = state;
    Shard *shard = &sweeper->shard;
    if (!sweeper->attempt) {
        sweeper->parcel->def.challenge.seed = (uint32_t)shard->seed;
        sweeper->attempt = attempt_create(&sweeper->parcel->def);
    }
    run_slice(sweeper);
    if (attempt_is_over(sweeper->attempt)) {
        tell_run(sweeper, message);
        attempt_destroy(sweeper->attempt);
        sweeper->attempt = NULL;
        shard->seed += shard->stride;
    }
    return shard->seed <= shard->last_seed;
}

const Work sweep_work = {begin, advance, end};

SweepRun sweep_read(const Bytes *message) {
    ByteReader reader = {message->data, message->size};
    SweepRun run = {0};
    bytes_read(&reader, &run.result, sizeof run.result);
    size_t size = reader.size - reader.offset;
    ARRAY_RESIZE(&run.path, (int)(size / sizeof(Vec3)));
    bytes_read(&reader, run.path.items, size);
    return run;
}

// ---- Counting

void tally_add(Tally *tally, const AttemptResult *result) {
    tally->runs++;
    if (result->status.outcome != OUTCOME_WON) {
        ARRAY_PUSH(&tally->failed_seeds, result->seed);
        return;
    }
    tally->won++;
    while ((uint32_t)tally->wins_at.count <= result->status.clock) {
        ARRAY_PUSH(&tally->wins_at, 0);
    }
    tally->wins_at.items[result->status.clock]++;
}

// The clock of the win that has `rank` quicker ones before it.
static uint32_t clock_of_rank(const Tally *tally, uint32_t rank) {
    uint32_t clock = 0;
    for (uint32_t seen = tally->wins_at.items[0]; seen <= rank;) {
        seen += tally->wins_at.items[++clock];
    }
    return clock;
}

bool tally_median_time(const Tally *tally, float *seconds) {
    if (tally->won == 0) {
        return false;
    }
    uint32_t lower = clock_of_rank(tally, (tally->won - 1) / 2);
    *seconds = seconds_from_ticks(lower + clock_of_rank(tally, tally->won / 2)) / 2;
    return true;
}

void tally_destroy(Tally *tally) {
    ARRAY_FREE(&tally->failed_seeds);
    ARRAY_FREE(&tally->wins_at);
    *tally = (Tally){0};
}
