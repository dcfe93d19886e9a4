// What recording and seeking cost in a long run of a large machine, beside the same run unrecorded.
#pragma once

#include "base/json.h"

// NULL if no such machine can be built. Times are the processor's.
Json *replay_bench(int parts, int seconds, int reps, Error *error);
