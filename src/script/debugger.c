#include "script/debugger.h"

#include "base/text.h"
#include "script/parts.h"

enum {
    TICK_STEPS = 20 // what a tick costs, beyond what the script counts
};

struct Debugger {
    char *source;
    Blueprint blueprint; // only its parts
    PartNames names;

    Script *script;
    uint32_t first_tick, next_tick; // that it ran first, and will run next
    GlobalNames built_in;

    bool has_inspection;
    LineStep at;
    Inspection inspection;
    int lines_seen; // in the tick that is being inspected
};

Debugger *debugger_create(const char *source, const Blueprint *blueprint) {
    Debugger *debugger = memory_zeroed(1, sizeof *debugger);
    debugger->source = memory_copy(source, strlen(source) + 1);
    ARRAY_COPY(&debugger->blueprint.parts, &blueprint->parts);
    parts_names(&debugger->blueprint, &debugger->names);
    return debugger;
}

void debugger_destroy(Debugger *debugger) {
    if (debugger) {
        script_destroy(debugger->script);
        blueprint_destroy(&debugger->blueprint);
        ARRAY_FREE(&debugger->names);
        ARRAY_FREE(&debugger->built_in);
        ARRAY_FREE(&debugger->inspection.variables);
        memory_free(debugger->source);
        memory_free(debugger);
    }
}

// ---- Ports ----

// By its type if that is how a script can name it and its id is only a number.
static const char *name_of_part(const Debugger *debugger, int part) {
    const char *id = debugger->blueprint.parts.items[part].id;
    bool is_made_up = id[0] == 'p' && id[1] >= '0' && id[1] <= '9';
    ARRAY_EACH (name, &debugger->names) {
        if (is_made_up && name->part == part && name->name != id) {
            return name->name;
        }
    }
    return id;
}

static void add_port(Debugger *debugger, VariableScope scope, int part, const Port *port,
                     PortValue value) {
    Variable variable = {scope};
    text_format(variable.name, sizeof variable.name, "%s.%s", name_of_part(debugger, part),
                port->id);
    if (port->kind == PORT_VEC3) {
        text_format(variable.value, sizeof variable.value, "(%.2f, %.2f, %.2f)",
                    (double)value.vector.x, (double)value.vector.y, (double)value.vector.z);
    } else if (port->kind == PORT_BOOL) {
        text_copy(variable.value, sizeof variable.value, value.number > 0 ? "true" : "false");
    } else {
        text_format(variable.value, sizeof variable.value, "%.2f", (double)value.number);
    }
    ARRAY_PUSH(&debugger->inspection.variables, variable);
}

static void add_ports(Debugger *debugger) {
    const Part *parts = debugger->blueprint.parts.items;
    PortValue value;
    for (int part = 0; part < debugger->blueprint.parts.count; part++) {
        for (int port = 0; port < parts[part].type->output_count; port++) {
            if (script_has_read(debugger->script, part, port, &value)) {
                add_port(debugger, VARIABLE_READ, part, &parts[part].type->outputs[port], value);
            }
        }
    }
    int count = 0;
    const PortWrite *writes = script_writes(debugger->script, &count);
    for (int i = 0; i < count; i++) {
        add_port(debugger, VARIABLE_WRITTEN, writes[i].part,
                 &parts[writes[i].part].type->inputs[writes[i].port], (PortValue){writes[i].value});
    }
}

// ---- Running it again ----

static void start(Debugger *debugger, uint32_t first_tick, uint32_t seed) {
    script_destroy(debugger->script);
    debugger->script = script_create(&(ScriptDef){debugger->source, &debugger->blueprint, seed});
    debugger->first_tick = debugger->next_tick = first_tick;
    if (!script_fault(debugger->script)) {
        variables_note_globals(script_sandbox(debugger->script)->lua, &debugger->built_in);
    }
}

static void run_next_tick(Debugger *debugger, const Logbook *logbook) {
    const LogbookTick *tick = &logbook->ticks.items[debugger->next_tick++];
    script_tick_again(debugger->script,
                      tick->reading_count ? logbook->readings.items + tick->first_reading : NULL,
                      tick->reading_count);
}

static void watch_line(void *context, struct lua_State *thread, int line) {
    Debugger *debugger = context;
    if (debugger->lines_seen++ == debugger->at.step) {
        debugger->inspection.line = line;
        variables_read(thread, script_sandbox(debugger->script)->plan, &debugger->built_in,
                       &debugger->inspection.variables);
    }
}

static void inspect_next_tick(Debugger *debugger, const Logbook *logbook) {
    Sandbox *sandbox = script_sandbox(debugger->script);
    Inspection *inspection = &debugger->inspection;
    debugger->lines_seen = 0;
    meter_watch(&sandbox->meter, watch_line, debugger);
    run_next_tick(debugger, logbook);
    meter_watch(&sandbox->meter, NULL, NULL);
    if (!inspection->line && !script_fault(debugger->script)) {
        inspection->line = sandbox_waiting_line(sandbox);
        inspection->is_waiting = inspection->line > 0;
        variables_read(sandbox->plan, sandbox->plan, &debugger->built_in, &inspection->variables);
    }
    add_ports(debugger);
}

const Inspection *debugger_inspect(Debugger *debugger, const Logbook *logbook, LineStep at,
                                   int steps) {
    Inspection *inspection = &debugger->inspection;
    if (debugger->has_inspection && at.tick == debugger->at.tick && at.step == debugger->at.step) {
        return inspection;
    }
    if (at.tick >= (uint32_t)logbook->ticks.count) {
        return NULL;
    }
    const LogbookTick *tick = &logbook->ticks.items[at.tick];
    uint32_t first_tick = at.tick + 1 - tick->age;
    if (tick->age > 0 && (!debugger->script || debugger->first_tick != first_tick ||
                          debugger->next_tick > at.tick)) {
        start(debugger, first_tick, tick->seed);
    }
    while (tick->age > 0 && debugger->next_tick < at.tick) {
        if (steps <= 0) {
            return NULL;
        }
        steps -= TICK_STEPS + logbook->ticks.items[debugger->next_tick].steps_used;
        run_next_tick(debugger, logbook);
    }
    debugger->at = at;
    debugger->has_inspection = true;
    inspection->line = inspection->variables.count = 0;
    inspection->is_waiting = false;
    if (tick->age > 0) {
        inspect_next_tick(debugger, logbook);
    }
    return inspection;
}
