#include "bench/bench.h"

#include "bench/flows.h"
#include "bench/measures.h"
#include "physics/world.h"

#include <stdlib.h>

#define MOST_REPS 99

static const struct {
    const char *name;
    int least, most;
    void (*build)(Yard *yard, const BenchOptions *options);
    double (*measure)(Yard *yard, const BenchOptions *options, BenchResult *result);
    void (*flow)(const BenchOptions *options, BenchResult *result); // instead of those two
} scenes[] = {
    {"fleet", 1, 100000, build_fleet, measure_fleet},
    {"pile", 1, 100000, build_pile, measure_pile},
    {"crane", 1, 1000000, build_crane, measure_crane},
    {"tower", 1, 10000, build_tower, measure_tower},
    {"exact", 1, 100000, build_fleet, measure_exact},
    {"exactpile", 1, 100000, build_pile, measure_exact},
    {"derby", 1, 100000, build_derby, measure_derby},
    {"crawler", 12, 1000, build_crawler, measure_crawler},
    {"forest", 1, 2000000, build_forest_fleet, measure_forest},
    {"rollback", 1, 100000, build_fleet, measure_rollback},
    {"fluid", 32, 2048, .flow = bench_fluid},
    {"cavity", 10, 1000000, .flow = bench_cavity},
    {"wake", 50, 1000000, .flow = bench_wake},
};

void bench_note(BenchResult *result, const char *key, double value, int decimals) {
    if (result->figure_count < COUNT_OF(result->figures)) {
        result->figures[result->figure_count++] = (BenchFigure){key, value, decimals};
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void run_once(int scene, const BenchOptions *options, BenchResult *result) {
    *result = (BenchResult){0};
    if (scenes[scene].flow) {
        scenes[scene].flow(options, result);
        return;
    }
    Yard yard = yard_create();
    yard.threads = by_world_set_threads(yard.world, options->threads);
    if (options->narrow) {
        physics_use_lanes(yard.world, 4);
    }
    scenes[scene].build(&yard, options);
    result->scene_sum = yard.sum + yard.friction;
    result->ms_per_step = scenes[scene].measure(&yard, options, result);
    result->hash = by_world_hash(yard.world);
    yard_destroy(&yard);
}

static void run_scene(int scene, const BenchOptions *options, BenchResult *result) {
    double times[MOST_REPS];
    int reps = int_clamp(options->reps, 1, MOST_REPS);
    for (int rep = 0; rep < reps; rep++) {
        run_once(scene, options, result);
        times[rep] = result->ms_per_step;
    }
    qsort(times, (size_t)reps, sizeof times[0], ascending);
    result->ms_per_step = times[0];
    result->ms_median = (times[(reps - 1) / 2] + times[reps / 2]) / 2;
}

bool bench_run(const char *scene, const BenchOptions *options, BenchResult *result, Error *error) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        if (strcmp(scene, scenes[i].name) != 0) {
            continue;
        }
        if (options->size < scenes[i].least || options->size > scenes[i].most) {
            return error_set(error, "%s: N must be from %d to %d", scene, scenes[i].least,
                             scenes[i].most);
        }
        run_scene(i, options, result);
        return true;
    }
    return error_set(error, "there is no scene called \"%s\" (try --help)", scene);
}
