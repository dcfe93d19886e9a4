// Two players in one world, through the screens: building, driving and the chat.

#include "screens/friends.h"

#include <limits.h>
#include <stdlib.h>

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

// Of the two in the list of people. One who is in trouble has none, and counts as 0.
static int least_listed_ping(Player *player) {
    int least = INT_MAX, count = 0;
    const char *words = (const char *)loop_inspect(player->puppet.loop)->words.data;
    for (const char *row = words; (row = strstr(row, "Building · ")); count++) {
        char *unit = NULL;
        int ping = (int)strtol(row + strlen("Building · "), &unit, 10);
        least = int_min(least, text_starts_with(unit, " ms") ? ping : 0);
        row = unit;
    }
    assert_int_equal(count, 2);
    return least;
}

// A host that reads its port twice a second keeps a ping waiting, however fast the computer is.
static void pings_are_shown_and_rise_with_a_slow_host_and_go_with_a_silent_one(void **state) {
    const int slow = 100; // ms
    Friends *friends = *state;
    Player *ada = friends->ada;
    friends_meet(friends);
    assert_contains(player_widget(ada, "net.ping")->label, " ms");
    play(ada, "click net.ping; expect 2 of 16 players");
    for (int i = 0; least_listed_ping(ada) < slow || player_reading(ada, "net.ping") < slow; i++) {
        assert_true(i < 60);
        friends->host_stalls = true;
        play(ada, "wait 0.5");
        friends->host_stalls = false;
        puppet_wait(&ada->puppet, 1);
    }
    friends->host_stalls = true;
    play(ada, "key Esc; until Nothing is coming from the host");
    assert_string_equal(player_widget(ada, "net.ping")->label, "–");
    friends->host_stalls = false;
    await_gone(ada, "Nothing is coming from the host");
    assert_contains(player_widget(ada, "net.ping")->label, " ms");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(each_sees_what_the_other_builds_and_undoes_only_their_own),
        FRIENDS_TEST(a_machine_has_one_driver_whose_name_is_over_it_and_in_the_fleet),
        FRIENDS_TEST(chat_is_only_ever_text_and_its_letters_drive_nothing),
        FRIENDS_TEST(pings_are_shown_and_rise_with_a_slow_host_and_go_with_a_silent_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
