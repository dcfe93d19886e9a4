#include "script/script.h"

#include "base/hash.h"
#include "base/text.h"
#include "script/interpreter/sandbox.h"
#include "script/interpreter/values.h"
#include "script/parts.h"

#include <lauxlib.h>

enum {
    PLACES_A_TICK = 200
};

// An output that has been read in this tick, or a place that has been looked up.
typedef struct {
    uint64_t key;
    PortValue value; // a place's number is 1 if it was found
} Reading;

// What the plan writes holds until it writes again. What `tick` writes lasts for that tick, and
// wins.
typedef struct {
    int32_t part, port;
    bool is_held, is_set;
    float held, set;
} Input;

struct Script {
    Sandbox sandbox;
    const Blueprint *blueprint;
    ScriptSenses senses;
    uint32_t seed;
    const Json *kept; // only while it is being created

    ARRAY(Input) inputs; // those ever written, by part and then port
    ARRAY(PortWrite) writes;
    ARRAY(Reading) ports, places; // in this tick
    ARRAY(float) readings;        // in the order in which they were first asked for
    const float *recorded;        // stands in for the senses
    int recorded_count;
};

static Script *script_of(lua_State *lua) {
    return sandbox_of(lua)->owner;
}

// ---- Reading ----

// Puts a number on the tape, or takes it from the recorded one.
static void tape(Script *script, float *number) {
    int place = script->readings.count;
    if (script->recorded) {
        *number = place < script->recorded_count ? script->recorded[place] : 0;
    }
    ARRAY_PUSH(&script->readings, *number);
}

static void tape_vector(Script *script, Vec3 *vector) {
    tape(script, &vector->x);
    tape(script, &vector->y);
    tape(script, &vector->z);
}

static const Reading *find_reading(lua_State *lua, const Reading *readings, int count,
                                   uint64_t key) {
    meter_spend(lua, count / 8);
    for (int i = 0; i < count; i++) {
        if (readings[i].key == key) {
            return &readings[i];
        }
    }
    return NULL;
}

static uint64_t key_of_port(int part, int port) {
    return (uint64_t)part * PART_MAX_PORTS + (uint64_t)port;
}

static PortValue read_output(lua_State *lua, int part, int port, PortKind kind) {
    Script *script = script_of(lua);
    Reading reading = {key_of_port(part, port)};
    const Reading *known = find_reading(lua, script->ports.items, script->ports.count, reading.key);
    if (known) {
        return known->value;
    }
    if (!script->recorded && script->senses.read_port) {
        reading.value = script->senses.read_port(script->senses.context, part, port);
    }
    if (kind == PORT_VEC3) {
        tape_vector(script, &reading.value.vector);
    } else {
        tape(script, &reading.value.number);
    }
    ARRAY_PUSH(&script->ports, reading);
    return reading.value;
}

static int find_place(lua_State *lua) {
    Script *script = script_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    Reading reading = {hash_bytes(0, name, strlen(name))};
    const Reading *known =
        find_reading(lua, script->places.items, script->places.count, reading.key);
    if (known) {
        reading = *known;
    } else if (script->places.count >= PLACES_A_TICK) {
        return sandbox_refuse(lua, "a script may look up %d places in one tick", PLACES_A_TICK);
    } else {
        const ScriptSenses *senses = &script->senses;
        reading.value.number = !script->recorded && senses->find_place &&
                               senses->find_place(senses->context, name, &reading.value.vector);
        tape(script, &reading.value.number);
        tape_vector(script, &reading.value.vector);
        ARRAY_PUSH(&script->places, reading);
    }
    if (reading.value.number == 0) {
        return 0;
    }
    values_push_vector(lua, reading.value.vector);
    return 1;
}

// ---- Writing ----

static Input *input_at(lua_State *lua, int part, int port) {
    Script *script = script_of(lua);
    meter_spend(lua, script->inputs.count / 8);
    int place = 0;
    for (const Input *input = script->inputs.items; place < script->inputs.count;
         place++, input++) {
        if (input->part == part && input->port == port) {
            return &script->inputs.items[place];
        }
        if (input->part > part || (input->part == part && input->port > port)) {
            break;
        }
    }
    ARRAY_PUSH(&script->inputs, (Input){0});
    Input *input = &script->inputs.items[place];
    memmove(input + 1, input, (size_t)(script->inputs.count - 1 - place) * sizeof *input);
    *input = (Input){part, port};
    return input;
}

// The third argument, within the port's range.
static float check_value(lua_State *lua, const Port *port) {
    if (lua_isboolean(lua, 3)) {
        return (float)lua_toboolean(lua, 3);
    }
    if (lua_type(lua, 3) != LUA_TNUMBER) {
        sandbox_refuse(lua, "`%s` takes %s, not a %s", port->id,
                       port->kind == PORT_BOOL ? "true or false" : "a number",
                       luaL_typename(lua, 3));
    }
    double number = lua_tonumber(lua, 3);
    if (__builtin_isnan(number)) {
        sandbox_refuse(lua, "`%s` was given something that is not a number, such as 0 / 0",
                       port->id);
    }
    if (port->kind == PORT_BOOL) {
        return number > 0.5;
    }
    float value = number < port->min ? port->min : number > port->max ? port->max : (float)number;
    return scalar_abs(value) > 1e-20f ? value : 0;
}

static int write_port(lua_State *lua) {
    Script *script = script_of(lua);
    int index = parts_check(lua, script->blueprint);
    const Part *part = &script->blueprint->parts.items[index];
    const char *name = luaL_checkstring(lua, 2);
    int port = part_type_input(part->type, name);
    if (port < 0) {
        return part_type_output(part->type, name) < 0
                   ? parts_refuse_port(lua, part, name)
                   : sandbox_refuse(lua, "the %s's `%s` can be read, but not set", part->type->name,
                                    name);
    }
    bool is_given = !lua_isnoneornil(lua, 3);
    float value = is_given ? check_value(lua, &part->type->inputs[port]) : 0;
    Input *input = input_at(lua, index, port);
    if (script->sandbox.in_tick) {
        input->is_set = is_given;
        input->set = value;
    } else {
        input->is_held = is_given;
        input->held = value;
    }
    return 0;
}

// An input reads as what the script has it at, or nil.
static int read_port(lua_State *lua) {
    const Script *script = script_of(lua);
    int index = parts_check(lua, script->blueprint);
    const Part *part = &script->blueprint->parts.items[index];
    const char *name = luaL_checkstring(lua, 2);
    int port = part_type_output(part->type, name);
    if (port >= 0) {
        PortKind kind = part->type->outputs[port].kind;
        parts_push_value(lua, kind, read_output(lua, index, port, kind));
        return 1;
    }
    port = part_type_input(part->type, name);
    if (port < 0) {
        return parts_refuse_port(lua, part, name);
    }
    const Input *input = input_at(lua, index, port);
    parts_push_value(lua, part->type->inputs[port].kind,
                     (PortValue){input->is_set ? input->set : input->held});
    return input->is_set || input->is_held;
}

// ---- Running ----

static void open_machine(lua_State *lua) {
    const Script *script = script_of(lua);
    parts_open(lua, script->blueprint, &(PartMethods){read_port, write_port});
    lua_pushcfunction(lua, find_place);
    lua_setfield(lua, -2, "find_place");
    if (json_type(script->kept) == JSON_OBJECT || json_type(script->kept) == JSON_LIST) {
        values_push_json(lua, script->kept);
    } else {
        lua_newtable(lua);
    }
    lua_setglobal(lua, "keep");
}

Script *script_create(const ScriptDef *def) {
    Script *script = memory_zeroed(1, sizeof *script);
    script->blueprint = def->blueprint;
    script->senses = def->senses;
    script->seed = def->seed;
    script->kept = def->kept;
    sandbox_open(&script->sandbox, &(SandboxDef){def->source, def->seed, def->steps, open_machine,
                                                 "machine", script});
    script->kept = NULL;
    return script;
}

void script_destroy(Script *script) {
    if (script) {
        sandbox_close(&script->sandbox);
        ARRAY_FREE(&script->inputs);
        ARRAY_FREE(&script->writes);
        ARRAY_FREE(&script->ports);
        ARRAY_FREE(&script->places);
        ARRAY_FREE(&script->readings);
        memory_free(script);
    }
}

bool script_compiles(const char *source, ScriptFault *fault) {
    static const Blueprint nothing;
    Script *script = script_create(&(ScriptDef){source, &nothing});
    *fault = script->sandbox.fault;
    script_destroy(script);
    return !script_fault_is_set(fault);
}

bool script_tick(Script *script) {
    script->writes.count = script->readings.count = 0;
    script->ports.count = script->places.count = 0;
    if (!sandbox_tick(&script->sandbox)) {
        return false;
    }
    ARRAY_EACH (input, &script->inputs) {
        if (input->is_set || input->is_held) {
            ARRAY_PUSH(&script->writes, (PortWrite){input->part, input->port,
                                                    input->is_set ? input->set : input->held});
        }
        input->is_set = false;
    }
    return true;
}

bool script_tick_again(Script *script, const float *readings, int count) {
    static const float none[1];
    script->recorded = count > 0 ? readings : none;
    script->recorded_count = count;
    bool is_sound = script_tick(script);
    script->recorded = NULL;
    return is_sound;
}

const PortWrite *script_writes(const Script *script, int *count) {
    *count = script->writes.count;
    return script->writes.items;
}

const float *script_readings(const Script *script, int *count) {
    *count = script->readings.count;
    return script->readings.items;
}

const char *script_printed(const Script *script) {
    return script->sandbox.printed.size ? (const char *)script->sandbox.printed.data : "";
}

int script_steps_used(const Script *script) {
    return script->sandbox.steps_used;
}

const ScriptFault *script_fault(const Script *script) {
    return script_fault_is_set(&script->sandbox.fault) ? &script->sandbox.fault : NULL;
}

bool script_is_finished(const Script *script) {
    return script->sandbox.finished && !script_fault(script);
}

Json *script_keep(const Script *script) {
    lua_State *lua = script->sandbox.lua;
    Json *json = lua ? values_global_as_json(lua, "keep", SCRIPT_KEEP_LIMIT) : NULL;
    if (json && json_count(json) == 0) {
        json_destroy(json);
        return NULL;
    }
    return json;
}

bool script_has_read(const Script *script, int part, int port, PortValue *out) {
    ARRAY_EACH (reading, &script->ports) {
        if (reading->key == key_of_port(part, port)) {
            *out = reading->value;
            return true;
        }
    }
    return false;
}

uint32_t script_seed(const Script *script) {
    return script->seed;
}

Sandbox *script_sandbox(Script *script) {
    return &script->sandbox;
}
