// A rig whose machine has a Computer, and ways to look at its graph by ids.
#pragma once

#include "machine/computer.h"
#include "machine/rig.h"
#include "support/diagram.h"

// A rover with the wheels "left" and "right", and "gps", "eye" and "magnet".
#define PROGRAMMED_ROVER                                                                           \
    SKETCH_ROVER("")                                                                               \
    "computer 0 1 -1; gps 0 1 0 #gps; sensor 0 1 1 #eye; grabber 0 2 0 #magnet"

// Each takes `program` over.
Blueprint programmed_rover(const Catalogue *catalogue, Json *program);
Rig programmed_rig(const Catalogue *catalogue, Json *program);

const char *programmed_state(const Rig *rig); // the id of the one that ran last
// Of the node with that id, in a state that ran. Fails the test if the node did not.
GraphValue programmed_output(const Rig *rig, const char *node, int socket);
bool programmed_fired(const Rig *rig, const char *node);
