// What `sweep` prints: as each run comes in, and at the end.
#pragma once

#include "forecast/sweep.h"

typedef enum {
    SWEEP_WORDS,
    SWEEP_TOTALS, // one JSON object
    SWEEP_LINES,  // one for each run
} SweepForm;

enum {
    SWEEP_REASONS_TOLD = 6,
    SWEEP_SEEDS_TOLD = 8, // for each reason
};

typedef struct {
    char reason[REASON_SIZE];
    uint32_t count;
    uint32_t seeds[SWEEP_SEEDS_TOLD];
} SweepFailure;

// Set the first four, and leave the rest zeroed.
typedef struct {
    SweepForm form;
    const char *level_name;
    uint32_t total;
    bool shows_progress; // on standard error

    Tally tally;
    SweepFailure failures[SWEEP_REASONS_TOLD + 1]; // the last gathers all other reasons
    double progress_due;
} SweepReport;

void sweep_report_add(SweepReport *report, const AttemptResult *result);
void sweep_report_totals(SweepReport *report);
void sweep_report_destroy(SweepReport *report);
