// A world's whole state, and the way to its records. Every write goes through an _edit function,
// which marks the page as changed.
#pragma once

#include "physics/state/assets.h"
#include "physics/state/pages.h"

typedef struct {
    Header header;
    Pages tables[TABLE_COUNT];
    Shelf *shelf;
} State;

extern const int record_sizes[TABLE_COUNT];

void state_init(State *state, Vec3 gravity);
void state_destroy(State *state);
uint64_t state_hash(State *state);

// Returns a slot whose record is zeroed but for its generation.
uint32_t state_allocate(State *state, TableName pool);
void state_free(State *state, TableName pool, uint32_t index);
bool state_holds(const State *state, TableName pool, uint32_t index, uint32_t generation);

// NULL if every number is in range and every link leads where it should, so that stepping is safe.
const char *state_problem(const State *state);

static inline Slot *slot_at(const State *state, TableName pool, uint32_t index) {
    uint8_t *page = state->tables[pool].items[index >> PAGE_SHIFT].bytes;
    return (Slot *)(page + index % PAGE_RECORDS * (uint32_t)record_sizes[pool]);
}

#define RECORD_ACCESS(name, Type, table)                                                           \
    static inline const Type *name##_at(const State *state, uint32_t index) {                      \
        return (const Type *)state->tables[table].items[index >> PAGE_SHIFT].bytes +               \
               index % PAGE_RECORDS;                                                               \
    }                                                                                              \
    static inline Type *name##_edit(State *state, uint32_t index) { /* NOLINT: a type */           \
        page_touch(&state->tables[table].items[index >> PAGE_SHIFT]);                              \
        return (Type *)name##_at(state, index);                                                    \
    }

RECORD_ACCESS(body, Body, TABLE_BODIES)
RECORD_ACCESS(shape, Shape, TABLE_SHAPES)
RECORD_ACCESS(joint, Joint, TABLE_JOINTS)
RECORD_ACCESS(character, Character, TABLE_CHARACTERS)

// Those that this body keeps; it has `contact_count` of them.
static inline const Contact *contacts_of(const State *state, uint32_t body) {
    const Contact *page =
        (const Contact *)state->tables[TABLE_CONTACTS].items[body >> PAGE_SHIFT].bytes;
    return page ? page + body_at(state, body)->first_contact : NULL;
}

void contacts_replace(State *state, uint32_t body, const Contact *contacts, uint32_t count);

static inline bool is_dynamic(const State *state, uint32_t body) {
    return !(body & SCENERY_BIT) && body_type(body_at(state, body)) == BY_DYNAMIC;
}

static inline const Scenery *scenery_at(const State *state, uint32_t holder) {
    return &state->shelf->slots.items[holder & ~SCENERY_BIT].asset->scenery;
}

// The identity for NONE.
Pose state_body_pose(const State *state, uint32_t body);
Pose state_shape_pose(const State *state, const Shape *shape); // in its body's frame
const Surface *state_surface(const State *state, Piece piece);
ByCollider state_collider(const State *state, Piece piece);
// The contact as its owner sees it.
ByTouch state_touch(const State *state, uint32_t owner, const Contact *contact);
