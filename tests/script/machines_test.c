// Scripts at work in machines.
#include "base/random.h"
#include "challenge/campaign.h"
#include "machine/presets.h"
#include "machine/program.h"
#include "script/source.h"
#include "script/stand.h"
#include "support/quoted.h"

static void parts_are_named_by_id_type_and_kind(void **state) {
    assert_prints("print(wheel.id, p4.side, #all('wheel'), parts.p9.type, sensor.tripped, "
                  "gps.position, waypoint('pad'), wheel.throttle)",
                  "p3  -1  4  gps  false  (0.00, 1.00, 0.00)  (-6.00, 1.00, 9.00)  nil");
}

static void the_plans_writes_hold_and_a_ticks_last_one_tick_and_win(void **state) {
    Stand stand = stand_start(
        &(StandDef){"function plan() wheel.throttle = 7 wait(3 / 60) wheel.throttle = nil end\n"
                    "function tick() if time() == 1 / 60 then wheel.throttle = -0.5 end end"});
    const float expected[] = {1, -0.5f, 1};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        stand_step(&stand, NULL);
        assert_int_equal(stand.frame.write_count, 1);
        assert_near(stand.frame.writes[0].value, expected[i], 0);
    }
    stand_step(&stand, NULL);
    assert_int_equal(stand.frame.write_count, 0);
    stand_end(&stand);
}

static void waiting_takes_just_as_long_as_it_says(void **state) {
    Stand stand =
        stand_start(&(StandDef){"wait(2) print(time())\n"
                                "print(wait_until(function() end, 0.5), time())\n"
                                "print(wait_until(function() return time() >= 3 end))\n"
                                "function plan() print(time()) wait() print(time() * 60) end"});
    stand_run(&stand, 4);
    assert_string_equal(stand_printed(&stand), "2.0\nfalse  2.5\ntrue\n3.0\n181.0\n");
    stand_end(&stand);
}

static void a_rover_drives_to_any_place_and_turns_to_any_heading(void **state) {
    Random random = {4};
    for (int i = 0; i < 6; i++) {
        Vec3 goal = {random_between(&random, -9, 9)};
        goal.z = random_between(&random, -9, 9);
        char script[300];
        text_format(script, sizeof script,
                    "assert(drive_to(vec(%f, 0, %f), {timeout = 15, reverse = %s}))\n"
                    "local heading = %d assert(turn_to(heading, {timeout = 6}))\n"
                    "print(math.abs(angle_between(gps.heading, heading)) < 4) finish()",
                    (double)goal.x, (double)goal.z, i % 3 ? "false" : "true",
                    random_below(&random, 360));
        Stand stand = stand_start(i % 2 ? &(StandDef){script} : &(StandDef){.pilot = script});
        stand_run(&stand, 30);
        assert_string_equal(stand_printed(&stand), "true\n");
        assert_between(vec3_length(vec3_reject(vec3_sub(stand_core(&stand), goal), vec3_axis(1))),
                       0, 0.8);
        stand_end(&stand);
    }
}

static void a_rover_that_is_held_back_near_its_goal_opens_the_throttle(void **state) {
    Stand stand = stand_start(
        &(StandDef){"drive_to(vec(0, 0, 1), {within = 0.1})",
                    .level = OPEN_GROUND ",'pieces':[{'pos':[0,1,1.5],'size':[1.2,2,1]}]"});
    stand_run(&stand, 1);
    assert_between(stand.frame.writes[0].value, 0.1, 0.5);
    stand_run(&stand, 3);
    assert_near(stand.frame.writes[0].value, 1, 0.05);
    stand_end(&stand);
}

static void a_drone_flies_there_facing_any_way_and_lands(void **state) {
    Stand stand = stand_start(&(StandDef){"climb_to(5) fly_to(vec(7, 4, -5), {heading = 130})\n"
                                          "print(distance(gps, vec(7, 4, -5)) < 0.3)\n"
                                          "land() print('down')",
                                          .preset = "delivery-drone"});
    stand_run(&stand, 15);
    assert_string_equal(stand_printed(&stand), "true\ndown\n");
    assert_between(vec3_distance(stand_core(&stand), vec3(7, 0.75f, -5)), 0, 0.5);
    stand_end(&stand);
}

static void finishing_ends_the_run(void **state) {
    Stand stand = stand_start(&(StandDef){"wait(1) finish()"});
    stand_run(&stand, 5);
    GameStatus status = game_status(stand.game);
    assert_int_equal(status.outcome, OUTCOME_LOST);
    assert_int_equal(status.clock, 61);
    assert_contains(status.reason, "The script finished before the job was done");
    stand_end(&stand);
}

static void a_respawn_starts_the_script_again_even_after_an_error(void **state) {
    Stand stand =
        stand_start(&(StandDef){"runs = (runs or 0) + 1 print(runs, time()) error('no')"});
    stand_step(&stand, NULL);
    stand_step(&stand, &(InputFrame){.respawn = true});
    stand_step(&stand, NULL);
    assert_string_equal(stand_printed(&stand), "1  0.0\n1  0.0\n");
    stand_end(&stand);
}

static void a_script_put_back_to_any_tick_goes_on_as_it_did(void **state) {
    enum {
        TICKS = 240,
        RESPAWN_AT = 100
    };
    Stand stand = stand_start(&(StandDef){
        "local sum = 0\n"
        "function plan() drive_to('pad') end\n"
        "function tick() sum = sum + gps.speed * math.random() p3.throttle = math.sin(sum) end"});
    GameSnapshot snapshots[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        snapshots[tick] = game_snapshot(stand.game);
        stand_step(&stand, &(InputFrame){.respawn = tick == RESPAWN_AT});
    }
    uint64_t hash = game_hash(stand.game);
    const int returns[] = {170, 0, RESPAWN_AT, RESPAWN_AT + 1, 37, RESPAWN_AT + 2, TICKS - 1};
    for (int i = 0; i < COUNT_OF(returns); i++) {
        assert_true(game_restore(stand.game, &snapshots[returns[i]]));
        scripted_rewind(stand.scripted, (uint32_t)returns[i]);
        for (int tick = returns[i]; tick < TICKS; tick++) {
            stand_step(&stand, &(InputFrame){.respawn = tick == RESPAWN_AT});
        }
        assert_int_equal(game_hash(stand.game), hash);
    }
    for (int tick = 0; tick < TICKS; tick++) {
        game_snapshot_destroy(&snapshots[tick]);
    }
    stand_end(&stand);
}

static Json *kept_after(const char *source, const Json *kept) {
    const Blueprint nothing = {0};
    Script *script = script_create(&(ScriptDef){source, &nothing, .kept = kept});
    assert_true(script_tick(script));
    Json *json = script_keep(script);
    script_destroy(script);
    return json;
}

static void what_a_script_keeps_is_plain_data_and_comes_back(void **state) {
    Json *first = kept_after("keep = {n = 1, list = {0.1, 'é', true}, f = print, bad = '\\255', "
                             "nan = 0/0}",
                             NULL);
    Json *second = kept_after("keep.n = keep.n + 1 keep.kind = math.type(keep.n)", first);
    Json *expected = quoted("{'kind': 'integer', 'list': [0.1, 'é', true], 'n': 2}");
    assert_true(json_equal(second, expected));
    assert_null(kept_after("x = 1", NULL));

    Json *large = kept_after("for i = 1, 9000 do keep['k' .. i] = keep end", NULL);
    Bytes text = {0};
    json_write(&text, large, JSON_COMPACT);
    assert_between(text.size, 2, 2 * SCRIPT_KEEP_LIMIT);
    bytes_destroy(&text);
    json_destroy(first);
    json_destroy(second);
    json_destroy(expected);
    json_destroy(large);
}

// With `before` put in front of its script.
static Outcome play_preset(const char *preset, const char *level_id, const char *before,
                           uint32_t seed) {
    Catalogue *catalogue = catalogue_create();
    const EmbeddedFile *file = campaign_file(campaign_find(level_id));
    Json *json = json_parse(file->data, file->size, NULL);
    Level level;
    Blueprint blueprint;
    Bytes source = {0};
    assert_true(level_read(&level, json, NULL, NULL));
    assert_true(preset_load(&blueprint, preset, catalogue, NULL));
    bytes_append_text(&source, before);
    assert_true(source_of_machine(&blueprint, &source));
    program_set_source(&blueprint, (const char *)source.data);
    Stand stand = {catalogue,
                   challenge_create(&(ChallengeDef){&level, &blueprint, catalogue, seed}, NULL)};
    stand.game = challenge_game(stand.challenge);
    stand.scripted = scripted_create(&(ScriptedDef){stand.challenge});
    stand_run(&stand, 100);
    Outcome outcome = game_status(stand.game).outcome;
    bytes_destroy(&source);
    blueprint_destroy(&blueprint);
    level_destroy(&level);
    json_destroy(json);
    stand_end(&stand);
    return outcome;
}

static void the_ready_made_scripts_win_their_levels(void **state) {
    assert_int_equal(play_preset("sensor-rover-lua", "dead-stop", "", 1), OUTCOME_WON);
    assert_int_equal(play_preset("delivery-drone-lua", "parcel-run", "", 1), OUTCOME_WON);
    for (uint32_t seed = 1; seed <= 12; seed++) {
        assert_int_equal(play_preset("dodger-lua", "sliding-gates", "", seed), OUTCOME_WON);
    }
}

static void the_dodger_needs_its_sensors(void **state) {
    const char *blindfold =
        "for _, eye in ipairs(all('sensor')) do rawset(eye, 'distance', 9) end ";
    int wins = 0;
    for (uint32_t seed = 1; seed <= 21; seed++) {
        wins += play_preset("dodger-lua", "sliding-gates", blindfold, seed) == OUTCOME_WON;
    }
    assert_between(wins, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_are_named_by_id_type_and_kind),
        cmocka_unit_test(the_plans_writes_hold_and_a_ticks_last_one_tick_and_win),
        cmocka_unit_test(waiting_takes_just_as_long_as_it_says),
        cmocka_unit_test(a_rover_drives_to_any_place_and_turns_to_any_heading),
        cmocka_unit_test(a_rover_that_is_held_back_near_its_goal_opens_the_throttle),
        cmocka_unit_test(a_drone_flies_there_facing_any_way_and_lands),
        cmocka_unit_test(finishing_ends_the_run),
        cmocka_unit_test(a_respawn_starts_the_script_again_even_after_an_error),
        cmocka_unit_test(a_script_put_back_to_any_tick_goes_on_as_it_did),
        cmocka_unit_test(what_a_script_keeps_is_plain_data_and_comes_back),
        cmocka_unit_test(the_ready_made_scripts_win_their_levels),
        cmocka_unit_test(the_dodger_needs_its_sensors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
