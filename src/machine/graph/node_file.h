// One node of a graph as JSON, for graph_file.c.
#pragma once

#include "base/json.h"
#include "machine/graph/graph.h"

// A comment's text goes into `graph`.
Node node_read(Graph *graph, const Json *entry, const char *place, Problems *problems);
Json *node_write(const Graph *graph, const Node *node);
