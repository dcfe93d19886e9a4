#include "physics/state/state.h"

#include "base/hash.h"

const int record_sizes[TABLE_COUNT] = {sizeof(Body),      sizeof(Shape),   sizeof(Joint),
                                       sizeof(Character), sizeof(Contact), sizeof(Overlap),
                                       sizeof(ByEvent)};

_Static_assert(sizeof(Body) == 176 && sizeof(Shape) == 112 && sizeof(Joint) == 192 &&
                   sizeof(Character) == 64 && sizeof(Contact) == 176 && sizeof(Overlap) == 16 &&
                   sizeof(ByEvent) == 80,
               "records are whole groups of four words, alike on every platform");

void state_init(State *state, Vec3 gravity) {
    *state = (State){.header.gravity = gravity, .shelf = shelf_create()};
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        state->header.first_free[pool] = NONE;
    }
    pages_resize(&state->tables[TABLE_OVERLAPS], 1);
    pages_resize(&state->tables[TABLE_FAREWELLS], 1);
}

void state_destroy(State *state) {
    for (int table = 0; table < TABLE_COUNT; table++) {
        pages_destroy(&state->tables[table]);
    }
    shelf_release(state->shelf);
}

uint64_t state_hash(State *state) {
    uint64_t hash = hash_bytes(state->shelf->hash, &state->header, sizeof state->header);
    for (int table = 0; table < TABLE_COUNT; table++) {
        hash = pages_hash(&state->tables[table], hash);
    }
    return hash;
}

static void slot_renew(State *state, TableName pool, uint32_t index, uint32_t next) {
    Slot *slot = slot_at(state, pool, index);
    uint32_t generation = slot->generation + 1;
    memset(slot, 0, (size_t)record_sizes[pool]);
    *slot = (Slot){generation, next};
    state->tables[pool].items[index >> PAGE_SHIFT].current = 0;
    state->header.structure = (uint32_t)hash_mix(state->header.structure, index * 4 + pool);
}

uint32_t state_allocate(State *state, TableName pool) {
    Header *header = &state->header;
    uint32_t index = header->first_free[pool];
    if (index != NONE) {
        header->first_free[pool] = slot_at(state, pool, index)->next;
    } else if ((index = header->slots[pool]++) % PAGE_RECORDS == 0) {
        Pages *pages = &state->tables[pool];
        int size = (int)PAGE_RECORDS * record_sizes[pool];
        pages_resize(pages, pages->count + 1);
        memset(page_resize(&pages->items[pages->count - 1], size), 0, (size_t)size);
        pages_resize(&state->tables[TABLE_CONTACTS], state->tables[TABLE_BODIES].count);
    }
    slot_renew(state, pool, index, 0);
    return index;
}

void state_free(State *state, TableName pool, uint32_t index) {
    slot_renew(state, pool, index, state->header.first_free[pool]);
    state->header.first_free[pool] = index;
}

bool state_holds(const State *state, TableName pool, uint32_t index, uint32_t generation) {
    return index < state->header.slots[pool] && generation % 2 == 1 &&
           slot_at(state, pool, index)->generation == generation;
}

void contacts_replace(State *state, uint32_t body, const Contact *contacts, uint32_t count) {
    Page *page = &state->tables[TABLE_CONTACTS].items[body >> PAGE_SHIFT];
    uint32_t first_body = body - body % PAGE_RECORDS, before = 0;
    for (uint32_t i = first_body; i < body; i++) {
        before += body_at(state, i)->contact_count;
    }
    uint32_t old = body_at(state, body)->contact_count;
    uint32_t after = (uint32_t)((size_t)page->size / sizeof(Contact)) - before - old;
    Contact *all = page_resize(page, (int)((before + count + after) * sizeof(Contact)));
    memmove(all + before + count, all + before + old, after * sizeof(Contact));
    if (count) {
        memcpy(all + before, contacts, count * sizeof(Contact));
    }
    body_edit(state, body)->contact_count = count;
    for (uint32_t i = body; i < first_body + PAGE_RECORDS; i++) {
        Body *later = body_edit(state, i);
        later->first_contact = later->contact_count ? before : 0;
        before += later->contact_count;
    }
}

Pose state_body_pose(const State *state, uint32_t body) {
    return body == NONE ? POSE_IDENTITY : body_pose(body_at(state, body));
}

Pose state_shape_pose(const State *state, const Shape *shape) {
    Pose pose = shape->pose;
    while (shape->parent != NONE) {
        shape = shape_at(state, shape->parent);
        pose = pose_mul(shape->pose, pose);
    }
    return pose;
}

const Surface *state_surface(const State *state, Piece piece) {
    if (piece_is_scenery(piece)) {
        const Scenery *scenery = scenery_at(state, piece.holder);
        return &scenery->surfaces[scenery->pieces[piece.shape].surface];
    }
    return &shape_at(state, piece.shape)->surface;
}

ByCollider state_collider(const State *state, Piece piece) {
    if (piece_is_scenery(piece)) {
        return (ByCollider){.shape_user =
                                scenery_at(state, piece.holder)->pieces[piece.shape].user};
    }
    const Body *body = body_at(state, piece.holder);
    const Shape *shape = shape_at(state, piece.shape);
    return (ByCollider){{piece.holder, body->generation},
                        {piece.shape, shape->generation},
                        body->user,
                        shape->user};
}

ByTouch state_touch(const State *state, uint32_t owner, const Contact *contact) {
    // The middle of the points, nearer to those that bear more.
    Vec3 sum = {0};
    float weights = 0;
    for (int i = 0; i < contact_point_count(contact); i++) {
        float weight = contact->pushes[i] + 1e-9f / (1e-3f + scalar_abs(contact->points[i].gap));
        sum = vec3_add_scaled(sum, contact->points[i].arm, weight);
        weights += weight;
    }
    const Body *body = body_at(state, owner);
    Vec3 centre = pose_apply(body_pose(body), body->centre);
    return (ByTouch){state_collider(state, (Piece){owner, contact->shape}),
                     state_collider(state, contact->other),
                     vec3_add_scaled(centre, sum, 1 / weights), contact->normal, contact->impulse};
}
