// A file for each limit of docs/limits.md, of any size: a head, so many items, and a tail.
#pragma once

#include "base/bytes.h"

typedef struct {
    const char *name;
    int most; // items. With 0, it is no limit, but a shape of file that could be slow to read
    // In each, ' stands for ". In an item, # is its number and @ three numbers that no other has.
    const char *head, *item, *tail;
    const char *words;   // that tell of one item too many
    const char *command; // that reads the file `past`; by default, `boltyard check past`
    bool is_unparted;    // no commas go between its items
} Limit;

const Limit *limit_at(int index); // NULL past the last

// Appends a file of `count` items; with -1, of as many as the limits on any JSON file allow.
void limit_write(Bytes *out, const Limit *limit, int count);
