// Two players in one world, through the screens: building, driving and the chat.

#include "screens/friends.h"

static void each_sees_what_the_other_builds_and_undoes_only_their_own(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    friends_meet(friends);
    play(ada, "click piece.block; click top.0.0");
    await_place(bo, "top.0.0", 1, 0.99f, 1.01f);
    play(bo, "click piece.step; click top.-4.0");
    await_place(ada, "top.-4.0", 1, 0.49f, 0.51f);
    play(ada, "key Ctrl+Z");
    await_place(bo, "top.0.0", 1, -0.01f, 0.01f);
    assert_near(player_place(bo, "top.-4.0").y, 0.5, 0.01);
    await_same_hash(friends);
}

static void a_machine_has_one_driver_whose_name_is_over_it_and_in_the_fleet(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    friends_meet(friends);
    play(ada, "click fleet.1; click machine.drive; until Get out; down W");
    await_place(bo, "machine.1", 2, 1.5f, 10);
    play(ada, "up W");
    await_gone(bo, "Nobody");
    play(bo, "click fleet.1");
    assert_false(player_widget(bo, "machine.drive")->enabled);
    play(bo, "click machine.go; click fleet; wait 0.6; click mode.play; until Jump; wait 0.4;"
             "click machine.1; until Not done: Ada is driving that; expect Jump");
    play(ada, "expect Get out; key Enter; until Jump");
    await_same_hash(friends);
}

static void chat_is_only_ever_text_and_its_letters_drive_nothing(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    friends_meet(friends);
    play(ada, "click fleet.1; click machine.drive; until Get out; key T; down W; wait 0.4; up W");
    assert_near(player_reading(ada, "speed"), 0, 0.05);
    play(ada, "paste  %%s%%n <b>é</b>; key Enter");
    play(bo, "until Ada: w; expect %%s%%n <b>é</b>; key T; type never mind; key Esc; key T;"
             "expect never mind; expect Ada: w; key Esc");
    play(ada, "wait 0.2; expect Get out; expect-not never mind");
    assert_on_screen(bo, "world");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(each_sees_what_the_other_builds_and_undoes_only_their_own),
        FRIENDS_TEST(a_machine_has_one_driver_whose_name_is_over_it_and_in_the_fleet),
        FRIENDS_TEST(chat_is_only_ever_text_and_its_letters_drive_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
