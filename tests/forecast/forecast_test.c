// A forecast is the run itself: the same ticks, told ahead of time and open to seeking.
#include "forecast/outing.h"

#include "base/random.h"
#include "challenge/campaign.h"
#include "machine/computer.h"
#include "machine/pack.h"
#include "machine/program.h"
#include "script/scripted.h"

enum {
    WHOLE = 100000 // slices
};

typedef ARRAY(uint64_t) Hashes;

// game_hash at every tick of the run, played the plain way. Holds the forecast to it on the way.
static Hashes assert_comes_true(const Outing *outing, const Forecast *forecast) {
    Challenge *challenge = challenge_create(&outing->def.challenge, NULL);
    assert_non_null(challenge);
    Game *game = challenge_game(challenge);
    const Machine *machine = challenge_machine(challenge);
    Scripted *scripted = scripted_create(&(ScriptedDef){challenge, outing->def.pilot});
    InputFrame input = {0};
    Hashes hashes = {0};
    ARRAY_EACH (moment, &forecast->moments) {
        if (hashes.count > 0) {
            assert_int_equal(game_status(game).outcome, OUTCOME_UNFINISHED);
            key_script_apply(&outing->keys, game->tick, &input.controls);
            scripted_step(scripted, &input);
        }
        Vec3 core = machine_part_pose(machine, machine_core(machine)).position;
        assert_memory_equal(&core, &moment->position, sizeof core);
        assert_true(moment->hash == by_world_hash(game->physics));
        ARRAY_PUSH(&hashes, game_hash(game));
    }
    assert_true(forecast->is_complete && hashes.count > 0);
    assert_true(forecast->result.hash == game_hash(game));
    assert_int_equal(forecast->result.ticks, game->tick);
    assert_int_equal(forecast->result.status.outcome, game_status(game).outcome);
    assert_string_equal(forecast->result.status.reason, game_status(game).reason);
    scripted_destroy(scripted);
    challenge_destroy(challenge);
    return hashes;
}

static void assert_seeks_anywhere(const Outing *outing, int seeks) {
    Forecast forecast = outing_forecast(outing, NULL, WHOLE);
    Hashes hashes = assert_comes_true(outing, &forecast);
    Challenge *challenge = attempt_set_up(&outing->def.challenge, NULL);
    Game *game = challenge_game(challenge);
    Random random = {outing->def.challenge.seed};
    for (int i = 0; i < seeks; i++) {
        uint32_t tick = i == 0   ? forecast_last_tick(&forecast)
                        : i == 1 ? 0
                                 : random_next(&random) % (uint32_t)hashes.count;
        int steps = 1 + (int)(random_next(&random) % 40), tries = 0;
        while (!forecast_seek(&forecast, game, tick, steps)) {
            assert_true(++tries <= hashes.count);
        }
        assert_true(game_hash(game) == hashes.items[tick]);
    }
    assert_false(forecast_seek(&forecast, game, (uint32_t)hashes.count, 1000));
    challenge_destroy(challenge);
    ARRAY_FREE(&hashes);
    forecast_destroy(&forecast);
}

static void a_forecast_comes_true_and_any_tick_of_it_can_be_gone_to(void **state) {
    Outing *outing = *state;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        outing->def.challenge.seed = seed;
        assert_seeks_anywhere(outing, 40);
    }
    assert_true(key_script_parse(&outing->keys, "0:+S 0.4:+A 0.7:-A 0.9:-S", NULL));
    assert_seeks_anywhere(outing, 40);
}

#define EACH_WHEEL(line)                                                                           \
    "for _, wheel in ipairs({parts.p6, parts.p7, parts.p8, parts.p9}) do " line " end\n"

static void a_scripts_run_is_gone_through_with_no_script(void **state) {
    Outing *outing = *state;
    program_set_source(&outing->blueprint,
                       "wait(0.3)\nfor i = 1, 150 do\n" EACH_WHEEL(
                           "wheel.throttle = math.random()") "wait(0)\nend\nfinish()");
    assert_seeks_anywhere(outing, 40);
    Forecast forecast = outing_forecast(outing, NULL, WHOLE);
    assert_false(forecast.result.has_fault);
    assert_int_equal(forecast.result.status.outcome, OUTCOME_LOST);
    assert_in_range(forecast.result.ticks, 150, 200);
    assert_true(forecast.moments.items[150].speed > 1);
    forecast_destroy(&forecast);
}

static void an_error_arrives_with_its_line_before_the_run_has_ended(void **state) {
    Outing *outing = *state;
    program_set_source(&outing->blueprint, "wait(0.5)\n\nwhile true do end");
    Forecast start = outing_forecast(outing, NULL, 1), whole = outing_forecast(outing, NULL, WHOLE);
    assert_false(start.is_complete);
    assert_true(start.result.has_fault);
    assert_int_equal(start.result.fault.line, 3);
    assert_int_equal(start.result.fault_tick, 31);
    assert_int_equal(whole.result.fault_tick, 31);
    assert_int_equal(whole.result.ticks, 8 * 60);
    forecast_destroy(&start);
    forecast_destroy(&whole);
}

static void a_script_that_works_hard_gets_fewer_ticks_to_a_slice(void **state) {
    Outing *outing = *state;
    program_set_source(&outing->blueprint, "function tick() for i = 1, 200000 do end end");
    Forecast start = outing_forecast(outing, NULL, 1);
    assert_false(start.result.has_fault);
    assert_in_range(start.result.ticks, 1, 2);
    forecast_destroy(&start);
}

static void a_forecast_comes_true_on_every_level_of_the_campaign(void **state) {
    Outing *outing = *state;
    outing->def.challenge.fun = true;
    outing->def.last_tick = 40;
    for (int i = 0; i < campaign_count(); i++) {
        level_destroy(&outing->level);
        campaign_level(&outing->level, i);
        assert_seeks_anywhere(outing, 3);
    }
}

static void parts_from_a_pack_go_with_the_forecast(void **state) {
    Outing *outing = *state;
    Json *json = outing_read_json("machine/samples/pack-1.json");
    Pack pack = {0};
    assert_true(pack_read(&pack, json, PACK_IMPORTED, NULL, NULL));
    json_destroy(json);
    catalogue_install(outing->catalogue, &pack);
    outing_revise(outing, "\"wheel\"", "\"plant:roller\"");
    assert_true(blueprint_uses_packs(&outing->blueprint));
    assert_seeks_anywhere(outing, 5);
}

static void the_start_of_a_forecast_can_be_used_before_its_end_has_come(void **state) {
    Outing *outing = *state;
    Forecast start = outing_forecast(outing, NULL, 1), whole = outing_forecast(outing, NULL, WHOLE);
    assert_false(start.is_complete);
    assert_in_range(start.moments.count, 2, whole.moments.count - 1);
    uint32_t tick = 0;
    assert_false(forecast_first_difference(&start, &whole, &tick));

    Challenge *challenge = attempt_set_up(&outing->def.challenge, NULL);
    Game *game = challenge_game(challenge);
    assert_true(forecast_seek(&start, game, forecast_last_tick(&start), 1000));
    assert_true(game_hash(game) == start.result.hash);
    challenge_destroy(challenge);
    forecast_destroy(&start);
    forecast_destroy(&whole);
}

// -1 if the edit changes nothing.
static int first_change(Outing *outing, const char *from, const char *to) {
    outing_revise(outing, "", "");
    Forecast before = outing_forecast(outing, NULL, WHOLE);
    outing_revise(outing, from, to);
    Forecast after = outing_forecast(outing, NULL, WHOLE);
    uint32_t tick = 0, other_way = 0;
    bool differs = forecast_first_difference(&after, &before, &tick);
    assert_int_equal(forecast_first_difference(&before, &after, &other_way), differs);
    assert_true(!differs || tick == other_way);
    forecast_destroy(&before);
    forecast_destroy(&after);
    return differs ? (int)tick : -1;
}

static void the_first_change_is_the_tick_at_which_the_machine_first_feels_an_edit(void **state) {
    // The timer passes 0.51 s in tick 31, so the wheels first turn in tick 32.
    assert_int_equal(first_change(*state, "{\"value\": 1}", "{\"value\": 0.51}"), 32);
    assert_int_equal(first_change(*state, "{\"value\": 1}", "{\"value\": 0.26}"), 17);
    assert_int_equal(first_change(*state, "[0, 1, -1]", "[0, 2, 0]"), 0);
}

static void an_edit_that_no_part_feels_is_no_change(void **state) {
    assert_int_equal(first_change(*state, "\"x\": 290", "\"x\": 100"), -1);
    assert_int_equal(first_change(*state, "\"nodes\": [",
                                  "\"nodes\": [{\"id\": \"idle\", \"type\": \"timer\"},"),
                     -1);
}

static void a_run_that_ends_sooner_parts_there_but_one_given_up_does_not(void **state) {
    Outing *outing = *state;
    Forecast whole = outing_forecast(outing, NULL, WHOLE);
    outing->def.last_tick = 30;
    Forecast given_up = outing_forecast(outing, NULL, WHOLE);
    outing->def.last_tick = 600;
    outing->level.rules.deadline = 1;
    Forecast timed_out = outing_forecast(outing, NULL, WHOLE);
    uint32_t tick = 0;
    assert_false(forecast_first_difference(&whole, &given_up, &tick));
    assert_true(forecast_first_difference(&whole, &timed_out, &tick));
    assert_int_equal(tick, 60);
    forecast_destroy(&whole);
    forecast_destroy(&given_up);
    forecast_destroy(&timed_out);
}

// As many bytes as the number of the state, and one more.
static void note_state(Attempt *attempt, Bytes *note) {
    int state = computer_status(challenge_machine(attempt_challenge(attempt))).state;
    memset(bytes_extend(note, (size_t)state + 1), 'a' + state, (size_t)state + 1);
}

static void a_debugger_gets_back_the_note_that_it_took_at_each_tick(void **state) {
    outing_revise(*state, "{\"value\": 1}", "{\"value\": 0.51}");
    Forecast forecast = outing_forecast(*state, note_state, WHOLE);
    for (uint32_t tick = 0; tick <= forecast_last_tick(&forecast); tick++) {
        ByteReader note = forecast_note(&forecast, tick);
        assert_int_equal(note.size, tick < 32 ? 1 : 2);
        assert_memory_equal(note.data, tick < 32 ? "a" : "bb", note.size);
    }
    assert_int_equal(forecast_note(&forecast, forecast_last_tick(&forecast) + 1).size, 0);
    forecast_destroy(&forecast);
}

static void note_a_megabyte(Attempt *attempt, Bytes *note) {
    bytes_extend(note, 1 << 20);
}

static void a_forecast_whose_notes_would_fill_the_memory_is_given_up(void **state) {
    Forecast forecast = outing_forecast(*state, note_a_megabyte, WHOLE);
    assert_true(forecast.is_complete);
    assert_int_equal(forecast.result.status.outcome, OUTCOME_UNFINISHED);
    assert_int_equal(forecast.result.ticks, FORECAST_NOTES_LIMIT >> 20);
    forecast_destroy(&forecast);
}

static void a_machine_that_may_not_start_has_a_reason_and_no_ticks(void **state) {
    Outing *outing = *state;
    outing->level.rules.budget.cost = 10;
    Forecast forecast = outing_forecast(outing, note_state, WHOLE);
    assert_true(forecast.is_complete && forecast.result.refused);
    assert_contains(forecast.result.status.reason, "budget");
    assert_int_equal(forecast.moments.count, 0);
    forecast_destroy(&forecast);
}

static void a_forecast_looks_past_the_time_limit_or_well_past_par(void **state) {
    assert_int_equal(forecast_horizon(&(Level){.rules.deadline = 8}), 9 * 60);
    assert_int_equal(forecast_horizon(&(Level){.par = 5}), 60 * 60);
    assert_int_equal(forecast_horizon(&(Level){.par = 50}), 150 * 60);
    assert_int_equal(forecast_horizon(&(Level){.rules.deadline = 3600}), FORECAST_LONGEST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OUTING_TEST(a_forecast_comes_true_and_any_tick_of_it_can_be_gone_to),
        OUTING_TEST(a_scripts_run_is_gone_through_with_no_script),
        OUTING_TEST(an_error_arrives_with_its_line_before_the_run_has_ended),
        OUTING_TEST(a_script_that_works_hard_gets_fewer_ticks_to_a_slice),
        OUTING_TEST(a_forecast_comes_true_on_every_level_of_the_campaign),
        OUTING_TEST(parts_from_a_pack_go_with_the_forecast),
        OUTING_TEST(the_start_of_a_forecast_can_be_used_before_its_end_has_come),
        OUTING_TEST(the_first_change_is_the_tick_at_which_the_machine_first_feels_an_edit),
        OUTING_TEST(an_edit_that_no_part_feels_is_no_change),
        OUTING_TEST(a_run_that_ends_sooner_parts_there_but_one_given_up_does_not),
        OUTING_TEST(a_debugger_gets_back_the_note_that_it_took_at_each_tick),
        OUTING_TEST(a_forecast_whose_notes_would_fill_the_memory_is_given_up),
        OUTING_TEST(a_machine_that_may_not_start_has_a_reason_and_no_ticks),
        cmocka_unit_test(a_forecast_looks_past_the_time_limit_or_well_past_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
