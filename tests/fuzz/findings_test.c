// What the fuzzer has found, each cut down to its cause.
#include "fuzz/playing.h"
#include "support/check.h"
#include "support/quoted.h"
#include "world/plan_file.h"

static World *world_of(Json *json) {
    WorldPlan plan;
    assert_true(world_plan_read(&plan, json, playing_catalogue(), NULL, NULL));
    World *world = world_create(&plan, playing_catalogue());
    world_plan_destroy(&plan);
    json_destroy(json);
    return world;
}

// As someone who joins it would have it.
static void assert_it_travels(World *world) {
    World *other = world_of(quoted("{}"));
    Bytes saved = {0};
    game_save(world_game(world), &saved);
    assert_true(game_load(world_game(other), saved.data, saved.size, NULL));
    assert_int_equal(game_hash(world_game(other)), game_hash(world_game(world)));
    bytes_destroy(&saved);
    game_destroy(world_game(other));
}

static void a_world_with_a_mended_machine_hashes_alike_for_whoever_joins_it(void **state) {
    World *world =
        world_of(quoted("{'vehicles': [{'blueprint': {'parts': ["
                        "{'type': 'core', 'cell': [0, 0, 0], 'rot': 0, 'config': {}}]}}]}"));
    assert_it_travels(world);
    game_destroy(world_game(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_with_a_mended_machine_hashes_alike_for_whoever_joins_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
