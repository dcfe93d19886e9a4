#include "screens/friends.h"

#include "machine/presets.h"
#include "platform/clock.h"
#include "support/scratch.h"

#include <stdlib.h>

enum {
    PATIENCE = 20 * 60 // frames
};

static void run_host(Friends *friends) {
    if (friends->hosting && !friends->host_stalls) {
        hosting_advance(friends->hosting, clock_seconds());
    }
}

// The games share a window, whose events the one that is being worked has just taken.
static void run_bo(void *context) {
    Friends *friends = context;
    run_host(friends);
    loop_frame(friends->bo->puppet.loop, 1.0f / 60);
}

static void run_ada(void *context) {
    Friends *friends = context;
    run_host(friends);
    loop_frame(friends->ada->puppet.loop, 1.0f / 60);
}

int friends_create(void **state) {
    Friends *friends = *state = memory_zeroed(1, sizeof *friends);
    Player *bo = friends->bo = memory_zeroed(1, sizeof *bo);
    void *ada = NULL;
    int failed = player_create(&ada) | scratch_create(&bo->folder);
    friends->ada = ada;
    friends->ada->online = true;
    player_restart(ada, 1280, 720);
    Window *window = friends->ada->puppet.window;
    bo->puppet = (Puppet){loop_create(&(LoopDef){window, bo->folder, 1}, NULL), window,
                          .meanwhile = run_ada, .context = friends};
    friends->ada->puppet.meanwhile = run_bo;
    friends->ada->puppet.context = friends;
    friends->catalogue = catalogue_create();
    puppet_wait(&bo->puppet, 1);
    return failed;
}

int friends_destroy(void **state) {
    Friends *friends = *state;
    void *ada = friends->ada;
    loop_destroy(friends->bo->puppet.loop);
    int failed = scratch_remove(&friends->bo->folder) | player_destroy(&ada);
    if (friends->hosting) {
        hosting_close(friends->hosting);
    }
    catalogue_destroy(friends->catalogue);
    memory_free(friends->bo);
    memory_free(friends);
    return failed;
}

void friends_ada_hosts(Friends *friends, const char *steps) {
    play(friends->ada,
         "click people; click host.name; type Ada; click host.port; type 0; click host.local; %s;"
         "click host.start; until 1 here",
         steps);
    text_copy(friends->address, sizeof friends->address,
              player_widget(friends->ada, "address.1")->label);
    assert_true(text_starts_with(friends->address, "http://127.0.0.1:"));
}

void friends_host_plan(Friends *friends, const WorldPlan *plan, const char *password) {
    friends->hosting =
        hosting_open(plan, friends->catalogue, &(HostingDef){0, true, password}, NULL);
    assert_non_null(friends->hosting);
    text_format(friends->address, sizeof friends->address, "127.0.0.1:%d",
                listener_port(friends->hosting->listener));
}

void friends_start_host(Friends *friends, const char *password) {
    WorldPlan plan = world_plan_create();
    text_copy(plan.settings.name, sizeof plan.settings.name, "Commons");
    plan.settings.authority = AUTHORITY_OPEN;
    Blueprint rover = {0};
    assert_true(preset_load(&rover, "rover", friends->catalogue, NULL));
    Design *design = design_of(&rover, friends->catalogue, NULL);
    world_plan_add_vehicle(&plan, design, (Stand){design_spawn_on(design, vec3(4, 0, 0))});
    friends_host_plan(friends, &plan, password);
    design_release(design);
    blueprint_destroy(&rover);
    world_plan_destroy(&plan);
}

void friends_call(Friends *friends, Player *player, const char *name) {
    play(player, "click join; paste %s; key Tab; wait 0.02; type %s; key Enter", friends->address,
         name);
}

void friends_join(Friends *friends, Player *player, const char *name) {
    friends_call(friends, player, name);
    play(player, "until Fleet · ");
    assert_on_screen(player, "world");
}

void friends_meet(Friends *friends) {
    friends_start_host(friends, NULL);
    friends_join(friends, friends->ada, "Ada");
    friends_join(friends, friends->bo, "Bo");
    play(friends->ada, "until 2 here");
}

void await_gone(Player *player, const char *text) {
    for (int i = 0; i < PATIENCE && ui_shows(loop_inspect(player->puppet.loop), text); i++) {
        puppet_wait(&player->puppet, 1);
    }
    play(player, "expect-not %s", text);
}

void await_place(Player *player, const char *id, int axis, float low, float high) {
    float value = 0;
    for (int i = 0; i < PATIENCE; i++) {
        puppet_wait(&player->puppet, 1);
        if (ui_find(loop_inspect(player->puppet.loop), id)) {
            value = vec3_dot(player_place(player, id), vec3_axis(axis));
            if (value >= low && value <= high) {
                return;
            }
        }
    }
    fail_msg("%s came to %.2f, not to between %.2f and %.2f", id, value, low, high);
}

void await_same_hash(Friends *friends) {
    long now = (long)player_reading(friends->ada, "net.tick");
    for (int i = 0; i < PATIENCE; i++) {
        puppet_wait(&friends->ada->puppet, 1);
        const Ui *hers = loop_inspect(friends->ada->puppet.loop);
        const Ui *his = loop_inspect(friends->bo->puppet.loop);
        ARRAY_EACH (check, &hers->widgets) {
            const char *id = check->id.text;
            if (text_starts_with(id, "net.hash.") && ui_find(his, id) &&
                strtol(strrchr(id, '.') + 1, NULL, 10) > now) {
                assert_string_equal(ui_find(his, id)->label, check->label);
                assert_string_equal(ui_find(hers, "net.mismatches")->label, "0");
                assert_string_equal(ui_find(his, "net.mismatches")->label, "0");
                return;
            }
        }
    }
    fail_msg("they checked no tick in common");
}
