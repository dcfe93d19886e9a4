// What `bench forecast` times is whole, winning runs, and the same ones as a bare loop plays.
#include "app/benches/forecast_bench.h"

#include "support/check.h"

static void the_benchmark_forecasts_seed_after_seed_until_its_seconds_are_up(void **state) {
    Json *json = forecast_bench(40, 1, "dodger", NULL);
    double runs = 0, won = 0;
    bool same = false;
    assert_true(json_number(json_get(json, "runs"), &runs));
    assert_true(json_number(json_get(json, "won"), &won));
    assert_true(json_flag(json_get(json, "same_as_bare"), &same));
    assert_true(same);
    assert_between(won, 1, 4);
    assert_near(runs, won + 1, 0); // the last is cut off
    json_destroy(json);
}

static void it_refuses_no_seconds_and_a_machine_that_does_not_exist(void **state) {
    Error error;
    assert_null(forecast_bench(0, 1, "dodger", &error));
    assert_contains(error.message, "from 1 to");
    assert_null(forecast_bench(1, 1, "dodgem", &error));
    assert_contains(error.message, "dodgem");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmark_forecasts_seed_after_seed_until_its_seconds_are_up),
        cmocka_unit_test(it_refuses_no_seconds_and_a_machine_that_does_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
