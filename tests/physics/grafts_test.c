// Giving some bodies the state that they have in a snapshot of a world that has gone another way.
#include "physics/rig.h"

static void a_grafted_body_goes_on_as_it_did_though_others_have_been_made(void **state) {
    ByWorld *world = world_with_ground(0.5f);
    ByBody slider = add_body(world, vec3(0, 0.5f, 0), box(0.5f, 0.5f, 0.5f, 2));
    by_body_set_velocity(world, slider, vec3(6, 0, 0), vec3_all(0));
    run_seconds(world, 0.25f);
    BySnapshot *snapshot = by_snapshot_take(world);
    run_seconds(world, 0.5f);
    Vec3 expected = position_of(world, slider);
    ByBody newcomer = add_body(world, vec3(0, 9, 9), ball(0.5f, 1));

    assert_int_equal(by_snapshot_graft(world, snapshot, &slider, 1), BY_OK);
    for (int i = 0; i < 30; i++) {
        by_world_step_islands(world, &slider, 1);
    }
    assert_vec3_near(position_of(world, slider), expected, 0);
    assert_vec3_near(position_of(world, newcomer), vec3(0, 9, 9), 0);
    by_snapshot_destroy(snapshot);
    by_world_destroy(world);
}

static void what_rested_on_a_grafted_body_falls(void **state) {
    ByWorld *world = world_with_ground(0.5f);
    ByBody under = add_body(world, vec3(9, 0.5f, 0), box(0.5f, 0.5f, 0.5f, 2));
    BySnapshot *snapshot = by_snapshot_take(world);
    by_body_teleport(world, under, (Pose){{0, 0.5f, 0}, QUAT_IDENTITY});
    ByBody over = add_body(world, vec3(0, 1.5f, 0), box(0.5f, 0.5f, 0.5f, 2));
    run_seconds(world, 3);
    assert_false(by_body_is_awake(world, over));

    assert_int_equal(by_snapshot_graft(world, snapshot, &under, 1), BY_OK);
    run_seconds(world, 2);
    assert_vec3_near(position_of(world, over), vec3(0, 0.5f, 0), 0.05);
    by_snapshot_destroy(snapshot);
    by_world_destroy(world);
}

static void a_body_that_is_new_or_newly_joined_is_refused_and_nothing_changes(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody plain = add_body(world, vec3(9, 0, 0), ball(0.5f, 1));
    ByBody joined = add_body(world, vec3_all(0), ball(0.5f, 1));
    BySnapshot *snapshot = by_snapshot_take(world);
    ByBody newcomer = add_body(world, vec3(2, 0, 0), ball(0.5f, 1));
    add_hinge(world, joined, newcomer, vec3(1, 0, 0));
    run_seconds(world, 0.1f);
    uint64_t hash = by_world_hash(world);
    const ByBody wrong[] = {joined, newcomer, plain, {99, 1}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(by_snapshot_graft(world, snapshot, (ByBody[]){plain, wrong[i]}, 2),
                         BY_BAD_VALUE);
        assert_true(by_world_hash(world) == hash);
    }
    by_snapshot_destroy(snapshot);
    by_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grafted_body_goes_on_as_it_did_though_others_have_been_made),
        cmocka_unit_test(what_rested_on_a_grafted_body_falls),
        cmocka_unit_test(a_body_that_is_new_or_newly_joined_is_refused_and_nothing_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
