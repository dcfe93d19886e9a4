// A machine's Lua script at work. It stands outside the game's state, as a player does: before each
// tick it reads ports and gives back writes, which go into the input frame. It knows nothing of
// levels or worlds; "script/scripted.h" runs one in a challenge.
//
//     Script *script = script_create(&(ScriptDef){source, blueprint, seed, senses});
//     script_tick(script);
//     input.writes = script_writes(script, &input.write_count);
//
// The same text, blueprint, seed and readings give the same writes on every platform.
#pragma once

#include "base/json.h"
#include "game/input.h"
#include "machine/blueprint.h"
#include "script/fault.h"

enum {
    SCRIPT_KEEP_LIMIT = 4096 // bytes, about
};

typedef struct Script Script;

// Each is asked only within script_tick, and at most once a tick for any one thing.
typedef struct {
    PortValue (*read_port)(void *context, int part, int port);
    bool (*find_place)(void *context, const char *name, Vec3 *out); // a zone or a marker
    void *context;
} ScriptSenses;

typedef struct {
    const char *source;         // needed only while it is being created
    const Blueprint *blueprint; // must outlive it
    uint32_t seed;              // of math.random
    ScriptSenses senses;        // may be zeroed, if it is only given recorded readings
    const Json *kept;           // what `keep` starts as; NULL for an empty table
    int steps;                  // its budget for a tick; 0 for SCRIPT_STEP_LIMIT
} ScriptDef;

// Runs none of it. Never NULL: a text that is not Lua gives a script that has already failed.
Script *script_create(const ScriptDef *def);
void script_destroy(Script *script);

// Whether it is Lua, without running it.
bool script_compiles(const char *source, ScriptFault *fault);

// False if it has failed, now or before. From then on it writes nothing.
bool script_tick(Script *script);
// The same with no machine: it is given what script_readings gave after that tick of another run.
bool script_tick_again(Script *script, const float *readings, int count);

// What the last tick did. Each is good until the next.
const PortWrite *script_writes(const Script *script, int *count); // by part, then port
const float *script_readings(const Script *script, int *count);
const char *script_printed(const Script *script); // a line for each `print`, or ""
int script_steps_used(const Script *script);

const ScriptFault *script_fault(const Script *script); // NULL while all is well
bool script_is_finished(const Script *script);         // it has called finish()
// The plain data in its global `keep`, cut to SCRIPT_KEEP_LIMIT. NULL if there is none.
Json *script_keep(const Script *script);

// ---- For the debugger ----

// Whether the last tick read that output, and what it was.
bool script_has_read(const Script *script, int part, int port, PortValue *out);
uint32_t script_seed(const Script *script);
struct Sandbox *script_sandbox(Script *script);
