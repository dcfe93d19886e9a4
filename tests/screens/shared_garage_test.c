// Changing a shared world's machines in the garage.

#include "screens/friends.h"

static void the_connection_lives_on_while_a_machine_is_changed_in_the_garage(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    friends_meet(friends);
    play(bo, "click fleet.1; click machine.edit; click part.block; click face.0,1,0.up");
    play(ada, "key T; type Back soon?; key Enter");
    play(bo, "until Ada: Back soon?; click mode.world; expect Refitted Rover;"
             "key T; type Done; key Enter");
    play(ada, "until Bo: Done; wait 0.3");
    await_same_hash(friends);
    play(ada, "expect 2 here; click fleet.1; click machine.edit; expect 15.4 kg");
}

static void a_machine_that_another_has_changed_meanwhile_is_not_overwritten(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    friends_meet(friends);
    play(bo, "click fleet.1; click machine.edit; click part.block; click face.0,1,0.up");
    play(ada, "click fleet.1; click machine.edit; click part.truss; click face.0,1,0.up;"
              "click mode.world; expect Refitted Rover");
    for (int i = 0; i < 1200 && !player_widget(ada, "undo")->enabled; i++) {
        puppet_wait(&ada->puppet, 1);
    }
    play(ada, "key T; type Done; key Enter");
    play(bo, "until Ada: Done; wait 0.3; click mode.world; expect-not Refitted; expect Click to "
             "stand it there;"
             "click top.-4.0; until Fleet · 2");
}

static void a_machine_of_parts_that_a_guest_lacks_keeps_them_through_his_garage(void **state) {
    Friends *friends = *state;
    Player *ada = friends->ada, *bo = friends->bo;
    play(ada,
         "paste {'kind': 'pack', 'id': 'odd', 'name': 'Odd', 'parts': [{'id': 'lump',"
         "'name': 'Lump', 'category': 'structure', 'cost': 1, 'mass': 2}]}; expect Installed;"
         "paste {'kind': 'world', 'online': {'authority': 'open'}, 'vehicles': [{'name': 'Odd',"
         "'at': [0, 1, 0], 'blueprint': {'parts': [{'id': 'a', 'type': 'core', 'cell': [0, 0, 0]},"
         "{'id': 'b', 'type': 'odd:lump', 'cell': [0, 1, 0]}]}}]}; expect Fleet · 1");
    friends_ada_hosts(friends, "wait 0.02");
    friends_join(friends, bo, "Bo");
    play(bo, "click fleet.1; click machine.edit; expect 1 unknown part is kept aside;"
             "click part.block; click face.0,0,0.front; click mode.world; expect Refitted;"
             "key T; type Done; key Enter");
    play(ada,
         "until Bo: Done; wait 0.5; key Esc; click fleet.1; click machine.edit; expect 4.7 kg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(the_connection_lives_on_while_a_machine_is_changed_in_the_garage),
        FRIENDS_TEST(a_machine_that_another_has_changed_meanwhile_is_not_overwritten),
        FRIENDS_TEST(a_machine_of_parts_that_a_guest_lacks_keeps_them_through_his_garage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
