// What a running world is made of. Private to this folder: everyone else uses world.h.
#pragma once

#include "world/blocks/solids.h"
#include "world/world.h"

#define TICK (1.0f / BY_TICKS_PER_SECOND)

// What a body's `user` says that it is: one of these, plus an id.
enum {
    USER_VEHICLE = 1 << 28,
    USER_CRATE = 2 << 28,
    USER_PLAYER = 3 << 28,
    USER_ID_BITS = USER_VEHICLE - 1,
};

#define LOOSE_LAYER (1U << 3)                 // of crates
#define USER_OF_GROUND (MACHINE_TAG_BITS + 1) // the slab's shape, which has no tag

// Some bytes of state that never change, shared by the world and by its snapshots.
typedef struct Frozen {
    int references;
    Design *design; // a machine's; shared
    uint64_t hash;
    size_t size;
    uint8_t bytes[];
} Frozen;

// The state that is small enough to copy whole. Flat.
typedef struct {
    WorldSettings settings;
    uint32_t seed;
    int32_t ground;
    uint32_t next_id;
    SlopeHulls hulls;
    WorldPlayer players[WORLD_MOST_PLAYERS];
} Core;

struct World {
    Game game;
    const Catalogue *catalogue;

    Core core;
    Blocks *blocks;
    ARRAY(Vehicle) vehicles;
    ARRAY(Crate) crates;
    ARRAY(Marker) markers;
    Frozen *frozen_crates, *frozen_markers; // NULL if they have changed since

    // None of the rest is state.
    Json *strays; // of its plan
    ARRAY(Receipt) receipts;
    Bytes undo, scratch;
    Strokes strokes;
    BlockChange change;
    BlockSolids solids;
    ARRAY(ByBody) bodies;
};

// Each carries out one kind of order, or says why not. An edit calls note_undo.
typedef bool OrderHandler(World *world, const Order *order, Receipt *receipt);

static inline void note_undo(World *world, const Order *done, Order undo) {
    undo.player = done->player;
    order_write(&world->undo, &undo);
}

// Copies a name with no stray bytes after it, as state is hashed as it lies.
static inline void name_copy(char *out, size_t size, const char *name) {
    text_clean(out, size, name);
    memset(out + strlen(out), 0, size - strlen(out));
}

// For machines and crates, which are kept in order of a uint32_t id: where the item with this id
// is, or belongs.
int sorted_position(const void *first_id, int count, size_t item_size, uint32_t id);

#define SORTED_INSERT(array, at, item)                                                             \
    (ARRAY_PUSH(array, item),                                                                      \
     memmove(&(array)->items[(at) + 1], &(array)->items[at],                                       \
             (size_t)((array)->count - 1 - (at)) * sizeof(item)),                                  \
     (void)((array)->items[at] = (item)))

// world.c
void world_rescue(World *world); // puts back what has fallen off, on the ticks when that is done
bool world_check_point(Vec3 point, Error *error);
// A fresh id if `wanted` is 0; otherwise `wanted`, if it has been given out before and is free.
bool world_claim_id(World *world, uint32_t wanted, uint32_t *id, Error *error);

// land.c: the ground, the blocks, the markers and the settings
void land_create(World *world);
// A place with something under it: `wanted`, or else the spawn, or else over any block.
Vec3 land_refuge(const World *world, Vec3 wanted);
OrderHandler land_edit, land_mark, land_unmark, land_settle;

// crates.c
void crates_add(World *world, uint32_t id, const CratePlan *plan);
Crate *crates_find(const World *world, uint32_t id);
void crates_rescue(World *world);
OrderHandler crates_put, crates_remove;

// fleet.c
void fleet_add(World *world, uint32_t id, const VehiclePlan *plan);
Vehicle *fleet_find(const World *world, uint32_t id);
MachineDef fleet_machine_def(const Design *design, uint32_t id);
void fleet_rebuild(World *world, Vehicle *vehicle, Stand stand); // as built, and clear of all else
void fleet_stir(Vehicle *vehicle);                               // call it after any change to one
void fleet_work(World *world); // all that comes before the physics step
void fleet_work_one(World *world, Vehicle *vehicle);
void fleet_rescue(World *world);
void vehicle_destroy(Vehicle *vehicle); // leaves its bodies alone

// fleet_orders.c
OrderHandler fleet_deploy, fleet_right, fleet_rename, fleet_remove, fleet_write;

// players.c
void players_walk(World *world);
void players_put_out(World *world, Vehicle *vehicle); // its driver, if it has one
OrderHandler players_join, players_leave, players_hover, players_set_down, players_board,
    players_alight, players_press, players_stride;

// walking.c
void walker_step(World *world, WorldPlayer *player);
// Stands a player at `stand`, or on top of whatever is there.
void walker_place(World *world, WorldPlayer *player, Stand stand);
void walker_remove(World *world, WorldPlayer *player);

// snapshots.c
void frozen_discard(Frozen **frozen);
uint64_t snapshots_hash(const Game *game, uint64_t hash);
void *snapshots_freeze(const Game *game);
void snapshots_thaw(Game *game, const void *snapshot);
void snapshots_release(void *snapshot);

// portable.c
void snapshots_save(const Game *game, Bytes *out);
bool snapshots_load(Game *game, ByteReader *reader);
