#include "world/actors.h"

#include "world/running/frozen.h"

#define TRACE_ARM ((Vec3){0.3f, 0.2f, 0.1f}) // from each body's origin, so that turning shows
#define PIECE_RADIUS 0.5f                    // m taken for a body that has strayed from its machine

Actor actor_of_vehicle(uint32_t id) {
    return USER_VEHICLE | (id & USER_ID_BITS);
}

Actor actor_of_player(int number) {
    return USER_PLAYER | (uint32_t)number;
}

int actors_search(const void *items, int count, size_t item_size, Actor actor) {
    int at = sorted_position(items, count, item_size, actor);
    bool found =
        at < count && *(const Actor *)((const char *)items + (size_t)at * item_size) == actor;
    return found ? at : -1;
}

int actors_find(const ActorSurveys *actors, Actor actor) {
    return actors_search(actors->items, actors->count, sizeof *actors->items, actor);
}

// At most one of them is set.
typedef struct {
    Vehicle *vehicle;
    const Crate *crate;
    WorldPlayer *player;
} Found;

static Found find(const World *world, Actor actor) {
    uint32_t id = actor & USER_ID_BITS, kind = actor - id;
    return (Found){kind == USER_VEHICLE ? fleet_find(world, id) : NULL,
                   kind == USER_CRATE ? crates_find(world, id) : NULL,
                   kind == USER_PLAYER ? (WorldPlayer *)&world->core.players[id] : NULL};
}

static int body_count(Found found) {
    return found.vehicle  ? found.vehicle->design->body_count
           : found.player ? found.player->stance == STANCE_WALKING
                          : found.crate != NULL;
}

static ByBody body_of(Found found, int index) {
    return found.vehicle  ? machine_body(found.vehicle->machine, index)
           : found.player ? found.player->body
           : found.crate  ? found.crate->body
                          : (ByBody){0};
}

// Into `world->bodies`.
static void list_bodies(World *world, const Actor *actors, int count) {
    world->bodies.count = 0;
    for (int i = 0; i < count; i++) {
        Found found = find(world, actors[i]);
        for (int body = 0; body < body_count(found); body++) {
            ARRAY_PUSH(&world->bodies, body_of(found, body));
        }
    }
}

// ---- Looking ----

static void survey_bodies(const World *world, Found found, float radius, ActorSurvey *survey) {
    const ByWorld *physics = world->game.physics;
    survey->player = found.vehicle  ? found.vehicle->record.driver
                     : found.player ? (int)(found.player - world->core.players)
                                    : -1;
    survey->bodies = body_count(found);
    survey->bounds = BOUNDS_EMPTY;
    survey->trace = vec3_all(found.player ? (float)found.player->stance : 0);
    for (int i = 0; i < survey->bodies; i++) {
        ByBody body = body_of(found, i);
        Pose pose = by_body_pose(physics, body);
        Vec3 reach = vec3_all(i == survey->core ? radius : PIECE_RADIUS);
        survey->awake = survey->awake || found.player || by_body_is_awake(physics, body);
        survey->bounds = bounds_join(survey->bounds, bounds_around(pose.position, reach));
        survey->trace = vec3_add(survey->trace, pose_apply(pose, TRACE_ARM));
    }
}

void world_survey(const World *world, ActorSurveys *out) {
    int pose = world->crates.count;
    out->count = 0;
    ARRAY_EACH (vehicle, &world->vehicles) {
        const Machine *machine = vehicle->machine;
        const Design *design = vehicle->design;
        ActorSurvey survey = {actor_of_vehicle(vehicle->record.id),
                              vehicle->record.builds,
                              pose,
                              design->body_count,
                              machine_structure(machine)->links.items[machine_core(machine)].body,
                              design->middle};
        survey_bodies(world, (Found){vehicle}, vec3_length(bounds_half_size(design->bounds)),
                      &survey);
        ARRAY_PUSH(out, survey);
        pose += design->body_count;
    }
    ARRAY_EACH (crate, &world->crates) {
        ActorSurvey survey = {USER_CRATE | crate->id, crate->body.generation,
                              (int)(crate - world->crates.items), 1};
        survey_bodies(world, (Found){.crate = crate}, crate->kind.size, &survey);
        ARRAY_PUSH(out, survey);
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        Found found = find(world, actor_of_player(i));
        ActorSurvey survey = {actor_of_player(i), (uint32_t)world->core.players[i].stance, pose + i,
                              1};
        survey_bodies(world, found, WALKER_HEIGHT / 2, &survey);
        ARRAY_PUSH(out, survey);
    }
}

Vec3 world_actor_trace(const World *world, Actor actor) {
    ActorSurvey survey = {0};
    survey_bodies(world, find(world, actor), 0, &survey);
    return survey.trace;
}

void world_list_ties(const World *world, ActorTies *out) {
    ARRAY_EACH (vehicle, &world->vehicles) {
        Actor actor = actor_of_vehicle(vehicle->record.id);
        if (vehicle->record.driver >= 0) {
            ARRAY_PUSH(out, (ActorTie){actor, actor_of_player(vehicle->record.driver)});
        }
        for (int part = 0; part < vehicle->design->blueprint.parts.count; part++) {
            ByBody load = machine_held(vehicle->machine, part);
            if (load.generation && by_body_exists(world->game.physics, load)) {
                ARRAY_PUSH(out, (ActorTie){actor, by_body_user(world->game.physics, load)});
            }
        }
    }
}

// ---- Grafting ----

static VehicleRecord record_of(const Frozen *frozen) {
    VehicleRecord record;
    memcpy(&record, frozen->bytes, sizeof record);
    return record;
}

static Frozen *find_frozen(const FrozenWorld *frozen, uint32_t id) {
    for (int low = 0, high = frozen->vehicles.count; low < high;) {
        int middle = (low + high) / 2;
        uint32_t found = record_of(frozen->vehicles.items[middle]).id;
        if (found == id) {
            return frozen->vehicles.items[middle];
        }
        low = found < id ? middle + 1 : low;
        high = found < id ? high : middle;
    }
    return NULL;
}

static bool vehicle_fits(const Vehicle *vehicle, const FrozenWorld *frozen) {
    const Frozen *saved = find_frozen(frozen, vehicle->record.id);
    return saved && saved->design->hash == vehicle->design->hash &&
           record_of(saved).builds == vehicle->record.builds &&
           record_of(saved).driver == vehicle->record.driver;
}

static bool player_fits(const WorldPlayer *player, const WorldPlayer *saved) {
    return player->stance == saved->stance && player->vehicle == saved->vehicle &&
           player->body.index == saved->body.index && text_equal(player->name, saved->name);
}

bool world_actor_fits(const World *world, const GameSnapshot *snapshot, Actor actor) {
    const FrozenWorld *frozen = snapshot->frozen;
    Found found = find(world, actor);
    bool fits = found.vehicle ? vehicle_fits(found.vehicle, frozen)
                : found.player
                    ? player_fits(found.player, &frozen->core.players[actor & USER_ID_BITS])
                    : found.crate != NULL;
    for (int i = 0; fits && i < body_count(found); i++) {
        fits = by_snapshot_fits(world->game.physics, snapshot->physics, body_of(found, i));
    }
    return fits;
}

void world_graft(World *world, const GameSnapshot *snapshot, const Actor *actors, int count) {
    const FrozenWorld *frozen = snapshot->frozen;
    list_bodies(world, actors, count);
    by_snapshot_graft(world->game.physics, snapshot->physics, world->bodies.items,
                      world->bodies.count);
    for (int i = 0; i < count; i++) {
        Found found = find(world, actors[i]);
        if (found.vehicle) {
            VehicleRecord record = found.vehicle->record; // its name is no part of its motion
            vehicle_thaw(world, found.vehicle, find_frozen(frozen, record.id));
            found.vehicle->record = record;
            fleet_stir(found.vehicle);
        } else if (found.player) {
            *found.player = frozen->core.players[actors[i] & USER_ID_BITS];
        }
    }
}

void world_step_actors(World *world, uint32_t tick, const Actor *actors, int count) {
    world->game.events.count = 0;
    for (int i = 0; i < count; i++) {
        Vehicle *vehicle = find(world, actors[i]).vehicle;
        if (vehicle) {
            fleet_work_one(world, vehicle);
        }
    }
    list_bodies(world, actors, count);
    by_world_step_islands(world->game.physics, world->bodies.items, world->bodies.count);
    for (int i = 0; i < count; i++) {
        WorldPlayer *player = find(world, actors[i]).player;
        if (player && player->stance == STANCE_WALKING) {
            walker_step(world, player);
        }
    }
    world->game.tick = tick;
    world_rescue(world);
    world->game.tick++;
}
