// A world at work: a kind of game with no goal and no end, in which up to 16 players build, deploy,
// walk and drive. Nothing changes it but the orders (order.h) in its input frames.
//
//     World *world = world_create(&plan, catalogue);
//     game_step(world_game(world), &(InputFrame){.orders = orders.data, .orders_size =
//     orders.size}); WorldPlan now = world_capture(world);
//
// Its snapshots, local and portable, hold all of it, so they may be restored into any world with
// the same catalogue; an empty one will do. Blocks and sleepers cost a tick, a local snapshot and a
// hash next to nothing.
//
// The game's poses are those of the crates, then of each machine's bodies, then of each player. A
// machine's events have its id for their `subject`.
#pragma once

#include "game/game.h"
#include "world/order.h"
#include "world/plan.h"

#define WALKER_HEIGHT 1.7f
#define WALKER_RADIUS 0.3f

typedef struct World World;

// The plan's machines get the ids 1, 2, 3... and its crates those after. Players are absent until
// they join. `catalogue` must outlive the world; release it with game_destroy.
World *world_create(const WorldPlan *plan, const Catalogue *catalogue);
Game *world_game(World *world);
const Game *world_as_game(const World *world);

// As a document, sharing its blocks and designs. It takes a moment for each machine and crate.
WorldPlan world_capture(const World *world);

// Carries out orders and lets no time pass: the first part of a step.
void world_obey(World *world, const uint8_t *orders, size_t size);

// ---- What became of the last step's orders. Like events, this is outside the state ----

// One for each edit, and for each other order that was refused.
typedef struct {
    int player;
    OrderKind kind;
    uint32_t ticket;
    bool done;
    Error why_not;
    uint32_t id;         // of the machine or crate concerned
    const uint8_t *undo; // the order that would undo it; none if nothing changed
    size_t undo_size;
} Receipt;

const Receipt *world_receipts(const World *world, int *count);

// ---- Looking. Whatever these point to is good until the world next changes ----

const WorldSettings *world_settings(const World *world);
uint32_t world_seed(const World *world);
int world_ground(const World *world);
const Blocks *world_blocks(const World *world);

const Marker *world_markers(const World *world, int *count);
const Marker *world_find_marker(const World *world, const char *name); // or NULL

typedef struct {
    uint32_t id;
    ByBody body;
    CrateKind kind;
    Vec3 home;
} Crate;

const Crate *world_crates(const World *world, int *count);      // by id
const Crate *world_find_crate(const World *world, uint32_t id); // or NULL

// A machine in a world. Flat.
typedef struct {
    uint32_t id;
    uint32_t builds; // counts each time that it is built afresh, and its program starts again
    int32_t driver;  // a player, or -1
    uint32_t rests;  // it is asleep, and ticking it would change nothing
    Stand home;
    char name[WORLD_NAME_SIZE], owner[PLAYER_NAME_SIZE];
    char spare[2];
} VehicleRecord;

typedef struct {
    Machine *machine;
    Design *design;
    ARRAY(PortWrite) writes; // that its script is holding
    struct Frozen *frozen;   // all of this as it was last frozen, or NULL if it has changed since
    VehicleRecord record;
} Vehicle;

const Vehicle *world_vehicles(const World *world, int *count);      // by id
const Vehicle *world_find_vehicle(const World *world, uint32_t id); // or NULL

// Where a spawn would have to be to put its core as that is now.
Pose vehicle_pose(const Vehicle *vehicle);
bool vehicle_is_overturned(const Vehicle *vehicle);

typedef enum {
    VEHICLE_PARKED, // asleep
    VEHICLE_STANDING,
    VEHICLE_MOVING,
    VEHICLE_OVERTURNED,
    VEHICLE_FALLING, // off the world
} VehicleCondition;

VehicleCondition vehicle_condition(const World *world, const Vehicle *vehicle);
const char *vehicle_condition_name(VehicleCondition condition);

// Flat.
typedef struct {
    int32_t stance;
    int32_t last_stance; // what an absent player comes back to
    uint32_t vehicle;    // the id of what they drive, or last drove
    ByBody body;         // while walking
    Stand stand;         // of the feet; while not walking, where they last were
    Vec3 velocity;       // against the ground underfoot, or through the air
    Vec3 carried;        // that ground's own velocity
    uint32_t grounded;
    Stride stride;
    Controls controls;
    char name[PLAYER_NAME_SIZE];
    char spare[3];
} WorldPlayer;

const WorldPlayer *world_player(const World *world, int number);
// The id of the nearest machine within reach of someone on foot; 0 if there is none.
uint32_t world_vehicle_in_reach(const World *world, int number); // of a player

typedef enum {
    SIGHT_NOTHING,
    SIGHT_GROUND,
    SIGHT_BLOCK,
    SIGHT_CRATE,
    SIGHT_VEHICLE,
} SightKind;

typedef struct {
    SightKind kind;
    float distance;
    Vec3 point, normal;
    Cell cell;   // the block's; for the ground, the cell just under that point
    Cell beyond; // where a block put against it would go
    uint32_t id; // a crate's or a machine's
} Sight;

// What a ray meets first. It passes through people, and with `fixed_only` through all that moves.
Sight world_look(const World *world, Vec3 origin, Vec3 direction, float reach, bool fixed_only);
// Where `design` would be put if it were deployed at `stand`: there, or as little above as is
// clear.
Stand world_clear_stand(const World *world, const Design *design, Stand stand);
// Where `design` would stand in the stead of `vehicle`: upright, on the floor under that.
Stand world_upright_stand(const World *world, const Vehicle *vehicle, const Design *design);
Stand world_stand_beside(const World *world, const Vehicle *vehicle); // for someone on foot
