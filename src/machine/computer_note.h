// What a graph did in one tick, as bytes to be kept for every tick of a run: the current state,
// which nodes fired, and what they gave. A debugger reads them to plot a wire, or to mark on a
// timeline when a node fired, without running anything again.
#pragma once

#include "machine/computer.h"

enum {
    COMPUTER_NOTE_NUMBERS = 192 // the most that a note holds of one state's outputs
};

// Appends nothing if the machine runs no graph.
void computer_note_write(const Machine *machine, Bytes *out);

// Its state is -1 if the note is empty.
ComputerStatus computer_note_status(ByteReader note);
// As computer_fired and computer_output answered at the time, the second to a float's precision.
// It is also false for outputs that were past the limit.
bool computer_note_fired(ByteReader note, int state, int node);
bool computer_note_output(ByteReader note, int state, int node, int socket, GraphValue *out);
