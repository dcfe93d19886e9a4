// All that `run` and `sweep` are asked to play: the parts packs, the level, the machine with its
// driver, and for how long.
#pragma once

#include "app/runs/run_setup.h"

typedef struct {
    Catalogue *catalogue;
    Level level;
    RunSetup setup; // has a machine
    double seconds;
} RunRequest;

// Destroy the result even if this fails.
bool run_request_read(RunRequest *out, const Arguments *arguments, Error *error);
// Likewise, where the first operand is open already.
bool run_request_read_from(RunRequest *out, Document *level, const Arguments *arguments,
                           Error *error);
void run_request_destroy(RunRequest *request); // a zeroed one too

// It borrows from the request. A script or a pilot that goes wrong stops it.
AttemptDef run_request_attempt(const RunRequest *request);
