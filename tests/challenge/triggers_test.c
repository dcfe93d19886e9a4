#include "challenge/endings.h"

#define CORRIDOR                                                                                   \
    "'deadline':8,'spawn':[0,0.5,-8],'doors':[{'id':'gate','pos':[0,1.5,0],'seconds':0.5}],"       \
    "'zones':[{'id':'mat','pos':[0,1,-5],'size':[4,2,2]},{'id':'end','pos':[0,1,4]}],"             \
    "'plates':[{'id':'pad','pos':[0,-0.06,-5],'size':[4,0.1,2]}],"                                 \
    "'objectives':[{'id':'first','type':'coreInZone','zone':'mat','latch':true},"                  \
    "{'type':'coreInZone','zone':'end'}]"
#define WHEN(cause, actions) "{" cause ",'actions':[" actions "]}"
#define TRIGGERS(list) ",'triggers':[" list "]"
#define OPEN "{'do':'open','target':'gate'}"
#define CLOSE "{'do':'close','target':'gate'}"

static void a_zone_a_plate_the_clock_and_a_goal_each_open_a_door(void **state) {
    assert_loses("Out of time", CORRIDOR, ROVER, "0:+W");
    assert_wins(CORRIDOR TRIGGERS(WHEN("'when':'zone','zone':'mat'", OPEN)), ROVER, "0:+W");
    assert_wins(CORRIDOR TRIGGERS(WHEN("'when':'plate','plate':'pad'", OPEN)), ROVER, "0:+W");
    assert_wins(CORRIDOR TRIGGERS(WHEN("'when':'clock','seconds':1", OPEN)), ROVER, "0:+W");
    assert_wins(CORRIDOR TRIGGERS(WHEN("'when':'goal','goal':'first'", OPEN)), ROVER, "0:+W");
    assert_loses("Out of time", CORRIDOR TRIGGERS(WHEN("'when':'zone','zone':'end'", OPEN)), ROVER,
                 "0:+W");
}

static void a_door_held_by_a_plate_shuts_when_the_machine_leaves_it(void **state) {
    Trial trial = trial_start(
        &(TrialDef){CORRIDOR TRIGGERS(WHEN("'when':'plate','plate':'pad'", OPEN) "," WHEN(
                        "'when':'plate','plate':'pad','ends':true", CLOSE)),
                    ROVER, "0:+W 0.6:-W 3:+S"});
    trial_run(&trial, 3);
    assert_near(trial_thing(&trial, THING_DOOR, 0).y, 4.5, 1e-3);
    trial_run(&trial, 2);
    assert_near(trial_thing(&trial, THING_DOOR, 0).y, 1.5, 1e-3);
    assert_int_equal(trial.events[GAME_PLATE_PRESSED], 1);
    assert_int_equal(trial.events[GAME_PLATE_RELEASED], 1);
    trial_end(&trial);
}

static void a_trigger_fires_once_unless_it_repeats(void **state) {
#define LINE "{'do':'say','text':'Hello'}"
    const char *const levels[] = {
        CORRIDOR TRIGGERS(WHEN("'when':'zone','zone':'mat'", LINE)),
        CORRIDOR TRIGGERS(WHEN("'when':'zone','zone':'mat','repeats':true", LINE))};
    for (int repeats = 0; repeats < 2; repeats++) {
        Trial trial = trial_start(&(TrialDef){levels[repeats], ROVER, "0:+W 1.3:-W 2:+S"});
        trial_run(&trial, 5);
        assert_int_equal(trial.events[GAME_TRIGGERED], 1 + repeats);
        trial_end(&trial);
    }
}

static void a_zone_can_wait_for_one_prop(void **state) {
#define FOR_THE_BOX(x)                                                                             \
    CORRIDOR ",'props':[{'id':'box','pos':[" #x ",0.5,-6.5],'mass':1,'friction':0.2}]" TRIGGERS(   \
        WHEN("'when':'zone','zone':'mat','prop':'box'", OPEN))
    assert_wins(FOR_THE_BOX(0), ROVER, "0:+W");
    assert_loses("Out of time", FOR_THE_BOX(5), ROVER, "0:+W");
}

static void lines_and_views_follow_one_another_and_then_go_away(void **state) {
    Trial trial = trial_start(
        &(TrialDef){"'triggers':[" WHEN("'when':'clock','seconds':1",
                                        "{'do':'say','speaker':'Foreman','text':'One','seconds':1},"
                                        "{'do':'camera','pos':[1,2,3],'seconds':1.5},"
                                        "{'do':'say','text':'Two','seconds':1}") "]",
                    ROVER});
    float age = 0;
    trial_run(&trial, 0.9f);
    assert_null(challenge_dialogue(trial.challenge, NULL));
    trial_run(&trial, 0.6f);
    assert_string_equal(challenge_dialogue(trial.challenge, &age)->speaker, "Foreman");
    assert_near(age, 0.5, 1e-6);
    trial_run(&trial, 0.7f);
    assert_string_equal(challenge_dialogue(trial.challenge, NULL)->text, "Two");
    assert_near(challenge_camera(trial.challenge, NULL)->position.z, 3, 0);
    trial_run(&trial, 0.8f);
    assert_null(challenge_dialogue(trial.challenge, NULL));
    assert_null(challenge_camera(trial.challenge, NULL));
    trial_end(&trial);
}

static void one_action_starts_everything_of_that_name_and_a_respawn_stops_it_again(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'movers':[{'group':'works','pos':[0,9,0],'speed':[0.5,0.5],'waits':true}],"
        "'wind':[{'id':'works','force':9,'waits':true,'pos':[40,4,0]}],"
        "'props':[{'id':'ball','radius':0.2}],"
        "'launchers':[{'id':'works','balls':['ball'],'first':0.5,'waits':true}],"
        "'opponents':[{'id':'works','pos':[20,0.6,0],'route':[[20,0,0],[20,0,30]],'waits':true}],"
        "'triggers':[" WHEN("'when':'clock','seconds':2", "{'do':'start','target':'works'}") "]"});
    for (int attempt = 0; attempt < 2; attempt++) {
        trial_run(&trial, 2);
        assert_near(trial_thing(&trial, THING_MOVER, 0).x, 0, 1e-5);
        assert_near(trial_thing(&trial, THING_OPPONENT, 0).z, 0, 1e-3);
        assert_int_equal(trial.events[GAME_LAUNCHED], attempt);
        trial_run(&trial, 2);
        assert_true(scalar_abs(trial_thing(&trial, THING_MOVER, 0).x) > 2);
        assert_true(trial_thing(&trial, THING_OPPONENT, 0).z > 4);
        assert_int_equal(trial.events[GAME_LAUNCHED], attempt + 1);
        assert_near(course_wind_force(challenge_course(trial.challenge), 0), 9, 0);
        trial_respawn(&trial);
        assert_near(course_wind_force(challenge_course(trial.challenge), 0), 0, 0);
    }
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_a_plate_the_clock_and_a_goal_each_open_a_door),
        cmocka_unit_test(a_door_held_by_a_plate_shuts_when_the_machine_leaves_it),
        cmocka_unit_test(a_trigger_fires_once_unless_it_repeats),
        cmocka_unit_test(a_zone_can_wait_for_one_prop),
        cmocka_unit_test(lines_and_views_follow_one_another_and_then_go_away),
        cmocka_unit_test(one_action_starts_everything_of_that_name_and_a_respawn_stops_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
