// One tick: wake what is touched, find contacts, solve, and report.
#include "physics/solve/drive.h"
#include "physics/world.h"

// A kinematic body whose speed changes by less than this (m/s) in a tick is taken to be gathering
// speed evenly, which friction can follow; by more, to have jumped to it.
#define SMOOTH_CHANGE 0.3f

static Presence *presence_of(const ByWorld *world, uint32_t body) {
    return &world->space.bodies.items[body];
}

// A kinematic body takes the velocity that brings it to its target.
static void aim_at_target(Body *body, Presence *presence) {
    Vec3 velocity = body->velocity, spin = body->spin;
    body->velocity = body->spin = vec3_all(0);
    if (body->flags & BODY_HAS_TARGET) {
        Vec3 swing = vec3_sub(quat_rotate(body->target.rotation, body->centre),
                              quat_rotate(body->rotation, body->centre));
        Vec3 travel = vec3_add(vec3_sub(body->target.position, body->position), swing);
        Vec3 turn = quat_to_turn(quat_mul(body->target.rotation, quat_inverse(body->rotation)));
        body->velocity = flushed3(vec3_scale(travel, BY_TICKS_PER_SECOND));
        body->spin = flushed3(vec3_scale(turn, BY_TICKS_PER_SECOND));
    }
    presence->speeding = vec3_sub(body->velocity, velocity);
    presence->spinning_up = vec3_sub(body->spin, spin);
    if (vec3_length(presence->speeding) + vec3_length(presence->spinning_up) * presence->radius >
        SMOOTH_CHANGE) {
        presence->speeding = presence->spinning_up = vec3_all(0);
    }
}

static void activate(ByWorld *world, uint32_t index) {
    State *state = &world->state;
    const Body *body = body_at(state, index);
    world->is_active.items[index] = true;
    if (body_type(body) == BY_KINEMATIC && body->character == NONE) {
        aim_at_target(body_edit(state, index), presence_of(world, index));
    }
    if (body->flags & BODY_EDITED) {
        for (uint32_t at = body->first_joint; at != NONE;
             at = joint_next(joint_at(state, at), index)) {
            joint_measure(state, joint_edit(state, at));
        }
    }
    space_set_moving(&world->space, state, index);
}

static bool may_touch(const Presence *a, const Presence *b) {
    return (a->traits & b->traits & TRAIT_SOLID) && bounds_overlap(a->reach, b->reach);
}

// Of two dynamic bodies, the earlier keeps their contacts.
static bool keeps_contacts(const ByWorld *world, uint32_t body, uint32_t other) {
    return (presence_of(world, body)->traits & TRAIT_DYNAMIC) &&
           (body < other || !(presence_of(world, other)->traits & TRAIT_DYNAMIC));
}

static bool touches_sleeper(ByWorld *world, uint32_t body, uint32_t other) {
    if (!(presence_of(world, other)->traits & TRAIT_DYNAMIC) ||
        !may_touch(presence_of(world, body), presence_of(world, other)) ||
        !(body_at(&world->state, other)->flags & BODY_ASLEEP)) {
        return false;
    }
    bool keeps = keeps_contacts(world, body, other);
    finder_clear(&world->finder);
    finder_add_body(&world->finder, keeps ? body : other, keeps ? other : body);
    return world->finder.contacts.count > 0;
}

// Adds to the active bodies every sleeping island that one of them is about to touch. They are
// taken a wave at a time, so that the order of the neighbours cannot matter.
static void wake_touched(ByWorld *world) {
    Indices *active = &world->active, *touched = &world->found;
    int awake = active->count;
    for (int done = 0; done < active->count;) {
        touched->count = 0;
        for (; done < active->count; done++) {
            ARRAY_EACH (other, &presence_of(world, active->items[done])->neighbours) {
                if (!world->is_active.items[*other] &&
                    touches_sleeper(world, active->items[done], *other)) {
                    ARRAY_PUSH(touched, *other);
                }
            }
        }
        ARRAY_EACH (sleeper, touched) {
            physics_wake(world, *sleeper);
            for (uint32_t at = *sleeper; !world->is_active.items[at];
                 at = body_at(&world->state, at)->ring) {
                activate(world, at);
                ARRAY_PUSH(active, at);
            }
        }
    }
    if (active->count > awake) {
        indices_sort(active->items, active->count);
    }
}

static void find_contacts(ByWorld *world, uint32_t body) {
    Finder *finder = &world->finder;
    const Presence *own = presence_of(world, body);
    int first = finder->contacts.count;
    space_prefetch(&world->space, &world->state, body + LOOK_AHEAD);
    if (body_at(&world->state, body)->flags & BODY_REPORTING) {
        physics_note_reports(&world->state, body, &world->before);
    }
    finder->reports = false;
    ARRAY_EACH (index, &own->neighbours) {
        const Presence *other = presence_of(world, *index);
        bool dynamic = other->traits & TRAIT_DYNAMIC;
        if ((!dynamic || (body < *index && world->is_active.items[*index])) &&
            may_touch(own, other)) {
            finder_add_body(finder, body, *index);
        }
    }
    if (own->scenery.count > 0) {
        finder_add_scenery(finder, body);
    }
    if (finder->contacts.count - first > 1) {
        finder_drop_seams(finder, first);
    }
    Body *record = body_edit(&world->state, body);
    record->flags =
        (record->flags & ~(uint32_t)BODY_REPORTING) | (finder->reports ? BODY_REPORTING : 0);
}

// Writes one page of contacts afresh. Sleepers on it keep theirs.
static void find_page_of_contacts(ByWorld *world, uint32_t page) {
    State *state = &world->state;
    Finder *finder = &world->finder;
    Solver *solver = &world->solver;
    uint32_t first_body = page * PAGE_RECORDS, ends[PAGE_RECORDS];
    finder_clear(finder);
    for (uint32_t i = 0; i < PAGE_RECORDS; i++) {
        uint32_t body = first_body + i;
        int first = finder->contacts.count, kept = (int)body_at(state, body)->contact_count;
        if (body < state->header.slots[TABLE_BODIES] && presence_of(world, body)->mover != NONE) {
            solver_mover(solver, body)->first_grip = solver->grips.count + first;
            find_contacts(world, body);
        } else if (kept > 0) {
            ARRAY_RESIZE(&finder->contacts, first + kept);
            ARRAY_RESIZE(&finder->grips, first + kept);
            ARRAY_RESIZE(&finder->sides, first + kept);
            memcpy(finder->contacts.items + first, contacts_of(state, body),
                   (size_t)kept * sizeof(Contact));
        }
        ends[i] = (uint32_t)finder->contacts.count;
    }
    for (uint32_t i = 0, start = 0; i < PAGE_RECORDS; start = ends[i++]) {
        Body *body = body_edit(state, first_body + i);
        body->contact_count = ends[i] - start;
        body->first_contact = body->contact_count ? start : 0;
    }
    int count = finder->contacts.count, before = solver->grips.count;
    page_write(&state->tables[TABLE_CONTACTS].items[page], finder->contacts.items,
               count * (int)sizeof(Contact));
    ARRAY_RESIZE(&solver->grips, before + count);
    if (count > 0) {
        memcpy(solver->grips.items + before, finder->grips.items, (size_t)count * sizeof(Grip));
    }
}

static void find_all_contacts(ByWorld *world) {
    Solver *solver = &world->solver;
    solver->movers.count = solver->grips.count = world->before.count = 0;
    ARRAY_EACH (body, &world->active) {
        if (presence_of(world, *body)->traits & TRAIT_DYNAMIC) {
            uint32_t mover = presence_of(world, *body)->mover = (uint32_t)solver->movers.count;
            ARRAY_PUSH(&solver->movers, (Mover){*body, mover, .link = -1});
        }
    }
    uint32_t page = NONE;
    ARRAY_EACH (mover, &solver->movers) {
        if (mover->body >> PAGE_SHIFT != page) {
            page = mover->body >> PAGE_SHIFT;
            find_page_of_contacts(world, page);
        }
    }
}

// One that has just arrived stays awake for a tick, in which its velocity can still be read.
static void advance_undynamic(ByWorld *world, uint32_t index) {
    Body *body = body_edit(&world->state, index);
    if (body->flags & BODY_HAS_TARGET) {
        body->position = body->target.position;
        body->rotation = body->target.rotation;
        body->target = (Pose){0};
        body->flags &= ~(uint32_t)BODY_HAS_TARGET;
    } else {
        body->flags |= BODY_ASLEEP;
        space_note_sleep(&world->space, index, false);
    }
}

static void cover_every_body(ByWorld *world) {
    while ((uint32_t)world->is_active.count < world->state.header.slots[TABLE_BODIES]) {
        ARRAY_PUSH(&world->is_active, false);
    }
}

static void step_active(ByWorld *world) {
    cover_every_body(world);
    ARRAY_EACH (body, &world->active) {
        space_prefetch(&world->space, &world->state, *body + LOOK_AHEAD);
        activate(world, *body);
    }
    wake_touched(world);
    find_all_contacts(world);
    ARRAY_EACH (body, &world->active) {
        if (presence_of(world, *body)->mover == NONE) {
            advance_undynamic(world, *body);
        }
    }
    solver_run(&world->solver);
    world->after.count = 0;
    ARRAY_EACH (body, &world->active) {
        Body *record = body_edit(&world->state, *body);
        if (record->flags & BODY_REPORTING) {
            physics_note_reports(&world->state, *body, &world->after);
        }
        record->flags &= ~(uint32_t)BODY_EDITED;
        presence_of(world, *body)->mover = NONE;
        space_mark(&world->space, *body, STALE_POSE);
    }
    physics_make_events(world);
    ARRAY_EACH (body, &world->active) {
        world->is_active.items[*body] = false;
    }
}

void by_world_step(ByWorld *world) {
    space_refresh(&world->space, &world->state);
    world->active.count = 0;
    space_list_awake(&world->space, &world->active);
    step_active(world);
}

static void list_once(ByWorld *world, uint32_t body) {
    if (!world->is_active.items[body]) {
        world->is_active.items[body] = true;
        ARRAY_PUSH(&world->active, body);
    }
}

void physics_list_islands(ByWorld *world, const ByBody *bodies, int count, IslandRing *other_ring,
                          const void *context) {
    const State *state = &world->state;
    cover_every_body(world);
    world->active.count = 0;
    for (int i = 0; i < count; i++) {
        list_once(world, bodies[i].index);
    }
    for (int i = 0; i < world->active.count; i++) {
        uint32_t body = world->active.items[i];
        list_once(world, body_at(state, body)->ring);
        list_once(world, other_ring ? other_ring(context, body) : body);
        for (uint32_t at = body_at(state, body)->first_joint; at != NONE;) {
            const Joint *joint = joint_at(state, at);
            if (is_dynamic(state, joint_other(joint, body))) {
                list_once(world, joint_other(joint, body));
            }
            at = joint_next(joint, body);
        }
    }
    ARRAY_EACH (body, &world->active) {
        world->is_active.items[*body] = false;
    }
    indices_sort(world->active.items, world->active.count);
}

ByStatus by_world_step_islands(ByWorld *world, const ByBody *bodies, int count) {
    for (int i = 0; i < count; i++) {
        if (!physics_body(world, bodies[i])) {
            return BY_STALE_HANDLE;
        }
    }
    space_refresh(&world->space, &world->state);
    physics_list_islands(world, bodies, count, NULL, NULL);
    int awake = 0;
    ARRAY_EACH (body, &world->active) {
        if (!(body_at(&world->state, *body)->flags & BODY_ASLEEP)) {
            world->active.items[awake++] = *body;
        }
    }
    world->active.count = awake;
    step_active(world);
    return BY_OK;
}
