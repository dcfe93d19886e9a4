// The levels that the player is making. Each is listed under Made by you like any level of theirs,
// but keeps one name however it changes, and so keeps its designs.
#pragma once

#include "replay/tape.h"
#include "screens/shell/shell.h"

enum {
    DRAFT_NEW = -1,    // in place of a listing: bare ground
    DRAFT_LATEST = -2, // the one that was worked on last
    DRAFT_NEW_CAVE = -3,
};

// Goes to the builder. Any level but a draft is opened as a copy.
void drafts_open(Shell *shell, int listing);

bool drafts_holds(const Listing *listing);
int drafts_find(const Profile *profile, const char *name); // its listing, or -1

// Where a draft is kept. Zeroed, it has not been yet.
typedef struct {
    ShelfName name;
    uint64_t stamp; // of its file, as this copy of the game last knew it
} DraftHome;

DraftHome drafts_home(const Profile *profile, int listing);
// Takes `level` over, and returns its listing. Its bests go if its course has changed. If another
// open copy of the game has saved it meanwhile, each keeps its own.
int drafts_keep(Shell *shell, DraftHome *home, Level *level);

// Call when the job's level is won. In test play the run becomes the draft's proof, once it has
// been played again as one and won again.
void drafts_note_win(Shell *shell, const Tape *tape);
