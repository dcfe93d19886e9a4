// Real time, for pacing frames and for benchmarks. The simulation never reads it.
#pragma once

#include <stdint.h>

// Never goes back. Only differences mean anything.
double clock_seconds(void);
// The date, as milliseconds since 1970.
int64_t clock_unix_milliseconds(void);
