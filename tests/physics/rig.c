#include "physics/rig.h"

ByWorld *world_with_gravity(void) {
    return by_world_create(&(ByWorldDef){.gravity = {0, -GRAVITY, 0}});
}

ByWorld *world_with_ground(float friction) {
    ByWorld *world = world_with_gravity();
    ByShapeDef ground = {.half_size = {200, 1, 200}, .pose.position.y = -1, .friction = friction};
    by_scenery_create(world, &ground, 1);
    return world;
}

void run_seconds(ByWorld *world, float seconds) {
    for (int tick = (int)scalar_round(seconds * BY_TICKS_PER_SECOND); tick > 0; tick--) {
        by_world_step(world);
    }
}

ByShapeDef box(float half_x, float half_y, float half_z, float mass) {
    return (ByShapeDef){.half_size = {half_x, half_y, half_z}, .mass = mass, .friction = 0.6f};
}

ByShapeDef ball(float radius, float mass) {
    return (ByShapeDef){.kind = BY_SPHERE, .radius = radius, .mass = mass, .friction = 0.6f};
}

ByShapeDef wheel(float radius, float mass) {
    return (ByShapeDef){.kind = BY_CYLINDER,
                        .radius = radius,
                        .half_height = 0.15f,
                        .pose.rotation = {1, 0, 0, 1},
                        .mass = mass,
                        .friction = 0.6f};
}

ByShapeDef any_convex(ByWorld *world, ByShapeKind kind, Random *random) {
    ByShapeDef shape = {.kind = kind, .mass = 2, .friction = 0.6f};
    shape.half_size = vec3_add(vec3_all(0.3f), random_vector(random, 0.15f));
    shape.radius = shape.half_size.x;
    shape.half_height = shape.half_size.y;
    if (kind == BY_HULL) {
        Vec3 points[14];
        for (int i = 0; i < COUNT_OF(points); i++) {
            points[i] = vec3_unit(random_vector(random, 1));
        }
        shape.geometry = by_hull_create(world, points, COUNT_OF(points));
        shape.scale = shape.half_size;
    }
    return shape;
}

ByBody add_fixed(ByWorld *world, ByBodyType type, Vec3 at, ByShapeDef shape) {
    ByBody body = by_body_create(world, &(ByBodyDef){.type = type, .pose.position = at});
    assert_true(by_shape_exists(world, by_shape_create(world, body, &shape)));
    return body;
}

ByBody add_body(ByWorld *world, Vec3 at, ByShapeDef shape) {
    return add_fixed(world, BY_DYNAMIC, at, shape);
}

ByJoint add_hinge(ByWorld *world, ByBody a, ByBody b, Vec3 anchor) {
    ByJoint joint = by_joint_create(world, &(ByJointDef){BY_HINGE, a, b, anchor, {0, 0, 1}});
    assert_true(by_joint_exists(world, joint));
    return joint;
}

Vec3 position_of(const ByWorld *world, ByBody body) {
    return by_body_pose(world, body).position;
}

Vec3 angular_momentum_of(const ByWorld *world, ByBody body) {
    ByMass mass = by_body_mass(world, body);
    Quat rotation = by_body_pose(world, body).rotation;
    Mat3 inertia = {mass.inertia[0], mass.inertia[1], mass.inertia[2]};
    return quat_rotate(rotation,
                       mat3_apply(inertia, quat_unrotate(rotation, by_body_spin(world, body))));
}

double energy_of(const ByWorld *world, const ByBody *bodies, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        double mass = by_body_mass(world, bodies[i]).mass;
        energy +=
            mass * vec3_length_squared(by_body_velocity(world, bodies[i])) / 2 +
            vec3_dot(by_body_spin(world, bodies[i]), angular_momentum_of(world, bodies[i])) / 2 -
            mass * vec3_dot(by_world_gravity(world), by_body_centre(world, bodies[i]));
    }
    return energy;
}

Vec3 random_vector(Random *random, float most) {
    Vec3 v;
    v.x = random_between(random, -most, most);
    v.y = random_between(random, -most, most);
    v.z = random_between(random, -most, most);
    return v;
}

Quat random_rotation(Random *random) {
    Vec3 v = random_vector(random, 1);
    return quat_unit((Quat){v.x, v.y, v.z, random_between(random, -1, 1)});
}
