// Adds a one-cell part for a player who has not said where.
#pragma once

#include "edit/editor.h"

// Bolts it to the core's body, as near the machine's balance point as there is room, and never
// where it would seize a joint. One step of undo.
bool editor_install(Editor *editor, const PartType *type, Error *why_not);
