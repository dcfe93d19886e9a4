// Putting a benchmark's times in order.
#pragma once

void timing_sort(double *times, int count);     // the least first
double timing_median(double *times, int count); // leaves them sorted; there must be one
