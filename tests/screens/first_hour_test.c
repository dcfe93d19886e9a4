// What a newcomer runs into: nothing may read as a fault that is none, or leave no way on.
#include "screens/player.h"

#define GOAL                                                                                       \
    "'zones': [{'id': 'bay', 'pos': [%d, %d, 14], 'size': [2, 2, 2]}], 'objectives': [{'type': "   \
    "'coreInZone', 'zone': 'bay'}]"

static const Ui *ui_of(Player *player) {
    return loop_inspect(player->puppet.loop);
}

static Rect place_of(Player *player, const char *id) {
    return player_widget(player, id)->rect;
}

static void the_invitation_leaves_the_logo_and_the_crane_in_sight(void **state) {
    Rect card = place_of(*state, "coach.asks");
    assert_between(card.x, 470, 1280);
    assert_between(rect_right(card), 0, 930);
    assert_between(rect_bottom(card), 0, 146);
}

static void the_coachs_arrow_is_over_the_tile_that_it_means_and_not_between_two(void **state) {
    Player *player = *state;
    play(player, "click coach.go; wait 1");
    Rect tile = place_of(player, "part.beam");
    assert_near(place_of(player, "coach.arrow").x, rect_centre(tile).x, 0.35f * tile.width);
}

static void the_coach_keeps_off_the_lines_of_a_script(void **state) {
    Player *player = *state;
    play(player, "click challenges; click level.milk-round; wait 0.3; key Esc; wait 1; click "
                 "mode.program; click language.lua; wait 1");
    assert_between(place_of(player, "coach.asks").y - place_of(player, "script").y, 200, 720);
}

static void a_part_just_placed_is_not_covered_by_a_refusal_of_the_next(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click part.wheel; click face.0,0,0.left; wait 0.5; expect-not holds nothing");
    assert_near(player_reading(player, "budget"), 3, 0);
    play(player, "move face.1,0,0.up; expect holds nothing");
}

static void a_machine_that_has_lost_its_core_finds_one_first_on_the_rack(void **state) {
    Player *player = *state;
    play(player, "click yard; click rack.next; wait 1; key Ctrl+A; key Delete; wait 1; expect The "
                 "machine has no core, so");
    assert_true(place_of(player, "part.core").x < place_of(player, "part.block").x);
    play(player, "click tab.flight; click part.core; click-at 640 380; expect-not has no core; "
                 "expect-not Core");
}

static void each_challenge_opens_on_the_whole_rack(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click tab.flight; click search; type winch; key Enter; expect-not Beam");
    player_open_level(player, "'par': 10");
    play(player, "expect Beam; expect Find a part");
}

static void a_machine_over_the_mass_limit_stays_in_the_studio_to_be_lightened(void **state) {
    Player *player = *state;
    player_open_level(player, "'massCap': 2");
    play(player, "wait 0.6; click face.0,0,0.up; key Tab; wait 0.1; expect over the mass limit");
    assert_on_screen(player, "studio");
    play(player, "key Ctrl+Z; key Tab; wait 0.1");
    assert_on_screen(player, "drive");
}

static void the_studio_says_which_way_thrust_goes_and_when_it_cancels(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click tab.flight; click part.thruster; click face.0,0,0.up; key Esc; expect "
         "2.16 down;"
         "click placed.p2 right; click aim.up; key Esc; expect 2.16 up; key Ctrl+Z; key Ctrl+Z;"
         "click part.thruster; key M; click face.0,0,0.left; key M; expect pushes both ways;"
         "click placed.p2 right; click binding.pos; key X; expect-not pushes both ways");
}

static void a_goals_tag_is_never_under_a_panel(void **state) {
    Player *player = *state;
    for (int x = -18; x <= 18; x += 9) {
        for (int y = 1; y <= 7; y += 6) {
            Bytes level = {0};
            text_append(&level, GOAL, x, y);
            player_open_level(player, (const char *)level.data);
            bytes_destroy(&level);
            play(player, "key Tab; wait 0.5");
            Rect tag = place_of(player, "tag.1");
            ARRAY_EACH (widget, &ui_of(player)->widgets) {
                Rect shared = rect_overlap(tag, widget->visible);
                assert_false(widget->role == WIDGET_BLOCKER && shared.width > 0 &&
                             shared.height > 0);
            }
        }
    }
}

static void a_card_left_alone_does_not_say_that_the_player_is_looking_back(void **state) {
    Player *player = *state;
    player_open_level(player, "'deadline': 5, 'objectives': [{'type': 'survived', 'seconds': 9}]");
    play(player, "key Tab; until Run lost; wait 4; expect-not Looking back; click ending.study; "
                 "wait 0.2; expect Looking back");
}

static void a_best_run_is_listed_once(void **state) {
    Player *player = *state;
    play(player, "click mazes; click level.maze-1; key W; wait 1; key S; until Joined; click "
                 "ending.mazes; key Esc; click replays; expect Your best");
    assert_null(ui_find(ui_of(player), "replay.2"));
    play(player, "click tab.recent; expect First Drip");
}

static void the_longest_mode_has_the_widest_button(void **state) {
    Player *player = *state;
    play(player, "click yard");
    assert_true(place_of(player, "mode.program").width > place_of(player, "mode.test").width + 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_invitation_leaves_the_logo_and_the_crane_in_sight),
        PLAYER_TEST(the_coachs_arrow_is_over_the_tile_that_it_means_and_not_between_two),
        PLAYER_TEST(the_coach_keeps_off_the_lines_of_a_script),
        PLAYER_TEST(a_part_just_placed_is_not_covered_by_a_refusal_of_the_next),
        PLAYER_TEST(a_machine_that_has_lost_its_core_finds_one_first_on_the_rack),
        PLAYER_TEST(each_challenge_opens_on_the_whole_rack),
        PLAYER_TEST(a_machine_over_the_mass_limit_stays_in_the_studio_to_be_lightened),
        PLAYER_TEST(the_studio_says_which_way_thrust_goes_and_when_it_cancels),
        PLAYER_TEST(a_goals_tag_is_never_under_a_panel),
        PLAYER_TEST(a_card_left_alone_does_not_say_that_the_player_is_looking_back),
        PLAYER_TEST(a_best_run_is_listed_once),
        PLAYER_TEST(the_longest_mode_has_the_widest_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
