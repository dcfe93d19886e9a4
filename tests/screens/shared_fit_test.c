// The layout of a shared world's screens, at every size.

#include "screens/fit.h"
#include "screens/friends.h"

static void every_screen_of_a_shared_world_fits(void **state) {
    static const char *const steps[] = {
        "until 2 of 16",
        "click player.1.kick",
        "key Esc; key Esc; click piece.machine; click preset.rover; click top.4.0; click fleet",
        "key T; type A line that is long enough to need a second row in the chat; key Enter; key T",
        "key Esc; click fleet.1; click machine.drive; until Get out; tap chat",
        "tap chat.send; tap help",
        "key Esc; click back",
    };
    Friends *friends = *state;
    play(friends->ada, "click worlds; click starter.plain; click new.start");
    friends_ada_hosts(friends, "wait 0.02");
    friends_join(friends, friends->bo, "Bo");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        play(friends->ada, "%s; wait 0.3", steps[i]);
        assert_fits(friends->ada, NULL);
    }
    play(friends->bo, "key P; wait 0.3");
    assert_fits(friends->bo, NULL);
    play(friends->bo, "key Esc; click back; click confirm.yes; click join; wait 0.3");
    assert_fits(friends->bo, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {FRIENDS_TEST(every_screen_of_a_shared_world_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
