#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_abort(void *memory) {
    if (!memory) {
        (void)fputs("boltyard: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *source, size_t size) {
    void *copy = or_abort(malloc(size ? size : 1));
    return size ? memcpy(copy, source, size) : copy;
}

void memory_free(void *memory) {
    free(memory);
}

void *array_grow(void *items, int *capacity, int wanted, size_t item_size) {
    int roomy = *capacity < INT_MAX / 2 ? *capacity + *capacity / 2 + 8 : INT_MAX;
    *capacity = wanted > roomy ? wanted : roomy;
    if ((size_t)*capacity > SIZE_MAX / item_size) {
        return or_abort(NULL);
    }
    return or_abort(realloc(items, (size_t)*capacity * item_size));
}
