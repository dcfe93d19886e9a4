// Ties a course's bodies and a machine's to a slice of air: each is dragged by it and pushes it
// back, jets and rotors blow into it, and all are held to its plane. It has no state.
#pragma once

#include "course/air/sail.h"
#include "course/course.h"
#include "machine/machine.h"

typedef struct {
    ByBody body;
    Sail sail;
    int grid;     // which of the machine's bodies it is, or -1 for a prop
    bool is_held; // false if it hangs from a joint that leaves the plane, as a turntable's does
    float depth;  // the X at which its centre is held
} Floater;

typedef struct {
    const Course *course;
    ByWorld *physics;
    const Machine *machine; // may be NULL
    ARRAY(Floater) floaters;
} Coupling;

Coupling coupling_create(const Course *course, ByWorld *physics, const Machine *machine);
void coupling_destroy(Coupling *coupling);

// Each comes after the machine has acted, and before the physics steps.
void coupling_hold_to_plane(const Coupling *coupling);
void coupling_drag(const Coupling *coupling, Air *air);
float coupling_blow(const Coupling *coupling, Air *air); // returns the thrust, in newtons
