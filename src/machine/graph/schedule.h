// A graph made ready to run on one blueprint: every name looked up, and each state a straight list
// of steps over one array of values. It never changes once made.
#pragma once

#include "machine/graph/graph.h"

typedef struct {
    const Node *node;
    int in[NODE_MAX_SOCKETS], out; // among the values; its outputs lie together
    int input_count, output_count;
    int target; // the part, the state or the memory; -1 if it is missing
    int8_t ports[NODE_MAX_SOCKETS];
    uint8_t vectors;      // a bit for each output that is one
    bool is_fed;          // some input has a link, or a value typed in
    bool gives_a_verdict; // its first output is yes or no
} Step;

typedef struct {
    ARRAY(Step) steps;
    ARRAY(int) step_of; // for each node, or -1 if it never runs
    uint64_t key;       // a hash of its id
    bool stores;        // it has a Memory node
} Routine;

// Something kept from tick to tick.
typedef struct {
    int state;
    const Node *node; // the first that uses it
    uint64_t key;     // a hash of what names it
    bool lasts;       // otherwise leaving its state clears it
} Recollection;

typedef struct {
    Graph graph;
    ARRAY(Routine) routines; // one for each state
    int start, decider;      // -1 for none
    ARRAY(Recollection) memories;
    // The first `wire_count` values are outputs: the decider's, then those of whichever state is
    // current. The rest are constants.
    ARRAY(GraphValue) values;
    int wire_count;
} Schedule;

// Takes over `graph`.
Schedule schedule_of(Graph *graph, const Blueprint *blueprint);
void schedule_destroy(Schedule *schedule);
