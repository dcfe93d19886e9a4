// A quick 64-bit hash that is the same on every platform. It tells states apart and catches
// damage; it is no defence against someone who sets out to make two things collide.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Folds `value` into `hash`. The order of folding matters.
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t mixed = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return (mixed ^ (mixed >> 29)) + 0x632be59bd9b4e019U;
}

// Folds `size` bytes into `hash`, which starts at 0.
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
