// Featherstone's articulated-body recursion, on momenta instead of forces. Of all the motions that
// the joints allow, it finds the nearest to the one that the bodies brought:
//
//   from the tips:  U = Iᴬ S,  D = Sᵀ U + A,  y = Sᵀ P + τ
//                   the parent's Iᴬ gains Iᴬ − U Uᵀ / D, and its P gains P − U y / D
//   from the root:  q̇ = (y − Uᵀ V) / D,  V += S q̇
//
// A and τ are what a motor, spring or damper adds when it is taken implicitly.
#include "physics/solve/stages.h"

// A hold is this many times as heavy as what it moves, and heavy enough besides that its whole
// force would change its speed by only HOLD_SLIP. It starts from its last force, so it never
// creeps.
#define HOLD_WEIGHT 1e3
#define HOLD_SLIP 0.002
#define HEAVIEST_HOLD 1e8
// The share of the end speed in a tick's travel. Springs are taken that far into the tick too,
// which is stable at any stiffness and damps little.
#define END_SHARE ((SUBSTEPS + 1.0) / (2 * SUBSTEPS))

static void rigid_inertia(const Link *link, SpatialMatrix *out) {
    const Inertia *i = &link->inertia;
    double m = link->mass, x = link->centre.x, y = link->centre.y, z = link->centre.z;
    double mx = m * x, my = m * y, mz = m * z;
    double xy = i->xy - mx * y, xz = i->xz - mx * z, yz = i->yz - my * z;
    out->rows[0] = (Spatial){{{i->xx + my * y + mz * z, xy}, {xz, 0}, {-mz, my}}};
    out->rows[1] = (Spatial){{{xy, i->yy + mx * x + mz * z}, {yz, mz}, {0, -mx}}};
    out->rows[2] = (Spatial){{{xz, yz}, {i->zz + mx * x + my * y, -my}, {mx, 0}}};
    out->rows[3] = (Spatial){{{0, mz}, {-my, m}, {0, 0}}};
    out->rows[4] = (Spatial){{{-mz, 0}, {mx, 0}, {m, 0}}};
    out->rows[5] = (Spatial){{{my, -mx}, {0, 0}, {0, m}}};
}

static void place_joint(Solver *solver, const Linkage *linkage, Link *link) {
    const Joint *joint = joint_at(solver->state, link->joint);
    const Presence *own = solver_presence(solver, link->body);
    uint32_t parent = joint_other(joint, link->body);
    Vec3 local = link->sign > 0 ? joint->anchor_b : joint->anchor_a;
    Vec3 arm = mat3_apply(own->axes, vec3_sub(local, body_at(solver->state, link->body)->centre));
    link->anchor = vec3_add(link->centre, arm);
    link->axis = joint->a == NONE
                     ? joint->axis
                     : mat3_apply(solver_presence(solver, joint->a)->axes, joint->axis);
    Vec3 axis = vec3_scale(link->axis, link->sign), slide = {0};
    Freedom *freedoms = solver->freedoms.items + link->first_freedom;
    if (joint_kind(joint) == BY_SLIDER) {
        freedoms[0].axis = spatial_make(vec3_all(0), axis);
        slide = vec3_scale(axis, joint->speed);
    } else {
        for (int i = 0; i < link->freedom_count; i++) {
            Vec3 about = link->freedom_count == 1 ? axis : vec3_axis(i);
            freedoms[i].axis = spatial_twist(about, vec3_all(0), link->anchor);
        }
    }
    JointEnd to = {arm, own->velocity, own->spin}, from = {0};
    if (parent != NONE) {
        const Presence *base = solver_presence(solver, parent);
        from = (JointEnd){vec3_sub(link->anchor, vec3_sub(base->centre, linkage->origin)),
                          base->velocity, base->spin};
    }
    link->bend = joint_bend(&from, &to, slide, joint_curve(&from, &to, slide));
    if (link->parent >= 0) {
        link->bend = vec3_add(link->bend, solver->links.items[link->parent].bend);
    }
}

// Leaves momenta in `start` and `gain`. A root's velocity counts as its bend, so that all else is
// reckoned against it and stays precise at any speed.
static void place_link(Solver *solver, const Linkage *linkage, Link *link) {
    const Body *body = body_at(solver->state, link->body);
    const Presence *presence = solver_presence(solver, link->body);
    Screw start = body_start(body);
    link->centre = vec3_sub(presence->centre, linkage->origin);
    link->mass = body->mass;
    link->inertia = inertia_turned(&body->inertia, &presence->axes);
    if (link->joint == NONE) {
        link->bend = start.linear;
    } else {
        place_joint(solver, linkage, link);
    }
    Vec3 turning = inertia_apply(&link->inertia, start.angular);
    Vec3 force = vec3_add_scaled(body->force, solver->state->header.gravity, body->mass);
    link->start = spatial_wrench(
        turning, vec3_scale(vec3_sub(start.linear, link->bend), body->mass), link->centre);
    link->gain =
        spatial_wrench(vec3_scale(body->torque, SUBSTEP), vec3_scale(force, SUBSTEP), link->centre);
    link->momentum = (Screw){vec3_add_scaled(turning, body->torque, TICK),
                             vec3_add_scaled(vec3_scale(start.linear, body->mass), force, TICK)};
}

static void hold_at(Freedom *freedom, Hold hold, double mass, float speed, float strength,
                    float last_force) {
    double by_strength = TICK * (double)strength / HOLD_SLIP;
    freedom->hold = hold;
    freedom->hold_mass = HOLD_WEIGHT * mass +
                         (by_strength < HEAVIEST_HOLD * mass ? by_strength : HEAVIEST_HOLD * mass);
    freedom->hold_impulse = freedom->hold_mass * speed + TICK * last_force;
}

// A motor is held unless it is at full force, or plainly about to be. Failing that, a limit that
// the joint rests on is.
static void choose_hold(const Solver *solver, const Joint *joint, double mass, Freedom *freedom) {
    const Motor *motor = &joint->motor;
    if (solver->iterates_every_motor) {
        return;
    }
    if (joint_has_motor(joint) && !(joint->flags & JOINT_SATURATED)) {
        float speed = joint_motor_speed(joint), lack = scalar_abs(speed - joint->speed);
        if (motor->gain > 0 && motor->gain * lack <= motor->max_force) {
            freedom->hold = HOLD_MOTOR;
            freedom->hold_mass = TICK * (double)motor->gain;
            freedom->hold_impulse = freedom->hold_mass * speed;
        } else if (motor->gain == 0 && mass * lack <= 2 * TICK * motor->max_force) {
            hold_at(freedom, HOLD_MOTOR, mass, speed, motor->max_force, joint->motor_force_at_end);
        }
    }
    if (freedom->hold == HOLD_NONE && (joint->flags & JOINT_SEATED)) {
        float stop = joint->limit_force > 0 ? joint->low : joint->high;
        float speed = scalar_clamp((stop - joint_position(joint)) * (0.5f / TICK), -1, 1);
        hold_at(freedom, HOLD_LIMIT, mass, speed, scalar_abs(joint->limit_force),
                joint->limit_force);
    }
}

typedef struct {
    double mass, start, gain; // A, and τ for each of the two solutions
} Implicit;

// A light link that is pulled hard would swing faster than a tick can follow, so it is damped by
// as much as it lacks in inertia, and always by what a pull that comes a tick late would feed it.
static Implicit implicit_terms(const Solver *solver, const Link *link, double mass,
                               Freedom *freedom) {
    const Joint *joint = joint_at(solver->state, link->joint);
    double lacking = TICK * TICK / 2 * link->strain - mass;
    double late = (1 - END_SHARE) * TICK * TICK * link->strain;
    Implicit terms = {lacking > late ? lacking : late};
    freedom->hold = HOLD_NONE;
    if (link->freedom_count > 1) {
        return terms;
    }
    double impulse = 0;
    const BySpring *spring = &joint->spring;
    if (spring->stiffness != 0 || spring->damping != 0) {
        double stretch = joint_position(joint) - spring->rest +
                         END_SHARE * (1 - END_SHARE) * TICK * joint->speed;
        terms.mass += TICK * (spring->damping + END_SHARE * END_SHARE * TICK * spring->stiffness);
        impulse = -TICK * spring->stiffness * stretch;
    }
    choose_hold(solver, joint, mass, freedom);
    if (freedom->hold != HOLD_NONE) {
        terms.mass += freedom->hold_mass;
        impulse += freedom->hold_impulse;
    }
    terms.start = terms.mass * joint->speed;
    terms.gain = (impulse - terms.start) / SUBSTEPS;
    return terms;
}

static void free_along(const Solver *solver, Link *link, SpatialMatrix *inertia, Freedom *freedom) {
    Spatial reaction = spatial_combine(inertia, freedom->axis);
    double mass = spatial_dot(freedom->axis, reaction);
    mass = mass > 1e-12 * link->mass ? mass : 1e-12 * link->mass;
    Implicit terms = implicit_terms(solver, link, mass, freedom);
    freedom->inverse_mass = 1 / (mass + terms.mass);
    freedom->whitening = __builtin_sqrt(freedom->inverse_mass);
    freedom->reaction = spatial_scale(reaction, freedom->inverse_mass);
    freedom->start =
        (spatial_dot(freedom->axis, link->start) + terms.start) * freedom->inverse_mass;
    freedom->gain = (spatial_dot(freedom->axis, link->gain) + terms.gain) * freedom->inverse_mass;
    link->start = spatial_add_scaled(link->start, reaction, -freedom->start);
    link->gain = spatial_add_scaled(link->gain, reaction, -freedom->gain);
    UNROLLED
    for (int i = 0; i < 6; i++) {
        inertia->rows[i] = spatial_add_scaled(inertia->rows[i], freedom->reaction, -reaction.at[i]);
    }
}

// `force` pulls on the link at `point`.
static void add_strain(const Solver *solver, Link *link, Vec3 point, Vec3 force, float passed_on) {
    if (link->joint == NONE) {
        return;
    }
    Vec3 arm = vec3_sub(point, link->anchor);
    ByJointKind kind = joint_kind(joint_at(solver->state, link->joint));
    if (kind == BY_HINGE) {
        arm = vec3_reject(arm, link->axis);
    }
    if (kind != BY_SLIDER) {
        link->strain += scalar_max(vec3_dot(arm, force), 0) + passed_on;
    }
}

// A taut rope pulls its end back into line, the harder the shorter it is.
static float rope_strain(const Joint *joint, float arm) {
    float length = scalar_max(joint->position, 0.05f);
    return joint_kind(joint) == BY_ROPE ? vec3_length(joint->force) * arm * arm / length : 0;
}

static void strain_by_ties(Solver *solver, const Linkage *linkage, int first_tie) {
    for (int i = first_tie; i < solver->ties.count; i++) {
        const Joint *joint = joint_at(solver->state, solver->ties.items[i].joint);
        for (int end = 0; end < 2 && joint_kind(joint) != BY_GEAR; end++) {
            uint32_t body = end ? joint->b : joint->a;
            Link *link = solver_link(solver, body);
            if (link && &solver->linkages.items[link->linkage] == linkage) {
                Vec3 point = pose_apply(state_body_pose(solver->state, body),
                                        end ? joint->anchor_b : joint->anchor_a);
                add_strain(solver, link, vec3_sub(point, linkage->origin),
                           vec3_scale(joint->force, end ? 1.0f : -1.0f),
                           rope_strain(joint, vec3_distance(vec3_sub(point, linkage->origin),
                                                            link->anchor)));
            }
        }
    }
}

static void hand_to_parent(Solver *solver, const Link *link, const SpatialMatrix *inertia,
                           SpatialMatrix *parent_inertia) {
    const Joint *joint = joint_at(solver->state, link->joint);
    Link *parent = &solver->links.items[link->parent];
    parent->start = spatial_add(parent->start, link->start);
    parent->gain = spatial_add(parent->gain, link->gain);
    UNROLLED
    for (int i = 0; i < 6; i++) {
        parent_inertia->rows[i] = spatial_add(parent_inertia->rows[i], inertia->rows[i]);
    }
    add_strain(solver, parent, link->anchor, vec3_scale(joint->force, -link->sign),
               link->freedom_count == 0 ? link->strain : 0);
}

// Gives the rows of L⁻¹, where the inertia is L Lᵀ.
static void factor_root(const SpatialMatrix *given, SpatialMatrix *out) {
    SpatialMatrix inertia = *given, root = {0};
    UNROLLED
    for (int k = 0; k < 6; k++) {
        double least = 1e-12 * given->rows[k].at[k] + 1e-30, pivot = inertia.rows[k].at[k];
        double inverse = 1 / (pivot > least ? pivot : least);
        root.rows[k].at[k] = 1;
        UNROLLED
        for (int j = k + 1; j < 6; j++) {
            double factor = -inertia.rows[k].at[j] * inverse;
            inertia.rows[j] = spatial_add_scaled(inertia.rows[j], inertia.rows[k], factor);
            root.rows[j] = spatial_add_scaled(root.rows[j], root.rows[k], factor);
        }
        out->rows[k] = spatial_scale(root.rows[k], __builtin_sqrt(inverse));
    }
}

Spatial link_base_twist(const Solver *solver, const Linkage *linkage, const Link *link) {
    uint32_t base = joint_other(joint_at(solver->state, link->joint), link->body);
    if (base == NONE) {
        return (Spatial){0};
    }
    const Presence *presence = solver_presence(solver, base);
    return spatial_twist(presence->spin, presence->velocity,
                         vec3_sub(presence->centre, linkage->origin));
}

// Replaces its momenta with its twists.
static void move_link(Solver *solver, const Linkage *linkage, Link *link) {
    if (link->joint == NONE) {
        link->start = spatial_combine(&linkage->root, spatial_project(&linkage->root, link->start));
        link->gain = spatial_combine(&linkage->root, spatial_project(&linkage->root, link->gain));
        return;
    }
    const Link *parent = link->parent >= 0 ? &solver->links.items[link->parent] : NULL;
    Spatial start = parent ? parent->start : link_base_twist(solver, linkage, link);
    Spatial gain = parent ? parent->gain : (Spatial){0};
    for (int i = 0; i < link->freedom_count; i++) {
        Freedom *freedom = &solver->freedoms.items[link->first_freedom + i];
        freedom->start -= spatial_dot(freedom->reaction, start);
        freedom->gain -= spatial_dot(freedom->reaction, gain);
        start = spatial_add_scaled(start, freedom->axis, freedom->start);
        gain = spatial_add_scaled(gain, freedom->axis, freedom->gain);
    }
    link->start = start;
    link->gain = gain;
}

void linkage_factor(Solver *solver, Linkage *linkage, int first_tie) {
    Link *links = solver->links.items + linkage->first_link;
    ARRAY_RESIZE(&solver->inertias, linkage->link_count);
    SpatialMatrix *inertias = solver->inertias.items;
    for (int i = 0; i < linkage->link_count; i++) {
        place_link(solver, linkage, &links[i]);
        rigid_inertia(&links[i], &inertias[i]);
    }
    strain_by_ties(solver, linkage, first_tie);
    for (int i = linkage->link_count - 1; i >= 0; i--) {
        Link *link = &links[i];
        for (int j = link->freedom_count - 1; j >= 0; j--) {
            free_along(solver, link, &inertias[i],
                       &solver->freedoms.items[link->first_freedom + j]);
        }
        if (link->parent >= 0) {
            hand_to_parent(solver, link, &inertias[i],
                           &inertias[link->parent - linkage->first_link]);
        }
    }
    if (linkage->floats) {
        factor_root(&inertias[0], &linkage->root);
    }
    for (int i = 0; i < linkage->link_count; i++) {
        move_link(solver, linkage, &links[i]);
    }
}
