// A running world as a document.

#include "world/running/state.h"

static void capture_grips(const World *world, const Vehicle *vehicle, VehiclePlan *plan) {
    for (int part = 0; part < vehicle->design->blueprint.parts.count; part++) {
        ByBody load = machine_held(vehicle->machine, part);
        uint32_t id = load.generation ? by_body_user(world->game.physics, load) & USER_ID_BITS : 0;
        const Crate *crate = id ? crates_find(world, id) : NULL;
        const Vehicle *other = id ? fleet_find(world, id) : NULL;
        if (crate) {
            ARRAY_PUSH(&plan->grips, (Grip){part, (int32_t)(crate - world->crates.items), -1});
        }
        for (int body = 0; other && body < other->design->body_count; body++) {
            if (machine_body(other->machine, body).index == load.index) {
                ARRAY_PUSH(&plan->grips,
                           (Grip){part, -1, (int32_t)(other - world->vehicles.items), body});
            }
        }
    }
}

static VehiclePlan capture_vehicle(const World *world, const Vehicle *vehicle) {
    const VehicleRecord *record = &vehicle->record;
    VehiclePlan plan = {design_share(vehicle->design), record->id, .home = record->home,
                        .has_home = true};
    memcpy(plan.name, record->name, sizeof plan.name);
    memcpy(plan.owner, record->owner, sizeof plan.owner);
    plan.stand = stand_within(stand_of_pose(vehicle_pose(vehicle)));
    plan.moment = machine_moment(vehicle->machine, stand_pose(plan.stand));
    capture_grips(world, vehicle, &plan);
    return plan;
}

static PlayerPlan capture_player(const World *world, const WorldPlayer *player) {
    PlayerPlan plan = {.stance = player->stance ? player->stance : player->last_stance,
                       .stand = player->stand,
                       .machine = -1};
    memcpy(plan.name, player->name, sizeof plan.name);
    const Vehicle *vehicle =
        plan.stance == STANCE_DRIVING ? fleet_find(world, player->vehicle) : NULL;
    if (vehicle) {
        plan.machine = (int32_t)(vehicle - world->vehicles.items);
        plan.stand = stand_of_pose(vehicle_pose(vehicle));
    }
    return plan;
}

WorldPlan world_capture(const World *world) {
    const ByWorld *physics = world->game.physics;
    WorldPlan plan = {world->core.settings, world->core.seed, world->core.ground,
                      blocks_share(world->blocks),
                      .strays = world->strays ? json_copy(world->strays) : NULL};
    ARRAY_COPY(&plan.markers, &world->markers);
    ARRAY_RESERVE(&plan.vehicles, world->vehicles.count);
    ARRAY_EACH (vehicle, &world->vehicles) {
        ARRAY_PUSH(&plan.vehicles, capture_vehicle(world, vehicle));
    }
    ARRAY_EACH (crate, &world->crates) {
        BodyMoment moment =
            body_moment(physics, crate->body, by_body_pose(physics, crate->body), POSE_IDENTITY);
        ARRAY_PUSH(&plan.crates, (CratePlan){crate->kind, moment, crate->home, true});
    }
    int known = WORLD_MOST_PLAYERS;
    while (known > 0 && !world->core.players[known - 1].name[0]) {
        known--;
    }
    for (int i = 0; i < known; i++) {
        ARRAY_PUSH(&plan.players, capture_player(world, &world->core.players[i]));
    }
    return plan;
}
