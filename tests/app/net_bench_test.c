// `bench net` turns its own clock, so all its figures but the times are the same on every run.
#include "app/shell.h"

#include "base/json.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

static double figure(const Reply *reply, const char *key) {
    Json *json = json_parse(reply->out, strlen(reply->out), NULL);
    double value = 0;
    assert_true(json_number(json_get(json, key), &value));
    json_destroy(json);
    return value;
}

static void over_a_poor_link_machines_are_drawn_near_where_they_prove_to_be(void **state) {
    Reply reply = shell(state, "boltyard bench net 6 seconds=30");
    assert_int_equal(reply.status, 0);
    assert_near(figure(&reply, "mismatches"), 0, 0);
    assert_between(figure(&reply, "checked_ticks"), 1950, 2040);
    assert_between(figure(&reply, "speed"), 3, 5);
    assert_between(figure(&reply, "own_error_m"), 0, 0.02);
    assert_between(figure(&reply, "watched_error_m"), 0.01, 0.10);
    assert_between(figure(&reply, "worst_jump_m"), 0.01, 0.05);
    assert_near(figure(&reply, "programmed_error_m"), 0, 0);
    assert_between(figure(&reply, "kb_per_s"), 0.05, 3);
}

static void laying_blocks_holds_up_no_driver_s_keys(void **state) {
    Reply reply = shell(state, "boltyard bench net 4 edits=5 seconds=20 seed=21");
    assert_between(figure(&reply, "own_error_m"), 0, 0.02);
    assert_between(figure(&reply, "watched_error_m"), 0.01, 0.10);
    assert_between(figure(&reply, "worst_jump_m"), 0.01, 0.05);
}

static void a_scene_that_cannot_be_played_is_refused(void **state) {
    assert_contains(shell(state, "boltyard bench net 3").errors, "a machine for each player");
    assert_contains(shell(state, "boltyard bench net 40 players=17").errors, "from 1 to 16");
    assert_contains(shell(state, "boltyard bench net 5 scripted=2").errors, "at most 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            over_a_poor_link_machines_are_drawn_near_where_they_prove_to_be, scratch_create,
            scratch_remove),
        cmocka_unit_test_setup_teardown(laying_blocks_holds_up_no_driver_s_keys, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(a_scene_that_cannot_be_played_is_refused, scratch_create,
                                        scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
