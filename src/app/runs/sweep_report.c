#include "app/runs/sweep_report.h"

#include "app/command.h"
#include "app/runs/run_result.h"
#include "platform/clock.h"

#include <stdio.h>

static const double SECONDS_BETWEEN_BARS = 0.1;

enum {
    BAR_LENGTH = 30,
    PROGRESS_WIDTH = 72,
};

static void draw_progress(SweepReport *report) {
    const Tally *tally = &report->tally;
    char bar[BAR_LENGTH + 1] = {0};
    memset(bar, '.', BAR_LENGTH);
    memset(bar, '#', (size_t)((uint64_t)tally->runs * BAR_LENGTH / report->total));
    fprintf(stderr, "\r[%s] %u of %u, %u won", bar, tally->runs, report->total, tally->won);
    report->progress_due = clock_seconds() + SECONDS_BETWEEN_BARS;
}

static void wipe_progress(SweepReport *report) {
    if (report->progress_due != 0) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
        report->progress_due = 0;
    }
}

static void print_line(const AttemptResult *result) {
    Json *json = json_new_object();
    json_set(json, "seed", json_new_number(result->seed));
    run_result_describe(json, result);
    command_print_json(json);
    (void)fflush(stdout);
}

static void note_failure(SweepReport *report, uint32_t seed, const char *reason) {
    SweepFailure *failure = report->failures;
    const SweepFailure *others = &report->failures[SWEEP_REASONS_TOLD];
    while (failure < others && failure->count > 0 && !text_equal(failure->reason, reason)) {
        failure++;
    }
    text_copy(failure->reason, sizeof failure->reason, failure < others ? reason : "Other reasons");
    if (failure->count < SWEEP_SEEDS_TOLD) {
        failure->seeds[failure->count] = seed;
    }
    failure->count++;
}

void sweep_report_add(SweepReport *report, const AttemptResult *result) {
    tally_add(&report->tally, result);
    if (result->status.outcome != OUTCOME_WON) {
        note_failure(report, result->seed, result->status.reason);
    }
    if (report->form == SWEEP_LINES) {
        wipe_progress(report);
        print_line(result);
    }
    if (report->shows_progress &&
        (clock_seconds() >= report->progress_due || report->tally.runs == report->total)) {
        draw_progress(report);
    }
}

static void print_totals(const Tally *tally) {
    Json *json = json_new_object();
    json_set(json, "runs", json_new_number(tally->runs));
    json_set(json, "won", json_new_number(tally->won));
    Json *failed = json_set(json, "failed_seeds", json_new_list());
    ARRAY_EACH (seed, &tally->failed_seeds) {
        json_push(failed, json_new_number(*seed));
    }
    float median = 0;
    json_set(json, "median_time",
             tally_median_time(tally, &median) ? json_new_float(median) : json_new_null());
    command_print_json(json);
}

static void print_words(const SweepReport *report) {
    const Tally *tally = &report->tally;
    printf("%s: won %u of %u", report->level_name, tally->won, tally->runs);
    float median = 0;
    if (tally_median_time(tally, &median)) {
        printf(", in a median of %.2f s", (double)median);
    }
    puts(".");
    for (int i = 0; i < COUNT_OF(report->failures) && report->failures[i].count > 0; i++) {
        const SweepFailure *failure = &report->failures[i];
        printf("  %s: seed%s", failure->reason, failure->count == 1 ? "" : "s");
        for (uint32_t seed = 0; seed < failure->count && seed < SWEEP_SEEDS_TOLD; seed++) {
            printf("%s %u", seed ? "," : "", failure->seeds[seed]);
        }
        if (failure->count > SWEEP_SEEDS_TOLD) {
            printf(" and %u more", failure->count - SWEEP_SEEDS_TOLD);
        }
        putchar('\n');
    }
}

void sweep_report_totals(SweepReport *report) {
    wipe_progress(report);
    if (report->form == SWEEP_TOTALS) {
        print_totals(&report->tally);
    } else if (report->form == SWEEP_WORDS) {
        print_words(report);
    }
}

void sweep_report_destroy(SweepReport *report) {
    wipe_progress(report);
    tally_destroy(&report->tally);
}
