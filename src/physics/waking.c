// Keeps sleep, contacts and overlaps true when things are edited or destroyed between steps.
#include "physics/world.h"

// A sleeper's contacts are with things no farther than this (m) from its bounds.
#define SLEEPER_REACH 0.5f

void physics_wake(ByWorld *world, uint32_t body) {
    State *state = &world->state;
    if (body == NONE) {
        return;
    }
    body_edit(state, body)->quiet_ticks = 0;
    for (uint32_t at = body; body_at(state, at)->flags & BODY_ASLEEP;
         at = body_at(state, at)->ring) {
        Body *sleeper = body_edit(state, at);
        sleeper->flags &= ~(uint32_t)BODY_ASLEEP;
        sleeper->quiet_ticks = 0;
        space_note_sleep(&world->space, at, true);
    }
}

// Lists in `world->found`, in order, at least the bodies that keep a contact with a holder.
static void list_owners(ByWorld *world, uint32_t holder) {
    const State *state = &world->state;
    Indices *found = &world->found;
    found->count = 0;
    if (is_dynamic(state, holder)) {
        uint32_t at = holder;
        do {
            ARRAY_PUSH(found, at);
            at = body_at(state, at)->ring;
        } while (at != holder);
    } else {
        space_refresh(&world->space, state);
        Bounds bounds = holder & SCENERY_BIT ? scenery_at(state, holder)->bvh.nodes[0].bounds
                                             : world->space.bodies.items[holder].bounds;
        space_list_within(&world->space, bounds_grow(bounds, SLEEPER_REACH), found);
        space_list_awake(&world->space, found);
    }
    indices_sort(found->items, found->count);
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        if (kept == 0 || found->items[kept - 1] != found->items[i]) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
}

static bool piece_matches(Piece piece, uint32_t holder, uint32_t shape) {
    return piece.holder == holder && (shape == NONE || piece.shape == shape);
}

static void wake_those_resting_on(ByWorld *world, uint32_t holder) {
    list_owners(world, holder);
    ARRAY_EACH (owner, &world->found) {
        const Body *body = body_at(&world->state, *owner);
        const Contact *contacts = contacts_of(&world->state, *owner);
        for (uint32_t i = 0; i < body->contact_count && (body->flags & BODY_ASLEEP); i++) {
            if (contacts[i].other.holder == holder) {
                physics_wake(world, *owner);
            }
        }
    }
}

void physics_disturb(ByWorld *world, uint32_t body) {
    State *state = &world->state;
    const Body *record = body_at(state, body);
    // While it is awake, nothing that touches it can have fallen asleep since it was last woken.
    bool settled = (record->flags & (BODY_ASLEEP | BODY_EDITED)) != BODY_EDITED;
    if (!is_dynamic(state, body) && record->character == NONE && settled) {
        wake_those_resting_on(world, body);
    }
    physics_wake(world, body);
    for (uint32_t index = record->first_joint; index != NONE;) {
        const Joint *joint = joint_at(state, index);
        physics_wake(world, joint_other(joint, body));
        index = joint_next(joint, body);
    }
    body_edit(state, body)->flags |= BODY_EDITED;
}

static void say_farewell(State *state, ByEventKind kind, Piece own, Piece other) {
    Page *page = state->tables[TABLE_FAREWELLS].items;
    int size = page->size;
    ByEvent event = {kind, {state_collider(state, own), state_collider(state, other)}};
    memcpy((uint8_t *)page_resize(page, size + (int)sizeof event) + size, &event, sizeof event);
}

static bool is_reported(const Contact *contact) {
    return (contact->flags & CONTACT_REPORTS) && (contact->flags & CONTACT_TOUCHING);
}

static void forget_contacts(ByWorld *world, uint32_t owner, uint32_t holder, uint32_t shape) {
    State *state = &world->state;
    const Contact *contacts = contacts_of(state, owner), *reported = NULL;
    uint32_t count = body_at(state, owner)->contact_count;
    Finder *finder = physics_finder(world);
    finder_clear(finder);
    for (uint32_t i = 0; i < count; i++) {
        const Contact *contact = &contacts[i];
        Piece own = {owner, contact->shape};
        if (!piece_matches(own, holder, shape) && !piece_matches(contact->other, holder, shape)) {
            ARRAY_PUSH(&finder->contacts, *contact);
        } else if (is_reported(contact) && !(reported && reported->shape == contact->shape &&
                                             pieces_equal(reported->other, contact->other))) {
            say_farewell(state, BY_CONTACT_ENDED, own, contact->other);
            reported = contact;
        }
    }
    if ((uint32_t)finder->contacts.count != count) {
        contacts_replace(state, owner, finder->contacts.items, (uint32_t)finder->contacts.count);
        physics_wake(world, owner);
    }
}

void physics_forget(ByWorld *world, uint32_t holder, uint32_t shape) {
    State *state = &world->state;
    list_owners(world, holder);
    ARRAY_EACH (owner, &world->found) {
        forget_contacts(world, *owner, holder, shape);
    }
    Page *page = state->tables[TABLE_OVERLAPS].items;
    Overlap *overlaps = (Overlap *)page->bytes;
    int count = page->size / (int)sizeof(Overlap), kept = 0;
    for (int i = 0; i < count; i++) {
        if (piece_matches(overlaps[i].sensor, holder, shape) ||
            piece_matches(overlaps[i].visitor, holder, shape)) {
            say_farewell(state, BY_SENSOR_LEFT, overlaps[i].sensor, overlaps[i].visitor);
        } else {
            overlaps[kept++] = overlaps[i];
        }
    }
    if (kept != count) {
        page_resize(page, kept * (int)sizeof(Overlap));
    }
}

void physics_leave_island(ByWorld *world, uint32_t body) {
    State *state = &world->state;
    uint32_t before = body;
    while (body_at(state, before)->ring != body) {
        before = body_at(state, before)->ring;
    }
    body_edit(state, before)->ring = body_at(state, body)->ring;
    body_edit(state, body)->ring = body;
}

void physics_wake_within(ByWorld *world, Bounds bounds) {
    Space *space = &world->space;
    space_refresh(space, &world->state);
    world->found.count = 0;
    space_list_within(space, bounds, &world->found);
    ARRAY_EACH (body, &world->found) {
        const Presence *presence = &space->bodies.items[*body];
        if ((presence->traits & (TRAIT_SENSOR | TRAIT_DYNAMIC)) &&
            bounds_overlap(presence->bounds, bounds)) {
            physics_wake(world, *body);
        }
    }
}
