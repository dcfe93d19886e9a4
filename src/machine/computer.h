// A machine's node graph at work. Its state is part of the machine's, so it is saved, restored and
// hashed with it.
//
//     machine_sense(machine);
//     computer_think(machine, WAYPOINTS_OF(&layout->zones, id));
//     machine_act(machine, controls);
//
// States and nodes are numbered as computer_graph has them.
#pragma once

#include "base/json.h"
#include "machine/graph/graph.h"
#include "machine/graph/waypoints.h"
#include "machine/machine.h"

// One tick of the graph. It does nothing if there is none, and allocates nothing.
void computer_think(Machine *machine, Waypoints waypoints);

// NULL if the machine runs no graph.
const Graph *computer_graph(const Machine *machine);

typedef struct {
    int state;     // that ran in the last tick, or that it will begin in; -1 if there is none
    int next;      // that the next tick will run
    float seconds; // in `state`
} ComputerStatus;

ComputerStatus computer_status(const Machine *machine);

// What a node gave in the last tick. False if it did not run. These come back with
// a snapshot, but are not hashed: a change that no part feels leaves the hash alone.
bool computer_output(const Machine *machine, int state, int node, int socket, GraphValue *out);

// Whether it fired in the last tick: a Go to if it won, a Memory if it stored, a node whose first
// output is yes or no if that was yes, and any other if it ran. `node` -1 asks about the state.
bool computer_fired(const Machine *machine, int state, int node);

// Where the graph has got to, as a document that outlives versions and edits: it goes by ids.
// NULL if the machine runs no graph. Reading passes over what the graph no longer has.
Json *computer_write(const Machine *machine);
void computer_read(Machine *machine, const Json *json);
