#include "screens/shell/drafts.h"

#include "edit/level/slot.h"
#include "machine/blueprint_file.h"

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

bool drafts_wants_proof(const Shell *shell) {
    const Job *job = &shell->job;
    return job->drafting && !blueprint_uses_packs(&job->editor.blueprint);
}

void drafts_prove(Shell *shell, Proof *proof) {
    Listing *listing = &shell->profile.listings.items[shell->job.listing];
    json_destroy(proof->machine);
    proof->machine = blueprint_write(&shell->job.editor.blueprint);
    proof_destroy(&listing->level.proof);
    listing->level.proof = *proof;
    listing->level.has_proof = true;
    *proof = (Proof){0};
    level_tidy(&listing->level, NULL);
    write_draft(shell, listing);
}
