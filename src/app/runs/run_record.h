// What `run` can keep of the run that it plays: a replay for --record, and a table for --trace.
//
//     run_record_open(&record, arguments, seconds, &error);
//     run_record_play(&record, attempt);
//     run_record_close(&record, &def, &error);
#pragma once

#include "app/runs/run_setup.h"
#include "replay/replay.h"

#include <stdio.h>

// Zeroed, it keeps nothing.
typedef struct {
    const char *replay_path, *trace_path;
    Challenge *challenge;
    Inputs inputs;
    Journal journal;
    FILE *trace;
    Channels channels;
    Bytes row;
} RunRecord;

bool run_record_open(RunRecord *out, const Arguments *arguments, double seconds, Error *error);
// With other paths, which must outlive it. Either may be NULL.
bool run_record_open_at(RunRecord *out, const char *replay_path, const char *trace_path,
                        double seconds, Error *error);
// To its end. It must outlive the record.
void run_record_play(RunRecord *record, Attempt *attempt);
// Writes the replay, if a run began, and releases everything even if it fails.
bool run_record_close(RunRecord *record, const ChallengeDef *def, Error *error);
