#include "profile/world_shelf.h"

#include "platform/clock.h"
#include "world/plan_file.h"

#include <stdlib.h>

static const Field view_fields[] = {
    {"target", FIELD_AT(Orbit, target), FIELD_VECTOR, .low = {-1e4f, -1e4f, -1e4f},
     .high = {1e4f, 1e4f, 1e4f}},
    {"yaw", FIELD_AT(Orbit, yaw), .min = -1e4f, .max = 1e4f},
    {"pitch", FIELD_AT(Orbit, pitch), .min = -1.5f, .max = 1.5f},
    {"distance", FIELD_AT(Orbit, distance), .max = 2000},
};
static const FieldTable view_table = FIELD_TABLE(Orbit, view_fields);

static ShelfName backup_name(const char *name, int backup) {
    ShelfName result;
    text_format(result.text, sizeof result.text, "%s-%d", name, backup + 1);
    return result;
}

// ---- Cards

static int64_t read_time(const Json *json) {
    double time = 0;
    return json_number(json, &time) && time > 0 && time < 1e15 ? (int64_t)time : 0;
}

ShelvedWorld world_shelf_card(const Store *store, const char *name) {
    Json *json = store_read_note(store, SHELF_WORLD_CARDS, name, NULL);
    // With no stamp, a card that cannot be read counts as another copy's, and is not saved over.
    ShelvedWorld world = {.card = world_card_read(json),
                          .saved = read_time(json_get(json, "saved")),
                          .stamp = json ? store_stamp(store, SHELF_WORLD_CARDS, name) : 0};
    text_copy(world.name.text, sizeof world.name.text, name);
    if (!json) {
        text_clean(world.card.name, sizeof world.card.name, name);
    }
    fields_read(&view_table, &world.view, json_get(json, "view"), NULL, NULL);
    const Json *time = json_first(json_get(json, "backups"));
    for (int i = 0; i < WORLD_BACKUPS; i++, time = json_next(time)) {
        world.backups[i] = read_time(time);
    }
    json_destroy(json);
    return world;
}

static void write_card(Bytes *out, const ShelvedWorld *world) {
    Json *json = world_card_write(&world->card);
    json_set(json, "version", json_new_number(1));
    json_set(json, "saved", json_new_number((double)world->saved));
    json_set(json, "view", fields_write(&view_table, &world->view, FIELDS_FULL));
    Json *backups = json_set(json, "backups", json_new_list());
    for (int i = 0; i < WORLD_BACKUPS; i++) {
        json_push(backups, json_new_number((double)world->backups[i]));
    }
    json_write(out, json, JSON_COMPACT);
    json_destroy(json);
}

static int latest_first(const void *left, const void *right) {
    const ShelvedWorld *a = left, *b = right;
    return a->saved != b->saved ? (a->saved < b->saved) - (a->saved > b->saved)
                                : strcmp(b->name.text, a->name.text);
}

// One whose file has gone is still listed by its card, for the sake of its backups.
ShelvedWorlds world_shelf_list(const Store *store) {
    ShelvedWorlds worlds = {0};
    for (int pass = 0; pass < 2; pass++) {
        Paths names = store_names(store, pass ? SHELF_WORLD_CARDS : SHELF_WORLDS);
        ARRAY_EACH (name, &names) {
            if (strlen(name->text) < sizeof(ShelfName) - 8 &&
                !(pass && store_holds(store, SHELF_WORLDS, name->text))) {
                ARRAY_PUSH(&worlds, world_shelf_card(store, name->text));
            }
        }
        ARRAY_FREE(&names);
    }
    if (worlds.count) {
        qsort(worlds.items, (size_t)worlds.count, sizeof *worlds.items, latest_first);
    }
    return worlds;
}

ShelvedWorld world_shelf_fresh(const Store *store, int64_t now) {
    ShelvedWorld world = {.saved = now};
    for (int number = 1; !world.name.text[0] || store_holds(store, SHELF_WORLDS, world.name.text) ||
                         store_holds(store, SHELF_WORLD_CARDS, world.name.text);
         number++) {
        text_format(world.name.text, sizeof world.name.text, "world-%04d", number);
    }
    return world;
}

// ---- Reading

bool world_shelf_read_backup(WorldPlan *out, const Profile *profile, const ShelvedWorld *world,
                             int backup, Error *error) {
    Json *json = store_read(&profile->store, SHELF_WORLD_BACKUPS,
                            backup_name(world->name.text, backup).text, NULL);
    bool read = json ? world_plan_read(out, json, profile->catalogue, NULL, error)
                     : error_set(error, "That backup cannot be read");
    json_destroy(json);
    return read;
}

static int latest_backup(const int64_t *times) {
    int latest = 0;
    for (int i = 1; i < WORLD_BACKUPS; i++) {
        latest = times[i] > times[latest] ? i : latest;
    }
    return latest;
}

bool world_shelf_read(WorldPlan *out, const Profile *profile, const ShelvedWorld *world,
                      Problems *problems, Error *error) {
    Json *json = store_read(&profile->store, SHELF_WORLDS, world->name.text, NULL);
    if (json) {
        bool read = world_plan_read(out, json, profile->catalogue, problems, error);
        json_destroy(json);
        return read;
    }
    int64_t times[WORLD_BACKUPS];
    memcpy(times, world->backups, sizeof times);
    for (int i = 0; i < WORLD_BACKUPS; i++) {
        int backup = latest_backup(times);
        times[backup] = -1;
        if (world_shelf_read_backup(out, profile, world, backup, NULL)) {
            problems_add(
                problems, NULL,
                "Its file was damaged, and has been set aside. This is its latest backup.");
            return true;
        }
    }
    return error_set(error, "Its file is damaged, and has been set aside. It has no backup yet");
}

bool world_shelf_remove(const Store *store, const ShelvedWorld *world, Error *error) {
    const char *name = world->name.text;
    bool removed = store_remove(store, SHELF_WORLDS, name, error);
    for (int i = 0; removed && i < WORLD_BACKUPS; i++) {
        removed = store_remove(store, SHELF_WORLD_BACKUPS, backup_name(name, i).text, error);
    }
    return removed && store_remove(store, SHELF_WORLD_CARDS, name, error);
}

// ---- Writing

// The card's text and then the world's follow it.
typedef struct {
    Store store;
    ShelfName name;
    int backup; // where the file that is there goes first, or -1
    size_t card_size;
} Packing;

// In place of the oldest, if the latest is old enough. Otherwise -1.
static int backup_due(const ShelvedWorld *world, int64_t now) {
    int64_t latest = world->backups[latest_backup(world->backups)];
    int oldest = 0;
    for (int i = 1; i < WORLD_BACKUPS; i++) {
        oldest = world->backups[i] < world->backups[oldest] ? i : oldest;
    }
    return llabs(now - latest) >= (int64_t)WORLD_BACKUP_MINUTES * 60000 ? oldest : -1;
}

void world_shelf_pack(Bytes *out, const Store *store, ShelvedWorld *world, const Bytes *text,
                      int64_t now) {
    uint64_t stamp = store_stamp(store, SHELF_WORLD_CARDS, world->name.text);
    if (stamp && stamp != world->stamp) {
        world->name = world_shelf_fresh(store, now).name;
        memset(world->backups, 0, sizeof world->backups);
    }
    bool is_there = store_holds(store, SHELF_WORLDS, world->name.text);
    Packing packing = {*store, world->name, is_there ? backup_due(world, now) : -1};
    if (packing.backup >= 0) {
        world->backups[packing.backup] = world->saved ? world->saved : now;
    }
    world->saved = now;
    Bytes card = {0};
    write_card(&card, world);
    world->stamp = store_stamp_of(&card);
    packing.card_size = card.size;
    bytes_append(out, &packing, sizeof packing);
    bytes_append(out, card.data, card.size);
    bytes_append(out, text->data, text->size);
    bytes_destroy(&card);
}

bool world_shelf_write(ByteReader *packed, Error *error) {
    Packing packing;
    bytes_read(packed, &packing, sizeof packing);
    const Store *store = &packing.store;
    const char *name = packing.name.text;
    Bytes card = {(uint8_t *)bytes_take(packed, packing.card_size), packing.card_size};
    Bytes text = {(uint8_t *)packed->data + packed->offset, packed->size - packed->offset};
    if (text.size > JSON_SIZE_LIMIT) {
        return error_set(error, "the world has grown past the %d MiB that can be opened again",
                         JSON_SIZE_LIMIT >> 20);
    }
    // A backup that finds no room does not stop the save itself.
    Bytes old = {0};
    if (packing.backup >= 0 && store_read_text(store, SHELF_WORLDS, name, &old)) {
        store_write_text(store, SHELF_WORLD_BACKUPS, backup_name(name, packing.backup).text, &old,
                         NULL);
    }
    bytes_destroy(&old);
    return store_write_text(store, SHELF_WORLDS, name, &text, error) &&
           store_write_text(store, SHELF_WORLD_CARDS, name, &card, error);
}

bool world_shelf_add(ShelvedWorld *out, const Store *store, const WorldPlan *plan, Error *error) {
    int64_t now = clock_unix_milliseconds();
    *out = world_shelf_fresh(store, now);
    out->card = world_card_of(plan);
    Bytes text = {0}, packed = {0};
    world_plan_write_text(&text, plan);
    world_shelf_pack(&packed, store, out, &text, now);
    bool written = world_shelf_write(&(ByteReader){packed.data, packed.size}, error);
    bytes_destroy(&text);
    bytes_destroy(&packed);
    return written;
}
