// Machines to choose among: the ready-made ones, or those on one of the store's shelves.
#pragma once

#include "machine/blueprint.h"
#include "profile/profile.h"

typedef struct {
    ShelfName name;
    Blueprint blueprint;
} Shelved;

typedef ARRAY(Shelved) Collection;

Collection collection_of_presets(const Catalogue *catalogue);
// The documents of a shelf named "SERIES-N", oldest first.
Collection collection_of_shelf(const Profile *profile, Shelf shelf, const char *series,
                               Problems *problems);
void collection_destroy(Collection *collection);

// The next name of a series that the shelf does not hold.
ShelfName collection_fresh_name(const Profile *profile, Shelf shelf, const char *series);
// False if there is none, or if it cannot be read and has been set aside.
bool collection_read(Blueprint *out, const Profile *profile, Shelf shelf, const char *name,
                     Problems *problems);
bool collection_write(const Profile *profile, Shelf shelf, const char *name,
                      const Blueprint *blueprint, Error *error);
// Under a fresh name of the series "machine".
bool collection_add(const Profile *profile, Shelf shelf, const Blueprint *blueprint, Error *error);

#define SERIES_MACHINE "machine"
