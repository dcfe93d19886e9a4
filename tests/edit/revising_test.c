// Changing what is already placed, and what the studio says of it.
#include "edit/clip.h"
#include "edit/envelope.h"
#include "edit/groups.h"
#include "edit/wiring.h"
#include "edit/workbench.h"
#include "machine/presets.h"

static const Cell CORE = {0, 0, 0};

static void turning_a_placed_part_keeps_its_binding(void **state) {
    Workbench *bench = *state;
    int jet = workbench_put_on(bench, "thruster", CORE, FACE_NEG_Z);
    editor_select_only(&bench->editor, jet);
    editor_bind(&bench->editor, &(Binding){BINDING_TOGGLE, {KEY_J}});
    assert_true(editor_turn(&bench->editor, ROTATION_YAW, NULL));
    assert_near(scalar_abs(part_direction(workbench_part(bench, jet)).x), 1, 1e-6);
    assert_int_equal(part_binding(workbench_part(bench, jet))->keys[BINDING_POS], KEY_J);
}

static void a_selection_moves_through_itself_but_not_through_other_parts(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    editor_select(editor, workbench_put(bench, "block", (Cell){1, 0, 0}, 0), true);
    editor_select(editor, workbench_put(bench, "block", (Cell){2, 0, 0}, 0), true);
    Error why_not;
    assert_false(editor_move(editor, (Cell){-1, 0, 0}, &why_not));
    assert_string_equal(why_not.message, "The Core is in the way");
    assert_false(editor_move(editor, (Cell){13, 0, 0}, &why_not));
    assert_contains(why_not.message, "outside the build area");
    assert_true(editor_move(editor, (Cell){1, 0, 0}, NULL));
    assert_int_equal(editor_selected_cells(editor).low.x, 2);
}

static void a_twin_is_bound_set_moved_and_deleted_as_a_reflection(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    editor->mirror = true;
    int left = workbench_put_on(bench, "thruster", CORE, FACE_POS_X), right = left + 1;
    assert_near(part_direction(workbench_part(bench, right)).x, 1, 1e-6);
    editor_select_only(editor, left);
    editor_bind(editor, &(Binding){BINDING_HOLD, {KEY_D}});
    assert_int_equal(part_binding(workbench_part(bench, right))->keys[BINDING_POS], KEY_A);
    editor_set(editor, SETTING_POWER, 2);
    assert_near(part_setting(workbench_part(bench, right), SETTING_POWER), 2, 0);
    assert_true(editor_move(editor, (Cell){2, 0, 1}, NULL));
    assert_true(cell_equal(workbench_part(bench, right)->cell, (Cell){-3, 0, 1}));
    editor_remove_selected(editor);
    assert_int_equal(workbench_count(bench), 1);
}

static void one_change_sets_every_selected_part_that_has_the_setting(void **state) {
    Workbench *bench = *state;
    workbench_put_on(bench, "wheel", CORE, FACE_POS_X);
    workbench_put_on(bench, "wheel", CORE, FACE_NEG_X);
    editor_select_all(&bench->editor);
    editor_set(&bench->editor, SETTING_TORQUE, 4);
    assert_int_equal(blueprint_cost(&bench->editor.blueprint), 2 * 3 * 4);
}

static void a_whole_drag_is_one_step_and_no_change_is_none(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    editor->mirror = true;
    int wheel = workbench_put_on(bench, "wheel", CORE, FACE_POS_X);
    editor_select_only(editor, wheel);
    editor_set_gesture(editor, true);
    for (int frame = 0; frame < 100; frame++) {
        editor_set(editor, SETTING_POWER, 2 + (float)frame / 50);
    }
    editor_set_gesture(editor, false);
    editor_unset(editor, SETTING_TORQUE);
    assert_int_equal(editor->history.changes.count, 4); // two placed, and how each began the drag
    editor_undo(editor);
    assert_false(part_is_set(workbench_part(bench, wheel), SETTING_POWER));
    assert_int_equal(workbench_count(bench), 3);
}

static void the_selection_stays_on_its_part_as_others_go_and_come_back(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    int block = workbench_put_on(bench, "block", CORE, FACE_POS_X);
    editor_select_only(editor, workbench_put_on(bench, "truss", CORE, FACE_POS_Y));
    editor_remove(editor, block);
    assert_string_equal(editor_lead(editor)->type->id, "truss");
    editor_undo(editor);
    assert_string_equal(editor_lead(editor)->type->id, "truss");
    assert_int_equal(editor->selected_count, 1);
}

static void groups_nest_either_way_and_hand_on_their_parts(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    const Blueprint *blueprint = &editor->blueprint;
    for (int x = 1; x <= 3; x++) {
        workbench_put(bench, "block", (Cell){x, 0, 0}, 0);
    }
    editor_select(editor, 2, true);
    editor_select(editor, 3, true);
    int forearm = group_create(editor, "Forearm", NULL);
    editor_select(editor, 1, true);
    int arm = group_create(editor, "Arm", NULL);
    editor_select_only(editor, 3);
    int hand = group_create(editor, "Hand", NULL);
    assert_int_equal(blueprint->groups.items[forearm - 1].parent, arm);
    assert_int_equal(blueprint->groups.items[hand - 1].parent, forearm);

    group_dissolve(editor, forearm);
    assert_string_equal(blueprint->groups.items[0].name, "Arm");
    assert_int_equal(blueprint->groups.items[1].parent, 1);
    group_select(editor, 1);
    assert_int_equal(editor->selected_count, 3);
}

static void a_paste_brings_the_groups_that_were_copied_whole(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    const Blueprint *blueprint = &editor->blueprint;
    editor_select(editor, workbench_put(bench, "block", (Cell){2, 0, 0}, 0), true);
    group_create(editor, "Hand", NULL);
    editor_select(editor, workbench_put(bench, "block", (Cell){1, 0, 0}, 0), true);
    int arm = group_create(editor, "Arm", NULL);
    editor_select_all(editor);
    group_create(editor, "Robot", NULL);
    group_select(editor, arm);

    Blueprint clip = clip_of_selection(editor);
    Plan plan = plan_paste(editor, &clip, (Cell){0, 1, 0});
    int first = plan_carry_out(&plan, editor);
    const PartGroup *hand = &blueprint->groups.items[workbench_part(bench, first)->group - 1];
    assert_int_equal(blueprint->groups.count, 5);
    assert_string_equal(hand->name, "Hand");
    assert_int_equal(hand->parent, 5);
    assert_string_equal(blueprint->groups.items[4].name, "Arm");
    editor_undo(editor);
    assert_int_equal(blueprint->groups.count + workbench_count(bench), 3 + 3);
    plan_destroy(&plan);
    blueprint_destroy(&clip);
}

static void groups_that_would_nest_too_deep_are_refused(void **state) {
    Editor *editor = &((Workbench *)*state)->editor;
    editor_select_all(editor);
    for (int depth = 0; depth < BLUEPRINT_MAX_GROUP_DEPTH; depth++) {
        assert_int_equal(group_create(editor, "Layer", NULL), depth + 1);
    }
    Error why_not;
    assert_int_equal(group_create(editor, "Layer", &why_not), 0);
    assert_contains(why_not.message, "at most 8 deep");
}

static void an_envelope_reaches_the_end_of_the_boom_and_follows_the_sweep(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    int hinge = workbench_put_on(bench, "hinge", CORE, FACE_POS_Y);
    for (int y = 2; y <= 5; y++) {
        workbench_put(bench, "block", (Cell){0, y, 0}, 0);
    }
    workbench_put(bench, "block", (Cell){0, 0, 1}, 0);
    editor_select_only(editor, hinge);
    editor_set(editor, SETTING_SWEEP, 30);
    Envelope envelope = envelope_of(&editor->blueprint, &editor->structure, hinge);
    Vec3 end = vec3_sub(envelope_point(&envelope, envelope.high), envelope.centre);
    assert_near(vec3_length(end), 2.25, 1e-4);
    assert_near(end.z, 2.25 / 2, 1e-3);
}

static void an_envelope_is_told_in_words(void **state) {
    static const char *const cases[][2] = {
        {"positioner", "Swings from -60° to 60°."},
        {"turntable", "Turns right round."},
        {"piston", "Pushes out 1.2 m."},
        {"suspension", "Travels 0.36 m in all."},
        {"sensor", "Sees 9 m, and trips within 4.5 m."},
        {"grabber", "Takes hold within 0.85 m."},
        {"wheel", ""},
    };
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int part = workbench_put_on(bench, cases[i][0], CORE, FACE_POS_Y);
        assert_string_equal(envelope_words(&editor->blueprint, &editor->structure, part).text,
                            cases[i][1]);
        editor_undo(editor);
    }
}

static void keys_clash_between_different_jobs_but_not_among_wheels(void **state) {
    Workbench *bench = *state;
    workbench_put_on(bench, "wheel", CORE, FACE_POS_X);
    workbench_put_on(bench, "wheel", CORE, FACE_NEG_X);
    workbench_put_on(bench, "hinge", CORE, FACE_POS_Y);
    workbench_put_on(bench, "winch", CORE, FACE_POS_Z);
    KeyList keys = wiring_keys(&bench->editor.blueprint);
    assert_string_equal(wiring_find(&keys, KEY_W)->meaning, "Forward");
    assert_null(wiring_find(&keys, KEY_W)->clash);
    assert_string_equal(wiring_find(&keys, KEY_R)->meaning, "Hinge");
    assert_string_equal(wiring_find(&keys, KEY_R)->clash, "Winch");
    ARRAY_FREE(&keys);
}

static void no_ready_made_machine_has_keys_that_clash(void **state) {
    Workbench *bench = *state;
    for (int i = 0; i < preset_count(); i++) {
        Blueprint blueprint;
        assert_true(preset_load(&blueprint, preset_id(i).text, bench->catalogue, NULL));
        KeyList keys = wiring_keys(&blueprint);
        ARRAY_EACH (entry, &keys) {
            if (entry->clash) {
                fail_msg("%s: %s and %s", preset_id(i).text, entry->meaning, entry->clash);
            }
        }
        ARRAY_FREE(&keys);
        blueprint_destroy(&blueprint);
    }
}

static void a_controller_takes_fresh_rotors_but_not_jets_or_bound_ones(void **state) {
    Workbench *bench = *state;
    Editor *editor = &bench->editor;
    int fresh = workbench_put_on(bench, "propeller", CORE, FACE_POS_X);
    editor_select_only(editor, workbench_put_on(bench, "propeller", CORE, FACE_NEG_X));
    editor_bind(editor, &(Binding){BINDING_HOLD, {KEY_J}});
    workbench_put_on(bench, "thruster", CORE, FACE_NEG_Z);
    assert_int_equal(wiring_link(editor, LINK_FRESH_ROTORS), 0);
    workbench_put_on(bench, "controller", CORE, FACE_POS_Y);
    assert_int_equal(wiring_link(editor, LINK_FRESH_ROTORS), 1);
    assert_int_equal(part_binding(workbench_part(bench, fresh))->mode, BINDING_FLIGHT);
    assert_int_equal(wiring_link(editor, LINK_ALL_THRUSTERS), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(turning_a_placed_part_keeps_its_binding),
        WORKBENCH_TEST(a_selection_moves_through_itself_but_not_through_other_parts),
        WORKBENCH_TEST(a_twin_is_bound_set_moved_and_deleted_as_a_reflection),
        WORKBENCH_TEST(one_change_sets_every_selected_part_that_has_the_setting),
        WORKBENCH_TEST(a_whole_drag_is_one_step_and_no_change_is_none),
        WORKBENCH_TEST(the_selection_stays_on_its_part_as_others_go_and_come_back),
        WORKBENCH_TEST(groups_nest_either_way_and_hand_on_their_parts),
        WORKBENCH_TEST(a_paste_brings_the_groups_that_were_copied_whole),
        WORKBENCH_TEST(groups_that_would_nest_too_deep_are_refused),
        WORKBENCH_TEST(an_envelope_reaches_the_end_of_the_boom_and_follows_the_sweep),
        WORKBENCH_TEST(an_envelope_is_told_in_words),
        WORKBENCH_TEST(no_ready_made_machine_has_keys_that_clash),
        WORKBENCH_TEST(keys_clash_between_different_jobs_but_not_among_wheels),
        WORKBENCH_TEST(a_controller_takes_fresh_rotors_but_not_jets_or_bound_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
