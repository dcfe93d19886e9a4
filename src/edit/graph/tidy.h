// Lays a state out to be read: values flow left to right in columns, wires run level where they
// can, and no two nodes overlap. Comments go on top. Only places change, never what the graph does.
#pragma once

#include "machine/graph/graph.h"

void tidy_state(Graph *graph, int index, const Blueprint *blueprint);
