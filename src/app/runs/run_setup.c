#include "app/runs/run_setup.h"

#include "machine/blueprint_file.h"
#include "machine/graph/graph_check.h"
#include "script/source.h"

#include <stdio.h>

static bool read_machine(RunSetup *setup, const Arguments *arguments, const Level *level,
                         const Catalogue *catalogue, Error *error) {
    const char *operand = arguments_text(arguments, "--machine");
    const char *level_operand = arguments_operand(arguments, 0);
    bool proving = arguments_has(arguments, "--proof") && level->proof.machine;
    Json *held = proving ? json_copy(level->proof.machine) : level_starting_machine(level);
    if (!operand && !held) {
        return true;
    }
    Problems problems = {0};
    if (operand) {
        setup->has_machine =
            documents_machine(&setup->blueprint, operand, catalogue, &problems, error);
    } else {
        setup->has_machine = blueprint_read(&setup->blueprint, held, catalogue, &problems, error) ||
                             error_prefix(error, "%s: machine", documents_name(level_operand));
    }
    if (setup->has_machine && !arguments_has(arguments, "--program")) {
        Waypoints zones = WAYPOINTS_OF(&level->layout.zones, id);
        graph_report(&setup->blueprint, &zones, &problems);
    }
    if (setup->has_machine) {
        documents_warn(operand ? operand : level_operand, &problems);
    }
    problems_destroy(&problems);
    json_destroy(held);
    return setup->has_machine;
}

static bool read_keys(RunSetup *setup, const Arguments *arguments, const Level *level,
                      Error *error) {
    const char *typed = arguments_text(arguments, "--keys");
    if (typed) {
        return key_script_parse(&setup->keys, typed, error) || error_prefix(error, "--keys");
    }
    return !arguments_has(arguments, "--proof") || arguments_has(arguments, "--pilot") ||
           key_script_parse(&setup->keys, level->proof.keys, error) ||
           error_prefix(error, "%s: proof: keys", documents_name(arguments_operand(arguments, 0)));
}

static bool read_lua(Bytes *out, const char *path, Error *error) {
    Bytes file = {0};
    ScriptFault fault;
    bool is_read = file_read(path, &file, error);
    bool is_lua =
        is_read && source_clean(out, file.data, file.size, error) &&
        (script_compiles((const char *)out->data, &fault) || script_fault_tell(&fault, error));
    bytes_destroy(&file);
    return is_lua || (is_read && error_prefix(error, "%s", documents_name(path)));
}

static bool read_pilot(RunSetup *setup, const Arguments *arguments, const Level *level,
                       Error *error) {
    const char *path = arguments_text(arguments, "--pilot");
    if (!path && arguments_has(arguments, "--proof") && !arguments_has(arguments, "--keys")) {
        setup->pilot = proof_pilot_text(&level->proof);
        setup->recording = level->proof.recording;
    }
    return !path || read_lua(&setup->pilot, path, error);
}

static bool read_program(RunSetup *setup, const Arguments *arguments, Error *error) {
    const char *path = arguments_text(arguments, "--program");
    if (!path || !setup->has_machine) {
        return true;
    }
    Bytes source = {0};
    bool is_in = read_lua(&source, path, error) &&
                 (source_put_in_machine(&setup->blueprint, (const char *)source.data, error) ||
                  error_prefix(error, "--program"));
    bytes_destroy(&source);
    return is_in;
}

bool run_setup_read(RunSetup *out, const Arguments *arguments, const Level *level,
                    const Catalogue *catalogue, Error *error) {
    *out = (RunSetup){.fun = arguments_has(arguments, "--fun")};
    int64_t seed = arguments_has(arguments, "--proof") ? proof_seed(&level->proof) : 1;
    if (!arguments_integer(arguments, "--seed", 0, UINT32_MAX, &seed, error)) {
        return false;
    }
    out->seed = (uint32_t)seed;
    if (arguments_has(arguments, "--proof") && !level->has_proof) {
        return error_set(error, "%s: this level has no proof",
                         documents_name(arguments_operand(arguments, 0)));
    }
    return read_keys(out, arguments, level, error) && read_pilot(out, arguments, level, error) &&
           read_machine(out, arguments, level, catalogue, error) &&
           read_program(out, arguments, error);
}

void run_setup_destroy(RunSetup *setup) {
    bytes_destroy(&setup->pilot);
    ARRAY_FREE(&setup->keys);
    blueprint_destroy(&setup->blueprint);
}

AttemptDef run_setup_attempt(const RunSetup *setup, const Level *level,
                             const Catalogue *catalogue) {
    return (AttemptDef){
        .challenge = {level, setup->has_machine ? &setup->blueprint : NULL, catalogue, setup->seed,
                      setup->fun},
        .keys = &setup->keys,
        .pilot = (const char *)setup->pilot.data,
        .recording = setup->recording,
    };
}

static void show_printed(const char *text, uint32_t tick) {
    while (*text) {
        int size = (int)strcspn(text, "\n");
        fprintf(stderr, "%7.2f s  %.*s\n", (double)seconds_from_ticks(tick), size, text);
        text += size + (text[size] == '\n');
    }
}

const InputFrame *run_setup_step(Attempt *attempt) {
    uint32_t tick = challenge_game(attempt_challenge(attempt))->tick;
    const InputFrame *frame = attempt_step(attempt);
    const Script *script = attempt_script(attempt);
    show_printed(scripted_pilot_printed(attempt_scripted(attempt)), tick);
    show_printed(script ? script_printed(script) : "", tick);
    return frame;
}
