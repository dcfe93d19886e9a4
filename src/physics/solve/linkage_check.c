// Turns the solved speeds back into the motion of links, and checks the guesses that the factoring
// made. If one was wrong, it is put right in the joint's record, and the island is solved again.
#include "physics/solve/stages.h"

// Holds that are overloaded by at least this share of the worst overload are let go together.
#define RELEASE_SHARE 0.5f
// A link with a load that turns by more than this (radians) in a tick may be snapping taut.
#define SNAP_TURN 0.15f

typedef struct {
    Spatial end, travel;
} Answer; // a link's twists in answer to the rows

static Spatial root_speeds(const float *block) {
    return (Spatial){{{block[0], block[1]}, {block[2], block[3]}, {block[4], block[5]}}};
}

static void recover_motion(Solver *solver, const Linkage *linkage) {
    // The inertias are done with, and each has room for an answer.
    ARRAY_RESIZE(&solver->inertias, linkage->link_count);
    Answer *answers = (Answer *)solver->inertias.items;
    const float *speeds = solver->speeds.items, *travel = solver->travel.items;
    for (int i = 0; i < linkage->link_count; i++) {
        Link *link = &solver->links.items[linkage->first_link + i];
        Answer answer = {0};
        if (link->joint == NONE) {
            answer.end = spatial_combine(&linkage->root, root_speeds(speeds + linkage->block));
            answer.travel = spatial_combine(&linkage->root, root_speeds(travel + linkage->block));
        } else if (link->parent >= 0) {
            answer = answers[link->parent - linkage->first_link];
        }
        for (int j = link->first_freedom; j < link->first_freedom + link->freedom_count; j++) {
            Freedom *freedom = &solver->freedoms.items[j];
            int32_t at = freedom_speed(linkage, j);
            double end =
                speeds[at] * freedom->whitening - spatial_dot(freedom->reaction, answer.end);
            double moved =
                travel[at] * freedom->whitening - spatial_dot(freedom->reaction, answer.travel);
            answer.end = spatial_add_scaled(answer.end, freedom->axis, end);
            answer.travel = spatial_add_scaled(answer.travel, freedom->axis, moved);
            freedom->end = freedom->start + SUBSTEPS * freedom->gain + end;
            freedom->travel = TICK * freedom->start + GAIN_TRAVEL * freedom->gain + moved;
        }
        answers[i] = answer;
        Vec3 started = vec3_add(spatial_twist_at(link->start, link->centre).linear, link->bend);
        link->jolt = vec3_scale(vec3_sub(link->jolt, started), link->mass);
        Spatial end =
            spatial_add_scaled(spatial_add(answer.end, link->start), link->gain, SUBSTEPS);
        Spatial moved = spatial_add_scaled(spatial_add_scaled(answer.travel, link->start, TICK),
                                           link->gain, GAIN_TRAVEL);
        link->end = spatial_twist_at(end, link->centre);
        link->end.linear = vec3_add(link->end.linear, link->bend);
        link->travel = spatial_twist_at(moved, link->centre);
        link->travel.linear = vec3_add_scaled(link->travel.linear, link->bend, TICK);
    }
}

// As a multiple of what it may give. A limit may not pull at all.
static float hold_load(const Solver *solver, const Link *link) {
    const Freedom *freedom = &solver->freedoms.items[link->first_freedom];
    if (link->freedom_count != 1 || freedom->hold == HOLD_NONE) {
        return 0;
    }
    const Joint *joint = link->joint_record;
    if (freedom->hold == HOLD_LIMIT) {
        return hold_force(freedom) * joint->limit_force < 0 ? 1e30f : 0;
    }
    return scalar_abs(hold_force(freedom)) / joint->motor.max_force;
}

static bool holds_are_sound(Solver *solver, Range links) {
    float worst = 0;
    for (int i = links.from; i < links.to; i++) {
        worst = scalar_max(hold_load(solver, &solver->links.items[i]), worst);
    }
    for (int i = links.from; i < links.to && worst > 1; i++) {
        const Link *link = &solver->links.items[i];
        if (hold_load(solver, link) > scalar_max(1, RELEASE_SHARE * worst)) {
            const Freedom *freedom = &solver->freedoms.items[link->first_freedom];
            Joint *joint = link->joint_record;
            if (freedom->hold == HOLD_LIMIT) {
                joint->flags &= ~(uint32_t)JOINT_SEATED;
                joint->limit_force = 0;
            } else {
                joint->flags |= JOINT_SATURATED;
                joint->motor_force_at_end =
                    scalar_sign(hold_force(freedom)) * joint->motor.max_force;
            }
        }
    }
    return !(worst > 1);
}

static bool may_be_snapping(const Solver *solver, const Island *island) {
    for (int i = island->links.from; i < island->links.to; i++) {
        const Link *link = &solver->links.items[i];
        const Link *parent = link->parent >= 0 ? &solver->links.items[link->parent] : NULL;
        if (parent && parent->joint != NONE &&
            vec3_length_squared(parent->travel.angular) > SNAP_TURN * SNAP_TURN) {
            return true;
        }
    }
    return island->ties.to > island->ties.from;
}

static void take_from(Link *link, Vec3 impulse, float sign) {
    if (link) {
        link->passed = vec3_add_scaled(link->passed, impulse, -sign);
    }
}

// True if the link is turning fast under far more force than it was damped for.
static bool raise_force(const Link *link, Joint *joint, Vec3 impulse) {
    Vec3 force = vec3_scale(impulse, BY_TICKS_PER_SECOND);
    float size = vec3_length(force);
    if (!link || link->joint == NONE ||
        !(size > 2 * vec3_length(joint->force) && size < STRONGEST) ||
        vec3_length_squared(link->travel.angular) < SNAP_TURN * SNAP_TURN ||
        size * (TICK * TICK) < link->mass * link->presence->radius) {
        return false;
    }
    joint->force = force;
    return true;
}

// Light links are damped for the forces of the tick before. When a chain snaps taut, that is far
// too little, and they would be flung past straight.
static bool strains_are_sound(Solver *solver, const Island *island) {
    Link *links = solver->links.items;
    bool raised = false;
    for (int i = island->links.from; i < island->links.to; i++) {
        links[i].passed =
            vec3_sub(vec3_scale(links[i].end.linear, links[i].mass), links[i].momentum.linear);
    }
    for (int i = island->presses.from; i < island->presses.to; i++) {
        const Press *press = &solver->presses.items[i];
        take_from(solver_link(solver, press->owner), press->force, -1);
        take_from(solver_link(solver, press->contact->other.holder), press->force, 1);
    }
    for (int i = island->rows.from; i < island->rows.to; i++) {
        const Row *row = &solver->rows.items[i];
        Joint *joint = joint_edit(solver->state, row->joint);
        if (solver->islands->joint_roles.items[row->joint] < 0 && row->kind != ROW_GEAR) {
            Vec3 impulse = vec3_scale(row->efforts[0].wrench.linear, row->total);
            Link *a = solver_link(solver, joint->a), *b = solver_link(solver, joint->b);
            take_from(a, impulse, -1);
            take_from(b, impulse, 1);
            raised |= joint_kind(joint) == BY_ROPE &&
                      (raise_force(a, joint, impulse) || raise_force(b, joint, impulse));
        }
    }
    for (int i = island->links.to - 1; i >= island->links.from; i--) {
        if (links[i].parent >= 0) {
            Link *parent = &links[links[i].parent];
            parent->passed = vec3_add(parent->passed, links[i].passed);
            raised |= raise_force(parent, links[i].joint_record,
                                  vec3_scale(links[i].passed, links[i].sign));
        }
    }
    return !raised;
}

HOT bool linkages_check(Solver *solver, const Island *island) {
    for (int i = island->linkages.from; i < island->linkages.to; i++) {
        recover_motion(solver, &solver->linkages.items[i]);
    }
    if (solver->is_last_round) {
        return true;
    }
    bool sound = holds_are_sound(solver, island->links);
    return (!may_be_snapping(solver, island) || strains_are_sound(solver, island)) && sound;
}
