#include "physics/solve/drive.h"
#include "physics/world.h"

#define DEFAULT_RESPONSE 30.0f

static ByStatus bad_joint(const ByWorld *world, const char *message) {
    return physics_refuse(world, BY_BAD_VALUE, message);
}

// Strengths past the greatest that can be held are taken as that, so "very large" always works.
static bool read_strength(float given, float *strength) {
    *strength = scalar_min(given, STRONGEST);
    return given >= 0;
}

static ByStatus read_motor(const ByWorld *world, ByMotor given, Joint *joint) {
    Motor *motor = &joint->motor;
    *motor = (Motor){given.mode, given.target};
    if ((unsigned)given.mode > BY_MOTOR_POSITION ||
        !number_within(given.target, -FARTHEST, FARTHEST) ||
        !read_strength(given.max_force, &motor->max_force) ||
        !read_strength(given.gain, &motor->gain) || !(given.response >= 0) ||
        !(given.max_speed >= 0)) {
        return bad_joint(world,
                         "a motor's numbers must be finite, and all but its target not negative");
    }
    motor->gain =
        given.mode == BY_MOTOR_SPEED && motor->gain > 0 ? scalar_max(motor->gain, 1e-9f) : 0;
    motor->response =
        given.response > 0 ? scalar_min(given.response, BY_TICKS_PER_SECOND) : DEFAULT_RESPONSE;
    motor->max_speed = given.max_speed > 0 ? scalar_min(given.max_speed, FASTEST) : FASTEST;
    return BY_OK;
}

static ByStatus read_limit(const ByWorld *world, ByLimit limit, Joint *joint) {
    bool only_high = joint_kind(joint) == BY_ROPE || joint_kind(joint) == BY_BALL;
    bool enabled = limit.enabled || (joint_kind(joint) == BY_ROPE && limit.high != 0);
    float low = only_high ? 0 : limit.low;
    if (enabled && !(low <= limit.high)) {
        return bad_joint(world, "a limit's low end must not be above its high end");
    }
    joint->flags = (joint->flags & ~(uint32_t)JOINT_LIMITED) | (enabled ? JOINT_LIMITED : 0);
    joint->low = enabled ? scalar_clamp(low, -FARTHEST, FARTHEST) : 0;
    joint->high = enabled ? scalar_clamp(limit.high, -FARTHEST, FARTHEST) : 0;
    return BY_OK;
}

static ByStatus read_spring(const ByWorld *world, BySpring spring, Joint *joint) {
    joint->spring.rest = spring.rest;
    return read_strength(spring.stiffness, &joint->spring.stiffness) &&
                   read_strength(spring.damping, &joint->spring.damping) &&
                   number_within(spring.rest, -FARTHEST, FARTHEST)
               ? BY_OK
               : bad_joint(world,
                           "a spring's numbers must be finite, and all but its rest not negative");
}

// A gear is listed on one body of each of its joints, a dynamic one if there is any.
static ByStatus read_gear(const ByWorld *world, const ByJointDef *def, Joint *gear) {
    const Joint *joints[2] = {physics_joint(world, def->leader),
                              physics_joint(world, def->follower)};
    uint32_t bodies[2];
    for (int i = 0; i < 2; i++) {
        if (!joints[i]) {
            return BY_STALE_HANDLE;
        }
        if (joint_kind(joints[i]) != BY_HINGE && joint_kind(joints[i]) != BY_SLIDER) {
            return bad_joint(world, "a gear joins two hinges or sliders");
        }
        bool on_a =
            !is_dynamic(&world->state, joints[i]->b) && is_dynamic(&world->state, joints[i]->a);
        bodies[i] = on_a ? joints[i]->a : joints[i]->b;
    }
    if (joints[0] == joints[1] || !number_within(def->ratio, -1e4f, 1e4f)) {
        return bad_joint(world, "a gear needs two different joints, and a ratio of at most 10000");
    }
    gear->a = bodies[0];
    gear->b = bodies[1];
    gear->leader = def->leader.index;
    gear->follower = def->follower.index;
    gear->ratio = def->ratio;
    gear->flags |= JOINT_COLLIDES;
    return BY_OK;
}

static ByStatus read_ends(const ByWorld *world, const ByJointDef *def, Joint *joint) {
    bool to_world = def->a.generation == 0 && def->a.index == 0;
    if ((!to_world && !physics_body(world, def->a)) || !physics_body(world, def->b)) {
        return BY_STALE_HANDLE;
    }
    joint->a = to_world ? NONE : def->a.index;
    joint->b = def->b.index;
    Vec3 anchor_b = def->kind == BY_ROPE ? def->anchor_b : def->anchor;
    if (joint->a == joint->b || !vec3_within(def->anchor, FARTHEST) ||
        !vec3_within(anchor_b, FARTHEST)) {
        return bad_joint(world, "a joint needs two different bodies and a finite anchor");
    }
    bool needs_axis = def->kind == BY_HINGE || def->kind == BY_SLIDER;
    if (!vec3_within(def->axis, FARTHEST) || (needs_axis && vec3_is_zero(vec3_unit(def->axis)))) {
        return bad_joint(world, "a hinge or a slider needs an axis");
    }
    Pose a = state_body_pose(&world->state, joint->a), b = state_body_pose(&world->state, joint->b);
    joint->anchor_a = pose_unapply(a, def->anchor);
    joint->anchor_b = pose_unapply(b, anchor_b);
    joint->axis = vec3_unit(quat_unrotate(a.rotation, vec3_unit_or(def->axis, vec3(0, 1, 0))));
    joint->rest = quat_unit(quat_mul(quat_inverse(a.rotation), b.rotation));
    joint_measure(&world->state, joint);
    joint->position = def->kind == BY_ROPE ? joint->position : 0;
    joint->turns = 0;
    joint->travel = 0;
    return BY_OK;
}

static void wake_ends(ByWorld *world, const Joint *joint) {
    const uint32_t ends[2] = {joint->a, joint->b};
    for (int i = 0; i < 2; i++) {
        if (is_dynamic(&world->state, ends[i])) {
            physics_wake(world, ends[i]);
        }
    }
}

ByJoint by_joint_create(ByWorld *world, const ByJointDef *def) {
    State *state = &world->state;
    if ((unsigned)def->kind > BY_GEAR) {
        bad_joint(world, "there is no such kind of joint");
        return (ByJoint){0};
    }
    Joint joint = {.flags = def->kind | (def->bodies_collide ? JOINT_COLLIDES : 0),
                   .rest = QUAT_IDENTITY,
                   .axis = {0, 1, 0},
                   .leader = NONE,
                   .follower = NONE};
    if ((def->kind == BY_GEAR ? read_gear(world, def, &joint) : read_ends(world, def, &joint)) ||
        read_motor(world, def->motor, &joint) || read_limit(world, def->limit, &joint) ||
        read_spring(world, def->spring, &joint)) {
        return (ByJoint){0};
    }
    uint32_t index = state_allocate(state, TABLE_JOINTS);
    joint.generation = joint_at(state, index)->generation;
    joint.next_of_a = joint.a == NONE ? NONE : body_at(state, joint.a)->first_joint;
    joint.next_of_b = joint.a == joint.b ? NONE : body_at(state, joint.b)->first_joint;
    body_edit(state, joint.b)->first_joint = index;
    if (joint.a != NONE) {
        body_edit(state, joint.a)->first_joint = index;
    }
    *joint_edit(state, index) = joint;
    wake_ends(world, &joint);
    return (ByJoint){index, joint.generation};
}

static void unlist(State *state, uint32_t body, uint32_t index) {
    uint32_t *link = &body_edit(state, body)->first_joint;
    while (*link != index) {
        Joint *earlier = joint_edit(state, *link);
        link = earlier->a == body ? &earlier->next_of_a : &earlier->next_of_b;
    }
    *link = joint_next(joint_at(state, index), body);
}

static void destroy_gears(ByWorld *world, uint32_t body, uint32_t index) {
    for (uint32_t at = body_at(&world->state, body)->first_joint; at != NONE;) {
        const Joint *gear = joint_at(&world->state, at);
        uint32_t next = joint_next(gear, body);
        if (gear->leader == index || gear->follower == index) {
            physics_destroy_joint(world, at);
        }
        at = next;
    }
}

void physics_destroy_joint(ByWorld *world, uint32_t index) {
    const Joint *joint = joint_at(&world->state, index);
    wake_ends(world, joint);
    destroy_gears(world, joint->b, index);
    unlist(&world->state, joint->b, index);
    if (joint->a != NONE && joint->a != joint->b) {
        destroy_gears(world, joint->a, index);
        unlist(&world->state, joint->a, index);
    }
    state_free(&world->state, TABLE_JOINTS, index);
}

ByStatus by_joint_destroy(ByWorld *world, ByJoint joint) {
    if (!physics_joint(world, joint)) {
        return BY_STALE_HANDLE;
    }
    physics_destroy_joint(world, joint.index);
    return BY_OK;
}

bool by_joint_exists(const ByWorld *world, ByJoint joint) {
    return state_holds(&world->state, TABLE_JOINTS, joint.index, joint.generation);
}

ByJointState by_joint_state(const ByWorld *world, ByJoint joint) {
    const State *state = &world->state;
    const Joint *record = physics_joint(world, joint);
    if (!record) {
        return (ByJointState){0};
    }
    Joint measured;
    if ((body_at(state, record->b)->flags & BODY_EDITED) ||
        (record->a != NONE && (body_at(state, record->a)->flags & BODY_EDITED))) {
        measured = *record;
        joint_measure(state, &measured);
        record = &measured;
    }
    return (ByJointState){joint_position(record), record->speed, record->force, record->torque,
                          record->motor_force};
}

static ByStatus commit(ByWorld *world, ByJoint joint, const Joint *changed) {
    if (!same_bits(changed, joint_at(&world->state, joint.index), sizeof *changed)) {
        *joint_edit(&world->state, joint.index) = *changed;
        wake_ends(world, changed);
    }
    return BY_OK;
}

ByStatus by_joint_set_motor(ByWorld *world, ByJoint joint, ByMotor motor) {
    const Joint *record = physics_joint(world, joint);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    Joint changed = *record;
    return read_motor(world, motor, &changed) ? world->status : commit(world, joint, &changed);
}

ByStatus by_joint_set_limit(ByWorld *world, ByJoint joint, ByLimit limit) {
    const Joint *record = physics_joint(world, joint);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    Joint changed = *record;
    if (read_limit(world, limit, &changed)) {
        return world->status;
    }
    if (changed.low != record->low || changed.high != record->high ||
        !(changed.flags & JOINT_LIMITED)) {
        changed.flags &= ~(uint32_t)JOINT_SEATED;
    }
    return commit(world, joint, &changed);
}

ByStatus by_joint_set_spring(ByWorld *world, ByJoint joint, BySpring spring) {
    const Joint *record = physics_joint(world, joint);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    Joint changed = *record;
    return read_spring(world, spring, &changed) ? world->status : commit(world, joint, &changed);
}

ByStatus by_joint_set_turns(ByWorld *world, ByJoint hinge, float position) {
    const Joint *record = physics_joint(world, hinge);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    if (joint_kind(record) != BY_HINGE || !number_within(position, -FARTHEST, FARTHEST)) {
        return bad_joint(world, "only a hinge has turns, and its position must be finite");
    }
    float turns = scalar_round((position - by_joint_state(world, hinge).position) / (2 * PI));
    Joint changed = *record;
    changed.turns = (int32_t)((uint32_t)changed.turns + (uint32_t)scalar_to_int(turns));
    return commit(world, hinge, &changed);
}
