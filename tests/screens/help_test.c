// Each screen's help, opened by its button and by its keys.
#include "screens/fit.h"

#include "screens/shell/help.h"

#define SCREEN(id, name) extern const Screen name##_screen;
#include "screens/screens.inc"
#undef SCREEN

#define SAMPLE(name) TESTS_DIR "/forecast/samples/" name

#define CROSSING "drop " SAMPLE("crossing.json") "; drop " SAMPLE("late-starter.json") ";"

// From the title. A finger on the test screen has the machine's keys, until it pauses.
static const char *const ways_to[SCREEN_COUNT] = {
    [SCREEN_TITLE] = "wait 0",
    [SCREEN_CHALLENGES] = "tap challenges",
    [SCREEN_STUDIO] = "tap yard",
    [SCREEN_DRIVE] = CROSSING "tap mode.test; wait 0.5; tap press.KeyP",
    [SCREEN_VIEW] = CROSSING "tap mode.view",
    [SCREEN_GARAGE] = "tap garage",
    [SCREEN_PARTS] = "tap parts",
    [SCREEN_SETTINGS] = "tap settings",
    [SCREEN_TOUR] = CROSSING "tap mode.view; tap tour",
    [SCREEN_PROGRAM] = CROSSING "tap mode.program",
    [SCREEN_BUILDER] = "tap builder",
    [SCREEN_REPLAYS] = "tap replays",
    [SCREEN_WATCH] = "drop " TESTS_DIR "/replay/samples/scripted-v1.json",
    [SCREEN_WORLDS] = "tap worlds",
    [SCREEN_WORLD] = "tap worlds; tap starter.plain; tap new.start",
    [SCREEN_JOIN] = "tap join",
    [SCREEN_AIR_MAIL] = "tap airmail",
    [SCREEN_MAZES] = "tap mazes",
    [SCREEN_MAZE] = "tap mazes; tap level.maze-1",
};

static void assert_help_opens(Player *player, const char *screen, const char *words) {
    assert_on_screen(player, screen);
    play(player, "expect-not %s; tap help; wait 0.2; expect %s", words, words);
    assert_fits(player, NULL);
    play(player, "tap close; expect-not %s", words);
    play(player, "key F1; expect %s; key F1; expect-not %s", words, words);
    play(player, "key H; expect %s; key Esc; expect-not %s", words, words);
    assert_on_screen(player, screen);
}

// The longest, which the screen itself is least likely to say too.
static Snippet telling_line(const Help *help) {
    const char *longest = "";
    for (int side = 0; side < COUNT_OF(help->columns); side++) {
        for (int i = 0; i < help->columns[side].count; i++) {
            const char *line = help->columns[side].lines[i].does;
            longest = strlen(line) > strlen(longest) && !strpbrk(line, "';") ? line : longest;
        }
    }
    Snippet line;
    text_copy(line.text, sizeof line.text, longest);
    return line;
}

static void every_screen_has_help_that_a_finger_or_a_key_opens(void **state) {
    static const struct {
        const char *name;
        const Screen *screen;
    } screens[SCREEN_COUNT] = {
#define SCREEN(id, name) [id] = {#name, &name##_screen},
#include "screens/screens.inc"
#undef SCREEN
    };
    for (int i = 0; i < SCREEN_COUNT; i++) {
        print_message("%s\n", screens[i].name);
        if (!screens[i].screen->help || !ways_to[i]) {
            fail_msg("%s needs a Help, and a line in ways_to", screens[i].name);
            return;
        }
        player_restart(*state, 1280, 720);
        play(*state, "%s; wait 0.1", ways_to[i]);
        assert_help_opens(*state, screens[i].name, telling_line(screens[i].screen->help).text);
    }
}

static void a_run_waits_while_its_help_is_read(void **state) {
    play(*state, CROSSING "key Tab; wait 1; key F1; wait 7; key Esc; wait 1.5; expect-not Solved;"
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
    play(player,
         CROSSING "click mode.program; wait 0.1; key .; expect-not 0.02 s; key F7; expect 0.02 s;"
                  "expect-not F7; key F1; expect F7");
}

static void the_help_key_is_only_a_letter_while_typing_or_under_a_dialog(void **state) {
    play(*state, "click parts; click pack.share; key H; expect-not Start typing; key Esc;"
                 "click pack.text; key H; expect-not Start typing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_screen_has_help_that_a_finger_or_a_key_opens),
        PLAYER_TEST(a_run_waits_while_its_help_is_read),
        PLAYER_TEST(a_machine_that_uses_the_help_key_keeps_it),
        PLAYER_TEST(help_shows_a_key_where_the_player_has_put_it),
        PLAYER_TEST(the_help_key_is_only_a_letter_while_typing_or_under_a_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
