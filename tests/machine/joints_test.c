#include "base/text.h"
#include "machine/rig.h"

// A hinge that holds a level boom of trusses out along +Z, with 40 kg of ballast at 2 m.
#define BOOM(config)                                                                               \
    "core 0 0 -1; hinge 0 0 0 r2 " config                                                          \
    "; truss 0 0 1; truss 0 0 2; truss 0 0 3; ballast 0 0 4;"                                      \
    "ballast 1 0 4; ballast -1 0 4; ballast 2 0 4; ballast -2 0 4"

static Rig bench(const Catalogue *catalogue, const char *parts) {
    return rig_create(catalogue, (RigDef){.parts = parts, .pinned = true, .height = 10});
}

static void a_boom_is_held_level_by_900_newton_metres_and_not_by_700(void **state) {
    static const char *const strong[] = {BOOM("{'torque': 1.5}"), BOOM("{'tension': 1.5}")};
    for (int i = 0; i < COUNT_OF(strong); i++) {
        Rig rig = bench(*state, strong[i]);
        for (int tick = 0; tick < 300; tick++) {
            rig_tick(&rig);
            assert_near(rig_read(&rig, "hinge", "angle"), 0, 1);
        }
        assert_near(rig_motion(&rig, "hinge").load * 900, GRAVITY * (40 * 2 + 0.3 * 3), 2);
        rig_destroy(&rig);
    }
    Rig rig = bench(*state, BOOM("{'torque': 1.16667}"));
    rig_run(&rig, "", 1);
    // What is left over, 94 Nm, accelerates 162 kg·m² through half of 0.58 rad in the second.
    assert_near(rig_read(&rig, "hinge", "angle"), -16, 1.5);
    rig_destroy(&rig);
}

static void a_servo_reaches_its_angle_and_then_keeps_still(void **state) {
    static const float angles[] = {45, 135, 179, -179};
    for (int i = 0; i < 2 * COUNT_OF(angles); i++) {
        float angle = angles[i >> 1];
        char parts[200];
        text_format(parts, sizeof parts,
                    "core 0 0 0; positioner 0 1 0 {'angleA': 0, 'angleB': %g}; beam 0 3 0 r9; %s",
                    angle, i % 2 ? "ballast 0 5 0" : "");
        Rig rig = bench(*state, parts);
        rig_run(&rig, "C", 2);
        for (int tick = 0; tick < 120; tick++) {
            rig_tick(&rig);
            assert_near(rig_read(&rig, "positioner", "angle"), angle, 0.5);
            assert_near(rig_motion(&rig, "positioner").speed, 0, 0.001);
        }
        rig_destroy(&rig);
    }
}

static void a_servo_goes_the_shorter_way_at_the_speed_set(void **state) {
    Rig rig =
        bench(*state, "core 0 0 0; positioner 0 1 0 {'angleA': 170, 'angleB': -170, 'speed': 90}");
    rig_run(&rig, "", 1);
    assert_near(rig_read(&rig, "positioner", "angle"), 90, 1);
    rig_run(&rig, "", 1);
    rig_run(&rig, "C", 0.5f);
    assert_near(rig_motion(&rig, "positioner").position * DEGREES_PER_RADIAN, 190, 0.5);
    rig_destroy(&rig);
}

static void a_hinge_sweeps_as_far_and_as_fast_as_it_is_set(void **state) {
    Rig rig = bench(*state, "core 0 0 0; hinge 0 1 0 {'sweep': 135, 'power': 0.25}; block 0 2 0");
    rig_run(&rig, "R", 1);
    assert_near(rig_read(&rig, "hinge", "bend"), 90, 1);
    assert_near(rig_position(&rig, "block").z, 0.5, 0.01);
    rig_run(&rig, "R", 2);
    assert_near(rig_read(&rig, "hinge", "bend"), 135, 0.5);
    assert_near(rig_read(&rig, "hinge", "angle"), -45, 0.5);
    rig_run(&rig, "F", 4);
    assert_near(rig_read(&rig, "hinge", "bend"), -135, 0.5);
    rig_run(&rig, "", 3);
    assert_near(rig_read(&rig, "hinge", "bend"), 0, 0.1);
    rig_destroy(&rig);
}

static void a_hinge_that_does_not_return_stays_where_it_is_left(void **state) {
    Rig rig = bench(
        *state,
        "core 0 0 0; hinge 0 1 0 {'recentre': false, 'power': 0.1, 'flip': true}; ballast 0 2 0");
    rig_run(&rig, "R", 1);
    rig_run(&rig, "", 3);
    assert_near(rig_read(&rig, "hinge", "bend"), -36, 0.5);
    rig_destroy(&rig);
}

static void a_slack_hinge_falls_as_far_as_its_stop(void **state) {
    Rig rig = bench(*state, BOOM("{'tension': 0, 'sweep': 30}"));
    rig_run(&rig, "", 3);
    assert_near(rig_read(&rig, "hinge", "angle"), -30, 0.2);
    rig_destroy(&rig);
}

static void a_turntable_spins_up_by_its_torque_and_can_return(void **state) {
    Rig rig = bench(*state, "core 0 0 0; turntable 0 1 0 {'torque': 12, 'spin': 2, 'recentre': "
                            "true}; beam 0 2 0; ballast 2 2 0; ballast -2 2 0");
    float inertia = by_body_mass(rig.world, rig_body(&rig, "turntable")).inertia[1].y;
    rig_run(&rig, "Z", 0.5f);
    assert_near(rig_read(&rig, "turntable", "rate"), 0.5 * 12 / inertia, 0.015);
    rig_run(&rig, "Z", 5);
    assert_near(rig_read(&rig, "turntable", "rate"), 2, 0.001);
    rig_run(&rig, "", 15);
    assert_near(rig_read(&rig, "turntable", "angle"), 0, 0.5);
    rig_destroy(&rig);
}

static void a_piston_pushes_as_far_as_it_is_set_with_its_foot_planted(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.parts = "panel 0 0 0; core 1 1 0; ballast -1 1 0; piston 0 1 "
                                             "0 {'stroke': 1.8, 'power': 0.3}; ballast 0 2 0"});
    rig_run(&rig, "", 0.5f);
    Vec3 foot = rig_position(&rig, "piston");
    rig_hold(&rig, "E");
    for (int tick = 0; tick < 180; tick++) {
        rig_tick(&rig);
        Pose pose = machine_part_pose(rig.machine, rig_part(&rig, "piston"));
        assert_near(vec3_distance(pose_mul(pose, rig_motion(&rig, "piston").mount).position, foot),
                    0, 0.001);
        assert_between(rig_read(&rig, "piston", "extension"), 0, 1.801);
    }
    assert_near(vec3_distance(rig_position(&rig, "piston"), vec3_add(foot, vec3(0, 1.8f, 0))), 0,
                0.001);
    rig_run(&rig, "", 3);
    assert_near(rig_read(&rig, "piston", "extension"), 0, 0.001);
    rig_destroy(&rig);
}

static void joints_side_by_side_work_together_or_lock_but_never_thrash(void **state) {
    static const struct {
        const char *joints, *keys;
        float travel;
    } cases[] = {
        {"piston 0 1 0 #it; piston 1 1 0", "E", 1.2f},
        {"hinge 0 1 0 #it; hinge 1 1 0", "R", 1.55f},
        {"turntable 0 1 0 #it; turntable 1 1 0", "Z", 0},
        {"piston 0 1 0 #it; hinge 1 1 0", "E", 0},
        {"piston 0 1 0 #it; hinge 1 1 0", "R", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char parts[200];
        text_format(parts, sizeof parts, "core 0 0 0; block 1 0 0; panel 0 -1 0; beam 0 2 0; %s",
                    cases[i].joints);
        Rig rig = rig_create(*state, (RigDef){.parts = parts});
        rig_hold(&rig, cases[i].keys);
        for (int tick = 0; tick < 180; tick++) {
            rig_tick(&rig);
            assert_between(vec3_length(by_body_spin(rig.world, rig_body(&rig, "core"))), 0, 2);
        }
        assert_near(rig_motion(&rig, "it").position, cases[i].travel, 0.005);
        rig_destroy(&rig);
    }
}

static void a_strut_gives_by_its_stiffness(void **state) {
    Rig rig = bench(*state, "core 0 0 0; suspension 0 -1 0 {'stiffness': 1000}; ballast 0 -2 0");
    rig_run(&rig, "", 3);
    assert_near(rig_read(&rig, "suspension", "compression"), -9.6 * GRAVITY / 1000, 0.001);
    rig_destroy(&rig);
}

static void a_geared_hinge_follows_its_leader_at_the_ratio(void **state) {
    Rig rig = bench(*state, "core 0 0 0; beam 2 0 0; hinge 0 1 0 {'sweep': 40}; gear 2 1 0 #near "
                            "{'ratio': -2}; ballast 2 2 0;"
                            "gear -1 0 0 r9 #far {'ratio': 0.5, 'follows': 'near'}");
    rig_run(&rig, "R", 2);
    assert_near(rig_read(&rig, "near", "angle"), -80, 0.5);
    assert_near(rig_read(&rig, "far", "angle"), -40, 0.5);
    rig_destroy(&rig);
}

static void a_ball_joint_lets_its_load_fall_any_way_as_far_as_its_lean(void **state) {
    Rig rig = bench(*state,
                    "core 0 0 0; ball 0 1 0 {'sweep': 25}; block 0 2 0; truss 1 2 0; truss 0 2 1");
    rig_run(&rig, "", 1.5f);
    assert_near(rig_read(&rig, "ball", "angle"), 25, 0.5);
    Vec3 up = rig_axis(&rig, "ball", 1);
    assert_true(up.x > 0.2f && up.z > 0.2f);
    assert_near(vec3_distance(rig_position(&rig, "ball"), vec3(0, 10.5f, 0)), 0, 0.001);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boom_is_held_level_by_900_newton_metres_and_not_by_700),
        cmocka_unit_test(a_servo_reaches_its_angle_and_then_keeps_still),
        cmocka_unit_test(a_servo_goes_the_shorter_way_at_the_speed_set),
        cmocka_unit_test(a_hinge_sweeps_as_far_and_as_fast_as_it_is_set),
        cmocka_unit_test(a_hinge_that_does_not_return_stays_where_it_is_left),
        cmocka_unit_test(a_slack_hinge_falls_as_far_as_its_stop),
        cmocka_unit_test(a_turntable_spins_up_by_its_torque_and_can_return),
        cmocka_unit_test(a_piston_pushes_as_far_as_it_is_set_with_its_foot_planted),
        cmocka_unit_test(joints_side_by_side_work_together_or_lock_but_never_thrash),
        cmocka_unit_test(a_strut_gives_by_its_stiffness),
        cmocka_unit_test(a_geared_hinge_follows_its_leader_at_the_ratio),
        cmocka_unit_test(a_ball_joint_lets_its_load_fall_any_way_as_far_as_its_lean),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
