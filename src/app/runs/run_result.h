// How `run` and `sweep` word the end of a run, of a level or a maze.
#pragma once

#include "forecast/attempt.h"

// Gives a reason to one that had only run out of its `seconds`.
void run_result_explain(AttemptResult *result, double seconds);
Snippet run_result_hash(const AttemptResult *result);
// Sets the keys that every run has, but for its seed.
void run_result_describe(Json *object, const AttemptResult *result);
