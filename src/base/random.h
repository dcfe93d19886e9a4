// Seeded random numbers (Mulberry32). Draw one number a statement: compilers evaluate a call's
// arguments in different orders.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t state; // start it at the seed
} Random;

static inline uint32_t random_next(Random *random) {
    random->state += 0x6d2b79f5U;
    uint32_t bits = random->state;
    bits = (bits ^ (bits >> 15)) * (bits | 1U);
    bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61U);
    return bits ^ (bits >> 14);
}

// In [0, 1).
static inline double random_unit(Random *random) {
    return random_next(random) / 4294967296.0;
}

static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * (float)random_unit(random);
}

// In [0, count).
static inline int random_below(Random *random, int count) {
    return (int)(random_unit(random) * count);
}
