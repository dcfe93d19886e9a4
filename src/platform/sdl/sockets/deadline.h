// A moment from now, as pthread_cond_timedwait takes it.
#pragma once

#include <time.h>

static inline struct timespec deadline_after(double seconds) {
    const long long second = 1000000000;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long long nanoseconds = now.tv_nsec + (long long)(seconds > 0 ? seconds * (double)second : 0);
    return (struct timespec){now.tv_sec + nanoseconds / second, (long)(nanoseconds % second)};
}
