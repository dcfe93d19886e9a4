#include "machine/graph/schedule.h"

#include "base/hash.h"
#include "machine/graph/flow.h"

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

static int output_count(const GraphState *state) {
    int count = 0;
    ARRAY_EACH (node, &state->nodes) {
        count += node_outputs(node, NULL).count;
    }
    return count;
}

static int add_constant(Schedule *schedule, GraphValue value) {
    ARRAY_PUSH(&schedule->values, value);
    return schedule->values.count - 1;
}

// Memory nodes of one name and kind share what they hold. One with no name has its own.
static int find_memory(Schedule *schedule, int state, const Node *node) {
    uint64_t own = hash_text(schedule->routines.items[state].key, node->id);
    Recollection memory = {state, node, own};
    if (node->type->role == NODE_MEMORY) {
        memory.lasts = true;
        memory.key =
            node->subject[0] ? hash_text(hash_text(0, node->type->variant), node->subject) : own;
    }
    for (int i = 0; i < schedule->memories.count; i++) {
        if (schedule->memories.items[i].key == memory.key) {
            return i;
        }
    }
    ARRAY_PUSH(&schedule->memories, memory);
    return schedule->memories.count - 1;
}

static void aim(Step *step, Schedule *schedule, int state, const Blueprint *blueprint) {
    const Node *node = step->node;
    const Part *part = node_part(node, blueprint);
    for (int i = 0; i < node->port_count; i++) {
        step->ports[i] = (int8_t)node_port(node, part, i);
    }
    if (node->type->role == NODE_GOTO) {
        step->target = graph_destination(&schedule->graph, node->subject);
    } else if (node->type->role == NODE_MEMORY || node->type->remembers) {
        step->target = find_memory(schedule, state, node);
    } else {
        step->target = part ? (int)(part - blueprint->parts.items) : -1;
    }
}

static void feed(Step *step, Schedule *schedule, const Flow *flow, int node, const int *outs) {
    for (int i = 0; i < step->input_count; i++) {
        int link = flow->nodes.items[node].feeds[i];
        const Wire *wire = link < 0 ? NULL : &flow->wires.items[link];
        step->is_fed |= wire || step->node->is_typed[i];
        if (!wire) {
            step->in[i] = add_constant(schedule, node_typed_value(step->node, i));
        } else if (flow_wire_carries(flow, wire) && flow->nodes.items[wire->from].depth >= 0) {
            step->in[i] = outs[wire->from] + wire->output;
        } else {
            step->in[i] = add_constant(schedule, (GraphValue){0});
        }
    }
}

static void add_routine(Schedule *schedule, int index, int first_wire, const Blueprint *blueprint) {
    const GraphState *state = &schedule->graph.states.items[index];
    ARRAY_PUSH(&schedule->routines, (Routine){.key = hash_text(0, state->id)});
    Routine *routine = &schedule->routines.items[index];
    if (state->decides && index != schedule->decider) {
        return;
    }
    Flow flow = flow_of(state, blueprint);
    int *outs = memory_zeroed((size_t)state->nodes.count + 1, sizeof *outs);
    for (int i = 0; i < state->nodes.count; i++) {
        outs[i] = first_wire;
        first_wire += flow.nodes.items[i].outputs.count;
        ARRAY_PUSH(&routine->step_of, -1);
    }
    ARRAY_EACH (place, &flow.order) {
        const Node *node = &state->nodes.items[*place];
        const FlowNode *sockets = &flow.nodes.items[*place];
        if (node->type->role == NODE_COMMENT || node->type->role == NODE_UNKNOWN) {
            continue;
        }
        Step step = {node, .out = outs[*place], .input_count = sockets->inputs.count,
                     .output_count = sockets->outputs.count,
                     .gives_a_verdict = sockets->outputs.items[0].kind == PORT_BOOL};
        for (int i = 0; i < step.output_count; i++) {
            step.vectors |= (uint8_t)((sockets->outputs.items[i].kind == PORT_VEC3) << i);
        }
        aim(&step, schedule, index, blueprint);
        feed(&step, schedule, &flow, *place, outs);
        routine->stores |= node->type->role == NODE_MEMORY;
        routine->step_of.items[*place] = routine->steps.count;
        ARRAY_PUSH(&routine->steps, step);
    }
    memory_free(outs);
    flow_destroy(&flow);
}

Schedule schedule_of(Graph *graph, const Blueprint *blueprint) {
    Schedule schedule = {*graph, .start = graph_destination(graph, graph->start),
                         .decider = graph_decider(graph)};
    *graph = (Graph){0};
    const GraphState *states = schedule.graph.states.items;
    int shared = schedule.decider < 0 ? 0 : output_count(&states[schedule.decider]);
    schedule.wire_count = shared;
    ARRAY_EACH (state, &schedule.graph.states) {
        if (!state->decides) {
            schedule.wire_count = int_max(schedule.wire_count, shared + output_count(state));
        }
    }
    for (int i = 0; i < schedule.wire_count; i++) {
        add_constant(&schedule, (GraphValue){0});
    }
    for (int i = 0; i < schedule.graph.states.count; i++) {
        add_routine(&schedule, i, i == schedule.decider ? 0 : shared, blueprint);
    }
    return schedule;
}

void schedule_destroy(Schedule *schedule) {
    ARRAY_EACH (routine, &schedule->routines) {
        ARRAY_FREE(&routine->steps);
        ARRAY_FREE(&routine->step_of);
    }
    ARRAY_FREE(&schedule->routines);
    ARRAY_FREE(&schedule->memories);
    ARRAY_FREE(&schedule->values);
    graph_destroy(&schedule->graph);
}
