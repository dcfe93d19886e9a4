// A machine's file, written a few parts at a time, so that saving a large one holds up no frame.
#pragma once

#include "machine/blueprint.h"

// Zeroed, it is at the start.
typedef struct {
    Bytes text;
    int parts, strays; // written so far
} Transcript;

// Writes up to `most` more parts. True once `text` is the whole file. The blueprint must not change
// until then.
bool transcript_continue(Transcript *transcript, const Blueprint *blueprint, int most);
void transcript_destroy(Transcript *transcript);
