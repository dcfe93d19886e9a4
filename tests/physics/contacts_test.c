#include "physics/rig.h"

typedef enum {
    FLOOR_OF_SCENERY,
    FLOOR_OF_PAVING,
    FLOOR_OF_BODIES,
    FLOOR_OF_ONE_BODY,
    FLOOR_OF_MESH,
    FLOOR_OF_HEIGHTS,
    FLOOR_KINDS,
} FloorKind;

enum {
    TILES = 41,
    POINTS = TILES + 1
};

static ByGeometry flat_mesh(ByWorld *world) {
    static Vec3 points[POINTS * POINTS];
    static uint32_t indices[6 * TILES * TILES];
    for (int i = 0; i < POINTS * POINTS; i++) {
        int row = i / POINTS;
        points[i] = vec3((float)(i % POINTS) - TILES / 2.0f, 0, (float)row - TILES / 2.0f);
    }
    for (uint32_t i = 0; i < TILES * TILES; i++) {
        uint32_t at = i / TILES * POINTS + i % TILES;
        const uint32_t quad[] = {at, at + POINTS, at + 1, at + 1, at + POINTS, at + POINTS + 1};
        memcpy(&indices[6 * i], quad, sizeof quad);
    }
    return by_mesh_create(world, points, COUNT_OF(points), indices, 2 * TILES * TILES);
}

// Level at 0, of one-metre tiles.
static ByWorld *world_with_tiles(FloorKind kind, float friction) {
    ByWorld *world = world_with_gravity();
    static ByShapeDef tiles[TILES * TILES];
    static const float heights[POINTS * POINTS];
    ByBody whole = by_body_create(world, &(ByBodyDef){BY_STATIC});
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        int x = i % TILES - TILES / 2, z = i / TILES - TILES / 2;
        tiles[i] = (ByShapeDef){.half_size = vec3_all(0.5f),
                                .pose.position = {(float)x, -0.5f, (float)z},
                                .friction = friction,
                                .paving = kind == FLOOR_OF_PAVING};
        if (kind == FLOOR_OF_BODIES) {
            add_fixed(world, BY_STATIC, vec3_all(0), tiles[i]);
        } else if (kind == FLOOR_OF_ONE_BODY) {
            by_shape_create(world, whole, &tiles[i]);
        }
    }
    if (kind <= FLOOR_OF_PAVING) {
        by_scenery_create(world, tiles, COUNT_OF(tiles));
    } else if (kind >= FLOOR_OF_MESH) {
        ByShapeDef sheet = {kind == FLOOR_OF_MESH ? BY_MESH : BY_HEIGHTFIELD, .friction = friction};
        sheet.geometry = kind == FLOOR_OF_MESH
                             ? flat_mesh(world)
                             : by_heightfield_create(world, heights, POINTS, POINTS, 1);
        by_scenery_create(world, &sheet, 1);
    }
    return world;
}

static void slide_across(ByWorld *world, ByShapeDef shape, float height, Vec3 velocity) {
    ByBody body = add_body(world, vec3(-12.2f, height, -3.1f), shape);
    run_seconds(world, 0.2f);
    by_body_set_velocity(world, body, velocity, vec3_all(0));
    for (int tick = 0; tick < 60; tick++) {
        by_world_step(world);
        assert_vec3_near(by_body_velocity(world, body), velocity,
                         0.02 + 0.002 * vec3_length(velocity));
        assert_near(position_of(world, body).y, height, 0.002);
    }
    by_body_destroy(world, body);
}

static void nothing_catches_on_the_seams_of_flush_boxes_or_triangles(void **state) {
    const float speeds[] = {0.9f, 4, 11, 25};
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        ByWorld *world = world_with_tiles((FloorKind)kind, 0);
        ByShapeDef drum = wheel(0.4f, 2), pill = wheel(0.2f, 2);
        drum.pose.rotation = QUAT_IDENTITY;
        pill.kind = BY_CAPSULE;
        for (int i = 0; i < 2 * COUNT_OF(speeds); i++) {
            Vec3 velocity = vec3_scale(i % 2 ? vec3(0.8f, 0, 0.6f) : vec3(1, 0, 0), speeds[i / 2]);
            slide_across(world, box(0.3f, 0.2f, 0.4f, 50), 0.2f, velocity);
            slide_across(world, ball(0.3f, 2), 0.3f, velocity);
            slide_across(world, wheel(0.42f, 2), 0.42f, velocity);
            slide_across(world, drum, 0.15f, velocity);
            slide_across(world, pill, 0.2f, velocity);
        }
        by_world_destroy(world);
    }
}

static void a_wheel_rolls_over_seams_without_slowing(void **state) {
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        ByWorld *world = world_with_tiles((FloorKind)kind, 1);
        ByBody body = add_body(world, vec3(-15, 0.42f, 0.45f), wheel(0.42f, 2));
        by_body_set_velocity(world, body, vec3(8.4f, 0, 0), vec3(0, 0, -20));
        for (int tick = 0; tick < 180; tick++) {
            by_world_step(world);
            Vec3 velocity = by_body_velocity(world, body);
            assert_near(velocity.x, 8.4, 0.01);
            assert_near(velocity.y, 0, 0.05);
            assert_near(velocity.z, 0, 8.4 * RADIANS_PER_DEGREE); // nothing steers it
        }
        by_world_destroy(world);
    }
}

// Where a wheel has got to, a second after it set out along the seam between two slabs. Beyond them
// lies a gap, and then a third slab at that height.
static Vec3 roll_off_slabs(bool paving, float gap, float height) {
    ByWorld *world = world_with_gravity();
    const ByShapeDef slabs[] = {
        {.half_size = {2, 0.5f, 1}, .pose.position = {-2, -0.5f, -1}, .paving = paving},
        {.half_size = {2, 0.5f, 1}, .pose.position = {-2, -0.5f, 1}, .paving = paving},
        {.half_size = {4, 0.5f, 2}, .pose.position = {4 + gap, height - 0.5f, 0}, .paving = paving},
    };
    by_scenery_create(world, slabs, COUNT_OF(slabs));
    ByBody body = add_body(world, vec3(-1, 0.42f, 0), wheel(0.42f, 2));
    by_body_set_velocity(world, body, vec3(2, 0, 0), vec3_all(0));
    run_seconds(world, 1);
    Vec3 end = position_of(world, body);
    by_world_destroy(world);
    return end;
}

static void paving_has_the_gaps_and_steps_that_any_slabs_have(void **state) {
    assert_true(roll_off_slabs(true, 3, 0).y < 0);
    assert_true(roll_off_slabs(true, 0, 0.5f).x < -0.4f);
    const float gaps[] = {0, 0.3f, 3}, heights[] = {-0.3f, 0, 0.5f};
    for (int i = 0; i < 9; i++) {
        assert_vec3_near(roll_off_slabs(true, gaps[i % 3], heights[i / 3]),
                         roll_off_slabs(false, gaps[i % 3], heights[i / 3]), 0.03);
    }
}

static float lowest_point(const ByWorld *world, ByBody body, ByShapeDef shape) {
    shape.pose = by_body_pose(world, body);
    shape.pose.position.y += 1;
    return by_world_sweep(world, &shape, vec3(0, -1, 0), 5, &(ByFilter){.ignores = 2}).distance - 1;
}

static void every_shape_comes_to_rest_on_every_floor_and_on_every_other(void **state) {
    Random random = {2};
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        ByWorld *world = world_with_tiles((FloorKind)kind, 0.6f);
        ByBody bodies[30];
        ByShapeDef shapes[30];
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            shapes[i] = any_convex(world, (ByShapeKind)(i % (BY_HULL + 1)), &random);
            shapes[i].layers = 2;
            bodies[i] = add_body(world, vec3_all(0), shapes[i]);
            int layer = i / 3;
            Vec3 at = vec3_add(vec3(1.7f * (float)(i % 3), 1 + 1.7f * (float)layer, 0),
                               random_vector(&random, 0.1f));
            by_body_teleport(world, bodies[i], (Pose){at, random_rotation(&random)});
            by_body_set_damping(world, bodies[i], 0.5f, 3);
        }
        for (int second = 0; second < 30 && by_world_is_awake(world); second++) {
            run_seconds(world, 1);
        }
        assert_false(by_world_is_awake(world));
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            assert_between(lowest_point(world, bodies[i], shapes[i]), -0.005, 1.5);
        }
        by_world_destroy(world);
    }
}

static ByBody fire_block(ByWorld *world, Random *random, Vec3 from, float speed) {
    float half = random_below(random, 2) ? 0.25f : 0.1f;
    from.x += random_between(random, -1.5f, 1.5f);
    ByBody block = add_body(world, from, box(half, half, half, 1));
    by_body_teleport(world, block, (Pose){from, random_rotation(random)});
    by_body_set_velocity(world, block, vec3(speed, 0, 0), random_vector(random, 5));
    return block;
}

static void none_of_two_hundred_fast_blocks_passes_through_a_thin_wall(void **state) {
    const Vec3 corners[] = {{0, -900, -900}, {0, -900, 900}, {0, 900, 900}, {0, 900, -900}};
    for (int kind = 0; kind < 3; kind++) {
        Random random = {3};
        ByWorld *world = by_world_create(NULL);
        ByShapeDef wall = box(0.05f, 900, 900, 0);
        if (kind == 2) {
            wall.kind = BY_MESH;
            wall.geometry = by_mesh_create(world, corners, 4, (uint32_t[]){0, 1, 2, 0, 2, 3}, 2);
        }
        add_fixed(world, kind == 1 ? BY_KINEMATIC : BY_STATIC, vec3_all(0), wall);
        ByBody blocks[200];
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            // Four in a line, so that the later ones hit the earlier against the wall.
            int line = i / 4;
            blocks[i] =
                fire_block(world, &random, vec3(-10 - 4 * (float)(i % 4), 3 * (float)line, 0), 164);
        }
        for (int tick = 0; tick < 60; tick++) {
            by_world_step(world);
            for (int i = 0; i < COUNT_OF(blocks); i++) {
                assert_true(position_of(world, blocks[i]).x < 0);
            }
        }
        by_world_destroy(world);
    }
}

static void none_of_two_hundred_fast_blocks_passes_through_another(void **state) {
    Random random = {4};
    for (int pair = 0; pair < 100; pair++) {
        ByWorld *world = by_world_create(NULL);
        ByBody a = fire_block(world, &random, vec3(-10, 0, 0), 164);
        ByBody b = fire_block(world, &random, vec3(10, 0.03f, 0), -164);
        for (int tick = 0; tick < 10; tick++) {
            Vec3 before = vec3_sub(position_of(world, b), position_of(world, a));
            by_world_step(world);
            Vec3 after = vec3_sub(position_of(world, b), position_of(world, a));
            // They may glance off and go round each other, but not through.
            if (before.x > 0 && after.x <= 0) {
                assert_true(vec3_length(vec3_lerp(before, after, before.x / (before.x - after.x))) >
                            0.15f);
            }
        }
        assert_true(by_body_velocity(world, a).x < 100);
        by_world_destroy(world);
    }
}

static void a_fast_block_that_just_misses_is_not_deflected(void **state) {
    ByWorld *world = by_world_create(NULL);
    add_fixed(world, BY_STATIC, vec3(0, -1.3f, 0), box(0.05f, 1, 1, 0));
    for (int i = 0; i < 20; i++) {
        ByBody block =
            add_body(world, vec3(-10 - 0.13f * (float)i, 0, 0), box(0.25f, 0.25f, 0.25f, 1));
        by_body_set_velocity(world, block, vec3(164, 0, 0), vec3_all(0));
        run_seconds(world, 0.2f);
        assert_vec3_near(by_body_velocity(world, block), vec3(164, 0, 0), 1e-3);
        by_body_destroy(world, block);
    }
    by_world_destroy(world);
}

static void a_belt_that_starts_wakes_its_crate_and_carries_it(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody frame = by_body_create(world, &(ByBodyDef){BY_STATIC, .pose.rotation = {0, 1, 0, 1}});
    ByShapeDef belt = box(5, 0.1f, 5, 0);
    ByShape surface = by_shape_create(world, frame, &belt);
    ByBody crate = add_body(world, vec3(0, 0.4f, 0), box(0.3f, 0.3f, 0.3f, 10));
    run_seconds(world, 1);
    assert_false(by_body_is_awake(world, crate));
    belt.surface_velocity = vec3(0, 0, 2);
    by_shape_set(world, surface, &belt);
    run_seconds(world, 1);
    assert_vec3_near(by_body_velocity(world, crate), vec3(2, 0, 0), 1e-3);
    by_world_destroy(world);
}

static void a_crate_rides_a_platform(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody platform = add_fixed(world, BY_KINEMATIC, vec3_all(0), box(2, 0.1f, 2, 0));
    ByBody crate = add_body(world, vec3(1, 0.4f, 0), box(0.3f, 0.3f, 0.3f, 10));
    run_seconds(world, 1);
    for (int tick = 1; tick <= 600; tick++) {
        float along = 1 - scalar_cos((float)tick / 60);
        Pose pose = {{2 * along, along, 0}, quat_about(vec3(0, 1, 0), along / 2)};
        by_body_move_to(world, platform, pose);
        by_world_step(world);
        assert_vec3_near(pose_unapply(pose, position_of(world, crate)), vec3(1, 0.4f, 0), 0.01);
    }
    by_world_destroy(world);
}

static void layers_groups_and_joints_keep_bodies_from_colliding(void **state) {
    for (int reason = 0; reason < 5; reason++) {
        ByWorld *world = world_with_ground(1);
        ByShapeDef lower = box(1, 0.5f, 1, 10), upper = box(0.3f, 0.3f, 0.3f, 1);
        lower.layers = 4;
        upper.ignores = reason == 0 ? 4 : 2;
        ByBody a = add_body(world, vec3(0, 0.5f, 0), lower),
               b = add_body(world, vec3(0, 2, 0), upper);
        by_body_set_group(world, a, 7);
        by_body_set_group(world, b, reason == 1 ? 7 : 8);
        if (reason == 2 || reason == 3) {
            by_joint_create(world, &(ByJointDef){BY_SLIDER, a, b, .axis = {0, 1, 0},
                                                 .bodies_collide = reason == 3});
        }
        run_seconds(world, 2);
        assert_near(position_of(world, b).y, reason < 3 ? 0.3 : 1.3, 0.005);
        by_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_catches_on_the_seams_of_flush_boxes_or_triangles),
        cmocka_unit_test(a_wheel_rolls_over_seams_without_slowing),
        cmocka_unit_test(paving_has_the_gaps_and_steps_that_any_slabs_have),
        cmocka_unit_test(every_shape_comes_to_rest_on_every_floor_and_on_every_other),
        cmocka_unit_test(none_of_two_hundred_fast_blocks_passes_through_a_thin_wall),
        cmocka_unit_test(none_of_two_hundred_fast_blocks_passes_through_another),
        cmocka_unit_test(a_fast_block_that_just_misses_is_not_deflected),
        cmocka_unit_test(a_belt_that_starts_wakes_its_crate_and_carries_it),
        cmocka_unit_test(a_crate_rides_a_platform),
        cmocka_unit_test(layers_groups_and_joints_keep_bodies_from_colliding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
