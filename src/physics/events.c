// What touches what, and what has begun or ceased to.
#include "physics/collide/search.h"
#include "physics/world.h"

#include <stdlib.h>

void physics_note_reports(const State *state, uint32_t owner, Reports *reports) {
    const uint32_t both = CONTACT_REPORTS | CONTACT_TOUCHING;
    const Contact *contacts = contacts_of(state, owner);
    for (uint32_t i = 0; i < body_at(state, owner)->contact_count; i++) {
        if ((contacts[i].flags & both) == both) {
            ARRAY_PUSH(reports, (Report){{owner, contacts[i].shape}, contacts[i].other, i});
        }
    }
}

// Reports and overlaps both begin with their two pieces.
static int compare_pairs(const void *left, const void *right) {
    return overlaps_compare(left, right);
}

static int compare_reports(const void *left, const void *right) {
    const Report *a = left, *b = right;
    int order = compare_pairs(a, b);
    return order ? order : (a->contact > b->contact) - (a->contact < b->contact);
}

static void add_event(ByWorld *world, ByEventKind kind, Piece own, Piece other) {
    ARRAY_PUSH(&world->events, (ByEvent){kind,
                                         {state_collider(&world->state, own),
                                          state_collider(&world->state, other)}});
}

// A shape may meet many triangles of one sheet. Those make one event, with all their impulse.
static void add_contact_events(ByWorld *world, const Reports *own, const Reports *others,
                               ByEventKind kind) {
    for (int i = 0; i < own->count; i++) {
        const Report *report = &own->items[i];
        if (others->count > 0 &&
            bsearch(report, others->items, (size_t)others->count, sizeof(Report), compare_pairs)) {
            continue;
        }
        bool repeats = i > 0 && compare_pairs(report, report - 1) == 0;
        if (kind == BY_CONTACT_ENDED) {
            if (!repeats) {
                add_event(world, kind, report->own, report->other);
            }
            continue;
        }
        const Contact *contact = contacts_of(&world->state, report->own.holder) + report->contact;
        if (repeats) {
            world->events.items[world->events.count - 1].touch.impulse += contact->impulse;
        } else {
            ARRAY_PUSH(&world->events,
                       (ByEvent){kind, state_touch(&world->state, report->own.holder, contact)});
        }
    }
}

static void sense(ByWorld *world, const Placed *a, const Placed *b) {
    bool a_senses = a->surface.flags & SURFACE_SENSOR, b_senses = b->surface.flags & SURFACE_SENSOR;
    if (!(a_senses || b_senses) || !surfaces_meet(&a->surface, &b->surface) ||
        !bounds_overlap(a->bounds, b->bounds) || !forms_overlap(&a->form, &b->form)) {
        return;
    }
    if (a_senses) {
        ARRAY_PUSH(&world->overlaps, (Overlap){a->piece, b->piece});
    }
    if (b_senses) {
        ARRAY_PUSH(&world->overlaps, (Overlap){b->piece, a->piece});
    }
}

static void sense_all(ByWorld *world, uint32_t body, const PlacedList *others) {
    const PlacedList *shapes = space_shapes(&world->space, body);
    ARRAY_EACH (shape, shapes) {
        ARRAY_EACH (other, others) {
            sense(world, shape, other);
        }
    }
}

static void sense_around(ByWorld *world, uint32_t body) {
    const Presence *own = &world->space.bodies.items[body];
    ARRAY_EACH (index, &own->neighbours) {
        const Presence *other = &world->space.bodies.items[*index];
        if (((own->traits | other->traits) & TRAIT_SENSOR) &&
            (body < *index || !world->activities.items[*index]) &&
            bounds_overlap(own->bounds, other->bounds)) {
            uint32_t first = body < *index ? body : *index, second = body + *index - first;
            sense_all(world, first, space_shapes(&world->space, second));
        }
    }
    if ((own->traits & TRAIT_SENSOR) && own->scenery.count > 0) {
        sense_all(world, body, &own->scenery);
    }
}

static bool was_stepped(const ByWorld *world, Piece piece) {
    return !piece_is_scenery(piece) && world->activities.items[piece.holder];
}

// Overlaps between things that have not moved stand as they were.
static void update_sensors(ByWorld *world) {
    Page *page = world->state.tables[TABLE_OVERLAPS].items;
    const Overlap *old = (const Overlap *)page->bytes;
    int old_count = page->size / (int)sizeof(Overlap), events = world->events.count;
    if (world->space.sensor_bodies == 0 && old_count == 0) {
        return;
    }
    space_refresh(&world->space, &world->state);
    world->overlaps.count = 0;
    for (int i = 0; i < old_count; i++) {
        if (!was_stepped(world, old[i].sensor) && !was_stepped(world, old[i].visitor)) {
            ARRAY_PUSH(&world->overlaps, old[i]);
        }
    }
    ARRAY_EACH (body, &world->active) {
        sense_around(world, *body);
    }
    Overlap *fresh = world->overlaps.items;
    int count = world->overlaps.count;
    if (count > 1) {
        qsort(fresh, (size_t)count, sizeof(Overlap), compare_pairs);
    }
    for (int i = 0, j = 0; i < old_count || j < count;) {
        int order = i == old_count ? 1 : j == count ? -1 : compare_pairs(&old[i], &fresh[j]);
        if (order < 0) {
            add_event(world, BY_SENSOR_LEFT, old[i].sensor, old[i].visitor);
        } else if (order > 0) {
            add_event(world, BY_SENSOR_ENTERED, fresh[j].sensor, fresh[j].visitor);
        }
        i += order <= 0;
        j += order >= 0;
    }
    if (world->events.count > events) {
        page_write(page, fresh, count * (int)sizeof(Overlap));
    }
}

static int compare_events(const void *left, const void *right) {
    const ByEvent *events[2] = {left, right};
    uint32_t keys[2][4];
    for (int i = 0; i < 2; i++) {
        const ByTouch *touch = &events[i]->touch;
        keys[i][0] = events[i]->kind;
        keys[i][1] = touch->own.shape.index;
        keys[i][2] = touch->other.shape.generation ? touch->other.shape.index : NONE;
        keys[i][3] = touch->other.shape_user;
    }
    for (int i = 0; i < 4; i++) {
        if (keys[0][i] != keys[1][i]) {
            return keys[0][i] < keys[1][i] ? -1 : 1;
        }
    }
    return memcmp(left, right, sizeof(ByEvent)); // NOLINT: any fixed order will do
}

static void sort_reports(Reports *reports) {
    if (reports->count > 1) {
        qsort(reports->items, (size_t)reports->count, sizeof(Report), compare_reports);
    }
}

void physics_make_events(ByWorld *world) {
    Page *farewells = world->state.tables[TABLE_FAREWELLS].items;
    ARRAY_RESIZE(&world->events, farewells->size / (int)sizeof(ByEvent));
    if (farewells->size > 0) {
        memcpy(world->events.items, farewells->bytes, (size_t)farewells->size);
        page_resize(farewells, 0);
    }
    sort_reports(&world->before);
    sort_reports(&world->after);
    add_contact_events(world, &world->after, &world->before, BY_CONTACT_BEGAN);
    add_contact_events(world, &world->before, &world->after, BY_CONTACT_ENDED);
    update_sensors(world);
    if (world->events.count > 1) {
        qsort(world->events.items, (size_t)world->events.count, sizeof(ByEvent), compare_events);
    }
}

const ByEvent *by_world_events(const ByWorld *world, int *count) {
    *count = world->events.count;
    return world->events.items;
}

int by_body_touches(const ByWorld *world, ByBody body, ByTouch *touches, int capacity) {
    const State *state = &world->state;
    if (!physics_body(world, body) || !is_dynamic(state, body.index)) {
        return 0;
    }
    int count = 0;
    uint32_t owner = body.index;
    do {
        const Contact *contacts = contacts_of(state, owner);
        for (uint32_t i = 0; i < body_at(state, owner)->contact_count; i++) {
            if (!(contacts[i].flags & CONTACT_TOUCHING) ||
                (owner != body.index && contacts[i].other.holder != body.index) ||
                count++ >= capacity) {
                continue;
            }
            ByTouch touch = state_touch(state, owner, &contacts[i]);
            touches[count - 1] = owner == body.index
                                     ? touch
                                     : (ByTouch){touch.other, touch.own, touch.point,
                                                 vec3_negate(touch.normal), touch.impulse};
        }
        owner = body_at(state, owner)->ring;
    } while (owner != body.index);
    return count;
}
