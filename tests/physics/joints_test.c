#include "bench/bench.h"
#include "physics/rig.h"

static const ByBody no_body;

static double figure(const char *scene, int size, const char *key) {
    BenchResult result;
    assert_true(bench_run(scene, &(BenchOptions){.size = size, .gain = 10}, &result, NULL));
    for (int i = 0; i < result.figure_count; i++) {
        if (strcmp(result.figures[i].key, key) == 0) {
            return result.figures[i].value;
        }
    }
    fail_msg("%s has no %s", scene, key);
    return 0;
}

static void a_crane_of_light_and_heavy_links_does_not_sag_or_buzz(void **state) {
    for (int ratio = 10; ratio <= 1000; ratio *= 10) {
        assert_between(figure("crane", ratio, "worst_sag_mm"), 0, 1);
        assert_between(figure("crane", ratio, "joint_gap_mm"), 0, 0.1);
        assert_between(figure("crane", ratio, "jitter_mm"), 0, 0.01);
    }
}

static void cars_roll_smoothly_and_a_tall_tower_stands(void **state) {
    assert_between(figure("fleet", 5, "bounce_mm_s"), 0, 5);
    assert_near(figure("fleet", 5, "speed"), 0.42 * 6, 0.1);
    assert_true(figure("tower", 50, "standing") == 1);
    assert_between(figure("crawler", 30, "joint_gap_mm"), 0, 1);
}

// A boom of 1 kg with 40 kg at 2 m, which needs 795 Nm.
static ByJoint add_boom(ByWorld *world, float torque, ByMotorMode mode) {
    ByBody boom = add_body(world, vec3(1, 0, 0), box(1, 0.05f, 0.05f, 1));
    ByBody load = add_body(world, vec3(2, 0, 0), ball(0.2f, 40));
    by_joint_create(world, &(ByJointDef){BY_FIXED, boom, load, {2, 0, 0}});
    ByJoint hinge = add_hinge(world, no_body, boom, vec3_all(0));
    by_joint_set_motor(world, hinge, (ByMotor){mode, 0, torque});
    return hinge;
}

static void a_motor_holds_within_its_torque_and_gives_no_more(void **state) {
    for (int i = 0; i < 4; i++) {
        ByWorld *world = world_with_gravity();
        float torque = i % 2 ? 790 : 800;
        ByJoint hinge = add_boom(world, torque, i / 2 ? BY_MOTOR_SPEED : BY_MOTOR_POSITION);
        for (int tick = 0; tick < 120; tick++) {
            by_world_step(world);
            assert_between(by_joint_state(world, hinge).motor_force, 780, torque * 1.00001);
        }
        ByJointState now = by_joint_state(world, hinge);
        if (i % 2) {
            assert_between(now.position, -0.07, -0.04);
        } else {
            assert_near(now.position, 0, 1e-4);
            assert_near(now.motor_force, 81 * GRAVITY, 1);
            assert_vec3_near(now.force, vec3(0, 41 * GRAVITY, 0), 1);
            assert_vec3_near(now.torque, vec3(0, 0, 81 * GRAVITY), 1);
        }
        by_world_destroy(world);
    }
}

static void a_motor_speeds_a_wheel_up_at_its_torque_and_counts_its_turns(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByJoint axle =
        add_hinge(world, no_body, add_body(world, vec3_all(0), wheel(1, 4)), vec3_all(0));
    by_joint_set_motor(world, axle, (ByMotor){BY_MOTOR_SPEED, 10, 5});
    run_seconds(world, 2);
    assert_near(by_joint_state(world, axle).speed, 5, 0.01);
    run_seconds(world, 4);
    assert_near(by_joint_state(world, axle).speed, 10, 0.001);
    assert_near(by_joint_state(world, axle).position, 40, 0.1);
    by_joint_set_motor(world, axle, (ByMotor){BY_MOTOR_POSITION, 3, 5000, .max_speed = 20});
    run_seconds(world, 3);
    assert_near(by_joint_state(world, axle).position, 3, 1e-3);
    by_world_destroy(world);
}

static void limits_hold_a_load_and_let_it_go_again(void **state) {
    ByWorld *world = world_with_gravity();
    ByJoint hinge = add_boom(world, 0, BY_MOTOR_OFF);
    by_joint_set_limit(world, hinge, (ByLimit){true, -0.5f, 0.4f});
    for (int tick = 0; tick < 120; tick++) {
        by_world_step(world);
        assert_true(by_joint_state(world, hinge).position > -0.505f);
    }
    assert_near(by_joint_state(world, hinge).position, -0.5, 1e-3);
    by_joint_set_motor(world, hinge, (ByMotor){BY_MOTOR_SPEED, 3, 2000});
    run_seconds(world, 2);
    assert_near(by_joint_state(world, hinge).position, 0.4, 1e-3);

    ByBody lift = add_body(world, vec3(10, 0, 0), box(0.2f, 0.2f, 0.2f, 500));
    ByJoint slider =
        by_joint_create(world, &(ByJointDef){BY_SLIDER, .b = lift, .anchor = {10, 0, 0},
                                             .axis = {0, 1, 0}, .limit = {true, -1, 0}});
    ByBody bob = add_body(world, vec3(21, 0, 0), ball(0.2f, 30));
    ByJoint cone =
        by_joint_create(world, &(ByJointDef){BY_BALL, .b = bob, .anchor = {20, 0, 0},
                                             .axis = {1, 0, 0}, .limit = {true, 0, 0.6f}});
    run_seconds(world, 3);
    assert_near(by_joint_state(world, slider).position, -1, 1e-3);
    assert_near(by_joint_state(world, cone).position, 0.6, 2e-3);
    by_world_destroy(world);
}

static float gap_between(const ByWorld *world, ByBody a, Vec3 on_a, ByBody b, Vec3 on_b) {
    return vec3_distance(pose_apply(by_body_pose(world, a), on_a),
                         pose_apply(by_body_pose(world, b), on_b));
}

static void a_loaded_four_bar_stays_closed_as_its_crank_goes_round(void **state) {
    ByWorld *world = world_with_ground(0.9f);
    ByBody base = add_body(world, vec3(1, 0.25f, 0), box(3, 0.25f, 2, 3000));
    ByBody crank = add_body(world, vec3(0, 2.25f, 0), box(0.05f, 0.25f, 0.05f, 0.5f));
    ByBody coupler = add_body(world, vec3(1, 2.5f, 0), box(1, 0.05f, 0.05f, 200));
    ByBody rocker = add_body(world, vec3(2, 1.75f, 0), box(0.05f, 0.75f, 0.05f, 1));
    const struct {
        ByBody a, b;
        Vec3 at;
    } pins[] = {{base, crank, {0, 2, 0}},
                {crank, coupler, {0, 2.5f, 0}},
                {coupler, rocker, {2, 2.5f, 0}},
                {rocker, base, {2, 1, 0}}};
    Vec3 on_a[4], on_b[4];
    ByJoint joints[4];
    for (int i = 0; i < 4; i++) {
        joints[i] = add_hinge(world, pins[i].a, pins[i].b, pins[i].at);
        on_a[i] = pose_unapply(by_body_pose(world, pins[i].a), pins[i].at);
        on_b[i] = pose_unapply(by_body_pose(world, pins[i].b), pins[i].at);
    }
    by_joint_set_motor(world, joints[0], (ByMotor){BY_MOTOR_SPEED, 2, 5000});
    for (int tick = 0; tick < 600; tick++) {
        by_world_step(world);
        for (int i = 0; i < 4; i++) {
            assert_between(gap_between(world, pins[i].a, on_a[i], pins[i].b, on_b[i]), 0, 1e-3);
        }
    }
    assert_near(by_joint_state(world, joints[0]).position, 20, 0.3);
    by_world_destroy(world);
}

static void a_door_on_three_hinges_swings_freely_far_from_the_origin(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByBody door = add_body(world, vec3(300.5f, 200, 100), box(0.5f, 0.05f, 1, 20));
    ByJoint first = add_hinge(world, no_body, door, vec3(300, 200, 99));
    add_hinge(world, no_body, door, vec3(300, 200, 100));
    add_hinge(world, no_body, door, vec3(300, 200, 101));
    by_body_set_velocity(world, door, vec3(0, 1, 0), vec3(0, 0, 2));
    run_seconds(world, 5);
    assert_near(by_joint_state(world, first).speed, 2, 0.02);
    by_world_destroy(world);
}

static void
a_hundred_kilograms_on_ten_light_links_neither_stretches_them_nor_gains_energy(void **state) {
    for (int round = 0; round < 4; round++) {
        ByWorld *world = world_with_gravity();
        ByJointKind kind = round % 2 ? BY_BALL : BY_HINGE;
        Quat lean = quat_about(vec3(0, 0, 1), round / 2 ? 0 : -1.2f);
        ByBody links[11];
        for (int i = 0; i <= 10; i++) {
            ByShapeDef shape = i < 10 ? box(0.25f, 0.04f, 0.04f, 1) : ball(0.25f, 100);
            shape.pose.rotation = lean;
            links[i] =
                add_body(world, quat_rotate(lean, vec3(0.5f * (float)i + 0.25f, 0, 0)), shape);
            by_joint_create(world, &(ByJointDef){kind,
                                                 i ? links[i - 1] : no_body,
                                                 links[i],
                                                 quat_rotate(lean, vec3(0.5f * (float)i, 0, 0)),
                                                 {0, 0, 1}});
        }
        double start = energy_of(world, links, 11), swing = start + 105 * GRAVITY * 5.1;
        for (int tick = 0; tick < 1200; tick++) {
            by_world_step(world);
            assert_between(vec3_length(position_of(world, links[10])), 0, 5.25 * 1.001);
            assert_between(energy_of(world, links, 11), start - 0.6 * swing, start + 0.001 * swing);
        }
        by_world_destroy(world);
    }
}

static void a_rope_pulls_but_never_pushes_and_a_winch_lifts(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody load = add_body(world, vec3(0, -3, 0), box(0.3f, 0.3f, 0.3f, 100));
    ByJoint rope = by_joint_create(
        world, &(ByJointDef){BY_ROPE, .b = load, .anchor_b = {0, -3, 0}, .limit.high = 5});
    run_seconds(world, 0.5f);
    assert_near(by_body_velocity(world, load).y, -GRAVITY / 2, 1e-3);
    run_seconds(world, 2);
    assert_near(position_of(world, load).y, -5, 0.002);
    assert_vec3_near(by_joint_state(world, rope).force, vec3(0, 100 * GRAVITY, 0), 2);
    by_joint_set_motor(world, rope, (ByMotor){BY_MOTOR_POSITION, 2, 900, .max_speed = 1});
    run_seconds(world, 1);
    assert_near(position_of(world, load).y, -5, 0.002);
    by_joint_set_motor(world, rope, (ByMotor){BY_MOTOR_POSITION, 2, 1500, .max_speed = 1});
    run_seconds(world, 5);
    assert_near(position_of(world, load).y, -2, 0.002);
    by_world_destroy(world);
}

static void a_gear_keeps_its_ratio_and_passes_the_load_back(void **state) {
    ByWorld *world = world_with_gravity();
    ByJoint pinion =
        add_hinge(world, no_body, add_body(world, vec3_all(0), wheel(0.2f, 1)), vec3_all(0));
    ByBody lift = add_body(world, vec3(3, 0, 0), box(0.2f, 0.2f, 0.2f, 50));
    ByJoint rack = by_joint_create(
        world, &(ByJointDef){BY_SLIDER, .b = lift, .anchor = {3, 0, 0}, .axis = {0, 1, 0}});
    ByJoint gear = by_joint_create(
        world, &(ByJointDef){BY_GEAR, .leader = pinion, .follower = rack, .ratio = 0.1f});
    by_joint_set_motor(world, pinion, (ByMotor){BY_MOTOR_SPEED, 5, 100});
    run_seconds(world, 4);
    assert_near(by_joint_state(world, rack).position, 0.1 * by_joint_state(world, pinion).position,
                1e-3);
    assert_near(by_joint_state(world, rack).speed, 0.5, 1e-3);
    assert_near(by_joint_state(world, pinion).motor_force, 5 * GRAVITY, 0.5);
    by_joint_destroy(world, pinion);
    assert_false(by_joint_exists(world, gear));
    run_seconds(world, 1);
    assert_near(by_joint_state(world, rack).speed, 0.5 - GRAVITY, 0.01);
    by_world_destroy(world);
}

static void a_hinge_put_back_with_its_turns_unwinds_them_all(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByBody drum = add_body(world, vec3_all(0), wheel(0.2f, 1));
    ByJoint hinge = add_hinge(world, no_body, drum, vec3_all(0));
    by_body_teleport(world, drum, (Pose){vec3_all(0), quat_about(vec3(0, 0, 1), 20)});
    assert_int_equal(by_joint_set_turns(world, hinge, 20.5f), BY_OK);
    assert_near(by_joint_state(world, hinge).position, 20, 1e-4);
    by_joint_set_motor(world, hinge, (ByMotor){BY_MOTOR_POSITION, 0, 100, .max_speed = 5});
    run_seconds(world, 2);
    assert_near(by_joint_state(world, hinge).position, 10, 0.1);
    assert_int_equal(by_joint_set_turns(world, hinge, 1e30f), BY_BAD_VALUE);
    by_world_destroy(world);
}

static void a_joint_made_in_flight_keeps_momentum_and_its_end_flings_nothing(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByBody a = add_body(world, vec3_all(0), box(0.3f, 0.3f, 0.3f, 3));
    ByBody b = add_body(world, vec3(1, 0, 0), box(0.3f, 0.3f, 0.3f, 1));
    by_body_set_velocity(world, b, vec3(4, 0, 0), vec3_all(0));
    ByJoint weld = by_joint_create(world, &(ByJointDef){BY_FIXED, a, b, {0.5f, 0, 0}});
    run_seconds(world, 1);
    by_joint_destroy(world, weld);
    run_seconds(world, 1);
    assert_vec3_near(by_body_velocity(world, a), vec3(1, 0, 0), 1e-4);
    assert_vec3_near(by_body_velocity(world, b), vec3(1, 0, 0), 1e-4);
    by_world_destroy(world);
}

static void an_arm_follows_the_platform_that_it_is_hinged_to(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody platform = add_fixed(world, BY_KINEMATIC, vec3_all(0), box(0.5f, 0.1f, 0.5f, 0));
    ByBody arm = add_body(world, vec3(1, 0, 0), box(0.5f, 0.05f, 0.05f, 2));
    ByJoint hinge = add_hinge(world, platform, arm, vec3(0.5f, 0, 0));
    by_joint_set_motor(world, hinge, (ByMotor){BY_MOTOR_POSITION, 0, 500});
    run_seconds(world, 1);
    assert_false(by_world_is_awake(world));
    for (int tick = 1; tick <= 120; tick++) {
        Pose pose = {{0.02f * (float)tick, 0, 0}, quat_about(vec3(0, 1, 0), 0.02f * (float)tick)};
        by_body_move_to(world, platform, pose);
        by_world_step(world);
        assert_vec3_near(position_of(world, arm), pose_apply(pose, vec3(1, 0, 0)), 1e-3);
    }
    by_world_destroy(world);
}

// Trees of any joints and masses, with loops, thrown spinning into empty space.
static void loose_mechanisms_keep_their_momentum_and_gain_no_energy(void **state) {
    Random random = {5};
    for (int round = 0; round < 150; round++) {
        ByWorld *world = by_world_create(NULL);
        ByBody bodies[8];
        Vec3 momentum = {0};
        for (int i = 0; i < COUNT_OF(bodies) + round % 2; i++) {
            if (i < COUNT_OF(bodies)) {
                ByShapeDef shape =
                    any_convex(world, (ByShapeKind)random_below(&random, BY_HULL), &random);
                shape.mass = scalar_exp(random_between(&random, -1, 4));
                bodies[i] = add_body(world, random_vector(&random, 1), shape);
                by_body_set_group(world, bodies[i], 1);
                Vec3 velocity = random_vector(&random, 3);
                by_body_set_velocity(world, bodies[i], velocity, random_vector(&random, 5));
                momentum = vec3_add_scaled(momentum, velocity, shape.mass);
            }
            int own = int_min(i, COUNT_OF(bodies) - 1);
            ByJointDef joint = {(ByJointKind)random_below(&random, BY_BALL + 1), .b = bodies[own]};
            joint.a = bodies[random_below(&random, own)];
            joint.anchor = random_vector(&random, 1);
            joint.axis = random_vector(&random, 1);
            joint.limit =
                (ByLimit){joint.kind == BY_SLIDER || random_below(&random, 2), -0.5f, 0.5f};
            assert_int_equal(by_joint_exists(world, by_joint_create(world, &joint)), i > 0);
        }
        double start = energy_of(world, bodies, COUNT_OF(bodies));
        for (int tick = 0; tick < 240; tick++) {
            by_world_step(world);
            assert_between(energy_of(world, bodies, COUNT_OF(bodies)), 0, start * 1.001);
        }
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            momentum = vec3_add_scaled(momentum, by_body_velocity(world, bodies[i]),
                                       -by_body_mass(world, bodies[i]).mass);
        }
        assert_near(vec3_length(momentum), 0, 0.05);
        by_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crane_of_light_and_heavy_links_does_not_sag_or_buzz),
        cmocka_unit_test(cars_roll_smoothly_and_a_tall_tower_stands),
        cmocka_unit_test(a_motor_holds_within_its_torque_and_gives_no_more),
        cmocka_unit_test(a_motor_speeds_a_wheel_up_at_its_torque_and_counts_its_turns),
        cmocka_unit_test(limits_hold_a_load_and_let_it_go_again),
        cmocka_unit_test(a_loaded_four_bar_stays_closed_as_its_crank_goes_round),
        cmocka_unit_test(a_door_on_three_hinges_swings_freely_far_from_the_origin),
        cmocka_unit_test(
            a_hundred_kilograms_on_ten_light_links_neither_stretches_them_nor_gains_energy),
        cmocka_unit_test(a_rope_pulls_but_never_pushes_and_a_winch_lifts),
        cmocka_unit_test(a_gear_keeps_its_ratio_and_passes_the_load_back),
        cmocka_unit_test(a_hinge_put_back_with_its_turns_unwinds_them_all),
        cmocka_unit_test(a_joint_made_in_flight_keeps_momentum_and_its_end_flings_nothing),
        cmocka_unit_test(an_arm_follows_the_platform_that_it_is_hinged_to),
        cmocka_unit_test(loose_mechanisms_keep_their_momentum_and_gain_no_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
