// Getting into a shared world, being refused, and coming back.

#include "screens/fit.h"
#include "screens/friends.h"

static void a_password_is_asked_for_and_remembered_for_that_host_alone(void **state) {
    Friends *friends = *state;
    Player *bo = friends->bo;
    friends_start_host(friends, "open sesame");
    friends_call(friends, bo, "Bo");
    await_gone(bo, "Cancel");
    assert_on_screen(bo, "join");
    assert_fits(bo, NULL);
    play(bo, "expect password; wait 0.05; paste  open sesame ; key Enter; until Fleet · 1; key Esc;"
             "click confirm.yes; click join; expect Commons; expect-not open sesame;"
             "click join.address; type elsewhere; key Esc; expect If the world has one;"
             "click known.1; until Fleet · 1; key P; expect Bo; expect-not Bo 2");
}

static void the_owner_s_link_makes_an_owner_and_a_wrong_one_does_not(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada;
    friends_start_host(friends, "the owner needs none");
    play(ada, "paste http://%s/#owner=guess; expect-not guess; click join.go", friends->address);
    await_gone(ada, "Cancel");
    assert_on_screen(ada, "join");
    play(ada,
         "wait 0.05; paste Owner: http://%s/#owner=%s; key Enter; until Fleet · 1; key P;"
         "until you, the owner; expect Only me; expect Owner has joined",
         friends->address, friends->hosting->secret);
}

static void a_bad_address_and_a_host_that_is_not_there_are_told(void **state) {
    Friends *friends = *state;
    friends_start_host(friends, NULL);
    hosting_close(friends->hosting);
    friends->hosting = NULL;
    play(friends->bo,
         "click join; type 127.0.0.1:777777; key Enter; expect The port;"
         "wait 0.05; paste %s; key Enter",
         friends->address);
    await_gone(friends->bo, "Cancel");
    play(friends->bo, "expect-not Whoever hosts; expect-not The port; key Esc");
    assert_on_screen(friends->bo, "title");
}

static void a_dropped_driver_is_told_and_comes_back_to_their_machine(void **state) {
    Friends *friends = *state;
    Player *bo = friends->bo;
    friends_start_host(friends, NULL);
    friends_join(friends, bo, "Bo");
    play(bo, "click fleet.1; click machine.drive; until Get out; wait 0.2");
    friends->host_stalls = true;
    play(bo, "until Nothing is coming from the host");
    friends->host_stalls = false;
    await_gone(bo, "Nothing is coming");

    ListenerDef again = {"127.0.0.1", listener_port(friends->hosting->listener)};
    listener_close(friends->hosting->listener);
    friends->hosting->listener = listener_open(&again, NULL);
    assert_non_null(friends->hosting->listener);
    play(bo, "until Joining again; until You are back; expect Get out; down W");
    await_place(bo, "machine.1", 2, 1, 20);
    play(bo, "up W; key P; expect 1 of 16 players; expect Driving Rover; click world.copy; key Esc;"
             "click back; click confirm.yes; click worlds; expect Commons; expect 1 machine");
}

static void kicking_one_nameless_guest_keeps_out_no_other(void **state) {
    Friends *friends = *state;
    friends_start_host(friends, NULL);
    play(friends->bo, "click join; paste %s; key Enter; until Guest has joined", friends->address);
    assert_true(net_host_kick(friends->hosting->host, 1, NULL));
    play(friends->bo, "until You have left; click ended.leave; click join.go; until put you out");
    play(friends->ada, "click join; paste %s; key Enter; until 1 here", friends->address);
}

static void a_game_that_is_offline_neither_calls_nor_listens(void **state) {
    play(*state, "click join; type 127.0.0.1:1; key Enter; expect with no network; click back;"
                 "click worlds; click starter.plain; click new.start; key P; click host.local;"
                 "click host.port; type 0; click host.start; expect with no network");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(a_password_is_asked_for_and_remembered_for_that_host_alone),
        FRIENDS_TEST(the_owner_s_link_makes_an_owner_and_a_wrong_one_does_not),
        FRIENDS_TEST(a_bad_address_and_a_host_that_is_not_there_are_told),
        FRIENDS_TEST(a_dropped_driver_is_told_and_comes_back_to_their_machine),
        FRIENDS_TEST(kicking_one_nameless_guest_keeps_out_no_other),
        PLAYER_TEST(a_game_that_is_offline_neither_calls_nor_listens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
