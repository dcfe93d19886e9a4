// Short ways to set a scene for a physics test.
#pragma once

#include "base/array.h"
#include "base/maths.h"
#include "base/random.h"
#include "support/check.h"

#include <boltyard/physics.h>

#define GRAVITY 9.81f

ByWorld *world_with_gravity(void);
// Its top is at a height of 0.
ByWorld *world_with_ground(float friction);
void run_seconds(ByWorld *world, float seconds);

ByShapeDef box(float half_x, float half_y, float half_z, float mass);
ByShapeDef ball(float radius, float mass);
ByShapeDef wheel(float radius, float mass); // its axle is along Z
// A shape of any convex kind, about half a metre across.
ByShapeDef any_convex(ByWorld *world, ByShapeKind kind, Random *random);

ByBody add_body(ByWorld *world, Vec3 at, ByShapeDef shape);
ByBody add_fixed(ByWorld *world, ByBodyType type, Vec3 at, ByShapeDef shape);
ByJoint add_hinge(ByWorld *world, ByBody a, ByBody b, Vec3 anchor); // about Z

Vec3 position_of(const ByWorld *world, ByBody body);
Vec3 angular_momentum_of(const ByWorld *world, ByBody body); // about its centre
double energy_of(const ByWorld *world, const ByBody *bodies, int count);

Vec3 random_vector(Random *random, float most);
Quat random_rotation(Random *random);

#define assert_vec3_near(actual, expected, tolerance)                                              \
    assert_near(vec3_distance(actual, expected), 0, tolerance)
