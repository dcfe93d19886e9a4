// The governor, on made-up computers: each takes so long to draw a frame at each quality.
#include "base/random.h"
#include "render/governor.h"
#include "support/check.h"

typedef struct {
    float drawing[QUALITY_COUNT]; // seconds
    float refresh;                // of its display; a frame waits for the next
} Computer;

// Returns how often the quality changed.
static int run_for(Governor *governor, const Computer *computer, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        QualityLevel level = governor->level;
        float frame = scalar_ceil(computer->drawing[level] / computer->refresh) * computer->refresh;
        governor_watch(governor, scalar_min(frame, 0.25f));
        changes += governor->level != level;
        seconds -= frame;
    }
    return changes;
}

static void it_stops_at_the_best_quality_that_holds(void **state) {
    Random random = {1};
    for (int turn = 0; turn < 200; turn++) {
        Computer computer = {{random_between(&random, 0.001f, 0.016f)}, 1 / 60.0f};
        int best = QUALITY_LOWEST;
        for (int level = QUALITY_LOW; level < QUALITY_COUNT; level++) {
            computer.drawing[level] =
                computer.drawing[level - 1] * random_between(&random, 1.1f, 3);
            best = computer.drawing[level] <= computer.refresh ? level : best;
        }
        Governor governor = governor_create(QUALITY_HIGH);
        assert_int_equal(run_for(&governor, &computer, 8), QUALITY_HIGH - best);
        assert_int_equal(run_for(&governor, &computer, 30), 0);
        assert_int_equal(governor.level, best);
    }
}

static void a_computer_too_slow_for_any_quality_stays_at_the_lowest(void **state) {
    Governor governor = governor_create(QUALITY_HIGH);
    assert_int_equal(run_for(&governor, &(Computer){{0.3f, 0.5f, 0.8f, 1}, 1 / 60.0f}, 120), 3);
    assert_int_equal(governor.level, QUALITY_LOWEST);
}

static void stalls_now_and_then_cost_no_quality(void **state) {
    Governor governor = governor_create(QUALITY_HIGH);
    for (int frame = 0; frame < 3000; frame++) {
        governor_watch(&governor, frame % 90 < 3 ? 0.25f : 1 / 60.0f);
    }
    assert_int_equal(governor.level, QUALITY_HIGH);
}

static void a_display_held_to_thirty_frames_gets_its_quality_back(void **state) {
    Computer computer = {{0.001f, 0.002f, 0.003f, 0.004f}, 1 / 30.0f};
    Governor governor = governor_create(QUALITY_HIGH);
    run_for(&governor, &computer, 6);
    assert_int_equal(run_for(&governor, &computer, 60), 0);
    assert_int_equal(governor.level, QUALITY_HIGH);

    computer.drawing[QUALITY_HIGH] = 0.05f;
    run_for(&governor, &computer, 10);
    assert_int_equal(governor.level, QUALITY_MEDIUM);
}

static void quality_comes_back_when_the_load_has_passed(void **state) {
    Governor governor = governor_create(QUALITY_MEDIUM);
    run_for(&governor, &(Computer){{0.01f, 0.05f, 0.08f, 0.1f}, 1 / 60.0f}, 10);
    assert_int_equal(governor.level, QUALITY_LOWEST);
    assert_int_equal(
        run_for(&governor, &(Computer){{0.002f, 0.004f, 0.006f, 0.008f}, 1 / 60.0f}, 300), 2);
    assert_int_equal(governor.level, QUALITY_MEDIUM);
}

static void a_step_up_that_does_not_hold_is_tried_four_times_in_two_hours(void **state) {
    Computer computer = {{0.004f, 0.008f, 0.012f, 0.03f}, 1 / 60.0f};
    Governor governor = governor_create(QUALITY_HIGH);
    run_for(&governor, &computer, 8);
    assert_int_equal(run_for(&governor, &computer, 7200), 2 * 4);
    assert_int_equal(governor.level, QUALITY_MEDIUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_at_the_best_quality_that_holds),
        cmocka_unit_test(a_computer_too_slow_for_any_quality_stays_at_the_lowest),
        cmocka_unit_test(stalls_now_and_then_cost_no_quality),
        cmocka_unit_test(a_display_held_to_thirty_frames_gets_its_quality_back),
        cmocka_unit_test(quality_comes_back_when_the_load_has_passed),
        cmocka_unit_test(a_step_up_that_does_not_hold_is_tried_four_times_in_two_hours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
