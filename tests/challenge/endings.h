// Assertions on how a whole run ends. Each takes the members of a TrialDef.
#pragma once

#include "support/check.h"
#include "support/trial.h"

#define assert_wins(...) assert_ending(trial_play(&(TrialDef){__VA_ARGS__}), "won", "")
#define assert_loses(cause, ...) assert_ending(trial_play(&(TrialDef){__VA_ARGS__}), "lost", cause)

#define assert_ending(status, outcome, cause)                                                      \
    check_ending(status, outcome, cause, __FILE__, __LINE__)

void check_ending(GameStatus status, const char *outcome, const char *cause, const char *file,
                  int line);
