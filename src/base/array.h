// Heap memory and growable arrays. Running out of memory ends the program with a message: every
// size that comes from outside is checked against a limit before it reaches here.
//
//     typedef ARRAY(Crate) Crates;
//     Crates crates = {0};
//     ARRAY_PUSH(&crates, (Crate){.mass = 5});
//     ARRAY_EACH (crate, &crates) { ... }
//     ARRAY_FREE(&crates);
#pragma once

#include <stddef.h>
#include <string.h>

void *memory_zeroed(size_t count, size_t size); // release with memory_free
void *memory_copy(const void *source, size_t size);
void memory_free(void *memory);

#define COUNT_OF(fixed_array) ((int)(sizeof(fixed_array) / sizeof((fixed_array)[0])))

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// Returns `items`, moved to where there is room for `wanted` of them.
void *array_grow(void *items, int *capacity, int wanted, size_t item_size)
    __attribute__((returns_nonnull));

#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) > (array)->capacity || !(array)->items                                               \
         ? (void)((array)->items = array_grow((array)->items, &(array)->capacity, (wanted),        \
                                              sizeof *(array)->items))                             \
         : (void)0)

// Items that this adds hold anything.
#define ARRAY_RESIZE(array, wanted)                                                                \
    (ARRAY_RESERVE(array, wanted), (void)((array)->count = (wanted)))

// The value must not depend on the array's own count.
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)

// Keeps the order of the rest.
#define ARRAY_REMOVE(array, index)                                                                 \
    ((array)->count--, (void)memmove(&(array)->items[index], &(array)->items[(index) + 1],         \
                                     (size_t)((array)->count - (index)) * sizeof *(array)->items))

#define ARRAY_COPY(to, from)                                                                       \
    (ARRAY_RESIZE(to, (from)->count),                                                              \
     (from)->count                                                                                 \
         ? (void)memcpy((to)->items, (from)->items, (size_t)(from)->count * sizeof *(to)->items)   \
         : (void)0)

#define ARRAY_FREE(array)                                                                          \
    (memory_free((array)->items), (array)->items = NULL,                                           \
     (void)((array)->count = (array)->capacity = 0))

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name being declared
#define ARRAY_EACH(item, array)                                                                    \
    for (__typeof__(&*(array)->items) item = (array)->items;                                       \
         item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)
