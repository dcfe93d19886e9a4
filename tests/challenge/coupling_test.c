// The air moves bodies, and bodies move the air.

#include "support/caves.h"
#include "support/check.h"
#include "support/trial.h"

static Vec3 wind_at(const Trial *trial, float z, float y) {
    return air_velocity(challenge_air(trial->challenge), vec3(0, y, z));
}

static float dye_in(const Trial *trial, Dye dye) {
    int stride = 0;
    const float *cells = by_fluid_dye(air_fluid(challenge_air(trial->challenge)), dye, &stride);
    float total = 0;
    for (int i = 0; i < stride * SLICE_ROWS; i++) {
        total += cells[i];
    }
    return total;
}

static float port(const Trial *trial, const char *part, const char *id) {
    const Blueprint *blueprint = machine_blueprint(challenge_machine(trial->challenge));
    int index = blueprint_find(blueprint, part);
    int output = part_type_output(blueprint->parts.items[index].type, id);
    PortValue value = game_read_port(trial->game, index, output);
    return value.number + value.vector.z;
}

#define CRATE(mass) ",'props':[{'id':'crate','pos':[0,16,20],'damping':0,'mass':" mass "}]"

static void a_breeze_presses_a_crate_by_the_drag_equation_and_leaves_a_wake(void **state) {
    Trial trial = trial_start(
        &(TrialDef){BARE_CAVERN(ADRIFT, "," TUNNEL ",'breeze':5,'settle':1", CRATE("500"))});
    float wind = wind_at(&trial, 20, 16).z;
    assert_near(wind, 5, 0.3);
    trial_step(&trial);
    assert_near(trial_prop_velocity(&trial, "crate").z * 500 * 60, 0.5 * 1.2 * 1.1 * wind * wind,
                0.3);
    trial_run(&trial, 1.5f);
    assert_true(wind_at(&trial, 23, 16).z < wind_at(&trial, 23, 21).z - 0.4f);
    trial_end(&trial);
}

static void the_lightest_prop_in_the_thickest_air_goes_with_the_wind_and_no_faster(void **state) {
    Trial trial = trial_start(&(TrialDef){
        BARE_CAVERN(ADRIFT, "," TUNNEL ",'breeze':10,'density':10,'settle':1", CRATE("0.1"))});
    for (int tick = 0; tick < 60; tick++) {
        trial_step(&trial);
        assert_between(trial_prop_velocity(&trial, "crate").z, 0, 10.6);
    }
    assert_true(trial_prop_velocity(&trial, "crate").z > 9);
    trial_end(&trial);
}

static void a_jet_under_one_end_of_a_machine_turns_it(void **state) {
    Trial trial = trial_start(&(TrialDef){
        BARE_CAVERN(ADRIFT, ",'settle':1,'vents':[{'pos':[0,14.5,18.5],'width':2}]", ""),
        PART("core", 0, 0, 0, "") PART("panel", 0, 0, 2, "") PART("panel", 0, 0, -2, "")});
    trial_run(&trial, 0.4f);
    assert_true(challenge_flight(trial.challenge).tilt > 10);
    assert_true(challenge_flight(trial.challenge).velocity.y > 0.5f);
    trial_end(&trial);
}

static void exhaust_hits_the_floor_and_rolls_out_both_ways(void **state) {
    Trial trial =
        trial_start(&(TrialDef){CAVERN(ON_PAD, "", ""), .preset = "lander", .keys = "0:+W"});
    assert_near(dye_in(&trial, DYE_EXHAUST), 0, 0);
    trial_run(&trial, 0.9f);
    assert_true(wind_at(&trial, 32, 5).y < -2);
    assert_true(wind_at(&trial, 30.8f, 4.4f).z < -1);
    assert_true(wind_at(&trial, 33.2f, 4.4f).z > 1);
    assert_true(dye_in(&trial, DYE_EXHAUST) > 20);
    trial_end(&trial);
}

static void a_drones_downwash_sweeps_a_light_crate_away(void **state) {
    Trial trial =
        trial_start(&(TrialDef){CAVERN(FROM(6, 32), "",
                                       ",'props':[{'id':'crate','pos':[0,4.3,33.5],"
                                       "'size':[0.6,0.6,0.6],'mass':0.1,'friction':0.1}]"),
                                DRONE});
    trial_run(&trial, 4);
    assert_true(wind_at(&trial, 32.5f, 5).y < -1);
    assert_true(trial_prop(&trial, "crate").z > 34.5f);
    trial_end(&trial);
}

static void a_crash_bursts_into_the_air_and_a_respawn_clears_it(void **state) {
    Trial trial = trial_start(&(TrialDef){CAVERN(FROM(8, 32), "", ""), .preset = "lander"});
    uint64_t air_at_start = air_hash(challenge_air(trial.challenge), 0);
    assert_contains(trial_run(&trial, 3).reason, "Crashed");
    assert_near(dye_in(&trial, DYE_BLAST), 0, 0);
    for (int tick = 0; tick < 20; tick++) {
        trial_step(&trial);
    }
    float fastest = 0;
    for (int z = 28; z <= 36; z++) {
        fastest = scalar_max(fastest, wind_at(&trial, (float)z, 7.5f).y);
    }
    assert_true(fastest > 4);
    assert_true(dye_in(&trial, DYE_BLAST) > 100);
    assert_int_equal(trial.events[GAME_CRASHED], 1);
    trial_respawn(&trial);
    assert_near(dye_in(&trial, DYE_BLAST), 0, 0);
    assert_false(challenge_flight(trial.challenge).crashed);
    assert_true(air_hash(challenge_air(trial.challenge), 0) == air_at_start);
    trial_end(&trial);
}

static void a_machine_that_pushes_and_twists_every_way_keeps_to_the_plane(void **state) {
    Trial trial = trial_start(
        &(TrialDef){CAVERN(FROM(10, 32), ",'crashSpeed':50", ""),
                    PART("core", 0, 0, 0, "") PART("beam", 0, 0, 1, "")
                        PART("propeller", 1, 1, 1, "") PART("thruster", -1, 0, 0, ",'rot':9")
                            PART("turntable", 0, 1, 0, "") PART("block", 0, 2, 0, ""),
                    "0:+Space 0:+ShiftLeft 0:+Z"});
    const Machine *machine = challenge_machine(trial.challenge);
    float start = trial_core(&trial).x;
    for (int tick = 0; tick < 240; tick++) {
        trial_step(&trial);
        assert_near(trial_core(&trial).x, start, 0.05);
        assert_true(quat_rotate(machine_part_pose(machine, 0).rotation, vec3_axis(0)).x > 0.995f);
    }
    assert_true(scalar_abs(machine_part_motion(machine, 4).position) > 15); // the turntable
    trial_end(&trial);
}

static void a_rover_drives_along_the_rough_floor(void **state) {
    Trial trial = trial_start(&(TrialDef){
        BARE_CAVERN("'gravity':-9.81,'spawn':[0,3.8,10]", ",'roughness':0.3", ""), ROVER, "0:+W"});
    assert_int_equal(trial_run(&trial, 4).outcome, OUTCOME_UNFINISHED);
    assert_true(trial_core(&trial).z > 20);
    assert_near(trial_core(&trial).x, 0, 0.02);
    trial_end(&trial);
}

static void a_vent_keeps_its_beat_and_another_waits_for_its_trigger(void **state) {
    Trial trial = trial_start(&(TrialDef){CAVERN(
        ON_PAD,
        ",'drag':2,'vents':[{'pos':[0,16,12],'period':4,'share':0.25,'delay':1},"
        "{'id':'fan','pos':[0,16,52],'waits':true}]",
        ",'triggers':[{'when':'clock','seconds':2,'actions':[{'do':'start','target':'fan'}]}]")});
    trial_run(&trial, 0.5f);
    assert_near(air_vent(challenge_air(trial.challenge), 0).wait, 0.5, 0.02);
    assert_near(wind_at(&trial, 12, 16).y, 0, 0);
    trial_run(&trial, 1);
    assert_true(wind_at(&trial, 12, 16).y > 4);
    assert_near(wind_at(&trial, 52, 16).y, 0, 0.1);
    trial_run(&trial, 2);
    assert_true(wind_at(&trial, 12, 16).y < 1);
    assert_true(wind_at(&trial, 52, 16).y > 4);
    trial_end(&trial);
}

static void hot_air_rises_and_cold_air_sinks(void **state) {
    Trial trial = trial_start(&(TrialDef){CAVERN(
        ON_PAD,
        ",'vents':[{'pos':[0,16,16],'speed':0,'heat':1},{'pos':[0,16,48],'speed':0,'heat':-1}]",
        "")});
    trial_run(&trial, 3);
    assert_true(wind_at(&trial, 16, 18).y > 0.3f);
    assert_true(wind_at(&trial, 48, 14).y < -0.3f);
    trial_end(&trial);
}

static void a_piece_and_a_shut_door_each_give_shelter(void **state) {
    Trial trial =
        trial_start(&(TrialDef){BARE_CAVERN(ON_PAD, "," TUNNEL ",'breeze':4,'settle':1",
                                            ",'pieces':[{'pos':[0,24,20],'size':[2,5,2]}],'doors':["
                                            "{'pos':[0,12,20],'size':[2,5,2]}]")});
    trial_run(&trial, 1);
    assert_true(wind_at(&trial, 21.5f, 24).z < 1);
    assert_true(wind_at(&trial, 21.5f, 12).z < 1.5f);
    assert_true(wind_at(&trial, 21.5f, 18).z > 4);
    trial_end(&trial);
}

static void a_draught_in_from_the_sky_does_not_run_away_along_the_edge(void **state) {
    Trial trial = trial_start(&(TrialDef){BARE_CAVERN(
        ON_PAD,
        "," TUNNEL
        ",'drag':0.02,'settle':8,'vents':[{'pos':[0,20,3],'angle':0,'width':8,'speed':6}]",
        "")});
    for (int y = 4; y < 30; y++) {
        assert_between(vec3_length(wind_at(&trial, 0.5f, (float)y)), 0, 6);
    }
    trial_end(&trial);
}

static void a_wind_sensor_reads_a_caves_air_and_a_levels_wind(void **state) {
    Trial trial = trial_start(&(TrialDef){
        BARE_CAVERN(ADRIFT, "," TUNNEL ",'breeze':-4,'settle':1", ""), .preset = "lander"});
    assert_near(port(&trial, "vane", "wind"), -4, 0.3);
    assert_near(port(&trial, "vane", "tailwind"), -4, 0.3);
    assert_near(port(&trial, "vane", "updraught"), 0, 0.3);
    assert_near(port(&trial, "vane", "airspeed"), 4, 0.3);
    trial_run(&trial, 3);
    assert_true(port(&trial, "vane", "airspeed") < 2.8f);
    trial_end(&trial);

    trial = trial_start(
        &(TrialDef){"'wind':[{'pos':[0,4,-8],'dir':[0,1,0],'force':9}]", .preset = "lander"});
    assert_near(port(&trial, "vane", "updraught"), 6, 1e-4);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_breeze_presses_a_crate_by_the_drag_equation_and_leaves_a_wake),
        cmocka_unit_test(the_lightest_prop_in_the_thickest_air_goes_with_the_wind_and_no_faster),
        cmocka_unit_test(a_jet_under_one_end_of_a_machine_turns_it),
        cmocka_unit_test(exhaust_hits_the_floor_and_rolls_out_both_ways),
        cmocka_unit_test(a_drones_downwash_sweeps_a_light_crate_away),
        cmocka_unit_test(a_crash_bursts_into_the_air_and_a_respawn_clears_it),
        cmocka_unit_test(a_machine_that_pushes_and_twists_every_way_keeps_to_the_plane),
        cmocka_unit_test(a_rover_drives_along_the_rough_floor),
        cmocka_unit_test(a_vent_keeps_its_beat_and_another_waits_for_its_trigger),
        cmocka_unit_test(hot_air_rises_and_cold_air_sinks),
        cmocka_unit_test(a_piece_and_a_shut_door_each_give_shelter),
        cmocka_unit_test(a_draught_in_from_the_sky_does_not_run_away_along_the_edge),
        cmocka_unit_test(a_wind_sensor_reads_a_caves_air_and_a_levels_wind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
