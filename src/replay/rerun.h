// A run that nobody has to drive, recorded a frame's worth at a time: a level's proof, or an
// earlier run's keys pressed again on a machine that has since been changed.
//
//     Rerun *rerun = rerun_driving(&changed, &last_run, &error);
//     while (!rerun_advance(rerun)) { ...draw a frame... }
//     Tape *tape = rerun_finish(rerun, &first_difference);
#pragma once

#include "replay/tape.h"

#define RERUN_SAME UINT32_MAX

typedef struct Rerun Rerun;

// Both give NULL if the game cannot be made.
Rerun *rerun_proof(const ReplayKind *kind, const Json *level, Error *error); // or it has no proof
// The course is drawn as it was for `before`, whatever the seed in `setup`. A script runs afresh.
Rerun *rerun_driving(const Setup *setup, const Replay *before, Error *error);

bool rerun_advance(Rerun *rerun); // true once it is over
float rerun_progress(const Rerun *rerun);

// Destroys the rerun, and hands over its tape, with the playhead at the start. `difference`, which
// may be NULL, gets the first tick at which something is over a centimetre or a degree from where
// it was before, or RERUN_SAME. Of a machine with other bodies, only the core is compared.
Tape *rerun_finish(Rerun *rerun, uint32_t *difference);
void rerun_destroy(Rerun *rerun);
