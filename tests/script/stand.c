#include "script/stand.h"

#include "machine/presets.h"
#include "script/source.h"

Stand stand_start(const StandDef *def) {
    Trial trial = trial_start(
        &(TrialDef){def->level ? def->level : OPEN_GROUND, def->parts ? def->parts : SMART_ROVER});
    assert_non_null(trial.challenge);
    Blueprint blueprint = {0};
    if (def->preset) {
        assert_true(preset_load(&blueprint, def->preset, trial.catalogue, NULL));
    } else {
        blueprint = blueprint_copy(machine_blueprint(challenge_machine(trial.challenge)));
    }
    assert_true(!def->script || source_put_in_machine(&blueprint, def->script, NULL));
    ChallengeDef challenge = {challenge_level(trial.challenge), &blueprint, trial.catalogue,
                              def->seed};
    Stand stand = {trial.catalogue, challenge_create(&challenge, NULL)};
    assert_non_null(stand.challenge);
    stand.game = challenge_game(stand.challenge);
    stand.scripted = scripted_create(&(ScriptedDef){stand.challenge, def->pilot, .rewinds = true});
    bytes_append_text(&stand.printed, "");
    blueprint_destroy(&blueprint);
    challenge_destroy(trial.challenge);
    ARRAY_FREE(&trial.keys);
    return stand;
}

void stand_end(Stand *stand) {
    scripted_destroy(stand->scripted);
    challenge_destroy(stand->challenge);
    catalogue_destroy(stand->catalogue);
    bytes_destroy(&stand->printed);
}

void stand_step(Stand *stand, const InputFrame *given) {
    stand->frame = scripted_step(stand->scripted, given);
    const Script *script = scripted_script(stand->scripted);
    bytes_append_text(&stand->printed, scripted_pilot_printed(stand->scripted));
    bytes_append_text(&stand->printed, script ? script_printed(script) : "");
}

void stand_run(Stand *stand, float seconds) {
    for (uint32_t left = ticks_from_seconds(seconds);
         left > 0 && game_status(stand->game).outcome == OUTCOME_UNFINISHED &&
         !scripted_pilot_is_finished(stand->scripted);
         left--) {
        stand_step(stand, NULL);
        Error fault;
        if (scripted_explain_fault(stand->scripted, &fault)) {
            fail_msg("%s", fault.message);
        }
    }
}

Vec3 stand_core(const Stand *stand) {
    const Machine *machine = challenge_machine(stand->challenge);
    return machine_part_pose(machine, machine_core(machine)).position;
}

const char *stand_printed(const Stand *stand) {
    return (const char *)stand->printed.data;
}

void assert_prints(const char *script, const char *expected) {
    Stand stand = stand_start(&(StandDef){script});
    stand_run(&stand, 0.01f);
    assert_true(stand.printed.size > 0);
    stand.printed.data[stand.printed.size - 1] = 0;
    assert_string_equal(stand_printed(&stand), expected);
    stand_end(&stand);
}

void assert_fails(const char *script, int ticks, int line, const char *words) {
    Stand stand = stand_start(&(StandDef){script});
    for (int i = 0; i < ticks && !scripted_fault(stand.scripted); i++) {
        stand_step(&stand, NULL);
    }
    const ScriptFault *fault = scripted_fault(stand.scripted);
    if (!fault || fault->line != line || !strstr(fault->message, words)) {
        fail_msg("%.300s\ngave line %d: %s", script, fault ? fault->line : 0,
                 fault ? fault->message : "no fault");
    }
    stand_step(&stand, NULL);
    assert_int_equal(stand.frame.write_count, 0);
    stand_end(&stand);
}
