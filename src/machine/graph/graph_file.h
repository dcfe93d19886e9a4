// A graph as JSON. Whatever reading does not understand is reported, and written back as it came.
#pragma once

#include "base/json.h"
#include "machine/graph/graph.h"

// `json` may be NULL, for an empty graph. Fails, with an empty graph, only past a limit.
bool graph_read(Graph *out, const Json *json, Problems *problems, Error *error);
// Its `start` and its `states`.
Json *graph_write(const Graph *graph);
