// Pointing a placed part outright, in place of searching for the rotation a quarter turn at a time.
#pragma once

#include "machine/blueprint.h"

// False for a part that works the same whichever way it is turned.
bool aim_applies(const PartType *type);

// The way it points on the grid: where a thruster pushes, a sensor looks, a hinge swings its arm or
// a wheel shows its hub.
Face aim_of(const Part *part);

// The nearest rotation that points the part at `index` that way, fits, and leaves it held if it is
// held now. Fails with the reason if there is none.
bool aim_rotation(const Blueprint *blueprint, int index, Face wanted, Rotation *out,
                  Error *why_not);
