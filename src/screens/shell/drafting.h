// Going to the builder, and coming from its test play with a win.
#pragma once

#include "profile/drafts.h"
#include "screens/shell/shell.h"

enum {
    DRAFT_NEW = -1,    // in place of a listing: bare ground
    DRAFT_LATEST = -2, // the one that was worked on last
    DRAFT_NEW_CAVE = -3,
};

// Any level but a draft is opened as a copy.
void drafting_open(Shell *shell, int listing);
// Call when the job's level is won. In test play the run becomes the draft's proof.
void drafting_note_win(Shell *shell, const Tape *tape);
