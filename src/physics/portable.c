// Portable snapshots. In order: a heading, the header, each slot of the shelf with its asset's
// source, and each table. A record is written as a mask and then those of its groups of four words
// that differ from the record before.
#include "base/bytes.h"
#include "base/hash.h"
#include "physics/world.h"

#include <stdio.h>

#define MAGIC "BYPHYSIC"
#define GROUP 16                // bytes
#define MOST_GROUPS 16          // in a record: as many as a mask has bits
#define MOST_RECORDS (1U << 22) // in a table

typedef struct {
    char magic[8];
    uint32_t version, unused;
    uint64_t size, checksum; // of what follows
} Heading;

static const uint8_t blank_record[GROUP * MOST_GROUPS];

// Counts on past the end, without writing.
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} Writer;

static void put(Writer *writer, const void *data, size_t size) {
    if (writer->bytes && writer->size + size <= writer->capacity) {
        memcpy(writer->bytes + writer->size, data, size);
    }
    writer->size += size;
}

static void put_count(Writer *writer, uint32_t count) {
    put(writer, &count, sizeof count);
}

// Returns how many bytes it made of `out`, which has room for all the groups.
ALWAYS_INLINE size_t pack_record(const uint8_t *record, const uint8_t *before, int groups,
                                 uint8_t *out) {
    uint16_t mask = 0;
    size_t size = sizeof mask;
    UNROLLED
    for (int i = 0; i < groups; i++) {
        uint64_t now[2], then[2];
        memcpy(now, record + i * GROUP, GROUP);
        memcpy(then, before + i * GROUP, GROUP);
        unsigned differs = ((now[0] ^ then[0]) | (now[1] ^ then[1])) != 0;
        memcpy(out + size, now, GROUP);
        size += differs * GROUP;
        mask |= (uint16_t)(differs << i);
    }
    memcpy(out, &mask, sizeof mask);
    return size;
}

ALWAYS_INLINE void put_table(Writer *writer, const Pages *pages, int record_size) {
    const uint8_t *before = blank_record;
    uint8_t spare[2 + sizeof blank_record];
    ARRAY_EACH (page, pages) {
        put_count(writer, (uint32_t)(page->size / record_size));
        for (int at = 0; at < page->size; at += record_size) {
            const uint8_t *record = page->bytes + at;
            if (writer->bytes && writer->size + sizeof spare <= writer->capacity) {
                writer->size +=
                    pack_record(record, before, record_size / GROUP, writer->bytes + writer->size);
            } else {
                put(writer, spare, pack_record(record, before, record_size / GROUP, spare));
            }
            before = record;
        }
    }
}

size_t by_world_save(const ByWorld *world, void *bytes, size_t capacity) {
    const State *state = &world->state;
    Writer writer = {bytes, sizeof(Heading), bytes ? capacity : 0};
    put(&writer, &state->header, sizeof state->header);
    put_count(&writer, (uint32_t)state->shelf->slots.count);
    ARRAY_EACH (slot, &state->shelf->slots) {
        put_count(&writer, slot->generation);
        if (slot->asset) {
            put(&writer, slot->asset->source, slot->asset->size);
        }
    }
    for (int table = 0; table < TABLE_COUNT; table++) {
        // The largest table gets a loop of its own, unrolled.
        if (table == TABLE_SHAPES) {
            put_table(&writer, &state->tables[table], sizeof(Shape));
        } else {
            put_table(&writer, &state->tables[table], record_sizes[table]);
        }
    }
    if (bytes && writer.size <= writer.capacity) {
        Heading heading = {.version = BY_PHYSICS_VERSION, .size = writer.size - sizeof heading};
        memcpy(heading.magic, MAGIC, sizeof heading.magic);
        heading.checksum = hash_bytes(0, writer.bytes + sizeof heading, (size_t)heading.size);
        memcpy(bytes, &heading, sizeof heading);
    }
    return writer.size;
}

// Scenery may use geometry, so this is called twice: for all the rest, and then for scenery.
static const char *take_assets(ByteReader *reader, State *state, bool scenery) {
    uint32_t count = bytes_read_u32(reader);
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        uint32_t generation = bytes_read_u32(reader);
        Asset *asset = NULL;
        if (generation % 2 == 0) {
            shelf_put(&state->shelf, i, generation, NULL);
            continue;
        }
        AssetSource heading;
        bytes_read(reader, &heading, sizeof heading);
        size_t size = asset_source_size(&heading);
        const uint8_t *data = size ? bytes_take(reader, size - sizeof heading) : NULL;
        if (!data) {
            return "an asset is cut short";
        }
        if ((heading.kind == ASSET_SCENERY) == scenery) {
            const char *problem = NULL;
            asset = asset_create(memory_copy(data - sizeof heading, size), state->shelf, &problem);
            if (!asset) {
                return problem;
            }
            shelf_put(&state->shelf, i, generation, asset);
        }
    }
    return NULL;
}

static bool take_page(ByteReader *reader, Page *page, uint32_t count, int record_size,
                      const uint8_t **before) {
    if (count > MOST_RECORDS || count > (reader->size - reader->offset) / 2) {
        return false;
    }
    uint8_t *record = count ? page_resize(page, (int)count * record_size) : NULL;
    const uint8_t *in = reader->data + reader->offset, *end = reader->data + reader->size;
    for (uint32_t i = 0; i < count; i++, record += record_size) {
        uint16_t mask = 0;
        if (end - in < (ptrdiff_t)sizeof mask) {
            return false;
        }
        memcpy(&mask, in, sizeof mask);
        in += sizeof mask;
        if (end - in < record_size && end - in < GROUP * __builtin_popcount(mask)) {
            return false;
        }
        const uint8_t *earlier = *before;
        for (int at = 0; at < record_size; at += GROUP, mask >>= 1) {
            memcpy(record + at, mask & 1 ? in : earlier + at, GROUP);
            in += (mask & 1) * GROUP;
        }
        *before = record;
    }
    reader->offset = (size_t)(in - reader->data);
    return true;
}

static bool take_table(ByteReader *reader, State *state, TableName table) {
    uint32_t slots = state->header.slots[table < POOL_COUNT ? table : TABLE_BODIES];
    uint32_t pages = table > TABLE_CONTACTS ? 1 : (slots + PAGE_RECORDS - 1) / PAGE_RECORDS;
    if (slots > MOST_RECORDS || pages > reader->size) {
        return false;
    }
    pages_resize(&state->tables[table], (int)pages);
    const uint8_t *before = blank_record;
    ARRAY_EACH (page, &state->tables[table]) {
        uint32_t count = bytes_read_u32(reader);
        if (reader->failed || (table < POOL_COUNT && count != PAGE_RECORDS) ||
            !take_page(reader, page, count, record_sizes[table], &before)) {
            return false;
        }
    }
    return true;
}

static const char *take_state(ByteReader reader, State *state) {
    bytes_read(&reader, &state->header, sizeof state->header);
    ByteReader again = reader;
    const char *problem = take_assets(&again, state, false);
    problem = problem ? problem : take_assets(&reader, state, true);
    for (int table = 0; table < TABLE_COUNT && !problem; table++) {
        problem = take_table(&reader, state, table) ? NULL : "a table is cut short";
    }
    if (!problem && (reader.failed || reader.offset != reader.size)) {
        return "it is not as long as it says";
    }
    return problem ? problem : state_problem(state);
}

static ByStatus refuse_damaged(const ByWorld *world, const char *problem) {
    char message[sizeof world->message];
    (void)snprintf(message, sizeof message, "the snapshot is damaged: %s", problem);
    return physics_refuse(world, BY_DAMAGED, message);
}

static void adopt_state(ByWorld *world, const State *state) {
    state_destroy(&world->state);
    world->state = *state;
    space_destroy(&world->space);
    world->space = (Space){.all_stale = true};

    space_update_scenery(&world->space, state);
    world->events.count = 0;
}

ByStatus by_world_load(ByWorld *world, const void *bytes, size_t size) {
    Heading heading;
    if (size < sizeof heading || memcmp(bytes, MAGIC, sizeof heading.magic) != 0) {
        return refuse_damaged(world, "it does not begin as one");
    }
    memcpy(&heading, bytes, sizeof heading);
    if (heading.version != BY_PHYSICS_VERSION) {
        char message[sizeof world->message];
        (void)snprintf(message, sizeof message,
                       "the snapshot is from physics version %u, and this is version %d",
                       (unsigned)heading.version, BY_PHYSICS_VERSION);
        return physics_refuse(world, BY_OTHER_VERSION, message);
    }
    ByteReader reader = {(const uint8_t *)bytes + sizeof heading, size - sizeof heading};
    if (heading.size != reader.size) {
        return refuse_damaged(world, "it is not as long as it says");
    }
    if (heading.unused != 0 || heading.checksum != hash_bytes(0, reader.data, reader.size)) {
        return refuse_damaged(world, "its checksum is wrong");
    }
    State state;
    state_init(&state, vec3_all(0));
    const char *problem = take_state(reader, &state);
    if (problem) {
        state_destroy(&state);
        return refuse_damaged(world, problem);
    }
    adopt_state(world, &state);
    return BY_OK;
}
