#include "app/run_setup.h"

#include "machine/blueprint_file.h"

static bool read_machine(RunSetup *setup, const Arguments *arguments, const Level *level,
                         const Catalogue *catalogue, Error *error) {
    const char *operand = arguments_text(arguments, "--machine");
    const char *level_operand = arguments_operand(arguments, 0);
    bool proving = arguments_has(arguments, "--proof") && level->proof.machine;
    const Json *held = proving ? level->proof.machine : level->machine;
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
    if (setup->has_machine) {
        documents_warn(operand ? operand : level_operand, &problems);
    }
    problems_destroy(&problems);
    return setup->has_machine;
}

static bool read_keys(RunSetup *setup, const Arguments *arguments, const Level *level,
                      Error *error) {
    const char *typed = arguments_text(arguments, "--keys");
    if (typed) {
        return key_script_parse(&setup->keys, typed, error) || error_prefix(error, "--keys");
    }
    return !arguments_has(arguments, "--proof") ||
           key_script_parse(&setup->keys, level->proof.keys, error) ||
           error_prefix(error, "%s: proof: keys", documents_name(arguments_operand(arguments, 0)));
}

bool run_setup_read(RunSetup *out, const Arguments *arguments, const Level *level,
                    const Catalogue *catalogue, Error *error) {
    *out = (RunSetup){.fun = arguments_has(arguments, "--fun")};
    int64_t seed = 1;
    if (!arguments_integer(arguments, "--seed", 0, UINT32_MAX, &seed, error)) {
        return false;
    }
    out->seed = (uint32_t)seed;
    if (arguments_has(arguments, "--proof") && !level->has_proof) {
        return error_set(error, "%s: this level has no proof",
                         documents_name(arguments_operand(arguments, 0)));
    }
    return read_keys(out, arguments, level, error) &&
           read_machine(out, arguments, level, catalogue, error);
}

void run_setup_destroy(RunSetup *setup) {
    ARRAY_FREE(&setup->keys);
    blueprint_destroy(&setup->blueprint);
}

Challenge *run_setup_start(const RunSetup *setup, const Level *level, const Catalogue *catalogue,
                           Error *refusal) {
    ChallengeDef def = {level, setup->has_machine ? &setup->blueprint : NULL, catalogue,
                        setup->seed, setup->fun};
    return challenge_create(&def, refusal);
}
