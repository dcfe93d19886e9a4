// How a blueprint holds together. Parts bolted to each other fuse into one body; a jointed part
// starts a new one, and hangs from whatever its attach face touches. It takes time in proportion
// to the number of cells, so it can be worked out afresh after every edit.
#pragma once

#include "machine/blueprint.h"

typedef struct {
    int body;          // numbered in order of each one's first part
    int host;          // the part that its joint goes to, or -1
    Face host_face;    // on the grid, the face that touches the host
    bool roped;        // it is a winch, so it is the host that hangs
    bool seized;       // the build bridges its joint, which therefore cannot move
    bool disconnected; // nothing leads from it to the core (or with no core, to the first part)
} PartLink;

// The stretch of rail under a dolly.
typedef struct {
    Vec3 direction;             // on the grid
    float back, ahead;          // metres of travel each way; both 0 with no rail
    bool open_back, open_ahead; // nothing stands past that end
} RailRun;

typedef struct {
    ARRAY(PartLink) links; // one for each part
    int body_count, seized_count, disconnected_count;
} Structure;

Structure structure_of(const Blueprint *blueprint);
void structure_destroy(Structure *structure);

// Sets `carried[i]` for each part that moves when the joint of part `jointed` does, itself
// included. For a winch, that is what hangs from its rope.
void structure_carried(const Structure *structure, int jointed, bool *carried);

RailRun structure_rail_run(const Structure *structure, const Blueprint *blueprint, int dolly);
// The jointed part that a geared one follows, or -1.
int structure_leader(const Structure *structure, const Blueprint *blueprint, int geared);

typedef enum {
    HOLD_ALONE, // it touches nothing
    HOLD_HELD,
    HOLD_REFUSED, // it touches the machine, but on no face that joins
} HoldKind;

typedef struct {
    HoldKind kind;
    int refuser;  // the neighbour that does not join there, or -1 if it is the part itself
    bool by_host; // it is held, and by its attach face: the way that a jointed part is meant to sit
} Hold;

// Whether `part` would be held if it were added. The part at index `ignore` (or -1) does not count.
// For HOLD_REFUSED, `why_not` says which part refuses, and what to do.
Hold structure_hold(const Blueprint *blueprint, const Part *part, int ignore, Error *why_not);
