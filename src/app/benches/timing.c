#include "app/benches/timing.h"

#include <stdlib.h>

static int compare_times(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

void timing_sort(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
}

double timing_median(double *times, int count) {
    timing_sort(times, count);
    return times[count / 2];
}
