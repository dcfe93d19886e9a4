// Graphs written briefly, for tests. Statements end in semicolons, and JSON is as for "quoted.h":
//
//     @go; half constant {'value': 0.5}; drive write {'partId': 'left', 'port': 'throttle'};
//     half.value > drive.value; @!watch; ...
//
// "@id" begins a state, and "@!id" a decider. The first ordinary state is the start.
#pragma once

#include "base/json.h"
#include "machine/blueprint.h"

Json *diagram(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Gives it to the blueprint's Computer exactly as it is, and destroys it.
void diagram_install(Blueprint *blueprint, Json *program);

// Nodes of every type, linked at random, cycles and all, that name the blueprint's parts.
Json *diagram_random(const Blueprint *blueprint, uint32_t seed);
