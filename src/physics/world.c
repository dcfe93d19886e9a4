#include "physics/world.h"

#include <stdio.h>

ByStatus physics_refuse(const ByWorld *world, ByStatus status, const char *message) {
    ByWorld *notes = physics_caches(world);
    notes->status = status;
    (void)snprintf(notes->message, sizeof notes->message, "%s", message);
    return status;
}

ByError by_world_error(const ByWorld *world) {
    return (ByError){world->status, world->message};
}

const Body *physics_body(const ByWorld *world, ByBody body) {
    if (by_body_exists(world, body)) {
        return body_at(&world->state, body.index);
    }
    physics_refuse(world, BY_STALE_HANDLE, "the body was destroyed, or never made");
    return NULL;
}

const Shape *physics_shape(const ByWorld *world, ByShape shape) {
    if (by_shape_exists(world, shape)) {
        return shape_at(&world->state, shape.index);
    }
    physics_refuse(world, BY_STALE_HANDLE, "the shape was destroyed, or never made");
    return NULL;
}

const Joint *physics_joint(const ByWorld *world, ByJoint joint) {
    if (by_joint_exists(world, joint)) {
        return joint_at(&world->state, joint.index);
    }
    physics_refuse(world, BY_STALE_HANDLE, "the joint was destroyed, or never made");
    return NULL;
}

bool physics_read_pose(Pose given, Pose *pose) {
    float squared = quat_dot(given.rotation, given.rotation);
    // One that is unit already is left alone, so that a pose that is read and set keeps its bits.
    *pose = (Pose){given.position,
                   scalar_abs(squared - 1) < 1e-6f ? given.rotation : quat_unit(given.rotation)};
    return scalar_is_finite(squared) && pose_is_sound(*pose);
}

static void set_hands(ByWorld *world, int count) {
    while (world->hands.count > count) {
        Hand *hand = world->hands.items[--world->hands.count];
        finder_destroy(&hand->finder);
        solver_destroy(&hand->solver);
        ARRAY_FREE(&hand->before);
        ARRAY_FREE(&hand->after);
        ARRAY_FREE(&hand->partners);
        ARRAY_FREE(&hand->strays);
        memory_free(hand);
    }
    while (world->hands.count < count) {
        Hand *hand = memory_zeroed(1, sizeof(Hand));
        hand->finder = (Finder){&world->state, &world->space};
        solver_init(&hand->solver, &world->state, &world->space, &world->islands);
        ARRAY_PUSH(&world->hands, hand);
    }
}

int by_world_set_threads(ByWorld *world, int threads) {
    threads = int_clamp(threads, 1, BY_MOST_THREADS);
    if (threads != world->hands.count) {
        crew_destroy(world->crew);
        world->crew = threads > 1 ? crew_create(threads - 1) : NULL;
        set_hands(world, 1 + crew_threads(world->crew));
    }
    return world->hands.count;
}

void physics_use_lanes(ByWorld *world, int most) {
    ARRAY_EACH (hand, &world->hands) {
        solver_use_lanes(&(*hand)->solver, most);
    }
}

ByWorld *by_world_create(const ByWorldDef *def) {
    Vec3 gravity = def ? def->gravity : vec3_all(0);
    if (!vec3_within(gravity, STRONGEST_GRAVITY)) {
        return NULL;
    }
    ByWorld *world = memory_zeroed(1, sizeof(ByWorld));
    state_init(&world->state, gravity);
    set_hands(world, 1);
    return world;
}

void by_world_destroy(ByWorld *world) {
    if (!world) {
        return;
    }
    state_destroy(&world->state);
    space_destroy(&world->space);
    crew_destroy(world->crew);
    set_hands(world, 0);
    islands_destroy(&world->islands);
    ARRAY_FREE(&world->hands);
    ARRAY_FREE(&world->undynamic);
    ARRAY_FREE(&world->events);
    ARRAY_FREE(&world->active);
    ARRAY_FREE(&world->found);
    ARRAY_FREE(&world->activities);
    ARRAY_FREE(&world->before);
    ARRAY_FREE(&world->after);
    ARRAY_FREE(&world->overlaps);
    ARRAY_FREE(&world->pieces);
    memory_free(world);
}

ByStatus by_world_set_gravity(ByWorld *world, ByVec3 gravity) {
    State *state = &world->state;
    if (!vec3_within(gravity, STRONGEST_GRAVITY)) {
        return physics_refuse(world, BY_BAD_VALUE, "gravity must be at most 10000 m/s²");
    }
    if (vec3_is_zero(vec3_sub(gravity, state->header.gravity))) {
        return BY_OK;
    }
    state->header.gravity = gravity;
    for (uint32_t body = 0; body < state->header.slots[TABLE_BODIES]; body++) {
        if (body_at(state, body)->generation % 2 && is_dynamic(state, body)) {
            physics_wake(world, body);
        }
    }
    return BY_OK;
}

ByVec3 by_world_gravity(const ByWorld *world) {
    return world->state.header.gravity;
}

bool by_world_is_awake(const ByWorld *world) {
    ByWorld *caches = physics_caches(world);
    space_refresh(&caches->space, &world->state);
    caches->found.count = 0;
    space_list_awake(&world->space, &caches->found);
    ARRAY_EACH (body, &world->found) {
        if (by_body_is_awake(world, (ByBody){*body, body_at(&world->state, *body)->generation})) {
            return true;
        }
    }
    return false;
}
