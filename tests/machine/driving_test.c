#include "machine/rig.h"

#define FORTY_KILOS "ballast 1 2 0; ballast -1 2 0; ballast 0 2 -1; ballast 1 2 1; ballast -1 2 1"

static void a_rover_drives_straight_forwards_and_backwards(void **state) {
    for (int way = -1; way <= 1; way += 2) {
        Rig rig = rig_create(*state, (RigDef){.parts = SKETCH_ROVER("")});
        rig_run(&rig, way > 0 ? "W" : "S", 3);
        assert_near(rig_velocity(&rig, "core").z, 4.6 * way, 0.05 * 4.6);
        assert_near(rig_position(&rig, "core").x, 0, 0.05);
        rig_run(&rig, "", 2);
        assert_near(vec3_length(rig_velocity(&rig, "core")), 0, 0.01);
        rig_destroy(&rig);
    }
}

// The driver's right is -X, whichever way the machine is going.
static void rover_and_car_steer_to_the_side_asked_for_also_in_reverse(void **state) {
    static const struct {
        const char *keys;
        float x, z;
    } cases[] = {{"W D", -1, 1}, {"W A", 1, 1}, {"S D", -1, -1}, {"S A", 1, -1}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Rig rig = rig_create(*state, (RigDef){.preset = i % 2 ? "car" : "rover"});
        rig_run(&rig, cases[i / 2].z > 0 ? "W" : "S", 1);
        Vec3 start = rig_position(&rig, "core");
        rig_run(&rig, cases[i / 2].keys, 0.8f);
        rig_run(&rig, cases[i / 2].z > 0 ? "W" : "S", 1);
        Vec3 moved = vec3_sub(rig_position(&rig, "core"), start);
        assert_between(moved.x * cases[i / 2].x, 1.5, 10);
        assert_between(moved.z * cases[i / 2].z, 1.5, 10);
        assert_between(rig_heading(&rig) * cases[i / 2].x * cases[i / 2].z, 20, 170);
        rig_destroy(&rig);
    }
}

static void a_rover_pivots_on_the_spot(void **state) {
    Rig rig = rig_create(*state, (RigDef){.parts = SKETCH_ROVER("")});
    rig_run(&rig, "D", 0.5f);
    assert_between(rig_heading(&rig), -170, -45);
    rig_run(&rig, "D", 3);
    assert_near(vec3_distance(rig_position(&rig, "core"), vec3(0, 0.42f, 0)), 0, 0.1);
    rig_destroy(&rig);
}

static void a_part_that_has_fallen_off_changes_nothing_in_how_a_machine_drives(void **state) {
    static const char *const strays[] = {"wheel 9 0 -12", "wheel 9 0 12", "ballast 9 9 -9"};
    for (int i = 0; i < 2 * COUNT_OF(strays); i++) {
        Rig plain = rig_create(*state, (RigDef){.preset = i % 2 ? "car" : "rover"});
        Blueprint stray = sketch_blueprint(*state, strays[i / 2]);
        Blueprint blueprint = blueprint_copy(machine_blueprint(plain.machine));
        blueprint_add(&blueprint, stray.parts.items);
        Rig rig = rig_create(*state, (RigDef){.blueprint = &blueprint});
        assert_int_equal(machine_structure(rig.machine)->disconnected_count, 1);
        Vec3 moved[2];
        for (int k = 0; k < 2; k++) {
            Rig *driven = k ? &rig : &plain;
            rig_run(driven, "", 1);
            Vec3 start = rig_position(driven, "core");
            rig_run(driven, "W", 0.5f);
            rig_run(driven, "W D", 1);
            moved[k] = vec3_sub(rig_position(driven, "core"), start);
        }
        assert_near(vec3_distance(moved[0], moved[1]), 0, 0.01);
        rig_destroy(&rig);
        rig_destroy(&plain);
        blueprint_destroy(&blueprint);
        blueprint_destroy(&stray);
    }
}

static void half_a_stick_gives_half_the_speed(void **state) {
    Rig rig = rig_create(*state, (RigDef){.parts = SKETCH_ROVER("")});
    rig.controls.depth[KEY_W] = 128;
    for (int tick = 0; tick < 120; tick++) {
        rig_tick(&rig);
    }
    assert_near(rig_velocity(&rig, "core").z, 2.3, 0.05);
    rig_destroy(&rig);
}

static void a_rover_wound_right_up_reaches_23_metres_a_second(void **state) {
    static const char *const rovers[] = {SKETCH_ROVER("{'power': 5}"),
                                         SKETCH_ROVER("{'power': 5, 'torque': 10}")};
    for (int i = 0; i < COUNT_OF(rovers); i++) {
        Rig rig = rig_create(*state, (RigDef){.parts = rovers[i]});
        rig_run(&rig, "W", 6);
        assert_near(rig_velocity(&rig, "core").z, 23, 0.05 * 23);
        rig_run(&rig, "", 5);
        assert_near(rig_axis(&rig, "core", 1).y, 1, 0.001);
        rig_destroy(&rig);
    }
}

static void a_rover_stops_short_without_standing_on_its_nose(void **state) {
    for (int braked = 0; braked < 2; braked++) {
        Rig rig = rig_create(*state, (RigDef){.preset = "rover"});
        rig_run(&rig, "W", 3);
        float start = rig_position(&rig, "core").z;
        rig_hold(&rig, braked ? "Space" : "");
        for (int tick = 0; tick < 120; tick++) {
            rig_tick(&rig);
            assert_near(rig_axis(&rig, "core", 1).y, 1, 0.001);
        }
        assert_between(rig_position(&rig, "core").z - start, 0.8, 1.5);
        rig_destroy(&rig);
    }
}

static float crate_pushed_by(const Catalogue *catalogue, const char *rover, float run_up) {
    Rig rig = rig_create(catalogue, (RigDef){.parts = rover});
    float start = 1.25f + run_up;
    ByBody crate = rig_crate(&rig, vec3(0, 0.5f, start), vec3_all(1), 60);
    rig_run(&rig, "W", 12);
    float pushed = by_body_pose(rig.world, crate).position.z - start;
    rig_destroy(&rig);
    return pushed;
}

static void it_takes_torque_and_ballast_to_push_a_heavy_crate(void **state) {
    assert_between(crate_pushed_by(*state, SKETCH_ROVER(""), 0.75f), 0, 0.3);
    // From a run-up, a strong rover may wedge its nose under the crate's weight and grip by that.
    assert_between(crate_pushed_by(*state, SKETCH_ROVER("{'torque': 6}"), 0.02f), -0.001, 2);
    assert_between(
        crate_pushed_by(
            *state,
            SKETCH_ROVER("{'torque': 6}") "ballast 1 0 0; ballast -1 0 0; ballast 1 1 1; "
                                          "ballast -1 1 1; ballast 0 1 1; ballast 0 1 0",
            0.75f),
        20, 56);
}

// Of ten run-ups of different lengths, how many end on top of the step and the right way up.
static int climbs(const Catalogue *catalogue, RigDef def, float step) {
    int climbed = 0;
    for (int attempt = 0; attempt < 10; attempt++) {
        Rig rig = rig_create(catalogue, def);
        float start = rig_position(&rig, "core").y;
        float edge = 2.5f + 0.77f * (float)attempt;
        rig_wall(&rig, vec3(0, step / 2, edge + 50), vec3(100, step, 100));
        rig_run(&rig, "W", 6);
        Vec3 end = rig_position(&rig, "core");
        climbed += end.z > edge + 2 && scalar_abs(end.y - start - step) < 0.05f &&
                   rig_axis(&rig, "core", 1).y > 0.99f;
        rig_destroy(&rig);
    }
    return climbed;
}

static void a_wheel_climbs_a_kerb_and_a_big_wheel_a_metre(void **state) {
    // Its spine is above its axles, or it could be left lying on the edge.
    RigDef big = {.parts = "core 0 1 0; beam 0 1 2 r18; beam 0 1 -2 r18; beam 0 0 3; beam 0 0 -3; "
                           "atv 2 0 3; atv 2 0 -3; atv -2 0 3 r4; atv -2 0 -3 r4"};
    assert_int_equal(climbs(*state, (RigDef){.parts = SKETCH_ROVER("")}, 0.4f), 10);
    assert_int_equal(climbs(*state, (RigDef){.parts = SKETCH_ROVER("")}, 1), 0);
    assert_int_equal(climbs(*state, big, 1), 10);
    // With the axles as close as these wheels allow, a flat frame clears it too.
    RigDef flat = {.parts = "core 0 0 0; block 0 0 1; block 0 0 -1; beam 0 0 2; beam 0 0 -2; "
                            "atv 2 0 2; atv 2 0 -2; atv -2 0 2 r4; atv -2 0 -2 r4"};
    assert_int_equal(climbs(*state, flat, 1), 10);
}

static void even_a_short_rover_takes_any_kerb_at_full_speed_without_turning_over(void **state) {
    static const RigDef rovers[] = {
        {.preset = "rover"}, {.parts = SKETCH_ROVER("")}, {.parts = SKETCH_ROVER("{'torque': 5}")}};
    for (int i = 0; i < COUNT_OF(rovers); i++) {
        for (int tenths = 1; tenths <= 4; tenths++) {
            assert_int_equal(climbs(*state, rovers[i], 0.1f * (float)tenths), 10);
        }
    }
}

static void a_rover_or_a_car_held_against_a_wall_does_not_climb_it_and_fall_over(void **state) {
    static const RigDef machines[] = {
        {.preset = "rover"}, {.preset = "car"}, {.parts = SKETCH_ROVER("")}};
    for (int i = 0; i < 4 * COUNT_OF(machines); i++) {
        Rig rig = rig_create(*state, machines[i / 4]);
        float way = i % 2 ? -1 : 1;
        rig_wall(&rig, vec3(0, 3, way * (i % 4 < 2 ? 3 : 9)), vec3(60, 6, 1));
        rig_hold(&rig, way > 0 ? "W" : "S");
        for (int tick = 0; tick < 480; tick++) {
            rig_tick(&rig);
            assert_between(rig_axis(&rig, "core", 1).y, 0.3, 1.001);
        }
        rig_destroy(&rig);
    }
}

static void a_rover_does_not_rear_in_low_gravity(void **state) {
    static const float gravities[] = {0.6f, 1.6f, 3.7f};
    for (int i = 0; i < COUNT_OF(gravities); i++) {
        Rig rig = rig_create(*state, (RigDef){.parts = SKETCH_ROVER("")});
        by_world_set_gravity(rig.world, vec3(0, -gravities[i], 0));
        rig_hold(&rig, "W");
        for (int tick = 0; tick < 720; tick++) {
            rig_tick(&rig);
            assert_near(rig_axis(&rig, "core", 1).y, 1, 0.01);
        }
        assert_near(rig_velocity(&rig, "core").z, 4.6, 0.05 * 4.6);
        rig_destroy(&rig);
    }
}

static void a_rover_drives_up_a_slope_as_steep_as_one_that_has_reared(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.parts = "core 0 0 0; block 0 0 1; block 0 0 -1; beam 0 0 2; beam 0 0 -2; "
                                  "wheel 2 0 2; wheel 2 0 -2; wheel -2 0 2 r4; wheel -2 0 -2 r4",
                         .slope = 42});
    rig_run(&rig, "W", 3);
    assert_between(rig_velocity(&rig, "core").y, 0.5, 5);
    rig_destroy(&rig);
}

static void a_stalled_wheel_gives_the_torque_shown(void **state) {
    Rig rig = rig_create(*state, (RigDef){.parts = "core 0 0 0; wheel 1 0 0 {'torque': 4}",
                                          .in_space = true,
                                          .pinned = true});
    ByBody wheel = rig_body(&rig, "wheel");
    by_body_set_mass(rig.world, wheel,
                     &(ByMass){1, .inertia = {{1000, 0, 0}, {0, 1000, 0}, {0, 0, 1000}}});
    by_body_set_damping(rig.world, wheel, 0, 0);
    rig_run(&rig, "W", 1);
    float before = rig_read(&rig, "wheel", "spin");
    rig_run(&rig, "W", 1);
    assert_near(1000 * (rig_read(&rig, "wheel", "spin") - before), 88, 0.1);
    assert_near(rig_motion(&rig, "wheel").load, 1, 0.001);
    rig_destroy(&rig);
}

static void the_car_turns_within_ten_metres_and_centres_its_steering(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "car"});
    rig_run(&rig, "W", 2);
    rig_run(&rig, "W D", 2);
    Bounds swept = BOUNDS_EMPTY;
    for (int tick = 0; tick < 600; tick++) {
        rig_tick(&rig);
        swept = bounds_include(swept, rig_position(&rig, "wheel")); // the outer front one
        assert_between(rig_axis(&rig, "core", 1).y, 0.97, 1.001);
    }
    assert_between(swept.high.x - swept.low.x, 5, 10);
    assert_between(swept.high.z - swept.low.z, 5, 10);
    rig_run(&rig, "W", 1);
    assert_near(rig_read(&rig, "steering", "angle"), 0, 0.1);
    rig_destroy(&rig);
}

static void a_car_that_steers_by_its_rear_wheels_goes_the_same_way(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){
            .parts =
                "core 0 0 0; block 0 0 -1; block 0 0 -2; beam 0 0 1; wheel 2 0 1; wheel -2 0 1 r4;"
                "steering 1 0 -2; steering -1 0 -2 r4; wheel 2 0 -2; wheel -2 0 -2 r4"});
    rig_run(&rig, "W D", 1.2f);
    assert_between(rig_heading(&rig), -170, -30);
    rig_destroy(&rig);
}

static void the_car_rides_a_bump_at_full_speed(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "car"});
    rig_wall(&rig, vec3(0, 0.1f, 20), vec3(10, 0.2f, 0.5f));
    rig_run(&rig, "W", 3);
    float full_speed = rig_velocity(&rig, "core").z;
    assert_near(full_speed, 1.5 * 4.62, 0.2);
    float most_compressed = 0;
    for (int tick = 0; tick < 180; tick++) {
        rig_tick(&rig);
        assert_between(rig_axis(&rig, "core", 1).y, 0.9, 1.001);
        assert_true(rig_velocity(&rig, "core").z > 2);
        most_compressed = scalar_max(most_compressed, rig_read(&rig, "suspension", "compression"));
    }
    assert_between(most_compressed, 0.08, 0.19);
    assert_true(rig_position(&rig, "core").z > 25);
    assert_near(rig_velocity(&rig, "core").z, full_speed, 0.1);
    assert_near(rig_heading(&rig), 0, 5);
    rig_destroy(&rig);
}

static float creep_when_parked(const Catalogue *catalogue, float slope, const char *keys) {
    Rig rig =
        rig_create(catalogue, (RigDef){.preset = "car", .parts = FORTY_KILOS, .slope = slope});
    rig_run(&rig, keys, 3);
    Vec3 start = rig_position(&rig, "core");
    rig_run(&rig, keys, 60);
    float crept = vec3_distance(rig_position(&rig, "core"), start);
    rig_destroy(&rig);
    return crept;
}

static void a_loaded_car_stays_parked_and_needs_its_brake_on_a_slope(void **state) {
    assert_between(creep_when_parked(*state, 0, ""), 0, 0.005);
    assert_between(creep_when_parked(*state, 15, "Space"), 0, 0.005);
    assert_between(creep_when_parked(*state, 15, ""), 10, 200);
}

static void castors_roll_freely_until_they_are_braked(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.slope = 10,
                                    .parts = "core 0 0 0; beam 0 0 1; beam 0 0 -1; castor 2 0 1; "
                                             "castor 2 0 -1; castor -2 0 1 r4; castor -2 0 -1 r4"});
    rig_run(&rig, "", 1);
    assert_between(vec3_length(rig_velocity(&rig, "core")), 1.4, 1.7);
    rig_run(&rig, "Space", 2);
    assert_near(vec3_length(rig_velocity(&rig, "core")), 0, 0.001);
    rig_destroy(&rig);
}

static void the_brake_gives_up_its_key_to_a_rotor(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.preset = "rover", .parts = "propeller 0 2 0 {'power': 0.1}"});
    rig_run(&rig, "W Space", 2);
    assert_between(vec3_length(rig_velocity(&rig, "core")), 4.4, 4.7);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rover_drives_straight_forwards_and_backwards),
        cmocka_unit_test(rover_and_car_steer_to_the_side_asked_for_also_in_reverse),
        cmocka_unit_test(a_rover_pivots_on_the_spot),
        cmocka_unit_test(a_part_that_has_fallen_off_changes_nothing_in_how_a_machine_drives),
        cmocka_unit_test(half_a_stick_gives_half_the_speed),
        cmocka_unit_test(a_rover_wound_right_up_reaches_23_metres_a_second),
        cmocka_unit_test(a_rover_stops_short_without_standing_on_its_nose),
        cmocka_unit_test(it_takes_torque_and_ballast_to_push_a_heavy_crate),
        cmocka_unit_test(a_wheel_climbs_a_kerb_and_a_big_wheel_a_metre),
        cmocka_unit_test(even_a_short_rover_takes_any_kerb_at_full_speed_without_turning_over),
        cmocka_unit_test(a_rover_or_a_car_held_against_a_wall_does_not_climb_it_and_fall_over),
        cmocka_unit_test(a_rover_does_not_rear_in_low_gravity),
        cmocka_unit_test(a_rover_drives_up_a_slope_as_steep_as_one_that_has_reared),
        cmocka_unit_test(a_stalled_wheel_gives_the_torque_shown),
        cmocka_unit_test(the_car_turns_within_ten_metres_and_centres_its_steering),
        cmocka_unit_test(a_car_that_steers_by_its_rear_wheels_goes_the_same_way),
        cmocka_unit_test(the_car_rides_a_bump_at_full_speed),
        cmocka_unit_test(a_loaded_car_stays_parked_and_needs_its_brake_on_a_slope),
        cmocka_unit_test(castors_roll_freely_until_they_are_braked),
        cmocka_unit_test(the_brake_gives_up_its_key_to_a_rotor),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
