// Counted references to things that never change once they are shared, safe across threads.
#pragma once

#include <stdbool.h>

static inline void shared_take(int *references) {
    __atomic_fetch_add(references, 1, __ATOMIC_RELAXED);
}

// True for the last, whose holder frees the thing.
static inline bool shared_drop(int *references) {
    return __atomic_sub_fetch(references, 1, __ATOMIC_ACQ_REL) == 0;
}

static inline bool shared_is_alone(const int *references) {
    return __atomic_load_n(references, __ATOMIC_ACQUIRE) == 1;
}
