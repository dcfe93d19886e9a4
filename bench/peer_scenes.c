#include "bench/scenes.h"

int side_for(int count) {
    int side = 1;
    while (side * side < count) {
        side++;
    }
    return side;
}

void add_fleet_car(Yard *yard, const BenchOptions *options, int index) {
    const float centre_height = 0.03125f; // of the sixteen cubes, above the lower fifteen
    const Vec3 cube = vec3_all(0.25f);
    int side = side_for(options->size), column = index % side, row = index / side;
    Vec3 at = {8 * (float)(2 * column - side + 1), 0.43f, 8 * (float)(2 * row - side + 1)};
    Vec3 inertia = vec3_add(vec3(6.1875f, 8, 2.1875f), vec3_all(8 / 15.0f));
    int chassis = yard_add_body(yard, yard_upright(at.x, at.y + centre_height, at.z), 12.8f,
                                inertia, index + 1);
    if (options->merged) {
        yard_add_box_shape(yard, vec3(0.75f, 0.25f, 1.25f), vec3(0, -centre_height, 0));
    }
    for (int z = -2; z <= 2 && !options->merged; z++) {
        for (int x = -1; x <= 1; x++) {
            yard_add_box_shape(yard, cube, vec3(0.5f * (float)x, -centre_height, 0.5f * (float)z));
        }
    }
    yard_add_box_shape(yard, cube, vec3(0, 0.5f - centre_height, 0));
    float pace = 0.9f + 0.05f * (float)(index % 5);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 hub = vec3_add(at, vec3(corner % 2 ? 1 : -1, 0, corner / 2 ? 1 : -1));
        int wheel = yard_add_wheel(yard, hub, 0.42f, 1.4f, index + 1);
        yard_add_hinge(yard, chassis, wheel, 0, hub, (corner % 2 ? 4 : 8) * pace, 22);
    }
}

void build_fleet(Yard *yard, const BenchOptions *options) {
    yard->friction = 0.9f;
    yard_add_ground(yard, (float)(8 * side_for(options->size) + 32));
    for (int i = 0; i < options->size; i++) {
        add_fleet_car(yard, options, i);
    }
}

// From the generator that the peers use.
static Quat next_rotation(uint32_t *seed) {
    float parts[4];
    for (int i = 0; i < 4; i++) {
        *seed = *seed * 1664525U + 1013904223U;
        parts[i] = (float)(*seed >> 8) / (1 << 23) - 1;
    }
    return quat_unit((Quat){parts[0], parts[1], parts[2], parts[3]});
}

void build_pile(Yard *yard, const BenchOptions *options) {
    int side = side_for((options->size + 19) / 20);
    float pit = 0.45f * (float)side + 0.225f;
    uint32_t seed = 1;
    yard->friction = 0.5f;
    yard_add_ground(yard, pit + 2);
    yard_add_walls(yard, pit, 15);
    for (int i = 0; i < options->size; i++) {
        int layer = i / (side * side), row = i / side % side, column = i % side;
        float first = 0.45f * (float)(1 + layer % 2) - pit;
        Vec3 at = vec3_add_scaled(vec3(first, 0.5f, first),
                                  vec3((float)column, (float)layer, (float)row), 0.9f);
        yard_add_box(yard, (Pose){at, next_rotation(&seed)}, vec3_all(0.25f), 1, 0);
    }
}

void build_crane(Yard *yard, const BenchOptions *options) {
    // Up the mast and then along the boom, end to end.
    static const struct {
        float length;
        int axis;
    } links[] = {{0.25f, 1}, {3, 2}, {0.5f, 2}, {2.5f, 2}, {0.5f, 2}, {2, 1}, {0.5f, 2}, {0.5f, 0}};
    const int mast_links = 3;
    yard->friction = 0.9f;
    yard_add_ground(yard, 20);
    yard_add_box(yard, yard_upright(0, 0.25f, 0), vec3(2, 0.25f, 2), 2000, 1);
    Vec3 joint = {0, 0.5f, 0};
    for (int i = 0; i < COUNT_OF(links); i++) {
        Vec3 along = vec3_axis(i < mast_links ? 1 : 0);
        joint = i == mast_links ? vec3(0.25f, 4, 0) : joint;
        Pose pose = {vec3_add_scaled(joint, along, links[i].length / 2), QUAT_IDENTITY};
        Vec3 half_size = vec3_add_scaled(vec3_all(0.25f), along, links[i].length / 2 - 0.25f);
        int body = yard_add_box(yard, pose, half_size, i % 2 ? 100 : 100 / (float)options->size, 1);
        yard_add_hinge(yard, body - 1, body, links[i].axis, joint, 0, 1e5f);
        joint = vec3_add_scaled(joint, along, links[i].length);
    }
}

void build_tower(Yard *yard, const BenchOptions *options) {
    yard->friction = 0.6f;
    yard_add_ground(yard, 50);
    for (int i = 0; i < options->size; i++) {
        Pose pose =
            yard_upright(0.01f * (float)(i % 3 - 1), (float)i + 0.5f, i % 2 ? 0.01f : -0.01f);
        yard_add_box(yard, pose, vec3_all(0.5f), 10, 0);
    }
}
