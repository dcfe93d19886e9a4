// Runs a machine's graph, a tick at a time.

#include "base/hash.h"
#include "machine/program.h"
#include "machine/running/state.h"

#define LARGEST_WRITE 1e30 // fits a float, and is past the range of any port
#define LEAST_KEPT 1e-100  // a memory that fades below this is 0, since denormals are slow

void computer_create(Machine *machine) {
    Graph graph = {0};
    if (program_language(&machine->blueprint) == PROGRAM_GRAPH) {
        program_graph(&machine->blueprint, &graph, NULL);
    }
    if (graph.states.count == 0) {
        graph_destroy(&graph);
        return;
    }
    Computer *computer = &machine->computer;
    computer->schedule = schedule_of(&graph, &machine->blueprint);
    int start = computer->schedule.start;
    ARRAY_PUSH(&computer->place, (ComputerPlace){start, start, .winner_state = -1});
    ARRAY_COPY(&computer->values, &computer->schedule.values);
    for (int i = 0; i < computer->schedule.memories.count; i++) {
        ARRAY_PUSH(&computer->memories, (GraphValue){0});
    }
}

void computer_destroy(Computer *computer) {
    schedule_destroy(&computer->schedule);
    ARRAY_FREE(&computer->place);
    ARRAY_FREE(&computer->values);
    ARRAY_FREE(&computer->memories);
}

// ---- A tick ----

// Not a number, and infinity, become 0: their bits differ between processors.
static double sound(double value) {
    return __builtin_fabs(value) <= 1.7976931348623157e308 ? value : 0;
}

static double worth_keeping(double value) {
    return __builtin_fabs(value) < LEAST_KEPT ? 0 : sound(value);
}

static GraphValue kept_value(GraphValue value) {
    return (GraphValue){worth_keeping(value.x), worth_keeping(value.y), worth_keeping(value.z)};
}

static GraphValue value_of_vector(Vec3 vector) {
    return (GraphValue){sound(vector.x), sound(vector.y), sound(vector.z)};
}

static void work(Computer *computer, const Step *step, GraphValue *out) {
    NodeCall call;
    call.in[1] = (GraphValue){0};
    for (int i = 0; i < step->input_count; i++) {
        call.in[i] = computer->values.items[step->in[i]];
    }
    call.out = out;
    call.memory = step->target < 0 ? NULL : &computer->memories.items[step->target];
    step->node->type->work(&call);
    for (int i = 0; i < step->output_count; i++) {
        out[i].x = sound(out[i].x);
    }
    if (call.memory) {
        *call.memory = kept_value(*call.memory);
    }
}

static void read_ports(const Machine *machine, const Step *step, GraphValue *out) {
    for (int i = 0; i < step->output_count && step->target >= 0; i++) {
        if (step->ports[i] >= 0) {
            const PartType *type = machine->blueprint.parts.items[step->target].type;
            PortValue value = machine_read(machine, step->target, step->ports[i]);
            out[i] = type->outputs[step->ports[i]].kind == PORT_VEC3
                         ? value_of_vector(value.vector)
                         : (GraphValue){sound(value.number)};
        }
    }
}

static void write_ports(Machine *machine, const Step *step) {
    for (int i = 0; i < step->input_count; i++) {
        double value = machine->computer.values.items[step->in[i]].x;
        value = value > LARGEST_WRITE    ? LARGEST_WRITE
                : value < -LARGEST_WRITE ? -LARGEST_WRITE
                                         : value;
        machine_write(machine, step->target, step->ports[i], (float)value);
    }
}

static void take_step(Machine *machine, int state, int index, Waypoints waypoints) {
    Computer *computer = &machine->computer;
    ComputerPlace *place = computer->place.items;
    const Step *step = &computer->schedule.routines.items[state].steps.items[index];
    GraphValue *out = computer->values.items + step->out;
    switch (step->node->type->role) {
    case NODE_WORKS:
        work(computer, step, out);
        break;
    case NODE_CONSTANT:
        *out = step->gives_a_verdict ? (GraphValue){graph_value_is_yes(step->node->typed[0])}
                                     : step->node->typed[0];
        break;
    case NODE_READ:
        read_ports(machine, step, out);
        break;
    case NODE_WRITE:
        write_ports(machine, step);
        break;
    case NODE_WAYPOINT: {
        int found = waypoint_find(waypoints, step->node->subject);
        *out = found < 0 ? (GraphValue){0} : value_of_vector(waypoint_position(waypoints, found));
        break;
    }
    case NODE_TIMER:
        out->x = (double)place->ticks / BY_TICKS_PER_SECOND;
        break;
    case NODE_GOTO:
        if (place->winner_state < 0 && graph_value_is_yes(computer->values.items[step->in[0]])) {
            place->next = step->target;
            place->winner_state = state;
            place->winner_step = index;
        }
        break;
    case NODE_MEMORY:
        *out = computer->memories.items[step->target];
        break;
    default:
        break;
    }
}

static bool does_store(const Computer *computer, const Step *step) {
    return step->is_fed && graph_value_is_yes(computer->values.items[step->in[1]]);
}

static void store_memories(Computer *computer, const Routine *routine) {
    ARRAY_EACH (step, &routine->steps) {
        if (step->node->type->role == NODE_MEMORY && does_store(computer, step)) {
            GraphValue value = computer->values.items[step->in[0]];
            computer->memories.items[step->target] =
                step->gives_a_verdict ? (GraphValue){graph_value_is_yes(value)} : kept_value(value);
        }
    }
}

// States share their room among the values, and an output that is a number sets only its x.
static void clear_wires(Computer *computer) {
    for (int i = 0; i < computer->schedule.wire_count; i++) {
        computer->values.items[i] = (GraphValue){0};
    }
}

static void forget_state(Computer *computer, int state) {
    for (int i = 0; i < computer->memories.count; i++) {
        const Recollection *memory = &computer->schedule.memories.items[i];
        if (memory->state == state && !memory->lasts) {
            computer->memories.items[i] = (GraphValue){0};
        }
    }
}

void computer_think(Machine *machine, Waypoints waypoints) {
    Computer *computer = &machine->computer;
    if (computer->place.count == 0) {
        return;
    }
    ComputerPlace *place = computer->place.items;
    if (place->next != place->state) {
        clear_wires(computer);
        place->state = place->next;
        place->ticks = 0;
    }
    place->ticks += place->ticks < UINT32_MAX;
    place->has_run = true;
    place->winner_state = -1;
    place->winner_step = 0;
    const int running[] = {computer->schedule.decider, place->state};
    const Routine *routines = computer->schedule.routines.items;
    for (int i = 0; i < COUNT_OF(running); i++) {
        for (int step = 0; running[i] >= 0 && step < routines[running[i]].steps.count; step++) {
            take_step(machine, running[i], step, waypoints);
        }
    }
    for (int i = 0; i < COUNT_OF(running); i++) {
        if (running[i] >= 0 && routines[running[i]].stores) {
            store_memories(computer, &routines[running[i]]);
        }
    }
    if (place->next != place->state) {
        forget_state(computer, place->state);
    }
}

// ---- State ----

static bool is_ordinary(const Computer *computer, int state) {
    const Graph *graph = &computer->schedule.graph;
    return state == computer->schedule.start ||
           (state >= 0 && state < graph->states.count && !graph->states.items[state].decides);
}

bool computer_place_is_sound(const Computer *computer, const ComputerPlace *place) {
    return is_ordinary(computer, place->state) && is_ordinary(computer, place->next);
}

// By names and not by places, so that adding or moving a node changes no hash until it acts.
uint64_t computer_hash(const Computer *computer, uint64_t hash) {
    const ComputerPlace *place = computer->place.items;
    if (computer->place.count == 0) {
        return hash;
    }
    hash = hash_mix(hash, place->next < 0 ? 0 : computer->schedule.routines.items[place->next].key);
    hash = hash_mix(hash, place->next == place->state ? place->ticks : 0);
    uint64_t remembered = 0;
    for (int i = 0; i < computer->memories.count; i++) {
        const GraphValue *value = &computer->memories.items[i];
        if (value->x != 0 || value->y != 0 || value->z != 0) {
            remembered +=
                hash_bytes(computer->schedule.memories.items[i].key, value, sizeof *value);
        }
    }
    return hash_mix(hash, remembered);
}

// ---- Looking in ----

const Graph *computer_graph(const Machine *machine) {
    return machine->computer.place.count ? &machine->computer.schedule.graph : NULL;
}

ComputerStatus computer_status(const Machine *machine) {
    const ComputerPlace *place = machine->computer.place.items;
    return place ? (ComputerStatus){place->state, place->next,
                                    (float)place->ticks / BY_TICKS_PER_SECOND}
                 : (ComputerStatus){-1, -1};
}

static bool state_ran(const Computer *computer, int state) {
    const ComputerPlace *place = computer->place.items;
    return place && place->has_run && state >= 0 &&
           (state == place->state || state == computer->schedule.decider);
}

// NULL unless the node ran in the last tick.
static const Step *step_taken(const Computer *computer, int state, int node) {
    const Routine *routine =
        state_ran(computer, state) ? &computer->schedule.routines.items[state] : NULL;
    bool ran =
        routine && node >= 0 && node < routine->step_of.count && routine->step_of.items[node] >= 0;
    return ran ? &routine->steps.items[routine->step_of.items[node]] : NULL;
}

bool computer_output(const Machine *machine, int state, int node, int socket, GraphValue *out) {
    const Step *step = step_taken(&machine->computer, state, node);
    bool has_value = step && socket >= 0 && socket < step->output_count;
    *out = has_value ? machine->computer.values.items[step->out + socket] : (GraphValue){0};
    return has_value;
}

bool computer_fired(const Machine *machine, int state, int node) {
    const Computer *computer = &machine->computer;
    const Step *step = step_taken(computer, state, node);
    if (!step) {
        return node < 0 && state_ran(computer, state);
    }
    if (step->node->type->role == NODE_GOTO) {
        const ComputerPlace *place = computer->place.items;
        return place->winner_state == state &&
               place->winner_step == step - computer->schedule.routines.items[state].steps.items;
    }
    if (step->node->type->role == NODE_MEMORY) {
        return does_store(computer, step);
    }
    return !step->gives_a_verdict || graph_value_is_yes(computer->values.items[step->out]);
}
