#include "base/version.h"
#include "machine/blueprint_file.h"
#include "machine/pack.h"
#include "profile/archive.h"
#include "profile/maze_bests.h"
#include "profile/replay_shelf.h"
#include "profile/world_shelf.h"

typedef struct {
    const char *id; // in the document
    int listing;
} LevelAlias;

typedef struct {
    Profile *profile;
    Arrivals arrivals;
    Problems *problems;
    ARRAY(LevelAlias) aliases;
} Merge;

// A series on a shelf, which takes no machine twice.
typedef struct {
    Shelf shelf;
    ShelfName series;
    ARRAY(uint64_t) held; // a hash of each
} Destination;

// Whatever the order of its keys, which may change when a mended part is stored and read again.
static uint64_t hash_of(const Blueprint *blueprint) {
    Json *json = blueprint_write(blueprint);
    uint64_t hash = setup_fingerprint(json);
    json_destroy(json);
    return hash;
}

static Destination destination_open(const Merge *merge, Shelf shelf, ShelfName series) {
    Destination destination = {shelf, series};
    Collection held = collection_of_shelf(merge->profile, shelf, series.text, merge->problems);
    ARRAY_EACH (shelved, &held) {
        ARRAY_PUSH(&destination.held, hash_of(&shelved->blueprint));
    }
    collection_destroy(&held);
    return destination;
}

static bool is_new_to(Destination *destination, const Blueprint *blueprint) {
    uint64_t hash = hash_of(blueprint);
    ARRAY_EACH (held, &destination->held) {
        if (*held == hash) {
            return false;
        }
    }
    ARRAY_PUSH(&destination->held, hash);
    return true;
}

// A `name` replaces the machine's own.
static void merge_machine(Merge *merge, Destination *to, const Json *json, const char *name,
                          const char *place) {
    Blueprint blueprint = {0};
    Problems changes = {0};
    Error error;
    bool fine = blueprint_read(&blueprint, json, merge->profile->catalogue, &changes, &error);
    if (fine && name && name[0]) {
        text_clean(blueprint.name, sizeof blueprint.name, name);
    }
    if (fine && is_new_to(to, &blueprint)) {
        ShelfName fresh = collection_fresh_name(merge->profile, to->shelf, to->series.text);
        fine = collection_write(merge->profile, to->shelf, fresh.text, &blueprint, &error);
        merge->arrivals.machines += fine;
    }
    if (!fine) {
        problems_add(merge->problems, place, "%s", error.message);
    }
    problems_take(merge->problems, place, &changes);
    blueprint_destroy(&blueprint);
}

// The list has the newest first, and a shelf has it last.
static void merge_machines(Merge *merge, Destination *to, const Json *list, const char *item) {
    ARRAY(const Json *) entries = {0};
    JSON_EACH (entry, list) {
        ARRAY_PUSH(&entries, entry);
    }
    for (int i = entries.count - 1; i >= 0; i--) {
        merge_machine(merge, to, json_get(entries.items[i], "blueprint"),
                      json_text(json_get(entries.items[i], "name")), text_numbered(item, i).text);
    }
    ARRAY_FREE(&entries);
}

static void merge_pack(Merge *merge, const Json *json, const char *place) {
    Profile *profile = merge->profile;
    Json *source = json_copy(json);
    json_remove(source, "at");
    Pack pack = {0};
    Error error;
    bool fine = pack_read(&pack, source, PACK_IMPORTED, NULL, &error);
    Json *installed = fine ? profile_pack_source(profile, pack.id, merge->problems) : NULL;
    if (installed) {
        fine = json_equal(installed, source) ||
               error_set(&error, "another \"%s\" is installed, and was kept", pack.name);
        pack_destroy(&pack);
    } else if (fine) {
        fine = profile_add_pack(profile, &pack, source, &error);
        merge->arrivals.packs++;
    }
    if (!fine) {
        problems_add(merge->problems, place, "%s", error.message);
    }
    json_destroy(installed);
    json_destroy(source);
}

static void merge_level(Merge *merge, const Json *entry, const char *place) {
    Level level;
    Problems changes = {0};
    Error error;
    bool fine = level_read(&level, json_get(entry, "level"), &changes, &error);
    if (fine) {
        const char *name = json_text(json_get(entry, "name"));
        if (name && name[0]) {
            text_clean(level.name, sizeof level.name, name);
        }
        LevelAlias alias = {json_text(json_get(entry, "id"))};
        int before = merge->profile->listings.count;
        fine = profile_add_level(merge->profile, &level, &alias.listing, &error);
        merge->arrivals.levels += merge->profile->listings.count - before;
        ARRAY_PUSH(&merge->aliases, alias);
    }
    if (!fine) {
        problems_add(merge->problems, place, "%s", error.message);
    }
    problems_take(merge->problems, place, &changes);
}

static Listing *find_listing(const Merge *merge, const char *id) {
    ARRAY_EACH (alias, &merge->aliases) {
        if (text_equal(alias->id, id)) {
            return &merge->profile->listings.items[alias->listing];
        }
    }
    ARRAY_EACH (listing, &merge->profile->listings) {
        if (text_equal(listing->name.text, id)) {
            return listing;
        }
    }
    return NULL;
}

// Those for a level that is not here go to the garage.
static void merge_designs(Merge *merge, const Json *designs, Destination *garage) {
    const char *id = json_key(designs);
    const Listing *listing = find_listing(merge, id);
    bool has_home = listing || text_equal(id, listing_series(NULL).text);
    Destination home = {0};
    if (has_home) {
        home = destination_open(merge, SHELF_DESIGNS, listing_series(listing));
    }
    char place[200];
    text_format(place, sizeof place, "the design for %s", text_excerpt(id).text);
    if (json_type(designs) == JSON_LIST) {
        JSON_EACH (design, designs) {
            merge_machine(merge, has_home ? &home : garage, design, NULL, place);
        }
    } else {
        merge_machine(merge, has_home ? &home : garage, designs, NULL, place);
    }
    ARRAY_FREE(&home.held);
}

static void merge_records(Merge *merge, const Json *records, bool assisted) {
    JSON_EACH (json, records) {
        Listing *listing = find_listing(merge, json_key(json));
        Error error;
        if (listing &&
            !record_merge(&merge->profile->store, listing_record_name(listing, assisted).text,
                          record_from_json(json), assisted ? &listing->assisted : &listing->record,
                          &error)) {
            problems_add(merge->problems, "Not saved", "%s", error.message);
        }
    }
}

static void merge_progress(Merge *merge, const Json *root) {
    Profile *profile = merge->profile;
    Error error;
    merge_records(merge, json_get(root, "records"), false);
    merge_records(merge, json_get(root, "assistedRecords"), true);
    maze_bests_import(&profile->store, json_get(root, "mazeRecords"), merge->problems);
    replay_shelf_import(profile, json_get(root, "replays"), merge->problems);
    if (json_get(root, "preferences")) {
        profile->preferences = preferences_read(json_get(root, "preferences"));
        if (!profile_save_preferences(profile, &error)) {
            problems_add(merge->problems, "Not saved", "%s", error.message);
        }
    }
}

bool archive_check(const Json *root, Error *error) {
    static const char *const lists[] = {"machines", "assemblies",  "levels",
                                        "packs",    "records",     "assistedRecords",
                                        "replays",  "mazeRecords", "worlds"};
    if (!version_check(json_get(root, "version"), ARCHIVE_VERSION, "saved profile", error)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        count += json_count(json_get(root, lists[i]));
    }
    JSON_EACH (designs, json_get(root, "designs")) {
        count += json_type(designs) == JSON_LIST ? json_count(designs) : 1;
    }
    return count <= ARCHIVE_ENTRY_LIMIT ||
           error_set(error, "a profile may hold %d things, and this has %d", ARCHIVE_ENTRY_LIMIT,
                     count);
}

bool archive_merge(Profile *profile, const Json *root, Arrivals *out, Problems *problems,
                   Error *error) {
    if (!archive_check(root, error)) {
        return false;
    }
    Merge merge = {profile, .problems = problems};
    int index = 0;
    JSON_EACH (pack, json_get(root, "packs")) {
        merge_pack(&merge, pack, text_numbered("pack", index++).text);
    }
    index = 0;
    JSON_EACH (entry, json_get(root, "levels")) {
        merge_level(&merge, entry, text_numbered("level", index++).text);
    }
    Destination garage = destination_open(&merge, SHELF_GARAGE, (ShelfName){SERIES_MACHINE});
    Destination rack = destination_open(&merge, SHELF_ASSEMBLIES, (ShelfName){SERIES_MACHINE});
    JSON_EACH (designs, json_get(root, "designs")) {
        merge_designs(&merge, designs, &garage);
    }
    merge_machines(&merge, &garage, json_get(root, "machines"), "machine");
    merge_machines(&merge, &rack, json_get(root, "assemblies"), "assembly");
    merge_progress(&merge, root);
    world_shelf_import(profile, json_get(root, "worlds"), problems);
    ARRAY_FREE(&garage.held);
    ARRAY_FREE(&rack.held);
    ARRAY_FREE(&merge.aliases);
    *out = merge.arrivals;
    return true;
}
