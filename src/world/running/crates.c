// Loose crates and balls.

#include "world/running/state.h"

#define CRATE_FRICTION 0.85f
#define CRATE_RESTITUTION 0.05f
// A second. Without it a ball would roll for ever, and never sleep.
#define CRATE_DAMPING 0.05f
#define CRATE_SPIN_DAMPING 0.2f
#define LIFT_STEP 0.1f
#define CLEARANCE 0.02f // m by which a new crate may overlap its neighbours

enum {
    MOST_LIFTS = 400
};

const Crate *world_crates(const World *world, int *count) {
    *count = world->crates.count;
    return world->crates.items;
}

static int position_of(const World *world, uint32_t id) {
    int count = world->crates.count;
    return count ? sorted_position(&world->crates.items->id, count, sizeof(Crate), id) : 0;
}

Crate *crates_find(const World *world, uint32_t id) {
    int at = position_of(world, id);
    bool found = at < world->crates.count && world->crates.items[at].id == id;
    return found ? &world->crates.items[at] : NULL;
}

const Crate *world_find_crate(const World *world, uint32_t id) {
    return crates_find(world, id);
}

static ByShapeDef shape_of(const CrateKind *kind, float shrink) {
    return (ByShapeDef){.kind = kind->shape == CRATE_BALL ? BY_SPHERE : BY_BOX,
                        .half_size = vec3_all(kind->size / 2 - shrink),
                        .radius = kind->size / 2 - shrink,
                        .mass = kind->mass,
                        .friction = CRATE_FRICTION,
                        .restitution = CRATE_RESTITUTION,
                        .layers = LOOSE_LAYER,
                        .reports = true,
                        .user = (uint32_t)kind->tag};
}

static Vec3 lifted_clear(const World *world, const CrateKind *kind, Pose pose) {
    ByShapeDef shape = shape_of(kind, CLEARANCE);
    shape.pose = pose;
    for (int i = 0; i < MOST_LIFTS; i++) {
        if (by_world_overlap(world->game.physics, &shape, NULL, NULL, 0) == 0) {
            break;
        }
        shape.pose.position.y += LIFT_STEP;
    }
    return shape.pose.position;
}

void crates_add(World *world, uint32_t id, const CratePlan *plan) {
    ByWorld *physics = world->game.physics;
    Crate crate = {id, .kind = plan->kind};
    crate.home = stand_within((Stand){plan->has_home ? plan->home : plan->moment.at}).at;
    crate.body =
        by_body_create(physics, &(ByBodyDef){.pose = body_moment_pose(&plan->moment, POSE_IDENTITY),
                                             .velocity = plan->moment.velocity,
                                             .spin = plan->moment.spin,
                                             .linear_damping = CRATE_DAMPING,
                                             .angular_damping = CRATE_SPIN_DAMPING,
                                             .user = USER_CRATE | id});
    ByShapeDef shape = shape_of(&crate.kind, 0);
    by_shape_create(physics, crate.body, &shape);
    int at = position_of(world, id);
    SORTED_INSERT(&world->crates, at, crate);
    frozen_discard(&world->frozen_crates);
}

bool crates_put(World *world, const Order *order, Receipt *receipt) {
    if (world->crates.count == WORLD_MOST_CRATES) {
        return error_set(&receipt->why_not, "a world may hold %d crates", WORLD_MOST_CRATES);
    }
    if (!world_check_point(order->stand.at, &receipt->why_not) ||
        !world_claim_id(world, order->id, &receipt->id, &receipt->why_not)) {
        return false;
    }
    Stand stand = stand_within(order->stand);
    CratePlan plan = {crate_kind_tidied(&order->crate), .moment.turn = {0, stand.yaw, 0}};
    plan.moment.at = lifted_clear(world, &plan.kind, stand_pose(stand));
    crates_add(world, receipt->id, &plan);
    note_undo(world, order, (Order){ORDER_REMOVE, .id = receipt->id});
    return true;
}

bool crates_remove(World *world, const Order *order, Receipt *receipt) {
    int at = position_of(world, receipt->id);
    const Crate *crate = &world->crates.items[at];
    Stand stand = stand_within(stand_of_pose(by_body_pose(world->game.physics, crate->body)));
    note_undo(world, order,
              (Order){ORDER_CRATE, .id = crate->id, .stand = stand, .crate = crate->kind});
    by_body_destroy(world->game.physics, crate->body);
    ARRAY_REMOVE(&world->crates, at);
    frozen_discard(&world->frozen_crates);
    return true;
}

// As a new body, so that whatever held the old one lets go.
void crates_rescue(World *world) {
    ByWorld *physics = world->game.physics;
    for (int i = 0; i < world->crates.count; i++) {
        Crate crate = world->crates.items[i];
        if (by_body_pose(physics, crate.body).position.y >= WORLD_FALLEN) {
            continue;
        }
        by_body_destroy(physics, crate.body);
        ARRAY_REMOVE(&world->crates, i);
        Pose refuge = {land_refuge(world, crate.home), QUAT_IDENTITY};
        CratePlan plan = {crate.kind, {lifted_clear(world, &crate.kind, refuge)}, crate.home, true};
        crates_add(world, crate.id, &plan);
    }
}
