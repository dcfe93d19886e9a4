// What a level's proof may hold, and that each kind of it plays.

#include "base/random.h"
#include "script/tryout.h"
#include "support/check.h"
#include "support/quoted.h"

#include <stdio.h>

static Level open_sample(void) {
    char text[4096];
    FILE *file = fopen(TESTS_DIR "/challenge/samples/proved-v1.json", "rb");
    assert_non_null(file);
    Json *json = json_parse(text, fread(text, 1, sizeof text, file), NULL);
    assert_int_equal(fclose(file), 0);
    Level level;
    Problems problems = {0};
    assert_true(level_read(&level, json, &problems, NULL));
    assert_int_equal(problems.count, 0);
    json_destroy(json);
    return level;
}

static Outcome outcome_of(const Level *level) {
    return tryout_play(
               &(Tryout){level, level->proof.machine, &level->proof, proof_seed(&level->proof), 10})
        .outcome;
}

static void a_recorded_win_plays_through_a_respawn_and_wades_water_but_not_brick(void **state) {
    Level level = open_sample();
    assert_int_equal(level.chapter, CHAPTER_BRIDGE);
    assert_string_equal(level.second_hint, "Hold W.");
    assert_int_equal(proof_seed(&level.proof), 4000000000U);
    assert_int_equal(outcome_of(&level), OUTCOME_WON);
    level.layout.pieces.items[0].material = MATERIAL_BRICK;
    assert_int_equal(outcome_of(&level), OUTCOME_LOST);
    level_destroy(&level);
}

static void a_heading_turns_a_ramp_to_rise_along_x(void **state) {
    Level level = open_sample();
    Vec3 top = pose_apply(piece_pose(&level.layout.pieces.items[1]), vec3(0, 0, 3));
    assert_between(top.x, 11.85f, 11.88f); // 9 + 3 cos 0.3
    assert_between(top.y, 0.88f, 0.89f);
    assert_between(top.z, -0.01f, 0.01f);
    level_destroy(&level);
}

static void whatever_is_pressed_is_played_back_on_the_same_tick(void **state) {
    enum {
        TICKS = 200
    };
    static const Key keys[] = {KEY_W, KEY_A, KEY_SPACE};
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Random random = {seed};
        InputFrame frames[TICKS + 1] = {0}, played = {0};
        Proof proof = {0};
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            InputFrame *frame = &frames[tick + 1];
            frame->controls = frames[tick].controls;
            frame->respawn = random_below(&random, 40) == 0;
            for (int changes = random_below(&random, 3); changes > 0; changes--) {
                Key key = keys[random_below(&random, COUNT_OF(keys))];
                frame->controls.depth[key] = (uint8_t)random_below(&random, 256);
            }
            assert_true(proof_record(&proof, tick, &frames[tick].controls, frame));
        }
        proof_tidy(&proof, NULL);
        ProofPlayback playback = {json_first(proof.recording)};
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            proof_play(&playback, tick, &played);
            assert_memory_equal(&played.controls, &frames[tick + 1].controls, sizeof(Controls));
            assert_int_equal(played.respawn, frames[tick + 1].respawn);
        }
        proof_destroy(&proof);
    }
}

static Level with_proof(const char *members, Problems *problems) {
    Level level;
    Json *json = quoted("{'proof': {%s}}", members);
    assert_true(level_read(&level, json, problems, NULL));
    json_destroy(json);
    return level;
}

static void a_pilot_in_one_text_is_kept_as_lines_with_their_indents(void **state) {
    Level level = with_proof("'pilot': 'if a then\\r\\n  b()\\r\\rend'", NULL);
    Bytes text = proof_pilot_text(&level.proof);
    assert_int_equal(json_count(level.proof.pilot), 4);
    assert_string_equal((const char *)text.data, "if a then\n  b()\n\nend\n");
    bytes_destroy(&text);
    level_destroy(&level);
}

static void what_cannot_be_played_is_dropped_with_its_place(void **state) {
    static const char *const cases[][2] = {
        {"'pilot': ['a()', 7]", "proof: pilot: line 2 is a number"},
        {"'pilot': {}", "proof: pilot: it is an object"},
        {"'seed': -1", "proof: seed"},
        {"'seed': 1.5", "proof: seed"},
        {"'recording': [[0, 'W', 255], [1, 'Wx', 0]]", "change 2 is not a tick, a key"},
        {"'recording': [[0, 'W', 256]]", "change 1 is not"},
        {"'recording': [[5, 'W', 255], [4, 'W', 0]]", "change 2 is earlier"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        Level level = with_proof(cases[i][0], &problems);
        assert_int_equal(problems.count, 1);
        assert_contains(problems.items[0].message, cases[i][1]);
        assert_true(!level.proof.pilot && !level.proof.seed && !level.proof.recording);
        problems_destroy(&problems);
        level_destroy(&level);
    }
}

static void a_proof_a_tenth_slower_still_earns_gold(void **state) {
    for (int tenths = 1; tenths < 3000; tenths++) {
        float seconds = (float)tenths / 10, gold = scalar_floor(0.75f * proof_par(seconds));
        assert_between(gold, seconds * 1.099f, scalar_max(seconds * 1.1f + 1.01f, 3));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_win_plays_through_a_respawn_and_wades_water_but_not_brick),
        cmocka_unit_test(a_heading_turns_a_ramp_to_rise_along_x),
        cmocka_unit_test(whatever_is_pressed_is_played_back_on_the_same_tick),
        cmocka_unit_test(a_pilot_in_one_text_is_kept_as_lines_with_their_indents),
        cmocka_unit_test(what_cannot_be_played_is_dropped_with_its_place),
        cmocka_unit_test(a_proof_a_tenth_slower_still_earns_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
