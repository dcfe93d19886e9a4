// Nodes on the clipboard. They are the text of a graph with one state, so they pass between states,
// machines and windows, and a program copied out of a machine file can be pasted as well.
#pragma once

#include "edit/graph/graph_editor.h"

// Appends the selected nodes, and the links among them. False if there are none.
bool clipping_copy(const GraphEditor *graphs, Bytes *out);

typedef enum {
    PASTE_DONE,
    PASTE_NOT_NODES, // the text is something else, and nothing is said
    PASTE_REFUSED,
} Pasting;

// Adds the nodes of the text's first state, with their top left corner at (x, y), and selects them.
Pasting clipping_paste(GraphEditor *graphs, const char *text, size_t size, float x, float y,
                       Error *why_not);
// Copies of the selection, a little aside, fed by whatever feeds it.
bool clipping_duplicate(GraphEditor *graphs, Error *why_not);
