// Finds a state's nodes by id at once, for whatever must look up both ends of every link.
#pragma once

#include "machine/graph/graph.h"

typedef struct {
    const GraphState *state;
    int *slots; // 1 + a node's index, or 0
    uint32_t mask;
} NodeIndex;

// Good while the state's nodes are unchanged.
NodeIndex node_index_of(const GraphState *state);
void node_index_destroy(NodeIndex *index);
int node_index_find(const NodeIndex *index, const char *id); // as graph_find_node
