// Real time, for pacing frames and for benchmarks. The simulation never reads it.
#pragma once

#include <stdint.h>

// Never goes back. Only differences mean anything.
double clock_seconds(void);
// That this process has spent on a processor, so that other programs add little to a benchmark. A
// browser does not tell, and gives clock_seconds.
double clock_processor_seconds(void);
void clock_sleep(double seconds); // a signal may cut it short; not for a page
// The date, as milliseconds since 1970.
int64_t clock_unix_milliseconds(void);
