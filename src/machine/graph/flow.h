// How values flow through one state: its links as indices, and the order in which its nodes run.
#pragma once

#include "machine/graph/graph.h"

// A link. Each member is -1 where the link names something that is not there.
typedef struct {
    int from, output, to, input;
} Wire;

typedef struct {
    Sockets inputs, outputs;
    int feeds[NODE_MAX_SOCKETS]; // the first wire to each input, or -1
    // The most nodes in a chain that leads to it, or -1 if it is in or after a cycle and never
    // runs.
    int depth;
} FlowNode;

typedef struct {
    ARRAY(Wire) wires;     // one for each link
    ARRAY(FlowNode) nodes; // one for each node
    ARRAY(int) order;      // of those that run
} Flow;

// Good while the state is unchanged. `blueprint` may be NULL.
Flow flow_of(const GraphState *state, const Blueprint *blueprint);
void flow_destroy(Flow *flow);

// Whether the wire's far node must wait for it. A Memory does not, as it gives last tick's value.
bool flow_wire_binds(const GraphState *state, const Wire *wire);
// Whether a value gets through: both sockets exist, and their kinds agree or it is a number that
// is taken as yes or no.
bool flow_wire_carries(const Flow *flow, const Wire *wire);
// Sets, for each node, whether it is part of a cycle.
void flow_find_cycles(const Flow *flow, const GraphState *state, bool *in_cycle);
