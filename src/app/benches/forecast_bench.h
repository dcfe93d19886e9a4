// `bench forecast N`: N seconds of the dodger, forecast as the program screen does it, on one
// thread.
#pragma once

#include "base/json.h"

// `machine` is the id of a ready-made one that flies the dodger's level. NULL, with the reason, if
// the numbers are out of range.
Json *forecast_bench(int seconds, int reps, const char *machine, Error *error);
