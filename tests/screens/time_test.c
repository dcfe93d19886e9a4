// Time in the player's hands, on the drive screen: the timeline, rewinding, plots and ghosts.
#include "screens/fit.h"
#include "store/records.h"

#include <stdlib.h>

#define BAY                                                                                        \
    "'name': 'Long Bay', 'par': 12, 'groundSize': 200,"                                            \
    "'props': [{'id': 'crate', 'pos': [0, 0.5, 5], 'mass': 2}],"                                   \
    "'zones': [{'id': 'bay', 'pos': [0, 1, 20], 'size': [10, 3, 4]}],"                             \
    "'objectives': [{'type': 'coreInZone', 'zone': 'bay'}]"

static void start(Player *player, const char *level, const char *preset) {
    player_open_level(player, level);
    player_take_preset(player, preset);
    play(player, "key Tab");
    assert_on_screen(player, "drive");
}

static float clock_of(Player *player) {
    return player_reading(player, "clock");
}

static float seconds_in_a_second(Player *player) {
    float before = clock_of(player);
    play(player, "wait 1");
    return clock_of(player) - before;
}

static void click_mark(Player *player, const char *label) {
    ARRAY_EACH (widget, &loop_inspect(player->puppet.loop)->widgets) {
        if (text_starts_with(widget->id.text, "timeline.mark") &&
            text_starts_with(widget->label, label)) {
            WidgetId id = widget->id;
            play(player, "click %s", id.text);
            return;
        }
    }
    fail_msg("the timeline has no mark \"%s\"", label);
}

// Of the one level that has been played.
static Record stored_record(Player *player, bool assisted) {
    Store store = {player_file(player, "")};
    Paths names = store_names(&store, SHELF_RECORDS);
    Record record = {0};
    ARRAY_EACH (name, &names) {
        if ((strstr(name->text, "assisted") != NULL) == assisted) {
            record = record_read(&store, name->text, NULL);
        }
    }
    ARRAY_FREE(&names);
    return record;
}

static void time_can_be_slowed_hurried_and_stepped(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player, "key ]; key ]");
    assert_near(seconds_in_a_second(player), 4, 0.04);
    play(player, "expect-not Assisted; click pace; click pace.quarter");
    assert_near(seconds_in_a_second(player), 0.25, 0.03);
    play(player, "expect Assisted; click pause");
    float paused = clock_of(player);
    play(player, "key Period; key Period; click step.on");
    assert_near(clock_of(player), paused + 0.05, 0.011);
    play(player, "key Comma; click step.back; key Comma; wait 1");
    assert_near(clock_of(player), paused, 0.001);
}

static void scrubbing_goes_both_ways_and_is_no_assistance(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player, "wait 1; down W; wait 2; key P");
    float now = clock_of(player), speed = player_reading(player, "speed");
    Rect line = player_widget(player, "timeline")->rect;
    float y = rect_centre(line).y;
    play(player, "drag %f %f %f %f; expect Looking back", (double)(line.x + 130), (double)y,
         (double)(line.x + 20), (double)y);
    assert_between(clock_of(player), 0.1, 0.9);
    assert_near(player_reading(player, "speed"), 0, 0.5);
    click_mark(player, "First contact");
    assert_between(clock_of(player), 1.8, now);
    play(player, "click-at %f %f", (double)rect_centre(line).x, (double)y);
    assert_near(clock_of(player), now, 0);
    assert_near(player_reading(player, "speed"), speed, 0);
    play(player, "key P; until Solved!; expect-not Assisted");
    assert_int_equal(stored_record(player, false).finishes, 1);
}

static void the_camera_is_free_while_paused_and_stays_where_it_is_put(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player, "down W; wait 2; up W; key P; key Comma; expect Goal");
    Vec2 goal = rect_centre(player_widget(player, "tag.1")->rect);
    play(player, "drag 600 300 700 300 right; wait 1");
    Vec2 panned = rect_centre(player_widget(player, "tag.1")->rect);
    assert_true(panned.x > goal.x + 20);
    click_mark(player, "First contact");
    play(player, "wait 1");
    assert_near(vec2_distance(rect_centre(player_widget(player, "tag.1")->rect), panned), 0, 4);
}

static void a_crash_is_rewound_and_driven_again_to_a_win_with_bests_of_its_own(void **state) {
    Player *player = *state;
    start(player, BAY ", 'keepout': [{'pos': [0, 1, -6], 'size': [20, 4, 2]}]", "rover");
    play(player, "down S; until Run lost; up S; down Z; wait 0.5; expect Rewinding");
    float earlier = clock_of(player);
    play(player, "wait 0.3; expect-not Run lost");
    assert_true(clock_of(player) < earlier - 0.3f);
    play(player, "up Z; down W; until Solved!; up W; expect Assisted; expect one clean run");
    float assisted = player_reading(player, "ending.result");
    assert_near(stored_record(player, true).seconds, assisted, 0.006);
    assert_int_equal(stored_record(player, false).finishes, 0);

    play(player,
         "key K; expect Assisted best; wait 3; down W; until Solved!; expect-not one clean");
    assert_true(stored_record(player, false).seconds > assisted);
    assert_near(stored_record(player, true).seconds, assisted, 0.006);
    play(player, "click ending.challenges; key Esc; click replays; click tab.bests; click replay.2;"
                 "until Verified; expect won, assisted");
}

static void the_pad_and_the_button_rewind_and_a_machine_keeps_its_own_z(void **state) {
    Player *player = *state;
    start(player, "'groundSize': 200", "rover");
    play(player, "wait 3; pad left 1; wait 0.5; pad left 0");
    assert_between(clock_of(player), 2, 2.6);
    assert_near(seconds_in_a_second(player), 1, 0.03);
    float before = clock_of(player);
    play(player, "key P; touch rewind 1; wait 0.5; lift 1");
    assert_between(before - clock_of(player), 0.4, 1);

    play(player, "key Tab; paste {'parts': [{'type': 'core', 'cell': [0, 0, 0]}, {'type': 'piston',"
                 "'cell': [0, 1, 0], 'config': {'binding': {'mode': 'hold', 'pos': 'KeyZ'}}}]};"
                 "key Tab; wait 2; down Z; wait 1; up Z");
    assert_between(clock_of(player), 3, 3.2);
    play(player, "down Backspace; wait 0.5; up Backspace");
    assert_between(clock_of(player), 2, 2.7);
}

static void one_go_allows_no_rewind_or_slow_motion_until_it_is_over(void **state) {
    Player *player = *state;
    start(player, "'noRespawn': true, 'deadline': 6, " BAY, "rover");
    play(player, "wait 1; down Z; expect One go; key [");
    assert_near(seconds_in_a_second(player), 1, 0.03);
    play(player, "up Z; key P");
    float paused = clock_of(player);
    play(player, "key Period; key Comma; key Comma");
    assert_near(clock_of(player), paused, 0);
    assert_false(player_widget(player, "timeline")->enabled);
    play(player, "key P; until Run lost; click ending.study; key Comma; key Comma; key Comma");
    assert_near(clock_of(player), 5.95, 0.001);
    play(player, "click result; expect Run lost");
}

static void a_port_is_plotted_over_the_whole_run_in_si_units(void **state) {
    Player *player = *state;
    start(player, "'groundSize': 200", "rover");
    play(player,
         "down W; wait 3; click plot; click port.machine.speed; click port.p6.spin; wait 0.2");
    const char *reading = player_widget(player, "plot.machine.speed")->label;
    assert_contains(reading, " m/s");
    assert_near(strtod(reading + strlen("Speed: "), NULL), player_reading(player, "speed"), 0.06);
    assert_contains(player_widget(player, "plot.p6.spin")->label, " rad/s");
    Rect plot = player_widget(player, "plot.machine.speed")->rect;
    play(player, "key Esc; click-at %f %f; expect Wheel 1: Spin", (double)plot.x + 2,
         (double)rect_centre(plot).y);
    assert_string_equal(player_widget(player, "plot.machine.speed")->label, "Speed: 0.00 m/s");
    play(player,
         "click plot.p6.spin.close; expect-not Wheel 1; key K; wait 1; expect Machine: Speed");
}

static void ghosts_of_the_best_and_of_the_proof_come_with_a_win(void **state) {
    Player *player = *state;
    play(player, "click challenges; click level.loading-bay; key Esc");
    player_take_preset(player, "rover");
    play(player, "key Tab; wait 1; expect-not Proof");
    assert_false(player_widget(player, "ghosts")->enabled);
    play(player,
         "key K; down W; until Solved!; up W; key K; wait 1; expect Your best; expect Proof;"
         "down W; wait 1.5");
    assert_near(player_reading(player, "lead"), 1, 0.15);
    play(player, "click ghosts; click ghosts.best; expect-not Your best; expect Proof");
}

static void a_replay_of_the_last_driving_can_be_left_for_a_run_by_hand(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player, "wait 1; down W; until Solved!; up W; key Tab; wait 0.5; click part.block;"
                 "click face.0,0,-1.up; key Tab; wait 2; click rerun; until on this design;"
                 "click afresh; expect-not Drive it myself");
    assert_between(clock_of(player), 0, 0.2);
    play(player, "down W; until Solved!; expect-not Assisted");
}

static void after_an_edit_the_last_driving_is_replayed_beside_its_ghost(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player,
         "wait 1; down W; until Solved!; up W; key Tab; key Tab; expect-not Replay my last");
    play(player, "key Tab; wait 0.5; click part.block; click face.0,0,-1.up; key Tab; wait 2;"
                 "click rerun; until on this design; expect Before; click difference");
    assert_between(clock_of(player), 0.1, 2.5);
    assert_contains(player_widget(player, "difference")->label,
                    player_widget(player, "timeline")->label);
    play(player, "key P; until With this design: won");
    assert_int_equal(stored_record(player, false).finishes, 1);
    play(player, "click difference; click take-over; down W; until Solved!; expect Assisted");
}

static void a_script_drives_on_this_screen_and_goes_on_after_a_rewind(void **state) {
    Player *player = *state;
    player_open_level(player, "'handsOff': true, " BAY);
    play(player, "drop tests/replay/samples/scripted-rover.json; key Tab; until Solved!");
    float straight = player_reading(player, "ending.result");
    play(player,
         "down Z; wait 1; up Z; wait 0.2; expect-not Solved!; until Solved!; expect Assisted");
    assert_near(player_reading(player, "ending.result"), straight, 0);
}

static void it_all_fits_every_screen(void **state) {
    Player *player = *state;
    start(player, BAY, "rover");
    play(player, "down W; wait 1");
    assert_fits(player, "Goal");
    play(player,
         "click plot; click port.machine.speed; click port.p6.spin; click port.p6.load; key Comma");
    assert_fits(player, "Goal");
    play(player, "key Esc; click capture; click capture.gif");
    assert_fits(player, "Goal");
    play(player, "key Esc; click take-over; until Solved!; wait 0.5");
    assert_fits(player, NULL);
    play(player, "up W; tap ending.again; wait 1");
    assert_fits(player, "Goal|Assisted best");
    play(player, "tap press.KeyP");
    assert_fits(player, "Goal|Assisted best");
}

static void a_thumb_rewinds_on_a_phone(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "tap garage; tap preset.rover; tap mode.test; wait 3; touch press.KeyZ 1; wait "
                 "0.5; lift 1");
    assert_between(clock_of(player), 2, 2.7);
    play(player,
         "tap press.KeyP; tap timeline; tap step.back; tap take-over; touch press.KeyW 1; wait 1");
    assert_true(player_reading(player, "speed") > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(time_can_be_slowed_hurried_and_stepped),
        PLAYER_TEST(scrubbing_goes_both_ways_and_is_no_assistance),
        PLAYER_TEST(the_camera_is_free_while_paused_and_stays_where_it_is_put),
        PLAYER_TEST(a_crash_is_rewound_and_driven_again_to_a_win_with_bests_of_its_own),
        PLAYER_TEST(the_pad_and_the_button_rewind_and_a_machine_keeps_its_own_z),
        PLAYER_TEST(one_go_allows_no_rewind_or_slow_motion_until_it_is_over),
        PLAYER_TEST(a_port_is_plotted_over_the_whole_run_in_si_units),
        PLAYER_TEST(ghosts_of_the_best_and_of_the_proof_come_with_a_win),
        PLAYER_TEST(after_an_edit_the_last_driving_is_replayed_beside_its_ghost),
        PLAYER_TEST(a_replay_of_the_last_driving_can_be_left_for_a_run_by_hand),
        PLAYER_TEST(a_script_drives_on_this_screen_and_goes_on_after_a_rewind),
        PLAYER_TEST(it_all_fits_every_screen),
        PLAYER_TEST(a_thumb_rewinds_on_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
