// What the player keeps: JSON documents on a few shelves of the data folder, a file each. A file is
// replaced in one step, and two open copies of the game meet only if they save the very same thing.
// It knows nothing of what the documents mean, and whoever reads one must not trust it.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "platform/files.h"

typedef enum {
    SHELF_DESIGNS, // the machines built for each level
    SHELF_GARAGE,
    SHELF_ASSEMBLIES,
    SHELF_RECORDS,
    SHELF_LEVELS,
    SHELF_PACKS,
    SHELF_SETTINGS,
    SHELF_REPLAYS,
    SHELF_WORLDS,
    SHELF_WORLD_CARDS,
    SHELF_WORLD_BACKUPS,
} Shelf;

typedef struct {
    Path folder;
} Store;

// A name is lower-case letters, digits and hyphens.

// NULL if there is none. One that cannot be read is set aside, with a line in `problems`.
Json *store_read(const Store *store, Shelf shelf, const char *name, Problems *problems);
// Likewise for settings, bests and cards, which have no reader that could refuse them: NULL for one
// of a newer version too, which stays where it is.
Json *store_read_note(const Store *store, Shelf shelf, const char *name, Problems *problems);
// Fails if what is there says that it is of a version above `known`.
bool store_check_version(const Store *store, Shelf shelf, const char *name, int known,
                         Error *error);
bool store_holds(const Store *store, Shelf shelf, const char *name); // reads none of it
bool store_read_text(const Store *store, Shelf shelf, const char *name, Bytes *out); // as it lies
// Renames a document that its reader has refused, so that no later save overwrites it. One that was
// refused for being of a newer version stays where that version will look for it.
void store_set_aside(const Store *store, Shelf shelf, const char *name, const char *cause,
                     Problems *problems);
// Never replaces a document by one of an older version, but for a level.
bool store_write(const Store *store, Shelf shelf, const char *name, const Json *document,
                 Error *error);
// Likewise, in a file that no other user of the computer can read.
bool store_write_private(const Store *store, Shelf shelf, const char *name, const Json *document,
                         Error *error);
bool store_write_text(const Store *store, Shelf shelf, const char *name, const Bytes *text,
                      Error *error);
// Differs whenever the file does, so it tells if another open copy has written it. 0 if it is
// absent.
uint64_t store_stamp(const Store *store, Shelf shelf, const char *name);
uint64_t store_stamp_of(const Bytes *text);
bool store_remove(const Store *store, Shelf shelf, const char *name, Error *error);
// In alphabetical order. Release it with ARRAY_FREE.
Paths store_names(const Store *store, Shelf shelf);
