#include "bench/stories.h"
#include "physics/rig.h"

#define STANDING 0.91f // the middle of the default capsule above the ground, with its skin

static ByCharacterMove walk(ByWorld *world, ByBody walker, float east, float seconds) {
    ByCharacterMove move = {0};
    for (int tick = 0; tick < (int)(seconds * 60); tick++) {
        move = by_character_move(world, walker, vec3(east, -3, 0));
        by_world_step(world);
    }
    return move;
}

static ByBody add_walker(ByWorld *world, float x, float ground) {
    return by_character_create(world, &(ByCharacterDef){.position = {x, ground + STANDING, 0}});
}

static void a_stroll_crosses_a_hill_and_a_step_and_pushes_only_the_light_crate(void **state) {
    Yard yard = story_begin(&stroll_story);
    story_run(&stroll_story, &yard, 0, 180);
    assert_vec3_near(yard_pose(&yard, 0).position, vec3(1, 1 + STANDING, 0), 0.05);
    story_run(&stroll_story, &yard, 180, 255);
    assert_near(yard_pose(&yard, 0).position.y, 1.3 + STANDING, 0.005);
    story_run(&stroll_story, &yard, 255, stroll_story.ticks);
    assert_near(yard_pose(&yard, 1).position.y, 0.4, 0.005);
    assert_true(yard_pose(&yard, 1).position.x > 6);
    assert_false(by_body_is_awake(yard.world, yard.bodies.items[1].handle));
    assert_near(yard_pose(&yard, 0).position.y, STANDING, 0.005);
    assert_near(yard_pose(&yard, 0).position.z, 4.5 - 0.31, 0.005);
    assert_vec3_near(yard_pose(&yard, 2).position, yard.bodies.items[2].start, 1e-3);
    yard_destroy(&yard);
}

static void it_climbs_steps_up_to_its_step_height_at_any_pace(void **state) {
    const float heights[] = {0.05f, 0.2f, 0.34f, 0.38f, 0.6f}, paces[] = {0.5f, 2, 8};
    for (int i = 0; i < COUNT_OF(heights) * COUNT_OF(paces); i++) {
        float height = heights[i / 3], pace = paces[i % 3];
        ByWorld *world = world_with_ground(1);
        add_fixed(world, BY_STATIC, vec3(6, 0, 0), box(5, height, 5, 0));
        ByBody walker = add_walker(world, 0, 0);
        assert_true(walk(world, walker, pace, 4 / pace).grounded);
        Vec3 end = position_of(world, walker);
        assert_near(end.y, STANDING + (height < 0.35f ? height : 0), 0.002);
        assert_near(end.x, height < 0.35f ? 4 : 0.69, height < 0.35f ? 0.3 : 0.01);
        by_world_destroy(world);
    }
}

static void it_walks_up_and_down_gentle_slopes_and_not_up_steep_ones(void **state) {
    for (int degrees = 20; degrees <= 70; degrees += 10) {
        ByWorld *world = world_with_ground(1);
        ByShapeDef ramp = box(20, 0.5f, 5, 0);
        ramp.pose.rotation = quat_about(vec3(0, 0, 1), (float)degrees * RADIANS_PER_DEGREE);
        add_fixed(world, BY_STATIC, vec3(3, 0, 0), ramp);
        ByBody walker = add_walker(world, 0, 0);
        walk(world, walker, 3, 2);
        if (degrees > 45) {
            assert_between(position_of(world, walker).y, STANDING - 0.01, STANDING + 0.05);
        } else {
            Vec3 top = position_of(world, walker);
            assert_near(top.x, 6, 0.05);
            walk(world, walker, 0, 1);
            assert_vec3_near(position_of(world, walker), top, 1e-3);
            for (int tick = 0; tick < 50; tick++) {
                assert_true(by_character_move(world, walker, vec3(-6, 0, 0)).grounded);
            }
        }
        by_world_destroy(world);
    }
}

static void it_jumps_and_rides_a_turning_platform(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody platform = add_fixed(world, BY_KINEMATIC, vec3(0, -0.1f, 0), box(3, 0.1f, 3, 0));
    ByBody walker = add_walker(world, 2, 0);
    assert_int_equal(walk(world, walker, 0, 0.1f).ground.index, platform.index);
    assert_false(by_character_move(world, walker, vec3(0, 5, 0)).grounded);
    walk(world, walker, 0, 0.5f);
    Pose pose = {0};
    for (int tick = 1; tick <= 200; tick++) {
        float along = (float)tick / 60;
        pose =
            (Pose){{2 * along, scalar_sin(3 * along) - 0.1f, 0}, quat_about(vec3(0, 1, 0), along)};
        by_body_move_to(world, platform, pose);
        assert_true(walk(world, walker, 0, 0.02f).grounded);
    }
    by_character_move(world, walker, vec3_all(0));
    assert_vec3_near(pose_unapply(pose, position_of(world, walker)), vec3(2, STANDING + 0.1f, 0),
                     0.01);
    by_world_destroy(world);
}

static void it_pushes_up_to_its_budget_and_other_characters_are_solid(void **state) {
    for (int round = 0; round < 3; round++) {
        ByWorld *world = world_with_ground(0.6f);
        ByBody other =
            round == 2 ? add_walker(world, 2, 0)
                       : add_body(world, vec3(2, 0.5f, 0), box(0.5f, 0.5f, 0.5f, round ? 81 : 79));
        ByBody walker = add_walker(world, 0, 0);
        walk(world, walker, 2, 3);
        assert_near(position_of(world, other).x, round == 0 ? 6.5 : 2, round == 0 ? 0.5 : 1e-3);
        assert_true(position_of(world, walker).x < position_of(world, other).x - 0.6f);
        by_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroll_crosses_a_hill_and_a_step_and_pushes_only_the_light_crate),
        cmocka_unit_test(it_climbs_steps_up_to_its_step_height_at_any_pace),
        cmocka_unit_test(it_walks_up_and_down_gentle_slopes_and_not_up_steep_ones),
        cmocka_unit_test(it_jumps_and_rides_a_turning_platform),
        cmocka_unit_test(it_pushes_up_to_its_budget_and_other_characters_are_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
