#include "base/maths.h"
#include "base/random.h"
#include "support/check.h"

enum {
    SAMPLES = 5000,
};

#define assert_same_point(a, b, tolerance) assert_near(vec3_distance(a, b), 0, tolerance)

static Vec3 any_point(Random *random) {
    Vec3 point;
    point.x = random_between(random, -1, 1);
    point.y = random_between(random, -1, 1);
    point.z = random_between(random, -1, 1);
    return point;
}

static Quat any_rotation(Random *random) {
    Vec3 axis = vec3_unit(any_point(random));
    return quat_about(axis, random_between(random, -2 * PI, 2 * PI));
}

static Pose any_pose(Random *random) {
    Vec3 position = any_point(random);
    return (Pose){position, any_rotation(random)};
}

static void rotations_are_right_handed(void **state) {
    Vec3 x = vec3_axis(0), y = vec3_axis(1), z = vec3_axis(2);
    assert_same_point(vec3_cross(x, y), z, 0);
    assert_same_point(quat_rotate(quat_about(z, PI / 2), x), y, 1e-6);
    assert_same_point(quat_rotate(quat_about(y, PI / 2), z), x, 1e-6);
}

static void quaternions_and_matrices_agree(void **state) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        Quat a = any_rotation(&random), b = any_rotation(&random);
        Vec3 point = any_point(&random);
        Mat3 matrix = mat3_from_quat(a);
        Vec3 turned = quat_rotate(a, point);
        assert_same_point(mat3_apply(matrix, point), turned, 2e-6);
        assert_same_point(mat3_unapply(matrix, turned), point, 4e-6);
        assert_same_point(mat3_apply(mat3_transpose(matrix), turned), point, 4e-6);
        assert_same_point(quat_rotate(quat_from_mat3(matrix), point), turned, 4e-6);

        Vec3 by_both = quat_rotate(a, quat_rotate(b, point));
        assert_same_point(quat_rotate(quat_mul(a, b), point), by_both, 4e-6);
        assert_same_point(mat3_apply(mat3_mul(matrix, mat3_from_quat(b)), point), by_both, 4e-6);
    }
}

static void a_turn_is_read_back_the_short_way_round(void **state) {
    Random random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        Vec3 axis = vec3_unit(any_point(&random));
        float angle = random_between(&random, -3.1f, 3.1f);
        Vec3 turn = vec3_scale(axis, angle);
        assert_same_point(quat_to_turn(quat_about(axis, angle)), turn, 2e-6);
        assert_same_point(quat_to_turn(quat_about(axis, angle + 2 * PI)), turn, 4e-6);
    }
    assert_true(vec3_is_zero(quat_to_turn(QUAT_IDENTITY)));
}

static void the_turn_between_directions_is_found_even_for_opposites(void **state) {
    Random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        Vec3 from = vec3_unit(any_point(&random)), to = vec3_unit(any_point(&random));
        assert_same_point(quat_rotate(quat_between(from, to), from), to, 1e-4);
        assert_same_point(quat_rotate(quat_between(from, vec3_negate(from)), from),
                          vec3_negate(from), 2e-6);
        assert_near(vec3_dot(vec3_perpendicular(from), from), 0, 1e-6);
        assert_near(vec3_length(vec3_perpendicular(from)), 1, 1e-6);
        assert_near(vec3_dot(vec3_reject(to, from), from), 0, 1e-6);
    }
}

static void a_blend_takes_the_short_way(void **state) {
    Vec3 up = vec3_axis(1);
    Pose from = {vec3(0, 0, 0), quat_about(up, 0.2f)};
    Pose to = {vec3(2, 4, 6), quat_about(up, 0.6f + 2 * PI)};
    Pose half = pose_blend(from, to, 0.5f);
    assert_same_point(half.position, vec3(1, 2, 3), 0);
    assert_same_point(quat_to_turn(half.rotation), vec3(0, 0.4f, 0), 1e-6);
}

static void poses_compose_and_come_apart(void **state) {
    Random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        Pose outer = any_pose(&random), inner = any_pose(&random);
        Vec3 point = any_point(&random);
        Pose both = pose_mul(outer, inner);
        Vec3 moved = pose_apply(inner, point);
        assert_same_point(pose_apply(both, point), pose_apply(outer, moved), 1e-5);
        assert_same_point(pose_apply(pose_within(outer, both), point), moved, 1e-5);
        assert_same_point(pose_unapply(inner, moved), point, 1e-5);
    }
}

static void a_posed_box_is_the_tightest_around_its_corners(void **state) {
    Random random = {5};
    for (int i = 0; i < SAMPLES; i++) {
        Vec3 centre = any_point(&random);
        Bounds box = bounds_around(centre, vec3_abs(any_point(&random)));
        Pose pose = any_pose(&random);
        Bounds corners = BOUNDS_EMPTY;
        for (int bits = 0; bits < 8; bits++) {
            Vec3 corner = {bits & 1 ? box.low.x : box.high.x, bits & 2 ? box.low.y : box.high.y,
                           bits & 4 ? box.low.z : box.high.z};
            corners = bounds_include(corners, pose_apply(pose, corner));
        }
        assert_same_point(bounds_posed(box, pose).low, corners.low, 1e-5);
        assert_same_point(bounds_posed(box, pose).high, corners.high, 1e-5);
    }
}

static void boxes_include_their_faces(void **state) {
    Bounds box = {{0, 0, 0}, {1, 1, 1}};
    for (int axis = 0; axis < 3; axis++) {
        Vec3 next = vec3_axis(axis), past = vec3_scale(next, 1.001f);
        assert_true(bounds_overlap(box, (Bounds){next, vec3_all(3)}));
        assert_false(bounds_overlap(box, (Bounds){past, vec3_all(3)}));
        assert_false(bounds_overlap((Bounds){past, vec3_all(3)}, box));
        assert_true(bounds_hold(box, next));
        assert_false(bounds_hold(box, past));
    }
    assert_false(bounds_overlap(box, BOUNDS_EMPTY));
    assert_true(bounds_contain(box, bounds_join(box, BOUNDS_EMPTY)));
    assert_false(bounds_contain(box, bounds_grow(box, 0.01f)));
}

static void what_has_no_direction_gets_the_fallback(void **state) {
    assert_true(vec3_is_zero(vec3_unit(vec3_all(0))));
    assert_same_point(vec3_unit_or(vec3_all(1e-30f), vec3_axis(1)), vec3_axis(1), 0);
    assert_near(quat_unit((Quat){0}).w, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotations_are_right_handed),
        cmocka_unit_test(quaternions_and_matrices_agree),
        cmocka_unit_test(a_turn_is_read_back_the_short_way_round),
        cmocka_unit_test(the_turn_between_directions_is_found_even_for_opposites),
        cmocka_unit_test(a_blend_takes_the_short_way),
        cmocka_unit_test(poses_compose_and_come_apart),
        cmocka_unit_test(a_posed_box_is_the_tightest_around_its_corners),
        cmocka_unit_test(boxes_include_their_faces),
        cmocka_unit_test(what_has_no_direction_gets_the_fallback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
