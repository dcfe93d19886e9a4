// What the commands that play a level share: the machine, its driver and the seed that the command
// line asks for, with --machine, --program, --keys, --pilot, --proof, --seed and --fun.
#pragma once

#include "app/documents.h"
#include "challenge/challenge.h"
#include "game/key_script.h"
#include "script/scripted.h"

typedef struct {
    Blueprint blueprint;
    bool has_machine; // false if none was named, and the level supplies none
    KeyScript keys;
    Bytes pilot;           // its Lua; empty for none
    const Json *recording; // the level's own, of a win; or NULL
    uint32_t seed;
    bool fun;

    // Once it has started.
    Scripted *scripted;
    ProofPlayback playback;
    InputFrame pressed; // by the keys
} RunSetup;

// The level is the command's first operand. Destroy the result even if this fails.
bool run_setup_read(RunSetup *out, const Arguments *arguments, const Level *level,
                    const Catalogue *catalogue, Error *error);
void run_setup_destroy(RunSetup *setup);

// NULL, with the reason, if the level's rules refuse the machine.
Challenge *run_setup_start(RunSetup *setup, const Level *level, const Catalogue *catalogue,
                           Error *refusal);
// The input for the step that is taken at `tick`: the keys, the pilot and the machine's script.
// What they print goes to standard error.
InputFrame run_setup_frame(RunSetup *setup, uint32_t tick);
