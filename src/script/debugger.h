// Looks inside a script at any line of any tick of a run that is over, forward or backward. It runs
// the script again on the readings in a logbook, so it needs no physics.
//
//     Debugger *debugger = debugger_create(source, blueprint);
//     const Inspection *seen = debugger_inspect(debugger, &logbook, at, steps);
#pragma once

#include "script/interpreter/variables.h"
#include "script/logbook.h"

typedef struct Debugger Debugger;

typedef struct {
    int line; // that is about to run, or at which the plan is waiting; or 0
    bool is_waiting;
    Variables variables; // just before that line; then the ports read and written in the whole tick
} Inspection;

// Those that the logbook was written from. Both are copied.
Debugger *debugger_create(const char *source, const Blueprint *blueprint);
void debugger_destroy(Debugger *debugger);

// Spends about `steps` of the script's on getting there. NULL if that was not enough: call again.
// The result is good until the next call. The logbook may grow between calls.
const Inspection *debugger_inspect(Debugger *debugger, const Logbook *logbook, LineStep at,
                                   int steps);
