// What the forecast says that the script did, at the playhead and over the whole run.
#pragma once

#include "screens/program/pane.h"
#include "script/debugger.h"

// Zeroed, it is ready to follow.
typedef struct {
    uint32_t serial; // of the forecast
    Logbook logbook;
    Debugger *debugger;
    LineStep at;
    bool is_stepping;             // the player chose `at`, line by line
    const Inspection *inspection; // of `at`, or of an earlier place while it is getting there

    int marked_line, marked_ticks;
    ARRAY(TickSpan) marks;
    char marks_label[24];
    int phased_ticks;
    ARRAY(TickSpan) phases; // one for each line at which the plan waits
    ARRAY(char *) verbs;    // their labels, by line
} Hindsight;

// Catches up with the forecast, and gives the timeline the plan's phases and when `line` (which may
// be 0) fired.
void hindsight_follow(Hindsight *hindsight, PanePass *pass, const char *source, int line);
void hindsight_destroy(Hindsight *hindsight);

bool hindsight_can_step(const Hindsight *hindsight, bool forward);
void hindsight_step(Hindsight *hindsight, PanePass *pass, bool forward);

// The variables and the output, one over the other.
typedef struct {
    Scroll variables, output;
    int printed; // lines, in the last pass
} Readout;

void readout_pass(Readout *readout, const Hindsight *hindsight, PanePass *pass, Rect rect);
