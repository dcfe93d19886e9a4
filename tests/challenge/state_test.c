// A challenge as a game: it repeats, rolls back, travels as bytes, and stays finite.

#include "base/random.h"
#include "challenge/challenge.h"
#include "challenge/random_level.h"
#include "challenge/sample.h"
#include "machine/blueprint_file.h"
#include "support/check.h"

typedef struct {
    Catalogue *catalogue;
    Blueprint rover;
    Level everything;
} Kit;

static Kit kit_create(void) {
    Kit kit = {catalogue_create()};
    Document level = sample_open("everything-v1.json");
    assert_true(level_read(&kit.everything, level.root, NULL, NULL));
    assert_true(blueprint_read(&kit.rover, kit.everything.machine, kit.catalogue, NULL, NULL));
    document_destroy(&level);
    return kit;
}

static void kit_destroy(Kit *kit) {
    level_destroy(&kit->everything);
    blueprint_destroy(&kit->rover);
    catalogue_destroy(kit->catalogue);
}

static Game *start(const Kit *kit, const Level *level, uint32_t seed) {
    Challenge *challenge = challenge_create(
        &(ChallengeDef){level, &kit->rover, kit->catalogue, seed, .fun = true}, NULL);
    assert_non_null(challenge);
    return challenge_game(challenge);
}

// The input follows from the tick alone: forward, weaving, with a respawn at 5 s.
static void play_until(Game *game, uint32_t tick) {
    while (game->tick < tick) {
        InputFrame input = {.respawn = game->tick == 300};
        input.controls.depth[KEY_W] = KEY_FULLY_DOWN;
        input.controls.depth[game->tick / 40 % 2 ? KEY_A : KEY_D] = (uint8_t)(game->tick % 60);
        game_step(game, &input);
    }
}

static void a_seed_gives_one_run_and_another_seed_another(void **state) {
    Kit kit = kit_create();
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        Game *game = start(&kit, &kit.everything, i < 2 ? 7 : 8);
        play_until(game, 200);
        hashes[i] = by_world_hash(game->physics);
        game_destroy(game);
    }
    assert_true(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
    kit_destroy(&kit);
}

static void rolling_back_to_any_tick_in_any_order_goes_on_as_the_straight_run_did(void **state) {
    enum {
        STRIDE = 50,
        MARKS = 12
    };
    Kit kit = kit_create();
    Game *game = start(&kit, &kit.everything, 3), *other = start(&kit, &kit.everything, 3);
    GameSnapshot snapshots[MARKS];
    Bytes saves[MARKS] = {0};
    uint64_t hashes[MARKS];
    for (int i = 0; i < MARKS; i++) {
        snapshots[i] = game_snapshot(game);
        game_save(game, &saves[i]);
        play_until(game, (uint32_t)(i + 1) * STRIDE);
        hashes[i] = game_hash(game);
    }
    for (int turn = 0; turn < MARKS; turn++) {
        int mark = turn * 7 % MARKS;
        assert_true(game_restore(game, &snapshots[mark]));
        assert_true(game_load(other, saves[mark].data, saves[mark].size, NULL));
        play_until(game, (uint32_t)(mark + 1) * STRIDE);
        play_until(other, (uint32_t)(mark + 1) * STRIDE);
        assert_int_equal(game_hash(game), hashes[mark]);
        assert_int_equal(game_hash(other), hashes[mark]);
        game_snapshot_destroy(&snapshots[mark]);
        bytes_destroy(&saves[mark]);
    }
    game_destroy(game);
    game_destroy(other);
    kit_destroy(&kit);
}

static void a_snapshot_that_is_damaged_or_of_another_game_changes_nothing(void **state) {
    Kit kit = kit_create();
    Game *game = start(&kit, &kit.everything, 3), *stranger = start(&kit, &kit.everything, 4);
    Bytes save = {0};
    Error error;
    GameSnapshot snapshot = game_snapshot(game);
    game_save(game, &save);
    assert_false(game_restore(stranger, &snapshot));
    assert_false(game_load(stranger, save.data, save.size, &error));
    assert_contains(error.message, "another level or machine");

    play_until(game, 30);
    uint64_t hash = game_hash(game);
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        size_t at = (size_t)random_below(&random, (int)save.size);
        assert_false(game_load(game, save.data, at, NULL));
        save.data[at] ^= 0x10;
        assert_false(game_load(game, save.data, save.size, NULL));
        save.data[at] ^= 0x10;
    }
    assert_int_equal(game_hash(game), hash);
    game_snapshot_destroy(&snapshot);
    bytes_destroy(&save);
    game_destroy(game);
    game_destroy(stranger);
    kit_destroy(&kit);
}

static void assert_finite(const Game *game, uint32_t seed) {
    Pose *poses = memory_zeroed((size_t)game_pose_count(game), sizeof *poses);
    game_poses(game, poses);
    for (int i = 0; i < game_pose_count(game); i++) {
        float turn = quat_dot(poses[i].rotation, poses[i].rotation);
        if (!vec3_is_finite(poses[i].position) || !(scalar_abs(turn - 1) < 0.01f)) {
            fail_msg("seed %u: pose %d is not sound at tick %u", (unsigned)seed, i,
                     (unsigned)game->tick);
        }
    }
    memory_free(poses);
    if (by_world_error(game->physics).status != BY_OK) {
        fail_msg("seed %u: %s", (unsigned)seed, by_world_error(game->physics).message);
    }
}

static void any_level_that_the_reader_accepts_steps_for_ten_seconds_with_no_nan(void **state) {
    Kit kit = kit_create();
    for (uint32_t seed = 0; seed < 60; seed++) {
        Level level;
        Json *json = random_level(seed);
        assert_true(level_read(&level, json, NULL, NULL));
        ARRAY_EACH (heap, &level.layout.heaps) {
            heap->count = seed % 10 ? int_min(heap->count, 12) : heap->count; // large ones are slow
        }
        Game *game = start(&kit, &level, seed);
        for (uint32_t tick = 0; tick <= 600; tick += 20) {
            play_until(game, tick);
            assert_finite(game, seed);
        }
        game_destroy(game);
        level_destroy(&level);
        json_destroy(json);
    }
    kit_destroy(&kit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_run_and_another_seed_another),
        cmocka_unit_test(rolling_back_to_any_tick_in_any_order_goes_on_as_the_straight_run_did),
        cmocka_unit_test(a_snapshot_that_is_damaged_or_of_another_game_changes_nothing),
        cmocka_unit_test(any_level_that_the_reader_accepts_steps_for_ten_seconds_with_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
