// What a click in the studio does with a plan, beyond adding its parts.
#pragma once

#include "edit/plan.h"

typedef struct {
    int first;         // the index of the first new part
    int rotors_linked; // that a new flight controller has taken over
} Built;

// Carries out a plan that is not refused. Rotors that the player has not bound go to the flight
// controller, a saved assembly becomes a group of its name, and what has something to set is left
// selected. It is all one step of undo.
Built building_carry_out(const Plan *plan, Editor *editor);
