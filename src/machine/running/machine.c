// A running machine's life, its tick, its saved state, and where its parts are.

#include "base/hash.h"
#include "machine/running/state.h"

static uint64_t design_of(const Blueprint *blueprint) {
    uint64_t hash = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        hash = hash_bytes(hash, part->type->id, strlen(part->type->id));
        hash = hash_mix(hash_bytes(hash, &part->cell, sizeof part->cell), part->rotation);
    }
    return hash;
}

Machine *machine_create(ByWorld *world, const MachineDef *def, Error *error) {
    int core = blueprint_first_with(def->blueprint, TRAIT_CORE);
    if (core < 0) {
        error_set(error, "the machine has no core, so it cannot run");
        return NULL;
    }
    Machine *machine = memory_zeroed(1, sizeof *machine);
    machine->world = world;
    machine->blueprint = blueprint_copy(def->blueprint);
    machine->structure = structure_of(&machine->blueprint);
    machine->core = core;
    machine->may_sleep = def->may_sleep;
    machine->design = design_of(&machine->blueprint);
    machine->filter =
        (ByFilter){.ignores = def->senses_machines ? 0 : MACHINE_LAYER, .ignore_group = def->group};
    assembly_create_bodies(machine, def);
    colliders_create(machine);
    devices_create(machine);
    assembly_create_joints(machine);
    assembly_find_pieces(machine);
    computer_create(machine);
    return machine;
}

Machine *machine_create_detached(ByWorld *world, const MachineDef *def, Error *error) {
    ByWorld *scratch = by_world_create(&(ByWorldDef){0});
    Machine *machine = machine_create(scratch, def, error);
    by_world_destroy(scratch);
    if (machine) {
        machine->world = world;
    }
    return machine;
}

void machine_remove(Machine *machine) {
    ARRAY_EACH (body, &machine->handles) {
        by_body_destroy(machine->world, *body);
    }
    ARRAY_EACH (hull, &machine->hulls) {
        by_geometry_destroy(machine->world, *hull);
    }
}

void machine_destroy(Machine *machine) {
    if (!machine) {
        return;
    }
    ARRAY_EACH (flight, &machine->flights) {
        mixer_destroy(&flight->mixer);
    }
    ARRAY_FREE(&machine->bodies);
    ARRAY_FREE(&machine->handles);
    ARRAY_FREE(&machine->hulls);
    ARRAY_FREE(&machine->device_of);
    ARRAY_FREE(&machine->devices);
    ARRAY_FREE(&machine->states);
    ARRAY_FREE(&machine->flights);
    ARRAY_FREE(&machine->flight_states);
    ARRAY_FREE(&machine->events);
    ARRAY_FREE(&machine->touches);
    computer_destroy(&machine->computer);
    structure_destroy(&machine->structure);
    blueprint_destroy(&machine->blueprint);
    memory_free(machine);
}

// ---- A tick ----

static void prefetch(const void *start, size_t size) {
    const size_t line = 64, most = 2048;
    for (size_t offset = 0; offset < size && offset < most; offset += line) {
        __builtin_prefetch((const char *)start + offset);
    }
}

#define PREFETCH(array) prefetch((array).items, (size_t)(array).count * sizeof *(array).items)

void machine_prefetch(const Machine *machine) {
    PREFETCH(machine->handles);
    PREFETCH(machine->device_of);
    PREFETCH(machine->states);
    PREFETCH(machine->devices);
    for (int i = 0; i < int_min(machine->blueprint.parts.count, 32); i++) {
        __builtin_prefetch(&machine->blueprint.parts.items[i].type);
    }
}

void machine_act(Machine *machine, const Controls *controls) {
    machine->events.count = 0;
    signals_update(machine, controls);
    for (int i = 0; i < machine->flights.count; i++) {
        flight_update(machine, &machine->flights.items[i], &machine->flight_states.items[i],
                      controls);
    }
    for (int i = 0; machine->thrust_is_cut && i < machine->devices.count; i++) {
        if (machine->devices.items[i].part->type->actuator.kind == ACTUATOR_THRUST) {
            machine->states.items[i].signal = 0;
        }
    }
    tools_update(machine);
    motors_update(machine);
    ARRAY_EACH (state, &machine->states) {
        state->written = 0;
        memset(state->writes, 0, sizeof state->writes);
    }
}

const MachineEvent *machine_events(const Machine *machine, int *count) {
    *count = machine->events.count;
    return machine->events.items;
}

void machine_set_wind(Machine *machine, WindReader *reader, const void *context) {
    machine->wind = reader;
    machine->wind_context = context;
}

void machine_cut_thrust(Machine *machine, bool is_cut) {
    machine->thrust_is_cut = is_cut;
}

// ---- State ----

typedef struct {
    void *data;
    size_t size;
} Block;

enum {
    PLAIN_BLOCK_COUNT = 4, // the rest are the computer's, which hashes itself
    BLOCK_COUNT = 7,
};

#define BLOCK_OF(array) ((Block){(array).items, (size_t)(array).count * sizeof *(array).items})

// Handles are in it because another process may have been given others for the same machine.
static Block state_block(const Machine *machine, int index) {
    const Computer *computer = &machine->computer;
    const Block blocks[BLOCK_COUNT] = {
        BLOCK_OF(machine->handles),
        BLOCK_OF(machine->hulls),
        BLOCK_OF(machine->states),
        BLOCK_OF(machine->flight_states),
        BLOCK_OF(computer->memories),
        {computer->values.items, (size_t)computer->schedule.wire_count * sizeof(GraphValue)},
        BLOCK_OF(computer->place), // last, for machine_load to check
    };
    return blocks[index];
}

void machine_save(const Machine *machine, Bytes *out) {
    bytes_append(out, &machine->design, sizeof machine->design);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        Block block = state_block(machine, i);
        if (block.size) {
            bytes_append(out, block.data, block.size);
        }
    }
}

bool machine_load(Machine *machine, ByteReader *reader) {
    uint64_t design = 0;
    size_t size = 0;
    for (int i = 0; i < BLOCK_COUNT; i++) {
        size += state_block(machine, i).size;
    }
    bytes_read(reader, &design, sizeof design);
    const uint8_t *bytes = bytes_take(reader, size);
    if (!bytes || design != machine->design) {
        return false;
    }
    if (machine->computer.place.count) {
        ComputerPlace place;
        memcpy(&place, bytes + size - sizeof place, sizeof place);
        if (!computer_place_is_sound(&machine->computer, &place)) {
            return false;
        }
    }
    for (int i = 0; i < BLOCK_COUNT; i++) {
        Block block = state_block(machine, i);
        if (block.size) {
            memcpy(block.data, bytes, block.size);
        }
        bytes += block.size;
    }
    machine->events.count = 0;
    assembly_find_pieces(machine);
    return true;
}

uint64_t machine_hash(const Machine *machine, uint64_t hash) {
    for (int i = 0; i < PLAIN_BLOCK_COUNT; i++) {
        Block block = state_block(machine, i);
        hash = block.size ? hash_bytes(hash, block.data, block.size) : hash;
    }
    return computer_hash(&machine->computer, hash);
}

// ---- Where it is ----

const Blueprint *machine_blueprint(const Machine *machine) {
    return &machine->blueprint;
}

const Structure *machine_structure(const Machine *machine) {
    return &machine->structure;
}

int machine_core(const Machine *machine) {
    return machine->core;
}

ByBody machine_body(const Machine *machine, int body) {
    return machine->handles.items[body];
}

bool machine_body_is_firm(const Machine *machine, int body) {
    const MachineBody *bodies = machine->bodies.items;
    return bodies[body].frame == bodies[machine->structure.links.items[machine->core].body].frame;
}

ByBody machine_part_body(const Machine *machine, int part) {
    return machine_body(machine, machine->structure.links.items[part].body);
}

Pose machine_grid_pose(const Machine *machine, int body) {
    Pose pose = by_body_pose(machine->world, machine_body(machine, body));
    pose.position = pose_apply(pose, vec3_negate(machine->bodies.items[body].origin));
    return pose;
}

Pose machine_part_pose(const Machine *machine, int part) {
    int body = machine->structure.links.items[part].body;
    Pose within = part_pose(&machine->blueprint.parts.items[part]);
    within.position = vec3_sub(within.position, machine->bodies.items[body].origin);
    return pose_mul(by_body_pose(machine->world, machine_body(machine, body)), within);
}

Vec3 machine_part_velocity(const Machine *machine, int part) {
    return by_body_velocity_at(machine->world, machine_part_body(machine, part),
                               machine_part_pose(machine, part).position);
}

int machine_part_near(const Machine *machine, ByBody body, Vec3 point) {
    int index = 0;
    while (index < machine->handles.count &&
           memcmp(&machine->handles.items[index], &body, sizeof body) != 0) {
        index++;
    }
    if (index == machine->handles.count) {
        return -1;
    }
    point = pose_unapply(machine_grid_pose(machine, index), point);
    int nearest = -1;
    float least = 0;
    for (int i = 0; i < machine->blueprint.parts.count; i++) {
        Bounds bounds = cell_box_bounds(part_cells(&machine->blueprint.parts.items[i]));
        float distance = vec3_distance(point, vec3_min(vec3_max(point, bounds.low), bounds.high));
        if (machine->structure.links.items[i].body == index && (nearest < 0 || distance < least)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
