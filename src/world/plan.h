// A world as a document: all that is kept of one, and what one is started from. plan_file.h reads
// and writes it; world.h runs it, and captures it again.
#pragma once

#include "machine/moment.h"
#include "world/blocks/blocks.h"
#include "world/design.h"
#include "world/things.h"

// A load in one of a machine's grabbers.
typedef struct {
    int32_t part;
    int32_t crate, machine; // an index into the plan's list; one of the two is -1
    int32_t body;           // of that machine
} Grip;

typedef struct {
    Design *design; // shared
    uint32_t id;    // in the world that it was captured from; otherwise 0
    char name[WORLD_NAME_SIZE], owner[PLAYER_NAME_SIZE];
    Stand stand;
    Stand home; // where it goes back to if it falls off the world
    bool has_home;
    MachineMoment moment; // as seen from `stand`; with no bodies, it starts as built
    ARRAY(Grip) grips;
    Json *kept; // what its script chose to keep
} VehiclePlan;

typedef struct {
    CrateKind kind;
    BodyMoment moment;
    Vec3 home;
    bool has_home;
} CratePlan;

// Where a player was, and will be on joining again.
typedef struct {
    char name[PLAYER_NAME_SIZE];
    int32_t stance;
    Stand stand;     // of the feet
    int32_t machine; // being driven: an index, or -1
} PlayerPlan;

typedef struct {
    WorldSettings settings;
    uint32_t seed;  // that its hills were drawn from, and its scripts' random numbers are
    int32_t ground; // the side of the slab whose top is at Y = 0; with 0 there is none
    Blocks *blocks; // shared
    ARRAY(VehiclePlan) vehicles;
    ARRAY(CratePlan) crates;
    ARRAY(Marker) markers;
    ARRAY(PlayerPlan) players; // by their numbers
    Json *strays; // a list of the vehicles that cannot run, to be written back as they came
} WorldPlan;

// With nothing in it, and every setting at its default.
WorldPlan world_plan_create(void);
void world_plan_destroy(WorldPlan *plan);

// Shares `design`, and names the machine after it. Checks no limit.
VehiclePlan *world_plan_add_vehicle(WorldPlan *plan, Design *design, Stand stand);
// Around its blocks, machines, crates and markers; around the spawn if it has none.
Bounds world_plan_bounds(const WorldPlan *plan);

// The fields of the above that a table can read and write.
extern const FieldTable world_plan_table, vehicle_plan_table, crate_plan_table;
extern const FieldTable world_online_table; // of WorldSettings
