// Every level of Air Mail can be won, and is won in its air and not in spite of it.

#include "challenge/air_mail.h"
#include "machine/presets.h"
#include "script/scripted.h"
#include "script/tryout.h"
#include "support/check.h"

typedef ARRAY(Controls) Presses;

typedef struct {
    GameStatus status;
    FlightStatus flight;
} Ending;

// By its pilot, whose keys go into `presses`; or, with the air stilled, by those.
static Ending fly(const Level *level, Presses *presses, bool stilled) {
    Catalogue *catalogue = catalogue_create();
    Blueprint lander;
    assert_true(preset_load(&lander, STOCK_LANDER, catalogue, NULL));
    Challenge *challenge = challenge_create(
        &(ChallengeDef){level, &lander, catalogue, 1, .unseen = true, .stilled = stilled}, NULL);
    assert_non_null(challenge);
    Game *game = challenge_game(challenge);
    Bytes pilot = proof_pilot_text(&level->proof);
    Scripted *scripted = scripted_create(&(ScriptedDef){challenge, (const char *)pilot.data});
    uint32_t last = stilled ? (uint32_t)presses->count : ticks_from_seconds(level->par);
    while (!game_status(game).outcome && game->tick < last) {
        if (stilled) {
            game_step(game, &(InputFrame){presses->items[game->tick]});
        } else {
            Controls pressed = scripted_step(scripted, NULL).controls;
            ARRAY_PUSH(presses, pressed);
        }
    }
    Ending ending = {game_status(game), challenge_flight(challenge)};
    scripted_destroy(scripted);
    bytes_destroy(&pilot);
    challenge_destroy(challenge);
    blueprint_destroy(&lander);
    catalogue_destroy(catalogue);
    return ending;
}

static void each_proof_earns_gold_and_its_keys_go_astray_in_still_air(void **state) {
    for (int i = 0; i < air_mail_count(); i += TRYOUT_SAMPLES ? 7 : 1) {
        Level level;
        Presses presses = {0};
        air_mail_level(&level, i);
        Ending moving = fly(&level, &presses, false), still = fly(&level, &presses, true);
        float seconds = seconds_from_ticks(moving.status.clock);
        float apart = vec3_distance(moving.flight.position, still.flight.position);
        print_message("%s: %s in %.1f s; in still air %s, %.1f m away\n", level.id,
                      outcome_name(moving.status.outcome), (double)seconds,
                      still.flight.crashed ? "crashed" : outcome_name(still.status.outcome),
                      (double)apart);
        assert_int_equal(moving.status.outcome, OUTCOME_WON);
        assert_true(seconds <= scalar_floor(0.75f * level.par));
        assert_true(level.par <= 1.25f * proof_par(seconds));
        assert_true(moving.flight.fuel > 0.2f); // a hand wastes more than a pilot
        assert_int_not_equal(still.status.outcome, OUTCOME_WON);
        assert_true(still.flight.crashed || apart > 5);
        ARRAY_FREE(&presses);
        level_destroy(&level);
    }
}

static void the_twelve_are_sound_and_complete_and_no_part_of_the_campaign(void **state) {
    assert_int_equal(air_mail_count(), 12);
    for (int i = 0; i < air_mail_count(); i++) {
        Level level;
        Problems problems = {0};
        Json *json = json_parse(air_mail_file(i)->data, air_mail_file(i)->size, NULL);
        assert_true(level_read(&level, json, &problems, NULL));
        level_check(&level, &problems);
        if (problems.count > 0) {
            fail_msg("%s: %s", level.id, problems.items[0].message);
        }
        assert_true(level.layout.has_air && level.layout.slice.fuel > 0);
        assert_true(level.hint[0] && level.second_hint[0] && level.proof.pilot);
        assert_int_equal(air_mail_find(level.id), i);
        assert_int_equal(campaign_find(level.id), -1);
        assert_ptr_equal(built_in_level_file(level.id), air_mail_file(i));
        json_destroy(json);
        level_destroy(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_proof_earns_gold_and_its_keys_go_astray_in_still_air),
        cmocka_unit_test(the_twelve_are_sound_and_complete_and_no_part_of_the_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
