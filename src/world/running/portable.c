// A world's part of a portable snapshot: the core; the crates; the markers; each chunk with its
// scenery; each design once; and each machine with the index of its design. Whatever varies in
// size follows its length.

#include "world/blocks/chunk_file.h"
#include "world/running/frozen.h"

static void write_piece(Bytes *out, const void *bytes, size_t size) {
    bytes_append_u32(out, (uint32_t)size);
    bytes_append(out, bytes, size);
}

static void save_vehicles(const FrozenWorld *frozen, Bytes *out) {
    FleetTally tally = {0};
    ARRAY_EACH (vehicle, &frozen->vehicles) {
        fleet_tally_add(&tally, (*vehicle)->design, NULL);
    }
    bytes_append_u32(out, (uint32_t)tally.designs.count);
    ARRAY_EACH (design, &tally.designs) {
        write_piece(out, (*design)->text.data, (*design)->text.size);
    }
    bytes_append_u32(out, (uint32_t)frozen->vehicles.count);
    ARRAY_EACH (vehicle, &frozen->vehicles) {
        int index = 0;
        while (index < tally.designs.count &&
               tally.designs.items[index]->hash != (*vehicle)->design->hash) {
            index++;
        }
        bytes_append_u32(out, (uint32_t)index);
        write_piece(out, (*vehicle)->bytes, (*vehicle)->size);
    }
    fleet_tally_destroy(&tally);
}

void snapshots_save(const Game *game, Bytes *out) {
    FrozenWorld *frozen = snapshots_freeze(game);
    write_piece(out, &frozen->core, sizeof frozen->core);
    write_piece(out, frozen->crates->bytes, frozen->crates->size);
    write_piece(out, frozen->markers->bytes, frozen->markers->size);
    bytes_append_u32(out, (uint32_t)frozen->blocks->entries.count);
    Bytes packed = {0};
    ARRAY_EACH (entry, &frozen->blocks->entries) {
        packed.size = 0;
        chunk_pack(&packed, entry->chunk);
        bytes_append(out, &entry->place, sizeof entry->place);
        bytes_append(out, &entry->scenery, sizeof entry->scenery);
        write_piece(out, packed.data, packed.size);
    }
    bytes_destroy(&packed);
    save_vehicles(frozen, out);
    snapshots_release(frozen);
}

// ---- Loading. Everything is read aside and checked before the world is touched ----

// Its `data` is NULL if the bytes run out.
static ByteReader read_piece(ByteReader *reader) {
    size_t size = bytes_read_u32(reader);
    return (ByteReader){bytes_take(reader, size), size};
}

static Frozen *load_array(ByteReader *reader, size_t item_size, size_t most) {
    ByteReader piece = read_piece(reader);
    bool fits = piece.data && piece.size % item_size == 0 && piece.size / item_size <= most;
    return fits ? frozen_create(piece.data, piece.size, NULL) : NULL;
}

static bool load_chunks(Blocks **blocks, ByteReader *reader) {
    CellBox places = {chunk_place_of(block_extent().low), chunk_place_of(block_extent().high)};
    for (uint32_t left = bytes_read_u32(reader); left > 0; left--) {
        ChunkEntry entry;
        Block cells[CHUNK_CELLS];
        bytes_read(reader, &entry.place, sizeof entry.place);
        bytes_read(reader, &entry.scenery, sizeof entry.scenery);
        ByteReader packed = read_piece(reader);
        if (!packed.data || !cell_box_holds(places, entry.place) ||
            !chunk_unpack(cells, (const char *)packed.data, packed.size) ||
            !blocks_put(blocks, entry.place, cells, NULL) || !blocks_find(*blocks, entry.place)) {
            return false;
        }
        blocks_set_scenery(blocks, entry.place, entry.scenery);
    }
    return !reader->failed;
}

static bool load_vehicles(FrozenWorld *frozen, ByteReader *reader, const Catalogue *catalogue) {
    ARRAY(Design *) designs = {0};
    FleetTally tally = {0};
    uint32_t count = bytes_read_u32(reader);
    bool fine = count <= WORLD_MOST_MACHINES;
    for (uint32_t i = 0; fine && i < count; i++) {
        ByteReader text = read_piece(reader);
        Design *design = text.data ? design_parse(text.data, text.size, catalogue, NULL) : NULL;
        ARRAY_PUSH(&designs, design);
        fine = design != NULL;
    }
    for (uint32_t left = bytes_read_u32(reader); fine && left > 0; left--) {
        uint32_t index = bytes_read_u32(reader);
        ByteReader state = read_piece(reader);
        fine = state.data && index < (uint32_t)designs.count &&
               fleet_tally_add(&tally, designs.items[index], NULL);
        if (fine) {
            ARRAY_PUSH(&frozen->vehicles,
                       frozen_create(state.data, state.size, designs.items[index]));
        }
    }
    ARRAY_EACH (design, &designs) {
        design_release(*design);
    }
    ARRAY_FREE(&designs);
    fleet_tally_destroy(&tally);
    return fine && !reader->failed;
}

#define ENDS(text) ((text)[sizeof(text) - 1] == 0)

static bool is_core_sound(const Core *core) {
    WorldSettings tidy = settings_tidied(&core->settings);
    bool sound = memcmp(tidy.name, core->settings.name, sizeof tidy.name) == 0 &&
                 memcmp(&tidy.sea, &core->settings.sea, 1) == 0 && core->next_id > 0 &&
                 core->next_id <= USER_ID_BITS;
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        const WorldPlayer *player = &core->players[i];
        sound = sound && ENDS(player->name) && (uint32_t)player->stance <= STANCE_DRIVING &&
                (uint32_t)player->last_stance <= STANCE_DRIVING;
    }
    return sound;
}

static bool are_lists_sound(const FrozenWorld *frozen) {
    bool sound = true;
    uint32_t last = 0;
    for (size_t at = 0; at < frozen->crates->size; at += sizeof(Crate)) {
        Crate crate;
        memcpy(&crate, frozen->crates->bytes + at, sizeof crate);
        sound = sound && crate.id > last && (uint32_t)crate.kind.shape <= CRATE_BALL;
        last = crate.id;
    }
    for (size_t at = 0; at < frozen->markers->size; at += sizeof(Marker)) {
        Marker marker;
        memcpy(&marker, frozen->markers->bytes + at, sizeof marker);
        sound = sound && ENDS(marker.name);
    }
    return sound;
}

// Every machine's state fits its design, and drivers and their machines name each other.
static bool are_vehicles_sound(World *world, const FrozenWorld *frozen) {
    const WorldPlayer *players = frozen->core.players;
    int drivers = 0;
    uint32_t last = 0;
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        drivers += players[i].stance == STANCE_DRIVING;
    }
    ARRAY_EACH (kept, &frozen->vehicles) {
        Vehicle vehicle = {0};
        bool fits = vehicle_thaw(world, &vehicle, *kept);
        VehicleRecord record = vehicle.record;
        vehicle_destroy(&vehicle);
        if (!fits || record.id <= last || !ENDS(record.name) || !ENDS(record.owner) ||
            record.driver < -1 || record.driver >= WORLD_MOST_PLAYERS) {
            return false;
        }
        if (record.driver >= 0 && (players[record.driver].stance != STANCE_DRIVING ||
                                   players[record.driver].vehicle != record.id)) {
            return false;
        }
        drivers -= record.driver >= 0;
        last = record.id;
    }
    return drivers == 0;
}

bool snapshots_load(Game *game, ByteReader *reader) {
    World *world = (World *)game;
    FrozenWorld *frozen = memory_zeroed(1, sizeof *frozen);
    frozen->blocks = blocks_create();
    bool fine = bytes_read_u32(reader) == sizeof frozen->core &&
                bytes_read(reader, &frozen->core, sizeof frozen->core);
    frozen->crates = load_array(reader, sizeof(Crate), WORLD_MOST_CRATES);
    frozen->markers = load_array(reader, sizeof(Marker), WORLD_MOST_MARKERS);
    fine = fine && frozen->crates && frozen->markers && load_chunks(&frozen->blocks, reader) &&
           load_vehicles(frozen, reader, world->catalogue) && reader->offset == reader->size &&
           is_core_sound(&frozen->core) && are_lists_sound(frozen) &&
           are_vehicles_sound(world, frozen);
    if (fine) {
        snapshots_thaw(game, frozen);
    }
    snapshots_release(frozen);
    return fine;
}
