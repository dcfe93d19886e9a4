#include "bench/measures.h"
#include "physics/world.h"

#define TRIES 9

typedef struct {
    Pose pose;
    Vec3 velocity, spin;
} Motion;

static Motion motion_of(const Yard *yard, int body) {
    return (Motion){yard_pose(yard, body), yard_velocity(yard, body),
                    by_body_spin(yard->world, yard->bodies.items[body].handle)};
}

static void keep_least(double *least, double since) {
    double ms = yard_clock_ms() - since;
    *least = ms < *least ? ms : *least;
}

// Portable snapshots, each restored into a new world, as the peers' are.
double measure_exact(Yard *yard, const BenchOptions *options, BenchResult *result) {
    (void)options;
    double save = 1e30, restore = 1e30;
    yard_steps(yard, 120);
    size_t size = by_world_save(yard->world, NULL, 0);
    void *bytes = memory_zeroed(size, 1);
    for (int i = 0; i < TRIES; i++) {
        double start = yard_clock_ms();
        by_world_save(yard->world, bytes, size);
        keep_least(&save, start);
    }
    double ms = yard_steps(yard, 300);
    Motion *first = memory_zeroed((size_t)yard->bodies.count, sizeof(Motion));
    for (int i = 0; i < yard->bodies.count; i++) {
        first[i] = motion_of(yard, i);
    }
    for (int i = 0; i < TRIES; i++) {
        ByWorld *old = yard->world;
        double start = yard_clock_ms();
        yard->world = by_world_create(NULL);
        by_world_load(yard->world, bytes, size);
        keep_least(&restore, start);
        by_world_destroy(old);
    }
    double first_step = yard_steps(yard, 1);
    yard_steps(yard, 299);
    int differing = 0;
    for (int i = 0; i < yard->bodies.count; i++) {
        Motion again = motion_of(yard, i);
        differing += !same_bits(&again, &first[i], sizeof again);
    }
    memory_free(first);
    memory_free(bytes);
    bench_note(result, "bytes", (double)size, 0);
    bench_note(result, "save_ms", save, 3);
    bench_note(result, "restore_ms", restore, 3);
    bench_note(result, "first_step_ms", first_step, 3);
    bench_note(result, "identical", differing == 0, -1);
    bench_note(result, "bodies_differing", differing, 0);
    return ms / 300;
}

typedef struct {
    double step, snapshot, hash;
} TickCosts;

static void add_tick_costs(Yard *yard, TickCosts *costs) {
    costs->step += yard_steps(yard, 1);
    double start = yard_clock_ms();
    by_snapshot_destroy(by_snapshot_take(yard->world));
    double taken = yard_clock_ms();
    by_world_hash(yard->world);
    costs->snapshot += taken - start;
    costs->hash += yard_clock_ms() - taken;
}

// The same fleet with and without the posts, a tick of each in turn.
double measure_forest(Yard *yard, const BenchOptions *options, BenchResult *result) {
    const int ticks = 600;
    Yard bare = yard_create();
    build_forest_fleet(&bare, options);
    ByScenery forest = plant_forest(yard, options, 60 + ticks);
    const Asset *asset = shelf_asset(yard->world->state.shelf, forest.index);
    yard_steps(yard, 60);
    yard_steps(&bare, 60);
    TickCosts with = {0}, without = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (int turn = tick; turn < tick + 2; turn++) {
            add_tick_costs(turn % 2 ? yard : &bare, turn % 2 ? &with : &without);
        }
    }
    yard_destroy(&bare);
    double bytes = (double)asset->size + (double)asset->scenery.bvh.node_count * sizeof(BvhNode) +
                   (double)options->size * sizeof(uint32_t);
    bench_note(result, "bare_ms_per_step", without.step / ticks, 4);
    bench_note(result, "snapshot_ms", with.snapshot / ticks, 4);
    bench_note(result, "bare_snapshot_ms", without.snapshot / ticks, 4);
    bench_note(result, "hash_ms", with.hash / ticks, 4);
    bench_note(result, "bare_hash_ms", without.hash / ticks, 4);
    bench_note(result, "bytes_each", bytes / options->size, 1);
    return with.step / ticks;
}

// Takes one car back ten ticks and steps it again, beside the same car in a world of its own.
double measure_rollback(Yard *yard, const BenchOptions *options, BenchResult *result) {
    const int rounds = 60, ticks = 10, car = options->size / 2;
    ByBody chassis = yard->bodies.items[1 + CAR_BODIES * car].handle;
    Yard alone = yard_create();
    alone.friction = yard->friction;
    yard_add_ground(&alone, yard->bodies.items[0].half_size.x);
    add_fleet_car(&alone, options, car);
    double ms = 0, again = 0, own = 0, whole = 0;
    int mismatches = 0;
    for (int round = 0; round < rounds; round++) {
        BySnapshot *snapshot = by_snapshot_take(yard->world);
        ms += yard_steps(yard, ticks);
        own += yard_steps(&alone, ticks);
        uint64_t hash = by_world_hash(yard->world);
        BySnapshot *present = by_snapshot_take(yard->world);
        by_world_is_awake(yard->world); // so that refreshing the others is not counted
        double start = yard_clock_ms();
        by_snapshot_restore_islands(yard->world, snapshot, &chassis, 1);
        for (int tick = 0; tick < ticks; tick++) {
            by_world_step_islands(yard->world, &chassis, 1);
        }
        again += yard_clock_ms() - start;
        mismatches += by_world_hash(yard->world) != hash;
        start = yard_clock_ms();
        by_snapshot_restore(yard->world, snapshot);
        whole += yard_clock_ms() - start;
        by_snapshot_restore(yard->world, present);
        by_snapshot_destroy(present);
        by_snapshot_destroy(snapshot);
    }
    yard_destroy(&alone);
    bench_note(result, "again_us_per_step", 1e3 * again / (rounds * ticks), 2);
    bench_note(result, "alone_us_per_step", 1e3 * own / (rounds * ticks), 2);
    bench_note(result, "whole_restore_ms", whole / rounds, 4);
    bench_note(result, "mismatches", mismatches, 0);
    return ms / (rounds * ticks);
}
