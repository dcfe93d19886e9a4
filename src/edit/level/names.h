// How one part of a level names another: what an objective, a trigger or a launcher may pick from,
// and keeping the names true as things are renamed.
#pragma once

#include "edit/level/slot.h"

// One thing that can be picked. For a thing that has no name yet, `id` is its path, and picking it
// gives it one.
typedef struct {
    char id[64], label[96];
} Option;

typedef ARRAY(Option) Options;

bool names_is_reference(const Slot *slot);
// What the reference at `path` may name. "" comes first if it may name nothing.
Options names_options(const Level *level, const char *path);
void names_pick(Level *level, const char *path, const char *option);
// What the reference wants, for when there is none: "zone", "door".
const char *names_wanted(const Level *level, const char *path);

// Makes whatever named `old` in the list with that key name `fresh` instead.
void names_follow(Level *level, const char *list, const char *old, const char *fresh);
// `wanted`, or that with a number, so that the list has no such thing in either level.
void names_fresh(Id out, const char *wanted, const char *list, const Level *one,
                 const Level *other);
