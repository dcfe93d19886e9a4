// What the player has: their parts, their levels with the bests on each, and their preferences. It
// is read from the store once, and each change is written back at once.
#pragma once

#include "challenge/level.h"
#include "machine/catalogue.h"
#include "profile/preferences.h"
#include "store/records.h"

typedef struct {
    char text[96];
} ShelfName; // of a document in the store

// A level on the challenge list.
typedef struct {
    Level level;
    int number; // in the campaign or in Air Mail, from 1; 0 for the player's own
    ShelfName name;
    Record record;
    Record assisted; // of runs that used rewind or slow motion
} Listing;

typedef struct {
    Store store;
    Catalogue *catalogue;
    ARRAY(Listing) listings; // the campaign first, and then Air Mail
    Preferences preferences;
    Preferences last_saved;
    Json *unsaved_packs; // the source of each that storage refused, by its id
} Profile;

// Never fails: what cannot be read is set aside, with a line in `problems`.
Profile profile_open(const char *folder, Problems *problems);
void profile_close(Profile *profile);

// All of these take effect even when they fail, which means only that the change was not saved.

bool profile_save_preferences(Profile *profile, Error *error);
// Takes `level` over, and sets `*index` to its listing: the old one, if it is there already.
bool profile_add_level(Profile *profile, Level *level, int *index, Error *error);
bool profile_remove_level(Profile *profile, int index, Error *error);
// Takes `pack` over. `source` is what it was read from.
bool profile_add_pack(Profile *profile, Pack *pack, const Json *source, Error *error);
bool profile_remove_pack(Profile *profile, const char *id, Error *error);
// What an installed pack was read from, whether or not it could be saved; or NULL. Destroy it.
Json *profile_pack_source(const Profile *profile, const char *id, Problems *problems);

bool listing_is_air_mail(const Listing *listing); // one of the game's own levels with air
ShelfName listing_series(const Listing *listing); // of its designs; NULL is the test yard
ShelfName listing_record_name(const Listing *listing, bool assisted);
Medal listing_medal(const Listing *listing);
// What a win earns: by its score on a scored level, and otherwise by its time.
Medal medal_of_win(const Level *level, float seconds, int score);
// The first of the campaign that is unsolved, or -1. A lesson is passed over once a later challenge
// has been solved.
int profile_next_up(const Profile *profile);
