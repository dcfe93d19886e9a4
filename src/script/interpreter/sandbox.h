// One Lua interpreter running one text, a tick at a time. It has no files, system, `load` or
// `debug`, keeps to its budgets, and repeats exactly on every platform. It knows nothing of
// machines or keys: whoever starts it adds those.
//
// Each tick resumes the plan, which is the text itself and then its `plan` function, and calls its
// `tick` function.
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "script/fault.h"
#include "script/interpreter/meter.h"

typedef struct lua_State lua_State;

typedef struct {
    const char *source;
    uint32_t seed; // of math.random
    int steps;     // a tick; 0 for SCRIPT_STEP_LIMIT
    // Adds the owner's globals, and what its library needs to the table on top of the stack.
    void (*open)(lua_State *lua);
    const char *library; // the owner's file of library/, such as "machine"
    void *owner;
    const char *second_library; // another that builds on it, or NULL
} SandboxDef;

typedef struct {
    int32_t line, count;
} LineCount;

// Must not move while it is open.
typedef struct Sandbox {
    Meter meter;
    lua_State *lua, *plan, *ticker;
    void *owner;
    int steps;
    int steps_used; // by the last tick
    uint32_t tick;
    bool in_tick;   // `tick` is running, rather than the plan
    bool plan_over; // it has returned
    bool finished;  // it has called finish()
    Bytes printed;  // in the last tick, a line for each `print`
    ScriptFault fault;
    ARRAY(LineCount) lines; // run in the last tick, if they are being counted
    ARRAY(int) line_places; // by line: 1 + its place in `lines`, or 0
} Sandbox;

// Compiles the text, and runs none of it. False, with `fault` set, if it is not Lua. Either way,
// close it.
bool sandbox_open(Sandbox *sandbox, const SandboxDef *def);
void sandbox_close(Sandbox *sandbox);

// False, with `fault` set, from the tick in which it fails.
bool sandbox_tick(Sandbox *sandbox);

void sandbox_count_lines(Sandbox *sandbox);       // from now on
int sandbox_waiting_line(const Sandbox *sandbox); // of the plan; 0 once that is over

// For the owner's functions.
Sandbox *sandbox_of(lua_State *lua);
// Raises an error that is already in plain words.
int sandbox_refuse(lua_State *lua, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The text of a file of library/: "vectors", "verbs", "machine", "pilot" or "handling".
const char *sandbox_library(const char *name);
