#include "physics/solve/stages.h"

#define GATHERED (-2) // a mover's link, between being found and being placed

static bool is_mover(const Solver *solver, uint32_t body) {
    return body != NONE && solver_presence(solver, body)->mover != NONE;
}

// Lists the bodies in `pending`, and returns the one to be the root: the heaviest, as the others
// are placed from it; or NONE if they hang from something that is not dynamic.
static uint32_t gather_bodies(Solver *solver, uint32_t first) {
    const State *state = solver->state;
    uint32_t root = first;
    bool floats = true;
    solver->pending.count = 0;
    ARRAY_PUSH(&solver->pending, first);
    solver_mover(solver, first)->link = GATHERED;
    for (int i = 0; i < solver->pending.count; i++) {
        uint32_t body = solver->pending.items[i];
        root = body_at(state, body)->mass > body_at(state, root)->mass ? body : root;
        for (uint32_t index = body_at(state, body)->first_joint; index != NONE;) {
            const Joint *joint = joint_at(state, index);
            prefetch_all(joint, sizeof *joint);
            uint32_t other = joint_other(joint, body);
            index = joint_next(joint, body);
            if (!joint_is_rigid(joint)) {
                continue;
            }
            if (!is_mover(solver, other)) {
                floats = false;
            } else if (solver_mover(solver, other)->link == -1) {
                solver_mover(solver, other)->link = GATHERED;
                ARRAY_PUSH(&solver->pending, other);
            }
        }
    }
    return floats ? root : NONE;
}

static void add_link(Solver *solver, uint32_t body, uint32_t joint) {
    int index = solver->links.count;
    ARRAY_RESIZE(&solver->links, index + 1);
    Link *link = &solver->links.items[index];
    link->body = body;
    link->joint = joint;
    link->parent = -1;
    link->linkage = solver->linkages.count;
    link->first_freedom = solver->freedoms.count;
    link->freedom_count = link->response = 0;

    link->strain = 0;
    link->record = body_edit(solver->state, body);
    link->presence = solver_presence(solver, body);
    solver_mover(solver, body)->link = index;
    if (joint == NONE) {
        return;
    }
    static const int freedoms[] = {[BY_FIXED] = 0, [BY_HINGE] = 1, [BY_SLIDER] = 1, [BY_BALL] = 3};
    const Joint *record = link->joint_record = joint_edit(solver->state, joint);
    uint32_t parent = joint_other(record, body);
    link->parent = is_mover(solver, parent) ? solver_mover(solver, parent)->link : -1;
    link->sign = record->b == body ? 1 : -1;
    link->freedom_count = freedoms[joint_kind(record)];
    int count = solver->freedoms.count + link->freedom_count;
    ARRAY_RESIZE(&solver->freedoms, count);
    solver->islands->joint_roles.items[joint] = index;
}

static bool is_unplaced(const Solver *solver, uint32_t body) {
    return is_mover(solver, body) && solver_mover(solver, body)->link == GATHERED;
}

// One of its ends is placed already, or is not dynamic.
static void take_joint(Solver *solver, uint32_t index) {
    const Joint *joint = joint_at(solver->state, index);
    if (solver->islands->joint_roles.items[index] != -1) {
        return;
    }
    if (joint_is_rigid(joint) && is_unplaced(solver, joint->b)) {
        add_link(solver, joint->b, index);
    } else if (joint_is_rigid(joint) && is_unplaced(solver, joint->a)) {
        add_link(solver, joint->a, index);
    } else {
        solver->islands->joint_roles.items[index] = -2 - solver->ties.count;
        ARRAY_PUSH(&solver->ties, (Tie){.joint = index});
    }
}

// Only a joint of the tree can have its motor solved directly, so those go first, and a loop is
// closed by a joint that swings freely if it has one.
static void offer_joints(Solver *solver, uint32_t body, bool to_base_only) {
    for (uint32_t index = body_at(solver->state, body)->first_joint; index != NONE;) {
        const Joint *joint = joint_at(solver->state, index);
        bool wanted =
            !to_base_only || (joint_is_rigid(joint) && !is_mover(solver, joint_other(joint, body)));
        if (wanted && solver->islands->joint_roles.items[index] == -1) {
            if (joint_has_motor(joint) || joint_kind(joint) == BY_FIXED) {
                take_joint(solver, index);
            } else {
                ARRAY_PUSH(&solver->order, (int)index);
            }
        }
        index = joint_next(joint, body);
    }
}

HOT void linkage_build(Solver *solver, uint32_t body) {
    uint32_t root = gather_bodies(solver, body);
    Linkage linkage;
    linkage.first_link = solver->links.count;
    linkage.first_freedom = solver->freedoms.count;
    linkage.floats = root != NONE;
    solver->order.count = 0;
    if (linkage.floats) {
        add_link(solver, root, NONE);
    } else {
        ARRAY_EACH (member, &solver->pending) {
            offer_joints(solver, *member, true);
        }
    }
    for (int next = linkage.first_link, waiting = 0;;) {
        if (next < solver->links.count) {
            offer_joints(solver, solver->links.items[next++].body, false);
        } else if (waiting < solver->order.count) {
            take_joint(solver, (uint32_t)solver->order.items[waiting++]);
        } else {
            break;
        }
    }
    linkage.link_count = solver->links.count - linkage.first_link;
    linkage.origin = solver_presence(solver, solver->links.items[linkage.first_link].body)->centre;
    linkage.block = solver->speed_count;
    int freedoms = solver->freedoms.count - linkage.first_freedom;
    solver->speed_count += ROOT_SPEEDS * (1 + (freedoms + ROOT_SPEEDS - 1) / ROOT_SPEEDS);
    ARRAY_PUSH(&solver->linkages, linkage);
}
