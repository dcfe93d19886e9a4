// What the commands that play a level share: the machine, its driver and the seed that the command
// line asks for, with --machine, --program, --keys, --pilot, --proof, --seed and --fun.
#pragma once

#include "app/documents.h"
#include "forecast/attempt.h"

typedef struct {
    Blueprint blueprint;
    bool has_machine; // false if none was named, and the level supplies none
    KeyScript keys;
    Bytes pilot;           // its Lua; empty for none
    const Json *recording; // the level's own, of a win; or NULL
    uint32_t seed;
    bool fun;
} RunSetup;

// The level is the command's first operand. Destroy the result even if this fails.
bool run_setup_read(RunSetup *out, const Arguments *arguments, const Level *level,
                    const Catalogue *catalogue, Error *error);
void run_setup_destroy(RunSetup *setup);

// It borrows from all three, and has no last tick yet.
AttemptDef run_setup_attempt(const RunSetup *setup, const Level *level, const Catalogue *catalogue);
// As attempt_step, and what the pilot and the script print goes to standard error.
const InputFrame *run_setup_step(Attempt *attempt);
