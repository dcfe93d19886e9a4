// The picture's quality in the running game.
#include "screens/player.h"

static void start_driving(Player *player) {
    player_open_level(player, "'par': 20");
    player_take_preset(player, "rover");
    play(player, "key Tab; wait 0.5");
}

// Frames that are said to have taken so long.
static QualityLevel draw_frames(Player *player, int count, float seconds) {
    for (int i = 0; i < count; i++) {
        loop_frame(player->puppet.loop, seconds);
        assert_true(loop_draw(player->puppet.loop, NULL));
    }
    return loop_quality(player->puppet.loop);
}

static void slow_frames_bring_it_down_to_the_lowest(void **state) {
    Player *player = *state;
    player_restart(player, 160, 90);
    start_driving(player);
    assert_true(draw_frames(player, 1, 0.2f) > QUALITY_LOWEST);
    assert_int_equal(draw_frames(player, 30, 0.2f), QUALITY_LOWEST);
}

static void a_quality_that_the_player_chose_stays(void **state) {
    Player *player = *state;
    play(player, "click settings; wait 0.3; click picture.low");
    player_restart(player, 160, 90);
    start_driving(player);
    assert_int_equal(draw_frames(player, 14, 0.2f), QUALITY_LOW);
}

static Image picture_with(Player *player, const char *setting, int width, int height) {
    play(player, "click settings; wait 0.3; click %s", setting);
    player_restart(player, width, height);
    start_driving(player);
    Image image = {0};
    assert_true(loop_capture(player->puppet.loop, &image, NULL));
    player_restart(player, 1280, 720);
    return image;
}

// The share of the pixels that are plainly lighter in the one than in the other.
static double share_lighter(const Image *one, const Image *other) {
    int count = one->width * one->height, lighter = 0;
    for (int i = 0; i < count; i++) {
        bool differs = false;
        for (int channel = 0; channel < 4; channel++) {
            differs |= one->rgba[4 * i + channel] > other->rgba[4 * i + channel] + 12;
        }
        lighter += differs;
    }
    return (double)lighter / count;
}

static void the_lowest_shows_the_same_picture_at_even_and_odd_sizes(void **state) {
    for (int odd = 0; odd < 2; odd++) {
        Image low = picture_with(*state, "picture.low", 480 + odd, 270 + odd);
        Image lowest = picture_with(*state, "picture.lowest", 480 + odd, 270 + odd);
        assert_between(share_lighter(&low, &lowest) + share_lighter(&lowest, &low), 0.001, 0.2);
        image_destroy(&low);
        image_destroy(&lowest);
    }
}

static void turning_shadows_off_only_lightens_the_picture(void **state) {
    Image with = picture_with(*state, "picture.low", 480, 270);
    Image without = picture_with(*state, "shadows", 480, 270);
    assert_between(share_lighter(&without, &with), 0.001, 0.2);
    assert_near(share_lighter(&with, &without), 0, 0.0002);
    image_destroy(&with);
    image_destroy(&without);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(slow_frames_bring_it_down_to_the_lowest),
        PLAYER_TEST(a_quality_that_the_player_chose_stays),
        PLAYER_TEST(the_lowest_shows_the_same_picture_at_even_and_odd_sizes),
        PLAYER_TEST(turning_shadows_off_only_lightens_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
