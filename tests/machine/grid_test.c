#include "machine/sketch.h"

static void the_rotations_are_numbered_as_in_machine_files(void **state) {
    static const char axes[] = "+X+Y+Z +X-Y-Z +X+Z-Y +X-Z+Y -X+Y-Z -X-Y+Z -X+Z+Y -X-Z-Y "
                               "+Y+X-Z +Y-X+Z +Y+Z+X +Y-Z-X -Y+X+Z -Y-X-Z -Y+Z-X -Y-Z+X "
                               "+Z+X+Y +Z-X-Y +Z+Y-X +Z-Y+X -Z+X-Y -Z-X+Y -Z+Y+X -Z-Y-X";
    for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        for (int axis = 0; axis < 3; axis++) {
            const char *name = &axes[7 * rotation + 2 * axis];
            Vec3 wanted = vec3_scale(vec3_axis(name[1] - 'X'), name[0] == '+' ? 1 : -1);
            assert_near(vec3_distance(rotation_vector((Rotation)rotation, vec3_axis(axis)), wanted),
                        0, 0);
            assert_near(
                vec3_distance(quat_rotate(rotation_quat((Rotation)rotation), vec3_axis(axis)),
                              wanted),
                0, 1e-6);
        }
    }
}

static void any_rotation_is_at_most_three_quarter_turns_away(void **state) {
    const Rotation keys[] = {0,
                             ROTATION_YAW,
                             ROTATION_PITCH,
                             ROTATION_ROLL,
                             rotation_inverse(ROTATION_YAW),
                             rotation_inverse(ROTATION_PITCH),
                             rotation_inverse(ROTATION_ROLL)};
    uint32_t reached = 0;
    for (int presses = 0; presses < 7 * 7 * 7; presses++) {
        reached |= 1U << rotation_then(rotation_then(keys[presses % 7], keys[presses / 7 % 7]),
                                       keys[presses / 49]);
    }
    assert_int_equal(reached, (1U << ROTATION_COUNT) - 1);
}

static void aiming_a_part_points_it_and_leaves_one_that_is_right_alone(void **state) {
    for (int i = 0; i < ROTATION_COUNT; i++) {
        Rotation present = (Rotation)i;
        assert_int_equal(rotation_then(present, rotation_inverse(present)), 0);
        assert_int_equal(rotation_aimed(present, FACE_POS_Y, rotation_face(present, FACE_POS_Y)),
                         present);
        for (Face wanted = 0; wanted < FACE_COUNT; wanted++) {
            assert_int_equal(rotation_face(rotation_aimed(present, FACE_POS_Y, wanted), FACE_POS_Y),
                             wanted);
        }
    }
}

static void a_part_is_refused_where_it_does_not_fit(void **state) {
    Blueprint rover = sketch_blueprint(*state, SKETCH_ROVER(""));
    const struct {
        const char *type;
        Cell cell;
        const char *why_not;
    } cases[] = {
        {"block", {1, 0, 1}, "The Beam is in the way"},
        {"beam", {14, 0, 0}, "That is outside the build area"},
        {"core", {0, 1, 0}, "A machine can have only one Core"},
        {"beam", {13, 26, -14}, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Part part = part_make(catalogue_find(*state, cases[i].type), cases[i].cell, 0);
        Error error = {0};
        assert_int_equal(blueprint_fits(&rover, &part, -1, &error), !cases[i].why_not[0]);
        assert_string_equal(error.message, cases[i].why_not);
    }
    blueprint_destroy(&rover);
}

static void a_machine_is_put_down_by_the_middle_of_its_lowest_cells(void **state) {
    Blueprint blueprint = sketch_blueprint(*state, "core 3 2 5; block 4 2 5; block 4 3 5");
    Pose grid = blueprint_grid_pose(&blueprint, (Pose){.position = {10, 1, -8}});
    assert_near(vec3_distance(pose_apply(grid, cell_centre((Cell){3, 2, 5})), vec3(9.75f, 1, -8)),
                0, 1e-6);
    blueprint_destroy(&blueprint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rotations_are_numbered_as_in_machine_files),
        cmocka_unit_test(any_rotation_is_at_most_three_quarter_turns_away),
        cmocka_unit_test(aiming_a_part_points_it_and_leaves_one_that_is_right_alone),
        cmocka_unit_test(a_part_is_refused_where_it_does_not_fit),
        cmocka_unit_test(a_machine_is_put_down_by_the_middle_of_its_lowest_cells),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
