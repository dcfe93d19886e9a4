// The stages of the solver, in the order in which an island passes through them.
#pragma once

#include "physics/solve/drive.h"
#include "physics/solve/solver.h"

// linkage_build.c: spans the bodies joined to this one with a tree. Other joints become ties.
void linkage_build(Solver *solver, uint32_t body);
// linkage_place.c
void linkage_place(Solver *solver, const Linkage *linkage);
void tie_place(Solver *solver, const Tie *tie);
// linkage_factor.c: finds how it would move without rows, and how it answers them.
void linkage_factor(Solver *solver, Linkage *linkage);
// joint_rows.c
void joint_rows_add(Solver *solver, const Island *island);
// presses.c
void response_add_free(Solver *solver, Mover *mover);
void presses_add(Solver *solver, const Mover *mover);
void presses_batch(Solver *solver);
// rows.c
void rows_warm_start(Solver *solver);
void rows_solve(Solver *solver, int substep, bool relaxing);
// linkage_check.c. Returns false if the island must be solved again.
bool linkages_check(Solver *solver, const Island *island);
// linkage_advance.c
void linkages_advance(Solver *solver, const Island *island);
// motion.c
void mover_advance_free(Solver *solver, const Mover *mover);

// A body's spin and velocity as the step begins, damped.
static inline Screw body_start(const Body *body) {
    Screw start = {body->spin, body->velocity};
    if (body->linear_damping != 0 || body->angular_damping != 0) {
        start.angular = vec3_scale(start.angular, 1 / (1 + TICK * body->angular_damping));
        start.linear = vec3_scale(start.linear, 1 / (1 + TICK * body->linear_damping));
    }
    return start;
}

// The fraction of this travel that a body may make without passing into something fixed.
float body_clear_fraction(Solver *solver, uint32_t body, Vec3 travel);

// The same, looking only if its contacts may not have foreseen that travel.
static inline float body_safe_fraction(Solver *solver, uint32_t body, Vec3 travel) {
    const Presence *presence = solver_presence(solver, body);
    float harmless = CONTACT_MARGIN + presence->thinnest / 2;
    Vec3 unforeseen = vec3_add_scaled(travel, presence->velocity, -TICK);
    bool looks = vec3_length_squared(unforeseen) > harmless * harmless &&
                 vec3_length_squared(travel) > harmless * harmless;
    return looks ? body_clear_fraction(solver, body, travel) : 1;
}

Quat rotation_turned(Quat rotation, Vec3 turn);
// Moves a body's centre on and turns it. With `freely`, it tumbles as nothing is holding it.
void body_travel(Body *body, const Presence *presence, Screw end, Screw travel, bool freely);
// Ends a body's step at this rotation, keeping the angular momentum that it had before it turned.
void body_arrive(Body *body, const Presence *presence, Quat rotation, Screw end);

// NULL for the world, and for bodies that are not dynamic.
static inline Link *solver_link(const Solver *solver, uint32_t body) {
    const Mover *mover = body == NONE ? NULL : solver_mover(solver, body);
    return mover && mover->link >= 0 ? &solver->links.items[mover->link] : NULL;
}

static inline JointEnd solver_joint_end(const Solver *solver, uint32_t body, Vec3 arm) {
    if (body == NONE) {
        return (JointEnd){arm};
    }
    const Presence *presence = solver_presence(solver, body);
    return (JointEnd){arm, presence->velocity, presence->spin};
}

static inline int32_t freedom_speed(const Linkage *linkage, int freedom) {
    return linkage->block + ROOT_SPEEDS + (freedom - linkage->first_freedom);
}

// rows.c. Adds a row that makes these efforts, with no bounds and no impulse yet.
Row *row_add(Solver *solver, RowKind kind, uint32_t joint, const Effort *efforts, int count);
void row_remove_last(Solver *solver);
float rows_product(const Solver *solver, const Row *a, const Row *b); // of like terms

static inline float hold_force(const Freedom *freedom) {
    return (float)(freedom->hold_impulse - freedom->hold_mass * freedom->end) * BY_TICKS_PER_SECOND;
}
