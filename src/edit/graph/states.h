// Edits to a graph's states. Each is one step, and all but the first act on the state that is open.
#pragma once

#include "edit/graph/graph_editor.h"

bool states_add(GraphEditor *graphs, Error *why_not); // and opens it
// Refused for the only one. A Go to that named it stays, as a fault at its node.
bool states_remove(GraphEditor *graphs, Error *why_not);
void states_rename(GraphEditor *graphs, const char *name);
void states_make_start(GraphEditor *graphs);
// Any other decider becomes an ordinary state.
void states_set_decides(GraphEditor *graphs, bool decides);

// Whether a Go to in one state leads to the other.
bool states_lead(const Graph *graph, int from, int to);
// Every state's index, as a reader would meet them: the decider, the start, wherever that leads,
// and then those that nothing leads to.
void states_in_reading_order(const Graph *graph, int order[GRAPH_MAX_STATES]);
