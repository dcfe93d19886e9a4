// Every kind of node that a graph can hold. One row of a table gives a node its place in files, its
// sockets, its words in the editor and the manual, and its arithmetic.
#pragma once

#include "machine/part_type.h"

#define NODE_MAX_SOCKETS PART_MAX_PORTS // on each side

// What a wire carries. A number is `x` alone, and yes or no is an `x` of 1 or 0. Doubles, since
// programs compare for equality to a millionth; their arithmetic is the same everywhere.
typedef struct {
    double x, y, z;
} GraphValue;

typedef struct {
    const char *id, *label;
    PortKind kind;
    const char *unit; // may be NULL
    double fallback;  // of an input with no link and no value typed in
} Socket;

typedef enum {
    NODE_WORKS, // its outputs follow from its inputs, by `work`
    NODE_CONSTANT,
    NODE_READ,
    NODE_WRITE,
    NODE_WAYPOINT,
    NODE_TIMER,
    NODE_GOTO,
    NODE_MEMORY,
    NODE_COMMENT,
    NODE_UNKNOWN,
} NodeRole;

typedef struct {
    GraphValue in[NODE_MAX_SOCKETS];
    GraphValue *out;
    GraphValue *memory; // if it `remembers`; zero when its state begins
} NodeCall;

typedef struct {
    const char *id;                    // "maths"
    const char *variant_key, *variant; // "op" and "add"; the first row of an id is its default
    const char *label, *sign, *help;   // "Add", "+", and a sentence
    NodeRole role;
    void (*work)(const NodeCall *call);
    Socket inputs[6], outputs[3]; // those of Read and Write are their part's
    const char *subject_key;      // in `config`, for a node that names something
    bool remembers;
} NodeType;

int node_type_count(void);
const NodeType *node_type_at(int index);
// NULL if there is none. A NULL `variant` gives the default.
const NodeType *node_type_find(const char *id, const char *variant);
// Stands in for a type that this version does not know. It does nothing.
const NodeType *node_type_unknown(void);

static inline bool graph_value_is_yes(GraphValue value) {
    return value.x > 0.5;
}
