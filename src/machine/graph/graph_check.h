// What is wrong with a graph, each at its node. None of it stops a run.
#pragma once

#include "machine/graph/graph.h"
#include "machine/graph/waypoints.h"

typedef enum {
    FAULT_CYCLE,
    FAULT_AFTER_CYCLE,
    FAULT_MISSING, // a part, a port, a state, a waypoint, or the end of a link
    FAULT_KINDS,
    FAULT_UNKNOWN_TYPE,
    FAULT_SECOND_LINK,
    FAULT_SECOND_DECIDER,
    // These are only loose ends: all that is there runs as drawn.
    FAULT_UNUSED,
    FAULT_IDLE_STATE,
    FAULT_UNREACHABLE,
} GraphFaultKind;

typedef struct {
    GraphFaultKind kind;
    int state, node; // -1 where it is about the whole program, or the whole state
    char words[200];
} GraphFault;

typedef ARRAY(GraphFault) GraphFaults;

// In order of state. With NULL `waypoints`, any name will do. Release it with ARRAY_FREE.
GraphFaults graph_check(const Graph *graph, const Blueprint *blueprint, const Waypoints *waypoints);

static inline bool graph_fault_is_grave(const GraphFault *fault) {
    return fault->kind < FAULT_UNUSED;
}

// How many grave ones it has, if the blueprint runs a graph.
int graph_grave_count(const Blueprint *blueprint, const Waypoints *waypoints);
// If the blueprint runs a graph: all that reading and checking it finds, a line each.
void graph_report(const Blueprint *blueprint, const Waypoints *waypoints, Problems *problems);
