#include "physics/rig.h"

#include <math.h>

#define assert_refused(world, call, wanted)                                                        \
    do {                                                                                           \
        uint64_t before = by_world_hash(world);                                                    \
        by_body_wake(world, (ByBody){0});                                                          \
        if ((wanted) == BY_STALE_HANDLE) {                                                         \
            by_world_set_gravity(world, vec3_all(NAN));                                            \
        }                                                                                          \
        (void)(call);                                                                              \
        assert_int_equal(by_world_error(world).status, wanted);                                    \
        assert_true(by_world_error(world).message[0]);                                             \
        assert_int_equal(by_world_hash(world), before);                                            \
    } while (false)

static void numbers_that_are_not_finite_change_nothing(void **state) {
    const float bad_numbers[] = {NAN, INFINITY, -INFINITY, 1e30f};
    ByWorld *world = world_with_ground(1);
    ByBody body = add_body(world, vec3(0, 1, 0), ball(1, 1));
    ByBody lift = add_fixed(world, BY_KINEMATIC, vec3(5, 1, 0), ball(1, 1));
    ByBody walker = by_character_create(world, &(ByCharacterDef){.position = {9, 1, 0}});
    ByJoint joint = add_hinge(world, (ByBody){0}, body, vec3_all(0));
    for (int i = 0; i < COUNT_OF(bad_numbers); i++) {
        float x = bad_numbers[i];
        Vec3 bad = {0, x, 0}, good = {1, 0, 0};
        assert_null(by_world_create(&(ByWorldDef){bad}));
        assert_refused(world, by_body_create(world, &(ByBodyDef){.pose.position = bad}),
                       BY_BAD_VALUE);
        assert_refused(world, by_body_create(world, &(ByBodyDef){.pose.rotation.w = x}),
                       BY_BAD_VALUE);
        assert_refused(world, by_body_teleport(world, body, (Pose){bad}), BY_BAD_VALUE);
        assert_refused(world, by_body_move_to(world, lift, (Pose){bad}), BY_BAD_VALUE);
        assert_refused(world, by_body_set_velocity(world, body, good, bad), BY_BAD_VALUE);
        assert_refused(world, by_body_set_damping(world, body, 0, x), BY_BAD_VALUE);
        assert_refused(world, by_body_set_mass(world, body, &(ByMass){x}), BY_BAD_VALUE);
        assert_refused(world, by_body_add_force(world, body, good, bad), BY_BAD_VALUE);
        assert_refused(world, by_body_add_torque(world, body, bad), BY_BAD_VALUE);
        assert_refused(world, by_body_add_impulse(world, body, bad, good), BY_BAD_VALUE);
        assert_refused(world, by_shape_create(world, body, &(ByShapeDef){BY_SPHERE, .radius = x}),
                       BY_BAD_VALUE);
        assert_refused(
            world,
            by_scenery_create(world, &(ByShapeDef){BY_SPHERE, .radius = 1, .friction = x}, 1),
            BY_BAD_VALUE);
        assert_refused(world, by_heightfield_create(world, (float[]){0, 0, x, 0}, 2, 2, 1),
                       BY_BAD_VALUE);
        assert_refused(world, by_joint_create(world, &(ByJointDef){.b = body, .anchor = bad}),
                       BY_BAD_VALUE);
        assert_refused(world, by_joint_set_motor(world, joint, (ByMotor){BY_MOTOR_SPEED, x}),
                       BY_BAD_VALUE);
        assert_refused(world, by_joint_set_limit(world, joint, (ByLimit){true, fabsf(x), 1}),
                       BY_BAD_VALUE);
        assert_refused(world, by_joint_set_spring(world, joint, (BySpring){.rest = x}),
                       BY_BAD_VALUE);
        assert_refused(world, by_world_ray(world, bad, good, 1, NULL), BY_BAD_VALUE);
        assert_refused(world, by_world_ray(world, good, bad, 1, NULL), BY_BAD_VALUE);
        assert_refused(world, by_character_move(world, walker, bad), BY_BAD_VALUE);
        assert_refused(world, by_character_create(world, &(ByCharacterDef){.radius = x}),
                       BY_BAD_VALUE);
    }
    by_world_destroy(world);
}

static void things_with_no_size_or_of_the_wrong_kind_are_refused(void **state) {
    ByWorld *world = world_with_ground(1);
    ByBody body = add_body(world, vec3(0, 1, 0), ball(1, 1));
    const Vec3 flat[] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}};
    ByShapeDef mesh = {BY_MESH,
                       .geometry = by_mesh_create(world, flat, 4, (uint32_t[]){0, 2, 1}, 1)};
    add_fixed(world, BY_STATIC, vec3_all(0), mesh);
    for (int kind = BY_BOX; kind < BY_HULL; kind++) {
        assert_refused(world, by_shape_create(world, body, &(ByShapeDef){(ByShapeKind)kind}),
                       BY_BAD_VALUE);
    }
    assert_refused(
        world,
        by_shape_create(world, body, &(ByShapeDef){BY_SPHERE, .radius = 1, .scale = {1, 2, 1}}),
        BY_BAD_VALUE);
    assert_refused(world, by_shape_create(world, body, &mesh), BY_BAD_VALUE);
    assert_refused(world, by_world_sweep(world, &mesh, vec3(1, 0, 0), 1, NULL), BY_BAD_VALUE);
    assert_refused(world, by_geometry_destroy(world, mesh.geometry), BY_BAD_VALUE);
    assert_refused(world, by_hull_create(world, flat, 4), BY_BAD_VALUE);
    assert_refused(world, by_hull_create(world, flat, -1), BY_BAD_VALUE);
    assert_refused(world, by_mesh_create(world, flat, 4, (uint32_t[]){0, 1, 4}, 1), BY_BAD_VALUE);
    assert_refused(world, by_scenery_create(world, &mesh, 0), BY_BAD_VALUE);
    assert_refused(world, by_joint_create(world, &(ByJointDef){BY_HINGE, .b = body}), BY_BAD_VALUE);
    assert_refused(world, by_joint_create(world, &(ByJointDef){BY_BALL, body, body}), BY_BAD_VALUE);
    assert_refused(world, by_body_move_to(world, body, POSE_IDENTITY), BY_BAD_VALUE);
    assert_refused(world, by_character_move(world, body, vec3_all(0)), BY_BAD_VALUE);
    by_world_destroy(world);
}

static void a_stale_handle_never_names_what_took_its_place(void **state) {
    ByWorld *world = world_with_ground(1);
    ByShapeDef def = ball(1, 1);
    ByBody body = by_body_create(world, &(ByBodyDef){0});
    ByShape shape = by_shape_create(world, body, &def);
    ByJoint joint = add_hinge(world, (ByBody){0}, body, vec3_all(0));
    ByScenery scenery = by_scenery_create(world, &def, 1);
    by_body_destroy(world, body);
    by_scenery_destroy(world, scenery);
    ByBody heir = add_body(world, vec3(0, 5, 0), def);
    add_hinge(world, (ByBody){0}, heir, vec3_all(0));
    assert_int_equal(by_scenery_create(world, &def, 1).index, scenery.index);
    assert_int_equal(heir.index, body.index);
    assert_refused(world, by_body_destroy(world, body), BY_STALE_HANDLE);
    assert_refused(world, by_body_pose(world, (ByBody){1U << 30, 1}), BY_STALE_HANDLE);
    assert_refused(world, by_body_add_force(world, body, vec3(1, 0, 0), vec3_all(0)),
                   BY_STALE_HANDLE);
    assert_refused(world, by_shape_create(world, body, &def), BY_STALE_HANDLE);
    assert_refused(world, by_shape_set(world, shape, &def), BY_STALE_HANDLE);
    assert_refused(world, by_shape_destroy(world, shape), BY_STALE_HANDLE);
    assert_refused(world, by_joint_state(world, joint), BY_STALE_HANDLE);
    assert_refused(world, by_joint_destroy(world, joint), BY_STALE_HANDLE);
    assert_refused(world, by_joint_create(world, &(ByJointDef){BY_BALL, body, heir}),
                   BY_STALE_HANDLE);
    assert_refused(world, by_scenery_destroy(world, scenery), BY_STALE_HANDLE);
    assert_refused(world, by_world_step_islands(world, &body, 1), BY_STALE_HANDLE);
    by_world_destroy(world);
}

typedef struct {
    ByWorld *world;
    Random random;
    ByBody bodies[12];
    ByShape shapes[12];
    ByJoint joints[12];
    ByScenery scenery;
} Meddler;

// Anywhere from a thousandth to a million.
static float any_size(Random *random) {
    return scalar_exp(random_between(random, -7, 14));
}

static void meddle_with_joint(Meddler *m, int slot, ByBody body) {
    Random *random = &m->random;
    ByJointDef def = {(ByJointKind)random_below(random, BY_GEAR + 1), .b = body,
                      .leader = m->joints[slot], .ratio = -2};
    def.a = m->bodies[random_below(random, 12)];
    def.follower = m->joints[random_below(random, 12)];
    def.anchor = random_vector(random, 2);
    def.anchor_b = def.axis = random_vector(random, 2);
    def.limit = (ByLimit){random_below(random, 2), -1, 1};
    def.motor = (ByMotor){(ByMotorMode)random_below(random, 3), 3};
    def.motor.max_force = any_size(random);
    def.spring.stiffness = random_below(random, 3) ? 0 : any_size(random);
    m->joints[random_below(random, 12)] = by_joint_create(m->world, &def);
}

static void meddle(Meddler *m) {
    Random *random = &m->random;
    int slot = random_below(random, 12), choice = random_below(random, 14);
    ByBody body = m->bodies[slot];
    Pose pose = {.rotation = random_rotation(random)};
    pose.position = vec3_add(vec3(0, 1, 0), random_vector(random, 1.5f));
    ByShapeDef shape = any_convex(m->world, (ByShapeKind)random_below(random, BY_HULL + 1), random);
    shape.mass = any_size(random);
    shape.sensor = random_below(random, 6) == 0;
    shape.reports = random_below(random, 2);
    if (!by_body_exists(m->world, body)) {
        m->bodies[slot] = slot ? by_body_create(m->world, &(ByBodyDef){.pose = pose})
                               : by_character_create(m->world, &(ByCharacterDef){pose.position});
        m->shapes[slot] = by_shape_create(m->world, m->bodies[slot], &shape);
    } else if (choice < 4) {
        meddle_with_joint(m, slot, body);
    } else if (choice == 4) {
        by_body_destroy(m->world, body);
    } else if (choice == 5) {
        by_joint_destroy(m->world, m->joints[slot]);
        by_shape_destroy(m->world, m->shapes[slot]);
    } else if (choice == 6) {
        by_body_set_type(m->world, body, (ByBodyType)(random_below(random, 4) % 3));
    } else if (choice == 7) {
        by_body_teleport(m->world, body, pose);
    } else if (choice == 8) {
        by_shape_set(m->world, m->shapes[slot], &shape);
    } else if (choice == 9) {
        shape.pose = pose;
        by_scenery_destroy(m->world, m->scenery);
        m->scenery = by_scenery_create(m->world, &shape, 1);
    } else if (choice == 10) {
        shape.parent = m->shapes[slot];
        by_shape_create(m->world, body, &shape);
    } else {
        by_body_move_to(m->world, body, pose);
        by_character_move(m->world, body, pose.position);
        by_body_add_impulse(m->world, body, vec3_scale(pose.position, shape.mass), pose.position);
    }
}

// Loading checks every number and link, so a world that loads is sound.
static void any_series_of_edits_leaves_a_sound_world_that_a_loaded_copy_follows(void **state) {
    static uint8_t bytes[1 << 20];
    for (uint32_t seed = 0; seed < 40; seed++) {
        Meddler first = {world_with_ground(0.6f), {seed}};
        ByWorld *copy = by_world_create(NULL);
        for (int round = 0; round < 150; round++) {
            size_t size = by_world_save(first.world, bytes, sizeof bytes);
            if (by_world_load(copy, bytes, size) != BY_OK) {
                fail_msg("seed %u, round %d: %s", seed, round, by_world_error(copy).message);
            }
            Meddler second = first;
            second.world = copy;
            for (int i = 0; i < 2; i++) {
                Meddler *meddler = i ? &second : &first;
                meddle(meddler);
                run_seconds(meddler->world, round % 25 == 0 ? 1 : (float)(round % 3) / 60);
            }
            assert_int_equal(by_world_hash(copy), by_world_hash(first.world));
        }
        by_world_destroy(copy);
        by_world_destroy(first.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_that_are_not_finite_change_nothing),
        cmocka_unit_test(things_with_no_size_or_of_the_wrong_kind_are_refused),
        cmocka_unit_test(a_stale_handle_never_names_what_took_its_place),
        cmocka_unit_test(any_series_of_edits_leaves_a_sound_world_that_a_loaded_copy_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
