// Rows of joints: limits, saturated motors, loops, ropes and gears. They are few and of every
// length, so they are solved one at a time.
#include "physics/solve/stages.h"

#define JOINT_HERTZ 120.0f
#define JOINT_DAMPING 2.0f
#define UNBOUNDED 1e30f

static void add_term(Solver *solver, Row *row, int32_t speed, double weight) {
    int *place = &solver->term_places.items[speed];
    if (*place >= row->first_term && *place < solver->terms.count &&
        solver->terms.items[*place].speed == speed) {
        solver->terms.items[*place].weight += (float)weight;
        return;
    }
    *place = solver->terms.count;
    ARRAY_PUSH(&solver->terms, (Term){speed, (float)weight});
    row->term_count++;
}

// Follows a wrench on a link down to the root. Each freedom on the way takes its share.
static void add_wrench(Solver *solver, Row *row, const Linkage *linkage, int from, Spatial wrench) {
    for (int at = from; at >= 0; at = solver->links.items[at].parent) {
        const Link *link = &solver->links.items[at];
        for (int i = link->first_freedom + link->freedom_count - 1; i >= link->first_freedom; i--) {
            const Freedom *freedom = &solver->freedoms.items[i];
            double along = spatial_dot(freedom->axis, wrench);
            add_term(solver, row, freedom_speed(linkage, i), along * freedom->whitening);
            wrench = spatial_add_scaled(wrench, freedom->reaction, -along);
        }
    }
    for (int i = 0; i < 6 && linkage->floats; i++) {
        add_term(solver, row, linkage->block + i, spatial_dot(linkage->root.rows[i], wrench));
    }
}

static void add_freedom_effort(Solver *solver, Row *row, const Effort *effort) {
    const Link *link = &solver->links.items[solver->islands->joint_roles.items[effort->joint]];
    const Linkage *linkage = &solver->linkages.items[link->linkage];
    const Freedom *freedom = &solver->freedoms.items[effort->freedom];
    add_term(solver, row, freedom_speed(linkage, effort->freedom),
             effort->amount * freedom->whitening);
    add_wrench(solver, row, linkage, link->parent,
               spatial_scale(freedom->reaction, -effort->amount));
    row->start += effort->amount * (float)freedom->start;
    row->gain += effort->amount * (float)freedom->gain;
}

static void add_body_effort(Solver *solver, Row *row, uint32_t body, Vec3 arm, Screw wrench) {
    const Link *link = solver_link(solver, body);
    if (!link) {
        JointEnd end = solver_joint_end(solver, body, arm);
        row->start +=
            vec3_dot(wrench.linear, joint_end_velocity(&end)) + vec3_dot(wrench.angular, end.spin);
        return;
    }
    Spatial spatial = spatial_wrench(wrench.angular, wrench.linear, vec3_add(link->centre, arm));
    add_wrench(solver, row, &solver->linkages.items[link->linkage],
               (int)(link - solver->links.items), spatial);
    row->start += (float)spatial_dot(spatial, link->start) + vec3_dot(wrench.linear, link->bend);
    row->gain += (float)spatial_dot(spatial, link->gain);
}

float rows_product(const Solver *solver, const Row *a, const Row *b) {
    float sum = 0;
    for (int i = 0; i < a->term_count; i++) {
        sum += solver->terms.items[a->first_term + i].weight *
               solver->terms.items[b->first_term + i].weight;
    }
    return sum;
}

HOT Row *row_add(Solver *solver, RowKind kind, uint32_t joint, const Effort *efforts, int count) {
    while (solver->term_places.count < solver->speed_count) {
        ARRAY_PUSH(&solver->term_places, -1);
    }
    ARRAY_PUSH(&solver->rows, (Row){.kind = kind,
                                    .first_term = solver->terms.count,
                                    .low = -UNBOUNDED,
                                    .high = UNBOUNDED,
                                    .joint = joint,
                                    .effort_count = count});
    Row *row = &solver->rows.items[solver->rows.count - 1];
    for (int i = 0; i < count; i++) {
        const Effort *effort = &efforts[i];
        row->efforts[i] = *effort;
        if (effort->freedom >= 0) {
            add_freedom_effort(solver, row, effort);
            continue;
        }
        const Joint *record = joint_at(solver->state, effort->joint);
        add_body_effort(solver, row, record->b, effort->arms[1], effort->wrench);
        add_body_effort(solver, row, record->a, effort->arms[0],
                        screw_add_scaled((Screw){0}, effort->wrench, -1));
    }
    row->give = rows_product(solver, row, row);
    return row;
}

void row_remove_last(Solver *solver) {
    solver->terms.count = solver->rows.items[--solver->rows.count].first_term;
}

static float row_speed(const Solver *solver, const Row *row, const float *speeds, int substep) {
    const Term *terms = solver->terms.items + row->first_term;
    float even = row->start, odd = row->gain * (float)substep;
    int i = 0;
    for (; i + 1 < row->term_count; i += 2) {
        even += terms[i].weight * speeds[terms[i].speed];
        odd += terms[i + 1].weight * speeds[terms[i + 1].speed];
    }
    return (i < row->term_count ? even + terms[i].weight * speeds[terms[i].speed] : even) + odd;
}

static void row_apply(const Solver *solver, const Row *row, float impulse) {
    const Term *terms = solver->terms.items + row->first_term;
    float *speeds = solver->speeds.items;
    for (int i = 0; i < row->term_count; i++) {
        speeds[terms[i].speed] += terms[i].weight * impulse;
    }
}

void rows_warm_start(Solver *solver) {
    ARRAY_EACH (row, &solver->rows) {
        float give = row->give + row->compliance;
        row->mass = give > 1e-20f ? 1 / give : 0;
        row->impulse = scalar_clamp(row->impulse, row->low, row->high);
        row_apply(solver, row, row->impulse);
    }
}

static float wanted_impulse(const Row *row, float speed, bool relaxing) {
    const Softness soft = softness_of(JOINT_HERTZ, JOINT_DAMPING);
    if (row->kind == ROW_MOTOR || row->kind == ROW_SPRING) {
        return row->impulse -
               row->mass * (speed + row->stiffness * row->error + row->compliance * row->impulse);
    }
    if ((row->kind == ROW_LOW_LIMIT || row->kind == ROW_HIGH_LIMIT) && row->error > 0) {
        return row->impulse - row->mass * (speed + row->error * (1 / SUBSTEP));
    }
    if (relaxing) {
        return row->impulse - row->mass * speed;
    }
    float bias = scalar_clamp(soft.rate * row->error, -FASTEST_PUSH, FASTEST_PUSH);
    // Softness is in proportion to mass, so a strong motor would drag a light loop apart through
    // it.
    float share = row->kind == ROW_JOIN ? 1 : soft.share;
    return share * (row->impulse - row->mass * (speed + bias));
}

HOT void rows_solve(Solver *solver, int substep, bool relaxing) {
    ARRAY_EACH (row, &solver->rows) {
        if (relaxing && row->kind != ROW_MOTOR) {
            row->error += SUBSTEP * row_speed(solver, row, solver->stride.items, substep);
        }
        if (!relaxing || row->kind != ROW_SPRING) {
            float speed = row_speed(solver, row, solver->speeds.items, substep);
            float impulse = scalar_clamp(wanted_impulse(row, speed, relaxing), row->low, row->high);
            if (impulse != row->impulse) {
                row_apply(solver, row, impulse - row->impulse);
                row->impulse = impulse;
            }
        }
        row->total += relaxing ? row->impulse : 0;
    }
}
