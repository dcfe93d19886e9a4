// What the fuzzer has found, each cut down to its cause.
#include "base/deflate.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "net/client.h"
#include "net/link_pair.h"
#include "net/wire.h"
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
    World *world = world_of(quoted("{'vehicles': [{'blueprint': {'parts': ["
                                   "{'id': [0], 'type': 'core', 'cell': [0, 0, 0]}]}}]}"));
    assert_it_travels(world);
    game_destroy(world_game(world));
}

static void what_unpacks_past_a_large_limit_is_refused_before_it_is_kept(void **state) {
    const size_t size = 24 << 20;
    Bytes plain = {0}, packed = {0};
    memset(bytes_extend(&plain, size), 7, size);
    deflate_bytes_quickly(&packed, plain.data, size);
    size_t used = 0;
    plain.size = 0;
    assert_int_equal(inflate_bytes(&plain, packed.data, packed.size, size - 1, &used),
                     INFLATE_TOO_LARGE);
    assert_in_range(plain.size, 0, 17 << 20);
    plain.size = 0;
    assert_int_equal(inflate_bytes(&plain, packed.data, packed.size, size, &used), INFLATED);
    assert_int_equal(plain.size, size);
    assert_int_equal(used, packed.size);
    bytes_destroy(&plain);
    bytes_destroy(&packed);
}

static void a_profile_with_a_mended_machine_adds_nothing_the_second_time(void **state) {
    Json *json = quoted("{'machines': [{'blueprint': {'parts': ["
                        "{'id': [0], 'type': 'core', 'cell': [0, 0, 0]}]}}]}");
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    assert_true(profile_reader.take(text.data, text.size)); // which merges it twice, and counts
    bytes_destroy(&text);
    json_destroy(json);
}

static void a_snapshot_whose_mover_has_no_speed_is_refused_and_changes_nothing(void **state) {
    Level level;
    Json *json = quoted("{'movers': [{}]}");
    assert_true(level_read(&level, json, NULL, NULL));
    ChallengeDef def = {&level, NULL, playing_catalogue(), 1};
    Challenge *spoilt = challenge_create(&def, NULL), *sound = challenge_create(&def, NULL);
    course_thing(challenge_course(spoilt), THING_MOVER, 0)->rate = __builtin_nanf("");
    Bytes saved = {0};
    Error error;
    game_save(challenge_game(spoilt), &saved);
    uint64_t before = game_hash(challenge_game(sound));
    assert_false(game_load(challenge_game(sound), saved.data, saved.size, &error));
    assert_contains(error.message, "damaged");
    assert_int_equal(game_hash(challenge_game(sound)), before);
    bytes_destroy(&saved);
    challenge_destroy(spoilt);
    challenge_destroy(sound);
    level_destroy(&level);
    json_destroy(json);
}

static void a_client_leaves_a_host_that_answers_a_ping_from_the_future(void **state) {
    NetClient *client = net_client_create(&(NetClientDef){.name = "Caller"});
    LinkPair pair = link_pair_create(NULL);
    net_client_connect(client, pair.client);
    Bytes words = {0};
    wire_write(&words, WIRE_WELCOME, "nntn", 0, 1, "632be59bd9b4e0190ff7a8fd81e93ea2", 0);
    wire_write(&words, WIRE_PONG, "nnn", 1U << 28, 0, 0);
    wire_flush(pair.host, &words);
    net_client_advance(client, 0);
    assert_int_equal(net_client_status(client)->state, NET_ENDED);
    assert_int_equal(net_client_status(client)->ping, 0);
    bytes_destroy(&words);
    net_client_destroy(client);
    pair.host->kind->close(pair.host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_with_a_mended_machine_hashes_alike_for_whoever_joins_it),
        cmocka_unit_test(what_unpacks_past_a_large_limit_is_refused_before_it_is_kept),
        cmocka_unit_test(a_profile_with_a_mended_machine_adds_nothing_the_second_time),
        cmocka_unit_test(a_snapshot_whose_mover_has_no_speed_is_refused_and_changes_nothing),
        cmocka_unit_test(a_client_leaves_a_host_that_answers_a_ping_from_the_future),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
