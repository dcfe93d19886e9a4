// The player's worlds in the store. Each is a file, a card that a list can read in its stead, and
// up to four backups.
#pragma once

#include "profile/profile.h"
#include "render/orbit.h"
#include "world/card.h"

enum {
    WORLD_BACKUPS = 4,
    WORLD_BACKUP_MINUTES = 5, // the least time between two
};

typedef struct {
    ShelfName name;
    WorldCard card;
    int64_t saved;                  // milliseconds since 1970; 0 if it has lost its card
    int64_t backups[WORLD_BACKUPS]; // when each was saved; 0 for none
    Orbit view;                     // where the camera was; with no distance, nowhere yet
    uint64_t stamp;                 // of the card's file, as this copy of the game last knew it
} ShelvedWorld;

typedef ARRAY(ShelvedWorld) ShelvedWorlds;

// The latest first. It reads only the cards.
ShelvedWorlds world_shelf_list(const Store *store);
ShelvedWorld world_shelf_card(const Store *store, const char *name);
// One that the store does not hold yet, under a name of its own.
ShelvedWorld world_shelf_fresh(const Store *store, int64_t now);

// If its file is damaged, that is set aside and the latest backup that can be read is given, with
// a line in `problems`. A world that is only refused, as by an older game, is left where it is.
bool world_shelf_read(WorldPlan *out, const Profile *profile, const ShelvedWorld *world,
                      Problems *problems, Error *error);
bool world_shelf_read_backup(WorldPlan *out, const Profile *profile, const ShelvedWorld *world,
                             int backup, Error *error);
bool world_shelf_remove(const Store *store, const ShelvedWorld *world, Error *error);

// Saving is in two halves, so that the second can be done on another thread. The first brings
// `world` up to date, and packs all that is to be written. If another open copy of the game has
// saved that world meanwhile, this one gets a new name, so that each keeps its own.
void world_shelf_pack(Bytes *out, const Store *store, ShelvedWorld *world, const Bytes *text,
                      int64_t now);
bool world_shelf_write(ByteReader *packed, Error *error);
// Both halves, for a new world.
bool world_shelf_add(ShelvedWorld *out, const Store *store, const WorldPlan *plan, Error *error);

// For a saved profile: a list of the worlds, the latest first, as far as a profile has room. Each
// that is left out is a line in `problems`.
Json *world_shelf_export(const Store *store, Problems *problems);
// Adds those of such a list that the shelf lacks.
void world_shelf_import(const Profile *profile, const Json *list, Problems *problems);
