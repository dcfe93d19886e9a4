// A node-graph program as written: states, each with its own nodes and the links between them.
// Zeroed, it is empty. graph_file.h reads and writes it, graph_check.h finds its faults, and
// "machine/computer.h" runs it.
#pragma once

#include "base/problems.h"
#include "base/text.h"
#include "machine/blueprint.h"
#include "machine/graph/node_type.h"

enum {
    GRAPH_MAX_STATES = 100,
    GRAPH_MAX_NODES = 2000, // in all states together
    GRAPH_MAX_LINKS = 8000, // likewise
    GRAPH_NAME_SIZE = TEXT_SIZE(40),
    GRAPH_COMMENT_SIZE = TEXT_SIZE(600),
};

typedef char GraphId[PART_ID_SIZE];

typedef struct {
    GraphId id; // unique in its state
    const NodeType *type;
    float x, y;                  // of its top left corner, in the editor's pixels
    char label[GRAPH_NAME_SIZE]; // the player's own title for it, or empty
    GraphId subject;             // the part, zone, state or memory that it names

    GraphId ports[NODE_MAX_SOCKETS]; // of the part, for Read and Write
    int port_count;

    // What is typed in at each input, for when it has no link. A constant's value is the first.
    GraphValue typed[NODE_MAX_SOCKETS];
    bool is_typed[NODE_MAX_SOCKETS];

    Kept text;   // a comment's
    Kept unread; // here and below: its entry in the file, if that holds more than is kept here
} Node;

// The socket of a Read or a Write goes by the id of its port.
typedef struct {
    GraphId node, socket;
} LinkEnd;

typedef struct {
    LinkEnd from, to;
    Kept unread;
} GraphLink;

typedef struct {
    GraphId id;
    char name[GRAPH_NAME_SIZE];
    bool decides; // runs on every tick, and is never the current state
    ARRAY(Node) nodes;
    ARRAY(GraphLink) links;
    Kept unread;
} GraphState;

typedef struct {
    GraphId start;
    ARRAY(GraphState) states;
    Bytes kept;
} Graph;

void graph_destroy(Graph *graph);
void graph_state_destroy(GraphState *state);

// Each gives an index, or -1.
int graph_find_state(const Graph *graph, const char *id);
int graph_decider(const Graph *graph);
// Where naming `id` leads: there, or if it is missing or decides, to the first ordinary state.
int graph_destination(const Graph *graph, const char *id);
int graph_find_node(const GraphState *state, const char *id);
int graph_find_link(const GraphState *state, const char *to_node, const char *to_socket);

int graph_node_count(const Graph *graph);
int graph_link_count(const Graph *graph);
const char *graph_state_name(const GraphState *state); // its id, if it has no name

Kept graph_keep(Graph *graph, const char *text);       // `text` must not lie in the graph
const char *graph_kept(const Graph *graph, Kept kept); // empty for 0

// One side of a node. The texts last as long as the node and the blueprint's catalogue.
typedef struct {
    Socket items[NODE_MAX_SOCKETS];
    int count;
} Sockets;

// `blueprint` may be NULL. A port that its part lacks is a number.
Sockets node_inputs(const Node *node, const Blueprint *blueprint);
Sockets node_outputs(const Node *node, const Blueprint *blueprint);
int sockets_find(const Sockets *sockets, const char *id); // or -1

// The part that a Read or a Write names, or NULL.
const Part *node_part(const Node *node, const Blueprint *blueprint);
// Which of the part's outputs (for a Read) or inputs (for a Write) that socket is, or -1.
int node_port(const Node *node, const Part *part, int socket);
// What an input takes when it has no link.
GraphValue node_typed_value(const Node *node, int socket);

typedef struct {
    char text[GRAPH_NAME_SIZE + 200];
} NodeTitle;

// Its type, and if the machine has several, what tells it from them: "Wheel, front left".
NodeTitle node_part_title(const Part *part, const Blueprint *blueprint);
// Its label, or else such as "Multiply", "GPS" or "Waypoint: roof".
NodeTitle node_title(const Node *node, const Blueprint *blueprint);
