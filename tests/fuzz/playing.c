#include "fuzz/playing.h"

#include "fuzz/target.h"
#include "machine/blueprint_file.h"
#include "machine/presets.h"
#include "platform/files.h"
#include "script/scripted.h"
#include "script/world_scripts.h"
#include "world/plan_file.h"

const Catalogue *playing_catalogue(void) {
    static Catalogue *catalogue;
    catalogue = catalogue ? catalogue : catalogue_create();
    return catalogue;
}

const Level *playing_yard(void) {
    static const char text[] =
        "{\"name\": \"Yard\", \"budget\": {\"unlimited\": true},"
        "\"props\": [{\"id\": \"crate\", \"pos\": [0, 0.5, 2]}],"
        "\"zones\": [{\"id\": \"goal\", \"pos\": [0, 1, 9]}],"
        "\"objectives\": [{\"type\": \"propInZone\", \"prop\": \"crate\", \"zone\": \"goal\"}]}";
    static Level yard;
    if (!yard.name[0]) {
        Json *json = json_parse(text, sizeof text - 1, NULL);
        REQUIRE(level_read(&yard, json, NULL, NULL));
        json_destroy(json);
    }
    return &yard;
}

const Blueprint *playing_rover(void) {
    static Blueprint rover;
    REQUIRE(rover.parts.count || preset_load(&rover, "rover", playing_catalogue(), NULL));
    return &rover;
}

const Blueprint *playing_drone(void) {
    static Blueprint drone;
    if (!drone.parts.count) {
        Bytes text = {0};
        REQUIRE(file_read(TESTS_DIR "/machine/samples/every-node-1.json", &text, NULL));
        Json *json = json_parse(text.data, text.size, NULL);
        REQUIRE(blueprint_read(&drone, json, playing_catalogue(), NULL, NULL));
        json_destroy(json);
        bytes_destroy(&text);
    }
    return &drone;
}

void playing_require_sound(Game *game) {
    int count = game_pose_count(game);
    Pose *poses = memory_zeroed((size_t)count, sizeof *poses);
    game_poses(game, poses);
    for (int i = 0; i < count; i++) {
        Vec3 ahead = quat_rotate(poses[i].rotation, vec3(1, 1, 1));
        Vec3 sum = vec3_add(poses[i].position, ahead);
        REQUIRE(__builtin_isfinite(sum.x + sum.y + sum.z));
    }
    memory_free(poses);

    uint64_t hash = game_hash(game);
    Bytes saved = {0};
    Error error;
    game_save(game, &saved);
    REQUIRE_OK(game_load(game, saved.data, saved.size, &error), &error);
    REQUIRE(game_hash(game) == hash);
    bytes_destroy(&saved);
}

bool playing_challenge(const ChallengeDef *def, const char *pilot) {
    static const Key held[] = {KEY_W, KEY_A, KEY_E, KEY_G, KEY_R, KEY_SPACE};
    Error error = {""};
    Challenge *challenge = challenge_create(def, &error);
    if (!challenge) {
        return fuzz_refused(&error);
    }
    InputFrame input = {0};
    for (int i = 0; i < COUNT_OF(held); i++) {
        input.controls.depth[held[i]] = KEY_FULLY_DOWN;
    }
    Scripted *scripted = scripted_create(&(ScriptedDef){challenge, pilot});
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        scripted_step(scripted, &input);
    }
    playing_require_sound(challenge_game(challenge));
    input.respawn = true;
    scripted_step(scripted, &input);
    scripted_explain_fault(scripted, &error);
    scripted_destroy(scripted);
    challenge_destroy(challenge);
    return true;
}

void playing_in_yard(const Blueprint *blueprint, const Catalogue *catalogue) {
    playing_challenge(&(ChallengeDef){playing_yard(), blueprint, catalogue, 1, .fun = true}, NULL);
}

void playing_world(World *world, const WorldPlan *plan) {
    WorldScripts *scripts = world_scripts_create(plan);
    for (int tick = 0; tick < PLAYED_TICKS / 2; tick++) {
        Bytes orders = {0};
        world_scripts_tick(scripts, world, &orders);
        game_step(world_game(world),
                  &(InputFrame){.orders = orders.data, .orders_size = orders.size});
        bytes_destroy(&orders);
    }
    playing_require_sound(world_game(world));

    WorldPlan now = world_capture(world), again;
    Bytes text = {0};
    Error error;
    world_scripts_keep(scripts, &now);
    world_plan_write_text(&text, &now);
    Json *json = json_parse(text.data, text.size, &error);
    REQUIRE_OK(json && world_plan_read(&again, json, playing_catalogue(), NULL, &error), &error);
    REQUIRE(again.vehicles.count == now.vehicles.count && again.crates.count == now.crates.count);
    REQUIRE(again.markers.count == now.markers.count && again.blocks->count == now.blocks->count);
    world_plan_destroy(&again);
    json_destroy(json);
    bytes_destroy(&text);
    world_plan_destroy(&now);
    world_scripts_destroy(scripts);
}
