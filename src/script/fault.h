// A script's limits, and what it is told when it breaks one or goes wrong.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum {
    SCRIPT_SIZE_LIMIT = 100000,   // bytes of text
    SCRIPT_STEP_LIMIT = 500000,   // in one tick; a step is about one of Lua's instructions
    SCRIPT_MEMORY_LIMIT = 4 << 20 // bytes in use
};

// Zeroed, nothing is wrong.
typedef struct {
    int line;          // from 1; 0 if no one line is to blame
    uint32_t tick;     // of the script's own, from 0
    char message[260]; // in plain words, with no line number and no full stop
} ScriptFault;

static inline bool script_fault_is_set(const ScriptFault *fault) {
    return fault->message[0];
}

// "line 12: `speed` has no value". Returns false, as error_set does.
static inline bool script_fault_tell(const ScriptFault *fault, Error *error) {
    error_set(error, "%s", fault->message);
    return fault->line > 0 && error_prefix(error, "line %d", fault->line);
}
