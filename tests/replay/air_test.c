// Runs in moving air are recorded, rewound and verified like any other.

#include "challenge/air_mail.h"
#include "replay/reel.h"
#include "replay/rerun.h"
#include "replay/verify.h"
#include "support/caves.h"

#define GUSTY                                                                                      \
    CAVERN(FROM(12, 32),                                                                           \
           "," TUNNEL ",'breeze':1,'vents':[{'pos':[0,6,29],'period':2,'heat':0.5}]", "")

static void a_flight_rewinds_to_the_same_bits_in_few_keyframes(void **state) {
    Tape *tape = reel_tape(reel_setup(GUSTY, DRONE));
    uint64_t hashes[3];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        reel_drive(tape, i % 2 ? "0:+S" : "0:+W", 2.5f);
        hashes[i] = game_hash(tape_game(tape));
    }
    assert_int_equal(tape_length(tape), 450);
    assert_true(tape_size(tape) < 5 << 19); // 2.5 MB
    for (int i = COUNT_OF(hashes) - 2; i >= 0; i--) {
        tape_seek(tape, 150 * (uint32_t)(i + 1));
        assert_true(game_hash(tape_game(tape)) == hashes[i]);
    }
    reel_drive(tape, "0:+S", 2.5f);
    assert_true(game_hash(tape_game(tape)) == hashes[1]);
    tape_destroy(tape);
}

static Judgement judge_proof(const Json *level) {
    Rerun *rerun = rerun_proof(&challenge_replay_kind, level, NULL);
    assert_non_null(rerun);
    while (!rerun_advance(rerun)) {
    }
    Tape *tape = rerun_finish(rerun, NULL);
    Replay recorded = tape_replay(tape);
    Json *file = reel_file(&recorded);
    Replay replay = reel_read(file);
    Judgement judgement = replay_verify(&replay);
    replay_destroy(&replay);
    replay_destroy(&recorded);
    json_destroy(file);
    tape_destroy(tape);
    return judgement;
}

static void a_built_in_flight_verifies_and_one_in_a_gentler_wind_is_told_from_it(void **state) {
    Level level;
    air_mail_level(&level, 0);
    Json *json = level_write(&level);
    Judgement judgement = judge_proof(json);
    assert_true(judgement.verified);
    assert_int_equal(judgement.origin, ORIGIN_BUILT_IN);
    assert_int_equal(judgement.result.outcome, OUTCOME_WON);
    json_destroy(json);

    Error difference;
    level.layout.slice.breeze = 1;
    json = level_write(&level);
    assert_int_equal(challenge_replay_kind.origin(json, &difference), ORIGIN_ALTERED);
    assert_contains(difference.message, "in air");
    json_destroy(json);
    level_destroy(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flight_rewinds_to_the_same_bits_in_few_keyframes),
        cmocka_unit_test(a_built_in_flight_verifies_and_one_in_a_gentler_wind_is_told_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
