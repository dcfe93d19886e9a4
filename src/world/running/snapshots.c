// Local snapshots of a world, and its hash.

#include "base/hash.h"
#include "world/running/frozen.h"
#include "world/shared.h"

Frozen *frozen_create(const void *bytes, size_t size, Design *design) {
    Frozen *frozen = memory_zeroed(1, sizeof *frozen + size);
    frozen->references = 1;
    frozen->design = design ? design_share(design) : NULL;
    frozen->size = size;
    if (size) {
        memcpy(frozen->bytes, bytes, size);
    }
    frozen->hash = hash_bytes(design ? design->hash : 0, frozen->bytes, size);
    return frozen;
}

static Frozen *frozen_share(Frozen *frozen) {
    shared_take(&frozen->references);
    return frozen;
}

void frozen_discard(Frozen **frozen) {
    if (*frozen && shared_drop(&(*frozen)->references)) {
        design_release((*frozen)->design);
        memory_free(*frozen);
    }
    *frozen = NULL;
}

// ---- Freezing ----

static void freeze_vehicle(Vehicle *vehicle, Bytes *scratch) {
    scratch->size = 0;
    bytes_append(scratch, &vehicle->record, sizeof vehicle->record);
    bytes_append_u32(scratch, (uint32_t)vehicle->writes.count);
    ARRAY_EACH (write, &vehicle->writes) {
        bytes_append(scratch, write, sizeof *write);
    }
    machine_save(vehicle->machine, scratch);
    vehicle->frozen = frozen_create(scratch->data, scratch->size, vehicle->design);
}

// Freezes whatever has changed. The frozen copies are only a cache, so the world is as it was.
static const World *freeze_changes(const Game *game) {
    World *world = (World *)game;
    if (!world->frozen_crates) {
        world->frozen_crates =
            frozen_create(world->crates.items, (size_t)world->crates.count * sizeof(Crate), NULL);
    }
    if (!world->frozen_markers) {
        world->frozen_markers = frozen_create(world->markers.items,
                                              (size_t)world->markers.count * sizeof(Marker), NULL);
    }
    ARRAY_EACH (vehicle, &world->vehicles) {
        if (!vehicle->frozen) {
            freeze_vehicle(vehicle, &world->scratch);
        }
    }
    return world;
}

uint64_t snapshots_hash(const Game *game, uint64_t hash) {
    const World *world = freeze_changes(game);
    hash = hash_mix(hash_bytes(hash, &world->core, sizeof world->core), world->blocks->hash);
    hash = hash_mix(hash_mix(hash, world->frozen_crates->hash), world->frozen_markers->hash);
    ARRAY_EACH (vehicle, &world->vehicles) {
        hash = hash_mix(hash, vehicle->frozen->hash);
    }
    return hash;
}

void *snapshots_freeze(const Game *game) {
    const World *world = freeze_changes(game);
    FrozenWorld *frozen = memory_zeroed(1, sizeof *frozen);
    frozen->core = world->core;
    frozen->blocks = blocks_share(world->blocks);
    frozen->crates = frozen_share(world->frozen_crates);
    frozen->markers = frozen_share(world->frozen_markers);
    ARRAY_RESERVE(&frozen->vehicles, world->vehicles.count);
    ARRAY_EACH (vehicle, &world->vehicles) {
        ARRAY_PUSH(&frozen->vehicles, frozen_share(vehicle->frozen));
    }
    return frozen;
}

void snapshots_release(void *snapshot) {
    FrozenWorld *frozen = snapshot;
    blocks_release(frozen->blocks);
    frozen_discard(&frozen->crates);
    frozen_discard(&frozen->markers);
    ARRAY_EACH (vehicle, &frozen->vehicles) {
        frozen_discard(vehicle);
    }
    ARRAY_FREE(&frozen->vehicles);
    memory_free(frozen);
}

// ---- Thawing ----

bool vehicle_thaw(World *world, Vehicle *vehicle, Frozen *frozen) {
    if (vehicle->frozen == frozen) {
        return true;
    }
    ByteReader reader = {frozen->bytes, frozen->size};
    bytes_read(&reader, &vehicle->record, sizeof vehicle->record);
    uint32_t count = bytes_read_u32(&reader);
    if (count > frozen->size / sizeof(PortWrite)) {
        return false;
    }
    ARRAY_RESIZE(&vehicle->writes, (int)count);
    bytes_read(&reader, vehicle->writes.items, count * sizeof(PortWrite));
    if (!vehicle->machine) {
        vehicle->design = design_share(frozen->design);
        MachineDef def = fleet_machine_def(vehicle->design, vehicle->record.id);
        vehicle->machine = machine_create_detached(world->game.physics, &def, NULL);
    }
    frozen_discard(&vehicle->frozen);
    vehicle->frozen = frozen_share(frozen);
    return machine_load(vehicle->machine, &reader) && reader.offset == reader.size;
}

// Both lists are in order of id. A machine is made afresh only if it is new or its design is.
static void thaw_vehicles(World *world, const FrozenWorld *frozen) {
    __typeof__(world->vehicles) old = world->vehicles;
    world->vehicles = (__typeof__(old)){0};
    ARRAY_RESERVE(&world->vehicles, frozen->vehicles.count);
    int next = 0;
    ARRAY_EACH (kept, &frozen->vehicles) {
        uint32_t id = 0;
        memcpy(&id, (*kept)->bytes + offsetof(VehicleRecord, id), sizeof id);
        Vehicle vehicle = {0};
        for (; next < old.count && old.items[next].record.id <= id; next++) {
            if (old.items[next].record.id == id &&
                old.items[next].design->hash == (*kept)->design->hash) {
                vehicle = old.items[next];
            } else {
                vehicle_destroy(&old.items[next]);
            }
        }
        vehicle_thaw(world, &vehicle, *kept);
        ARRAY_PUSH(&world->vehicles, vehicle);
    }
    for (; next < old.count; next++) {
        vehicle_destroy(&old.items[next]);
    }
    ARRAY_FREE(&old);
}

void snapshots_thaw(Game *game, const void *snapshot) {
    World *world = (World *)game;
    const FrozenWorld *frozen = snapshot;
    world->core = frozen->core;
    blocks_release(world->blocks);
    world->blocks = blocks_share(frozen->blocks);
    if (world->frozen_crates != frozen->crates) {
        ARRAY_RESIZE(&world->crates, (int)(frozen->crates->size / sizeof(Crate)));
        memcpy(world->crates.items, frozen->crates->bytes, frozen->crates->size);
        frozen_discard(&world->frozen_crates);
        world->frozen_crates = frozen_share(frozen->crates);
    }
    if (world->frozen_markers != frozen->markers) {
        ARRAY_RESIZE(&world->markers, (int)(frozen->markers->size / sizeof(Marker)));
        memcpy(world->markers.items, frozen->markers->bytes, frozen->markers->size);
        frozen_discard(&world->frozen_markers);
        world->frozen_markers = frozen_share(frozen->markers);
    }
    thaw_vehicles(world, frozen);
    world->receipts.count = 0;
}
