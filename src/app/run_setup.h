// What the commands that play a level share: the machine, the keys and the seed that the command
// line asks for, with --machine, --keys, --proof, --seed and --fun.
#pragma once

#include "app/documents.h"
#include "challenge/challenge.h"
#include "game/key_script.h"

typedef struct {
    Blueprint blueprint;
    bool has_machine; // false if none was named, and the level supplies none
    KeyScript keys;
    uint32_t seed;
    bool fun;
} RunSetup;

// The level is the command's first operand. Destroy the result even if this fails.
bool run_setup_read(RunSetup *out, const Arguments *arguments, const Level *level,
                    const Catalogue *catalogue, Error *error);
void run_setup_destroy(RunSetup *setup);

// NULL, with the reason, if the level's rules refuse the machine.
Challenge *run_setup_start(const RunSetup *setup, const Level *level, const Catalogue *catalogue,
                           Error *refusal);
