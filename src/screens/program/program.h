// The program screen: a pane for the Computer's language at the left, and the forecast at the
// right.
#pragma once

#include "forecast/sweep.h"
#include "screens/program/languages.h"
#include "screens/program/lookout.h"
#include "screens/program/outlook.h"
#include "screens/shell/help.h"

#define COLOUR_CHANGE COLOUR(0x8a5cf0) // where a forecast parts from the one before

enum {
    SEEDS_TRIED = 100,
};

// Seeds 1 to SEEDS_TRIED, each tried once. Zeroed, none has been.
typedef struct {
    bool is_open;
    uint32_t revision, last_tick; // that they were tried with
    ARRAY(Task *) tasks;          // while it is open
    SweepRun runs[SEEDS_TRIED];
    bool arrived[SEEDS_TRIED];
    Tally tally;
    Bounds paths;
    int pointed_at; // 1 + the run's index, or 0
    Lookout lookout;
} Seeds;

typedef struct {
    uint32_t job_serial;
    void *pane_states[LANGUAGE_LIMIT];
    const Pane *pane; // in view; NULL while the machine has no Computer
    Outlook outlook;
    Lookout lookout;
    Bounds path; // of the last whole forecast
    uint32_t path_serial;
    bool is_wide;
    Seeds seeds;
} Program;

// `asked` holds the pane's answers in this pass.
void program_draw_panel(Program *program, Shell *shell, Rect rect, const PanePass *asked);
void program_draw_verdict(Outlook *outlook, Shell *shell, Rect rect);
float program_time_height(const Ui *ui, bool with_watches);
void program_draw_time(Outlook *outlook, Shell *shell, Rect rect, const PanePass *asked);
Snippet program_time(uint32_t ticks); // "5.37 s", "1:05.20"
void program_offer_computer(Shell *shell, Rect area);
void program_test(const Program *program, Shell *shell); // on the forecast's seed

void seeds_open(Program *program, Shell *shell);
void seeds_pass(Program *program, Shell *shell);
void seeds_close(Seeds *seeds); // stops the sweep, which goes on when it is opened again
void seeds_destroy(Seeds *seeds);

extern const Help program_help;
