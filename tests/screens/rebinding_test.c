// Moving the keys that work menus and the clipboard.
#include "profile/hotkeys.h"
#include "screens/player.h"

static void move_key(Player *player, const char *id, const char *key) {
    play(player,
         "click settings; click settings.keys; wait 0.1; move keys.reset; wheel 20; wait 0.4");
    if (!ui_find(loop_inspect(player->puppet.loop), id)) {
        play(player, "wheel -20; wait 0.4");
    }
    play(player, "click %s; key %s; click back", id, key);
}

static void back_and_choose_go_where_they_are_put_and_are_kept(void **state) {
    Player *player = *state;
    move_key(player, "key.back", "B");
    move_key(player, "key.choose", "Space");
    player_restart(player, 1280, 720);
    play(player, "expect Space; click yard; key Esc; expect-not Leave the yard?; key B;"
                 "expect Leave the yard?; key Enter; expect Leave the yard?; key Space");
    assert_on_screen(player, "title");
    move_key(player, "key.back", "Esc");
    play(player, "click yard; key B; expect-not Leave the yard?; key Esc; expect Leave the yard?");
}

static void a_field_gets_the_keys_as_they_are(void **state) {
    move_key(*state, "key.back", "B");
    move_key(*state, "key.find", "N");
    play(*state, "click yard; key N; key B; key E; key A; key Enter; expect Beam; expect-not Wheel;"
                 "expect-not Leave the yard?");
}

static void a_machine_that_has_the_back_key_keeps_it_and_esc_serves(void **state) {
    Player *player = *state;
    move_key(player, "key.back", "W");
    play(player, "click garage; click preset.rover; click mode.test; wait 0.1; down W; wait 1");
    assert_between(player_reading(player, "speed"), 1, 8);
    play(player, "up W; key Esc");
    assert_on_screen(player, "studio");
}

static void the_usual_keys_always_lead_to_putting_them_back(void **state) {
    Player *player = *state;
    move_key(player, "key.choose", "J");
    move_key(player, "key.menuDown", "U");
    move_key(player, "key.menuNext", "O");
    player_restart(player, 1280, 720);
    play(player, "key Shift+Tab; key Shift+Tab; key Shift+Tab; key Enter;"
                 "key Tab; key Tab; key Tab; key Enter; key Tab;"
                 "key Tab; key Enter; expect-not \nJ\n; key Esc; expect Enter");
}

static void a_menu_key_is_never_left_with_none(void **state) {
    play(*state, "click settings; click settings.keys; click key.back; key Backspace;"
                 "expect needs a key; click key.back; key B; click key.place; key B;"
                 "expect Give it another first; click back; click yard; key B; expect Leave the");
}

static void the_clipboard_keys_move(void **state) {
    Player *player = *state;
    move_key(player, "key.copy", "J");
    move_key(player, "key.cut", "C");
    move_key(player, "key.paste", "U");
    play(player, "click yard; wait 0.6; click face.0,0,0.up; key 2; click placed.p2; key Ctrl+X;"
                 "expect-not Copied; key Ctrl+J; expect Copied 1 part");
    assert_near(player_reading(player, "budget"), 1, 0);
    play(player, "key Ctrl+C; key Ctrl+Shift+V");
    assert_near(player_reading(player, "budget"), 0, 0);
    play(player, "key Ctrl+Shift+U");
    assert_near(player_reading(player, "budget"), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(back_and_choose_go_where_they_are_put_and_are_kept),
        PLAYER_TEST(a_field_gets_the_keys_as_they_are),
        PLAYER_TEST(a_machine_that_has_the_back_key_keeps_it_and_esc_serves),
        PLAYER_TEST(the_usual_keys_always_lead_to_putting_them_back),
        PLAYER_TEST(a_menu_key_is_never_left_with_none),
        PLAYER_TEST(the_clipboard_keys_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
