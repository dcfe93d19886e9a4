// The levels that ship.

#include "challenge/campaign.h"
#include "challenge/challenge.h"
#include "challenge/sample.h"
#include "game/key_script.h"
#include "machine/blueprint_file.h"
#include "support/check.h"

// A machine that the rules refuse leaves the level unfinished.
static GameStatus play(const Level *level, const Json *machine, const char *keys, uint32_t seed) {
    Catalogue *catalogue = catalogue_create();
    Blueprint blueprint;
    KeyScript script;
    assert_true(blueprint_read(&blueprint, machine, catalogue, NULL, NULL));
    assert_true(key_script_parse(&script, keys, NULL));
    Challenge *challenge =
        challenge_create(&(ChallengeDef){level, &blueprint, catalogue, seed}, NULL);
    GameStatus status = {0};
    InputFrame input = {0};
    for (uint32_t tick = 0;
         challenge && !status.outcome && tick < ticks_from_seconds(2 * level->par); tick++) {
        key_script_apply(&script, tick, &input.controls);
        game_step(challenge_game(challenge), &input);
        status = game_status(challenge_game(challenge));
    }
    challenge_destroy(challenge);
    ARRAY_FREE(&script);
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
    return status;
}

static void every_level_reads_cleanly_is_found_by_its_id_and_follows_its_chapter(void **state) {
    assert_true(campaign_count() >= 3);
    Chapter last = CHAPTER_LESSONS;
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        Problems problems = {0};
        Json *json = json_parse(campaign_file(i)->data, campaign_file(i)->size, NULL);
        assert_true(level_read(&level, json, &problems, NULL));
        level_check(&level, &problems);
        assert_string_equal(problems.count ? problems.items[0].message : "", "");
        assert_int_equal(campaign_find(level.id), i);
        assert_true(level.chapter >= last);
        last = level.chapter;
        level_destroy(&level);
        json_destroy(json);
    }
    assert_int_equal(campaign_find("loading"), -1);
}

static void every_level_is_won_by_its_proof_within_par(void **state) {
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        GameStatus status = play(&level, level.proof.machine, level.proof.keys, 1);
        if (status.outcome != OUTCOME_WON) {
            fail_msg("%s: %s. %s", level.id, outcome_name(status.outcome), status.reason);
        }
        assert_between(seconds_from_ticks(status.clock), 1, level.par);
        level_destroy(&level);
    }
}

static void no_level_is_won_by_waiting_and_only_the_first_by_holding_w(void **state) {
    Document rover = sample_open("ladder-rover.json");
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        assert_int_not_equal(play(&level, rover.root, "", 1).outcome, OUTCOME_WON);
        assert_int_equal(play(&level, rover.root, "0:+W", 1).outcome == OUTCOME_WON, i == 0);
        level_destroy(&level);
    }
    document_destroy(&rover);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_reads_cleanly_is_found_by_its_id_and_follows_its_chapter),
        cmocka_unit_test(every_level_is_won_by_its_proof_within_par),
        cmocka_unit_test(no_level_is_won_by_waiting_and_only_the_first_by_holding_w),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
