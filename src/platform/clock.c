#define _POSIX_C_SOURCE 200809L
#include "platform/clock.h"

#include <time.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// Emscripten's clock() is the wall's.
// clang-format off
EM_JS(double, host_processor_seconds, (void), { const used = globalThis.process?.cpuUsage(); return used ? (used.user + used.system) / 1e6 : performance.now() / 1e3; });
// clang-format on

double clock_processor_seconds(void) {
    return host_processor_seconds();
}
#else
double clock_processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}
#endif

int64_t clock_unix_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}
