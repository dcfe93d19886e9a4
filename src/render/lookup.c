#include "render/lookup.h"

#include "base/array.h"

// The slot that holds `key`, or the free one where it belongs.
static LookupSlot *slot_for(const Lookup *lookup, uint64_t key) {
    uint32_t mask = (uint32_t)lookup->capacity - 1;
    uint32_t index = (uint32_t)(key * 0x9e3779b97f4a7c15U >> 32) & mask;
    while (lookup->slots[index].value_plus_one && lookup->slots[index].key != key) {
        index = (index + 1) & mask;
    }
    return &lookup->slots[index];
}

static void grow(Lookup *lookup) {
    Lookup grown = {.count = lookup->count,
                    .capacity = lookup->capacity ? lookup->capacity * 2 : 64};
    grown.slots = memory_zeroed((size_t)grown.capacity, sizeof *grown.slots);
    for (int i = 0; i < lookup->capacity; i++) {
        if (lookup->slots[i].value_plus_one) {
            *slot_for(&grown, lookup->slots[i].key) = lookup->slots[i];
        }
    }
    memory_free(lookup->slots);
    *lookup = grown;
}

int lookup_find(const Lookup *lookup, uint64_t key) {
    return lookup->count ? slot_for(lookup, key)->value_plus_one - 1 : -1;
}

void lookup_set(Lookup *lookup, uint64_t key, int value) {
    if (lookup->count * 2 >= lookup->capacity) {
        grow(lookup);
    }
    LookupSlot *slot = slot_for(lookup, key);
    lookup->count += !slot->value_plus_one;
    *slot = (LookupSlot){key, value + 1};
}

void lookup_clear(Lookup *lookup) {
    if (lookup->count) {
        memset(lookup->slots, 0, (size_t)lookup->capacity * sizeof *lookup->slots);
    }
    lookup->count = 0;
}

void lookup_destroy(Lookup *lookup) {
    memory_free(lookup->slots);
    *lookup = (Lookup){0};
}
