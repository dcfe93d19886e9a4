#include "physics/solve/stages.h"

// An island whose holds keep failing is solved at last with every motor as a row, which cannot
// fail.
#define ROUNDS_WITH_HOLDS 5
// Touching begins with a push, and ends at a gap of this (m).
#define PARTING_GAP 0.003f

void solver_use_lanes(Solver *solver, int most) {
    solver->kernel = most >= 8 && lanes_have_avx2() ? &contact_kernel_avx2 : &contact_kernel;
}

void solver_init(Solver *solver, State *state, Space *space, Islands *islands) {
    static const Grip idle_grip = {{0, ABSENT_GAP, ABSENT_GAP, ABSENT_GAP}};
    *solver = (Solver){state, space, islands, .idle_contact.normal = {0, 1, 0}};
    solver_use_lanes(solver, MOST_LANES);
    solver->idle_press = (Press){.contact = &solver->idle_contact, .grip = &idle_grip};
}

void solver_destroy(Solver *solver) {
    void *arrays[] = {solver->group.items,    solver->retries.items,  solver->responses.items,
                      solver->extras.items,   solver->linkages.items, solver->links.items,
                      solver->freedoms.items, solver->ties.items,     solver->rows.items,
                      solver->terms.items,    solver->presses.items,  solver->batches.items,
                      solver->lanes.items,    solver->picks.items,    solver->speeds.items,
                      solver->earlier.items,  solver->stride.items,   solver->travel.items,
                      solver->inertias.items, solver->colours.items,  solver->counts.items,
                      solver->order.items,    solver->pending.items,  solver->term_places.items};
    for (int i = 0; i < COUNT_OF(arrays); i++) {
        memory_free(arrays[i]);
    }
}

static Mover *member_at(const Solver *solver, int index) {
    return islands_member(solver->islands, index);
}

static void prepare_island(Solver *solver, Island *island) {
    island->linkages.from = solver->linkages.count;
    island->links.from = solver->links.count;
    island->ties.from = solver->ties.count;
    island->rows.from = solver->rows.count;
    island->presses.from = solver->presses.count;
    for (int i = island->members.from; i < island->members.to; i++) {
        Mover *mover = member_at(solver, i);
        if (body_at(solver->state, mover->body)->first_joint == NONE) {
            response_add_free(solver, mover);
        } else if (mover->link < 0) {
            linkage_build(solver, mover->body);
        }
    }
    island->linkages.to = solver->linkages.count;
    island->links.to = solver->links.count;
    island->ties.to = solver->ties.count;
    for (int i = island->linkages.from; i < island->linkages.to; i++) {
        linkage_place(solver, &solver->linkages.items[i]);
    }
    for (int i = island->ties.from; i < island->ties.to; i++) {
        tie_place(solver, &solver->ties.items[i]);
    }
    for (int i = island->linkages.from; i < island->linkages.to; i++) {
        linkage_factor(solver, &solver->linkages.items[i]);
    }
    joint_rows_add(solver, island);
    island->rows.to = solver->rows.count;
    for (int i = island->members.from; i < island->members.to; i++) {
        presses_add(solver, member_at(solver, i));
    }
    island->presses.to = solver->presses.count;
}

static void zero_speeds(Floats *speeds, int count) {
    ARRAY_RESIZE(speeds, count);
    memset(speeds->items, 0, (size_t)count * sizeof(float));
}

// Every row starts a sub-step with the impulse that it gave in the last, which is to say that u
// changes again by as much as it did.
static void repeat_impulses(Solver *solver) {
    Quad *speeds = (Quad *)solver->speeds.items, *earlier = (Quad *)solver->earlier.items;
    for (int i = 0; i < solver->speed_count / 4; i++) {
        Quad now = speeds[i];
        speeds[i] = now + (now - earlier[i]);
        earlier[i] = now;
    }
}

static void take_stride(Solver *solver) {
    const Quad *speeds = (const Quad *)solver->speeds.items;
    Quad *stride = (Quad *)solver->stride.items, *travel = (Quad *)solver->travel.items;
    for (int i = 0; i < solver->speed_count / 4; i++) {
        stride[i] = speeds[i];
        travel[i] += speeds[i] * SUBSTEP;
    }
}

static void iterate(Solver *solver) {
    zero_speeds(&solver->speeds, solver->speed_count);
    zero_speeds(&solver->earlier, solver->speed_count);
    zero_speeds(&solver->travel, solver->speed_count);
    ARRAY_RESIZE(&solver->stride, solver->speed_count);
    presses_batch(solver);
    rows_warm_start(solver);
    solver->kernel->prepare(solver);
    for (int substep = 1; substep <= SUBSTEPS; substep++) {
        if (substep > 1) {
            repeat_impulses(solver);
        }
        rows_solve(solver, substep, false);
        solver->kernel->push(solver, substep);
        take_stride(solver);
        rows_solve(solver, substep, true);
        solver->kernel->relax(solver, substep);
    }
    solver->kernel->finish(solver);
}

static void note_press(const Press *press) {
    Contact *contact = press->contact;
    memcpy(contact->pushes, press->pushes, sizeof contact->pushes);
    contact->drag = press->drag;
    contact->twist = press->twist;
    contact->impulse = press->impulse;
    bool was_touching = contact->flags & CONTACT_TOUCHING;
    bool touches = press->impulse > 0 || press->gap < (was_touching ? PARTING_GAP : 0);
    contact->flags &= ~(uint32_t)CONTACT_TOUCHING;
    contact->flags |= touches && !(contact->triangle & GUARD_BIT) ? CONTACT_TOUCHING : 0;
}

// Rings its bodies together, and puts them to sleep if all have been quiet for long enough.
static void settle_island(Solver *solver, const Island *island) {
    bool sleeps = true;
    uint32_t next = member_at(solver, island->members.from)->body;
    for (int i = island->members.to - 1; i >= island->members.from; i--) {
        uint32_t index = member_at(solver, i)->body;
        Body *body = body_edit(solver->state, index);
        body->ring = next;
        sleeps &= body->quiet_ticks >= TICKS_TO_SLEEP;
        next = index;
    }
    for (int i = island->members.from; i < island->members.to && sleeps; i++) {
        uint32_t index = member_at(solver, i)->body;
        Body *body = body_edit(solver->state, index);
        body->flags |= BODY_ASLEEP;
        body->velocity = body->spin = vec3_all(0);
        space_note_sleep(solver->space, index, false);
        for (uint32_t at = body->first_joint; at != NONE;) {
            Joint *joint = joint_edit(solver->state, at);
            joint->speed = joint->travel = 0;
            at = joint_next(joint, index);
        }
    }
}

static void advance_island(Solver *solver, const Island *island) {
    linkages_advance(solver, island);
    for (int i = island->presses.from; i < island->presses.to; i++) {
        note_press(&solver->presses.items[i]);
    }
    for (int i = island->members.from; i < island->members.to; i++) {
        if (member_at(solver, i)->link < 0) {
            mover_advance_free(solver, member_at(solver, i));
        }
    }
    settle_island(solver, island);
}

static void clear_group(Solver *solver) {
    ARRAY_EACH (link, &solver->links) {
        solver->islands->movers.items[link->presence->mover].link = -1;
        if (link->joint != NONE) {
            solver->islands->joint_roles.items[link->joint] = -1;
        }
    }
    ARRAY_EACH (tie, &solver->ties) {
        solver->islands->joint_roles.items[tie->joint] = -1;
    }
    solver->responses.count = solver->extras.count = solver->linkages.count = 0;
    solver->links.count = solver->freedoms.count = solver->ties.count = 0;
    solver->rows.count = solver->terms.count = solver->presses.count = 0;
}

// Lists in `retries` the islands that must be solved again.
static void solve_group(Solver *solver) {
    Island *islands = solver->islands->whole.items;
    ARRAY_PUSH(&solver->responses, (Response){0});
    ARRAY_PUSH(&solver->extras, (Extra){0});
    solver->speed_count = ROOT_SPEEDS;
    ARRAY_EACH (index, &solver->group) {
        prepare_island(solver, &islands[*index]);
    }
    iterate(solver);
    solver->retries.count = 0;
    ARRAY_EACH (index, &solver->group) {
        if (linkages_check(solver, &islands[*index])) {
            advance_island(solver, &islands[*index]);
        } else {
            ARRAY_PUSH(&solver->retries, *index);
        }
    }
    clear_group(solver);
}

void solver_run(Solver *solver, Range group) {
    solver->group.count = 0;
    for (int i = group.from; i < group.to; i++) {
        ARRAY_PUSH(&solver->group, i);
    }
    for (int round = 0; solver->group.count > 0; round++) {
        solver->is_last_round = round >= ROUNDS_WITH_HOLDS;
        solve_group(solver);
        ARRAY_COPY(&solver->group, &solver->retries);
    }
}
