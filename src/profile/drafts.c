#include "profile/drafts.h"

#include "edit/level/slot.h"
#include "replay/rerun.h"

#define SERIES_DRAFT "draft"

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

// Takes `level` over.
static bool replace_level(const Profile *profile, Listing *listing, Level *level, Error *error) {
    level_destroy(&listing->level);
    listing->level = *level;
    *level = (Level){0};
    Json *json = level_write(&listing->level);
    bool saved = store_write(&profile->store, SHELF_LEVELS, listing->name.text, json, error);
    json_destroy(json);
    return saved;
}

// Those that a newer version has stored could not be read, and are left.
static void forget_bests(const Store *store, const Listing *listing) {
    for (int assisted = 0; assisted < 2; assisted++) {
        ShelfName name = listing_record_name(listing, assisted);
        if (record_read(store, name.text, NULL).finishes > 0) {
            store_remove(store, SHELF_RECORDS, name.text, NULL);
        }
    }
}

bool drafts_keep(Profile *profile, DraftHome *home, Level *level, int *listing, Error *error) {
    int index = drafts_find(profile, home->name.text);
    if (index < 0 || store_stamp(&profile->store, SHELF_LEVELS, home->name.text) != home->stamp) {
        Listing fresh = {.name = fresh_name(profile)};
        index = profile->listings.count;
        ARRAY_PUSH(&profile->listings, fresh);
    }
    Listing *kept = &profile->listings.items[index];
    if (kept->record.finishes + kept->assisted.finishes > 0 &&
        level_course_digest(&kept->level) != level_course_digest(level)) {
        kept->record = kept->assisted = (Record){0};
        forget_bests(&profile->store, kept);
    }
    bool saved = replace_level(profile, kept, level, error);
    *home = drafts_home(profile, index);
    *listing = index;
    return saved;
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

bool drafts_prove(Level *out, const Level *level, const Tape *tape, Error *error) {
    if (tape_setup(tape)->packs) {
        return error_set(error, "the machine has parts from a pack");
    }
    level_copy(out, level);
    proof_destroy(&out->proof);
    out->has_proof = true;
    bool is_proven =
        (record_win(&out->proof, tape) || error_set(error, "the run is too long to keep")) &&
        (is_won_by_its_proof(out, tape_setup(tape)->kind) ||
         error_set(error, "played again, it does not win"));
    if (is_proven) {
        level_tidy(out, NULL);
    } else {
        level_destroy(out);
    }
    return is_proven;
}

bool drafts_keep_proven(Profile *profile, Level *level, int *listing, Error *error) {
    Listing *draft = &profile->listings.items[*listing];
    return was_changed_elsewhere(profile, draft)
               ? drafts_keep(profile, &(DraftHome){0}, level, listing, error)
               : replace_level(profile, draft, level, error);
}
