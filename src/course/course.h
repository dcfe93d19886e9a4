// A layout brought to life in a physics world: it builds the bodies, and on each tick drives the
// movers, doors, belts, wind, launchers and opponents. It knows nothing of machines or goals, so
// challenges and worlds share it.
//
//     course_create(&course, physics, &(CourseDef){.layout = &layout, .seed = 7, .heap_seed = 7});
//     course_before_step(&course, physics, &visitors, &events);
//     by_world_step(physics);
//     course_after_step(&course, physics, &visitors, &events);
#pragma once

#include "course/layout.h"
#include "game/events.h"

#include <boltyard/physics.h>

enum {
    COURSE_PROP_LIMIT = LAYOUT_PROP_LIMIT + LAYOUT_HEAP_BLOCK_LIMIT
};

// One for each thing that moves or can be switched. Flat, with no padding.
typedef struct {
    ByBody body;
    ByShape shape;     // a belt's or a prop's
    uint32_t on;       // running; a door: opening; a plate: pressed; a prop: in play
    uint32_t ticks;    // for which it has run; a door: how far open it is
    uint32_t next;     // a launcher's next ball; an opponent's waypoint; a mover's pace
    uint32_t backward; // an opponent on its way back
    float rate, phase; // a mover's draws
    uint64_t welds;    // a prop: a bit for each earlier prop that it is welded to
} Thing;

// The kinds with a body that moves come first, so that the first course_pose_count things have one.
typedef enum {
    THING_PROP,
    THING_MOVER,
    THING_DOOR,
    THING_OPPONENT,
    THING_PIECE, // matters only for a belt
    THING_LAUNCHER,
    THING_WIND,
    THING_PLATE,
    THING_KIND_COUNT,
} ThingKind;

typedef struct {
    const Layout *layout;
    uint32_t seed, heap_seed;
    Props props; // the layout's, then the heaps' blocks, each at its start in this run
    int first[THING_KIND_COUNT + 1]; // where each kind begins in `things`
    ARRAY(Thing) things;             // all that changes as it runs
} Course;

typedef struct {
    const Layout *layout; // tidy; must outlive the course
    uint32_t seed;
    uint32_t heap_seed; // apart, as heaps lie the same after a respawn
    bool without_ground;
} CourseDef;

// Whatever else is on the course.
typedef struct {
    const ByBody *bodies; // which the wind blows
    int body_count;
    const Vec3 *points; // which press plates
    int point_count;
} Visitors;

void course_create(Course *out, ByWorld *physics, const CourseDef *def);
void course_destroy(Course *course); // leaves the bodies to go with their world

// Draws the movers and the shuffles again, in a course and a world that are as they were made.
void course_reseed(Course *course, ByWorld *physics, uint32_t seed);

// Its state, to go with that of its world. A load that fails changes nothing.
void course_save(const Course *course, Bytes *out);
bool course_load(Course *course, ByteReader *reader);
uint64_t course_hash(const Course *course, uint64_t hash);

void course_before_step(Course *course, ByWorld *physics, const Visitors *visitors,
                        GameEvents *events);
void course_after_step(Course *course, ByWorld *physics, const Visitors *visitors,
                       GameEvents *events);

// Starts or stops a mover, belt, launcher, wind or opponent; opens or shuts a door.
void course_switch(Course *course, ByWorld *physics, ThingKind kind, int index, bool on);

// Its place in `things`, and among the course's poses.
static inline int course_index(const Course *course, ThingKind kind, int index) {
    return course->first[kind] + index;
}

static inline Thing *course_thing(const Course *course, ThingKind kind, int index) {
    return &course->things.items[course_index(course, kind, index)];
}

static inline int course_pose_count(const Course *course) {
    return course->first[THING_PIECE];
}

void course_poses(const Course *course, const ByWorld *physics, Pose *out);
Vec3 course_prop_position(const Course *course, const ByWorld *physics, int prop);
float course_wind_force(const Course *course, int wind); // now, in newtons
Vec3 course_wind_at(const Course *course, Vec3 place);   // of its wind boxes, as a speed

// Whether a collider is the ground slab, the terrain or a cave's rock.
bool course_is_ground(ByCollider collider);
