#include "screens/shell/drafts.h"

#include "edit/level/slot.h"
#include "replay/rerun.h"

#define SERIES_DRAFT "draft"

void drafts_open(Shell *shell, int listing) {
    shell->draft_wanted = listing;
    shell->wants_draft = shell->reenters = true;
    shell->next = SCREEN_BUILDER;
}

bool drafts_holds(const Listing *listing) {
    return listing->number == 0 && text_starts_with(listing->name.text, SERIES_DRAFT "-");
}

int drafts_find(const Profile *profile, const char *name) {
    int listing = profile->listings.count - 1;
    while (listing >= 0 && !text_equal(profile->listings.items[listing].name.text, name)) {
        listing--;
    }
    return listing;
}

DraftHome drafts_home(const Profile *profile, int listing) {
    if (listing < 0 || !drafts_holds(&profile->listings.items[listing])) {
        return (DraftHome){0};
    }
    ShelfName name = profile->listings.items[listing].name;
    return (DraftHome){name, store_stamp(&profile->store, SHELF_LEVELS, name.text)};
}

// One that no draft has, kept or not, and that none had whose designs are still about.
static ShelfName fresh_name(const Profile *profile) {
    Listing fresh = {0};
    for (int number = 1;; number++) {
        text_format(fresh.name.text, sizeof fresh.name.text, SERIES_DRAFT "-%04d", number);
        const Store *store = &profile->store;
        if (drafts_find(profile, fresh.name.text) < 0 &&
            !store_stamp(store, SHELF_LEVELS, fresh.name.text) &&
            !store_stamp(store, SHELF_SETTINGS, listing_series(&fresh).text)) {
            return fresh.name;
        }
    }
}

static void write_draft(Shell *shell, const Listing *listing) {
    Json *json = level_write(&listing->level);
    Error error;
    shell_check_saved(
        shell, store_write(&shell->profile.store, SHELF_LEVELS, listing->name.text, json, &error),
        &error);
    json_destroy(json);
}

int drafts_keep(Shell *shell, DraftHome *home, Level *level) {
    Profile *profile = &shell->profile;
    int index = drafts_find(profile, home->name.text);
    if (index < 0 || store_stamp(&profile->store, SHELF_LEVELS, home->name.text) != home->stamp) {
        Listing fresh = {.name = fresh_name(profile)};
        index = profile->listings.count;
        ARRAY_PUSH(&profile->listings, fresh);
    }
    Listing *listing = &profile->listings.items[index];
    if (listing->record.finishes + listing->assisted.finishes > 0 &&
        level_course_digest(&listing->level) != level_course_digest(level)) {
        listing->record = listing->assisted = (Record){0};
        store_remove(&profile->store, SHELF_RECORDS, listing->name.text, NULL);
        store_remove(&profile->store, SHELF_RECORDS, listing_record_name(listing, true).text, NULL);
    }
    level_destroy(&listing->level);
    listing->level = *level;
    *level = (Level){0};
    write_draft(shell, listing);
    *home = drafts_home(profile, index);
    return index;
}

// ---- The author's win

static bool record_win(Proof *proof, const Tape *tape) {
    const Setup *setup = tape_setup(tape);
    InputCursor cursor = {0};
    Controls before = {0};
    bool fits = true;
    for (uint32_t tick = 0; tick < tape_end(tape) && fits; tick++) {
        InputFrame frame = inputs_frame(tape_inputs(tape), &cursor, tick);
        fits = proof_record(proof, tick, &before, &frame);
        before = frame.controls;
    }
    proof->machine = json_copy(setup->machine);
    proof_set_seed(proof, setup->seed);
    return fits;
}

static bool is_won_by_its_proof(const Level *level, const ReplayKind *kind) {
    Json *json = level_write(level);
    Rerun *rerun = rerun_proof(kind, json, NULL);
    json_destroy(json);
    if (!rerun) {
        return false;
    }
    while (!rerun_advance(rerun)) {
    }
    Tape *tape = rerun_finish(rerun, NULL);
    tape_seek(tape, tape_end(tape));
    bool won = game_status(tape_game(tape)).outcome == OUTCOME_WON;
    tape_destroy(tape);
    return won;
}

// Whether the draft's file no longer holds this listing's level.
static bool was_changed_elsewhere(const Profile *profile, const Listing *listing) {
    Json *json = store_read(&profile->store, SHELF_LEVELS, listing->name.text, NULL);
    Level stored;
    bool is_changed = json && level_read(&stored, json, NULL, NULL);
    if (is_changed) {
        is_changed = level_digest(&stored) != level_digest(&listing->level);
        level_destroy(&stored);
    }
    json_destroy(json);
    return is_changed;
}

void drafts_note_win(Shell *shell, const Tape *tape) {
    if (!shell->job.drafting) {
        return;
    }
    Listing *listing = &shell->profile.listings.items[shell->job.listing];
    Level proven;
    level_copy(&proven, &listing->level);
    proof_destroy(&proven.proof);
    proven.has_proof = true;
    const char *refusal = tape_setup(tape)->packs            ? "the machine has parts from a pack"
                          : !record_win(&proven.proof, tape) ? "the run is too long to keep"
                          : !is_won_by_its_proof(&proven, tape_setup(tape)->kind)
                              ? "played again, it does not win"
                              : NULL;
    if (refusal) {
        notice_show(&shell->notice, NOTICE_WARNING, "This win cannot be the level's proof: %s.",
                    refusal);
        level_destroy(&proven);
        return;
    }
    level_tidy(&proven, NULL);
    if (was_changed_elsewhere(&shell->profile, listing)) {
        shell->draft_wanted = shell->job.listing = drafts_keep(shell, &(DraftHome){0}, &proven);
        shell->wants_draft = true;
    } else {
        level_destroy(&listing->level);
        listing->level = proven;
        write_draft(shell, listing);
    }
    notice_show(&shell->notice, NOTICE_GOOD, "This win now goes with the level, as its proof.");
}
