#include "machine/graph/graph_check.h"

#include "machine/graph/flow.h"
#include "machine/program.h"

typedef struct {
    const Graph *graph;
    const Blueprint *blueprint;
    const Waypoints *waypoints;
    GraphFaults faults;
    int state; // being checked
} Check;

// The last arguments are printf's.
#define NOTE(check, kind, node, ...)                                                               \
    do {                                                                                           \
        GraphFault noted = {kind, (check)->state, node};                                           \
        text_format(noted.words, sizeof noted.words, __VA_ARGS__);                                 \
        ARRAY_PUSH(&(check)->faults, noted);                                                       \
    } while (0)

static const char *const kind_words[] = {"a number", "a yes or no", "a vector"};

// ---- What a node names ----

static void check_ports(Check *check, const Node *node, int index) {
    const Part *part = node_part(node, check->blueprint);
    if (!part) {
        NOTE(check, FAULT_MISSING, index,
             node->subject[0] ? "the part \"%s\" is not on the machine" : "it names no part",
             text_excerpt(node->subject).text);
        return;
    }
    bool reads = node->type->role == NODE_READ;
    const Port *ports = reads ? part->type->outputs : part->type->inputs;
    int port_count = reads ? part->type->output_count : part->type->input_count;
    for (int i = 0; i < node->port_count; i++) {
        if (node_port(node, part, i) < 0) {
            Guess guess = {.typed = node->ports[i]};
            for (int port = 0; port < port_count; port++) {
                guess_consider(&guess, ports[port].id);
            }
            NOTE(check, FAULT_MISSING, index, "the %s has no \"%s\" to %s%s",
                 text_excerpt(part->type->name).text, text_excerpt(node->ports[i]).text,
                 reads ? "read" : "write", guess_hint(&guess).text);
        }
    }
}

static void check_destination(Check *check, const char *id, int node) {
    const Graph *graph = check->graph;
    int named = graph_find_state(graph, id), reached = graph_destination(graph, id);
    if (named == reached && named >= 0) {
        return;
    }
    Snippet instead =
        text_excerpt(reached < 0 ? "no state" : graph_state_name(&graph->states.items[reached]));
    const char *verb = node < 0 ? "begins in" : "goes to";
    if (named >= 0) {
        NOTE(check, FAULT_MISSING, node, "the decider is never the current state, so it %s %s",
             verb, instead.text);
    } else if (id[0]) {
        NOTE(check, FAULT_MISSING, node, "there is no state \"%s\", so it %s %s",
             text_excerpt(id).text, verb, instead.text);
    } else if (node >= 0) {
        NOTE(check, FAULT_MISSING, node, "it names no state, so it goes to %s", instead.text);
    }
}

static void check_waypoint(Check *check, const Node *node, int index) {
    if (!check->waypoints || waypoint_find(*check->waypoints, node->subject) >= 0) {
        return;
    }
    Guess guess = {.typed = node->subject};
    for (int i = 0; i < check->waypoints->count; i++) {
        guess_consider(&guess, waypoint_name(*check->waypoints, i));
    }
    NOTE(check, FAULT_MISSING, index, "no place here is called \"%s\"%s, so it gives 0, 0, 0",
         text_excerpt(node->subject).text, guess_hint(&guess).text);
}

static void check_subject(Check *check, const Node *node, int index) {
    if (node->type->role == NODE_READ || node->type->role == NODE_WRITE) {
        check_ports(check, node, index);
    } else if (node->type->role == NODE_GOTO) {
        check_destination(check, node->subject, index);
    } else if (node->type->role == NODE_WAYPOINT) {
        check_waypoint(check, node, index);
    } else if (node->type->role == NODE_UNKNOWN) {
        NOTE(check, FAULT_UNKNOWN_TYPE, index, "its type is unknown, so it does nothing");
    }
}

// ---- Links ----

// Its own fault explains any trouble with its links.
static bool is_adrift(const Check *check, const Node *node, int socket) {
    return node->type->role == NODE_UNKNOWN ||
           (node->port_count > 0 && socket >= 0 &&
            node_port(node, node_part(node, check->blueprint), socket) < 0);
}

static void check_link(Check *check, const GraphState *state, const Flow *flow, int index) {
    const Wire *wire = &flow->wires.items[index];
    const GraphLink *link = &state->links.items[index];
    if (wire->from < 0 || wire->to < 0) {
        NOTE(check, FAULT_MISSING, wire->to < 0 ? wire->from : wire->to,
             "a link names the node \"%s\", which is not in this state",
             text_excerpt(wire->to < 0 ? link->to.node : link->from.node).text);
        return;
    }
    if (is_adrift(check, &state->nodes.items[wire->from], wire->output) ||
        is_adrift(check, &state->nodes.items[wire->to], wire->input)) {
        return;
    }
    // Absolute and Not have no use for the B that the others of their type take.
    const NodeType *taker = state->nodes.items[wire->to].type;
    if (wire->input < 0 && taker->variant && text_equal(link->to.socket, "b")) {
        return;
    }
    if (wire->output < 0 || wire->input < 0) {
        bool at_input = wire->input < 0;
        NOTE(check, FAULT_MISSING, at_input ? wire->to : wire->from,
             "a link names its %s \"%s\", and it has none", at_input ? "input" : "output",
             text_excerpt(at_input ? link->to.socket : link->from.socket).text);
        return;
    }
    const Socket *input = &flow->nodes.items[wire->to].inputs.items[wire->input];
    PortKind given = flow->nodes.items[wire->from].outputs.items[wire->output].kind;
    if (flow->nodes.items[wire->to].feeds[wire->input] != index) {
        NOTE(check, FAULT_SECOND_LINK, wire->to, "%s has two links, and takes only the first",
             text_excerpt(input->label).text);
    } else if (given != input->kind) {
        NOTE(check, FAULT_KINDS, wire->to, "%s takes %s but is given %s, %s",
             text_excerpt(input->label).text, kind_words[input->kind], kind_words[given],
             flow_wire_carries(flow, wire) ? "which is true above 0.5"
             : input->kind == PORT_BOOL    ? "which counts as false"
                                           : "which counts as 0");
    }
}

// ---- States ----

static void check_nodes(Check *check, const GraphState *state, const Flow *flow) {
    bool *in_cycle = memory_zeroed((size_t)state->nodes.count + 1, sizeof *in_cycle);
    bool *is_used = memory_zeroed((size_t)state->nodes.count + 1, sizeof *is_used);
    flow_find_cycles(flow, state, in_cycle);
    ARRAY_EACH (wire, &flow->wires) {
        if (wire->from >= 0) {
            is_used[wire->from] = true;
        }
        if (wire->to >= 0 && state->nodes.items[wire->to].type->role == NODE_MEMORY) {
            is_used[wire->to] = true;
        }
    }
    for (int i = 0; i < state->nodes.count; i++) {
        if (in_cycle[i]) {
            NOTE(check, FAULT_CYCLE, i,
                 "it is in a cycle, so it never runs: a Memory can carry a value round");
        } else if (flow->nodes.items[i].depth < 0) {
            NOTE(check, FAULT_AFTER_CYCLE, i, "it waits on a cycle, so it never runs");
        }
        check_subject(check, &state->nodes.items[i], i);
        const Node *node = &state->nodes.items[i];
        bool stores = node->type->role == NODE_MEMORY && (node->is_typed[0] || node->is_typed[1]);
        if (!is_used[i] && !stores && flow->nodes.items[i].outputs.count > 0) {
            NOTE(check, FAULT_UNUSED, i, "nothing uses what it gives");
        }
    }
    memory_free(in_cycle);
    memory_free(is_used);
}

static void mark_reached(const Graph *graph, int index, bool *reached) {
    if (index < 0 || reached[index]) {
        return;
    }
    reached[index] = true;
    ARRAY_EACH (node, &graph->states.items[index].nodes) {
        if (node->type->role == NODE_GOTO) {
            mark_reached(graph, graph_destination(graph, node->subject), reached);
        }
    }
}

static void check_state(Check *check, const GraphState *state, bool is_reached) {
    Flow flow = flow_of(state, check->blueprint);
    for (int i = 0; i < state->links.count; i++) {
        check_link(check, state, &flow, i);
    }
    check_nodes(check, state, &flow);
    flow_destroy(&flow);
    bool acts = false;
    ARRAY_EACH (node, &state->nodes) {
        NodeRole role = node->type->role;
        acts |= role == NODE_WRITE || role == NODE_GOTO || role == NODE_MEMORY;
    }
    if (!is_reached && state->decides) {
        NOTE(check, FAULT_SECOND_DECIDER, -1, "only the first decider runs");
    } else if (!is_reached) {
        NOTE(check, FAULT_UNREACHABLE, -1, "no Go to leads here from the start");
    }
    if (!acts) {
        NOTE(check, FAULT_IDLE_STATE, -1, "it has no Write and no Go to, so it does nothing");
    }
}

GraphFaults graph_check(const Graph *graph, const Blueprint *blueprint,
                        const Waypoints *waypoints) {
    Check check = {graph, blueprint, waypoints, .state = -1};
    if (graph->states.count > 0) {
        check_destination(&check, graph->start, -1);
    }
    bool reached[GRAPH_MAX_STATES] = {0};
    mark_reached(graph, graph_destination(graph, graph->start), reached);
    mark_reached(graph, graph_decider(graph), reached);
    for (check.state = 0; check.state < graph->states.count; check.state++) {
        check_state(&check, &graph->states.items[check.state], reached[check.state]);
    }
    return check.faults;
}

int graph_grave_count(const Blueprint *blueprint, const Waypoints *waypoints) {
    if (program_language(blueprint) != PROGRAM_GRAPH) {
        return 0;
    }
    Graph graph;
    int count = !program_graph(blueprint, &graph, NULL);
    GraphFaults faults = graph_check(&graph, blueprint, waypoints);
    ARRAY_EACH (fault, &faults) {
        count += graph_fault_is_grave(fault);
    }
    ARRAY_FREE(&faults);
    graph_destroy(&graph);
    return count;
}

static void report_fault(const GraphFault *fault, const Graph *graph, const Blueprint *blueprint,
                         Problems *problems) {
    if (fault->state < 0) {
        problems_add(problems, "start", "%s", fault->words);
        return;
    }
    const GraphState *state = &graph->states.items[fault->state];
    Snippet name = text_excerpt(graph_state_name(state));
    if (fault->node < 0) {
        problems_add(problems, NULL, "state \"%s\": %s", name.text, fault->words);
        return;
    }
    const Node *node = &state->nodes.items[fault->node];
    problems_add(problems, NULL, "state \"%s\": node %s (%s): %s", name.text,
                 text_excerpt(node->id).text, text_excerpt(node_title(node, blueprint).text).text,
                 fault->words);
}

void graph_report(const Blueprint *blueprint, const Waypoints *waypoints, Problems *problems) {
    if (program_language(blueprint) == PROGRAM_LUA) {
        return;
    }
    Problems found = {0};
    Graph graph;
    program_graph(blueprint, &graph, &found);
    GraphFaults faults = graph_check(&graph, blueprint, waypoints);
    ARRAY_EACH (fault, &faults) {
        if (fault->kind != FAULT_UNKNOWN_TYPE) { // reading has said so, with the name
            report_fault(fault, &graph, blueprint, &found);
        }
    }
    problems_take(problems, "program", &found);
    ARRAY_FREE(&faults);
    graph_destroy(&graph);
}
