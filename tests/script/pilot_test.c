// Pilots, which watch a run and press keys.
#include "script/stand.h"

#define FETCH_THE_CRATE                                                                            \
    "'spawn':[0,0.5,0],'budget':{'unlimited':true},"                                               \
    "'props':[{'id':'crate','pos':[6,0.4,8],'size':[0.8,0.8,0.8],'mass':3}],"                      \
    "'zones':[{'id':'pad','pos':[-8,0.5,12],'size':[3,1,3]}],"                                     \
    "'objectives':[{'type':'propInZone','prop':'crate','zone':'pad','hold':1}]"

static void a_pilots_keys_do_just_what_a_players_would(void **state) {
    Stand piloted = stand_start(
        &(StandDef){.pilot = "press('W') wait(1) tap('A', 0.5) release('KeyW')", .parts = ROVER});
    Trial played = trial_start(&(TrialDef){OPEN_GROUND, ROVER, "0:+W 1:+A 1.5:-A 1.51:-W"});
    stand_run(&piloted, 3);
    trial_run(&played, 3);
    assert_int_equal(game_hash(piloted.game), game_hash(played.game));
    stand_end(&piloted);
    trial_end(&played);
}

static void a_key_may_be_pressed_part_way_for_one_tick(void **state) {
    Stand stand = stand_start(
        &(StandDef){.pilot = "function tick() if time() == 0 then stick('W', 'S', -0.5) end end"});
    stand_step(&stand, NULL);
    assert_int_equal(stand.frame.controls.depth[KEY_S], 128);
    assert_int_equal(stand.frame.controls.depth[KEY_W], 0);
    stand_step(&stand, NULL);
    assert_int_equal(stand.frame.controls.depth[KEY_S], 0);
    stand_end(&stand);
}

static void a_pilot_flies_a_crate_to_its_zone(void **state) {
    Stand stand = stand_start(&(StandDef){
        .pilot = "print(done(1), level.props[1].mass, zone('pad').size)\n"
                 "climb_to(3) fly_to(prop('crate').position + vec(0, 1.6, 0)) print(grab())\n"
                 "climb_to(4) fly_to(waypoint('pad') + vec(0, 2.5, 0)) let_go()",
        .level = FETCH_THE_CRATE,
        .preset = "quadcopter"});
    stand_run(&stand, 30);
    assert_string_equal(stand_printed(&stand), "false  3  (3.00, 1.00, 3.00)\ntrue\n");
    assert_int_equal(game_status(stand.game).outcome, OUTCOME_WON);
    stand_end(&stand);
}

static void a_pilot_holds_every_sort_of_joint_where_it_is_told(void **state) {
    static const char *const cases[][2] = {
        {"grab-arm", "{shoulder = 20, slew = -40}"},
        {"tower-crane", "{slew = 170, trolley = 0.7, winch = 3}"},
        {"gantry", "{ram = 0.5}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char pilot[400];
        text_format(
            pilot, sizeof pilot,
            "local goals = %s\n"
            "for id, goal in pairs(goals) do assert(move_joint(id, goal, {timeout = 12})) end\n"
            "wait(2)\n"
            "for id, goal in pairs(goals) do\n"
            "  assert(math.abs(parts[id].joint / goal - 1) < 0.03, id) end\n"
            "finish()",
            cases[i][1]);
        Stand stand = stand_start(&(StandDef){.pilot = pilot, .preset = cases[i][0]});
        stand_run(&stand, 40);
        assert_true(scripted_pilot_is_finished(stand.scripted));
        stand_end(&stand);
    }
}

static void a_pilot_cannot_set_a_port_or_move_a_hands_off_machine(void **state) {
    Stand stand = stand_start(&(StandDef){.pilot = "press('W') wait(1)\nwheel.throttle = 1",
                                          .level = OPEN_GROUND ",'handsOff':true"});
    for (int tick = 0; tick < 90; tick++) {
        stand_step(&stand, NULL);
    }
    Error fault;
    assert_true(scripted_explain_fault(stand.scripted, &fault));
    assert_string_equal(fault.message,
                        "The pilot stopped at line 2: a pilot cannot set a port: it presses keys");
    assert_near(stand_core(&stand).z, 0, 0.05);
    stand_end(&stand);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilots_keys_do_just_what_a_players_would),
        cmocka_unit_test(a_key_may_be_pressed_part_way_for_one_tick),
        cmocka_unit_test(a_pilot_flies_a_crate_to_its_zone),
        cmocka_unit_test(a_pilot_holds_every_sort_of_joint_where_it_is_told),
        cmocka_unit_test(a_pilot_cannot_set_a_port_or_move_a_hands_off_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
