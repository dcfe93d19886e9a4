// Sensors, bindings and ports.

#include "machine/rig.h"

static void a_sensor_reads_the_distance_and_tag_of_what_it_is_aimed_at(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){.pinned = true,
                 .height = 1,
                 .parts = "core 0 0 -1; sensor 0 0 0 #ahead; block 0 0 1; sensor 0 1 0 #left "
                          "{'yaw': 90, 'threshold': 0.8}; sensor 0 2 0 #right {'yaw': -90}"});
    by_scenery_create(
        rig.world, &(ByShapeDef){.half_size = {1, 5, 1}, .pose.position = {0, 0, 5}, .user = 7}, 1);
    rig_wall(&rig, vec3(3.5f, 0, 0), vec3(1, 10, 1));
    rig_tick(&rig);
    assert_near(rig_read(&rig, "ahead", "distance"), 4 - 0.275, 1e-4);
    assert_near(rig_read(&rig, "ahead", "tag"), 7, 0);
    assert_near(rig_read(&rig, "ahead", "tripped"), 1, 0);
    assert_near(rig_read(&rig, "left", "distance"), 3 - 0.275, 1e-4);
    assert_near(rig_read(&rig, "left", "tripped"), 0, 0);
    assert_near(rig_read(&rig, "right", "distance"), 9, 0);
    rig_destroy(&rig);
}

static void a_rover_bound_to_its_sensor_stops_short_of_a_wall(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.parts = SKETCH_ROVER("{'binding': {'mode': 'sensor', 'source': 'eye', "
                                               "'invert': true}}") "sensor 0 1 1 #eye"});
    rig_wall(&rig, vec3(0, 1, 20.5f), vec3(10, 2, 1));
    rig_run(&rig, "", 8);
    assert_between(rig_read(&rig, "eye", "distance"), 2.5, 4.5);
    assert_near(vec3_length(rig_velocity(&rig, "core")), 0, 0.01);
    rig_destroy(&rig);
}

static void a_sensor_sees_another_machine_only_where_it_is_asked_to(void **state) {
    for (int senses = 0; senses < 2; senses++) {
        Rig rig = rig_create(*state, (RigDef){.parts = SKETCH_ROVER("")});
        Blueprint watcher = sketch_blueprint(*state, "sensor 0 0 0; core 0 1 0");
        Machine *other = machine_create(
            rig.world,
            &(MachineDef){&watcher, {{0, 0.25f, -4}}, .group = 2, .senses_machines = senses}, NULL);
        machine_sense(other);
        assert_near(machine_part_motion(other, 0).distance, senses ? 4 - 0.75 - 0.275 : 9, 0.001);
        machine_destroy(other);
        blueprint_destroy(&watcher);
        rig_destroy(&rig);
    }
}

static void a_pad_feels_only_its_own_touch_and_lingers(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.parts = "panel 0 0 0; core 0 1 0; pressure 1 1 0 #while {'damping': "
                                  "0.5}; pressure -1 1 0 #once {'mode': 'once'}"});
    rig_run(&rig, "", 0.5f);
    assert_false(rig_read(&rig, "while", "triggered") || rig_read(&rig, "once", "triggered"));
    ByBody crate = rig_crate(&rig, vec3(0, 1.1f, 0), vec3(2, 0.2f, 0.4f), 2);
    rig_run(&rig, "", 0.1f);
    assert_true(rig_read(&rig, "while", "triggered") && rig_read(&rig, "once", "triggered"));
    rig_run(&rig, "", 1);
    assert_true(rig_read(&rig, "while", "triggered") && !rig_read(&rig, "once", "triggered"));
    by_body_destroy(rig.world, crate);
    rig_run(&rig, "", 0.4f);
    assert_true(rig_read(&rig, "while", "triggered"));
    rig_run(&rig, "", 0.2f);
    assert_false(rig_read(&rig, "while", "triggered"));
    rig_destroy(&rig);
}

static void a_gps_and_a_gyro_tell_how_the_machine_lies_and_moves(void **state) {
    Rig rig = rig_create(*state,
                         (RigDef){.parts = "gps 0 0 0; core 0 1 0; gyro 0 2 0", .in_space = true});
    ByBody body = rig_body(&rig, "core");
    Quat left = quat_about(vec3_axis(1), 30 * RADIANS_PER_DEGREE);
    by_body_teleport(rig.world, body, (Pose){{1, 2, 3}, left});
    by_body_set_velocity(rig.world, body, vec3(3, 7, 4), vec3(0, 1, 0));
    assert_near(vec3_distance(machine_read(rig.machine, 0, 0).vector, vec3(1, 2, 3)), 0, 1e-5);
    assert_near(vec3_distance(machine_read(rig.machine, 0, 1).vector, vec3(3, 7, 4)), 0, 1e-5);
    assert_near(rig_read(&rig, "gps", "speed"), 5, 1e-5);
    assert_near(rig_read(&rig, "gps", "altitude"), 2, 1e-5);
    assert_near(rig_read(&rig, "gps", "heading"), 30, 1e-3);
    assert_near(rig_read(&rig, "gyro", "yawRate"), DEGREES_PER_RADIAN, 1e-3);
    // About +X the nose goes down, and about +Z the right side does.
    for (int axis = 0; axis <= 2; axis += 2) {
        by_body_teleport(rig.world, body,
                         (Pose){.rotation = quat_mul(
                                    left, quat_about(vec3_axis(axis), 120 * RADIANS_PER_DEGREE))});
        by_body_set_velocity(rig.world, body, vec3_all(0), quat_rotate(left, vec3_axis(axis)));
        assert_near(rig_read(&rig, "gyro", axis ? "roll" : "pitch"), 120, 1e-3);
        assert_near(rig_read(&rig, "gyro", axis ? "pitch" : "roll"), 0, 1e-3);
        assert_near(rig_read(&rig, "gyro", axis ? "rollRate" : "pitchRate"), DEGREES_PER_RADIAN,
                    1e-3);
    }
    rig_destroy(&rig);
}

static void each_binding_gives_its_signal(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){
            .pinned = true,
            .height = 5,
            .parts =
                "core 0 0 0; panel 0 1 0;"
                "turntable 0 2 0 #axis {'binding': {'mode': 'axis', 'pos': 'KeyW', 'neg': 'KeyS'}};"
                "turntable 1 2 0 #hold {'binding': {'mode': 'hold', 'pos': 'KeyW', 'neg': 'KeyS'}};"
                "turntable -1 2 0 #toggle {'binding': {'mode': 'toggle', 'pos': 'KeyW'}};"
                "turntable 0 2 1 #always {'binding': {'mode': 'always'}};"
                "turntable 1 2 1 #drive {'binding': {'mode': 'drive', 'pos': 'KeyW', 'neg': "
                "'KeyS', 'left': 'KeyA', 'right': 'KeyD', 'side': -1}}"});
    static const char *const parts[] = {"axis", "hold", "toggle", "always", "drive"};
    static const struct {
        const char *keys;
        float signals[5];
    } steps[] = {
        {"", {0, 0, 0, 1, 0}},         {"W", {1, 1, 1, 1, 1}},     {"S D", {-1, 0, 1, 1, 0.25f}},
        {"W D", {1, 1, 0, 1, -0.25f}}, {"W S A", {0, 1, 0, 1, 1}},
    };
    for (int step = 0; step < COUNT_OF(steps); step++) {
        rig_run(&rig, steps[step].keys, 0.2f);
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_near(rig_read(&rig, parts[i], "rate"), 6 * steps[step].signals[i], 0.001);
        }
    }
    rig_destroy(&rig);
}

static void a_write_is_clamped_and_overrides_the_keys_for_one_tick(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.pinned = true, .height = 5, .parts = "core 0 0 0; turntable 0 1 0"});
    rig_hold(&rig, "Z");
    rig_write(&rig, "turntable", "speed", -7);
    rig_tick(&rig);
    assert_near(rig_read(&rig, "turntable", "rate"), -6, 0.001);
    rig_tick(&rig);
    assert_near(rig_read(&rig, "turntable", "rate"), 6, 0.001);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensor_reads_the_distance_and_tag_of_what_it_is_aimed_at),
        cmocka_unit_test(a_rover_bound_to_its_sensor_stops_short_of_a_wall),
        cmocka_unit_test(a_sensor_sees_another_machine_only_where_it_is_asked_to),
        cmocka_unit_test(a_pad_feels_only_its_own_touch_and_lingers),
        cmocka_unit_test(a_gps_and_a_gyro_tell_how_the_machine_lies_and_moves),
        cmocka_unit_test(each_binding_gives_its_signal),
        cmocka_unit_test(a_write_is_clamped_and_overrides_the_keys_for_one_tick),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
