// How often something may be done: so much at once, and then at a steady rate.
//
//     if (!allowance_take(&guest->lines, (Rate){.most = 6, .a_second = 1}, now, 1)) { ... }
#pragma once

#include <stdbool.h>

// A bucket that fills at a steady rate. It counts what has been taken, so zeroed it is full.
typedef struct {
    double taken, when;
} Allowance;

typedef struct {
    double most, a_second;
} Rate;

static inline bool allowance_remains(Allowance *allowance, Rate rate, double now) {
    double taken = allowance->taken - (now - allowance->when) * rate.a_second;
    *allowance = (Allowance){taken > 0 ? taken : 0, now};
    return allowance->taken < rate.most;
}

// Takes nothing, and fails, if it is used up. The last to take from it may overdraw.
static inline bool allowance_take(Allowance *allowance, Rate rate, double now, double amount) {
    bool remains = allowance_remains(allowance, rate, now);
    allowance->taken += remains ? amount : 0;
    return remains;
}
