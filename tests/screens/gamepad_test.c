// Every menu, and the studio's panels, by a gamepad alone.
#include "base/text.h"
#include "screens/player.h"
#include "ui/focus.h"

static void press(Player *player, const char *button) {
    play(player, "pad %s 1; pad %s 0", button, button);
}

static const char *focus_of(Player *player) {
    const Widget *focused = ui_focused(loop_inspect(player->puppet.loop));
    return focused ? focused->id.text : "";
}

// By the right bumper, which goes through every control.
static void reach(Player *player, const char *id) {
    for (int step = 0; step < 200 && !text_equal(focus_of(player), id); step++) {
        press(player, "right-bumper");
    }
    assert_string_equal(focus_of(player), id);
    play(player, "wait 0.4");
    const Widget *widget = player_widget(player, id);
    assert_near(widget->visible.height, widget->rect.height, 0.1);
}

static void choose(Player *player, const char *id) {
    reach(player, id);
    press(player, "south");
}

static void each_menu_is_entered_worked_and_left(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    choose(player, "parts");
    choose(player, "pack.install");
    play(player, "expect Installed");
    choose(player, "pack.text");
    press(player, "east");
    assert_on_screen(player, "parts");
    press(player, "east");
    choose(player, "settings");
    choose(player, "reducedMotion");
    assert_true(loop_inspect(player->puppet.loop)->reduced_motion);
    press(player, "east");
    choose(player, "garage");
    choose(player, "preset.car");
    choose(player, "mode.view");
    choose(player, "tour");
    assert_on_screen(player, "tour");
}

static void the_stick_moves_the_focus_once_for_each_push(void **state) {
    Player *player = *state;
    play(player, "click settings; pad left-x 0.7; pad left-x 1; pad left-x 0.8");
    assert_string_equal(focus_of(player), "settings.game");
    play(player, "pad left-x 0; pad left-x 1");
    assert_string_equal(focus_of(player), "settings.keys");
}

static void a_part_is_found_set_and_bound_in_the_studios_panels(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "paste {'parts': [{'id': 'c', 'type': 'core', 'cell': [0, 0, 0]},"
                 "{'id': 'w', 'type': 'wheel', 'cell': [1, 0, 0]}]}; wait 0.1");
    press(player, "down");
    assert_string_equal(focus_of(player), "tool.delete");
    choose(player, "drawer.outline");
    choose(player, "outline.w");
    reach(player, "setting.power");
    float power = player_reading(player, "setting.power.number");
    press(player, "right");
    assert_true(player_reading(player, "setting.power.number") > power);
    choose(player, "binding.pos");
    choose(player, "binding.pos.KeyG");
    assert_string_equal(focus_of(player), "binding.pos");
    choose(player, "drawer.keys");
    player_widget(player, "key.KeyG");
    press(player, "start");
    assert_on_screen(player, "drive");
}

static void the_keyboard_enters_the_panels_and_gives_the_arrows_back(void **state) {
    Player *player = *state;
    play(player,
         "click yard; wait 0.6; click face.0,0,0.up; key 2; click placed.p2; key F2; key Down");
    assert_string_equal(focus_of(player), "tool.select");
    play(player, "expect-not disconnected; key Esc; key Up; expect disconnected");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_menu_is_entered_worked_and_left),
        PLAYER_TEST(the_stick_moves_the_focus_once_for_each_push),
        PLAYER_TEST(a_part_is_found_set_and_bound_in_the_studios_panels),
        PLAYER_TEST(the_keyboard_enters_the_panels_and_gives_the_arrows_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
