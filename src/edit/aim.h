// Pointing a placed part outright, in place of searching for the rotation a quarter turn at a time.
#pragma once

#include "edit/editor.h"

// False for a part that works the same whichever way it is turned.
bool aim_applies(const PartType *type);

// The way it points on the grid: where a thruster pushes, a sensor looks, a hinge swings its arm or
// a wheel shows its hub.
Face aim_of(const Part *part);

// Turns each selected part that can be aimed to the nearest rotation that points it that way, fits,
// and leaves it held if it is held now. One step of undo. Fails, with the reason, if the lead
// cannot be turned so.
bool aim_selected(Editor *editor, Face wanted, Error *why_not);
