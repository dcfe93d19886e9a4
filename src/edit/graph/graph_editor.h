// The graph in a machine's Computer being edited, one state at a time, with its selection. Each
// edit is one step of the machine's own history, so editor_undo undoes it. It knows nothing of
// screens. This file edits nodes and links; states.h, clipping.h, offers.h and tidy.h do the rest.
//
//     graph_editor_follow(&graphs, &editor, waypoints); // before each use
//     graph_editor_link(&graphs, (SocketAt){0, 0}, (SocketAt){1, 0}, &why_not);
#pragma once

#include "edit/editor.h"
#include "machine/graph/flow.h"
#include "machine/graph/graph_check.h"

// Zeroed, it is ready to follow. Read its members freely, and change them only through this layer.
typedef struct {
    Editor *editor;
    Waypoints waypoints;
    uint32_t revision; // the editor's, when the rest was last worked out
    uint32_t serial;   // rises whenever that is done, which ends any pointer into it
    Graph graph;       // always has a state
    bool is_too_large; // so `graph` is a blank one, which is never stored
    Problems misread;  // what reading it had to set aside

    int state;            // that is open
    Flow flow;            // of that
    GraphFaults faults;   // of all states
    ARRAY(bool) selected; // for each node of the open state
    int selected_count;
} GraphEditor;

// Catches up with an undo, or any other change to the machine. `waypoints` must stay good.
void graph_editor_follow(GraphEditor *graphs, Editor *editor, Waypoints waypoints);
void graph_editor_destroy(GraphEditor *graphs);
// Makes the graph the program that runs, as one step. A script is kept.
void graph_editor_adopt(Editor *editor);

static inline GraphState *graph_editor_state(const GraphEditor *graphs) {
    return &graphs->graph.states.items[graphs->state];
}

static inline Node *graph_editor_node(const GraphEditor *graphs, int node) {
    return &graph_editor_state(graphs)->nodes.items[node];
}

void graph_editor_open(GraphEditor *graphs, int state);
// The gravest fault at a node (or with -1, at the state itself), or NULL.
const GraphFault *graph_editor_fault(const GraphEditor *graphs, int state, int node);

// ---- The selection. It follows its nodes through edits and undo, and is no edit itself.

void graph_editor_select(GraphEditor *graphs, int node, bool selected);
void graph_editor_select_only(GraphEditor *graphs, int node); // -1 for nothing
void graph_editor_select_all(GraphEditor *graphs);
int graph_editor_lone_selection(const GraphEditor *graphs); // -1 unless there is just one

// ---- Edits. One that is refused, or changes nothing, is no step.

// A node, and which of its inputs or outputs.
typedef struct {
    int node, socket;
} SocketAt;

// Gives it an id, and selects it. Returns its index, or -1 past the limit.
int graph_editor_add(GraphEditor *graphs, const Node *node, Error *why_not);
void graph_editor_remove_selected(GraphEditor *graphs);

// Replaces whatever fed that input. A link that closes a cycle or joins two kinds is made all the
// same, and is then a fault at its node.
bool graph_editor_link(GraphEditor *graphs, SocketAt output, SocketAt input, Error *why_not);
void graph_editor_unlink(GraphEditor *graphs, SocketAt input);

// For an input with no link, or with socket 0 for a constant. NULL goes back to the default.
void graph_editor_type_in(GraphEditor *graphs, SocketAt input, const GraphValue *value);
void graph_editor_set_label(GraphEditor *graphs, int node, const char *label);
void graph_editor_set_comment(GraphEditor *graphs, int node, const char *text);
// These three drop the links to any socket that the node loses by it.
void graph_editor_set_type(GraphEditor *graphs, int node, const NodeType *type);
void graph_editor_set_subject(GraphEditor *graphs, int node, const char *subject);
void graph_editor_toggle_port(GraphEditor *graphs, int node, const char *port); // never its last

// Moves the selection, but is no step until graph_editor_commit, so a drag is one.
void graph_editor_shift(GraphEditor *graphs, float right, float down);

// Stores `graph` in the machine as one step, and works out the rest again.
void graph_editor_commit(GraphEditor *graphs);
// Forgets whatever has not been stored.
void graph_editor_revert(GraphEditor *graphs);

// For this layer. Whether there is room for so many more.
bool graph_editor_has_room(const GraphEditor *graphs, int nodes, int links, Error *why_not);
// Appends it to the open state under an id that is free there, and selects it too.
int graph_editor_place(GraphEditor *graphs, const Node *node);
