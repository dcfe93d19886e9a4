// A world's machines: standing them up, ticking those that need it, and putting back the fallen.

#include "game/report.h"
#include "machine/computer.h"
#include "world/running/state.h"

#define LIFT_STEP 0.125f
#define CLEARANCE 0.02f     // m by which a part may overlap what it is put down beside
#define STANDING_SPEED 0.1f // m/s
#define OVERTURNED 0.35f    // the upward share of its own up
// m under WORLD_FALLEN: lower than anything that still hangs from a machine in the world.
#define LOST_PIECE_DEPTH 100.0f

enum {
    MOST_LIFTS = 400
};

// ---- Looking ----

const Vehicle *world_vehicles(const World *world, int *count) {
    *count = world->vehicles.count;
    return world->vehicles.items;
}

static int position_of(const World *world, uint32_t id) {
    int count = world->vehicles.count;
    return count ? sorted_position(&world->vehicles.items->record.id, count, sizeof(Vehicle), id)
                 : 0;
}

Vehicle *fleet_find(const World *world, uint32_t id) {
    int at = position_of(world, id);
    bool found = at < world->vehicles.count && world->vehicles.items[at].record.id == id;
    return found ? &world->vehicles.items[at] : NULL;
}

const Vehicle *world_find_vehicle(const World *world, uint32_t id) {
    return fleet_find(world, id);
}

Pose vehicle_pose(const Vehicle *vehicle) {
    const Machine *machine = vehicle->machine;
    Pose grid = machine_grid_pose(
        machine, machine_structure(machine)->links.items[machine_core(machine)].body);
    return (Pose){pose_apply(grid, vehicle->design->middle), grid.rotation};
}

static bool is_awake(const World *world, const Vehicle *vehicle) {
    for (int i = 0; i < vehicle->design->body_count; i++) {
        if (by_body_is_awake(world->game.physics, machine_body(vehicle->machine, i))) {
            return true;
        }
    }
    return false;
}

bool vehicle_is_overturned(const Vehicle *vehicle) {
    return quat_rotate(vehicle_pose(vehicle).rotation, vec3_axis(1)).y < OVERTURNED;
}

VehicleCondition vehicle_condition(const World *world, const Vehicle *vehicle) {
    Vec3 velocity = machine_part_velocity(vehicle->machine, machine_core(vehicle->machine));
    if (vehicle_pose(vehicle).position.y < WORLD_BOTTOM) {
        return VEHICLE_FALLING;
    }
    if (vec3_length(velocity) > STANDING_SPEED) {
        return VEHICLE_MOVING;
    }
    if (vehicle_is_overturned(vehicle)) {
        return VEHICLE_OVERTURNED;
    }
    return is_awake(world, vehicle) ? VEHICLE_STANDING : VEHICLE_PARKED;
}

const char *vehicle_condition_name(VehicleCondition condition) {
    static const char *const names[] = {"Parked", "Standing", "Moving", "Overturned", "Falling"};
    return names[condition];
}

// ---- Standing one up ----

static bool meets_anything(const World *world, Bounds bounds, Pose pose) {
    Vec3 half_size = vec3_sub(bounds_half_size(bounds), vec3_all(CLEARANCE));
    ByShapeDef box = {.half_size = vec3_max(half_size, vec3_all(CLEARANCE)),
                      .pose = {pose_apply(pose, bounds_centre(bounds)), pose.rotation}};
    ByFilter filter = {.ignores = PERSON_LAYER};
    return by_world_overlap(world->game.physics, &box, &filter, NULL, 0) > 0;
}

// The part that was in the way at the last height is the likeliest to be so at the next.
static bool is_clear(const World *world, const Design *design, Pose pose, int *in_the_way) {
    int count = meets_anything(world, design->bounds, pose) ? design->solids.count : 0;
    for (int i = 0; i < count; i++, *in_the_way = (*in_the_way + 1) % count) {
        if (meets_anything(world, design->solids.items[*in_the_way], pose)) {
            return false;
        }
    }
    return true;
}

Stand world_clear_stand(const World *world, const Design *design, Stand stand) {
    int in_the_way = 0;
    for (int i = 0; i < MOST_LIFTS && !is_clear(world, design, stand_pose(stand), &in_the_way);
         i++) {
        stand.at.y += LIFT_STEP;
    }
    return stand;
}

MachineDef fleet_machine_def(const Design *design, uint32_t id) {
    return (MachineDef){.blueprint = &design->blueprint,
                        .group = id,
                        .user = USER_VEHICLE | id,
                        .may_sleep = true,
                        .senses_machines = true};
}

static void build(World *world, Vehicle *vehicle, Stand stand) {
    MachineDef def = fleet_machine_def(vehicle->design, vehicle->record.id);
    def.spawn = stand_pose(stand);
    vehicle->machine = machine_create(world->game.physics, &def, NULL);
    vehicle->record.builds++;
    vehicle->writes.count = 0;
    fleet_stir(vehicle);
}

void fleet_rebuild(World *world, Vehicle *vehicle, Stand stand) {
    machine_remove(vehicle->machine);
    machine_destroy(vehicle->machine);
    build(world, vehicle, world_clear_stand(world, vehicle->design, stand));
}

void fleet_add(World *world, uint32_t id, const VehiclePlan *plan) {
    Vehicle vehicle = {.design = design_share(plan->design), .record = {id, .driver = -1}};
    vehicle.record.home = plan->has_home ? plan->home : plan->stand;
    name_copy(vehicle.record.name, sizeof vehicle.record.name, plan->name);
    name_copy(vehicle.record.owner, sizeof vehicle.record.owner, plan->owner);
    if (machine_moment_fits(&plan->moment, plan->design->body_count)) {
        build(world, &vehicle, plan->stand);
        machine_resume(vehicle.machine, &plan->moment, stand_pose(plan->stand));
    } else {
        build(world, &vehicle, world_clear_stand(world, plan->design, plan->stand));
    }
    int at = position_of(world, id);
    SORTED_INSERT(&world->vehicles, at, vehicle);
}

void vehicle_destroy(Vehicle *vehicle) {
    machine_destroy(vehicle->machine);
    design_release(vehicle->design);
    frozen_discard(&vehicle->frozen);
    ARRAY_FREE(&vehicle->writes);
}

void fleet_stir(Vehicle *vehicle) {
    vehicle->record.rests = false;
    frozen_discard(&vehicle->frozen);
}

// ---- A tick ----

static void work(World *world, Vehicle *vehicle) {
    int driver = vehicle->record.driver;
    if (vehicle->design->senses) {
        machine_sense(vehicle->machine);
    }
    computer_think(vehicle->machine, WAYPOINTS_OF(&world->markers, name));
    ARRAY_EACH (write, &vehicle->writes) {
        machine_write(vehicle->machine, write->part, write->port, write->value);
    }
    machine_act(vehicle->machine, driver >= 0 ? &world->core.players[driver].controls : NULL);
    game_report_machine(&world->game, vehicle->machine, vehicle->record.id);
}

// The physics step has pushed every machine out of the cache, and each is several blocks of memory
// that only the first points to. So that one is asked for early, and the rest a little later.
static void look_ahead(const World *world, int index) {
    const Vehicle *vehicles = world->vehicles.items;
    if (index + 4 < world->vehicles.count && !vehicles[index + 2].record.rests) {
        for (int line = 0; line < 10; line++) {
            __builtin_prefetch((const char *)vehicles[index + 4].machine + 64 * line);
        }
        __builtin_prefetch(vehicles[index + 4].writes.items);
        machine_prefetch(vehicles[index + 2].machine);
    }
}

// One that sleeps is ticked until a tick changes nothing in it, and from then on is passed over,
// unless it can notice something for itself.
void fleet_work_one(World *world, Vehicle *vehicle) {
    bool may_rest =
        !is_awake(world, vehicle) && !vehicle->design->senses && !computer_graph(vehicle->machine);
    if (may_rest && vehicle->record.rests) {
        return;
    }
    uint64_t before = may_rest ? machine_hash(vehicle->machine, 0) : 0;
    work(world, vehicle);
    fleet_stir(vehicle);
    vehicle->record.rests = may_rest && machine_hash(vehicle->machine, 0) == before;
}

void fleet_work(World *world) {
    ARRAY_EACH (vehicle, &world->vehicles) {
        look_ahead(world, (int)(vehicle - world->vehicles.items));
        fleet_work_one(world, vehicle);
    }
}

// A piece that has been let go and has fallen off by itself is held still down there.
static void halt_lost_pieces(const World *world, const Vehicle *vehicle) {
    ByWorld *physics = world->game.physics;
    for (int i = 0; i < vehicle->design->body_count; i++) {
        ByBody body = machine_body(vehicle->machine, i);
        if (by_body_pose(physics, body).position.y < WORLD_FALLEN - LOST_PIECE_DEPTH &&
            by_body_type(physics, body) == BY_DYNAMIC) {
            by_body_set_type(physics, body, BY_STATIC);
        }
    }
}

void fleet_rescue(World *world) {
    ARRAY_EACH (vehicle, &world->vehicles) {
        if (vehicle->record.rests) {
            continue;
        }
        if (vehicle_pose(vehicle).position.y >= WORLD_FALLEN) {
            halt_lost_pieces(world, vehicle);
            continue;
        }
        Stand home = vehicle->record.home;
        home.at = land_refuge(world, home.at);
        fleet_rebuild(world, vehicle, home);
        ARRAY_PUSH(&world->game.events,
                   (GameEvent){GAME_RESPAWNED, .position = home.at, .subject = vehicle->record.id});
    }
}
