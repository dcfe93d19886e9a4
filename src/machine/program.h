// The program in a blueprint's Computer: a node graph, or Lua source. It is `config.program` in a
// machine file:
//
//     {"version": 1, "start": "go", "states": [...]}
//     {"version": 1, "language": "lua", "source": "function tick() ... end"}
//
// One program may hold both, so that changing language loses nothing; `language` says which runs.
// A graph runs inside the machine (computer.h). A script stands outside it, as a player does.
#pragma once

#include "machine/blueprint.h"
#include "machine/graph/graph.h"

typedef enum {
    PROGRAM_NONE, // no Computer, or one that has never been programmed
    PROGRAM_GRAPH,
    PROGRAM_LUA,
} ProgramLanguage;

ProgramLanguage program_language(const Blueprint *blueprint);

// Whatever the language. Appends the script to `out`; false if it holds none. A file may give
// `source` as one text, or as a list of lines.
bool program_source(const Blueprint *blueprint, Bytes *out);
// Whatever the language: a graph with no states if it holds none. False, with that empty graph and
// the reason in `problems` (which may be NULL), if the graph is past a limit.
bool program_graph(const Blueprint *blueprint, Graph *out, Problems *problems);

// Each is false, and does nothing, if the machine has no Computer. Setting the source or the graph
// also chooses that language. A change adds the whole program to the blueprint's `kept`, which
// never shrinks, so try each keystroke on a copy.
bool program_set_source(Blueprint *blueprint, const char *source);
bool program_set_graph(Blueprint *blueprint, const Graph *graph);
bool program_set_language(Blueprint *blueprint, ProgramLanguage language);
