// The program screen's forecast, timeline and hundred seeds, worked by clicks and keys.
#include "screens/fit.h"

#include <stdlib.h>

#define SAMPLE(name) TESTS_DIR "/forecast/samples/" name

// The late starter waits a second and drives on. It crosses on seed 1, and is hit on seed 7.
static void open_crossing(Player *player) {
    play(player, "drop " SAMPLE("crossing.json") "; drop " SAMPLE("late-starter.json"));
    play(player, "click mode.program; wait 0.1");
    assert_on_screen(player, "program");
}

static void choose_seed(Player *player, const char *seed) {
    play(player, "click forecast.seed; key Ctrl+A; type %s; key Enter; wait 0.1", seed);
}

static void assert_label(Player *player, const char *id, const char *label) {
    assert_string_equal(player_widget(player, id)->label, label);
}

static void a_machine_with_no_computer_is_offered_one(void **state) {
    Player *player = *state;
    play(player, "drop " SAMPLE("crossing.json"));
    player_take_preset(player, "rover");
    play(player, "click mode.program; wait 0.1; expect Let it drive itself; expect Loses at 8.00");
    assert_fits(player, NULL);
    play(player, "click add.computer; wait 0.1; expect-not Let it drive itself");
    play(player, "expect Changed 0.00; key Ctrl+Z; expect Let it drive itself");
    play(player, "key Ctrl+Shift+Z; key Esc");
    assert_on_screen(player, "studio");
    assert_near(player_reading(player, "budget"), 28, 0);
}

static void the_forecast_of_a_seed_is_what_the_test_then_does(void **state) {
    Player *player = *state;
    open_crossing(player);
    assert_label(player, "forecast.outcome", "Wins in 5.37 s");
    play(player, "click mode.test; wait 6.5; expect Solved; expect 5.37; key Esc");
    choose_seed(player, "7");
    play(player, "expect Loses at; expect bumped into");
    play(player, "key Tab; wait 6.5; expect bumped into");
    assert_on_screen(player, "drive");
}

static void a_test_ends_in_the_screen_that_it_was_started_from(void **state) {
    Player *player = *state;
    open_crossing(player);
    const char *const trips[] = {"key Tab; key Tab", "click mode.test; key Esc",
                                 "key Tab; click back", "key Tab; wait 6.5; click ending.studio",
                                 "key Tab; click mode.view; key Esc"};
    const char *const workplaces[] = {"program", "studio"};
    for (int place = 0; place < COUNT_OF(workplaces); place++) {
        for (int i = 0; i < COUNT_OF(trips); i++) {
            play(player, "%s", trips[i]);
            assert_on_screen(player, workplaces[place]);
        }
        play(player, "key Tab; click mode.studio");
        assert_on_screen(player, "studio");
    }
}

static void on_a_scored_level_the_forecasts_medal_goes_by_the_score(void **state) {
    static const struct {
        int gold, par;
        const char *medal;
    } cases[] = {{3, 60, "Bronze"}, {1, 1, "Gold"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        // The bale starts in the field, so any machine has scored 1 when the time is up.
        play(*state,
             "paste {'kind': 'level', 'par': %d, 'scored': {'seconds': 5, 'gold': %d},"
             "'props': [{'id': 'bale', 'pos': [0, 0.5, 8]}],"
             "'zones': [{'id': 'field', 'pos': [0, 1, 8], 'size': [4, 2, 4]}],"
             "'objectives': [{'type': 'propsInZone', 'props': ['bale'], 'zone': 'field'}]};"
             "click mode.program; wait 0.1",
             cases[i].par, cases[i].gold);
        assert_label(*state, "forecast.medal", cases[i].medal);
    }
}

static void a_seed_that_is_no_number_is_refused_and_the_last_one_stays(void **state) {
    Player *player = *state;
    open_crossing(player);
    choose_seed(player, "7");
    const char *const wrong[] = {"seven", "-1", "1.5", "4294967296"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        choose_seed(player, wrong[i]);
        play(player, "expect A seed is a whole number; expect Loses at");
    }
}

static void the_playhead_goes_by_drags_keys_and_playing(void **state) {
    Player *player = *state;
    open_crossing(player);
    play(player, "click timeline");
    assert_near(player_reading(player, "timeline"), 5.37 / 2, 0.02);
    play(player, "click forecast.outcome; key Period");
    assert_label(player, "timeline", "5.37");
    play(player, "key Comma; key Shift+Comma; click forecast.back");
    assert_label(player, "timeline", "4.33");
    play(player, "key Space; wait 3; expect-not Pause");
    assert_label(player, "timeline", "5.37");
    play(player, "click forecast.play; wait 0.5; click forecast.play; wait 1");
    assert_between(player_reading(player, "timeline"), 0.5, 0.6);
    assert_label(player, "watch.1", "Speed: 0.00 m/s");
    play(player, "click watch.1");
    assert_contains(player_widget(player, "watch.1")->label, "Speed: 4.");
}

static void set_script(Player *player, const char *source) {
    play(player, "click script; key Ctrl+A; paste %s; wait 0.1", source);
}

static void an_edit_marks_the_first_tick_that_it_changes_and_keeps_the_playhead(void **state) {
    Player *player = *state;
    open_crossing(player);
    play(player, "expect-not Changed; click language.lua");
    set_script(player, "wait(2) parts.p6.throttle = 1");
    play(player, "click timeline");
    float playhead = player_reading(player, "timeline");
    set_script(player, "wait(1.5) parts.p6.throttle = 1");
    assert_label(player, "forecast.change", "Changed 1.52 s");
    assert_near(player_reading(player, "timeline"), playhead, 0);
    play(player, "click forecast.change");
    assert_label(player, "timeline", "1.52");

    // Half a line is passed over: the next whole one is compared with the one before it.
    set_script(player, "wait(1.5");
    play(player, "expect Error in line 1");
    set_script(player, "wait(1.5) parts.p6.throttle = 2 / 2");
    play(player, "expect No change");
}

static void an_error_is_told_with_its_time_and_a_click_goes_there(void **state) {
    Player *player = *state;
    open_crossing(player);
    play(player, "click language.lua");
    set_script(player, "wait(3) nothing()");
    assert_label(player, "forecast.outcome", "Error in line 1 at 3.02 s");
    play(player, "click forecast.outcome");
    assert_label(player, "timeline", "3.02");
}

static void states_and_the_firing_of_a_node_are_laid_out_on_the_timeline(void **state) {
    Player *player = *state;
    open_crossing(player);
    assert_label(player, "phase.0", "Wait");
    assert_label(player, "phase.1", "Go");
    play(player, "click node.on; expect 1 tick; click fired.after");
    float fired = player_reading(player, "timeline");
    assert_near(fired, 1.01, 0.011);
    play(player, "click phase.1");
    assert_near(player_reading(player, "timeline"), fired + 1 / 60.0, 0.01);
}

static void a_run_that_does_not_end_is_given_up_until_the_player_looks_further(void **state) {
    Player *player = *state;
    player_open_level(player, "'par': 5");
    play(player, "click mode.program; wait 0.1; expect Still going at 1:00");
    play(player, "click forecast.outcome; wait 0.1; expect Still going at 3:00");
}

static void a_machine_over_budget_is_told_why_and_is_neither_swept_nor_tested(void **state) {
    Player *player = *state;
    player_open_level(player, "'budget': {'cost': 5}");
    play(player, "click mode.program; click add.computer; wait 0.1; expect It may not start");
    play(player, "click timeline; key Space; key Period; click seeds; expect-not Wins");
    play(player, "click mode.test; expect budget");
    assert_on_screen(player, "program");
}

static int count_failures(Player *player) {
    int failures = 0;
    for (int seed = 1; seed <= 100; seed++) {
        failures +=
            strstr(player_widget(player, ui_id("seed.%d", seed).text)->label, "loses") != NULL;
    }
    return failures;
}

static void a_hundred_seeds_give_a_win_rate_and_a_click_opens_a_failure(void **state) {
    Player *player = *state;
    open_crossing(player);
    play(player, "click seeds; wait 0.3");
    int failures = count_failures(player);
    assert_in_range(failures, 20, 80);
    play(player, "expect Wins %d of 100; expect median 5.37", 100 - failures);
    assert_fits(player, NULL);

    play(player, "move seed.8; expect Seed 8 loses at; expect bumped into");
    WidgetId time =
        ui_id("%s", player_widget(player, "seed.8")->label + strlen("Seed 8 loses at "));
    play(player, "click seed.8; wait 0.1; expect Loses at %s", time.text);
    assert_near(player_reading(player, "timeline"), strtod(time.text, NULL) - 1.5, 0.011);

    play(player, "click seeds; wait 0.3; expect Open a failure: seed 10");
    assert_int_equal(count_failures(player), failures);
    play(player, "key Esc; expect-not median");
    assert_on_screen(player, "program");
}

// Every path runs up the middle of the course, and a failure among them is preferred.
static void a_click_on_a_path_opens_its_run(void **state) {
    Player *player = *state;
    open_crossing(player);
    play(player, "click seeds; wait 2");
    Rect view = player_widget(player, "seeds.view")->rect;
    Vec2 at = {view.x + 20, view.y + 0.6f * view.height};
    play(player, "click-at %.0f %.0f; expect Click a path", (double)at.x, (double)at.y);
    while (!ui_shows(loop_inspect(player->puppet.loop), "loses at")) {
        at.x += 8;
        assert_true(at.x < rect_right(view));
        play(player, "move %.0f %.0f", (double)at.x, (double)at.y);
    }
    play(player, "click-at %.0f %.0f; wait 0.1; expect Loses at", (double)at.x, (double)at.y);
}

static void the_screen_fits_at_every_size(void **state) {
    Player *player = *state;
    open_crossing(player);
    choose_seed(player, "7");
    assert_fits(player, NULL);
    play(player, "click forecast.wide; click forecast.follow; wait 0.5");
    assert_fits(player, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_machine_with_no_computer_is_offered_one),
        PLAYER_TEST(the_forecast_of_a_seed_is_what_the_test_then_does),
        PLAYER_TEST(a_test_ends_in_the_screen_that_it_was_started_from),
        PLAYER_TEST(on_a_scored_level_the_forecasts_medal_goes_by_the_score),
        PLAYER_TEST(a_seed_that_is_no_number_is_refused_and_the_last_one_stays),
        PLAYER_TEST(the_playhead_goes_by_drags_keys_and_playing),
        PLAYER_TEST(an_edit_marks_the_first_tick_that_it_changes_and_keeps_the_playhead),
        PLAYER_TEST(an_error_is_told_with_its_time_and_a_click_goes_there),
        PLAYER_TEST(states_and_the_firing_of_a_node_are_laid_out_on_the_timeline),
        PLAYER_TEST(a_run_that_does_not_end_is_given_up_until_the_player_looks_further),
        PLAYER_TEST(a_machine_over_budget_is_told_why_and_is_neither_swept_nor_tested),
        PLAYER_TEST(a_hundred_seeds_give_a_win_rate_and_a_click_opens_a_failure),
        PLAYER_TEST(a_click_on_a_path_opens_its_run),
        PLAYER_TEST(the_screen_fits_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
