// Scenes that check that the speed of the others does not come from their being regular.
#include "base/random.h"
#include "bench/scenes.h"

#define DERBY_SPACING 7.0f

static void add_derby_arm(Yard *yard, Random *random, int parent, Vec3 joint, int machine) {
    for (int links = random_below(random, 4); links > 0; links--) {
        float half = random_between(random, 0.15f, 0.4f), mass = random_between(random, 0.3f, 2);
        int axis = random_below(random, 3);
        int link = yard_add_box(yard, yard_upright(joint.x, joint.y + half, joint.z),
                                vec3(0.12f, half, 0.12f), mass, machine);
        yard_add_hinge(yard, parent, link, axis, joint,
                       axis == 1 ? random_between(random, -2, 2) : 0, 150);
        parent = link;
        joint.y += 2 * half;
    }
}

// Two to four axles under a chassis of its own size and load, with up to three links of arm.
static void add_derby_machine(Yard *yard, Random *random, Vec3 at, int machine) {
    int axles = 2 + random_below(random, 3);
    float radius = random_between(random, 0.3f, 0.5f), half_width = random_between(random, 0.5f, 1);
    float half_length = (radius + 0.05f) * (float)axles, mass = random_between(random, 6, 40);
    at.y = radius + 0.01f;
    int chassis = yard_add_box(yard, (Pose){at, QUAT_IDENTITY}, vec3(half_width, 0.2f, half_length),
                               mass, machine);
    for (int loads = random_below(random, 4); loads > 0; loads--) {
        float along = random_between(random, -0.8f, 0.8f) * half_length;
        yard_add_box_shape(yard, vec3_all(0.25f), vec3(0, 0.45f, along));
    }
    float speed = random_between(random, 4, 9), torque = random_between(random, 8, 30);
    float turn = random_between(random, 0.3f, 0.9f);
    int slow_side = random_below(random, 2);
    speed *= random_below(random, 2) ? 1.0f : -1.0f;
    for (int i = 0; i < 2 * axles; i++) {
        int axle = i / 2;
        Vec3 hub = vec3_add(at, vec3((i % 2 ? 1.0f : -1.0f) * (half_width + 0.2f), 0,
                                     (radius + 0.05f) * (float)(2 * axle + 1 - axles)));
        int wheel = yard_add_wheel(yard, hub, radius, 8 * radius * radius, machine);
        yard_add_hinge(yard, chassis, wheel, 0, hub, speed * (i % 2 == slow_side ? turn : 1),
                       torque);
    }
    add_derby_arm(yard, random, chassis, vec3(at.x, at.y + 0.2f, at.z), machine);
}

void build_derby(Yard *yard, const BenchOptions *options) {
    int side = side_for(options->size);
    Random random = {7};
    yard->friction = 0.9f;
    yard_add_ground(yard, DERBY_SPACING * (float)side);
    yard_add_walls(yard, DERBY_SPACING * (float)side / 2, 3);
    for (int i = 0; i < options->size; i++) {
        int column = i % side, row = i / side;
        Vec3 at = {(float)(2 * column - side + 1), 0, (float)(2 * row - side + 1)};
        add_derby_machine(yard, &random, vec3_scale(at, DERBY_SPACING / 2), i + 1);
    }
}

// A boom on a parallelogram, which is the loop, and then a chain of links that turn about each axis
// in turn. Every third motor is too weak for its job, and so always at full force.
void build_crawler(Yard *yard, const BenchOptions *options) {
    yard->friction = 0.9f;
    yard_add_ground(yard, 40);
    int base = yard_add_box(yard, yard_upright(0, 0.25f, 0), vec3(2, 0.25f, 2), 2000, 1);
    int legs[2];
    for (int i = 0; i < 2; i++) {
        float x = (float)i - 0.5f;
        legs[i] = yard_add_box(yard, yard_upright(x, 2, 0), vec3(0.1f, 1.5f, 0.1f), 20, 1);
        yard_add_hinge(yard, base, legs[i], 2, vec3(x, 0.5f, 0), 0, i == 0 ? 1e5f : 0);
    }
    int boom = yard_add_box(yard, yard_upright(0, 3.5f, 0), vec3(1, 0.15f, 0.15f), 50, 1);
    for (int i = 0; i < 2; i++) {
        yard_add_hinge(yard, legs[i], boom, 2, vec3((float)i - 0.5f, 3.5f, 0), 0, 0);
    }
    int ends[2] = {boom, boom};
    for (int i = 0; yard->hinges.count < options->size; i++) {
        int step = i / 2;
        float sign = i % 2 ? 1.0f : -1.0f, out = 1 + 0.2f * (float)step;
        bool weak = step % 3 == 0;
        int link = yard_add_box(yard, yard_upright(sign * (out + 0.1f), 3.5f, 0), vec3_all(0.1f),
                                step % 2 ? 5 : 0.5f, 1);
        yard_add_hinge(yard, ends[i % 2], link, step % 3, vec3(sign * out, 3.5f, 0), 0,
                       weak ? 0.05f : 1e5f);
        ends[i % 2] = link;
    }
}

void build_forest_fleet(Yard *yard, const BenchOptions *options) {
    build_fleet(yard, &(BenchOptions){.size = FOREST_CARS, .merged = options->merged});
}

#define FOREST_CELL 0.5f
#define FOREST_CLEARANCE 3 // cells, round every body

// Drives a twin of the fleet, and marks each cell of the ground that it comes near.
static bool *find_tracks(const BenchOptions *options, int side, int ticks) {
    bool *tracks = memory_zeroed((size_t)side * (size_t)side, sizeof(bool));
    Yard twin = yard_create();
    build_forest_fleet(&twin, options);
    for (int tick = 0; tick <= ticks; tick += 5) {
        for (int body = 1; body < twin.bodies.count; body++) {
            Vec3 at = vec3_scale(yard_pose(&twin, body).position, 1 / FOREST_CELL);
            int x = (int)(at.x + (float)side / 2), z = (int)(at.z + (float)side / 2);
            for (int row = z - FOREST_CLEARANCE; row <= z + FOREST_CLEARANCE; row++) {
                memset(tracks + row * side + x - FOREST_CLEARANCE, true, 2 * FOREST_CLEARANCE + 1);
            }
        }
        yard_steps(&twin, 5);
    }
    yard_destroy(&twin);
    return tracks;
}

ByScenery plant_forest(Yard *yard, const BenchOptions *options, int ticks) {
    int side = (int)(2 * yard->bodies.items[0].half_size.x / FOREST_CELL);
    bool *tracks = find_tracks(options, side, ticks);
    ByShapeDef *posts = memory_zeroed((size_t)options->size, sizeof(ByShapeDef));
    Random random = {3};
    for (int planted = 0; planted < options->size;) {
        float x = random_between(&random, 0, (float)side - 0.01f);
        float z = random_between(&random, 0, (float)side - 0.01f);
        if (!tracks[(int)z * side + (int)x]) {
            Vec3 at = {(x - (float)side / 2) * FOREST_CELL, 1, (z - (float)side / 2) * FOREST_CELL};
            posts[planted++] = (ByShapeDef){.kind = BY_CYLINDER,
                                            .radius = random_between(&random, 0.1f, 0.3f),
                                            .half_height = 1,
                                            .pose.position = at,
                                            .friction = yard->friction};
        }
    }
    ByScenery forest = by_scenery_create(yard->world, posts, options->size);
    memory_free(posts);
    memory_free(tracks);
    return forest;
}
