// What a player hears as they work the game.
#include "screens/player.h"

enum {
    RATE = 24000,
    FRAME = RATE / 60,
};

// The loudest sample while the game runs on.
static float listen(Player *player, float seconds) {
    float peak = 0;
    for (int frame = 0; frame < scalar_to_int(seconds * 60); frame++) {
        StereoSample samples[FRAME];
        puppet_wait(&player->puppet, 1);
        synth_render(loop_sound(player->puppet.loop), RATE, samples, FRAME);
        for (int i = 0; i < FRAME; i++) {
            peak = scalar_max(peak, scalar_abs(samples[i].left));
        }
    }
    return peak;
}

// The same for what these steps set off, once all before them has died away.
static float sound_of(Player *player, const char *steps) {
    listen(player, 1);
    play(player, "%s", steps);
    return listen(player, 0.5f);
}

static void a_button_clicks_and_pointing_at_it_does_not(void **state) {
    play(*state, "click settings");
    assert_near(sound_of(*state, "move settings.keys"), 0, 0);
    assert_between(sound_of(*state, "click settings.keys"), 0.05, 0.3);
}

static void the_title_hums_more_quietly_than_a_click(void **state) {
    assert_between(sound_of(*state, "wait 0"), 0.003, 0.05);
}

static void what_moves_on_the_course_is_heard_in_view_and_on_the_tour(void **state) {
    Player *player = *state;
    player_open_level(player, "'par': 20");
    play(player, "click mode.view");
    assert_near(sound_of(player, "wait 0"), 0, 0);
    player_open_level(player, "'movers': [{'pos': [3, 1, 0], 'size': [1, 1, 1]}]");
    assert_near(sound_of(player, "wait 0"), 0, 0);
    play(player, "click mode.view");
    assert_between(sound_of(player, "wait 0"), 0.003, 0.1);
    play(player, "click tour");
    assert_between(sound_of(player, "wait 0"), 0.003, 0.1);
    assert_on_screen(player, "tour");
}

static void the_setting_turns_it_down_or_off_and_is_kept(void **state) {
    Player *player = *state;
    play(player, "click settings; wait 0.3");
    float full = sound_of(player, "click sound.full");
    play(player, "click sound.low");
    assert_between(sound_of(player, "click sound.low") / full, 0.25, 0.45);
    play(player, "click sound.off");
    assert_near(sound_of(player, "click sound.off"), 0, 0);
    player_restart(player, 1280, 720);
    assert_near(sound_of(player, "click settings"), 0, 0);
    assert_between(sound_of(player, "click sound.full"), 0.05, 0.3);
}

static void placing_undoing_and_a_refusal_are_heard(void **state) {
    Player *player = *state;
    player_open_level(player, "'par': 20");
    play(player, "click part.beam");
    assert_near(sound_of(player, "move face.0,0,0.front"), 0, 0);
    assert_between(sound_of(player, "click face.0,0,0.front"), 0.1, 0.5);
    assert_between(sound_of(player, "key Ctrl+Z"), 0.1, 0.5);
    assert_between(sound_of(player, "paste no such code"), 0.1, 0.5);
    assert_near(sound_of(player, "wait 0.1"), 0, 0);
}

static void motors_fall_silent_in_a_pause_and_in_the_studio(void **state) {
    Player *player = *state;
    player_open_level(player, "'par': 20");
    player_take_preset(player, "rover");
    play(player, "key Tab; down W");
    assert_between(sound_of(player, "wait 0.1"), 0.05, 0.5);
    play(player, "key P");
    assert_near(sound_of(player, "wait 0.1"), 0, 0);
    play(player, "key P");
    assert_between(sound_of(player, "wait 0.1"), 0.05, 0.5);
    play(player, "key Tab");
    assert_near(sound_of(player, "wait 0.1"), 0, 0);
}

static void a_win_plays_its_tune_once(void **state) {
    Player *player = *state;
    player_open_level(player, "'zones': [{'id': 'here', 'pos': [0, 1, 0], 'size': [6, 4, 6]}], "
                              "'objectives': [{'type': 'coreInZone', 'zone': 'here', 'hold': 3}]");
    player_take_preset(player, "rover");
    play(player, "key Tab");
    listen(player, 2.4f);
    assert_near(listen(player, 0.4f), 0, 0);
    assert_between(listen(player, 4.5f), 0.2, 0.7);
    play(player, "expect Solved!");
    assert_near(listen(player, 1), 0, 0);
}

static void a_key_switches_the_sound_off_and_back_to_what_it_was(void **state) {
    Player *player = *state;
    play(player, "click settings; click sound.low");
    float low = sound_of(player, "click sound.low");
    play(player, "key Esc; key F8; expect Sound off");
    assert_near(sound_of(player, "click settings"), 0, 0);
    play(player, "key F8; expect Sound on");
    assert_near(sound_of(player, "click sound.low") / low, 1, 0.2);
}

static void a_maze_is_heard_as_it_turns_and_is_won_and_not_at_rest(void **state) {
    Player *player = *state;
    play(player, "click mazes; click level.maze-1");
    assert_near(sound_of(player, "wait 0"), 0, 0);
    assert_between(sound_of(player, "key A"), 0.01, 0.5);
    listen(player, 1);
    assert_near(sound_of(player, "wait 0"), 0, 0);
    play(player, "key D; wait 1; key W");
    listen(player, 1);
    play(player, "key S");
    assert_between(listen(player, 1.2f), 0.2, 0.9);
    assert_between(listen(player, 4), 0.05, 0.3); // only the tune rings on so long
    play(player, "expect Joined!");
    assert_near(sound_of(player, "wait 0"), 0, 0);
}

static void a_maze_ticks_through_its_last_ten_seconds(void **state) {
    Player *player = *state;
    play(player, "click mazes; click level.maze-1; wait 0.3; key A");
    listen(player, 3);
    for (int silent = 0; listen(player, 0.1f) == 0; silent++) {
        assert_true(silent < 3000);
    }
    for (int second = 0; second < 9; second++) {
        listen(player, 0.4f);
        assert_near(listen(player, 0.4f), 0, 0);
        assert_between(listen(player, 0.2f), 0.02, 0.5);
    }
    assert_null(ui_find(loop_inspect(player->puppet.loop), "ending.again"));
    assert_between(listen(player, 4), 0.1, 0.9);
    player_widget(player, "ending.again");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_button_clicks_and_pointing_at_it_does_not),
        PLAYER_TEST(the_title_hums_more_quietly_than_a_click),
        PLAYER_TEST(what_moves_on_the_course_is_heard_in_view_and_on_the_tour),
        PLAYER_TEST(the_setting_turns_it_down_or_off_and_is_kept),
        PLAYER_TEST(placing_undoing_and_a_refusal_are_heard),
        PLAYER_TEST(motors_fall_silent_in_a_pause_and_in_the_studio),
        PLAYER_TEST(a_win_plays_its_tune_once),
        PLAYER_TEST(a_key_switches_the_sound_off_and_back_to_what_it_was),
        PLAYER_TEST(a_maze_is_heard_as_it_turns_and_is_won_and_not_at_rest),
        PLAYER_TEST(a_maze_ticks_through_its_last_ten_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
