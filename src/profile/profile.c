#include "profile/profile.h"

#include "base/hash.h"
#include "challenge/air_mail.h"
#include "challenge/campaign.h"
#include "machine/pack.h"

#include <inttypes.h>

static const char PREFERENCES[] = "preferences";

// A level of the player's is known by its content, so that an altered copy starts its own bests.
static ShelfName name_by_content(const Level *level) {
    Json *json = level_write(level);
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    ShelfName name;
    text_format(name.text, sizeof name.text, "own-%016" PRIx64,
                hash_bytes(0, text.data, text.size));
    bytes_destroy(&text);
    json_destroy(json);
    return name;
}

static void list(Profile *profile, Listing *listing, const char *name, Problems *problems) {
    text_copy(listing->name.text, sizeof listing->name.text, name);
    listing->record = record_read(&profile->store, listing->name.text, problems);
    listing->assisted =
        record_read(&profile->store, listing_record_name(listing, true).text, problems);
    ARRAY_PUSH(&profile->listings, *listing);
}

static void read_levels(Profile *profile, Problems *problems) {
    for (int i = 0; i < campaign_count(); i++) {
        Listing listing = {.number = i + 1};
        campaign_level(&listing.level, i);
        list(profile, &listing, listing.level.id, problems);
    }
    for (int i = 0; i < air_mail_count(); i++) {
        Listing listing = {.number = i + 1};
        air_mail_level(&listing.level, i);
        list(profile, &listing, listing.level.id, problems);
    }
    Paths names = store_names(&profile->store, SHELF_LEVELS);
    ARRAY_EACH (name, &names) {
        Json *json = store_read(&profile->store, SHELF_LEVELS, name->text, problems);
        Listing listing = {0};
        Error error;
        if (json && level_read(&listing.level, json, NULL, &error)) {
            list(profile, &listing, name->text, problems);
        } else if (json) {
            store_set_aside(&profile->store, SHELF_LEVELS, name->text, error.message, problems);
        }
        json_destroy(json);
    }
    ARRAY_FREE(&names);
}

static void read_packs(Profile *profile, Problems *problems) {
    Paths names = store_names(&profile->store, SHELF_PACKS);
    ARRAY_EACH (name, &names) {
        Json *json = store_read(&profile->store, SHELF_PACKS, name->text, problems);
        Pack pack = {0};
        Error error;
        if (json && pack_read(&pack, json, PACK_IMPORTED, NULL, &error)) {
            catalogue_install(profile->catalogue, &pack);
        } else if (json) {
            store_set_aside(&profile->store, SHELF_PACKS, name->text, error.message, problems);
        }
        json_destroy(json);
    }
    ARRAY_FREE(&names);
}

Profile profile_open(const char *folder, Problems *problems) {
    Profile profile = {.catalogue = catalogue_create(), .unsaved_packs = json_new_object()};
    text_copy(profile.store.folder.text, sizeof profile.store.folder.text, folder);
    Json *json = store_read_note(&profile.store, SHELF_SETTINGS, PREFERENCES, problems);
    profile.preferences = profile.last_saved = preferences_read(json);
    json_destroy(json);
    read_packs(&profile, problems);
    read_levels(&profile, problems);
    return profile;
}

void profile_close(Profile *profile) {
    ARRAY_EACH (listing, &profile->listings) {
        level_destroy(&listing->level);
    }
    ARRAY_FREE(&profile->listings);
    catalogue_destroy(profile->catalogue);
    json_destroy(profile->unsaved_packs);
}

// What has not changed here stays as it is stored, since another open copy may have changed it.
bool profile_save_preferences(Profile *profile, Error *error) {
    Json *json = preferences_write(&profile->preferences);
    Json *before = preferences_write(&profile->last_saved);
    Json *stored = store_read_note(&profile->store, SHELF_SETTINGS, PREFERENCES, NULL);
    JSON_EACH (member, stored) {
        const char *key = json_key(member);
        if (json_get(json, key) && json_equal(json_get(json, key), json_get(before, key))) {
            json_set(json, key, json_copy(member));
        }
    }
    bool saved = store_write(&profile->store, SHELF_SETTINGS, PREFERENCES, json, error);
    if (saved) {
        profile->last_saved = profile->preferences;
    }
    json_destroy(stored);
    json_destroy(before);
    json_destroy(json);
    return saved;
}

bool profile_add_level(Profile *profile, Level *level, int *index, Error *error) {
    ShelfName name = name_by_content(level);
    for (*index = 0; *index < profile->listings.count; ++*index) {
        const Level *listed = &profile->listings.items[*index].level;
        if (text_equal(listed->id, level->id) &&
            text_equal(name_by_content(listed).text, name.text)) {
            level_destroy(level);
            return true;
        }
    }
    list(profile, &(Listing){.level = *level}, name.text, NULL);
    Json *json = level_write(level);
    *level = (Level){0};
    bool saved = store_write(&profile->store, SHELF_LEVELS, name.text, json, error);
    json_destroy(json);
    return saved;
}

bool profile_remove_level(Profile *profile, int index, Error *error) {
    ShelfName name = profile->listings.items[index].name;
    level_destroy(&profile->listings.items[index].level);
    ARRAY_REMOVE(&profile->listings, index);
    return store_remove(&profile->store, SHELF_LEVELS, name.text, error);
}

bool profile_add_pack(Profile *profile, Pack *pack, const Json *source, Error *error) {
    bool saved = store_write(&profile->store, SHELF_PACKS, pack->id, source, error);
    json_remove(profile->unsaved_packs, pack->id);
    if (!saved) {
        json_set(profile->unsaved_packs, pack->id, json_copy(source));
    }
    catalogue_install(profile->catalogue, pack);
    return saved;
}

bool profile_remove_pack(Profile *profile, const char *id, Error *error) {
    bool saved = store_remove(&profile->store, SHELF_PACKS, id, error);
    json_remove(profile->unsaved_packs, id);
    catalogue_uninstall(profile->catalogue, id);
    return saved;
}

Json *profile_pack_source(const Profile *profile, const char *id, Problems *problems) {
    const Json *unsaved = json_get(profile->unsaved_packs, id);
    return unsaved ? json_copy(unsaved) : store_read(&profile->store, SHELF_PACKS, id, problems);
}

bool listing_is_air_mail(const Listing *listing) {
    return listing->number > 0 && listing->level.layout.has_air;
}

ShelfName listing_series(const Listing *listing) {
    ShelfName series = {"yard"};
    if (listing) {
        text_format(series.text, sizeof series.text, "for-%s", listing->name.text);
    }
    return series;
}

ShelfName listing_record_name(const Listing *listing, bool assisted) {
    ShelfName name;
    text_format(name.text, sizeof name.text, "%s%s", listing->name.text,
                assisted ? "--assisted" : "");
    return name;
}

Medal medal_of_win(const Level *level, float seconds, int score) {
    return level->is_scored ? medal_for_score(score, level->scoring.gold)
                            : medal_for(seconds, level->par);
}

Medal listing_medal(const Listing *listing) {
    const Record *best = &listing->record;
    return best->finishes ? medal_of_win(&listing->level, best->seconds, best->score) : MEDAL_NONE;
}

int profile_next_up(const Profile *profile) {
    int next = -1;
    bool is_past_it = false;
    for (int i = profile->listings.count - 1; i >= 0; i--) {
        const Listing *listing = &profile->listings.items[i];
        bool teaches = chapter_info(listing->level.chapter)->teaches;
        if (listing_is_air_mail(listing)) {
            continue;
        }
        if (listing->number > 0 && listing->record.finishes > 0) {
            is_past_it |= !teaches;
        } else if (listing->number > 0 && !(teaches && is_past_it && next >= 0)) {
            next = i;
        }
    }
    return next;
}
