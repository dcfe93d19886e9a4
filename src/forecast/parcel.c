#include "forecast/parcel.h"

static void write_run(Bytes *out, const void *data, size_t size) {
    bytes_append_u32(out, (uint32_t)size);
    bytes_append(out, data, size);
}

static ByteReader read_run(ByteReader *reader) {
    uint32_t size = bytes_read_u32(reader);
    return (ByteReader){bytes_take(reader, size), size};
}

#define WRITE_ARRAY(out, array)                                                                    \
    write_run(out, (array)->items, (size_t)(array)->count * sizeof *(array)->items)

#define READ_ARRAY(run, array)                                                                     \
    (ARRAY_RESIZE(array, (int)((run).size / sizeof *(array)->items)),                              \
     (void)bytes_read(&(run), (array)->items, (run).size))

// NULL goes as no text at all.
static void write_json(Bytes *out, const Json *json) {
    Bytes text = {0};
    if (json) {
        json_write(&text, json, JSON_COMPACT);
    }
    write_run(out, text.data, text.size);
    bytes_destroy(&text);
}

static Json *read_json(ByteReader *reader) {
    ByteReader text = read_run(reader);
    return text.size ? json_parse(text.data, text.size, NULL) : NULL;
}

static void write_level(Bytes *out, const Level *level) {
    Level bare = attempt_bare_level(level);
    Json *json = level_write(&bare);
    write_json(out, json);
    json_destroy(json);
}

static void read_level(Level *out, ByteReader *reader) {
    Json *json = read_json(reader);
    level_read(out, json, NULL, NULL);
    json_destroy(json);
}

// Parts and their types go as they lie, which is many times quicker than as JSON: this is done for
// every keystroke. A type points only to the program's own constants.

static void write_pack(Bytes *out, const Pack *pack) {
    bytes_append(out, pack->id, sizeof pack->id);
    WRITE_ARRAY(out, &pack->types);
}

static Pack read_pack(ByteReader *reader) {
    Pack pack = {0};
    bytes_read(reader, pack.id, sizeof pack.id);
    ByteReader types = read_run(reader);
    READ_ARRAY(types, &pack.types);
    return pack;
}

static void write_catalogue(Bytes *out, const Catalogue *catalogue) {
    write_pack(out, catalogue_shipped(catalogue));
    bytes_append_u32(out, (uint32_t)catalogue_pack_count(catalogue));
    for (int i = 0; i < catalogue_pack_count(catalogue); i++) {
        write_pack(out, catalogue_pack_at(catalogue, i));
    }
}

static Catalogue *read_catalogue(ByteReader *reader) {
    Pack pack = read_pack(reader);
    Catalogue *catalogue = catalogue_create_from(&pack);
    for (uint32_t left = bytes_read_u32(reader); left > 0; left--) {
        pack = read_pack(reader);
        catalogue_install(catalogue, &pack);
    }
    return catalogue;
}

static void write_blueprint(Bytes *out, const Blueprint *blueprint) {
    bytes_append(out, blueprint->name, sizeof blueprint->name);
    bytes_append_u32(out, blueprint->unread);
    write_run(out, blueprint->kept.data, blueprint->kept.size);
    WRITE_ARRAY(out, &blueprint->groups);
    WRITE_ARRAY(out, &blueprint->strays);
    WRITE_ARRAY(out, &blueprint->parts);
    ARRAY_EACH (part, &blueprint->parts) {
        write_run(out, part->type->id, strlen(part->type->id) + 1);
    }
}

static void read_blueprint(Blueprint *out, ByteReader *reader, const Catalogue *catalogue) {
    bytes_read(reader, out->name, sizeof out->name);
    out->unread = bytes_read_u32(reader);
    ByteReader kept = read_run(reader), groups = read_run(reader), strays = read_run(reader);
    ByteReader parts = read_run(reader);
    bytes_append(&out->kept, kept.data, kept.size);
    READ_ARRAY(groups, &out->groups);
    READ_ARRAY(strays, &out->strays);
    READ_ARRAY(parts, &out->parts);
    // One whose pack has been removed is left out.
    int known = 0;
    ARRAY_EACH (part, &out->parts) {
        part->type = catalogue_find(catalogue, (const char *)read_run(reader).data);
        out->parts.items[known] = *part;
        known += part->type != NULL;
    }
    out->parts.count = known;
}

void parcel_write(Bytes *out, const AttemptDef *def) {
    const ChallengeDef *challenge = &def->challenge;
    bytes_append_u32(out, challenge->seed);
    bytes_append_u32(out, challenge->fun);
    bytes_append_u32(out, def->last_tick);
    write_catalogue(out, challenge->catalogue);
    write_level(out, challenge->level);
    write_blueprint(out, challenge->blueprint);
    KeyScript keys = def->keys ? *def->keys : (KeyScript){0};
    WRITE_ARRAY(out, &keys);
    write_run(out, def->pilot, def->pilot ? strlen(def->pilot) : 0);
    write_json(out, def->recording);
}

Parcel *parcel_read(ByteReader *reader) {
    Parcel *parcel = memory_zeroed(1, sizeof *parcel);
    AttemptDef *def = &parcel->def;
    def->challenge.seed = bytes_read_u32(reader);
    def->challenge.fun = bytes_read_u32(reader) != 0;
    def->last_tick = bytes_read_u32(reader);
    parcel->catalogue = read_catalogue(reader);
    read_level(&parcel->level, reader);
    read_blueprint(&parcel->blueprint, reader, parcel->catalogue);
    ByteReader keys = read_run(reader);
    READ_ARRAY(keys, &parcel->keys);
    ByteReader pilot = read_run(reader);
    bytes_append(&parcel->pilot, pilot.data, pilot.size);
    parcel->recording = read_json(reader);

    def->challenge.level = &parcel->level;
    def->challenge.blueprint = &parcel->blueprint;
    def->challenge.catalogue = parcel->catalogue;
    def->keys = &parcel->keys;
    def->pilot = (const char *)parcel->pilot.data;
    def->recording = parcel->recording;
    return parcel;
}

void parcel_destroy(Parcel *parcel) {
    json_destroy(parcel->recording);
    bytes_destroy(&parcel->pilot);
    ARRAY_FREE(&parcel->keys);
    blueprint_destroy(&parcel->blueprint);
    level_destroy(&parcel->level);
    catalogue_destroy(parcel->catalogue);
    memory_free(parcel);
}
