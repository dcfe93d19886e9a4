// Motion that a textbook predicts, within 1%.
#include "physics/rig.h"

#include <math.h>

static void a_projectile_follows_its_parabola(void **state) {
    ByWorld *world = world_with_gravity();
    ByBody shot = add_body(world, vec3_all(0), ball(0.1f, 1));
    by_body_set_velocity(world, shot, vec3(10, 20, 0), vec3_all(0));
    run_seconds(world, 2);
    assert_near(position_of(world, shot).x, 20, 1e-3);
    assert_near(position_of(world, shot).y, 40 - GRAVITY * 2, 0.01 * (40 - GRAVITY * 2));
    assert_near(by_body_velocity(world, shot).y, 20 - GRAVITY * 2, 1e-3);
    by_world_destroy(world);
}

// The time of ten swings, from the first crossing of the middle.
static double period_of(ByWorld *world, ByBody bob) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int tick = 0; crossings < 11 && tick < 6000; tick++) {
        float before = position_of(world, bob).x;
        by_world_step(world);
        float after = position_of(world, bob).x;
        if (before > 0 && after <= 0) {
            last = (tick + before / (before - after)) / BY_TICKS_PER_SECOND;
            first = crossings++ == 0 ? last : first;
        }
    }
    return (last - first) / 10;
}

static void a_pendulum_keeps_its_period_and_its_swing(void **state) {
    const ByJointKind kinds[] = {BY_HINGE, BY_BALL, BY_ROPE};
    const float length = 2, angle = 0.3f;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        ByWorld *world = world_with_gravity();
        Vec3 start = {length * sinf(angle), -length * cosf(angle), 0};
        ByBody bob = add_body(world, start, ball(0.05f, 5));
        by_joint_create(world,
                        &(ByJointDef){kinds[i], .b = bob, .axis = {0, 0, 1}, .anchor_b = start,
                                      .limit.high = kinds[i] == BY_ROPE ? length : 0});
        double lowest = -5 * GRAVITY * length, energy = energy_of(world, &bob, 1) - lowest;
        double period = 2 * PI * sqrtf(length / GRAVITY) * (1 + angle * angle / 16);
        assert_near(period_of(world, bob), period, 0.01 * period);
        assert_between(energy_of(world, &bob, 1) - lowest, 0.6 * energy, energy);
        by_world_destroy(world);
    }
}

// Gravity is tilted in place of the ground.
static ByWorld *slope(float angle, float heading, float friction) {
    ByWorld *world = world_with_ground(friction);
    Vec3 downhill = {sinf(angle) * cosf(heading), -cosf(angle), sinf(angle) * sinf(heading)};
    by_world_set_gravity(world, vec3_scale(downhill, GRAVITY));
    return world;
}

static float slip_at(float angle, float heading) {
    ByWorld *world = slope(angle, heading, 0.9f);
    ByShapeDef shape = box(0.6f, 0.1f, 0.3f, 10);
    shape.friction = 0.4f;
    ByBody block = add_body(world, vec3(0, 0.1f, 0), shape);
    run_seconds(world, 1);
    Vec3 start = position_of(world, block);
    run_seconds(world, 3);
    float slip = vec3_distance(position_of(world, block), start);
    by_world_destroy(world);
    return slip;
}

static void a_block_slips_at_the_angle_of_the_mean_friction_whichever_way_it_faces(void **state) {
    const float critical = atanf(0.6f); // the geometric mean of 0.9 and 0.4
    for (int i = 0; i < 4; i++) {
        assert_near(slip_at(0.99f * critical, 0.5f * (float)i), 0, 1e-3);
        assert_between(slip_at(1.01f * critical, 0.5f * (float)i), 0.3, 0.7);
    }
}

static void round_things_roll_downhill_as_their_inertia_says(void **state) {
    const float angle = 0.3f, seconds = 3;
    const ByShapeDef shapes[] = {wheel(0.4f, 3), ball(0.4f, 3)};
    const float shares[] = {2.0f / 3, 5.0f / 7};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ByWorld *world = slope(angle, 0, 0.9f);
        ByBody body = add_body(world, vec3(0, 0.4f, 0), shapes[i]);
        run_seconds(world, seconds);
        float speed = shares[i] * GRAVITY * sinf(angle) * seconds;
        assert_near(by_body_velocity(world, body).x, speed, 0.01 * speed);
        assert_near(position_of(world, body).x, speed * seconds / 2, 0.005 * speed * seconds);
        assert_near(by_body_spin(world, body).z, -speed / 0.4f, 0.01 * speed / 0.4f);
        by_world_destroy(world);
    }
}

static void collisions_conserve_momentum_and_add_no_energy(void **state) {
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        ByWorld *world = by_world_create(NULL);
        ByBody bodies[2];
        for (int i = 0; i < 2; i++) {
            ByShapeDef shape =
                any_convex(world, (ByShapeKind)random_below(&random, BY_HULL + 1), &random);
            shape.mass = i ? 7 : 2;
            shape.restitution = round % 2 ? 0.5f : 0;
            shape.pose.rotation = random_rotation(&random);
            bodies[i] = add_body(world, vec3(2 * (float)i, 0.1f * (float)i, 0), shape);
        }
        by_body_set_velocity(world, bodies[0], vec3(5, 0, 0), vec3_all(0));
        run_seconds(world, 1);
        Vec3 second = by_body_velocity(world, bodies[1]);
        Vec3 momentum =
            vec3_add_scaled(vec3_scale(by_body_velocity(world, bodies[0]), 2), second, 7);
        assert_vec3_near(momentum, vec3(10, 0, 0), 0.01);
        assert_true(second.x > 0.1f);
        assert_between(energy_of(world, bodies, 2), 5, 25);
        by_world_destroy(world);
    }
}

static void a_bounce_takes_the_greater_restitution(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByShapeDef lively = ball(0.3f, 1), dull = ball(0.3f, 3);
    lively.restitution = 0.8f;
    dull.restitution = 0.1f;
    ByBody a = add_body(world, vec3_all(0), lively), b = add_body(world, vec3(2, 0, 0), dull);
    by_body_set_velocity(world, a, vec3(4, 0, 0), vec3_all(0));
    run_seconds(world, 1);
    assert_near(by_body_velocity(world, a).x, 1 - 0.8 * 3, 0.014);
    assert_near(by_body_velocity(world, b).x, 1 + 0.8, 0.018);
    by_world_destroy(world);
}

static void a_tumbling_body_keeps_its_angular_momentum_and_flips(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByBody slab = add_body(world, vec3_all(0), box(0.1f, 0.4f, 0.9f, 5));
    by_body_set_velocity(world, slab, vec3_all(0), vec3(0.3f, 10, 0.3f));
    Vec3 momentum = angular_momentum_of(world, slab);
    double energy = energy_of(world, &slab, 1);
    float lowest = 1;
    for (int tick = 0; tick < 1200; tick++) {
        by_world_step(world);
        lowest =
            scalar_min(lowest, quat_rotate(by_body_pose(world, slab).rotation, vec3(0, 1, 0)).y);
    }
    assert_vec3_near(angular_momentum_of(world, slab), momentum, 0.01 * vec3_length(momentum));
    assert_near(energy_of(world, &slab, 1), energy, 0.01 * energy);
    assert_true(lowest < -0.9f);
    by_world_destroy(world);
}

static void a_spring_has_its_sag_and_its_period(void **state) {
    ByWorld *world = by_world_create(&(ByWorldDef){{-GRAVITY, 0, 0}});
    ByBody weight = add_body(world, vec3(4 * GRAVITY / 100, 0, 0), ball(0.1f, 4));
    ByJoint joint = by_joint_create(
        world, &(ByJointDef){BY_SLIDER, .b = weight, .axis = {1, 0, 0}, .spring = {100}});
    assert_near(period_of(world, weight), 2 * PI * 0.2, 0.01 * 2 * PI * 0.2);
    by_joint_set_spring(world, joint, (BySpring){100, 40});
    run_seconds(world, 3);
    assert_near(by_joint_state(world, joint).position, -4 * GRAVITY / 100, 0.003);
    by_world_destroy(world);
}

static void mass_comes_from_density_scale_and_place(void **state) {
    ByWorld *world = by_world_create(NULL);
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] = vec3(i & 1 ? 2 : 0, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
    }
    ByShapeDef hull = {BY_HULL, .geometry = by_hull_create(world, corners, 8), .scale = {1, 2, 3},
                       .density = 10};
    ByShapeDef plain = {.half_size = {1, 2, 3}, .pose.position.x = 1, .density = 10};
    const ByShapeDef shapes[] = {hull, plain};
    for (int i = 0; i < 2; i++) {
        ByMass mass = by_body_mass(world, add_body(world, vec3_all(0), shapes[i]));
        assert_near(mass.mass, 480, 0.01);
        assert_vec3_near(mass.centre, vec3(1, 0, 0), 1e-5);
        assert_vec3_near(mass.inertia[0], vec3(480 * 13 / 3.0f, 0, 0), 0.1);
        assert_vec3_near(mass.inertia[2], vec3(0, 0, 480 * 5 / 3.0f), 0.1);
    }
    ByBody pill =
        add_body(world, vec3_all(0), (ByShapeDef){BY_CAPSULE, .radius = 1, .half_height = 1});
    assert_near(by_body_mass(world, pill).mass, 1000 * PI * (2 + 4.0 / 3), 0.1);
    by_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_projectile_follows_its_parabola),
        cmocka_unit_test(a_pendulum_keeps_its_period_and_its_swing),
        cmocka_unit_test(a_block_slips_at_the_angle_of_the_mean_friction_whichever_way_it_faces),
        cmocka_unit_test(round_things_roll_downhill_as_their_inertia_says),
        cmocka_unit_test(collisions_conserve_momentum_and_add_no_energy),
        cmocka_unit_test(a_bounce_takes_the_greater_restitution),
        cmocka_unit_test(a_tumbling_body_keeps_its_angular_momentum_and_flips),
        cmocka_unit_test(a_spring_has_its_sag_and_its_period),
        cmocka_unit_test(mass_comes_from_density_scale_and_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
