#include "physics/world.h"

#define MOST_DAMPING 1e6f

static ByStatus bad_value(const ByWorld *world, const char *message) {
    return physics_refuse(world, BY_BAD_VALUE, message);
}

static ByStatus check_motion(const ByWorld *world, Vec3 velocity, Vec3 spin) {
    return vec3_within(velocity, FASTEST) && vec3_within(spin, FASTEST_SPIN)
               ? BY_OK
               : bad_value(world, "a velocity must be at most 2000 m/s, and a spin 400 rad/s");
}

static ByStatus check_damping(const ByWorld *world, float linear, float angular) {
    return number_within(linear, 0, MOST_DAMPING) && number_within(angular, 0, MOST_DAMPING)
               ? BY_OK
               : bad_value(world, "damping must be from 0 to 1000000");
}

static ByStatus read_pose(const ByWorld *world, Pose given, Pose *pose) {
    return physics_read_pose(given, pose)
               ? BY_OK
               : bad_value(world, "a pose must be finite, and within 10000 km of the origin");
}

static ByStatus check_type(const ByWorld *world, ByBodyType type) {
    return (unsigned)type <= BY_STATIC ? BY_OK : bad_value(world, "there is no such type of body");
}

ByBody by_body_create(ByWorld *world, const ByBodyDef *def) {
    Pose pose;
    if (check_type(world, def->type) || read_pose(world, def->pose, &pose) ||
        check_motion(world, def->velocity, def->spin) ||
        check_damping(world, def->linear_damping, def->angular_damping)) {
        return (ByBody){0};
    }
    uint32_t index = state_allocate(&world->state, TABLE_BODIES);
    Body *body = body_edit(&world->state, index);
    *body = (Body){
        .generation = body->generation,
        .ring = index,
        .first_shape = NONE,
        .first_joint = NONE,
        .position = pose.position,
        .rotation = pose.rotation,
        .velocity = def->type == BY_DYNAMIC ? def->velocity : vec3_all(0),
        .spin = def->type == BY_DYNAMIC ? def->spin : vec3_all(0),
        .character = NONE,
        .flags = def->type | BODY_EDITED | (def->never_sleeps ? BODY_NEVER_SLEEPS : 0),
        .group = def->group,
        .user = def->user,
        .linear_damping = def->linear_damping,
        .angular_damping = def->angular_damping,
    };
    physics_weigh(world, index);
    space_note_sleep(&world->space, index, true);
    return (ByBody){index, body->generation};
}

ByStatus by_body_destroy(ByWorld *world, ByBody body) {
    const Body *record = physics_body(world, body);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    physics_wake(world, body.index);
    physics_forget(world, body.index, NONE);
    while (record->first_joint != NONE) {
        physics_destroy_joint(world, record->first_joint);
    }
    for (uint32_t shape = record->first_shape; shape != NONE;) {
        uint32_t next = shape_at(&world->state, shape)->next;
        state_free(&world->state, TABLE_SHAPES, shape);
        shape = next;
    }
    if (record->character != NONE) {
        state_free(&world->state, TABLE_CHARACTERS, record->character);
    }
    physics_leave_island(world, body.index);
    state_free(&world->state, TABLE_BODIES, body.index);
    space_mark(&world->space, body.index, STALE_MAKE);
    return BY_OK;
}

bool by_body_exists(const ByWorld *world, ByBody body) {
    return state_holds(&world->state, TABLE_BODIES, body.index, body.generation);
}

// ---- Reading ----

static const Body *body_or_zero(const ByWorld *world, ByBody body) {
    static const Body zero = {.flags = BODY_ASLEEP};
    const Body *record = physics_body(world, body);
    return record ? record : &zero;
}

ByBodyType by_body_type(const ByWorld *world, ByBody body) {
    return body_type(body_or_zero(world, body));
}

ByPose by_body_pose(const ByWorld *world, ByBody body) {
    return body_pose(body_or_zero(world, body));
}

static Vec3 centre_of(const Body *body) {
    return pose_apply(body_pose(body), body->centre);
}

ByVec3 by_body_centre(const ByWorld *world, ByBody body) {
    return centre_of(body_or_zero(world, body));
}

ByVec3 by_body_velocity(const ByWorld *world, ByBody body) {
    return body_or_zero(world, body)->velocity;
}

ByVec3 by_body_spin(const ByWorld *world, ByBody body) {
    return body_or_zero(world, body)->spin;
}

ByVec3 by_body_velocity_at(const ByWorld *world, ByBody body, ByVec3 point) {
    const Body *record = body_or_zero(world, body);
    return vec3_add(record->velocity, vec3_cross(record->spin, vec3_sub(point, centre_of(record))));
}

ByMass by_body_mass(const ByWorld *world, ByBody body) {
    const Body *record = body_or_zero(world, body);
    const Inertia *i = &record->inertia;
    return (ByMass){record->mass,
                    record->centre,
                    {{i->xx, i->xy, i->xz}, {i->xy, i->yy, i->yz}, {i->xz, i->yz, i->zz}}};
}

uint32_t by_body_user(const ByWorld *world, ByBody body) {
    return body_or_zero(world, body)->user;
}

bool by_body_is_awake(const ByWorld *world, ByBody body) {
    const Body *record = body_or_zero(world, body);
    if (body_type(record) == BY_DYNAMIC) {
        return !(record->flags & BODY_ASLEEP);
    }
    return (record->flags & BODY_HAS_TARGET) || !vec3_is_zero(record->velocity) ||
           !vec3_is_zero(record->spin);
}

// ---- Editing ----

static Body *edit_by_hand(ByWorld *world, ByBody body, int staleness) {
    physics_disturb(world, body.index);
    space_mark(&world->space, body.index, staleness);
    return body_edit(&world->state, body.index);
}

static void drop_target(Body *body) {
    body->target = (Pose){0};
    body->flags &= ~(uint32_t)BODY_HAS_TARGET;
}

ByStatus by_body_teleport(ByWorld *world, ByBody body, ByPose pose) {
    if (!physics_body(world, body) || read_pose(world, pose, &pose)) {
        return world->status;
    }
    Body *record = edit_by_hand(world, body, STALE_POSE);
    record->position = pose.position;
    record->rotation = pose.rotation;
    if (record->flags & BODY_HAS_TARGET) {
        drop_target(record);
    }
    if (record->character != NONE) {
        Character *character = character_edit(&world->state, record->character);
        character->ground = (ByBody){0};
        character->grounded = false;
    }
    return BY_OK;
}

// The body, or NULL with the error noted.
static const Body *dynamic_body(const ByWorld *world, ByBody body) {
    const Body *record = physics_body(world, body);
    if (record && body_type(record) != BY_DYNAMIC) {
        bad_value(world, "the body is not dynamic");
        return NULL;
    }
    return record;
}

ByStatus by_body_set_velocity(ByWorld *world, ByBody body, ByVec3 velocity, ByVec3 spin) {
    if (!dynamic_body(world, body) || check_motion(world, velocity, spin)) {
        return world->status;
    }
    Body *record = edit_by_hand(world, body, STALE_POSE);
    record->velocity = velocity;
    record->spin = spin;
    return BY_OK;
}

static bool carries_a_sheet(const State *state, const Body *body) {
    for (uint32_t at = body->first_shape; at != NONE; at = shape_at(state, at)->next) {
        if (surface_kind(&shape_at(state, at)->surface) >= BY_MESH) {
            return true;
        }
    }
    return false;
}

ByStatus by_body_set_type(ByWorld *world, ByBody body, ByBodyType type) {
    const Body *old = physics_body(world, body);
    if (!old || check_type(world, type)) {
        return world->status;
    }
    if (type == body_type(old)) {
        return BY_OK;
    }
    if (old->character != NONE || (type == BY_DYNAMIC && carries_a_sheet(&world->state, old))) {
        return bad_value(world, "a character stays kinematic, and a mesh cannot be dynamic");
    }
    physics_disturb(world, body.index);
    physics_forget(world, body.index, NONE);
    physics_leave_island(world, body.index);
    Body *record = body_edit(&world->state, body.index);
    drop_target(record);
    world->state.header.structure++;
    record->flags = (record->flags & ~(uint32_t)BODY_TYPE) | type;
    if (type != BY_DYNAMIC || !vec3_within(record->velocity, FASTEST)) {
        record->velocity = record->spin = vec3_all(0);
    }
    physics_weigh(world, body.index);
    return BY_OK;
}

static bool mass_is_sound(const ByMass *mass) {
    const Vec3 *i = mass->inertia;
    double minor = (double)i[0].x * i[1].y - (double)i[0].y * i[0].y;
    double whole = minor * i[2].z - (double)i[0].x * i[1].z * i[1].z -
                   (double)i[1].y * i[0].z * i[0].z + 2.0 * i[0].y * i[0].z * i[1].z;
    return number_within(mass->mass, LIGHTEST, HEAVIEST) &&
           vec3_within(mass->centre, LARGEST_SIZE) && vec3_within(i[0], MOST_INERTIA) &&
           vec3_within(i[1], MOST_INERTIA) && vec3_within(i[2], MOST_INERTIA) &&
           i[0].x >= LEAST_INERTIA && i[1].y >= LEAST_INERTIA && i[2].z >= LEAST_INERTIA &&
           minor > 0 && whole > 0;
}

ByStatus by_body_set_mass(ByWorld *world, ByBody body, const ByMass *mass) {
    if (!physics_body(world, body)) {
        return BY_STALE_HANDLE;
    }
    if (mass && !mass_is_sound(mass)) {
        return bad_value(world, "a mass and its inertia must be positive and finite");
    }
    Body *record = edit_by_hand(world, body, STALE_MAKE);
    record->flags &= ~(uint32_t)BODY_OWN_MASS;
    if (mass) {
        const Vec3 *i = mass->inertia;
        record->flags |= BODY_OWN_MASS;
        record->mass = mass->mass;
        record->centre = mass->centre;
        record->inertia = (Inertia){i[0].x, i[1].y, i[2].z, i[0].y, i[0].z, i[1].z};
    }
    physics_weigh(world, body.index);
    return BY_OK;
}

ByStatus by_body_set_damping(ByWorld *world, ByBody body, float linear, float angular) {
    if (!physics_body(world, body) || check_damping(world, linear, angular)) {
        return world->status;
    }
    physics_wake(world, body.index);
    Body *record = body_edit(&world->state, body.index);
    record->linear_damping = linear;
    record->angular_damping = angular;
    return BY_OK;
}

ByStatus by_body_set_group(ByWorld *world, ByBody body, uint32_t group) {
    if (!physics_body(world, body)) {
        return BY_STALE_HANDLE;
    }
    edit_by_hand(world, body, STALE_MAKE)->group = group;
    return BY_OK;
}

ByStatus by_body_wake(ByWorld *world, ByBody body) {
    if (!physics_body(world, body)) {
        return BY_STALE_HANDLE;
    }
    if (is_dynamic(&world->state, body.index)) {
        physics_wake(world, body.index);
    } else {
        physics_disturb(world, body.index);
    }
    return BY_OK;
}

ByStatus by_body_move_to(ByWorld *world, ByBody body, ByPose pose) {
    State *state = &world->state;
    const Body *old = physics_body(world, body);
    if (!old || read_pose(world, pose, &pose)) {
        return world->status;
    }
    if (body_type(old) != BY_KINEMATIC || old->character != NONE) {
        return bad_value(world, "only a kinematic body can be sent to a pose");
    }
    if (!vec3_within(vec3_sub(pose.position, old->position), FASTEST * TICK)) {
        return bad_value(world, "that is more than 2000 m/s away: teleport it");
    }
    Body *record = body_edit(state, body.index);
    drop_target(record);
    Quat from = old->rotation, to = pose.rotation;
    if (vec3_is_zero(vec3_sub(pose.position, old->position)) && from.x == to.x && from.y == to.y &&
        from.z == to.z && from.w == to.w) {
        return BY_OK;
    }
    record->target = pose;
    record->flags |= BODY_HAS_TARGET;
    physics_wake(world, body.index);
    for (uint32_t at = old->first_joint; at != NONE;
         at = joint_next(joint_at(state, at), body.index)) {
        physics_wake(world, joint_other(joint_at(state, at), body.index));
    }
    return BY_OK;
}

// ---- Forces ----

static ByStatus add_load(ByWorld *world, ByBody body, Vec3 force, Vec3 torque) {
    const Body *old = dynamic_body(world, body);
    if (!old) {
        return world->status;
    }
    Vec3 total_force = vec3_add(old->force, force), total_torque = vec3_add(old->torque, torque);
    if (!vec3_within(total_force, STRONGEST) || !vec3_within(total_torque, STRONGEST)) {
        return bad_value(world, "a force and its point must be finite");
    }
    if (!vec3_is_zero(force) || !vec3_is_zero(torque)) {
        physics_wake(world, body.index);
        body_edit(&world->state, body.index)->force = total_force;
        body_edit(&world->state, body.index)->torque = total_torque;
    }
    return BY_OK;
}

ByStatus by_body_add_force(ByWorld *world, ByBody body, ByVec3 force, ByVec3 point) {
    Vec3 arm = vec3_sub(point, by_body_centre(world, body));
    return add_load(world, body, force, vec3_cross(arm, force));
}

ByStatus by_body_add_torque(ByWorld *world, ByBody body, ByVec3 torque) {
    return add_load(world, body, vec3_all(0), torque);
}

ByStatus by_body_add_impulse(ByWorld *world, ByBody body, ByVec3 impulse, ByVec3 point) {
    const Body *old = dynamic_body(world, body);
    if (!old) {
        return world->status;
    }
    Mat3 whitening = inertia_whitening(&old->inertia);
    Vec3 turning =
        quat_unrotate(old->rotation, vec3_cross(vec3_sub(point, centre_of(old)), impulse));
    turning = quat_rotate(old->rotation, mat3_apply(whitening, mat3_unapply(whitening, turning)));
    Vec3 velocity = vec3_add_scaled(old->velocity, impulse, 1 / old->mass);
    Vec3 spin = vec3_add(old->spin, turning);
    if (!vec3_within(impulse, STRONGEST) || !vec3_within(point, FARTHEST) ||
        !vec3_is_finite(spin)) {
        return bad_value(world, "an impulse and its point must be finite");
    }
    if (!vec3_is_zero(impulse)) {
        physics_wake(world, body.index);
        Body *record = body_edit(&world->state, body.index);
        record->velocity = vec3_min(vec3_max(velocity, vec3_all(-FASTEST)), vec3_all(FASTEST));
        record->spin = vec3_min(vec3_max(spin, vec3_all(-FASTEST_SPIN)), vec3_all(FASTEST_SPIN));
    }
    return BY_OK;
}
