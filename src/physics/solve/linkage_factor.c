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

static void rigid_inertia(const Link *link, SpatialMatrix *out) {
    const Inertia *i = &link->damped;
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
    if (solver->is_last_round) {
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

// A light link that is pulled hard would swing faster than a tick can follow, so its joint is
// damped by as much as it lacks in inertia. At worst a chain zigzags, each link turning about its
// own centre by half its joint's angle.
static float lacking_inertia(const Link *link, const Freedom *freedom) {
    Vec3 axis = spatial_twist_at(freedom->axis, vec3_all(0)).angular;
    float own = vec3_dot(axis, inertia_apply(&link->inertia, axis)) / 4;
    return scalar_max(TICK * TICK / 2 * link->strain * vec3_length_squared(axis) - own, 0);
}

// Springs are taken END_SHARE of the way into the tick, which is stable at any stiffness and damps
// little.
static Implicit implicit_terms(const Solver *solver, const Link *link, double mass,
                               Freedom *freedom) {
    const Joint *joint = link->joint_record;
    Implicit terms = {link->strain > 0 ? lacking_inertia(link, freedom) : 0};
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

static void hand_to_parent(Solver *solver, const Link *link, const SpatialMatrix *inertia,
                           SpatialMatrix *parent_inertia) {
    Link *parent = &solver->links.items[link->parent];
    parent->start = spatial_add(parent->start, link->start);
    parent->gain = spatial_add(parent->gain, link->gain);
    parent->strain += link->freedom_count == 0 ? link->strain : 0;

    UNROLLED
    for (int i = 0; i < 6; i++) {
        parent_inertia->rows[i] = spatial_add(parent_inertia->rows[i], inertia->rows[i]);
    }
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

// The twist, about the origin, of what a link hangs from when that is not dynamic.
static Spatial link_base_twist(const Solver *solver, const Linkage *linkage, const Link *link) {
    uint32_t base = joint_other(link->joint_record, link->body);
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

HOT void linkage_factor(Solver *solver, Linkage *linkage) {
    Link *links = solver->links.items + linkage->first_link;
    ARRAY_RESIZE(&solver->inertias, linkage->link_count);
    SpatialMatrix *inertias = solver->inertias.items;
    for (int i = 0; i < linkage->link_count; i++) {
        rigid_inertia(&links[i], &inertias[i]);
    }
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
