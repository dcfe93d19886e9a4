// The nodes that could be added to a graph: every type, and a Read, a Write, a Waypoint or a Go to
// for each port, place and state that there is. Searched by the words that a player would type.
#pragma once

#include "edit/graph/graph_editor.h"
#include "edit/graph/node_shape.h"

typedef struct {
    const NodeType *type;
    GraphId subject, port;
    char id[112];   // "maths.add", "read.gps.position", "goto.carry"
    char name[160]; // "Add", "GPS · Position"
    char note[160]; // what it does, or which part it is
    int rank;       // of the match: lower is better
} Offer;

typedef ARRAY(Offer) Offers;

// For a link that has been pulled out to nowhere: only nodes that it could join.
typedef struct {
    SocketAt at;
    bool is_input;
} LooseEnd;

// Those that hold every word of `query`, best first. `loose` may be NULL. Release with ARRAY_FREE.
Offers offers_find(const GraphEditor *graphs, const char *query, const LooseEnd *loose);
NodeShape offers_shape(const GraphEditor *graphs, const Offer *offer);
// Adds its node with its top left corner at (x, y), joined to `loose`, as one step. Returns its
// index, or -1.
int offers_take(GraphEditor *graphs, const Offer *offer, float x, float y, const LooseEnd *loose,
                Error *why_not);

PortKind offers_kind_of(const GraphEditor *graphs, const LooseEnd *loose);
// The socket of `node` that suits the loose end best, or -1: one of its kind, and a free one first.
int offers_socket_for(const GraphEditor *graphs, int node, const LooseEnd *loose);
