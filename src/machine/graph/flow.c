// The order is that of sweeping the nodes again and again, each running once all that feed it have.
// A node's sweep is the latest of its feeders', or one more for a feeder that stands after it, so
// one topological pass finds them all.

#include "machine/graph/flow.h"

#include "machine/graph/node_index.h"

// The nodes that wait for node n are next[first[n]] up to next[first[n + 1]].
typedef struct {
    int *first, *next;
} Followers;

bool flow_wire_binds(const GraphState *state, const Wire *wire) {
    return wire->from >= 0 && wire->to >= 0 &&
           state->nodes.items[wire->to].type->role != NODE_MEMORY;
}

bool flow_wire_carries(const Flow *flow, const Wire *wire) {
    if (wire->output < 0 || wire->input < 0) {
        return false;
    }
    PortKind given = flow->nodes.items[wire->from].outputs.items[wire->output].kind;
    PortKind taken = flow->nodes.items[wire->to].inputs.items[wire->input].kind;
    return given == taken || (given == PORT_NUMBER && taken == PORT_BOOL);
}

static int *new_counts(int count) {
    return memory_zeroed((size_t)count + 2, sizeof(int));
}

static Followers followers_of(const Flow *flow, const GraphState *state) {
    Followers followers = {new_counts(flow->nodes.count), new_counts(flow->wires.count)};
    ARRAY_EACH (wire, &flow->wires) {
        if (flow_wire_binds(state, wire)) {
            followers.first[wire->from + 2]++;
        }
    }
    for (int i = 0; i < flow->nodes.count; i++) {
        followers.first[i + 2] += followers.first[i + 1];
    }
    ARRAY_EACH (wire, &flow->wires) {
        if (flow_wire_binds(state, wire)) {
            followers.next[followers.first[wire->from + 1]++] = wire->to;
        }
    }
    return followers;
}

static void followers_destroy(Followers *followers) {
    memory_free(followers->first);
    memory_free(followers->next);
}

// Sets the depths too. Returns how many sweeps it takes.
static int find_sweeps(Flow *flow, const GraphState *state, int *sweep) {
    int count = flow->nodes.count, queued = 0, sweeps = 0;
    Followers followers = followers_of(flow, state);
    int *waiting = new_counts(count), *queue = new_counts(count);
    for (int i = 0; i < followers.first[count]; i++) {
        waiting[followers.next[i]]++;
    }
    for (int i = 0; i < count; i++) {
        if (waiting[i] == 0) {
            queue[queued++] = i;
        }
    }
    for (int done = 0; done < queued; done++) {
        int node = queue[done];
        sweeps = int_max(sweeps, sweep[node] + 1);
        for (int i = followers.first[node]; i < followers.first[node + 1]; i++) {
            int next = followers.next[i];
            int *depth = &flow->nodes.items[next].depth;
            *depth = int_max(*depth, flow->nodes.items[node].depth + 1);
            sweep[next] = int_max(sweep[next], sweep[node] + (node > next));
            if (--waiting[next] == 0) {
                queue[queued++] = next;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        flow->nodes.items[i].depth = waiting[i] > 0 ? -1 : flow->nodes.items[i].depth;
    }
    followers_destroy(&followers);
    memory_free(waiting);
    memory_free(queue);
    return sweeps;
}

static void find_order(Flow *flow, const GraphState *state) {
    int *sweep = new_counts(flow->nodes.count);
    int sweeps = find_sweeps(flow, state, sweep);
    for (int round = 0; round < sweeps; round++) {
        for (int i = 0; i < flow->nodes.count; i++) {
            if (sweep[i] == round && flow->nodes.items[i].depth >= 0) {
                ARRAY_PUSH(&flow->order, i);
            }
        }
    }
    memory_free(sweep);
}

Flow flow_of(const GraphState *state, const Blueprint *blueprint) {
    Flow flow = {0};
    ARRAY_RESERVE(&flow.nodes, state->nodes.count);
    ARRAY_EACH (node, &state->nodes) {
        FlowNode entry = {node_inputs(node, blueprint), node_outputs(node, blueprint)};
        memset(entry.feeds, -1, sizeof entry.feeds);
        ARRAY_PUSH(&flow.nodes, entry);
    }
    NodeIndex index = node_index_of(state);
    ARRAY_EACH (link, &state->links) {
        Wire wire = {node_index_find(&index, link->from.node), -1,
                     node_index_find(&index, link->to.node), -1};
        if (wire.from >= 0) {
            wire.output = sockets_find(&flow.nodes.items[wire.from].outputs, link->from.socket);
        }
        if (wire.to >= 0) {
            wire.input = sockets_find(&flow.nodes.items[wire.to].inputs, link->to.socket);
        }
        if (wire.input >= 0 && flow.nodes.items[wire.to].feeds[wire.input] < 0) {
            flow.nodes.items[wire.to].feeds[wire.input] = flow.wires.count;
        }
        ARRAY_PUSH(&flow.wires, wire);
    }
    node_index_destroy(&index);
    find_order(&flow, state);
    return flow;
}

void flow_destroy(Flow *flow) {
    ARRAY_FREE(&flow->wires);
    ARRAY_FREE(&flow->nodes);
    ARRAY_FREE(&flow->order);
}

// `seen` and `queue` have room for every node, and one more.
static bool leads_back(const Followers *followers, int from, int *seen, int *queue) {
    int queued = 0;
    queue[queued++] = from;
    for (int done = 0; done < queued; done++) {
        for (int i = followers->first[queue[done]]; i < followers->first[queue[done] + 1]; i++) {
            int next = followers->next[i];
            if (next == from) {
                return true;
            }
            if (seen[next] != from + 1) {
                seen[next] = from + 1;
                queue[queued++] = next;
            }
        }
    }
    return false;
}

void flow_find_cycles(const Flow *flow, const GraphState *state, bool *in_cycle) {
    Followers followers = followers_of(flow, state);
    int *seen = new_counts(flow->nodes.count), *queue = new_counts(flow->nodes.count);
    for (int i = 0; i < flow->nodes.count; i++) {
        in_cycle[i] = flow->nodes.items[i].depth < 0 && leads_back(&followers, i, seen, queue);
    }
    followers_destroy(&followers);
    memory_free(seen);
    memory_free(queue);
}
