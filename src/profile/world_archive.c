// The player's worlds within a saved profile.

#include "profile/world_shelf.h"
#include "world/plan_file.h"

enum {
    MOST_ARCHIVED_BYTES = 2 << 20
};

Json *world_shelf_export(const Store *store, Problems *problems) {
    Json *list = json_new_list();
    ShelvedWorlds worlds = world_shelf_list(store);
    size_t room = MOST_ARCHIVED_BYTES;
    ARRAY_EACH (world, &worlds) {
        Bytes text = {0};
        bool fits =
            store_read_text(store, SHELF_WORLDS, world->name.text, &text) && text.size <= room;
        Json *json = fits ? json_parse(text.data, text.size, NULL) : NULL;
        if (json) {
            json_push(list, json);
            room -= text.size;
        } else {
            problems_add(problems, world->card.name, "this world is not in the profile, as it %s",
                         text.size > room ? "is too large: share it by itself" : "cannot be read");
        }
        bytes_destroy(&text);
    }
    ARRAY_FREE(&worlds);
    return list;
}

static bool holds_already(const Store *store, const Json *json, const WorldPlan *plan) {
    ShelvedWorlds worlds = world_shelf_list(store);
    Bytes text = {0};
    world_plan_write_text(&text, plan);
    bool held = false;
    ARRAY_EACH (world, &worlds) {
        const char *name = world->name.text;
        if (!held && text_equal(world->card.name, plan->settings.name)) {
            Json *own = store_read(store, SHELF_WORLDS, name, NULL);
            held = json_equal(own, json) ||
                   store_stamp(store, SHELF_WORLDS, name) == store_stamp_of(&text);
            json_destroy(own);
        }
    }
    bytes_destroy(&text);
    ARRAY_FREE(&worlds);
    return held;
}

void world_shelf_import(const Profile *profile, const Json *list, Problems *problems) {
    int index = 0;
    JSON_EACH (json, list) {
        WorldPlan plan;
        ShelvedWorld shelved;
        Error error;
        bool fine = world_plan_read(&plan, json, profile->catalogue, NULL, &error);
        if (fine && !holds_already(&profile->store, json, &plan)) {
            fine = world_shelf_add(&shelved, &profile->store, &plan, &error);
        }
        if (!fine) {
            problems_add(problems, text_numbered("world", index).text, "%s", error.message);
        }
        world_plan_destroy(&plan);
        index++;
    }
}
