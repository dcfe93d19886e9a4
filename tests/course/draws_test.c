// What a seed decides. The expected values were worked out apart from the game, in double
// precision, by the formulas in docs/levels.md.

#include "support/check.h"
#include "support/trial.h"

static void a_mover_starts_where_it_is_placed_and_draws_its_pace_and_its_way(void **state) {
    Trial trial =
        trial_start(&(TrialDef){"'movers':[{'pos':[0,3,0]},{'pos':[0,6,0],'group':'gates'},"
                                "{'pos':[0,9,0],'group':'gates','axis':'z','speed':[5,6]}]",
                                .seed = 7});
    assert_near(trial_thing(&trial, THING_MOVER, 0).x, 0, 1e-5);
    trial_run(&trial, 1);
    assert_near(trial_thing(&trial, THING_MOVER, 0).x, -3.629412, 1e-4);
    assert_near(trial_thing(&trial, THING_MOVER, 1).x, -3.122142, 1e-4);
    assert_near(trial_thing(&trial, THING_MOVER, 2).z, -3.122142, 1e-4);
    trial_end(&trial);
}

static void a_mover_may_draw_its_starting_point_too_and_draws_again_on_a_respawn(void **state) {
    Trial trial = trial_start(&(TrialDef){"'movers':[{'randomStart':true}]", .seed = 7});
    assert_near(trial_thing(&trial, THING_MOVER, 0).x, -3.945552, 1e-4);
    trial_respawn(&trial);
    assert_true(scalar_abs(trial_thing(&trial, THING_MOVER, 0).x + 3.945552f) > 0.01f);
    trial_end(&trial);
}

static void a_generator_that_would_start_at_zero_starts_elsewhere(void **state) {
    Trial trial = trial_start(&(TrialDef){"'movers':[{}]", .seed = 4290706874U});
    assert_near(course_thing(challenge_course(trial.challenge), THING_MOVER, 0)->rate, 1.194779,
                1e-6);
    trial_end(&trial);
}

static void a_heap_is_scattered_by_the_seed_and_lies_the_same_after_a_respawn(void **state) {
    Trial trial = trial_start(&(TrialDef){"'stacks':[{'id':'heap','count':2}]", .seed = 7});
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_near(
            vec3_distance(trial_prop(&trial, "heap-0"), vec3(0.247550f, 1.180246f, -0.386112f)), 0,
            1e-5);
        assert_near(
            vec3_distance(trial_prop(&trial, "heap-1"), vec3(0.958112f, 1.328572f, 0.255892f)), 0,
            1e-5);
        trial_run(&trial, 1);
        trial_respawn(&trial);
    }
    trial_end(&trial);
}

static void a_shuffle_deals_its_places_and_deals_again_on_a_respawn(void **state) {
    static const char *const ids[] = {"a", "b", "c", "d"};
    const float dealt[] = {6, 2, 4, 0};
    Trial trial = trial_start(&(TrialDef){
        "'props':[{'id':'a','pos':[0,1,0]},{'id':'b','pos':[2,1,0]},{'id':'c','pos':[4,1,0]},"
        "{'id':'d','pos':[6,1,0]}],'shuffle':[[],['a','b','c','d']]",
        .seed = 7});
    for (int i = 0; i < 4; i++) {
        assert_near(trial_prop(&trial, ids[i]).x, dealt[i], 0);
    }
    int places_of_a = 0;
    for (int attempt = 0; attempt < 30; attempt++) {
        trial_respawn(&trial);
        int places = 0;
        for (int i = 0; i < 4; i++) {
            places |= 1 << (int)trial_prop(&trial, ids[i]).x;
        }
        assert_int_equal(places, 0x55);
        places_of_a |= 1 << (int)trial_prop(&trial, "a").x;
    }
    assert_int_equal(places_of_a, 0x55);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mover_starts_where_it_is_placed_and_draws_its_pace_and_its_way),
        cmocka_unit_test(a_mover_may_draw_its_starting_point_too_and_draws_again_on_a_respawn),
        cmocka_unit_test(a_generator_that_would_start_at_zero_starts_elsewhere),
        cmocka_unit_test(a_heap_is_scattered_by_the_seed_and_lies_the_same_after_a_respawn),
        cmocka_unit_test(a_shuffle_deals_its_places_and_deals_again_on_a_respawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
