// Finds a number, usually an index into an array, by a 64-bit hash. Zeroed, it is empty.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t key;
    int value_plus_one; // 0 in a free slot
} LookupSlot;

typedef struct {
    LookupSlot *slots;
    int count, capacity;
} Lookup;

int lookup_find(const Lookup *lookup, uint64_t key); // -1 if it is not there
void lookup_set(Lookup *lookup, uint64_t key, int value);
void lookup_clear(Lookup *lookup);
void lookup_destroy(Lookup *lookup);
