// One tick: wake what is touched, find contacts, solve, and report.
#include "physics/solve/drive.h"
#include "physics/world.h"

// A kinematic body whose speed changes by less than this (m/s) in a tick is taken to be gathering
// speed evenly, which friction can follow; by more, to have jumped to it.
#define SMOOTH_CHANGE 0.3f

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
    world->activities.items[index] = body_type(body) == BY_DYNAMIC ? ACTIVE_DYNAMIC : ACTIVE;
    if (body_type(body) == BY_KINEMATIC && body->character == NONE) {
        aim_at_target(body_edit(state, index), physics_presence(world, index));
    }
    if (body->flags & BODY_EDITED) {
        for (uint32_t at = body->first_joint; at != NONE;
             at = joint_next(joint_at(state, at), index)) {
            joint_measure(state, joint_edit(state, at));
        }
    }
    space_set_moving(&world->space, state, index);
}

// Of two dynamic bodies, the earlier keeps their contacts.
static bool keeps_contacts(const ByWorld *world, uint32_t body, uint32_t other) {
    return (physics_presence(world, body)->traits & TRAIT_DYNAMIC) &&
           (body < other || !(physics_presence(world, other)->traits & TRAIT_DYNAMIC));
}

static bool touches_sleeper(ByWorld *world, uint32_t body, uint32_t other) {
    if (!(physics_presence(world, other)->traits & TRAIT_DYNAMIC) ||
        !presences_may_touch(physics_presence(world, body), physics_presence(world, other)) ||
        !(body_at(&world->state, other)->flags & BODY_ASLEEP)) {
        return false;
    }
    bool keeps = keeps_contacts(world, body, other);
    Finder *finder = physics_finder(world);
    finder_clear(finder);
    finder_add_body(finder, keeps ? body : other, keeps ? other : body);
    return finder->contacts.count > 0;
}

static void list_touched_sleepers(ByWorld *world, uint32_t body, Indices *touched) {
    ARRAY_EACH (other, &physics_presence(world, body)->neighbours) {
        if (!space_is_awake(&world->space, *other) && touches_sleeper(world, body, *other)) {
            ARRAY_PUSH(touched, *other);
        }
    }
}

// Adds to the active bodies the islands of those that were touched, and of all that they touch in
// turn. They are taken a wave at a time, so that the order of the neighbours cannot matter.
static void wake_touched(ByWorld *world, Indices *touched) {
    Indices *active = &world->active;
    while (touched->count > 0) {
        int done = active->count;
        ARRAY_EACH (sleeper, touched) {
            physics_wake(world, *sleeper);
            for (uint32_t at = *sleeper; !world->activities.items[at];
                 at = body_at(&world->state, at)->ring) {
                activate(world, at);
                ARRAY_PUSH(active, at);
            }
        }
        touched->count = 0;
        for (; done < active->count; done++) {
            list_touched_sleepers(world, active->items[done], touched);
        }
    }
    indices_sort(active->items, active->count);
}

static void begin_roll(ByWorld *world) {
    islands_begin(&world->islands, &world->state);
    world->undynamic.count = 0;
}

static void enrol(ByWorld *world, uint32_t body) {
    if (physics_presence(world, body)->traits & TRAIT_DYNAMIC) {
        islands_add_mover(&world->islands, &world->space, body);
    } else {
        ARRAY_PUSH(&world->undynamic, body);
    }
}

// In one pass over the bodies, unless some sleeper is woken.
static void activate_all(ByWorld *world) {
    Indices *touched = &world->found;
    touched->count = 0;
    begin_roll(world);
    ARRAY_EACH (body, &world->active) {
        space_prefetch(&world->space, &world->state, *body + LOOK_AHEAD);
        activate(world, *body);
        list_touched_sleepers(world, *body, touched);
        enrol(world, *body);
    }
    if (touched->count > 0) {
        wake_touched(world, touched);
        begin_roll(world);
        ARRAY_EACH (body, &world->active) {
            enrol(world, *body);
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
    while ((uint32_t)world->activities.count < world->state.header.slots[TABLE_BODIES]) {
        ARRAY_PUSH(&world->activities, INACTIVE);
    }
}

static void step_active(ByWorld *world) {
    cover_every_body(world);
    activate_all(world);
    ARRAY_EACH (body, &world->undynamic) {
        advance_undynamic(world, *body);
    }
    physics_advance_movers(world);
    ARRAY_EACH (body, &world->undynamic) {
        body_edit(&world->state, *body)->flags &= ~(uint32_t)BODY_EDITED;
        space_mark(&world->space, *body, STALE_POSE);
    }
    physics_make_events(world);
    ARRAY_EACH (body, &world->active) {
        world->activities.items[*body] = INACTIVE;
    }
}

void by_world_step(ByWorld *world) {
    space_refresh(&world->space, &world->state);
    world->active.count = 0;
    space_list_awake(&world->space, &world->active);
    step_active(world);
}

static void list_once(ByWorld *world, uint32_t body) {
    if (!world->activities.items[body]) {
        world->activities.items[body] = ACTIVE;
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
        world->activities.items[*body] = INACTIVE;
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
