// Local snapshots: frozen pages, shared with the world for as long as it leaves them alone.
#include "physics/world.h"

struct BySnapshot {
    Header header;
    Shelf *shelf;
    int first[TABLE_COUNT + 1]; // of each table's pages
    FrozenPage *pages[];
};

uint64_t by_world_hash(const ByWorld *world) {
    return state_hash(&physics_caches(world)->state);
}

BySnapshot *by_snapshot_take(const ByWorld *world) {
    State *state = &physics_caches(world)->state;
    size_t count = 0;
    for (int table = 0; table < TABLE_COUNT; table++) {
        count += (size_t)state->tables[table].count;
    }
    BySnapshot *snapshot = memory_zeroed(1, sizeof(BySnapshot) + count * sizeof(FrozenPage *));
    snapshot->header = state->header;
    snapshot->shelf = state->shelf;
    reference_take(&state->shelf->references);
    for (int table = 0, at = 0; table < TABLE_COUNT; snapshot->first[++table] = at) {
        ARRAY_EACH (page, &state->tables[table]) {
            snapshot->pages[at++] = page_freeze(page);
        }
    }
    return snapshot;
}

void by_snapshot_destroy(BySnapshot *snapshot) {
    if (!snapshot) {
        return;
    }
    for (int i = 0; i < snapshot->first[TABLE_COUNT]; i++) {
        frozen_page_release(snapshot->pages[i]);
    }
    shelf_release(snapshot->shelf);
    memory_free(snapshot);
}

size_t by_snapshot_size(const BySnapshot *snapshot, const BySnapshot *other) {
    size_t size = sizeof *snapshot + (size_t)snapshot->first[TABLE_COUNT] * sizeof(FrozenPage *);
    for (int table = 0; table < TABLE_COUNT; table++) {
        for (int i = 0; i < snapshot->first[table + 1] - snapshot->first[table]; i++) {
            const FrozenPage *page = snapshot->pages[snapshot->first[table] + i];
            bool is_shared = other && i < other->first[table + 1] - other->first[table] &&
                             other->pages[other->first[table] + i] == page;
            size += is_shared ? 0 : sizeof *page + (size_t)page->size;
        }
    }
    return size;
}

// Marks the bodies that a page has just changed.
static void mark_page(ByWorld *world, TableName table, uint32_t page) {
    const State *state = &world->state;
    uint32_t end = (page + 1) * PAGE_RECORDS;
    end = end < state->header.slots[table] ? end : state->header.slots[table];
    for (uint32_t i = page * PAGE_RECORDS; i < end; i++) {
        if (table == TABLE_BODIES) {
            space_mark(&world->space, i, STALE_MAKE);
        } else if (shape_at(state, i)->generation % 2) {
            space_mark(&world->space, shape_at(state, i)->body, STALE_MAKE);
        }
    }
}

void by_snapshot_restore(ByWorld *world, const BySnapshot *snapshot) {
    State *state = &world->state;
    for (uint32_t i = snapshot->header.slots[TABLE_BODIES]; i < state->header.slots[TABLE_BODIES];
         i++) {
        space_mark(&world->space, i, STALE_MAKE);
    }
    state->header = snapshot->header;
    for (int table = 0; table < TABLE_COUNT; table++) {
        Pages *pages = &state->tables[table];
        pages_resize(pages, snapshot->first[table + 1] - snapshot->first[table]);
        for (int i = 0; i < pages->count; i++) {
            if (page_thaw(&pages->items[i], snapshot->pages[snapshot->first[table] + i]) &&
                (table == TABLE_BODIES || table == TABLE_SHAPES)) {
                mark_page(world, table, (uint32_t)i);
            }
        }
    }
    if (state->shelf != snapshot->shelf) {
        Shelf *old = state->shelf;
        state->shelf = snapshot->shelf;
        reference_take(&state->shelf->references);
        space_update_scenery(&world->space, state);
        shelf_release(old);
    }
    world->events.count = 0;
}

ByWorld *by_world_clone(const ByWorld *world) {
    ByWorld *clone = by_world_create(NULL);
    BySnapshot *snapshot = by_snapshot_take(world);
    by_snapshot_restore(clone, snapshot);
    by_snapshot_destroy(snapshot);
    return clone;
}

// ---- Single islands ----

static const FrozenPage *saved_page(const BySnapshot *snapshot, TableName table, uint32_t index) {
    return snapshot->pages[snapshot->first[table] + (int)(index >> PAGE_SHIFT)];
}

static const void *saved_record(const BySnapshot *snapshot, TableName table, uint32_t index) {
    return saved_page(snapshot, table, index)->bytes +
           index % PAGE_RECORDS * (uint32_t)record_sizes[table];
}

static uint32_t saved_ring(const void *snapshot, uint32_t body) {
    return ((const Body *)saved_record(snapshot, TABLE_BODIES, body))->ring;
}

static const Contact *saved_contacts(const BySnapshot *snapshot, uint32_t index) {
    const Body *saved = saved_record(snapshot, TABLE_BODIES, index);
    return (const Contact *)saved_page(snapshot, TABLE_CONTACTS, index)->bytes +
           saved->first_contact;
}

static void restore_body(ByWorld *world, const BySnapshot *snapshot, uint32_t index) {
    State *state = &world->state;
    const Body *saved = saved_record(snapshot, TABLE_BODIES, index);
    contacts_replace(state, index, saved_contacts(snapshot, index), saved->contact_count);
    Body *body = body_edit(state, index);
    uint32_t first_contact = body->first_contact;
    *body = *saved;
    body->first_contact = first_contact;
    for (uint32_t at = body->first_shape; at != NONE; at = shape_at(state, at)->next) {
        const Shape *shape = saved_record(snapshot, TABLE_SHAPES, at);
        if (!same_bits(shape, shape_at(state, at), sizeof *shape)) {
            *shape_edit(state, at) = *shape;
        }
    }
    for (uint32_t at = body->first_joint; at != NONE; at = joint_next(joint_at(state, at), index)) {
        *joint_edit(state, at) = *(const Joint *)saved_record(snapshot, TABLE_JOINTS, at);
    }
    if (body->character != NONE) {
        *character_edit(state, body->character) =
            *(const Character *)saved_record(snapshot, TABLE_CHARACTERS, body->character);
    }
    space_mark(&world->space, index, STALE_MAKE);
}

static bool is_listed(const Indices *sorted, uint32_t body) {
    int at = indices_position(sorted, body);
    return at < sorted->count && sorted->items[at] == body;
}

static bool concerns(const Indices *bodies, const Overlap *overlap) {
    return is_listed(bodies, overlap->sensor.holder) || is_listed(bodies, overlap->visitor.holder);
}

// Merges the saved overlaps of the active bodies with the present ones of all others.
static void restore_overlaps(ByWorld *world, const BySnapshot *snapshot) {
    Page *page = world->state.tables[TABLE_OVERLAPS].items;
    const FrozenPage *frozen = saved_page(snapshot, TABLE_OVERLAPS, 0);
    const Overlap *now = (const Overlap *)page->bytes, *then = (const Overlap *)frozen->bytes;
    int now_count = page->size / (int)sizeof(Overlap),
        then_count = frozen->size / (int)sizeof(Overlap);
    world->overlaps.count = 0;
    for (int i = 0, j = 0; i < now_count || j < then_count;) {
        bool from_then =
            i == now_count || (j < then_count && overlaps_compare(&then[j], &now[i]) < 0);
        const Overlap *next = from_then ? &then[j++] : &now[i++];
        if (concerns(&world->active, next) == from_then) {
            ARRAY_PUSH(&world->overlaps, *next);
        }
    }
    page_write(page, world->overlaps.items, world->overlaps.count * (int)sizeof(Overlap));
}

ByStatus by_snapshot_restore_islands(ByWorld *world, const BySnapshot *snapshot,
                                     const ByBody *bodies, int count) {
    const Header *now = &world->state.header, *then = &snapshot->header;
    if (now->structure != then->structure ||
        memcmp(now->slots, then->slots, sizeof now->slots) != 0 ||
        world->state.shelf->hash != snapshot->shelf->hash) {
        return physics_refuse(world, BY_BAD_VALUE,
                              "things have been made or destroyed since the snapshot");
    }
    for (int i = 0; i < count; i++) {
        if (!physics_body(world, bodies[i])) {
            return BY_STALE_HANDLE;
        }
    }
    physics_list_islands(world, bodies, count, saved_ring, snapshot);
    ARRAY_EACH (body, &world->active) {
        restore_body(world, snapshot, *body);
    }
    restore_overlaps(world, snapshot);
    return BY_OK;
}

// ---- Grafts ----

static bool is_saved(const ByWorld *world, const BySnapshot *snapshot, TableName pool,
                     uint32_t index) {
    return index < snapshot->header.slots[pool] &&
           ((const Slot *)saved_record(snapshot, pool, index))->generation ==
               slot_at(&world->state, pool, index)->generation;
}

static bool shapes_fit(const ByWorld *world, const BySnapshot *snapshot, const Body *body) {
    for (uint32_t at = body->first_shape; at != NONE; at = shape_at(&world->state, at)->next) {
        if (!is_saved(world, snapshot, TABLE_SHAPES, at)) {
            return false;
        }
        const Shape *now = shape_at(&world->state, at);
        const Shape *then = saved_record(snapshot, TABLE_SHAPES, at);
        if (now->next != then->next || now->surface.geometry != then->surface.geometry) {
            return false;
        }
    }
    return true;
}

static bool joints_fit(const ByWorld *world, const BySnapshot *snapshot, uint32_t body) {
    const State *state = &world->state;
    for (uint32_t at = body_at(state, body)->first_joint; at != NONE;
         at = joint_next(joint_at(state, at), body)) {
        if (!is_saved(world, snapshot, TABLE_JOINTS, at)) {
            return false;
        }
        const Joint *now = joint_at(state, at), *then = saved_record(snapshot, TABLE_JOINTS, at);
        if (now->a != then->a || now->b != then->b || now->next_of_a != then->next_of_a ||
            now->next_of_b != then->next_of_b || now->leader != then->leader ||
            now->follower != then->follower) {
            return false;
        }
    }
    return true;
}

bool by_snapshot_fits(const ByWorld *world, const BySnapshot *snapshot, ByBody body) {
    if (!by_body_exists(world, body) || !is_saved(world, snapshot, TABLE_BODIES, body.index)) {
        return false;
    }
    const Body *now = body_at(&world->state, body.index);
    const Body *then = saved_record(snapshot, TABLE_BODIES, body.index);
    return now->user == then->user && body_type(now) == body_type(then) &&
           now->character == then->character && now->first_shape == then->first_shape &&
           now->first_joint == then->first_joint && shapes_fit(world, snapshot, now) &&
           joints_fit(world, snapshot, body.index) &&
           (now->character == NONE || is_saved(world, snapshot, TABLE_CHARACTERS, now->character));
}

// Whether a body, grafted or not, keeps its contact with this holder.
static bool stays_in_touch(const ByWorld *world, const BySnapshot *snapshot, bool is_grafted,
                           uint32_t holder) {
    if (!is_grafted || !(holder & SCENERY_BIT)) {
        return is_listed(&world->active, holder) == is_grafted;
    }
    const Asset *now = shelf_asset(world->state.shelf, holder & ~SCENERY_BIT);
    return now && now->hash == shelf_asset(snapshot->shelf, holder & ~SCENERY_BIT)->hash;
}

// Notes in `world->found` a body that loses any.
static void sift_contacts(ByWorld *world, const BySnapshot *snapshot, uint32_t body,
                          bool is_grafted) {
    const Contact *contacts = contacts_of(&world->state, body);
    uint32_t count = body_at(&world->state, body)->contact_count;
    Finder *finder = physics_finder(world);
    finder_clear(finder);
    for (uint32_t i = 0; i < count; i++) {
        if (stays_in_touch(world, snapshot, is_grafted, contacts[i].other.holder)) {
            ARRAY_PUSH(&finder->contacts, contacts[i]);
        }
    }
    if ((uint32_t)finder->contacts.count != count) {
        contacts_replace(&world->state, body, finder->contacts.items,
                         (uint32_t)finder->contacts.count);
        ARRAY_PUSH(&world->found, body);
    }
}

// Closes the ring of those that follow a grafted body in its island, and are not grafted.
static void leave_behind(ByWorld *world, const BySnapshot *snapshot, uint32_t grafted) {
    State *state = &world->state;
    uint32_t last = NONE, at = body_at(state, grafted)->ring;
    for (; !is_listed(&world->active, at); at = body_at(state, at)->ring) {
        sift_contacts(world, snapshot, at, false);
        ARRAY_PUSH(&world->found, at); // it may have rested on a contact that the other kept
        last = at;
    }
    if (last != NONE) {
        while (is_listed(&world->active, at)) {
            at = body_at(state, at)->ring;
        }
        body_edit(state, last)->ring = at;
    }
}

ByStatus by_snapshot_graft(ByWorld *world, const BySnapshot *snapshot, const ByBody *bodies,
                           int count) {
    Indices *grafted = &world->active;
    grafted->count = world->found.count = 0;
    for (int i = 0; i < count; i++) {
        if (!by_snapshot_fits(world, snapshot, bodies[i])) {
            return physics_refuse(world, BY_BAD_VALUE, "a body is not as it was in the snapshot");
        }
        ARRAY_PUSH(grafted, bodies[i].index);
    }
    indices_sort(grafted->items, grafted->count);
    for (int i = 1; i < count; i++) {
        if (grafted->items[i] == grafted->items[i - 1]) {
            return physics_refuse(world, BY_BAD_VALUE, "a body is listed twice");
        }
    }
    ARRAY_EACH (body, grafted) {
        leave_behind(world, snapshot, *body);
    }
    ARRAY_EACH (body, grafted) {
        restore_body(world, snapshot, *body);
        sift_contacts(world, snapshot, *body, true);
        uint32_t *next = &body_edit(&world->state, *body)->ring;
        while (!is_listed(grafted, *next)) {
            *next = saved_ring(snapshot, *next);
        }
    }
    ARRAY_EACH (body, &world->found) {
        physics_wake(world, *body);
    }
    return BY_OK;
}
