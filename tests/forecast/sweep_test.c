// Sweeps in shards, and the counting of their runs.
#include "forecast/outing.h"

#include "base/random.h"
#include "forecast/sweep.h"

#include <stdlib.h>

typedef ARRAY(SweepRun) Runs;

static void hear(void *runs, const Bytes *message) {
    ARRAY_PUSH((Runs *)runs, sweep_read(message));
}

static Runs run_shard(const SweepDef *def, uint32_t shard) {
    Bytes request = {0};
    Runs runs = {0};
    sweep_ask(&request, def, shard);
    work_through(&sweep_work, &request, 100000, hear, &runs);
    bytes_destroy(&request);
    return runs;
}

static void release(Runs *runs) {
    ARRAY_EACH (run, runs) {
        ARRAY_FREE(&run->path);
    }
    ARRAY_FREE(runs);
}

static void each_run_of_a_sweep_is_the_forecast_of_its_seed(void **state) {
    Outing *outing = *state;
    Runs runs = run_shard(&(SweepDef){&outing->def, 1, 8, 1, .path_gap = 10}, 0);
    assert_int_equal(runs.count, 8);
    int won = 0;
    ARRAY_EACH (run, &runs) {
        outing->def.challenge.seed = run->result.seed;
        Forecast forecast = outing_forecast(outing, NULL, 100000);
        assert_true(run->result.hash == forecast.result.hash);
        assert_int_equal(run->path.count, (forecast.result.ticks + 9) / 10 + 1);
        for (int i = 0; i < run->path.count; i++) {
            int tick = int_min(10 * i, (int)forecast.result.ticks);
            assert_memory_equal(&run->path.items[i], &forecast.moments.items[tick].position,
                                sizeof(Vec3));
        }
        won += run->result.status.outcome == OUTCOME_WON;
        forecast_destroy(&forecast);
    }
    assert_in_range(won, 1, 7); // the shuttle is sometimes in the way
    release(&runs);
}

static void however_a_range_is_dealt_each_seed_is_run_once_and_in_turn(void **state) {
    Outing *outing = *state;
    outing->def.last_tick = 3;
    Random random = {9};
    for (int trial = 0; trial < 12; trial++) {
        uint32_t count = 1 + random_next(&random) % 20;
        uint32_t first = trial == 0   ? UINT32_MAX - count + 1
                         : trial == 1 ? 0
                                      : random_next(&random) / 2;
        SweepDef def = {&outing->def, first, first + count - 1, 1};
        Runs whole = run_shard(&def, 0);
        assert_int_equal(whole.count, count);
        def.shards = sweep_shards(def.first_seed, def.last_seed, 2 + trial % 3);
        uint32_t seen = 0;
        for (uint32_t shard = 0; shard < def.shards; shard++) {
            Runs runs = run_shard(&def, shard);
            for (uint32_t i = 0; i < (uint32_t)runs.count; i++, seen++) {
                uint32_t place = shard + i * def.shards;
                assert_int_equal(runs.items[i].result.seed, first + place);
                assert_true(runs.items[i].result.hash == whole.items[place].result.hash);
            }
            release(&runs);
        }
        assert_int_equal(seen, count);
        release(&whole);
    }
}

static int compare_clocks(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void the_median_time_is_that_of_the_wins_alone(void **state) {
    Random random = {4};
    for (int trial = 0; trial < 200; trial++) {
        Tally tally = {0};
        int clocks[12], won = 0, runs = trial % COUNT_OF(clocks);
        for (int i = 0; i < runs; i++) {
            GameStatus status = {(Outcome)(random_next(&random) % 3), random_next(&random) % 9};
            tally_add(&tally, &(AttemptResult){(uint32_t)i, .status = status});
            if (status.outcome == OUTCOME_WON) {
                clocks[won++] = (int)status.clock;
            }
        }
        qsort(clocks, (size_t)won, sizeof *clocks, compare_clocks);
        float median = 0;
        assert_int_equal(tally_median_time(&tally, &median), won > 0);
        if (won > 0) {
            int twice = clocks[(won - 1) / 2] + clocks[won / 2];
            assert_near(median, twice / 120.0, 1e-6);
        }
        assert_int_equal(tally.failed_seeds.count, runs - won);
        tally_destroy(&tally);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OUTING_TEST(each_run_of_a_sweep_is_the_forecast_of_its_seed),
        OUTING_TEST(however_a_range_is_dealt_each_seed_is_run_once_and_in_turn),
        cmocka_unit_test(the_median_time_is_that_of_the_wins_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
