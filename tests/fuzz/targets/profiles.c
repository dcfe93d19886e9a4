// Saved profiles and Contraption's browser saves, merged into a save folder of their own.
#include "challenge/campaign.h"
#include "fuzz/target.h"
#include "profile/archive.h"
#include "support/scratch.h"

// With one level of the campaign, as reading them all would take most of the time.
static Profile small_profile(const char *folder) {
    Profile profile = {.catalogue = catalogue_create(),
                       .preferences = preferences_read(NULL),
                       .unsaved_packs = json_new_object()};
    text_copy(profile.store.folder.text, sizeof profile.store.folder.text, folder);
    Listing listing = {.number = 1, .name = {"loading-bay"}};
    campaign_level(&listing.level, campaign_find(listing.name.text));
    ARRAY_PUSH(&profile.listings, listing);
    return profile;
}

static bool take_profile(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    if (!json) {
        return fuzz_refused(&error);
    }
    void *folder = NULL;
    REQUIRE(scratch_create(&folder) == 0);
    Profile profile = small_profile(folder);
    Problems problems = {0};
    Arrivals first, second;
    bool read = archive_merge(&profile, json, &first, &problems, &error);
    if (read) {
        // All that was stored is found again, so nothing is added twice.
        REQUIRE(archive_merge(&profile, json, &second, NULL, NULL));
        REQUIRE(second.machines == 0 && second.levels == 0 && second.packs == 0);
    }
    problems_destroy(&problems);
    profile_close(&profile);
    REQUIRE(scratch_remove(&folder) == 0);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_profiles(Seeds *seeds) {
    seeds_add_documents(seeds, "save");
}

const FuzzTarget profile_reader = {"profile", take_profile, sow_profiles, .takes_json = true};
