#include "screens/shell/drafting.h"

void drafting_open(Shell *shell, int listing) {
    shell->draft_wanted = listing;
    shell->wants_draft = shell->reenters = true;
    shell->next = SCREEN_BUILDER;
}

void drafting_note_win(Shell *shell, const Tape *tape) {
    if (!shell->job.drafting) {
        return;
    }
    int listing = shell->job.listing;
    Level proven;
    Error error;
    if (!drafts_prove(&proven, &shell->profile.listings.items[listing].level, tape, &error)) {
        notice_show(&shell->notice, NOTICE_WARNING, "This win cannot be the level's proof: %s.",
                    error.message);
        return;
    }
    shell_check_saved(shell, drafts_keep_proven(&shell->profile, &proven, &listing, &error),
                      &error);
    if (listing != shell->job.listing) {
        shell->draft_wanted = shell->job.listing = listing;
        shell->wants_draft = true;
    }
    notice_show(&shell->notice, NOTICE_GOOD, "This win now goes with the level, as its proof.");
}
