// A replay is verified only by the engine version that recorded it, so a result must never move
// while that version stands. If this test fails after a change that was meant to move one, raise
// BY_PHYSICS_VERSION or GAME_RULES_VERSION, and pin the new pair here. The sample stays as it is.
#include "replay/ghost.h"
#include "replay/reel.h"

#include <inttypes.h>
#include <stdio.h>

#define PINNED "engine 3.1 gives 2d079c408822b77a"

static Replay read_sample(void) {
    static char text[1 << 16];
    FILE *file = fopen(TESTS_DIR "/replay/samples/scripted-v1.json", "rb");
    assert_non_null(file);
    Json *json = json_parse(text, fread(text, 1, sizeof text, file), NULL);
    assert_int_equal(fclose(file), 0);
    Replay replay = reel_read(json);
    json_destroy(json);
    return replay;
}

static void a_file_of_version_1_opens_whole(void **state) {
    Replay replay = read_sample();
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        assert_int_equal(replay_seal(&replay, (Seal)seal), replay.seals[seal]);
    }
    InputFrame frame = inputs_frame(&replay.inputs, &(InputCursor){0}, 39);
    assert_int_equal(frame.controls.depth[KEY_W], KEY_FULLY_DOWN);
    assert_int_equal(frame.controls.depth[KEY_SPACE], 64);
    assert_int_equal(frame.write_count, 4);
    assert_near(frame.writes[3].value, 0.2, 1e-7);
    assert_int_equal(replay.checks.count, 3);

    Ghost ghost;
    assert_true(ghost_create(&ghost, &replay, NULL));
    ghost_place(&ghost, replay.inputs.ticks);
    assert_near(ghost_position(&ghost).z, 7, 0.1); // the near edge of the bay
    ghost_destroy(&ghost);
    replay_destroy(&replay);
}

static void its_inputs_give_the_hash_that_is_pinned_for_this_engine_version(void **state) {
    Replay replay = read_sample();
    Tape *tape = tape_open(&replay, KEYFRAME_BUDGET, NULL);
    tape_seek(tape, replay.inputs.ticks);
    char found[80];
    text_format(found, sizeof found, "engine %s gives %016" PRIx64, replay_engine().text,
                game_hash(tape_game(tape)));
    assert_string_equal(found, PINNED);
    tape_destroy(tape);
    replay_destroy(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_opens_whole),
        cmocka_unit_test(its_inputs_give_the_hash_that_is_pinned_for_this_engine_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
