// Where everything is: a cache over the state, which no snapshot holds. It may know of more
// neighbours than there are, depending on its history, so every use of it ends in an exact test
// made from the state alone, and goes through the neighbours in sorted order.
#pragma once

#include "base/lanes.h"
#include "physics/collide/box_tree.h"
#include "physics/state/state.h"

// Contacts are made this far (m) before surfaces meet, besides the distance that they may close.
#define CONTACT_MARGIN 0.02f

// Shapes that close by more than this (m) in a step are swept, to find where they will really hit.
#define SWEPT_MOTION 0.1f
#define LIP 0.004f // m; a step lower than this counts as flush

// A shape or a piece of scenery where it stands.
typedef struct {
    Form form;
    Bounds bounds;
    Piece piece;
    Surface surface;
    Pose local; // of a shape's form, in its body's frame
} Placed;

typedef ARRAY(Placed) PlacedList;

enum {
    STALE_POSE = 1,
    STALE_MAKE = 2, // its shapes, mass, type or group may have changed, or it may be gone
    STALE_NEIGHBOURS = 4,
};

enum {
    TRAIT_DYNAMIC = 1,
    TRAIT_STATIC = 2,
    TRAIT_SOLID = 4,
    TRAIT_SENSOR = 8,
};

// A compound's shapes are placed when they are first wanted, which may be by two threads at once.
enum {
    SHAPES_UNPLACED,
    SHAPES_BEING_PLACED,
    SHAPES_PLACED,
};

typedef struct {
    Bounds reach; // all that it may touch in this step; its bounds if it is not moving
    uint32_t traits, group;
    uint32_t mover; // its place among the bodies being stepped, or NONE
    uint8_t stale;
    uint8_t placing; // of its shapes
    bool is_compound;
    bool is_round;     // one shape about its centre, which a ball bounds well however it turns
    bool is_isotropic; // turns as easily about every axis

    Vec3 centre; // of mass
    Quat rotation;
    Vec3 velocity, spin; // zero if it is not moving
    Vec3 position;
    Mat3 axes;
    Bounds bounds;

    Bounds roomy; // as the tree has it
    float roomy_speed;
    int leaf;
    Indices neighbours;
    PlacedList scenery, shapes;

    Bounds local_bounds;
    float radius;               // about the centre of mass
    float thinnest;             // the least inner radius of its solid shapes
    Vec3 speeding, spinning_up; // kinematic: what it smoothly gains over this tick
    Mat3 whitening;             // W, where W Wᵀ is the inverse inertia in the body's frame
} Presence;

typedef struct {
    const Asset *asset; // for comparing only
    int leaf;
} ChunkPresence;

typedef struct {
    ARRAY(Presence) bodies;
    ARRAY(uint64_t) awake; // a bit for each body
    Indices stale;
    bool all_stale;
    BoxTree moving, fixed, chunks;
    ARRAY(ChunkPresence) scenery;
    int sensor_bodies;
    Indices found, found_pieces; // scratch
} Space;

void space_destroy(Space *space);

// Call these after changing the state. The work is put off until space_refresh.
void space_mark(Space *space, uint32_t body, int staleness);
void space_note_sleep(Space *space, uint32_t body, bool awake);
// Call this at once, whenever the shelf may have changed.
void space_update_scenery(Space *space, const State *state);

void space_refresh(Space *space, const State *state);
// Readies a body for a step at its present velocity.
void space_set_moving(Space *space, const State *state, uint32_t body);
// Brings a body that a step has moved up to date, touching nothing of any other's. If it returns
// false, the body has left its box in the tree, and must be marked.
bool space_follow(Space *space, const State *state, uint32_t body);

const PlacedList *space_place_shapes(Space *space, uint32_t body);
Placed space_place_scenery(const State *state, Piece piece);

static inline const PlacedList *space_shapes(Space *space, uint32_t body) {
    const Presence *presence = &space->bodies.items[body];
    bool is_placed = __atomic_load_n(&presence->placing, __ATOMIC_ACQUIRE) == SHAPES_PLACED;
    return is_placed ? &presence->shapes : space_place_shapes(space, body);
}

// Bodies are taken in order, but what they are made of lies scattered. A loop calls this with a
// body that it will reach in a few turns.
#define LOOK_AHEAD 4

static inline void prefetch_all(const void *memory, size_t size) {
    for (size_t at = 0; at < size; at += 64) {
        __builtin_prefetch((const char *)memory + at);
    }
}

static inline void space_prefetch(const Space *space, const State *state, uint32_t body) {
    if (body + LOOK_AHEAD < state->header.slots[TABLE_BODIES]) {
        const Presence *presence = &space->bodies.items[body];
        prefetch_all(presence + LOOK_AHEAD, sizeof(Presence));
        prefetch_all(body_at(state, body + LOOK_AHEAD), sizeof(Body));
        prefetch_all(presence->shapes.items, presence->shapes.items ? sizeof(Placed) : 0);
        prefetch_all(presence->neighbours.items,
                     (size_t)presence->neighbours.count * sizeof(uint32_t));
    }
}

static inline bool space_is_awake(const Space *space, uint32_t body) {
    return space->awake.items[body / 64] >> body % 64 & 1;
}

// Appends the bodies that are awake, in order.
void space_list_awake(const Space *space, Indices *bodies);
// Appends, in no order, at least the bodies that are within the bounds.
void space_list_within(const Space *space, Bounds bounds, Indices *bodies);

static inline bool presences_may_touch(const Presence *a, const Presence *b) {
    return (a->traits & b->traits & TRAIT_SOLID) && bounds_overlap(a->reach, b->reach);
}

static inline bool surfaces_meet(const Surface *a, const Surface *b) {
    return !((a->ignores & b->layers) | (b->ignores & a->layers));
}
