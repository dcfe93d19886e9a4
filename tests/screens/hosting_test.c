// Hosting a world of one's own from the game, and what its owner can do.

#include "screens/fit.h"
#include "screens/friends.h"

static void host_plain(Friends *friends) {
    play(friends->ada, "click worlds; click starter.plain; click new.start; click top.0.0");
    friends_ada_hosts(friends, "wait 0.02");
    friends_join(friends, friends->bo, "Bo");
}

static void
a_guest_builds_only_while_the_owner_allows_and_it_is_saved_with_her_world(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    host_plain(friends);
    play(bo, "until Jump; key Esc; expect Only the owner builds here; wait 0.3; click top.2.2;"
             "until Not done; key P; expect the owner; expect-not Anyone builds; key Esc");
    assert_near(player_place(bo, "top.0.0").y, 1, 0.01);
    assert_near(player_place(bo, "top.2.2").y, 0, 0.01);
    play(ada, "click authority.open");
    await_gone(bo, "Only the owner builds here");
    play(bo, "click top.2.2");
    await_place(bo, "top.2.2", 1, 0.99f, 1.01f);
    play(ada,
         "key Esc; key Esc; expect it closes for everybody; click confirm.yes; expect 2 blocks");
    play(bo, "until Joining again; expect Nothing can be built");
}

static void the_owner_undoes_a_guest_s_edits_and_sends_them_away(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    host_plain(friends);
    play(ada, "click authority.open");
    play(bo, "until Jump; key Esc");
    await_gone(bo, "Only the owner builds here");
    play(bo, "wait 0.3; click top.2.2; key 3; click top.0.0");
    await_place(ada, "top.0.0", 1, -0.01f, 0.01f);
    play(ada, "wait 1.1; click player.1.undo; expect takes back 2 edits by Bo; click confirm.yes");
    await_place(bo, "top.0.0", 1, 0.99f, 1.01f);
    assert_near(player_place(bo, "top.2.2").y, 0, 0.01);
    play(ada, "click player.1.kick; click confirm.yes; until 1 of 16 players");
    play(bo, "until You have left the world; click ended.copy; expect 1 block");
    assert_on_screen(bo, "worlds");
}

static void hosting_begins_and_ends_with_the_owner_still_at_the_wheel(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada;
    play(ada, "click worlds; click starter.plain; click new.start; click piece.machine;"
              "click preset.rover; click top.0.0; click mode.play; wait 0.5; click fleet;"
              "click fleet.1; click machine.drive; wait 0.1");
    friends_ada_hosts(friends, "wait 0.02");
    play(ada, "key Esc; expect Get out; expect Ada; down W");
    await_place(ada, "machine.1", 2, 2, 20);
    play(ada, "up W; key P; click host.stop; click confirm.yes; expect Get out; expect-not 1 here");
    assert_true(player_place(ada, "machine.1").z > 2);
}

static void no_undo_and_no_paste_lets_guests_in_or_puts_them_out(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada;
    play(ada, "click worlds; click starter.plain; click new.start");
    friends_ada_hosts(friends, "wait 0.02");
    play(ada, "click authority.open; until Now anyone builds; key Esc; click world.settings;"
              "click world.name; type Docks; key Enter; key Esc; until Docks; key P;"
              "click authority.owner; key Esc; wait 0.2; key Ctrl+Z; until Plain");
    assert_false(player_widget(ada, "undo")->enabled);
    friends_join(friends, friends->bo, "Bo");
    play(ada, "paste {'kind': 'world', 'name': 'Other'}; expect Stop hosting, then; expect 2 here");
    play(friends->bo, "key Esc; expect Only the owner builds here");
}

static void a_port_that_cannot_be_had_is_told_and_the_world_goes_on(void **state) {
    Friends *friends = *state;
    friends_start_host(friends, NULL);
    play(friends->ada,
         "click worlds; click starter.plain; click new.start; key P; click host.local;"
         "click host.port; type 70000; click host.start; expect A port is a whole number;"
         "click host.port; type %d; click host.start; expect Not hosted",
         listener_port(friends->hosting->listener));
    assert_fits(friends->ada, NULL);
    play(friends->ada, "key Esc; click top.0.0; wait 0.1");
    assert_near(player_place(friends->ada, "top.0.0").y, 1, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(a_guest_builds_only_while_the_owner_allows_and_it_is_saved_with_her_world),
        FRIENDS_TEST(the_owner_undoes_a_guest_s_edits_and_sends_them_away),
        FRIENDS_TEST(hosting_begins_and_ends_with_the_owner_still_at_the_wheel),
        FRIENDS_TEST(no_undo_and_no_paste_lets_guests_in_or_puts_them_out),
        FRIENDS_TEST(a_port_that_cannot_be_had_is_told_and_the_world_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
