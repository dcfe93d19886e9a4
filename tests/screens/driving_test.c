// Machines built by clicks and run in the real engine, and all that a run can show.
#include "screens/player.h"

#define BAY_AHEAD                                                                                  \
    "'zones': [{'id': 'bay', 'pos': [0, 1, 9], 'size': [6, 3, 6]}],"                               \
    "'objectives': [{'type': 'coreInZone', 'zone': 'bay', 'label': 'Park', 'hold': 0.5}]"

static void start_rover(Player *player, const char *level) {
    player_open_level(player, level);
    player_take_preset(player, "rover");
    play(player, "key Tab");
    assert_on_screen(player, "drive");
}

static void a_car_built_by_clicks_steers_into_a_bay_on_its_right(void **state) {
    Player *player = *state;
    player_open_level(player, "'zones': [{'id': 'bay', 'pos': [-8, 1, 0], 'size': [9, 3, 20]}],"
                              "'objectives': [{'type': 'coreInZone', 'zone': 'bay'}]");
    play(player,
         "click mirror; click part.beam; click face.0,0,0.front; click face.0,0,1.front;"
         "click face.0,0,2.front; click part.block; click face.1,0,1.left; click tab.drive;"
         "click part.steering; click face.1,0,3.left; click part.wheel; click face.2,0,1.left;"
         "click face.2,0,3.left; expect-not seized; key Tab; down D; wait 2");
    assert_near(player_reading(player, "speed"), 0, 0.1); // it does not skid round on the spot
    play(player, "down W; wait 8; expect Solved!");
}

static void a_quadcopter_built_by_clicks_climbs_and_holds_its_height(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click mirror; click tab.structure; click part.panel; click face.0,0,0.up;"
         "click tab.flight; click part.propeller; click face.1,1,-1.up; click tab.avionics;"
         "click part.controller; click face.0,1,0.up; click tab.flight; click part.propeller;"
         "click face.1,1,1.up; key Esc; expect Thrust to weight; key Tab; down Space; wait 1.5;"
         "up Space; wait 5");
    float height = player_reading(player, "height");
    assert_true(height > 3);
    play(player, "wait 3");
    assert_near(player_reading(player, "height"), height, 0.11);
}

static void an_arm_built_by_clicks_lifts_a_crate(void **state) {
    Player *player = *state;
    player_open_level(player,
                      "'props': [{'id': 'crate', 'pos': [0, 0.3, 2.1], 'size': [0.6, 0.6, 0.6],"
                      "'mass': 2}], 'objectives': [{'type': 'propAbove', 'prop': 'crate',"
                      "'height': 1.5, 'hold': 1}]");
    play(player,
         "click tab.structure; click part.panel; click face.0,0,0.front; click part.ballast;"
         "click face.0,0,0.up; click tab.all; click part.hinge; click face.0,0,3.up;"
         "click part.truss; click face.0,1,3.up; click face.0,2,3.up; wheel -3; wait 1;"
         "click part.grabber; click face.0,3,3.front; key Tab; wait 1; down R; wait 2; key G;"
         "wait 1; expect-not Solved!; up R; wait 4; expect Solved!");
}

static void a_stick_pushed_half_way_drives_at_about_half_speed(void **state) {
    Player *player = *state;
    start_rover(player, "'groundSize': 200");
    play(player, "pad left-y -0.05; wait 2");
    assert_near(player_reading(player, "speed"), 0, 0);
    play(player, "pad left-y -1; wait 4");
    float full = player_reading(player, "speed");
    play(player, "pad left-y -0.56; wait 4");
    assert_between(full, 4, 5);
    assert_near(player_reading(player, "speed"), full / 2, 0.3);
    play(player, "pad start 1");
    assert_on_screen(player, "studio");
}

static void a_win_is_recorded_and_a_slower_one_leaves_the_best(void **state) {
    Player *player = *state;
    play(player, "click challenges; click level.loading-bay; key Esc");
    player_take_preset(player, "rover");
    play(player,
         "key Tab; down W; until Solved!; up W; click ending.again; wait 3; down W; until Solved!;"
         "up W; expect Best; expect-not New best; key Enter; expect %s",
         level_name_after("loading-bay").text);
    player_restart(player, 1280, 720);
    play(player, "expect Next up: %s; click challenges; expect 1 /",
         level_name_after("loading-bay").text);
}

static void a_lost_run_says_why_and_can_be_tried_again(void **state) {
    Player *player = *state;
    start_rover(player, "'deadline': 5, " BAY_AHEAD);
    play(player,
         "wait 1.5; expect 0:04 left; wait 5; expect Run lost; expect 5 s; key Enter; down W;"
         "wait 4.5; expect Solved!");
}

static void one_go_refuses_a_respawn_but_not_a_new_start(void **state) {
    Player *player = *state;
    start_rover(player, "'noRespawn': true, 'deadline': 3, " BAY_AHEAD);
    play(player, "wait 1; key K; expect One go; wait 3; expect Run lost");
    assert_false(player_widget(player, "ending.again")->enabled);
    play(player, "key Enter; key Tab; expect 0:03 left");
}

static void fun_mode_lifts_the_rules_and_records_nothing(void **state) {
    Player *player = *state;
    play(player, "click challenges; click fun");
    start_rover(player, "'bans': ['wheels'], 'deadline': 1, " BAY_AHEAD);
    play(player, "down W; until Solved!; expect Fun mode: nothing recorded");
    assert_false(file_exists(player_file(player, "records").text));
}

static void a_scored_run_ends_on_the_clock_with_its_score(void **state) {
    Player *player = *state;
    start_rover(player,
                "'scored': {'label': 'crates in', 'seconds': 5},"
                "'zones': [{'id': 'bin', 'pos': [6, 1, 0]}],"
                "'props': [{'id': 'a', 'pos': [6, 0.5, 0]}, {'id': 'b', 'pos': [-6, 0.5, 0]}],"
                "'objectives': [{'type': 'propsInZone', 'props': ['a', 'b'], 'zone': 'bin'}]");
    play(player, "wait 1; expect 1 / 2; expect Score; wait 5; expect Time is up; expect crates in;"
                 "click ending.challenges; expect 1 pts");
}

static void triggers_speak_and_move_the_camera(void **state) {
    Player *player = *state;
    start_rover(player, BAY_AHEAD
                ", 'triggers': [{'when': 'clock', 'seconds': 1, 'actions': ["
                "{'do': 'say', 'speaker': 'Radio', 'text': '100%d clear', 'seconds': 2},"
                "{'do': 'camera', 'pos': [0, 3, 0], 'lookAt': [0, 3, -9], 'seconds': 2}]}]");
    play(player,
         "wait 0.5; expect Goal; expect-not Radio; wait 1.5; expect Radio; expect 100%%d clear;"
         "expect-not Goal; wait 3; expect-not Radio; expect Goal");
}

static void a_supplied_machine_that_is_locked_can_be_rebound_but_not_rebuilt(void **state) {
    Player *player = *state;
    player_open_level(player, "'machineLocked': true, 'machine': {'name': 'Loaner', 'parts': ["
                              "{'id': 'c', 'type': 'core', 'cell': [0, 0, 0]},"
                              "{'id': 'r', 'type': 'propeller', 'cell': [0, 1, 0]}]}");
    play(player,
         "expect Loaner; click part.block; expect supplies its machine; click placed.r; key Delete;"
         "click binding.pos; key K; key Tab; down K; wait 1");
    assert_true(player_reading(player, "height") > 3); // and K did not respawn it
}

static void pausing_stops_the_clock_and_losing_focus_lets_go_of_the_keys(void **state) {
    Player *player = *state;
    start_rover(player, "'deadline': 20");
    play(player, "down W; wait 1.5; key P; wait 30; expect Paused; expect 0:19 left; key P");
    puppet_send(&player->puppet, (Event){.kind = EVENT_FOCUS_LOST});
    play(player, "wait 8");
    assert_near(player_reading(player, "speed"), 0, 0.2);
}

static void a_run_takes_the_same_time_at_any_frame_rate(void **state) {
    static const int rates[] = {60, 30, 144, 240};
    Player *player = *state;
    player_open_level(player, BAY_AHEAD);
    player_take_preset(player, "rover");
    float first = 0;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        play(player, "down W; key Tab");
        for (int frame = 0; frame < 6 * rates[i]; frame++) {
            loop_frame(player->puppet.loop, 1 / (float)rates[i]);
        }
        first = i ? first : player_reading(player, "ending.result");
        assert_near(player_reading(player, "ending.result"), first, 0);
        play(player, "up W; key Tab");
    }
    assert_between(first, 1, 5);
}

static void a_goal_behind_the_camera_is_still_pointed_to(void **state) {
    Player *player = *state;
    start_rover(player, "'zones': [{'id': 'bay', 'pos': [0, 1, -40], 'size': [4, 2, 4]}],"
                        "'objectives': [{'type': 'coreInZone', 'zone': 'bay', 'label': 'Park'}]");
    play(player, "wait 1; expect Goal");
}

static void the_view_roams_the_course(void **state) {
    Player *player = *state;
    player_open_level(player, BAY_AHEAD);
    play(player, "click mode.view; wait 1; expect Start; expect Goal; down W; wait 6; up W;"
                 "expect-not Start; key Esc");
    assert_on_screen(player, "studio");
}

static void a_seized_joint_is_named_as_the_run_starts(void **state) {
    play(*state, "paste {'parts': [{'type': 'core', 'cell': [0, 0, 0]},"
                 "{'type': 'hinge', 'cell': [0, 1, 0]}, {'type': 'block', 'cell': [0, 2, 0]},"
                 "{'type': 'block', 'cell': [1, 0, 0]}, {'type': 'block', 'cell': [1, 1, 0]},"
                 "{'type': 'block', 'cell': [1, 2, 0]}]}; key Tab; expect 1 joint is seized");
    assert_on_screen(*state, "drive");
}

static void a_jet_car_is_told_that_its_wheels_hold_it_back(void **state) {
    static const char *const rollers[] = {"wheel", "castor"};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(rollers); i++) {
        player_open_level(player, i ? "'par': 20" : "'par': 30");
        play(player,
             "click mirror; click tab.structure; click part.beam; click face.0,0,0.front;"
             "click face.0,0,1.front; click face.0,0,2.front; click tab.drive; click part.%s;"
             "click face.1,0,1.left; click face.1,0,3.left; click tab.flight; click part.thruster;"
             "click face.0,0,3.front; click tool.select; click placed.p9; click aim.back;"
             "click binding.pos; key G; key Tab; down G; wait 2; up G; %s holding the thrust back",
             rollers[i], i ? "expect-not" : "expect");
    }
}

static void a_machine_that_is_put_back_is_told_why(void **state) {
    Player *player = *state;
    start_rover(player, "'groundSize': 10");
    play(player, "key K; wait 0.2; expect-not fell off; down W; until fell off the course; up W");
    assert_true(player_reading(player, "clock") < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_seized_joint_is_named_as_the_run_starts),
        PLAYER_TEST(a_car_built_by_clicks_steers_into_a_bay_on_its_right),
        PLAYER_TEST(a_quadcopter_built_by_clicks_climbs_and_holds_its_height),
        PLAYER_TEST(an_arm_built_by_clicks_lifts_a_crate),
        PLAYER_TEST(a_stick_pushed_half_way_drives_at_about_half_speed),
        PLAYER_TEST(a_win_is_recorded_and_a_slower_one_leaves_the_best),
        PLAYER_TEST(a_lost_run_says_why_and_can_be_tried_again),
        PLAYER_TEST(one_go_refuses_a_respawn_but_not_a_new_start),
        PLAYER_TEST(fun_mode_lifts_the_rules_and_records_nothing),
        PLAYER_TEST(a_scored_run_ends_on_the_clock_with_its_score),
        PLAYER_TEST(triggers_speak_and_move_the_camera),
        PLAYER_TEST(a_supplied_machine_that_is_locked_can_be_rebound_but_not_rebuilt),
        PLAYER_TEST(pausing_stops_the_clock_and_losing_focus_lets_go_of_the_keys),
        PLAYER_TEST(a_run_takes_the_same_time_at_any_frame_rate),
        PLAYER_TEST(a_goal_behind_the_camera_is_still_pointed_to),
        PLAYER_TEST(the_view_roams_the_course),
        PLAYER_TEST(a_jet_car_is_told_that_its_wheels_hold_it_back),
        PLAYER_TEST(a_machine_that_is_put_back_is_told_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
