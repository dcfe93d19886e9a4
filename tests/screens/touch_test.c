// The game on a small touch screen.
#include "screens/player.h"

static Vec2 place_of(Player *player, const char *id) {
    return rect_centre(player_widget(player, id)->rect);
}

static void the_first_challenge_is_won_by_fingers_alone(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(
        player,
        "tap challenges; tap level.loading-bay; tap tour.skip; wait 0.6; tap mirror; tap part.beam;"
        "tap face.0,0,0.front; tap face.0,0,1.front; tap face.0,0,2.front; tap part.wheel;"
        "tap face.1,0,1.left; tap face.1,0,3.left; tap mode.test; touch press.KeyW 1; wait 1;"
        "touch press.KeyP 2; lift 2; expect Paused; tap resume; until Solved!; lift 1; expect 4 × "
        "Wheel");
}

static void a_thumb_slides_from_key_to_key_and_off(void **state) {
    Player *player = *state;
    play(player, "tap garage; tap preset.rover; tap mode.test; touch press.KeyW 1; wait 1.5");
    assert_between(player_reading(player, "speed"), 2, 8);
    play(player, "touch press.Space 1; wait 2");
    assert_between(player_reading(player, "speed"), 0, 0.1);
    play(player, "touch 640 300 1; lift 1; wait 1");
    assert_between(player_reading(player, "speed"), 0, 0.1);
}

static void two_fingers_orbit_and_pinch_and_build_nothing(void **state) {
    Player *player = *state;
    play(player, "tap yard; wait 0.6; tap face.0,0,0.front; wait 1");
    float apart =
        vec2_distance(place_of(player, "face.0,0,0.up"), place_of(player, "face.0,0,1.up"));
    play(player, "touch 600 370 1; touch 680 370 2; touch 560 370 1; touch 720 370 2; lift 1; lift "
                 "2; wait 1");
    assert_between(
        vec2_distance(place_of(player, "face.0,0,0.up"), place_of(player, "face.0,0,1.up")),
        1.3 * apart, 3 * apart);
    play(player, "touch 300 300 1; touch 400 300 2; touch 580 300 2; touch 480 300 1;"
                 "touch 760 300 2; touch 660 300 1; lift 2; lift 1; wait 1");
    assert_null(ui_find(loop_inspect(player->puppet.loop), "face.0,0,1.left"));
    player_widget(player, "face.0,0,1.right");
    assert_null(ui_find(loop_inspect(player->puppet.loop), "placed.p3"));
}

static void a_swipe_scrolls_and_opens_nothing(void **state) {
    Player *player = *state;
    play(player, "tap garage; drop tests/screens/browser-save.json; wait 0.3");
    float top = place_of(player, "preset.car").y;
    play(player, "touch 640 400 1; touch 640 380 1; touch 640 370 1; lift 1; wait 0.5");
    assert_on_screen(player, "garage");
    assert_near(place_of(player, "preset.car").y, top - 30, 4);
}

static void three_fingers_pan_and_neither_turn_nor_zoom(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "tap yard; wait 0.6; tap face.0,0,0.front; wait 1");
    Vec2 core = place_of(player, "face.0,0,0.up");
    Vec2 span = vec2_sub(place_of(player, "face.0,0,1.up"), core);
    play(player, "touch 300 100 1; touch 340 100 2; touch 380 100 3; touch 240 100 1;"
                 "touch 280 100 2; touch 320 100 3; lift 1; lift 2; lift 3; wait 1");
    Vec2 moved = place_of(player, "face.0,0,0.up");
    assert_near(moved.x - core.x, -60, 12);
    assert_near(moved.y - core.y, 0, 3);
    assert_near(vec2_distance(vec2_sub(place_of(player, "face.0,0,1.up"), moved), span), 0, 3);
    assert_near(player_reading(player, "budget"), 1, 0);
}

static void the_rack_is_swiped_and_the_next_tap_still_counts(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "tap yard; wait 0.6");
    float left = place_of(player, "part.wheel").x;
    play(player, "touch 500 370 1; touch 400 370 1; touch 300 372 1; lift 1; wait 0.5");
    assert_near(place_of(player, "part.wheel").x, left - 200, 1);
    play(player, "tap face.0,0,0.up");
    assert_near(player_reading(player, "budget"), 1, 0); // a block, and not what was swiped over
}

static void a_key_is_bound_from_a_list(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "tap settings; tap settings.keys; wait 0.1; tap key.menuUp; wait 0.1;"
                 "tap key.menuUp.PageDown; wait 0.1; expect \nPgDn\nMenu: up");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_first_challenge_is_won_by_fingers_alone),
        PLAYER_TEST(a_thumb_slides_from_key_to_key_and_off),
        PLAYER_TEST(two_fingers_orbit_and_pinch_and_build_nothing),
        PLAYER_TEST(three_fingers_pan_and_neither_turn_nor_zoom),
        PLAYER_TEST(the_rack_is_swiped_and_the_next_tap_still_counts),
        PLAYER_TEST(a_key_is_bound_from_a_list),
        PLAYER_TEST(a_swipe_scrolls_and_opens_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
