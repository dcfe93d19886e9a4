// What a reader had to change or found amiss, a line each, worded for the player. Unlike an Error,
// none of them stops a document from opening.
#pragma once

#include "base/array.h"
#include "base/error.h"

enum {
    PROBLEM_LIMIT = 500, // past it, one last line counts the rest
};

// Zeroed, it is empty.
typedef struct {
    Error *items;
    int count, capacity;
    int unlisted;
} Problems;

// Adds "place: ...", or just the words if `place` is NULL or empty. `problems` may be NULL.
void problems_add(Problems *problems, const char *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Adds those of a document within a document, each after `place`, and destroys `inner`.
void problems_take(Problems *problems, const char *place, Problems *inner);
void problems_destroy(Problems *problems);
