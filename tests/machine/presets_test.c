// Each ready-made machine does its job by its keys. The rover and the car are in driving_test.c,
// and the quadcopter in flying_test.c.

#include "machine/presets.h"
#include "machine/program.h"
#include "machine/rig.h"

static Vec3 place_of(const Rig *rig, ByBody body) {
    return by_body_centre(rig->world, body);
}

static void assert_upright(const Rig *rig) {
    assert_near(rig_axis(rig, "core", 1).y, 1, 0.002);
}

static void every_preset_without_a_program_stands_still_and_falls_asleep(void **state) {
    for (int i = 0; i < preset_count(); i++) {
        Rig rig = rig_create(*state, (RigDef){.preset = preset_id(i).text, .may_sleep = true});
        if (program_language(machine_blueprint(rig.machine)) != PROGRAM_NONE) {
            rig_destroy(&rig);
            continue;
        }
        Vec3 start = rig_position(&rig, "core");
        rig_run(&rig, "", 6);
        assert_upright(&rig);
        assert_near(vec3_distance(rig_position(&rig, "core"), start), 0, 0.05);
        assert_string_equal(by_world_is_awake(rig.world) ? preset_id(i).text : "", "");
        rig_destroy(&rig);
    }
}

static void the_forklift_raises_a_pallet_on_its_tines(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "forklift"});
    Vec3 tine = rig_position(&rig, "wedge");
    rig_wall(&rig, vec3(1.2f, 0.5f, tine.z), vec3(0.4f, 1, 1));
    rig_wall(&rig, vec3(-1.2f, 0.5f, tine.z), vec3(0.4f, 1, 1));
    ByBody pallet = rig_crate(&rig, vec3(0, 1.1f, tine.z), vec3(2.6f, 0.2f, 0.8f), 12);
    rig_run(&rig, "R", 4);
    rig_run(&rig, "S", 1);
    rig_run(&rig, "", 2);
    assert_between(place_of(&rig, pallet).y, 2.9, 3.4);
    assert_between(place_of(&rig, pallet).z, tine.z - 4, tine.z - 1);
    assert_upright(&rig);
    rig_destroy(&rig);
}

static void the_forklift_takes_a_crate_off_the_ground_with_its_magnet(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "forklift"});
    ByBody crate = rig_crate(&rig, vec3(0, 0.5f, 4), vec3_all(1), 12);
    rig_run(&rig, "W G", 0.8f);
    rig_run(&rig, "R", 4);
    assert_near(place_of(&rig, crate).y, 3, 0.1);
    assert_upright(&rig);
    rig_destroy(&rig);
}

static void the_grab_arm_picks_up_a_crate_and_swings_it_round(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "grab-arm"});
    ByBody crate = rig_crate(&rig, vec3(0, 0.4f, 3), vec3_all(0.8f), 10);
    rig_run(&rig, "F", 2.4f);
    assert_near(rig_axis(&rig, "magnet", 1).y, -1, 0.001);
    rig_run(&rig, "G", 0.2f);
    rig_run(&rig, "R", 1.5f);
    rig_run(&rig, "Q", 2);
    rig_run(&rig, "", 1);
    assert_between(place_of(&rig, crate).y, 1.5, 2.5);
    assert_between(place_of(&rig, crate).x, 1.5, 2.5);
    assert_upright(&rig);
    rig_destroy(&rig);
}

static void the_tower_crane_moves_40_kilos_a_quarter_turn(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "tower-crane"});
    Vec3 mast = rig_position(&rig, "core");
    ByBody crate = rig_crate(&rig, vec3(0, 0.5f, mast.z + 4), vec3_all(1), 40);
    rig_run(&rig, "F", 2.7f);
    rig_run(&rig, "G", 0.5f);
    rig_run(&rig, "R", 2.3f);
    assert_between(place_of(&rig, crate).y, 2.5, 4);
    rig_run(&rig, "W", 2);
    for (int tick = 0; tick < 600 && rig_heading(&rig) < 82; tick++) {
        rig_run(&rig, "A", TICK);
    }
    rig_run(&rig, "", 10);
    rig_run(&rig, "F", 3);
    rig_run(&rig, "G", 0.1f);
    rig_run(&rig, "R", 2);
    assert_near(rig_read(&rig, "hook", "holding"), 0, 0);
    assert_near(vec3_distance(place_of(&rig, crate), vec3(6, 0.5f, mast.z)), 0, 1.5);
    assert_near(vec3_distance(rig_position(&rig, "core"), mast), 0, 0.02);
    rig_destroy(&rig);
}

static void the_gantry_carries_a_crate_across(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "gantry"});
    ByBody crate = rig_crate(&rig, vec3(0, 0.5f, 0), vec3_all(1), 20);
    rig_run(&rig, "F", 1);
    rig_run(&rig, "G", 0.2f);
    rig_run(&rig, "R", 1);
    rig_run(&rig, "A", 2);
    assert_near(place_of(&rig, crate).y, 1.5, 0.05);
    rig_run(&rig, "F", 1);
    rig_run(&rig, "G", 1);
    assert_near(vec3_distance(place_of(&rig, crate), vec3(2.4f, 0.5f, 0)), 0, 0.15);
    rig_destroy(&rig);
}

static void the_rocket_drops_its_booster_and_flies_on(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "rocket"});
    rig_run(&rig, "Space", 3);
    assert_between(rig_position(&rig, "core").y, 30, 60);
    rig_run(&rig, "B", 0.1f);
    rig_run(&rig, "", 4);
    assert_between(rig_velocity(&rig, "core").y, 30, 60);
    assert_between(rig_velocity(&rig, "booster").y, -30, 0);
    assert_upright(&rig);
    rig_destroy(&rig);
}

static void the_catapult_throws_what_is_in_its_bucket(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "catapult"});
    ByBody shot = rig_crate(&rig, vec3_add(rig_position(&rig, "bucket"), vec3(0, 0.1f, -0.4f)),
                            vec3_all(0.4f), 2);
    rig_run(&rig, "", 1);
    rig_run(&rig, "F", 4);
    assert_between(place_of(&rig, shot).z, 10, 30);
    assert_upright(&rig);
    rig_destroy(&rig);
}

static void a_scoop_slides_under_a_crate(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){
            .parts = SKETCH_ROVER(
                "{'torque': 2}") "ballast 0 1 -1; ballast 0 1 0; hinge 0 0 2 r2 {'sweep': 20, "
                                 "'power': 0.1, 'recentre': false, 'torque': 0.1}; scoop 0 0 4"});
    ByBody crate = rig_crate(&rig, vec3(0, 0.25f, 8), vec3_all(0.5f), 2);
    rig_run(&rig, "R", 0.16f);
    rig_run(&rig, "W", 2);
    rig_run(&rig, "W F", 1);
    rig_run(&rig, "W", 2);
    assert_near(vec3_distance(place_of(&rig, crate), rig_position(&rig, "scoop")), 0, 0.75);
    assert_between(place_of(&rig, crate).y, 0.5, 1.2);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_without_a_program_stands_still_and_falls_asleep),
        cmocka_unit_test(the_forklift_raises_a_pallet_on_its_tines),
        cmocka_unit_test(the_forklift_takes_a_crate_off_the_ground_with_its_magnet),
        cmocka_unit_test(the_grab_arm_picks_up_a_crate_and_swings_it_round),
        cmocka_unit_test(the_tower_crane_moves_40_kilos_a_quarter_turn),
        cmocka_unit_test(the_gantry_carries_a_crate_across),
        cmocka_unit_test(the_rocket_drops_its_booster_and_flies_on),
        cmocka_unit_test(the_catapult_throws_what_is_in_its_bucket),
        cmocka_unit_test(a_scoop_slides_under_a_crate),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
