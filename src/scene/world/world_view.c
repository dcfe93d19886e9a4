// Following a world from tick to tick, for the eye and the ear.

#include "scene/run_sound.h"
#include "scene/world/watching.h"

#include <math.h>

#define LEAP 8.0f            // m: nothing that goes further in a tick is blended
#define RADIANS_A_METRE 3.0f // of a gait
#define CAMERA_SKIN 0.4f
#define CAMERA_OUT_SECONDS 0.4f
#define EARSHOT 50.0f

enum {
    MOST_HEARD = 8,    // machines
    MOST_UNHEARD = 64, // events
    STALE_TICKS = 30,
};

static void capture(const World *world, WorldMoment *moment) {
    const Game *game = world_as_game(world);
    ARRAY_RESIZE(&moment->poses, game_pose_count(game));
    game_poses(game, moment->poses.items);
    int crate_count = 0, vehicle_count = 0;
    const Crate *crates = world_crates(world, &crate_count);
    const Vehicle *vehicles = world_vehicles(world, &vehicle_count);
    moment->crates.count = moment->vehicles.count = 0;
    for (int i = 0; i < crate_count; i++) {
        ARRAY_PUSH(&moment->crates, (Watched){crates[i].id, 0, i});
    }
    for (int i = 0, first = crate_count; i < vehicle_count; i++) {
        const VehicleRecord *record = &vehicles[i].record;
        ARRAY_PUSH(&moment->vehicles, (Watched){record->id, record->builds, first});
        first += vehicles[i].design->body_count;
    }
}

WorldView *world_view_create(const World *world) {
    WorldView *view = memory_zeroed(1, sizeof *view);
    view->world = world;
    view->camera_share = 1;
    capture(world, &view->before);
    capture(world, &view->now);
    return view;
}

void world_view_destroy(WorldView *view) {
    if (!view) {
        return;
    }
    WorldMoment *moments[] = {&view->before, &view->now};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        ARRAY_FREE(&moments[i]->poses);
        ARRAY_FREE(&moments[i]->crates);
        ARRAY_FREE(&moments[i]->vehicles);
    }
    ARRAY_FREE(&view->treads);
    ARRAY_FREE(&view->unheard);
    landscape_forget(&view->chunks);
    memory_free(view);
}

// Only the machine that the player drives leaves tracks: a town's worth would soon use them all up.
static void leave_tracks(WorldView *view, const Vehicle *vehicle, uint32_t tick) {
    const Blueprint *blueprint = &vehicle->design->blueprint;
    if (view->tracked != vehicle->record.id || view->treads.count != blueprint->parts.count) {
        view->tracked = vehicle->record.id;
        ARRAY_RESIZE(&view->treads, blueprint->parts.count);
        memset(view->treads.items, 0, (size_t)view->treads.count * sizeof(Tread));
    }
    for (int i = 0; i < blueprint->parts.count; i++) {
        const PartType *type = blueprint->parts.items[i].type;
        if (type->radius > 0) {
            RollingWheel wheel = {machine_part_pose(vehicle->machine, i), type->radius, type->width,
                                  machine_part_velocity(vehicle->machine, i),
                                  machine_part_motion(vehicle->machine, i).speed * type->radius};
            Sight floor = world_look(view->world, wheel.pose.position, vec3(0, -1, 0),
                                     1.5f * type->radius, true);
            trails_roll_on(&view->trails, &view->treads.items[i], wheel,
                           (Footing){floor.distance, floor.point, floor.normal, floor.kind}, tick);
        }
    }
}

void world_view_tick(WorldView *view) {
    const Game *game = world_as_game(view->world);
    WorldMoment spare = view->before;
    view->before = view->now;
    view->now = spare;
    capture(view->world, &view->now);
    // What nobody was listening to, as from the garage, is not saved up for their return.
    if (view->unheard.count > 0 && game->tick - view->unheard.items[0].tick > STALE_TICKS) {
        view->unheard.count = 0;
    }
    ARRAY_EACH (event, &game->events) {
        trails_add_event(&view->trails, event);
        if (view->unheard.count < MOST_UNHEARD) {
            ARRAY_PUSH(&view->unheard, *event);
        }
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        const WorldPlayer *player = world_player(view->world, i);
        float pace = vec3_length(vec3(player->velocity.x, 0, player->velocity.z));
        view->phases[i] =
            scalar_wrap_angle(view->phases[i] + RADIANS_A_METRE * scalar_min(pace, 5) / 60);
    }
    const WorldPlayer *own = world_player(view->world, view->player);
    if (own->stance == STANCE_DRIVING) {
        leave_tracks(view, world_find_vehicle(view->world, own->vehicle), game->tick);
    }
}

void world_view_follow(WorldView *view, int player) {
    view->player = player;
}

void world_view_place(WorldView *view, const Pose *poses, int count) {
    WorldMoment *moments[] = {&view->before, &view->now};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        capture(view->world, moments[i]);
        if (count == moments[i]->poses.count) {
            memcpy(moments[i]->poses.items, poses, (size_t)count * sizeof *poses);
        }
    }
}

// ---- Between ticks ----

static Pose blend(Pose from, Pose to, float fraction) {
    return vec3_distance(from.position, to.position) > LEAP ? to : pose_blend(from, to, fraction);
}

// In a tick that adds or removes something, those after it in its list are not blended.
static Pose blend_watched(const WorldView *view, const Watched *before, const Watched *now,
                          int body, float fraction) {
    Pose to = view->now.poses.items[now->first + body];
    bool same = before && before->id == now->id && before->builds == now->builds;
    return same ? blend(view->before.poses.items[before->first + body], to, fraction) : to;
}

Pose watched_crate(const WorldView *view, int index, float fraction) {
    const Watched *before =
        index < view->before.crates.count ? &view->before.crates.items[index] : NULL;
    return blend_watched(view, before, &view->now.crates.items[index], 0, fraction);
}

Pose watched_body(const WorldView *view, int vehicle, int body, float fraction) {
    const Watched *before =
        vehicle < view->before.vehicles.count ? &view->before.vehicles.items[vehicle] : NULL;
    return blend_watched(view, before, &view->now.vehicles.items[vehicle], body, fraction);
}

bool world_view_subject(const WorldView *view, uint32_t id, float fraction, ChaseSubject *out) {
    int count = 0;
    const Crate *crate = world_find_crate(view->world, id);
    const Vehicle *vehicle = world_find_vehicle(view->world, id);
    if (crate) {
        int index = (int)(crate - world_crates(view->world, &count));
        *out = (ChaseSubject){watched_crate(view, index, fraction), crate->kind.size};
    } else if (vehicle) {
        const Design *design = vehicle->design;
        int index = (int)(vehicle - world_vehicles(view->world, &count));
        int body =
            machine_structure(vehicle->machine)->links.items[machine_core(vehicle->machine)].body;
        Pose grid = watched_body(view, index, body, fraction);
        Vec3 middle = vec3_add(design->middle, bounds_centre(design->bounds));
        *out = (ChaseSubject){{pose_apply(grid, middle), grid.rotation},
                              vec3_length(bounds_half_size(design->bounds))};
    }
    return crate || vehicle;
}

ChaseSubject world_view_walker(const WorldView *view, int player, float fraction) {
    Pose from = view->before.poses.items[view->before.poses.count - WORLD_MOST_PLAYERS + player];
    Pose to = view->now.poses.items[view->now.poses.count - WORLD_MOST_PLAYERS + player];
    Pose pose = vec3_distance(from.position, to.position) > 1 ? to : pose_blend(from, to, fraction);
    pose.position.y += WALKER_HEIGHT / 2;
    return (ChaseSubject){pose, WALKER_HEIGHT / 2};
}

Orbit world_first_view(const WorldPlan *plan) {
    const float largest = 70; // m: the radius of a world that is shown whole
    Bounds bounds = world_plan_bounds(plan);
    float radius = vec3_length(bounds_half_size(bounds));
    Vec3 target = radius > largest ? plan->settings.spawn : bounds_centre(bounds);
    target.y = radius > largest ? target.y : scalar_clamp(0, bounds.low.y, bounds.high.y);
    float distance = radius > largest ? 64 : scalar_clamp(2 * radius, 36, 110);
    return (Orbit){target, PI + 0.75f, radius > largest ? 0.3f : 0.52f, distance};
}

Camera world_view_clear_camera(WorldView *view, Camera camera, Vec3 anchor, float seconds) {
    Vec3 back = vec3_sub(camera.eye, anchor);
    float distance = vec3_length(back) + CAMERA_SKIN;
    Sight wall = world_look(view->world, anchor, back, distance, true);
    float share = wall.kind && wall.distance > 0
                      ? scalar_max(wall.distance - CAMERA_SKIN, CAMERA_SKIN) / distance
                      : 1;
    float eased = share + (view->camera_share - share) * expf(-seconds / CAMERA_OUT_SECONDS);
    view->camera_share = scalar_min(share, eased);
    camera.eye = vec3_lerp(anchor, camera.eye, view->camera_share);
    camera.target = vec3_lerp(anchor, camera.target, view->camera_share);
    return camera;
}

// ---- Sound ----

void world_view_sound(WorldView *view, Synth *synth, const Camera *camera) {
    const Machine *nearest[MOST_HEARD];
    float distances[MOST_HEARD];
    int count = 0, heard = 0;
    const Vehicle *vehicles = world_vehicles(view->world, &count);
    for (int i = 0; i < count; i++) {
        float distance = vec3_distance(watched_body(view, i, 0, 1).position, camera->target);
        if (vehicles[i].record.rests || distance > EARSHOT) {
            continue;
        }
        int at = heard < MOST_HEARD ? heard++ : MOST_HEARD;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            if (at < MOST_HEARD) {
                nearest[at] = nearest[at - 1];
                distances[at] = distances[at - 1];
            }
        }
        if (at < MOST_HEARD) {
            nearest[at] = vehicles[i].machine;
            distances[at] = distance;
        }
    }
    run_sound_of(synth, nearest, heard, world_as_game(view->world), &view->unheard, camera);
    view->unheard.count = 0;
}
