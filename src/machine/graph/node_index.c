#include "machine/graph/node_index.h"

#include "base/hash.h"

// Where that id is, or else where it would go.
static int *slot_for(const NodeIndex *index, const char *id) {
    uint32_t place = (uint32_t)hash_bytes(0, id, strlen(id)) & index->mask;
    while (index->slots[place] &&
           strcmp(index->state->nodes.items[index->slots[place] - 1].id, id) != 0) {
        place = (place + 1) & index->mask;
    }
    return &index->slots[place];
}

NodeIndex node_index_of(const GraphState *state) {
    uint32_t size = 2;
    while (size < 2 * (uint32_t)state->nodes.count) {
        size *= 2;
    }
    NodeIndex index = {state, memory_zeroed(size, sizeof(int)), size - 1};
    for (int i = state->nodes.count - 1; i >= 0; i--) {
        *slot_for(&index, state->nodes.items[i].id) = i + 1;
    }
    return index;
}

void node_index_destroy(NodeIndex *index) {
    memory_free(index->slots);
}

int node_index_find(const NodeIndex *index, const char *id) {
    return *slot_for(index, id) - 1;
}
