// A world under construction, with lists of what is in it. Nothing in it sleeps or is damped.
#pragma once

#include "base/array.h"
#include "base/maths.h"

#include <boltyard/physics.h>

typedef struct {
    ByBody handle;
    Vec3 start;
    Vec3 half_size; // of its first shape
} YardBody;

typedef struct {
    ByJoint handle;
    int a, b, axis;
    Vec3 at;
    float torque;
} YardHinge;

typedef struct {
    ByWorld *world;
    ARRAY(YardBody) bodies;
    ARRAY(YardHinge) hinges;
    int threads;
    int shape_count;
    float friction; // of the shapes to come
    float pit;      // half the width inside the pile's walls
    double sum;     // of all that was added, weighted as the peers do
} Yard;

Yard yard_create(void);
void yard_destroy(Yard *yard);

// A mass of 0 makes it static. Bodies of one machine, other than 0, do not collide.
int yard_add_body(Yard *yard, Pose pose, float mass, Vec3 inertia, int machine);
// These two go on the last body. The wheel's axle is along X.
void yard_add_box_shape(Yard *yard, Vec3 half_size, Vec3 at);
void yard_add_wheel_shape(Yard *yard, float radius, float half_width);

int yard_add_box(Yard *yard, Pose pose, Vec3 half_size, float mass, int machine);
int yard_add_wheel(Yard *yard, Vec3 at, float radius, float mass, int machine);
void yard_add_ground(Yard *yard, float half_width);
// Four walls round a square that is `pit` from its middle to each.
void yard_add_walls(Yard *yard, float pit, float half_height);
// With a speed motor, unless the torque is 0.
void yard_add_hinge(Yard *yard, int a, int b, int axis, Vec3 at, float speed, float torque);

static inline Pose yard_upright(float x, float y, float z) {
    return (Pose){{x, y, z}, QUAT_IDENTITY};
}

Pose yard_pose(const Yard *yard, int body);
Vec3 yard_velocity(const Yard *yard, int body);
float yard_hinge_angle(const Yard *yard, const YardHinge *hinge);
float yard_widest_gap(const Yard *yard); // of any hinge

double yard_clock_ms(void); // processor time
double yard_wall_clock_ms(void);
// Returns the milliseconds that they took: of the processor, or with threads by the clock.
double yard_steps(Yard *yard, int count);
