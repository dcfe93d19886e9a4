// The panes of panes.inc.
#pragma once

#include "screens/program/pane.h"

enum {
    LANGUAGE_LIMIT = 4
};

const Pane *language_at(int index); // NULL for the one past the last
// The one that the machine's program is in, or the first if it has none yet. NULL with no Computer.
const Pane *language_of(const Blueprint *blueprint);
