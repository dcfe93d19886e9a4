// Sorts the bodies being stepped into islands: sets that contacts and joints link.
//
// Bodies are linked in order. A contact is kept by the earlier of its two bodies, so an island is
// whole as soon as its last body has been linked, and can be solved while it is still in the
// processor's cache.
#pragma once

#include "physics/collide/pair.h"

typedef struct {
    int from, to;
} Range;

// A dynamic body being stepped.
typedef struct {
    uint32_t body;
    uint32_t leader; // an earlier mover of its set, or itself
    uint32_t next;   // round and round its set
    uint32_t last;   // of the set, if it leads one
    int link;        // -1 if it has no joints
    int response;    // if so
    bool reports;    // a contact that it keeps may report
} Mover;

typedef struct {
    Range members;
    Range linkages, links, ties, rows, presses; // while it is in the group being solved
} Island;

typedef ARRAY(int) Ints;

// What all solvers of a step share. Each touches only the entries of its own islands.
typedef struct {
    ARRAY(Mover) movers; // in the order of their bodies
    ARRAY(Grips) grips;  // in step with the pages of contacts
    Ints joint_roles;    // for each joint: its link, or -2 less its tie, or -1 outside a group
    ARRAY(Island) whole;
    Indices members; // movers, island by island and in order within each
    // Whole islands are solved in groups. These are full, and wait to be solved.
    ARRAY(Range) groups;
    int grouped; // whole islands that have been put in a group
} Islands;

void islands_destroy(Islands *islands);
// Forgets the step before.
void islands_begin(Islands *islands, const State *state);
void islands_add_mover(Islands *islands, Space *space, uint32_t body);
// Call this for each mover in turn, once it has its contacts. The last completes the last group.
void islands_link(Islands *islands, const State *state, const Space *space, uint32_t mover);

static inline Mover *islands_member(const Islands *islands, int index) {
    return &islands->movers.items[islands->members.items[index]];
}

// One for each of the body's contacts.
static inline const Grip *islands_grips(const Islands *islands, const State *state, uint32_t body) {
    return islands->grips.items[body >> PAGE_SHIFT].items + body_at(state, body)->first_contact;
}
