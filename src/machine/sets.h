// Disjoint sets of the numbers below a count, each led by its lowest member.
#pragma once

#include "base/array.h"
#include "base/scalar.h"

// Each alone. Release it with memory_free.
static inline int *sets_create(int count) {
    int *leaders = memory_zeroed((size_t)count + 1, sizeof *leaders);
    for (int i = 0; i < count; i++) {
        leaders[i] = i;
    }
    return leaders;
}

static inline int sets_find(int *leaders, int member) {
    while (leaders[member] != member) {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    return member;
}

static inline void sets_join(int *leaders, int a, int b) {
    a = sets_find(leaders, a);
    b = sets_find(leaders, b);
    leaders[int_max(a, b)] = int_min(a, b);
}
