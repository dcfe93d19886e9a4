// The levels that the player is making. Each is listed under Made by you like any level of theirs,
// but keeps one name however it changes, and so keeps its designs.
#pragma once

#include "profile/profile.h"
#include "replay/tape.h"

bool drafts_holds(const Listing *listing);
int drafts_find(const Profile *profile, const char *name); // its listing, or -1

// Where a draft is kept. Zeroed, it has not been yet.
typedef struct {
    ShelfName name;
    uint64_t stamp; // of its file, as this copy of the game last knew it
} DraftHome;

DraftHome drafts_home(const Profile *profile, int listing);

// Both of these take `level` over and set `*listing` to where it now is, even when they fail, which
// means only that it was not saved. If another open copy of the game has saved that draft
// meanwhile, each keeps its own.

// Its bests go if its course has changed.
bool drafts_keep(Profile *profile, DraftHome *home, Level *level, int *listing, Error *error);
// For what drafts_prove has made of the draft at `*listing`.
bool drafts_keep_proven(Profile *profile, Level *level, int *listing, Error *error);

// A copy of `level` with the won run on `tape` as its proof, once that has been played again as one
// and has won again. Fails with the reason, leaving nothing to destroy.
bool drafts_prove(Level *out, const Level *level, const Tape *tape, Error *error);
