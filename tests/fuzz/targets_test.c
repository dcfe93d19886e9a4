// The fuzzer's targets, without the fuzzer.
#include "fuzz/target.h"
#include "platform/files.h"
#include "support/check.h"

// A few of each, evenly spread. If they were refused, the fuzzer would reach nothing behind them.
static void every_reader_accepts_its_seeds(void **state) {
    for (int i = 0; fuzz_target_at(i); i++) {
        const FuzzTarget *target = fuzz_target_at(i);
        Seeds seeds = {0};
        target->sow(&seeds);
        assert_true(seeds.count > 0);
        for (int seed = 0; seed < seeds.count; seed += 1 + seeds.count / 12) {
            if (!target->take(seeds.items[seed].data, seeds.items[seed].size)) {
                fail_msg("%s refuses its seed %d", target->name, seed);
            }
        }
        seeds_destroy(&seeds);
    }
}

static void every_reader_refuses_a_scrap_of_nonsense(void **state) {
    for (int i = 0; fuzz_target_at(i); i++) {
        assert_false(fuzz_target_at(i)->take((const uint8_t *)"{\"\xff", 3));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reader_accepts_its_seeds),
        cmocka_unit_test(every_reader_refuses_a_scrap_of_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
