// Air Mail, played from the title.
#include "screens/fit.h"

#include <stdlib.h>

// A hop on the spot wins it.
#define HOP                                                                                        \
    "'name': 'Hop', 'gravity': -4, 'spawn': [0, 4.8, 30], 'par': 20,"                              \
    "'air': {'settle': 0, 'fuel': 900, 'crashSpeed': 3,"                                           \
    "        'pads': [{'id': 'colony', 'pos': [0, 4, 30]}]},"                                      \
    "'objectives': [{'type': 'landed', 'pad': 'colony', 'hold': 0.5}]"

static void take_off(Player *player) {
    play(player, "click airmail; click level.first-post; wait 0.3");
    assert_on_screen(player, "drive");
}

static float gauge(Player *player, const char *name) {
    return strtof(player_widget(player, ui_id("gauge.%s", name).text)->label, NULL);
}

static void a_card_starts_the_flight_and_esc_comes_back(void **state) {
    Player *player = *state;
    play(player, "click challenges; expect-not First Post; key Esc; click airmail; expect 0 / 12");
    assert_fits(player, NULL);
    play(player, "click level.first-post; wait 0.3; expect Hold W to rise");
    assert_fits(player, NULL);
    play(player,
         "key W; wait 0.1; expect-not Hold W to rise; key F1; expect Left stick; key Esc; key Esc");
    assert_on_screen(player, "airmail");
    play(player, "click level.first-post.studio; expect First Post");
    assert_on_screen(player, "studio");
    play(player, "click mode.program; wait 0.1; expect Lean; key Esc; click mode.view; wait 0.1; "
                 "expect Goal;"
                 "click tour; wait 0.1; key Esc; key Tab; wait 0.1; expect Fuel; key Esc");
    assert_on_screen(player, "studio");
}

static void the_lander_answers_keys_arrows_a_gamepad_and_fingers(void **state) {
    static const char *const ways[][2] = {
        {"down W; wait 0.5; down A", "up W; up A"},
        {"down ArrowUp; wait 0.5; down ArrowLeft", "up ArrowUp; up ArrowLeft"},
        {"pad right-trigger 1; wait 0.5; pad left 1", "pad right-trigger 0; pad left 0"},
        {"tap view; touch press.KeyW 1; wait 0.5; touch press.KeyA 2", "lift 1; lift 2"},
    };
    Player *player = *state;
    take_off(player);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_near(gauge(player, "fuel"), 100, 0);
        play(player, "%s; wait 0.7", ways[i][0]);
        assert_true(gauge(player, "speed") > 3 && gauge(player, "lean") > 20);
        assert_true(gauge(player, "fuel") < 98);
        play(player, "%s; key K; wait 0.2", ways[i][1]);
    }
    play(player, "tap view; wait 0.1; expect Burn");
    assert_fits(player, NULL);
}

static void the_cue_warns_of_a_crash_which_can_be_rewound(void **state) {
    Player *player = *state;
    player_open_level(player, HOP);
    play(player, "key Tab; wait 0.1; expect Good to land; down W; wait 0.7; up W; until Too fast;"
                 "until Run lost; wait 0.4");
    assert_fits(player, NULL);
    play(player, "click ending.hints; expect Got it; click brief.close; down Z; wait 1.4; up Z;"
                 "wait 0.05; expect-not Run lost");
    assert_true(gauge(player, "fuel") > 90);
    play(player, "key K; until Delivering; until Delivered!");
}

static void hints_stop_the_clock_and_end_in_the_proof(void **state) {
    Player *player = *state;
    take_off(player);
    play(player, "key W; click brief");
    float clock = player_reading(player, "clock");
    play(player, "wait 0.5; click brief.hint; expect Hold W; click brief.hint; expect short taps");
    assert_near(player_reading(player, "clock"), clock, 0);
    play(player, "click brief.proof; until One way to do it; until Fuel; key Esc");
    assert_on_screen(player, "drive");
}

static void the_clock_waits_while_the_first_advice_is_read(void **state) {
    Player *player = *state;
    take_off(player);
    play(player, "wait 3; key C; key F1; key W; key Esc; wait 1; expect Hold W to rise");
    assert_near(player_reading(player, "clock"), 0, 0);
    play(player, "key ArrowUp; wait 1; expect-not Hold W to rise");
    assert_near(player_reading(player, "clock"), 1, 0.1);
}

static void the_timeline_waits_for_a_pause(void **state) {
    Player *player = *state;
    take_off(player);
    play(player, "key W; wait 0.1");
    assert_null(ui_find(loop_inspect(player->puppet.loop), "timeline"));
    Vec2 pause = rect_centre(player_widget(player, "pause")->visible);
    play(player, "click pause; wait 0.1");
    player_widget(player, "timeline");
    assert_true(rect_holds(player_widget(player, "pause")->visible, pause));
}

static void no_panel_hides_the_lander_in_any_corner_of_a_cave(void **state) {
    static const int sizes[][2] = {{900, 420}, {1280, 720}};
    static const int places[][2] = {{28, 5}, {28, 32}, {28, 59}, {4, 5}, {4, 32}, {4, 59}};
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        player_restart(player, sizes[size][0], sizes[size][1]);
        for (int i = 0; i < COUNT_OF(places); i++) {
            play(player,
                 "paste {'kind': 'level', 'name': 'Corner', 'gravity': -4, 'spawn': [0, %d, %d],"
                 "'air': {'settle': 0, 'fuel': 900}}; wait 0.3; key Tab; wait 0.1",
                 places[i][0], places[i][1]);
            Rect lander = rect_grown(player_widget(player, "lander")->visible, 12);
            ARRAY_EACH (widget, &loop_inspect(player->puppet.loop)->widgets) {
                Rect shared = rect_overlap(lander, widget->visible);
                assert_false(widget->role == WIDGET_BLOCKER && shared.width > 0 &&
                             shared.height > 0);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_card_starts_the_flight_and_esc_comes_back),
        PLAYER_TEST(the_lander_answers_keys_arrows_a_gamepad_and_fingers),
        PLAYER_TEST(the_cue_warns_of_a_crash_which_can_be_rewound),
        PLAYER_TEST(hints_stop_the_clock_and_end_in_the_proof),
        PLAYER_TEST(the_clock_waits_while_the_first_advice_is_read),
        PLAYER_TEST(the_timeline_waits_for_a_pause),
        PLAYER_TEST(no_panel_hides_the_lander_in_any_corner_of_a_cave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
