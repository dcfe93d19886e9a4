// A script's variables, written out for a person. Reading them changes nothing in the interpreter,
// and runs none of its code.
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

struct lua_State;

typedef enum {
    VARIABLE_LOCAL, // of the function that is running, or of one around it
    VARIABLE_PLANS, // likewise where the plan is waiting
    VARIABLE_GLOBAL,
    VARIABLE_READ, // a port
    VARIABLE_WRITTEN,
} VariableScope;

typedef struct {
    VariableScope scope;
    char name[48], value[96];
} Variable;

typedef ARRAY(Variable) Variables;
typedef ARRAY(uint64_t) GlobalNames;

// The globals as they are now, so that variables_read can leave them out until they change.
void variables_note_globals(struct lua_State *thread, GlobalNames *out);
// Appends those in sight of the innermost of the player's functions on `thread`, then those of
// the plan if that is another thread, and then the globals. Functions are left out.
void variables_read(struct lua_State *thread, struct lua_State *plan, const GlobalNames *built_in,
                    Variables *out);
