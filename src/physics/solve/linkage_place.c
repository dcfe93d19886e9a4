// Finds where each link and joint is, and the momentum that each link brings to the tick. That is
// left in its `start` and `gain`.
#include "physics/solve/stages.h"

// Sub-steps share one set of levers, from the start of the tick, and that alone would pump energy
// into whatever swings. A lever under tension therefore damps its link, implicitly, by what it
// would gain from leading by 1 − END_SHARE of a tick's turning, and a little more.
#define LEVER_LEAD (0.42f * TICK * TICK)

// `stiffness` is the force along the lever over its length.
static void damp_swing(Link *link, Vec3 lever, float stiffness) {
    link->damped =
        inertia_add_scaled(link->damped, inertia_of_point(lever), LEVER_LEAD * stiffness);
}

static void damp_if_pulled(Link *link, Vec3 lever, float tension_times_length) {
    if (tension_times_length > 0) {
        damp_swing(link, lever, tension_times_length / (vec3_length_squared(lever) + 1e-9f));
    }
}

// A force of this size acts on the link at `point`.
static void add_strain(Link *link, Vec3 point, Vec3 force) {
    if (link->joint != NONE) {
        link->strain += scalar_sqrt(vec3_length_squared(vec3_sub(point, link->anchor)) *
                                    vec3_length_squared(force));
    }
}

// Returns how fast the joint is sliding.
static Vec3 place_freedoms(Solver *solver, const Link *link) {
    Vec3 axis = vec3_scale(link->axis, link->sign);
    Freedom *freedoms = solver->freedoms.items + link->first_freedom;
    if (joint_kind(link->joint_record) == BY_SLIDER) {
        freedoms[0].axis = spatial_make(vec3_all(0), axis);
        return vec3_scale(axis, link->joint_record->speed);
    }
    for (int i = 0; i < link->freedom_count; i++) {
        Vec3 about = link->freedom_count == 1 ? axis : vec3_axis(i);
        freedoms[i].axis = spatial_make(about, vec3_cross(link->anchor, about));
    }
    return vec3_all(0);
}

static void place_joint(Solver *solver, const Linkage *linkage, Link *link) {
    static const Presence world = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const Joint *joint = link->joint_record;
    Link *parent = link->parent >= 0 ? &solver->links.items[link->parent] : NULL;
    uint32_t other = joint_other(joint, link->body);
    const Presence *own = link->presence;
    const Presence *base = other == NONE ? &world : solver_presence(solver, other);
    Vec3 arm = vec3_sub(link->sign > 0 ? joint->anchor_b : joint->anchor_a, link->record->centre);
    // A wheel turns about its centre, which spares it half of this.
    bool centred = vec3_is_zero(arm);
    arm = centred ? arm : mat3_apply(own->axes, arm);
    link->anchor = vec3_add(link->centre, arm);
    link->axis = mat3_apply((link->sign > 0 ? base : own)->axes, joint->axis);
    Vec3 slide = place_freedoms(solver, link);

    Vec3 reach = vec3_sub(link->anchor, vec3_sub(base->centre, linkage->origin));
    Vec3 base_round = vec3_add(vec3_cross(base->spin, reach), slide);
    Vec3 round = centred ? arm : vec3_cross(own->spin, arm);
    Vec3 inward = vec3_cross(base->spin, vec3_add(base_round, slide));
    inward = centred ? inward : vec3_sub(inward, vec3_cross(own->spin, round));
    Vec3 arrived = vec3_sub(vec3_add(own->velocity, round), vec3_add(base->velocity, base_round));
    link->bend = bend_within(vec3_scale(inward, TICK / 2), arrived);

    if (parent) {
        link->bend = vec3_add(link->bend, parent->bend);
        add_strain(parent, link->anchor, joint->force);
        damp_if_pulled(parent, reach, -link->sign * vec3_dot(reach, joint->pull));
    }
    damp_if_pulled(link, arm, link->sign * vec3_dot(arm, joint->pull));
}

// A root's velocity counts as its bend, so that all else is reckoned against it and stays precise
// at any speed.
static void place_link(Solver *solver, const Linkage *linkage, Link *link) {
    const Body *body = link->record;
    Screw start = body_start(body);
    link->centre = vec3_sub(link->presence->centre, linkage->origin);
    link->mass = body->mass;
    link->inertia = link->presence->is_isotropic
                        ? body->inertia
                        : inertia_turned(&body->inertia, &link->presence->axes);
    link->damped = link->inertia;
    Vec3 turning = inertia_apply(&link->inertia, start.angular);
    Vec3 force = vec3_add_scaled(body->force, solver->state->header.gravity, body->mass);
    link->momentum = (Screw){vec3_add_scaled(turning, body->torque, TICK),
                             vec3_add_scaled(vec3_scale(start.linear, body->mass), force, TICK)};
    link->jolt = start.linear;
    if (link->joint == NONE) {
        link->bend = start.linear;
    } else {
        place_joint(solver, linkage, link);
    }
    Vec3 moving = vec3_scale(vec3_sub(start.linear, link->bend), body->mass);
    link->start = spatial_wrench(turning, moving, link->centre);
    link->gain = spatial_scale(spatial_wrench(body->torque, force, link->centre), SUBSTEP);
}

HOT void linkage_place(Solver *solver, const Linkage *linkage) {
    for (int i = 0; i < linkage->link_count; i++) {
        place_link(solver, linkage, &solver->links.items[linkage->first_link + i]);
    }
}

// A rope's line leads too, as its ends move across it.
void tie_place(Solver *solver, const Tie *tie) {
    const Joint *joint = joint_at(solver->state, tie->joint);
    if (joint_kind(joint) == BY_GEAR || vec3_is_zero(joint->force)) {
        return;
    }
    JointFrame frame = joint_frame(solver->state, joint);
    bool is_rope = joint_kind(joint) == BY_ROPE;
    Vec3 arm_a = is_rope ? frame.arms[0] : vec3_add(frame.arms[0], frame.span);
    const JointEnd ends[2] = {solver_joint_end(solver, joint->a, arm_a),
                              solver_joint_end(solver, joint->b, frame.arms[1])};
    float stiffness = is_rope ? vec3_length(joint->pull) / (vec3_length(frame.span) + 0.05f) : 0;
    Vec3 across = vec3_reject(vec3_sub(joint_end_velocity(&ends[1]), joint_end_velocity(&ends[0])),
                              vec3_unit(frame.span));
    for (int i = 0; i < 2; i++) {
        Link *link = solver_link(solver, i ? joint->b : joint->a);
        if (!link) {
            continue;
        }
        float sign = i ? 1.0f : -1.0f;
        Vec3 drag = vec3_scale(across, -sign * scalar_min(LEVER_LEAD * stiffness, link->mass / 4));
        link->start = spatial_add(
            link->start, spatial_wrench(vec3_all(0), drag, vec3_add(link->centre, ends[i].arm)));
        add_strain(link, vec3_add(link->centre, ends[i].arm), joint->force);
        damp_swing(link, ends[i].arm, stiffness);
        damp_if_pulled(link, ends[i].arm, sign * vec3_dot(ends[i].arm, joint->pull));
    }
}
