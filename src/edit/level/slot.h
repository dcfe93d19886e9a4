// Any value of a level, by a path of the keys in its file: "par", "fog.near", "props.2.mass".
// Everything here follows the field tables, so a row added to them is reached at once.
// The air's "vents" and "pads" are also reached without "air.", as every other list of things is.
#pragma once

#include "challenge/level.h"

typedef struct {
    char text[96];
} SlotPath;

typedef struct {
    Field field;
    void *record;    // that `field` lies in; NULL if the path leads nowhere
    const char *key; // the field's own or, for an entry, its list's
} Slot;

SlotPath slot_path(const char *outer, const char *key); // `outer` may be empty
SlotPath slot_entry_path(const char *list, int index);
// Takes the last step off, and returns it.
SlotPath slot_path_shorten(SlotPath *path);

Slot slot_find(const Level *level, const char *path); // "" is the level itself
Slot slot_entry(const Slot *list, int index);
void *slot_member(const Slot *slot);
int slot_count(const Slot *list);

// As a file's value is read, so clamped and cleaned. NULL gives the fallback, or switches it off.
void slot_set(const Slot *slot, const Json *value, Problems *problems);
Slot slot_append(const Slot *list); // an entry at its fallbacks
void slot_remove(const Slot *list, int index);

// Visits `slot` and all within it, but for what is inside one for which `visit` returns false.
typedef bool SlotVisitor(const Slot *slot, void *context);
void slot_walk(const Slot *slot, SlotVisitor *visit, void *context);

// Differs whenever the level does.
uint64_t level_digest(const Level *level);
// Differs whenever a run on it could: words, par and looks do not count.
uint64_t level_course_digest(const Level *level);
