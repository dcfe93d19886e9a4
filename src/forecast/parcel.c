#include "forecast/parcel.h"

#include "machine/blueprint_file.h"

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

static void write_document(Bytes *out, Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    write_run(out, text.data, text.size);
    bytes_destroy(&text);
    json_destroy(json);
}

static Json *read_document(ByteReader *reader) {
    ByteReader text = read_run(reader);
    return json_parse(text.data, text.size, NULL);
}

// A part type points only to the program's own constants, so it can go as it lies.
static void write_packs(Bytes *out, const Catalogue *catalogue) {
    bytes_append_u32(out, (uint32_t)catalogue_pack_count(catalogue));
    for (int i = 0; i < catalogue_pack_count(catalogue); i++) {
        const Pack *pack = catalogue_pack_at(catalogue, i);
        bytes_append(out, pack, offsetof(Pack, types));
        WRITE_ARRAY(out, &pack->types);
    }
}

static Catalogue *read_packs(ByteReader *reader) {
    Catalogue *catalogue = catalogue_create();
    for (uint32_t left = bytes_read_u32(reader); left > 0; left--) {
        Pack pack = {0};
        bytes_read(reader, &pack, offsetof(Pack, types));
        ByteReader types = read_run(reader);
        READ_ARRAY(types, &pack.types);
        catalogue_install(catalogue, &pack);
    }
    return catalogue;
}

void parcel_write(Bytes *out, const AttemptDef *def) {
    const ChallengeDef *challenge = &def->challenge;
    bytes_append_u32(out, challenge->seed);
    bytes_append_u32(out, challenge->fun);
    bytes_append_u32(out, def->last_tick);
    write_packs(out, challenge->catalogue);
    Level level = attempt_bare_level(challenge->level);
    write_document(out, level_write(&level));
    write_document(out, blueprint_write(challenge->blueprint));
    KeyScript keys = def->keys ? *def->keys : (KeyScript){0};
    WRITE_ARRAY(out, &keys);
    write_run(out, def->pilot, def->pilot ? strlen(def->pilot) : 0);
}

Parcel *parcel_read(ByteReader *reader) {
    Parcel *parcel = memory_zeroed(1, sizeof *parcel);
    AttemptDef *def = &parcel->def;
    def->challenge.seed = bytes_read_u32(reader);
    def->challenge.fun = bytes_read_u32(reader) != 0;
    def->last_tick = bytes_read_u32(reader);
    parcel->catalogue = read_packs(reader);

    Json *level = read_document(reader), *machine = read_document(reader);
    level_read(&parcel->level, level, NULL, NULL);
    blueprint_read(&parcel->blueprint, machine, parcel->catalogue, NULL, NULL);
    json_destroy(level);
    json_destroy(machine);
    ByteReader keys = read_run(reader);
    READ_ARRAY(keys, &parcel->keys);
    ByteReader pilot = read_run(reader);
    bytes_append(&parcel->pilot, pilot.data, pilot.size);

    def->challenge.level = &parcel->level;
    def->challenge.blueprint = &parcel->blueprint;
    def->challenge.catalogue = parcel->catalogue;
    def->keys = &parcel->keys;
    def->pilot = (const char *)parcel->pilot.data;
    return parcel;
}

void parcel_destroy(Parcel *parcel) {
    bytes_destroy(&parcel->pilot);
    ARRAY_FREE(&parcel->keys);
    blueprint_destroy(&parcel->blueprint);
    level_destroy(&parcel->level);
    catalogue_destroy(parcel->catalogue);
    memory_free(parcel);
}
