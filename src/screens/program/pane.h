// The editor of one of the Computer's languages. The program screen gives it the left of the
// window, and keeps the right for the forecast and the timeline. To add one, define a Pane and name
// it in panes.inc.
//
// A pane edits `shell->job.editor` as the studio does. The screen sees its revision rise, and
// starts a new forecast. The screen draws the backdrop, undo and redo, and takes Esc, Ctrl+Z, Tab,
// Space, comma and full stop if the pane has not.
#pragma once

#include "forecast/forecast.h"
#include "screens/shell/shell.h"

enum {
    PANE_WATCH_LIMIT = 3
};

typedef struct {
    uint32_t first, last; // ticks, both included
    const char *label;    // of a phase
} TickSpan;

// A value to plot against time.
typedef struct {
    const char *label, *unit;
    const float *values; // one a tick, from tick 0
    int count;
} Watch;

// One pass of a pane. What it points to in its answers must last until its next pass.
typedef struct {
    Shell *shell;
    Rect area;    // all its own, under the top row
    Rect tools;   // what is free of the top row, SIZE_BAR high: cut buttons off its right
    int computer; // the part's index in the editor's blueprint

    const Forecast *forecast; // never NULL, and grows from pass to pass while it arrives
    uint32_t forecast_serial; // rises when that is a new one: forget what was read from the last
    uint32_t tick;            // that the player has scrubbed to; never past what has arrived
    Challenge *challenge;     // at that tick, to read and not to step; NULL until it is there

    // ---- Its answers, which come zeroed

    bool only_rearranged; // what it edited in this pass cannot change a run: the forecast stands
    bool seeks;           // moves the playhead to `seek_tick`, and pauses
    uint32_t seek_tick;
    const char *marks_label; // what is selected: "Go to Lower", "Line 12"
    const TickSpan *marks;   // when that fired, in order
    int mark_count;
    const TickSpan *phases; // the states that the run goes through, in order
    int phase_count;
    Watch watches[PANE_WATCH_LIMIT]; // the screen fills those left over with height and speed
} PanePass;

typedef struct {
    const char *id, *label, *hint; // of its tab: "nodes", "Nodes", ...
    size_t size;                   // of its state, which starts zeroed
    // Whether the Computer's program is in this language. If no pane says so, the first is shown.
    bool (*holds)(const Blueprint *blueprint, int computer);
    // Makes it so, as one step of undo, and keeps what was written in the other language.
    void (*adopt)(Editor *editor, int computer);
    NoteTaker take_note;                      // read the notes with forecast_note; may be NULL
    void (*enter)(void *state, Shell *shell); // each time that it comes into view; may be NULL
    void (*pass)(void *state, PanePass *pass);
    void (*destroy)(void *state); // may be NULL
    // For a dialog, which lies over the whole screen. May be NULL.
    void (*pass_over)(void *state, Shell *shell);
} Pane;
