// Ways in which a running machine works against itself, which its builder would not guess.
#pragma once

#include "machine/machine.h"

// A wheel's motor holds the speed that its throttle asks for, so it brakes a machine that a jet or
// a propeller pushes any faster. `machine` may be NULL.
bool strain_wheels_fight_thrust(const Machine *machine);
