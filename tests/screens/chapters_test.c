// The challenge list by chapter, and the help that a challenge gives.

#include "screens/fit.h"
#include "store/records.h"

static void the_menu_goes_to_a_chapter_and_the_list_comes_back_to_the_level_left(void **state) {
    Player *player = *state;
    play(player, "click challenges; expect Loading Bay; expect-not Canal Bridge; click chapter;"
                 "click chapter.bridge; expect Canal Bridge; expect-not Loading Bay;"
                 "click level.be-the-bridge; key Esc; click back; click confirm.yes;"
                 "expect Be the Bridge; click filter.expert; expect-not Canal Bridge");
}

static void only_the_cards_in_sight_are_drawn(void **state) {
    Player *player = *state;
    play(player, "click challenges; expect-not Hayloft; click chapter; click chapter.lift;"
                 "expect Hayloft; expect-not Windfall; expect-not Canal Bridge");
}

static void the_brief_gives_one_hint_then_another_and_then_the_proof(void **state) {
    Player *player = *state;
    play(player,
         "click challenges; click level.windfall; key Esc; click brief; expect-not flat nose;"
         "click brief.hint; expect flat nose; expect-not wide U; expect-not Show me;"
         "click brief.hint; wait 0.5; expect wide U");
    assert_fits(player, NULL);
    play(player, "click brief.proof; until One way to do it");
    assert_on_screen(player, "watch");
    play(player, "key Esc");
    assert_on_screen(player, "studio");
    play(player, "click back; click confirm.yes; expect 0 /");
}

static void a_score_earns_the_medal_that_the_level_sets_for_it(void **state) {
    assert_int_equal(medal_for_score(6, 6), MEDAL_GOLD);
    assert_int_equal(medal_for_score(4, 6), MEDAL_SILVER);
    assert_int_equal(medal_for_score(3, 6), MEDAL_BRONZE);
    assert_int_equal(medal_for_score(99, 0), MEDAL_BRONZE);
    Player *player = *state;
    player_open_level(
        player, "'scored': {'seconds': 1, 'gold': 3}, 'zones': [{'id': 'bin', 'pos': [6, 1, 0]}],"
                "'props': [{'id': 'a', 'pos': [6, 0.5, 0]}], 'objectives': [{'type': "
                "'propsInZone', 'props': ['a'], 'zone': 'bin'}]");
    player_take_preset(player, "rover");
    play(player, "key Tab; until Time is up; wait 1; expect Silver takes 2.");
}

static void with_nothing_to_carry_the_tour_shows_the_way(void **state) {
    play(*state, "click challenges; click level.tipping-point; expect The start; key Enter; expect "
                 "The way; expect 23 m; key Enter; expect The goal");
}

static void the_tour_shows_where_a_load_that_is_out_of_sight_will_be_found(void **state) {
    play(*state, "click challenges; click level.egg-run; key Enter; expect Out of here");
    player_restart(*state, 1280, 720);
    play(*state, "click challenges; click level.pothole; key Enter; expect Down here");
}

static void the_list_and_the_tour_fit_every_screen(void **state) {
    Player *player = *state;
    play(player, "click challenges; wait 0.5");
    assert_fits(player, NULL);
    play(player, "click level.last-in-first-out; wait 0.5");
    assert_fits(player, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_menu_goes_to_a_chapter_and_the_list_comes_back_to_the_level_left),
        PLAYER_TEST(only_the_cards_in_sight_are_drawn),
        PLAYER_TEST(the_brief_gives_one_hint_then_another_and_then_the_proof),
        PLAYER_TEST(a_score_earns_the_medal_that_the_level_sets_for_it),
        PLAYER_TEST(with_nothing_to_carry_the_tour_shows_the_way),
        PLAYER_TEST(the_tour_shows_where_a_load_that_is_out_of_sight_will_be_found),
        PLAYER_TEST(the_list_and_the_tour_fit_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
