// What a script did in every tick of a run: its readings, the lines that it ran, and what it
// printed. Whoever runs it writes a note after each tick, on any thread; a Logbook gathers those.
//
// Tick N is the game once it has been stepped N times, and its note tells of the step that led
// there. So nothing has run at tick 0.
#pragma once

#include "script/interpreter/sandbox.h"
#include "script/scripted.h"

// Call it at tick 0, and after every step.
void logbook_write_note(Scripted *scripted, Bytes *note);

typedef struct {
    uint32_t seed;
    uint32_t age; // ticks that the script has run, with this one; 0 if it did not run in this
    int32_t waiting_line; // where its plan is left waiting; or 0
    int32_t lines_run;    // in all, so as many as there are to step through
    int32_t steps_used;
    int32_t reading_count, line_count, printed_size;
    int32_t first_reading, first_line; // in the logbook's arrays
} LogbookTick;

typedef struct {
    uint32_t tick;
    int start, size; // in `text`
} PrintedLine;

// Zeroed, it is empty.
typedef struct {
    ARRAY(LogbookTick) ticks;
    ARRAY(float) readings;
    ARRAY(LineCount) lines;
    ARRAY(PrintedLine) printed;
    Bytes text;
    ScriptFault fault; // the first, with the run's tick in place of the script's

    uint32_t counted_to;
    ARRAY(int64_t) counts; // by line
} Logbook;

void logbook_add(Logbook *logbook, ByteReader note); // the next tick's
void logbook_destroy(Logbook *logbook);

// How often a line ran in one tick, and in all up to and including it.
int logbook_count_in(const Logbook *logbook, uint32_t tick, int line);
int64_t logbook_count_until(Logbook *logbook, uint32_t tick, int line);
int logbook_waiting_line(const Logbook *logbook, uint32_t tick); // of the plan; or 0
// It ran in that tick, or the plan was waiting at it.
bool logbook_fired(const Logbook *logbook, uint32_t tick, int line);
int logbook_printed_until(const Logbook *logbook, uint32_t tick); // how many of `printed`

// A place in the run: just before a line is run.
typedef struct {
    uint32_t tick;
    int step; // among the lines run in that tick, from 0; -1 if there were none
} LineStep;

LineStep logbook_last_step(const Logbook *logbook, uint32_t tick);
// To the next line that runs, or the one before, in whichever tick. False if there is none.
bool logbook_step(const Logbook *logbook, LineStep *at, bool forward);
