#define _POSIX_C_SOURCE 200809L
#include "bench/yard.h"

#include <time.h>

Yard yard_create(void) {
    return (Yard){by_world_create(&(ByWorldDef){.gravity = {0, -9.81f, 0}})};
}

void yard_destroy(Yard *yard) {
    by_world_destroy(yard->world);
    ARRAY_FREE(&yard->bodies);
    ARRAY_FREE(&yard->hinges);
}

static double weighed(Vec3 v) {
    return v.x + 2.0 * v.y + 3.0 * v.z;
}

int yard_add_body(Yard *yard, Pose pose, float mass, Vec3 inertia, int machine) {
    ByBody body =
        by_body_create(yard->world, &(ByBodyDef){.type = mass > 0 ? BY_DYNAMIC : BY_STATIC,
                                                 .pose = pose,
                                                 .never_sleeps = true,
                                                 .group = (uint32_t)machine});
    if (mass > 0) {
        ByMass given = {mass, .inertia = {{inertia.x, 0, 0}, {0, inertia.y, 0}, {0, 0, inertia.z}}};
        by_body_set_mass(yard->world, body, &given);
    }
    Quat q = pose.rotation;
    yard->sum +=
        (1 + yard->bodies.count % 7) * (weighed(pose.position) + weighed(vec3(q.x, q.y, q.z)) +
                                        4.0 * q.w + mass + weighed(inertia));
    ARRAY_PUSH(&yard->bodies, (YardBody){body, pose.position});
    return yard->bodies.count - 1;
}

static void add_shape(Yard *yard, ByShapeDef def) {
    YardBody *body = &yard->bodies.items[yard->bodies.count - 1];
    def.friction = yard->friction;
    by_shape_create(yard->world, body->handle, &def);
    body->half_size = vec3_is_zero(body->half_size) ? def.half_size : body->half_size;
    yard->sum +=
        (1 + yard->shape_count++ % 7) * (weighed(def.half_size) + weighed(def.pose.position));
}

void yard_add_box_shape(Yard *yard, Vec3 half_size, Vec3 at) {
    add_shape(yard, (ByShapeDef){.half_size = half_size, .pose.position = at});
}

void yard_add_wheel_shape(Yard *yard, float radius, float half_width) {
    add_shape(yard, (ByShapeDef){.kind = BY_CYLINDER,
                                 .half_size = {half_width, radius, radius},
                                 .radius = radius,
                                 .half_height = half_width,
                                 .pose.rotation = {0, 0, 1, 1}});
}

int yard_add_box(Yard *yard, Pose pose, Vec3 half_size, float mass, int machine) {
    Vec3 s = vec3_mul(half_size, half_size);
    Vec3 inertia = vec3_scale(vec3(s.y + s.z, s.x + s.z, s.x + s.y), mass / 3);
    int body = yard_add_body(yard, pose, mass, inertia, machine);
    yard_add_box_shape(yard, half_size, vec3_all(0));
    return body;
}

int yard_add_wheel(Yard *yard, Vec3 at, float radius, float mass, int machine) {
    float across = mass * (3 * radius * radius + 0.09f) / 12;
    int body = yard_add_body(yard, (Pose){at, QUAT_IDENTITY}, mass,
                             vec3(mass / 2 * radius * radius, across, across), machine);
    yard_add_wheel_shape(yard, radius, 0.15f);
    return body;
}

void yard_add_ground(Yard *yard, float half_width) {
    yard_add_box(yard, yard_upright(0, -1, 0), vec3(half_width, 1, half_width), 0, 0);
}

void yard_add_walls(Yard *yard, float pit, float half_height) {
    yard->pit = pit;
    for (int i = 0; i < 4; i++) {
        float out = i % 2 ? pit + 1 : -pit - 1;
        yard_add_box(yard, yard_upright(i < 2 ? out : 0, half_height, i < 2 ? 0 : out),
                     vec3(i < 2 ? 1 : pit + 2, half_height, i < 2 ? pit + 2 : 1), 0, 0);
    }
}

void yard_add_hinge(Yard *yard, int a, int b, int axis, Vec3 at, float speed, float torque) {
    ByJointDef def = {.kind = BY_HINGE,
                      .a = yard->bodies.items[a].handle,
                      .b = yard->bodies.items[b].handle,
                      .anchor = at,
                      .axis = vec3_axis(axis),
                      .motor = {BY_MOTOR_SPEED, speed, torque}};
    yard->sum += (1 + yard->hinges.count % 7) * (weighed(at) + axis + speed + torque);
    ARRAY_PUSH(&yard->hinges,
               (YardHinge){by_joint_create(yard->world, &def), a, b, axis, at, torque});
}

Pose yard_pose(const Yard *yard, int body) {
    return by_body_pose(yard->world, yard->bodies.items[body].handle);
}

Vec3 yard_velocity(const Yard *yard, int body) {
    return by_body_velocity(yard->world, yard->bodies.items[body].handle);
}

float yard_hinge_angle(const Yard *yard, const YardHinge *hinge) {
    Quat q = pose_within(yard_pose(yard, hinge->a), yard_pose(yard, hinge->b)).rotation;
    float sign = scalar_sign(q.w);
    return 2 * scalar_atan2(sign * vec3_get(vec3(q.x, q.y, q.z), hinge->axis), sign * q.w);
}

float yard_widest_gap(const Yard *yard) {
    float widest = 0;
    ARRAY_EACH (hinge, &yard->hinges) {
        Pose a = yard_pose(yard, hinge->a), b = yard_pose(yard, hinge->b);
        Vec3 from_a =
            quat_rotate(a.rotation, vec3_sub(hinge->at, yard->bodies.items[hinge->a].start));
        Vec3 from_b =
            quat_rotate(b.rotation, vec3_sub(hinge->at, yard->bodies.items[hinge->b].start));
        Vec3 gap = vec3_add(vec3_sub(b.position, a.position), vec3_sub(from_b, from_a));
        widest = scalar_max(widest, vec3_length(gap));
    }
    return widest;
}

double yard_clock_ms(void) {
    return (double)clock() * (1000.0 / CLOCKS_PER_SEC);
}

double yard_wall_clock_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

double yard_steps(Yard *yard, int count) {
    double (*clock_ms)(void) = yard->threads > 1 ? yard_wall_clock_ms : yard_clock_ms;
    double start = clock_ms();
    for (int i = 0; i < count; i++) {
        by_world_step(yard->world);
    }
    return clock_ms() - start;
}
