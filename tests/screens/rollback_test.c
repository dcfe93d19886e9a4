// What players hear and see when the host's word comes late, and their games have guessed wrong.

#include "machine/presets.h"
#include "platform/clock.h"
#include "screens/friends.h"
#include "support/quoted.h"

// Ada drives the first, and Bo the second.
static void meet_in_two_of(Friends *friends, Design *design, Vec3 apart) {
    WorldPlan plan = world_plan_create();
    plan.settings.authority = AUTHORITY_OPEN;
    Player *players[] = {friends->ada, friends->bo};
    for (int i = 0; i < 2; i++) {
        Vec3 ground = vec3_add_scaled(vec3(4, 0, 0), apart, (float)i);
        world_plan_add_vehicle(&plan, design, (Stand){design_spawn_on(design, ground)});
    }
    friends_host_plan(friends, &plan, NULL);
    for (int i = 0; i < 2; i++) {
        friends_join(friends, players[i], i ? "Bo" : "Ada");
        play(players[i], "click fleet.%d; click machine.drive; until Get out", i + 1);
    }
    await_same_hash(friends);
    world_plan_destroy(&plan);
    design_release(design);
}

// Since the last call.
static int pops_heard(Player *player) {
    Synth *synth = loop_sound(player->puppet.loop);
    int count = 0;
    for (int i = 0; i < SYNTH_CUES; i++) {
        count += synth->cues[i].kind == CUE_POP && synth->cues[i].tone.level > 0;
    }
    synth_skip(synth);
    return count;
}

static void each_coupling_is_heard_once_by_all_however_often_it_is_stepped(void **state) {
    Friends *friends = *state;
    Json *json = quoted("{'parts':[{'id':'a','type':'core','cell':[0,0,0]},"
                        "{'id':'b','type':'coupling','cell':[0,1,0]},"
                        "{'id':'c','type':'block','cell':[0,2,0]}]}");
    // Close enough to be stepped again together.
    meet_in_two_of(friends, design_read(json, friends->catalogue, NULL, NULL), vec3(1, 0, 0));
    json_destroy(json);
    pops_heard(friends->ada);
    pops_heard(friends->bo);

    friends->host_stalls = true;
    play(friends->ada, "key B; wait 0.05");
    play(friends->bo, "key B; wait 0.05");
    assert_int_equal(pops_heard(friends->ada), 1); // their own, at once
    assert_int_equal(pops_heard(friends->bo), 1);
    friends->host_stalls = false;
    int hers = 0, his = 0;
    for (int frame = 0; frame < 90; frame++) { // one by one, as cues that start together are one
        puppet_wait(&friends->ada->puppet, 1);
        hers += pops_heard(friends->ada);
        his += pops_heard(friends->bo);
    }
    assert_int_equal(hers, 1); // the other's, and not their own again
    assert_int_equal(his, 1);
    await_same_hash(friends);
}

// The name over a machine goes by where that is drawn; its mark, by where the world has it.
static void a_machine_that_was_guessed_wrong_glides_to_its_place(void **state) {
    Friends *friends = *state;
    Player *bo = friends->bo;
    Blueprint rover = {0};
    assert_true(preset_load(&rover, "rover", friends->catalogue, NULL));
    meet_in_two_of(friends, design_of(&rover, friends->catalogue, NULL), vec3(2, 0, -8));
    blueprint_destroy(&rover);
    float start = player_place(bo, "machine.1").z, drawn_start = player_place(bo, "at.Ada").z;

    friends->host_stalls = true;
    play(friends->ada, "down W; wait 0.4");
    friends->host_stalls = false;
    float moved = 0;
    double frames_began[2] = {clock_seconds(), clock_seconds()};
    for (int frame = 0; frame < 1200 && moved < 0.01f; frame++) {
        frames_began[0] = frames_began[1];
        frames_began[1] = clock_seconds();
        puppet_wait(&bo->puppet, 1);
        moved = player_place(bo, "machine.1").z - start;
    }
    assert_true(moved > 0.01f);
    const double fastest = 8; // m/s: a rover's own speed, and its easing
    assert_between(player_place(bo, "at.Ada").z - drawn_start, -0.01,
                   0.02 + fastest * (clock_seconds() - frames_began[0]));
    print_message("moved %.2f m in the world, and %.2f m as drawn\n", (double)moved,
                  (double)(player_place(bo, "at.Ada").z - drawn_start));

    play(friends->ada, "up W");
    play(bo, "wait 2");
    assert_near(player_place(bo, "at.Ada").z - drawn_start, player_place(bo, "machine.1").z - start,
                0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRIENDS_TEST(each_coupling_is_heard_once_by_all_however_often_it_is_stepped),
        FRIENDS_TEST(a_machine_that_was_guessed_wrong_glides_to_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
