// What each thing on a course does to props and to real machines.

#include "support/check.h"
#include "support/trial.h"

#define HEAVY_ROVER ROVER PART("ballast", 0, 1, 1, "") PART("ballast", 0, 1, -1, "")

static Vec3 core_after(const char *level, const char *parts, const char *keys, float seconds) {
    Trial trial = trial_start(&(TrialDef){level, parts, keys});
    trial_run(&trial, seconds);
    Vec3 core = trial_core(&trial);
    trial_end(&trial);
    return core;
}

static void
in_a_crosswind_a_light_drone_drifts_several_times_as_far_as_a_heavy_rover(void **state) {
#define CROSSWIND "'wind':[{'size':[100,40,100],'force':20}],"
    float drone = core_after(CROSSWIND "'spawn':[0,4,0]", DRONE, "", 3).x;
    float rover = core_after(CROSSWIND "'spawn':[0,0.42,0]", HEAVY_ROVER, "", 3).x;
    print_message("in 3 s the drone drifts %.3f m, and the rover %.3f m\n", drone, rover);
    assert_between(drone, 1, 4);
    assert_true(drone > 4 * scalar_abs(rover));
}

static void wind_pushes_each_body_inside_it_by_its_gusting_force(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'gravity':0,'wind':[{'pos':[0,5,0],'size':[20,4,20],'dir':[0,0,5],'force':6,'gust':0.5}],"
        "'props':[{'id':'in','pos':[0,5,0],'mass':3,'damping':0},{'id':'out','pos':[0,9,0]}]"});
    trial_run(&trial, 2);
    // The sum of 6 (1 + 0.5 (0.6 sin 0.7t + 0.4 sin(1.9t + 1.3))) / 60 over 120 ticks, over 3 kg.
    assert_near(trial_prop_velocity(&trial, "in").z, 4.690, 0.005);
    assert_near(trial_prop(&trial, "out").z, 0, 0);
    trial_end(&trial);
}

// Long enough not to stand on its nose when it brakes.
#define LONG_ROVER                                                                                 \
    PART("core", 0, 0, 0, "")                                                                      \
    PART("block", 0, 0, 1, "") PART("block", 0, 0, -1, "") AXLE(2) AXLE(-2)

// With the brake on, from the same speed, gathered on the same firm ground.
static float stopping_distance(const char *level) {
    Trial trial = trial_start(&(TrialDef){level, LONG_ROVER, "0:+W"});
    for (int tick = 0; tick < 600 && trial_core(&trial).z < 1.5f; tick++) {
        trial_step(&trial);
    }
    trial.input.controls = (Controls){.depth[KEY_SPACE] = KEY_FULLY_DOWN};
    float start = trial_core(&trial).z;
    trial_run(&trial, 12);
    float distance = trial_core(&trial).z - start;
    trial_end(&trial);
    return distance;
}

static void a_rover_needs_several_times_as_far_to_stop_on_ice(void **state) {
#define RUNWAY(friction)                                                                           \
    "'groundY':-1,'spawn':[0,0.42,-12],'pieces':[{'pos':[0,-0.5,-8],'size':[20,1,16]},"            \
    "{'pos':[0,-0.5,25],'size':[20,1,50],'friction':" #friction "}]"
    float dry = stopping_distance(RUNWAY(1)), icy = stopping_distance(RUNWAY(0.05));
    print_message("it stops in %.2f m, and on ice in %.2f m\n", dry, icy);
    assert_near(dry, 0.85, 0.15); // v² / 2μg
    assert_true(icy > 3 * dry);
}

static void gravity_sets_how_fast_things_fall(void **state) {
    Trial trial =
        trial_start(&(TrialDef){"'gravity':-1.6,'props':[{'id':'a','pos':[0,50,0],'damping':0}]"});
    trial_run(&trial, 2);
    assert_near(trial_prop_velocity(&trial, "a").y, -3.2, 1e-3);
    trial_end(&trial);
}

// ---- Belts ----

#define BELT(more) "'pieces':[{'id':'belt','pos':[0,0.25,0],'size':[4,0.5,40]," more "}]"

static void
a_belt_that_starts_wakes_its_crate_and_brings_it_to_speed_within_a_second(void **state) {
    Trial trial = trial_start(&(TrialDef){
        BELT("'belt':{'dir':[0,0,1]},'waits':true") ",'props':[{'id':'box','pos':[0,1,0]}],"
                                                    "'triggers':[{'when':'clock','seconds':4,'"
                                                    "actions':[{'do':'start','target':'belt'}]},"
                                                    "{'when':'clock','seconds':6,'actions':[{'do':'"
                                                    "stop','target':'belt'}]}]"});
    trial_run(&trial, 3.9f);
    assert_false(by_body_is_awake(trial.game->physics, trial_prop_body(&trial, "box")));
    trial_run(&trial, 0.1f);
    int ticks = 0;
    for (; ticks < 60 && trial_prop_velocity(&trial, "box").z < 1.96f; ticks++) {
        trial_step(&trial);
    }
    print_message("it is within 2%% of the belt's speed after %d ticks\n", ticks);
    trial_run(&trial, seconds_from_ticks(60U - (uint32_t)ticks));
    assert_near(trial_prop_velocity(&trial, "box").z, 2, 0.02);
    trial_run(&trial, 2);
    assert_near(trial_prop_velocity(&trial, "box").z, 0, 0.01);
    assert_int_equal(course_thing(challenge_course(trial.challenge), THING_PIECE, 0)->ticks, 120);
    trial_end(&trial);
}

static void a_turned_belt_runs_in_world_axes_and_carries_a_ball_too(void **state) {
    Trial trial = trial_start(&(TrialDef){BELT(
        "'rotY':1.5708,'belt':{'dir':[-1,0,0],'speed':3}") ",'props':[{'id':'box','pos':[0,1,1]},"
                                                           "{'id':'ball','pos':[0,1,-1],'radius':0."
                                                           "5}]"});
    trial_run(&trial, 1);
    assert_near(trial_prop_velocity(&trial, "box").x, -3, 0.03);
    assert_near(trial_prop_velocity(&trial, "box").z, 0, 0.03);
    assert_near(trial_prop_velocity(&trial, "ball").x, -3, 0.1);
    trial_end(&trial);
}

static void a_belt_carries_an_idle_rover_and_slows_one_that_drives_against_it(void **state) {
    const char *level = BELT("'belt':{'dir':[0,0,-1]}") ",'spawn':[0,0.92,0]";
    assert_between(core_after(level, ROVER, "", 3).z, -6, -4.5);
    assert_between(core_after(level, ROVER, "0:+W", 3).z, 5, 8);
}

// ---- Movers ----

static float most_slip(Trial *trial, const char *id, float seconds) {
    float start = trial_prop(trial, id).x - trial_thing(trial, THING_MOVER, 0).x;
    float slip = 0, reach = 0;
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        trial_step(trial);
        float platform = trial_thing(trial, THING_MOVER, 0).x;
        slip = scalar_max(slip, scalar_abs(trial_prop(trial, id).x - platform - start));
        reach = scalar_max(reach, scalar_abs(platform));
    }
    assert_near(reach, 4, 0.01);
    return slip;
}

#define PLATFORM(more)                                                                             \
    "'movers':[{'id':'deck','pos':[0,1,0],'size':[4,1,4],'speed':[0.8,0.8]" more "}],"             \
    "'props':[{'id':'box','pos':[0,2,0]}]"

static void a_crate_rides_a_moving_platform_without_sliding(void **state) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Trial trial = trial_start(&(TrialDef){PLATFORM(""), .seed = seed});
        float slip = most_slip(&trial, "box", 20);
        print_message("over 20 s it slips %.4f m\n", slip);
        assert_between(slip, 0, 0.01);
        trial_end(&trial);
    }
}

static void a_platform_that_is_started_and_stopped_keeps_its_load(void **state) {
    Trial trial = trial_start(&(TrialDef){PLATFORM(
        ",'waits':true") ",'triggers':[{'when':'clock','seconds':3,'actions':[{'do':'start',"
                         "'target':'deck'}]},{'when':'clock','seconds':7,'actions':[{'do':'stop','"
                         "target':'deck'}]}]"});
    assert_between(most_slip(&trial, "box", 9), 0, 0.01);
    float stopped_at = trial_thing(&trial, THING_MOVER, 0).x;
    trial_run(&trial, 1);
    assert_near(trial_thing(&trial, THING_MOVER, 0).x, stopped_at, 1e-5);
    trial_end(&trial);
}

static void an_opponent_patrols_its_route_and_shoves_a_rover_aside(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'spawn':[0,0.42,6],'opponents':[{'pos':[0,0.6,0],'route':[[0,0,0],[0,0,12],[9,0,12]]}]",
        ROVER});
    Bounds covered = BOUNDS_EMPTY;
    for (int tick = 0; tick < 14 * 60; tick++) {
        trial_step(&trial);
        covered = bounds_include(covered, trial_thing(&trial, THING_OPPONENT, 0));
    }
    assert_between(covered.high.x, 7.5, 9);
    assert_between(covered.high.z, 10.5, 12.5);
    assert_true(trial_thing(&trial, THING_OPPONENT, 0).z < 5);
    assert_true(vec3_distance(trial_core(&trial), vec3(0, 0.42f, 6)) > 2);
    assert_true(trial.events[GAME_IMPACT] > 0);
    trial_end(&trial);
}

// ---- Props ----

static void a_launcher_fires_each_ball_on_time_from_its_muzzle(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'gravity':0,'props':[{'id':'a','radius':0.2,'damping':0},{'id':'b','radius':0.2}],"
        "'launchers':[{'pos':[0,5,0],'aim':[0.6,0,0.8],'speed':6,'balls':['a','b'],'first':1,'gap':"
        "0.5}]"});
    trial_run(&trial, 1);
    assert_near(trial_prop(&trial, "a").y, -60, 0);
    trial_step(&trial);
    assert_near(trial_prop(&trial, "a").z, 0.8 * (1.1 + 0.1), 1e-4);
    assert_near(trial_prop_velocity(&trial, "a").x, 3.6, 1e-4);
    trial_run(&trial, seconds_from_ticks(29));
    assert_near(trial_prop(&trial, "b").y, -60, 0);
    trial_step(&trial);
    assert_near(trial_prop(&trial, "b").y, 5, 1e-4);
    trial_run(&trial, 2);
    assert_int_equal(trial.events[GAME_LAUNCHED], 2);
    trial_end(&trial);
}

static void the_fastest_shot_is_stopped_by_the_thinnest_wall(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'props':[{'id':'a','radius':0.1,'ccd':true}],'pieces':[{'pos':[0,3,0],'size':[9,6,0.1]}],"
        "'launchers':[{'pos':[0,3,9.6],'aim':[0,0,-1],'speed':60,'balls':['a'],'first':0}]"});
    trial_run(&trial, 1);
    assert_true(trial_prop(&trial, "a").z > 0);
    trial_end(&trial);
}

static int welds_of(const char *level) {
    Trial trial = trial_start(&(TrialDef){level});
    trial_run(&trial, 3);
    int welds = trial.events[GAME_WELDED];
    trial_end(&trial);
    return welds;
}

#define MAGNETS(x, y, magnetic)                                                                    \
    "'props':[{'id':'top','pos':[" #x "," #y ",0],'magnetic':" #magnetic "},"                      \
    "{'id':'base','pos':[0,0.5,0],'magnetic':true}]"

static void magnetic_boxes_weld_only_when_one_sits_squarely_on_the_other(void **state) {
    assert_int_equal(welds_of(MAGNETS(0.3, 1.8, true)), 1);
    assert_int_equal(welds_of(MAGNETS(0.3, 1.8, false)), 0);
    assert_int_equal(welds_of(MAGNETS(0.7, 1.5, true)), 0);
    assert_int_equal(welds_of(MAGNETS(1.01, 0.5, true)), 0);
    assert_int_equal(welds_of("'gravity':0," MAGNETS(0, 1.53, true)), 1);
    assert_int_equal(welds_of("'gravity':0," MAGNETS(0, 1.55, true)), 0);
}

static void a_welded_pair_stays_together_when_it_is_thrown(void **state) {
    Trial trial = trial_start(&(TrialDef){MAGNETS(0, 1.5, true)});
    trial_run(&trial, 1);
    by_body_add_impulse(trial.game->physics, trial_prop_body(&trial, "top"), vec3(40, 40, 0),
                        trial_prop(&trial, "top"));
    trial_run(&trial, 3);
    assert_true(trial_prop(&trial, "base").x > 1);
    assert_near(vec3_distance(trial_prop(&trial, "top"), trial_prop(&trial, "base")), 1, 0.01);
    trial_end(&trial);
}

static void a_distance_sensor_reads_a_props_tag(void **state) {
    Trial trial = trial_start(&(TrialDef){"'props':[{'pos':[0,1,-4],'size':[2,2,1],'tag':7}]",
                                          ROVER PART("sensor", 0, 1, 1, "")});
    trial_run(&trial, 1.5f);
    const PartType *sensor = catalogue_find(trial.catalogue, "sensor");
    assert_near(game_read_port(trial.game, 7, part_type_output(sensor, "tag")).number, 7, 0);
    trial_end(&trial);
}

// ---- Fixtures ----

static void a_negative_tilt_raises_the_far_end_of_a_ramp_and_a_rover_climbs_it(void **state) {
    Vec3 core =
        core_after("'pieces':[{'pos':[0,1.5,4],'size':[5,0.5,20],'rotX':-0.2}]", ROVER, "0:+W", 4);
    assert_between(core.z, 2, 12);
    assert_near(core.y, 1.5 + 0.2027 * (core.z - 4) + 0.67 / 0.98, 0.05);
}

static void a_hoop_is_solid_at_its_rim_and_open_in_the_middle(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'hoops':[{'pos':[0,4,0],'axis':[0,1,0]},{'pos':[9,4,0],'axis':[0,1,0]}],'props':["
        "{'id':'small','pos':[0,5.1,0],'radius':1.2},{'id':'large','pos':[9,5.1,0],'radius':1.5}"
        "]"});
    trial_run(&trial, 4);
    assert_near(trial_prop(&trial, "small").y, 1.2, 0.02);
    // It sits on an edge 1.24 from the axis and 0.16 above the ring's plane.
    assert_near(trial_prop(&trial, "large").y, 4.16 + 0.844, 0.02);
    trial_end(&trial);
}

static void terrain_holds_a_crate_at_its_height_and_scenery_holds_nothing(void **state) {
    Trial trial = trial_start(
        &(TrialDef){"'terrain':{'pos':[10,1,0],'spacing':4,'heights':[[0,0,2,2],[0,0,2,2]]},"
                    "'scenery':[{'type':'container','pos':[-10,0,0]}],"
                    "'props':[{'id':'high','pos':[14,4,0]},{'id':'low','pos':[6,4,0]},{'id':'"
                    "through','pos':[-10,4,0]}]"});
    trial_run(&trial, 3);
    assert_near(trial_prop(&trial, "high").y, 3.5, 0.02);
    assert_near(trial_prop(&trial, "low").y, 1.5, 0.02);
    assert_near(trial_prop(&trial, "through").y, 0.5, 0.02);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_crosswind_a_light_drone_drifts_several_times_as_far_as_a_heavy_rover),
        cmocka_unit_test(wind_pushes_each_body_inside_it_by_its_gusting_force),
        cmocka_unit_test(a_rover_needs_several_times_as_far_to_stop_on_ice),
        cmocka_unit_test(gravity_sets_how_fast_things_fall),
        cmocka_unit_test(a_belt_that_starts_wakes_its_crate_and_brings_it_to_speed_within_a_second),
        cmocka_unit_test(a_turned_belt_runs_in_world_axes_and_carries_a_ball_too),
        cmocka_unit_test(a_belt_carries_an_idle_rover_and_slows_one_that_drives_against_it),
        cmocka_unit_test(a_crate_rides_a_moving_platform_without_sliding),
        cmocka_unit_test(a_platform_that_is_started_and_stopped_keeps_its_load),
        cmocka_unit_test(an_opponent_patrols_its_route_and_shoves_a_rover_aside),
        cmocka_unit_test(a_launcher_fires_each_ball_on_time_from_its_muzzle),
        cmocka_unit_test(the_fastest_shot_is_stopped_by_the_thinnest_wall),
        cmocka_unit_test(magnetic_boxes_weld_only_when_one_sits_squarely_on_the_other),
        cmocka_unit_test(a_welded_pair_stays_together_when_it_is_thrown),
        cmocka_unit_test(a_distance_sensor_reads_a_props_tag),
        cmocka_unit_test(a_negative_tilt_raises_the_far_end_of_a_ramp_and_a_rover_climbs_it),
        cmocka_unit_test(a_hoop_is_solid_at_its_rim_and_open_in_the_middle),
        cmocka_unit_test(terrain_holds_a_crate_at_its_height_and_scenery_holds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
