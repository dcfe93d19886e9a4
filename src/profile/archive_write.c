#include "machine/blueprint_file.h"
#include "profile/archive.h"
#include "profile/maze_bests.h"
#include "profile/replay_shelf.h"
#include "profile/world_shelf.h"

// Newest first.
static Json *write_machines(const Profile *profile, Shelf shelf, Problems *problems) {
    Json *list = json_new_list();
    Collection machines = collection_of_shelf(profile, shelf, SERIES_MACHINE, problems);
    for (int i = machines.count - 1; i >= 0; i--) {
        json_set(json_push(list, json_new_object()), "blueprint",
                 blueprint_write(&machines.items[i].blueprint));
    }
    collection_destroy(&machines);
    return list;
}

static void write_designs(Json *designs, const Profile *profile, const Job *job,
                          const Listing *listing, Problems *problems) {
    ShelfName series = listing_series(listing);
    bool is_open = job->is_open && text_equal(job->series.text, series.text);
    Collection stored = collection_of_shelf(profile, SHELF_DESIGNS, series.text, problems);
    if (is_open || stored.count > 0) {
        Json *list = json_set(designs, listing ? listing->name.text : series.text, json_new_list());
        ARRAY_EACH (design, &stored) {
            if (!is_open || !text_equal(design->name.text, job->design.text)) {
                json_push(list, blueprint_write(&design->blueprint));
            }
        }
        if (is_open) {
            json_push(list, blueprint_write(&job->editor.blueprint));
        }
    }
    collection_destroy(&stored);
}

static Json *write_packs(const Profile *profile, Problems *problems) {
    Json *list = json_new_list();
    Paths names = store_names(&profile->store, SHELF_PACKS);
    ARRAY_EACH (name, &names) {
        Json *pack = json_get(profile->unsaved_packs, name->text)
                         ? NULL
                         : store_read(&profile->store, SHELF_PACKS, name->text, problems);
        if (pack) {
            json_push(list, pack);
        }
    }
    JSON_EACH (pack, profile->unsaved_packs) {
        json_push(list, json_copy(pack));
    }
    ARRAY_FREE(&names);
    return list;
}

Json *archive_write(const Profile *profile, const Job *job, Problems *problems) {
    Json *root = json_new_object();
    json_set(root, "kind", json_new_text("save"));
    json_set(root, "version", json_new_number(ARCHIVE_VERSION));
    json_set(root, "preferences", preferences_write(&profile->preferences));
    json_set(root, "packs", write_packs(profile, problems));
    json_set(root, "machines", write_machines(profile, SHELF_GARAGE, problems));
    json_set(root, "assemblies", write_machines(profile, SHELF_ASSEMBLIES, problems));
    Json *levels = json_set(root, "levels", json_new_list());
    Json *designs = json_set(root, "designs", json_new_object());
    Json *records = json_set(root, "records", json_new_object());
    Json *assisted = json_set(root, "assistedRecords", json_new_object());
    json_set(root, "mazeRecords", maze_bests_export(&profile->store, problems));
    json_set(root, "replays", replay_shelf_export(profile, problems));
    json_set(root, "worlds", world_shelf_export(&profile->store, problems));
    write_designs(designs, profile, job, NULL, problems);
    ARRAY_EACH (listing, &profile->listings) {
        if (listing->number == 0) {
            Json *entry = json_push(levels, json_new_object());
            json_set(entry, "id", json_new_text(listing->name.text));
            json_set(entry, "level", level_write(&listing->level));
        }
        if (listing->record.finishes > 0) {
            json_set(records, listing->name.text, record_to_json(&listing->record));
        }
        if (listing->assisted.finishes > 0) {
            json_set(assisted, listing->name.text, record_to_json(&listing->assisted));
        }
        write_designs(designs, profile, job, listing, problems);
    }
    return root;
}
