// A whole flight of Air Mail, by the keys, and what is kept of it.
#include "screens/fit.h"

// Over the hump and down onto the far pad, by watching where the lander is.
static void fly_first_post(Player *player) {
    const float pad = 49;
    Vec3 was = player_place(player, "lander");
    for (int turn = 0; !ui_find(loop_inspect(player->puppet.loop), "ending.next"); turn++) {
        assert_true(turn < 600);
        Vec3 at = player_place(player, "lander"), going = vec3_scale(vec3_sub(at, was), 15);
        float height = scalar_abs(pad - at.z) < 3 ? 4 : 15;
        float lacking = scalar_clamp(0.4f * (pad - at.z), -3, 3) - going.z;
        bool is_up = at.y > 8, burns = going.y < scalar_clamp(height - at.y, -1.8f, 2);
        play(player, "%s W; %s D; %s A; wait 0.0167", burns ? "down" : "up",
             is_up && lacking > 0.7f ? "down" : "up", is_up && lacking < -0.7f ? "down" : "up");
        was = at;
    }
}

static void a_delivery_earns_a_medal_a_ghost_and_a_replay_and_leads_on(void **state) {
    Player *player = *state;
    play(player, "click airmail; click level.first-post; wait 0.3");
    fly_first_post(player);
    play(player, "until Delivered!; wait 0.4; expect Lowest cost");
    assert_fits(player, NULL);
    play(player, "click ending.next; wait 0.1; expect Crosswind");
    assert_on_screen(player, "drive");
    player_restart(player, 1280, 720);
    play(player,
         "click airmail; expect 1 / 12; click level.first-post; wait 0.1; key P; click ghosts;"
         "expect Your best; key Esc; key Esc; key Esc; click challenges; expect 0 / ; key Esc;"
         "click replays; click replay.1; wait 0.2; expect Fuel");
    assert_fits(player, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_delivery_earns_a_medal_a_ghost_and_a_replay_and_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
