#include "script/world_scripts.h"

#include "base/hash.h"
#include "script/source.h"

#define WRITE_STEPS 1024.0f // to a unit

enum {
    STEPS_A_BYTE = 70 // of orders, which everybody has to receive: a write costs about 1,000
};

// One machine's script. It stays where it is, as its script's senses point to it.
typedef struct {
    uint32_t id, builds;
    Design *design; // shared; NULL until its script has started
    Script *script;
    Json *kept; // for that start
    bool seen;  // in this tick
    char printed[96];
    const World *world; // these two only within its tick
    const Machine *machine;
} Runner;

struct WorldScripts {
    ARRAY(Runner *) runners;
};

static Runner *find_runner(const WorldScripts *scripts, uint32_t id) {
    ARRAY_EACH (runner, &scripts->runners) {
        if ((*runner)->id == id) {
            return *runner;
        }
    }
    return NULL;
}

static Runner *add_runner(WorldScripts *scripts, uint32_t id) {
    Runner *runner = memory_zeroed(1, sizeof *runner);
    runner->id = id;
    ARRAY_PUSH(&scripts->runners, runner);
    return runner;
}

static Json *kept_by(const Runner *runner) {
    return runner->script ? script_keep(runner->script)
           : runner->kept ? json_copy(runner->kept)
                          : NULL;
}

static void dismiss(Runner *runner) {
    if (runner->script) {
        script_destroy(runner->script);
    }
    design_release(runner->design);
    json_destroy(runner->kept);
}

WorldScripts *world_scripts_create(const WorldPlan *plan) {
    WorldScripts *scripts = memory_zeroed(1, sizeof *scripts);
    for (int i = 0; i < plan->vehicles.count; i++) {
        const VehiclePlan *vehicle = &plan->vehicles.items[i];
        if (vehicle->design->scripted && vehicle->kept) {
            add_runner(scripts, (uint32_t)i + 1)->kept = json_copy(vehicle->kept);
        }
    }
    return scripts;
}

void world_scripts_destroy(WorldScripts *scripts) {
    if (!scripts) {
        return;
    }
    ARRAY_EACH (runner, &scripts->runners) {
        dismiss(*runner);
        memory_free(*runner);
    }
    ARRAY_FREE(&scripts->runners);
    memory_free(scripts);
}

// ---- A tick ----

static PortValue read_port(void *context, int part, int port) {
    return machine_read(((const Runner *)context)->machine, part, port);
}

static bool find_place(void *context, const char *name, Vec3 *out) {
    const Marker *marker = world_find_marker(((const Runner *)context)->world, name);
    if (marker) {
        *out = marker->position;
    }
    return marker != NULL;
}

static void start(Runner *runner, const World *world, const Vehicle *vehicle) {
    Json *kept = kept_by(runner);
    dismiss(runner);
    *runner = (Runner){runner->id, vehicle->record.builds, design_share(vehicle->design)};
    Bytes source = {0};
    source_of_machine(&runner->design->blueprint, &source);
    runner->script = script_create(&(ScriptDef){
        .source = source.data ? (const char *)source.data : "",
        .blueprint = &runner->design->blueprint,
        .seed = (uint32_t)hash_mix(world_seed(world), runner->id),
        .senses = {read_port, find_place, runner},
        .kept = kept,
    });
    bytes_destroy(&source);
    json_destroy(kept);
}

static const PortWrite *write_to(const PortWrite *writes, int count, const PortWrite *port) {
    for (int i = 0; i < count; i++) {
        if (writes[i].part == port->part && writes[i].port == port->port) {
            return &writes[i];
        }
    }
    return NULL;
}

static void send_changes(const Runner *runner, const Vehicle *vehicle, Bytes *orders) {
    int count = 0;
    const PortWrite *writes = script_writes(runner->script, &count);
    for (int i = 0; i < count; i++) {
        PortWrite write = writes[i];
        float value = scalar_is_finite(write.value) ? scalar_clamp(write.value, -1e6f, 1e6f) : 0;
        write.value = scalar_round(value * WRITE_STEPS) / WRITE_STEPS;
        const PortWrite *held = write_to(vehicle->writes.items, vehicle->writes.count, &write);
        if (!held || held->value != write.value) {
            order_write(orders, &(Order){ORDER_WRITE, .id = runner->id, .write = write});
        }
    }
    ARRAY_EACH (held, &vehicle->writes) {
        if (!write_to(writes, count, held)) {
            PortWrite release = {held->part, held->port, __builtin_nanf("")};
            order_write(orders, &(Order){ORDER_WRITE, .id = runner->id, .write = release});
        }
    }
}

static void note_print(Runner *runner) {
    const char *printed = script_printed(runner->script), *last = printed;
    for (const char *at = printed; *at; at++) {
        last = *at == '\n' && at[1] ? at + 1 : last;
    }
    if (*last) {
        text_clean(runner->printed, sizeof runner->printed, last);
    }
}

static void work_runner(WorldScripts *scripts, const World *world, const Vehicle *vehicle,
                        Bytes *orders, int *purse) {
    Runner *runner = find_runner(scripts, vehicle->record.id);
    runner = runner ? runner : add_runner(scripts, vehicle->record.id);
    if (!runner->script || runner->builds != vehicle->record.builds ||
        runner->design->hash != vehicle->design->hash) {
        start(runner, world, vehicle);
    }
    runner->seen = true;
    if (purse && *purse <= 0) {
        return;
    }
    size_t size = orders->size;
    bool had_failed = script_fault(runner->script) != NULL;
    runner->world = world;
    runner->machine = vehicle->machine;
    if (script_tick(runner->script)) {
        note_print(runner);
    }
    send_changes(runner, vehicle, orders);
    if (purse && !had_failed) {
        *purse -= script_steps_used(runner->script) + (int)(orders->size - size) * STEPS_A_BYTE;
    }
}

void world_scripts_tick(WorldScripts *scripts, const World *world, Bytes *orders) {
    world_scripts_tick_rationed(scripts, world, orders, NULL, NULL);
}

void world_scripts_tick_rationed(WorldScripts *scripts, const World *world, Bytes *orders,
                                 ScriptPurse *purse_of, void *context) {
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    int first = purse_of ? (int)(hash_mix(0, world_as_game(world)->tick) >> 40) : 0;
    for (int i = 0; i < count; i++) {
        const Vehicle *vehicle = &vehicles[(first + i) % count];
        if (vehicle->design->scripted) {
            work_runner(scripts, world, vehicle, orders,
                        purse_of ? purse_of(context, vehicle) : NULL);
        }
    }
    for (int i = scripts->runners.count - 1; i >= 0; i--) {
        Runner *runner = scripts->runners.items[i];
        if (runner->seen) {
            runner->seen = false;
        } else {
            dismiss(runner);
            memory_free(runner);
            ARRAY_REMOVE(&scripts->runners, i);
        }
    }
}

// ---- Looking ----

const Script *world_scripts_find(const WorldScripts *scripts, uint32_t id) {
    const Runner *runner = find_runner(scripts, id);
    return runner ? runner->script : NULL;
}

const char *world_scripts_last_print(const WorldScripts *scripts, uint32_t id) {
    const Runner *runner = find_runner(scripts, id);
    return runner ? runner->printed : "";
}

void world_scripts_keep(const WorldScripts *scripts, WorldPlan *plan) {
    ARRAY_EACH (vehicle, &plan->vehicles) {
        const Runner *runner = vehicle->design->scripted ? find_runner(scripts, vehicle->id) : NULL;
        if (runner) {
            json_destroy(vehicle->kept);
            vehicle->kept = kept_by(runner);
        }
    }
}
