// Everything that affects the next step, as it is stored, hashed and saved: records of 32-bit
// words, linked by index. A slot's generation is odd while it is in use.
//
// Words that change together share a group of four, because a portable snapshot leaves out each
// group that repeats the record before.
#pragma once

#include "physics/geometry/inertia.h"

#include <boltyard/physics.h>

#define NONE UINT32_MAX
#define TICK (1.0f / BY_TICKS_PER_SECOND)

// Inputs past these are refused and motion is held within them, so that nothing overflows.
#define FARTHEST 1e7f
#define FASTEST 2000.0f
#define FASTEST_SPIN 400.0f
#define SMALLEST_SIZE 1e-4f
#define LARGEST_SIZE 1e5f
#define LIGHTEST 1e-6f
#define HEAVIEST 1e12f
#define LEAST_INERTIA 1e-12f
#define MOST_INERTIA 1e22f
#define STRONGEST 1e12f
#define STRONGEST_GRAVITY 1e4f

// How every pooled record begins.
typedef struct {
    uint32_t generation;
    uint32_t next; // while it is free, the next free slot
} Slot;

enum {
    BODY_TYPE = 3, // a ByBodyType
    BODY_ASLEEP = 4,
    BODY_NEVER_SLEEPS = 8,
    BODY_OWN_MASS = 16,   // set, and not taken from its shapes
    BODY_EDITED = 32,     // moved or reshaped by hand since its last step
    BODY_HAS_TARGET = 64, // kinematic, and on its way
    BODY_REPORTING = 128, // a contact that it keeps may report
};

typedef struct {
    uint32_t generation;
    uint32_t ring; // the next body, round and round, of the island that it was last stepped in
    uint32_t first_shape, first_joint;

    Vec3 position;
    uint32_t first_contact; // in the contact page with the number of this body's page
    Quat rotation;
    Vec3 velocity;
    uint32_t contact_count;
    Vec3 spin;
    uint32_t quiet_ticks;

    union {
        struct {
            Vec3 force, torque; // dynamic: for the next step, about the centre of mass
        };
        Pose target; // kinematic
    };
    uint32_t character;

    uint32_t flags, group, user;
    float mass;
    Vec3 centre;
    Inertia inertia;
    float linear_damping, angular_damping;
    uint32_t unused;
} Body;

enum {
    SURFACE_KIND = 7, // a ByShapeKind
    SURFACE_SENSOR = 8,
    SURFACE_REPORTS = 16,
    SURFACE_MASSLESS = 32,
    SURFACE_RUNS = 64, // its velocity is not zero
    SURFACE_PAVING = 128,
};

// What a shape of a body and a piece of scenery both have, besides a size and a pose.
typedef struct {
    Vec3 velocity;
    float friction, restitution;
    uint32_t layers, ignores, flags, geometry;
} Surface;

typedef struct {
    uint32_t generation;
    uint32_t next; // of its body's; a parent comes after its children
    uint32_t body, user;
    Pose pose;
    // Half sizes. Round shapes have their radius in X and half height in Y; geometry, its scale.
    Vec3 size;
    float mass, density;
    uint32_t parent;
    Surface surface;
    uint32_t unused[2];
} Shape;

enum {
    JOINT_KIND = 7, // a ByJointKind
    JOINT_COLLIDES = 8,
    JOINT_LIMITED = 16,
    JOINT_SATURATED = 32, // its motor ended the last step at or near full force
    JOINT_SEATED = 64,    // it ended the last step resting on a limit
};

typedef struct {
    uint32_t mode;
    float target, max_force, gain, response, max_speed;
} Motor;

typedef struct {
    uint32_t generation;
    uint32_t next_of_a, next_of_b;
    uint32_t b;

    union {
        Vec3 anchor_a; // in the frame of `a`
        float ratio;   // of a gear
    };
    uint32_t a; // NONE for the world
    Vec3 anchor_b;
    uint32_t leader;
    Vec3 axis; // in the frame of `a`
    uint32_t follower;
    Quat rest; // of `b` in the frame of `a`, at position 0

    Motor motor;
    float low, high;
    BySpring spring;
    uint32_t flags;

    int32_t turns;  // hinge: whole ones, which `position` leaves out
    float position; // gear: how far the follower is ahead
    float speed;
    float travel; // in the last step
    float motor_force;
    Vec3 force;
    float limit_force; // positive at the low limit
    Vec3 torque;
    float motor_force_at_end; // in the last sub-step, which the next starts from
    Vec3 pull;                // the part of `force` that was spread over the sub-steps
} Joint;

#define CONTACT_POINTS 4
#define SCENERY_BIT 0x80000000U
#define GUARD_BIT 0x80000000U

// Names one convex piece of the world.
typedef struct {
    uint32_t holder; // a body, or SCENERY_BIT and a chunk of scenery
    uint32_t shape;  // a shape, or a place in that chunk
} Piece;

enum {
    CONTACT_COUNT = 7,
    CONTACT_TOUCHING = 8,
    CONTACT_REPORTS = 16,
};

typedef struct {
    Vec3 arm; // from the owner's centre of mass
    float gap;
} ContactPoint;

// Kept by one of its two bodies, which is dynamic; of two such, the earlier. The geometry is in
// world axes as it was found, and serves until the bodies have shifted noticeably.
typedef struct {
    uint32_t shape;
    Piece other;
    uint32_t triangle; // with GUARD_BIT, this is the backstop of a fast impact

    Vec3 normal; // from the owner
    uint32_t flags;
    Vec3 offset;   // from the owner's centre of mass to the other's
    float impulse; // along the normal over the last step
    Quat rotation, other_rotation;
    ContactPoint points[CONTACT_POINTS];

    // Impulses of the last sub-step, on the other body.
    float pushes[CONTACT_POINTS];
    Vec3 drag;
    float twist;
} Contact;

typedef struct {
    Piece sensor, visitor;
} Overlap;

typedef struct {
    uint32_t generation, body;
    float step_height, min_upness, snap, push_mass;
    ByBody ground;
    Pose ground_pose; // when it last stood there
    uint32_t grounded;
} Character;

typedef enum {
    TABLE_BODIES,
    TABLE_SHAPES,
    TABLE_JOINTS,
    TABLE_CHARACTERS,
    POOL_COUNT,
    TABLE_CONTACTS = POOL_COUNT, // a page for each page of bodies
    TABLE_OVERLAPS,              // one page, sorted
    TABLE_FAREWELLS,             // one page of ByEvent, about things destroyed since the last step
    TABLE_COUNT,
} TableName;

typedef struct {
    Vec3 gravity;
    uint32_t structure; // changes whenever anything is made or destroyed
    uint32_t slots[POOL_COUNT], first_free[POOL_COUNT];
} Header;

static inline ByBodyType body_type(const Body *body) {
    return (ByBodyType)(body->flags & BODY_TYPE);
}

static inline Pose body_pose(const Body *body) {
    return (Pose){body->position, body->rotation};
}

static inline ByShapeKind surface_kind(const Surface *surface) {
    return (ByShapeKind)(surface->flags & SURFACE_KIND);
}

static inline ByJointKind joint_kind(const Joint *joint) {
    return (ByJointKind)(joint->flags & JOINT_KIND);
}

static inline float joint_position(const Joint *joint) {
    return joint->position + (float)joint->turns * (2 * PI);
}

// The joint after this one in a body's list.
static inline uint32_t joint_next(const Joint *joint, uint32_t body) {
    return joint->a == body ? joint->next_of_a : joint->next_of_b;
}

static inline uint32_t joint_other(const Joint *joint, uint32_t body) {
    return joint->a == body ? joint->b : joint->a;
}

static inline int contact_point_count(const Contact *contact) {
    return (int)(contact->flags & CONTACT_COUNT);
}

static inline bool piece_is_scenery(Piece piece) {
    return (piece.holder & SCENERY_BIT) != 0;
}

static inline bool pieces_equal(Piece a, Piece b) {
    return a.holder == b.holder && a.shape == b.shape;
}

static inline int pieces_compare(Piece a, Piece b) {
    if (a.holder != b.holder) {
        return a.holder < b.holder ? -1 : 1;
    }
    return (a.shape > b.shape) - (a.shape < b.shape);
}

static inline int overlaps_compare(const Overlap *a, const Overlap *b) {
    int order = pieces_compare(a->sensor, b->sensor);
    return order ? order : pieces_compare(a->visitor, b->visitor);
}

// Records have no padding, and it is their bits that are stored and hashed.
static inline bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

// Tiny values become +0 before they are stored: they are slow to compute with, and the sign of a
// zero may depend on what shared its vector. NaN does too.
static inline float flushed(float value) {
    return scalar_abs(value) > 1e-15f ? value : 0;
}

static inline Vec3 flushed3(Vec3 v) {
    typedef float Floats4 __attribute__((vector_size(16)));
    typedef int32_t Bits4 __attribute__((vector_size(16)));
    Bits4 bits = (Bits4)(Floats4){v.x, v.y, v.z};
    Floats4 kept = (Floats4)(bits & ((Floats4)(bits & INT32_MAX) > 1e-15f));
    return (Vec3){kept[0], kept[1], kept[2]};
}
