// The world behind the public interface, and what its calls share.
#pragma once

#include "physics/crew.h"
#include "physics/solve/solver.h"

// A contact that reports, as it stood before or after the step.
typedef struct {
    Piece own, other;
    uint32_t contact; // which of the owner's; meaningless before the step
} Report;

typedef ARRAY(Report) Reports;

// Whether a body is being stepped.
enum {
    INACTIVE,
    ACTIVE,
    ACTIVE_DYNAMIC,
};

// What one thread works with in a step.
typedef struct {
    Finder finder;
    Solver solver;
    Reports before, after;
    Indices partners;
    Indices strays; // bodies that have left their boxes in the tree
} Hand;

struct ByWorld {
    State state;
    Space space;
    Islands islands;
    Crew *crew;
    ARRAY(Hand *) hands; // the caller's, and one for each thread of the crew
    ARRAY(ByEvent) events;
    ByStatus status;
    char message[160];

    // Scratch.
    Indices active, undynamic, found;
    ARRAY(uint8_t) activities; // of each body
    Reports before, after;
    ARRAY(Overlap) overlaps;
    ARRAY(Piece) pieces;
};

// Calls that only read may still refresh a cache or note an error.
static inline ByWorld *physics_caches(const ByWorld *world) {
    return (ByWorld *)world;
}

static inline Presence *physics_presence(const ByWorld *world, uint32_t body) {
    return &world->space.bodies.items[body];
}

static inline Finder *physics_finder(ByWorld *world) {
    return &world->hands.items[0]->finder;
}

// It starts with as many as the processor has. No result depends on it.
void physics_use_lanes(ByWorld *world, int most);

// Notes why a call is refused, and returns the status.
ByStatus physics_refuse(const ByWorld *world, ByStatus status, const char *message);

// NULL, with the error noted, for a stale handle.
const Body *physics_body(const ByWorld *world, ByBody body);
const Shape *physics_shape(const ByWorld *world, ByShape shape);
const Joint *physics_joint(const ByWorld *world, ByJoint joint);

// Takes an all-zero rotation as none, and any other as its direction. False if it is not sound.
bool physics_read_pose(Pose given, Pose *pose);
// Fills in a shape's surface and size. False, with the error noted, if they are not sound.
bool physics_read_shape(const ByWorld *world, const ByShapeDef *def, Surface *surface, Vec3 *size);
// Takes a body's mass from its shapes, unless it has its own.
void physics_weigh(ByWorld *world, uint32_t index);
void physics_destroy_joint(ByWorld *world, uint32_t index);

// waking.c

// With its island. NONE is let pass.
void physics_wake(ByWorld *world, uint32_t body);
// Call this before a body is moved or changed by hand. It wakes all that depends on the body.
void physics_disturb(ByWorld *world, uint32_t body);
// Call this before a shape, or with NONE every shape, of a holder goes. It ends their contacts and
// overlaps, and wakes what rested on them.
void physics_forget(ByWorld *world, uint32_t holder, uint32_t shape);
void physics_leave_island(ByWorld *world, uint32_t body);
// Wakes the dynamic bodies and the sensors that reach into these bounds.
void physics_wake_within(ByWorld *world, Bounds bounds);

// step.c

// The next body of an island at some other time.
typedef uint32_t IslandRing(const void *context, uint32_t body);

// Lists in `world->active`, in order, these bodies and all that shares an island or a joint with
// them. `other_ring` may be NULL.
void physics_list_islands(ByWorld *world, const ByBody *bodies, int count, IslandRing *other_ring,
                          const void *context);

// advance.c

// Moves the islands' movers on by a tick, and fills `world->before` and `world->after`.
void physics_advance_movers(ByWorld *world);

// events.c

void physics_note_reports(const State *state, uint32_t owner, Reports *reports);
void physics_make_events(ByWorld *world);
