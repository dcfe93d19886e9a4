// Each screen's help, opened by its button and by its keys.
#include "screens/fit.h"

#define SAMPLE(name) TESTS_DIR "/forecast/samples/" name

static void open_crossing(Player *player) {
    play(player, "drop " SAMPLE("crossing.json") "; drop " SAMPLE("late-starter.json"));
}

static void assert_has_help(Player *player, const char *screen, const char *words) {
    print_message("%s\n", screen);
    assert_on_screen(player, screen);
    play(player, "expect-not %s; tap help; wait 0.2; expect %s", words, words);
    assert_fits(player, NULL);
    play(player, "key Esc; expect-not %s", words);
    play(player, "key F1; expect %s; key F1; expect-not %s", words, words);
    play(player, "key H; expect %s; click close", words);
    assert_on_screen(player, screen);
}

static void every_menu_has_help(void **state) {
    static const char *const menus[][2] = {
        {"challenges", "Take one on"},   {"garage", "Bring back a deleted"},
        {"replays", "Watch one"},        {"parts", "Start typing"},
        {"builder", "A slab or a zone"}, {"settings", "Leave it as it was"},
        {"join", "To the next field"},
    };
    assert_has_help(*state, "title", "Open a share code");
    for (int i = 0; i < COUNT_OF(menus); i++) {
        play(*state, "click %s", menus[i][0]);
        assert_has_help(*state, menus[i][0], menus[i][1]);
        play(*state, "click back");
    }
}

static void every_screen_of_a_challenge_has_help(void **state) {
    Player *player = *state;
    open_crossing(player);
    assert_has_help(player, "studio", "A row or a slab");
    play(player, "click mode.program");
    assert_has_help(player, "program", "List completions");
    play(player, "key Esc; click mode.view");
    assert_has_help(player, "view", "Back to the machine");
    play(player, "click tour; wait 0.1");
    assert_has_help(player, "tour", "Skip to the studio");
    play(player, "key Esc; click mode.test; down W; wait 2.5; up W; key P");
    assert_has_help(player, "drive", "Drive as you did");
    play(player, "click mode.studio; click back; click confirm.yes; click back; click replays;"
                 "click replay.1; wait 0.1");
    assert_has_help(player, "watch", "Move, while paused");
}

static void a_world_has_help(void **state) {
    play(*state, "click worlds; click starter.plain; click new.start");
    assert_has_help(*state, "world", "Use the tool");
}

static void a_run_waits_while_its_help_is_read(void **state) {
    open_crossing(*state);
    play(*state, "key Tab; wait 1; key F1; wait 7; key Esc; wait 1.5; expect-not Solved;"
                 "key P; wait 5.5; expect Solved; expect 5.37");
}

static void a_machine_that_uses_the_help_key_keeps_it(void **state) {
    play(*state,
         "paste {'parts': [{'id': 'a', 'type': 'core', 'cell': [0, 0, 0]},"
         "{'id': 'b', 'type': 'thruster', 'cell': [0, 1, 0],"
         "'config': {'binding': {'mode': 'hold', 'pos': 'KeyH'}}}]};"
         "key Tab; wait 0.1; key H; expect-not Drive as you did; key F1; expect Drive as you did");
}

static void help_shows_a_key_where_the_player_has_put_it(void **state) {
    Player *player = *state;
    play(player, "click settings; click settings.keys; click key.stepOn; key F7; click back");
    open_crossing(player);
    play(player, "click mode.program; wait 0.1; key .; expect-not 0.02 s; key F7; expect 0.02 s;"
                 "expect-not F7; key F1; expect F7");
}

static void the_help_key_is_only_a_letter_while_typing_or_under_a_dialog(void **state) {
    play(*state, "click parts; click pack.share; key H; expect-not Start typing; key Esc;"
                 "click pack.text; key H; expect-not Start typing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_menu_has_help),
        PLAYER_TEST(every_screen_of_a_challenge_has_help),
        PLAYER_TEST(a_world_has_help),
        PLAYER_TEST(a_run_waits_while_its_help_is_read),
        PLAYER_TEST(a_machine_that_uses_the_help_key_keeps_it),
        PLAYER_TEST(help_shows_a_key_where_the_player_has_put_it),
        PLAYER_TEST(the_help_key_is_only_a_letter_while_typing_or_under_a_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
