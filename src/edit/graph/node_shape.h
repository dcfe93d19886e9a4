// How much room a node takes, in the editor's pixels: a heading, a row for each input, and then one
// for each output. It is reckoned from counts of letters, so that Tidy needs no typeface.
#pragma once

#include "machine/graph/graph.h"

#define NODE_HEADING 32.0f
#define NODE_ROW 26.0f
#define NODE_PADDING 4.0f // above the first row, and below the last

typedef struct {
    float width, height;
} NodeShape;

NodeShape node_shape(const Graph *graph, const Node *node, const Blueprint *blueprint);

// From the node's top to the middle of a row. An output's row is its index + the count of inputs.
static inline float node_row_middle(int row) {
    return NODE_HEADING + NODE_PADDING + NODE_ROW * ((float)row + 0.5f);
}
