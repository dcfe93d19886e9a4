// How each kind of thing on a course behaves. For the files of this folder only.
#pragma once

#include "course/course.h"

// The `user` of a course's shape: a prop's tag in the low bits, as sensors read it, then this flag,
// then for a belt 1 + the index of its piece.
#define SHAPE_IS_GROUND (1U << 4)
#define SHAPE_BELT_SHIFT 8

#define TICK_SECONDS (1.0f / BY_TICKS_PER_SECOND)

static inline Pose pose_at(Vec3 position) {
    return (Pose){position, QUAT_IDENTITY};
}

static inline ByShapeDef solid_box(Vec3 size, float friction) {
    return (ByShapeDef){.half_size = vec3_scale(size, 0.5f), .friction = friction, .reports = true};
}

// The angle that `rate` rad/s has turned through after so many ticks, less whole turns. A float
// product would lose its last places within minutes, and a mover would judder.
static inline float angle_after(float rate, uint32_t ticks) {
    const double turn = 6.283185307179586;
    double angle = (double)rate * ticks / BY_TICKS_PER_SECOND;
    return (float)(angle - turn * (double)(int64_t)(angle / turn));
}

// draws.c: all that the seeds decide.
void draw_props(Course *course); // fills `props`
void draw_mover(const Course *course, int mover, Thing *out);

// fixtures.c: the ground, the terrain, pieces, plates and hoops.
void fixtures_create(Course *course, ByWorld *physics, bool with_ground);
void plates_feel(Course *course, const ByWorld *physics, const Visitors *visitors,
                 GameEvents *events);

// props.c
void props_create(Course *course, ByWorld *physics);
void props_place(Course *course, ByWorld *physics); // at their starts
void launchers_fire(Course *course, ByWorld *physics, GameEvents *events);
void magnets_weld(Course *course, ByWorld *physics, GameEvents *events);

// movers.c: movers, doors and opponents.
void movers_create(Course *course, ByWorld *physics);
void movers_place(Course *course, ByWorld *physics); // by their draws, after the props
void movers_drive(Course *course, ByWorld *physics);

// currents.c: belts and wind.
void belt_set_surface(const Course *course, ByWorld *physics, int piece);
void belts_carry(Course *course, ByWorld *physics);
void winds_blow(Course *course, ByWorld *physics, const Visitors *visitors);
