#include "profile/collection.h"

#include "machine/blueprint_file.h"
#include "machine/presets.h"

#include <stdlib.h>

Collection collection_of_presets(const Catalogue *catalogue) {
    Collection collection = {0};
    for (int i = 0; i < preset_count(); i++) {
        Shelved preset = {0};
        text_copy(preset.name.text, sizeof preset.name.text, preset_id(i).text);
        if (!preset_load(&preset.blueprint, preset.name.text, catalogue, NULL)) {
            continue;
        }
        // Simplest first.
        int at = collection.count;
        ARRAY_PUSH(&collection, preset);
        for (; at > 0 &&
               collection.items[at - 1].blueprint.parts.count > preset.blueprint.parts.count;
             at--) {
            collection.items[at] = collection.items[at - 1];
        }
        collection.items[at] = preset;
    }
    return collection;
}

// Its place in the series, or 0 if it is not of it.
static long number_in(const char *series, const char *name) {
    size_t length = strlen(series);
    if (!text_starts_with(name, series) || name[length] != '-') {
        return 0;
    }
    const char *digits = name + length + 1;
    size_t count = strspn(digits, "0123456789");
    return digits[count] || count > 8 ? 0 : strtol(digits, NULL, 10);
}

bool collection_read(Blueprint *out, const Profile *profile, Shelf shelf, const char *name,
                     Problems *problems) {
    Json *json = store_read(&profile->store, shelf, name, problems);
    Error error;
    bool read = json && blueprint_read(out, json, profile->catalogue, NULL, &error);
    if (json && !read) {
        store_set_aside(&profile->store, shelf, name, error.message, problems);
    }
    json_destroy(json);
    return read;
}

Collection collection_of_shelf(const Profile *profile, Shelf shelf, const char *series,
                               Problems *problems) {
    Collection collection = {0};
    Paths names = store_names(&profile->store, shelf);
    ARRAY_EACH (name, &names) {
        Shelved shelved = {0};
        text_copy(shelved.name.text, sizeof shelved.name.text, name->text);
        if (number_in(series, name->text) &&
            collection_read(&shelved.blueprint, profile, shelf, name->text, problems)) {
            ARRAY_PUSH(&collection, shelved);
        }
    }
    ARRAY_FREE(&names);
    return collection;
}

void collection_destroy(Collection *collection) {
    ARRAY_EACH (shelved, collection) {
        blueprint_destroy(&shelved->blueprint);
    }
    ARRAY_FREE(collection);
}

ShelfName collection_fresh_name(const Profile *profile, Shelf shelf, const char *series) {
    long highest = 0;
    Paths names = store_names(&profile->store, shelf);
    ARRAY_EACH (name, &names) {
        long number = number_in(series, name->text);
        highest = number > highest ? number : highest;
    }
    ARRAY_FREE(&names);
    ShelfName fresh;
    text_format(fresh.text, sizeof fresh.text, "%s-%04ld", series, highest + 1);
    return fresh;
}

bool collection_write(const Profile *profile, Shelf shelf, const char *name,
                      const Blueprint *blueprint, Error *error) {
    Json *json = blueprint_write(blueprint);
    bool written = store_write(&profile->store, shelf, name, json, error);
    json_destroy(json);
    return written;
}

bool collection_add(const Profile *profile, Shelf shelf, const Blueprint *blueprint, Error *error) {
    ShelfName name = collection_fresh_name(profile, shelf, SERIES_MACHINE);
    return collection_write(profile, shelf, name.text, blueprint, error);
}
