// Notes what each joint bore, and places each link from its parent, so that no joint of a tree can
// come apart.
#include "physics/solve/stages.h"

// A motor stays a row until it eases off to this share of its force, as a hold that fails costs a
// second solve.
#define NEAR_FULL_FORCE 0.8f

static void add_impulse(Link *link, Screw impulse, Vec3 arm, float sign) {
    if (link) {
        impulse.angular = vec3_add(impulse.angular, vec3_cross(arm, impulse.linear));
        link->momentum = screw_add_scaled(link->momentum, impulse, sign);
    }
}

static void count_presses(Solver *solver, const Island *island) {
    for (int i = island->presses.from; i < island->presses.to; i++) {
        const Press *press = &solver->presses.items[i];
        Screw impulse = {press->torque, press->force};
        Link *own = solver_link(solver, press->owner);
        if (own) {
            own->momentum = screw_add_scaled(own->momentum, impulse, -1);
        }
        add_impulse(solver_link(solver, press->contact->other.holder), impulse,
                    vec3_negate(press->contact->offset), 1);
    }
}

static float bounded(float force) {
    return flushed(scalar_clamp(force, -STRONGEST, STRONGEST));
}

static void forget_drive(Joint *joint) {
    joint->flags &= ~(uint32_t)(JOINT_SATURATED | JOINT_SEATED);
    joint->motor_force = joint->motor_force_at_end = joint->limit_force = 0;
}

static void note_hold(Joint *joint, const Freedom *freedom) {
    forget_drive(joint);
    if (freedom && freedom->hold == HOLD_MOTOR) {
        joint->motor_force = joint->motor_force_at_end = bounded(hold_force(freedom));
    } else if (freedom && freedom->hold == HOLD_LIMIT) {
        joint->limit_force = bounded(hold_force(freedom));
        joint->flags |= joint->limit_force != 0 ? JOINT_SEATED : 0;
    }
}

static void note_row(Solver *solver, const Row *row) {
    Joint *joint = joint_edit(solver->state, row->joint);
    float force = bounded(row->impulse / SUBSTEP);
    float share = row->kind == ROW_MOTOR ? NEAR_FULL_FORCE : 1;
    bool full = row->impulse <= share * row->low || row->impulse >= share * row->high;
    if (row->kind == ROW_MOTOR || row->kind == ROW_GEAR) {
        joint->motor_force = bounded(row->total / TICK);
        joint->motor_force_at_end = force;
        joint->flags |= full ? JOINT_SATURATED : 0;
    } else if (row->kind != ROW_JOIN && row->kind != ROW_SPRING && force > 0) {
        joint->limit_force = row->kind == ROW_LOW_LIMIT ? force : -force;
        joint->flags |= JOINT_SEATED;
    }
    for (int i = 0; i < row->effort_count; i++) {
        const Effort *effort = &row->efforts[i];
        int role = solver->islands->joint_roles.items[effort->joint];
        if (role >= 0) {
            continue; // within a tree, it is counted with the rest of its joint's force
        }
        const Joint *tied = joint_at(solver->state, effort->joint);
        Tie *tie = &solver->ties.items[-2 - role];
        tie->impulse = screw_add_scaled(tie->impulse, effort->wrench, row->total);
        tie->pull = vec3_add_scaled(tie->pull, effort->wrench.linear, SUBSTEPS * row->impulse);
        add_impulse(solver_link(solver, tied->a), effort->wrench, effort->arms[0], -row->total);
        add_impulse(solver_link(solver, tied->b), effort->wrench, effort->arms[1], row->total);
    }
}

// From impulses over the tick.
static void note_force(Joint *joint, Screw impulse, Vec3 pull, float sign) {
    float rate = sign * BY_TICKS_PER_SECOND;
    Quad loads[3] = {{0, impulse.linear.x, impulse.linear.y, impulse.linear.z},
                     {0, impulse.angular.x, impulse.angular.y, impulse.angular.z},
                     {0, pull.x, pull.y, pull.z}};
    UNROLLED
    for (int i = 0; i < 3; i++) {
        Lanes load = loads[i] * rate, size = lanes_abs(load);
        loads[i] = (Lanes)((LaneMask)load & (size > 1e-15f) & (size < STRONGEST));
    }
    memcpy(&joint->force, (const float *)&loads[0] + 1, sizeof(Vec3));
    memcpy(&joint->torque, (const float *)&loads[1] + 1, sizeof(Vec3));
    memcpy(&joint->pull, (const float *)&loads[2] + 1, sizeof(Vec3));
}

// A joint gave its link whatever momentum nothing else did, and all that the link passed on.
static void note_forces(Solver *solver, Range links) {
    for (int i = links.to - 1; i >= links.from; i--) {
        Link *link = &solver->links.items[i];
        if (link->joint == NONE) {
            continue;
        }
        Screw given = {
            vec3_sub(inertia_apply(&link->inertia, link->end.angular), link->momentum.angular),
            vec3_sub(vec3_scale(link->end.linear, link->mass), link->momentum.linear)};
        if (link->parent >= 0 && solver->links.items[link->parent].joint != NONE) {
            Link *parent = &solver->links.items[link->parent];
            add_impulse(parent, given, vec3_sub(link->centre, parent->centre), -1);
            parent->jolt = vec3_add(parent->jolt, link->jolt);
        }
        given.angular =
            vec3_add(given.angular, vec3_cross(vec3_sub(link->centre, link->anchor), given.linear));
        note_force(link->joint_record, given, vec3_add(given.linear, link->jolt), link->sign);
    }
}

// A motor that is getting somewhere keeps its machine awake, however slowly it goes.
static void keep_awake_if_driven(Solver *solver, const Joint *joint, uint32_t body) {
    if (joint_has_motor(joint) && scalar_abs(joint->travel) > 1e-3f * TICK) {
        body_edit(solver->state, body)->quiet_ticks = 0;
    }
}

// quat_about, for an angle within ±π, in far fewer steps.
static Quat hinge_turn(Vec3 axis, float angle) {
    float x = angle / 2, x2 = x * x, x4 = x2 * x2;
    float sine = x + x * x2 *
                         ((-1.0f / 6 + x2 * (1.0f / 120)) +
                          x4 * ((-1.0f / 5040 + x2 * (1.0f / 362880)) - x4 * (1.0f / 39916800)));
    float cosine = (1 - x2 / 2) +
                   x4 * ((1.0f / 24 - x2 * (1.0f / 720)) +
                         x4 * ((1.0f / 40320 - x2 * (1.0f / 3628800)) + x4 * (1.0f / 479001600)));
    return (Quat){axis.x * sine, axis.y * sine, axis.z * sine, cosine};
}

static void place_from_parent(Solver *solver, const Link *link) {
    Joint *joint = link->joint_record;
    Body *body = link->record;
    const Presence *presence = link->presence;
    Pose parent = state_body_pose(solver->state, joint_other(joint, link->body));
    Quat turn = joint->rest;
    Vec3 anchor_a = joint->anchor_a;
    if (link->freedom_count == 1) {
        const Freedom *freedom = &solver->freedoms.items[link->first_freedom];
        joint_advance(joint, scalar_clamp((float)freedom->travel, -FASTEST * TICK, FASTEST * TICK));
        joint->speed = flushed(scalar_clamp((float)freedom->end, -FASTEST, FASTEST));
        if (joint_kind(joint) == BY_HINGE) {
            turn = quat_mul(hinge_turn(joint->axis, joint->position), turn);
        } else {
            anchor_a = vec3_add_scaled(anchor_a, joint->axis, joint->position);
        }
    }
    Quat rotation = link->freedom_count == 3
                        ? rotation_turned(presence->rotation, link->travel.angular)
                        : quat_mul(parent.rotation, link->sign > 0 ? turn : quat_inverse(turn));
    rotation =
        (Quat){flushed(rotation.x), flushed(rotation.y), flushed(rotation.z), flushed(rotation.w)};
    Vec3 out = quat_rotate(parent.rotation, link->sign > 0 ? anchor_a : joint->anchor_b);
    Vec3 back = quat_rotate(rotation, link->sign > 0 ? joint->anchor_b : anchor_a);
    body->position = flushed3(vec3_add(parent.position, vec3_sub(out, back)));
    body_arrive(body, presence, rotation, link->end);
    if (link->freedom_count == 3) {
        joint_measure(solver->state, joint);
    }
    keep_awake_if_driven(solver, joint, link->body);
}

static void advance_linkage(Solver *solver, const Linkage *linkage) {
    const Link *links = solver->links.items + linkage->first_link;
    if (linkage->floats) {
        float fraction = 1;
        for (int i = 0; i < linkage->link_count; i++) {
            fraction = scalar_min(
                fraction, body_safe_fraction(solver, links[i].body, links[i].travel.linear));
        }
        Screw travel = {links->travel.angular, vec3_scale(links->travel.linear, fraction)};
        body_travel(links->record, links->presence, links->end, travel, linkage->link_count == 1);
    }
    for (int i = linkage->floats; i < linkage->link_count; i++) {
        place_from_parent(solver, &links[i]);
    }
}

// A gear that slips forgets how far behind it is.
static void advance_gear(const Solver *solver, Joint *gear) {
    const Joint *leader = joint_at(solver->state, gear->leader);
    const Joint *follower = joint_at(solver->state, gear->follower);
    float led = solver_link(solver, gear->a) ? leader->travel : 0;
    float followed = solver_link(solver, gear->b) ? follower->travel : 0;
    joint_advance(gear, followed - gear->ratio * led);
    gear->position = gear->flags & JOINT_SATURATED ? 0 : gear->position;
}

static void advance_ties(Solver *solver, const Island *island) {
    for (int i = island->ties.from; i < island->ties.to; i++) {
        const Tie *tie = &solver->ties.items[i];
        Joint *joint = joint_edit(solver->state, tie->joint);
        note_force(joint, tie->impulse, tie->pull, 1);
        joint_measure(solver->state, joint);
        keep_awake_if_driven(solver, joint, solver_link(solver, joint->b) ? joint->b : joint->a);
    }
    for (int i = island->ties.from; i < island->ties.to; i++) {
        Joint *joint = joint_edit(solver->state, solver->ties.items[i].joint);
        if (joint_kind(joint) == BY_GEAR) {
            advance_gear(solver, joint);
        }
    }
}

HOT void linkages_advance(Solver *solver, const Island *island) {
    Range links = island->links;
    if (links.from == links.to) {
        return;
    }
    for (int i = links.from; i < links.to; i++) {
        const Link *link = &solver->links.items[i];
        if (link->joint != NONE) {
            note_hold(link->joint_record, link->freedom_count == 1
                                              ? &solver->freedoms.items[link->first_freedom]
                                              : NULL);
        }
    }
    for (int i = island->ties.from; i < island->ties.to; i++) {
        forget_drive(joint_edit(solver->state, solver->ties.items[i].joint));
    }
    for (int i = island->rows.from; i < island->rows.to; i++) {
        note_row(solver, &solver->rows.items[i]);
    }
    count_presses(solver, island);
    note_forces(solver, links);
    for (int i = island->linkages.from; i < island->linkages.to; i++) {
        advance_linkage(solver, &solver->linkages.items[i]);
    }
    advance_ties(solver, island);
}
