// Tables of records, cut into pages so that a snapshot, a restore or a hash handles only the pages
// that have changed. Each live page remembers a frozen copy of itself and a hash; writing to it
// puts both out of date. Frozen pages never change, and are shared among worlds and snapshots.
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

#define PAGE_SHIFT 5
#define PAGE_RECORDS (1U << PAGE_SHIFT)

typedef struct {
    int references;
    int size;
    uint8_t bytes[];
} FrozenPage;

enum {
    PAGE_FROZEN = 1,
    PAGE_HASHED = 2,
};

typedef struct {
    uint8_t *bytes;
    int size, capacity;
    FrozenPage *frozen;
    uint64_t hash;
    int current; // which of the two still hold
} Page;

typedef ARRAY(Page) Pages;

// Counted references, safe across threads. Dropping returns true for the last.
static inline void reference_take(int *references) {
    __atomic_fetch_add(references, 1, __ATOMIC_RELAXED);
}

static inline bool reference_drop(int *references) {
    return __atomic_sub_fetch(references, 1, __ATOMIC_ACQ_REL) == 0;
}

// Threads that write different records of a page may all call this. Looking first keeps them from
// taking the cache line from one another.
static inline void page_touch(Page *page) {
    if (__atomic_load_n(&page->current, __ATOMIC_RELAXED)) {
        __atomic_store_n(&page->current, 0, __ATOMIC_RELAXED);
    }
}

// Pages that this adds are empty.
void pages_resize(Pages *pages, int count);
void pages_destroy(Pages *pages);
uint64_t pages_hash(Pages *pages, uint64_t hash);

// Keeps what fits, and returns the bytes to be written.
void *page_resize(Page *page, int size);
void page_write(Page *page, const void *bytes, int size);

// Returns a new reference.
FrozenPage *page_freeze(Page *page);
// False if the page held just that already.
bool page_thaw(Page *page, FrozenPage *frozen);
void frozen_page_release(FrozenPage *frozen);
