// The Maze, played from the title.
#include "screens/fit.h"

#define SAMPLE(name) TESTS_DIR "/maze/samples/" name

static void open_first(Player *player) {
    play(player, "click mazes; click level.maze-1; wait 1");
}

static void assert_floor(Player *player, int face) {
    assert_near(player_reading(player, "compass"), face, 0);
}

// Presses what the hint says, until the card comes.
static void follow_hints(Player *player) {
    play(player, "key C; wait 0.1");
    for (int turn = 0; ui_find(loop_inspect(player->puppet.loop), "hint.move"); turn++) {
        const char *words = player_widget(player, "hint.move")->label;
        char key = words[strlen(words) - 1];
        assert_true(turn < 80);
        if (text_equal(words, "Let them run")) {
            play(player, "wait 0.5");
        } else if (strstr(words, "Lean")) {
            play(player, "down Space; down %c; wait 4; up %c; up Space; wait 0.1", key, key);
        } else {
            play(player, "key %c; wait 0.5", key);
        }
    }
    play(player, "until Joined!");
}

static void the_first_level_is_won_by_keys_and_its_best_is_kept(void **state) {
    Player *player = *state;
    open_first(player);
    play(player, "expect Tip the cube; wait 5");
    assert_near(player_reading(player, "clock"), 0, 0);
    play(player, "key W; wait 1; key S; until Joined!; expect Gold; wait 0.4");
    assert_fits(player, NULL);
    play(player, "key Enter; wait 0.1; expect Roll Over; expect Roll it");
    player_restart(player, 1280, 720);
    play(player,
         "click mazes; expect 1 / 30; click level.maze-1; wait 0.1; expect Best 1.;"
         "click ghosts; expect Your best; key Esc; key Esc; key Esc; click replays;"
         "click replay.1; until Verified; click race; wait 0.1; click ghosts; expect Rival");
}

static void it_is_won_by_the_mouse_by_fingers_and_by_a_gamepad(void **state) {
    Player *player = *state;
    open_first(player);
    play(player, "drag 640 450 640 200; wait 1.5; drag 640 200 640 450; until Joined!;"
                 "click ending.again; wait 0.1;"
                 "pad left-y -1; pad left-x 0.4; wait 0.1; pad left-y 0; pad left-x 0; wait 1;"
                 "pad left-y 1; wait 0.1; pad left-y 0; until Joined!");
    player_restart(player, 900, 420);
    play(player,
         "tap mazes; tap level.maze-1; wait 0.1; expect Drag down;"
         "touch 450 300 1; touch 450 220 1; touch 450 140 1; wait 0.2; lift 1; wait 1;"
         "touch 450 140 1; touch 450 220 1; touch 450 300 1; wait 0.2; lift 1; until Joined!");
}

static void every_way_of_rolling_rolls(void **state) {
    static const char *const ways[] = {
        "key E",
        "down ShiftLeft; key Right; wait 0.1; up ShiftLeft",
        "drag 500 300 780 300 right",
        "pad right-bumper 1; wait 0.1; pad right-bumper 0",
        "pad right-x 1; wait 0.1; pad right-x 0",
        "tap view; touch press.KeyE 1; wait 0.1; lift 1",
    };
    Player *player = *state;
    open_first(player);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_floor(player, 4);
        play(player, "%s; wait 1.5", ways[i]);
        assert_floor(player, 1);
        play(player, "key K; wait 0.1");
    }
}

static void a_held_drag_leans_it_into_a_branch(void **state) {
    Player *player = *state;
    play(player,
         "click mazes; click level.maze-6; key C; wait 0.1; expect Lean it towards you;"
         "expect 4 to go; touch 640 300 1; touch 640 350 1; touch 640 400 1; wait 3; lift 1;"
         "wait 1; expect 3 to go");
    assert_floor(player, 4);
}

static void a_hint_or_a_rewind_marks_the_run_assisted(void **state) {
    Player *player = *state;
    play(player, "drop " SAMPLE("every-field-1.json") "; wait 0.1; expect Back Room;"
                                                      "expect A teal cone; expect-not Assisted");
    follow_hints(player);
    play(player,
         "expect A medal takes one clean run; key Esc; click level.maze-1; wait 0.1;"
         "key E; wait 1; expect-not Assisted; down Z; wait 1.5; up Z; wait 0.1; expect Assisted");
    assert_floor(player, 4);
    play(player, "key W; wait 1; key S; until Joined!; key Esc; expect Assisted; expect 1 / 30");
}

static void each_mechanism_is_taught_as_it_arrives(void **state) {
    static const struct {
        const char *code, *lesson, *tag;
    } cases[] = {{"4, 'seed': 3041, 'mechanisms': ['valves']", "Valves", "tag.valve"},
                 {"4, 'seed': 2357, 'mechanisms': ['gate']", "A switch and its gate", "tag.switch"},
                 {"5, 'seed': 1987, 'mechanisms': ['third-drop']", "A third drop", "tag.drop3"},
                 {"6, 'seed': 4716, 'mechanisms': ['gate', 'drains']", "Drains", "tag.drain"}};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play(player, "paste {'kind': 'maze', 'size': %s}; wait 0.5", cases[i].code);
        assert_string_equal(player_widget(player, "lesson")->label, cases[i].lesson);
        player_widget(player, cases[i].tag);
        assert_fits(player, NULL);
    }
}

static void an_endless_run_goes_on_until_a_maze_is_lost(void **state) {
    Player *player = *state;
    play(player, "click mazes; click endless; wait 0.1; expect Endless, maze 1");
    follow_hints(player);
    play(player, "click ending.next; wait 0.1; expect Endless, maze 2; key D; key ]; key ]; key ];"
                 "wait 16; expect Run lost; expect The time ran out");
    assert_near(player_reading(player, "ending.result"), 1, 0);
    assert_fits(player, NULL);
    play(player, "click ending.again; wait 0.1; expect Endless, maze 1; expect-not Assisted");
}

static void any_maze_has_a_code_that_opens_it_on_the_title(void **state) {
    Player *player = *state;
    Path code = player_file(player, "code.txt");
    play(player, "click mazes; click order; wait 0.3; click order.drains");
    assert_fits(player, NULL);
    play(player,
         "click order.play; wait 0.1; expect Keep out of the drains; click share; wait 0.3;"
         "click share.code; clipboard %s; key Esc; click daily; wait 0.1;"
         "expect Daily maze; key Esc; key Esc",
         code.text);
    assert_on_screen(player, "title");
    play(player, "paste {'kind': 'maze', 'size': 40}; expect but it is 40");
    assert_on_screen(player, "title");
    play(player, "drop %s; wait 0.1; expect Maze 5×5×5; expect Keep out of the drains", code.text);
}

static void its_keys_can_be_moved(void **state) {
    Player *player = *state;
    play(player, "click settings; click settings.keys");
    for (int i = 0; i < 40 && !ui_find(loop_inspect(player->puppet.loop), "key.mazeHint"); i++) {
        play(player, "move 640 400; wheel -2; wait 0.3");
    }
    play(player, "click key.mazeAway; key I; click back");
    open_first(player);
    play(player, "expect I to tip it away; key W; wait 1");
    assert_floor(player, 4);
    play(player, "key I; wait 1");
    assert_floor(player, 6);
}

static void its_bests_travel_with_a_profile(void **state) {
    Player *player = *state;
    Path code = player_file(player, "profile.txt");
    play(player,
         "drop " SAMPLE("profile-1.json") "; wait 0.1; key Esc; click settings;"
                                          "click settings.profile; click profile.export; click "
                                          "share.code; clipboard %s",
         code.text);
    assert_true(file_remove(player_file(player, "records/maze--endless.json").text, NULL));
    play(player,
         "key Esc; click mazes; expect 1 / 30; expect-not Best: 7; drop %s; wait 0.1;"
         "key Esc; click mazes; expect Best: 7 cleared",
         code.text);
}

static void its_screens_fit_and_have_help(void **state) {
    Player *player = *state;
    play(player, "click mazes; wait 0.3");
    assert_fits(player, NULL);
    play(player,
         "key F1; expect midnight UTC; key Esc; drop " SAMPLE("every-field-1.json") "; wait 6");
    assert_fits(player, NULL);
    play(player, "key D; key C; wait 1; key H; wait 3; expect Teal valves");
    assert_fits(player, NULL);
    play(player, "key Esc; wait 0.1; expect Paused");
    assert_near(player_reading(player, "clock"), 1, 0.1);
    assert_fits(player, NULL);
    play(player, "tap resume; wait 0.1");
    assert_fits(player, NULL);
}

static void there_is_one_way_to_the_help_at_any_size(void **state) {
    Player *player = *state;
    for (int i = 0; i < 4; i++) {
        player_restart(player, i < 2 ? 1280 : 900, i < 2 ? 720 : 420);
        open_first(player);
        play(player, i % 2 ? "key P; wait 0.1" : "wait 0.1");
        int count = 0;
        ARRAY_EACH (widget, &loop_inspect(player->puppet.loop)->widgets) {
            count += text_equal(widget->id.text, "help");
        }
        assert_int_equal(count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_first_level_is_won_by_keys_and_its_best_is_kept),
        PLAYER_TEST(it_is_won_by_the_mouse_by_fingers_and_by_a_gamepad),
        PLAYER_TEST(every_way_of_rolling_rolls),
        PLAYER_TEST(a_held_drag_leans_it_into_a_branch),
        PLAYER_TEST(a_hint_or_a_rewind_marks_the_run_assisted),
        PLAYER_TEST(each_mechanism_is_taught_as_it_arrives),
        PLAYER_TEST(an_endless_run_goes_on_until_a_maze_is_lost),
        PLAYER_TEST(any_maze_has_a_code_that_opens_it_on_the_title),
        PLAYER_TEST(its_keys_can_be_moved),
        PLAYER_TEST(its_bests_travel_with_a_profile),
        PLAYER_TEST(its_screens_fit_and_have_help),
        PLAYER_TEST(there_is_one_way_to_the_help_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
