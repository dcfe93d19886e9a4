// Putting parts on a machine: one, a row, a slab, a twin, or a paste.
#include "edit/aim.h"
#include "edit/building.h"
#include "edit/clip.h"
#include "edit/workbench.h"

static const Cell CORE = {0, 0, 0};

static Plan plan_of(Workbench *bench, const char *type, Cell cell, Cell last) {
    Part part = part_make(catalogue_find(bench->catalogue, type), cell, 0);
    return plan_fill(&bench->editor, &part, last);
}

static void every_part_turns_itself_to_be_held_on_every_face(void **state) {
    Workbench *bench = *state;
    for (int type = 0; type < catalogue_count(bench->catalogue); type++) {
        const PartType *kind = catalogue_at(bench->catalogue, type);
        for (int face = 0; face < FACE_COUNT && !(kind->traits & TRAIT_CORE); face++) {
            int part = workbench_put_on(bench, kind->id, CORE, (Face)face);
            const PartLink *link = &bench->editor.structure.links.items[part];
            assert_false(link->disconnected);
            assert_false(link->seized);
            if (kind->joint.kind != JOINT_NONE && kind->joint.kind != JOINT_ROPE) {
                assert_int_equal(link->host, 0);
            }
            editor_undo(&bench->editor);
        }
    }
}

static void wheels_on_either_side_stay_upright_and_drive_forward(void **state) {
    Workbench *bench = *state;
    for (int face = FACE_POS_X; face <= FACE_NEG_X; face++) {
        const Part *wheel =
            workbench_part(bench, workbench_put_on(bench, "wheel", CORE, (Face)face));
        assert_near(part_drive_direction(wheel).z, 1, 1e-6);
        assert_int_equal(rotation_face(wheel->rotation, FACE_POS_Y), FACE_POS_Y);
    }
}

static void a_jet_pushes_on_the_face_that_it_is_put_on(void **state) {
    Workbench *bench = *state;
    int jet = workbench_put_on(bench, "thruster", CORE, FACE_NEG_Z);
    assert_near(part_direction(workbench_part(bench, jet)).z, 1, 1e-6);
}

static void a_part_that_touches_but_is_not_held_is_refused_in_words(void **state) {
    Plan plan = plan_of(*state, "hinge", (Cell){1, 0, 0}, (Cell){1, 0, 0});
    assert_int_equal(plan.verdict, PLAN_REFUSED);
    assert_contains(plan.why_not.message, "Hinge");
    assert_contains(plan.why_not.message, "turn it");
    plan_destroy(&plan);
}

static void a_part_that_touches_nothing_is_allowed_and_disconnected(void **state) {
    Workbench *bench = *state;
    Plan plan = plan_of(bench, "block", (Cell){4, -3, 0}, (Cell){4, -3, 0});
    assert_int_equal(plan.verdict, PLAN_LOOSE);
    plan_carry_out(&plan, &bench->editor);
    assert_int_equal(bench->editor.structure.disconnected_count, 1);
    plan_destroy(&plan);
}

static void a_slab_fills_round_what_is_in_its_way_and_is_one_step(void **state) {
    Workbench *bench = *state;
    Plan plan = plan_of(bench, "block", (Cell){2, 0, 2}, (Cell){-2, 0, -1});
    assert_int_equal(plan.verdict, PLAN_HELD);
    assert_int_equal(plan.cost, 5 * 4 - 1);
    plan_carry_out(&plan, &bench->editor);
    assert_int_equal(workbench_count(bench), 5 * 4);
    editor_undo(&bench->editor);
    assert_int_equal(workbench_count(bench), 1);
    plan_destroy(&plan);
}

static void a_row_of_long_parts_lies_end_to_end(void **state) {
    Plan plan = plan_of(*state, "beam", (Cell){0, 1, 0}, (Cell){-5, 1, 0});
    assert_int_equal(plan.parts.count, 3);
    assert_int_equal(plan.parts.items[2].part.cell.x, -6);
    plan_destroy(&plan);
}

static void placing_past_the_part_limit_is_refused_in_words(void **state) {
    Workbench *bench = *state;
    Plan plan = plan_of(bench, "block", (Cell){-10, 1, -10}, (Cell){9, 10, 9});
    assert_int_equal(plan.parts.count, BLUEPRINT_MAX_PARTS);
    assert_int_equal(plan.verdict, PLAN_REFUSED);
    assert_contains(plan.why_not.message, "at most 4000 parts");
    plan_destroy(&plan);
}

static void three_side_blocks_and_a_centre_one_paste_as_seven_and_only_once(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    for (int x = 0; x < 4; x++) {
        workbench_put(bench, "block", (Cell){x, 1, 0}, 0);
    }
    editor_select_all(editor);
    editor_select(editor, 0, false);
    Blueprint clip = clip_of_selection(editor);
    editor_load(editor, &(Blueprint){0});
    editor->mirror = true;

    Plan plan = plan_paste(editor, &clip, CORE);
    plan_carry_out(&plan, editor);
    assert_int_equal(workbench_count(bench), 7);
    plan_destroy(&plan);
    plan = plan_paste(editor, &clip, CORE);
    assert_int_equal(plan.parts.count, 0);
    assert_contains(plan.why_not.message, "there already");
    plan_destroy(&plan);
    blueprint_destroy(&clip);
}

static void pasting_in_place_with_mirror_on_adds_the_missing_side(void **state) {
    Workbench *bench = *state;
    workbench_put(bench, "block", (Cell){1, 0, 0}, 0);
    workbench_put_on(bench, "wheel", (Cell){1, 0, 0}, FACE_POS_X);
    editor_select_all(&bench->editor);
    Blueprint clip = clip_of_selection(&bench->editor);
    bench->editor.mirror = true;
    Plan plan = plan_paste(&bench->editor, &clip, CORE);
    assert_int_equal(plan.verdict, PLAN_HELD);
    plan_carry_out(&plan, &bench->editor);
    assert_int_equal(workbench_count(bench), 5);
    assert_int_equal(bench->editor.structure.disconnected_count, 0);
    plan_destroy(&plan);
    blueprint_destroy(&clip);
}

static void a_pasted_motor_reads_the_pasted_sensor_on_its_own_side(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    int sensor = workbench_put(bench, "sensor", (Cell){3, 0, 0}, 0);
    int jet = workbench_put(bench, "thruster", (Cell){4, 0, 0}, 0);
    Binding binding = {.mode = BINDING_SENSOR};
    memcpy(binding.source, workbench_part(bench, sensor)->id, sizeof binding.source);
    editor_select_only(editor, jet);
    editor_bind(editor, &binding);
    editor_select(editor, sensor, true);

    Blueprint copied = clip_of_selection(editor), clip;
    Bytes code = {0};
    assert_true(clip_write_code(&code, &copied));
    assert_true(clip_read_code(&clip, (const char *)code.data, bench->catalogue));
    editor->mirror = true;
    Plan plan = plan_paste(editor, &clip, (Cell){0, 0, 5});
    plan_carry_out(&plan, editor);
    for (int side = -1; side <= 1; side += 2) {
        const Blueprint *blueprint = &editor->blueprint;
        const Part *copy =
            workbench_part(bench, blueprint_part_at(blueprint, (Cell){4 * side, 0, 5}));
        assert_int_equal(blueprint_source(blueprint, part_binding(copy)),
                         blueprint_part_at(blueprint, (Cell){3 * side, 0, 5}));
    }
    plan_destroy(&plan);
    bytes_destroy(&code);
    blueprint_destroy(&copied);
    blueprint_destroy(&clip);
}

static void a_clip_is_set_flush_against_any_face(void **state) {
    Workbench *bench = *state;
    workbench_put(bench, "beam", (Cell){7, 4, 7}, 0);
    workbench_put(bench, "block", (Cell){8, 5, 7}, 0);
    editor_select_all(&bench->editor);
    editor_select(&bench->editor, 0, false);
    Blueprint clip = clip_of_selection(&bench->editor);
    for (int face = 0; face < FACE_COUNT; face++) {
        Cell offset = clip_offset(&clip, (Pick){PICK_PART, 0, CORE, (Face)face});
        Plan plan = plan_paste(&bench->editor, &clip, offset);
        assert_int_equal(plan.verdict, PLAN_HELD);
        plan_destroy(&plan);
    }
    blueprint_destroy(&clip);
}

static void a_jet_can_be_aimed_six_ways_but_a_wheel_only_off_its_axle(void **state) {
    Workbench *bench = *state;
    int jet = workbench_put_on(bench, "thruster", CORE, FACE_POS_Y);
    editor_select_only(&bench->editor, jet);
    for (int face = 0; face < FACE_COUNT; face++) {
        assert_true(aim_selected(&bench->editor, (Face)face, NULL));
        assert_int_equal(face_nearest(part_direction(workbench_part(bench, jet))), face);
    }
    editor_select_only(&bench->editor, workbench_put_on(bench, "wheel", CORE, FACE_POS_X));
    Error why_not;
    assert_false(aim_selected(&bench->editor, FACE_POS_Y, &why_not));
    assert_contains(why_not.message, "come off");
}

static void a_line_of_sight_passes_through_the_plate_and_through_sliced_layers(void **state) {
    Workbench *bench = *state;
    const Blueprint *blueprint = &bench->editor.blueprint;
    int above = workbench_put_on(bench, "block", CORE, FACE_POS_Y);
    int below = workbench_put_on(bench, "block", CORE, FACE_NEG_Y);
    Vec3 high = vec3(0, 9, 0), down = vec3(0, -1, 0);
    assert_int_equal(pick_along(blueprint, 26, high, down).part, above);
    assert_int_equal(pick_along(blueprint, -1, high, down).part, below);
    assert_int_equal(pick_along(blueprint, 26, vec3(0, -9, 0), vec3(0, 1, 0)).face, FACE_NEG_Y);
    assert_int_equal(pick_along(blueprint, 26, vec3(2, 9, 0), down).kind, PICK_PLATE);
}

static void a_controller_takes_over_the_rotors_in_the_step_that_places_it(void **state) {
    Workbench *bench = *state;
    int rotor = workbench_put_on(bench, "propeller", CORE, FACE_POS_Y);
    Plan plan = plan_of(bench, "controller", (Cell){0, 0, 1}, (Cell){0, 0, 1});
    Built built = building_carry_out(&plan, &bench->editor);
    plan_destroy(&plan);
    assert_int_equal(built.rotors_linked, 1);
    assert_int_equal(bench->editor.lead, built.first);
    assert_int_equal(part_binding(workbench_part(bench, rotor))->mode, BINDING_FLIGHT);
    editor_undo(&bench->editor);
    assert_int_equal(workbench_count(bench), 2);
    assert_int_equal(part_binding(workbench_part(bench, rotor))->mode, BINDING_HOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(every_part_turns_itself_to_be_held_on_every_face),
        WORKBENCH_TEST(wheels_on_either_side_stay_upright_and_drive_forward),
        WORKBENCH_TEST(a_jet_pushes_on_the_face_that_it_is_put_on),
        WORKBENCH_TEST(a_part_that_touches_but_is_not_held_is_refused_in_words),
        WORKBENCH_TEST(a_part_that_touches_nothing_is_allowed_and_disconnected),
        WORKBENCH_TEST(a_slab_fills_round_what_is_in_its_way_and_is_one_step),
        WORKBENCH_TEST(a_row_of_long_parts_lies_end_to_end),
        WORKBENCH_TEST(placing_past_the_part_limit_is_refused_in_words),
        WORKBENCH_TEST(three_side_blocks_and_a_centre_one_paste_as_seven_and_only_once),
        WORKBENCH_TEST(pasting_in_place_with_mirror_on_adds_the_missing_side),
        WORKBENCH_TEST(a_pasted_motor_reads_the_pasted_sensor_on_its_own_side),
        WORKBENCH_TEST(a_controller_takes_over_the_rotors_in_the_step_that_places_it),
        WORKBENCH_TEST(a_clip_is_set_flush_against_any_face),
        WORKBENCH_TEST(a_jet_can_be_aimed_six_ways_but_a_wheel_only_off_its_axle),
        WORKBENCH_TEST(a_line_of_sight_passes_through_the_plate_and_through_sliced_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
