#include "base/text.h"
#include "machine/sketch.h"

static Blueprint read_and_keep_whole(const Catalogue *catalogue, Json *file, Problems *problems) {
    Blueprint blueprint;
    assert_true(blueprint_read(&blueprint, file, catalogue, problems, NULL));
    Json *written = blueprint_write(&blueprint);
    assert_true(json_equal(written, file));
    json_destroy(written);
    json_destroy(file);
    return blueprint;
}

static void assert_written_as(const Blueprint *blueprint, const char *expected) {
    Json *json[] = {blueprint_write(blueprint), quoted("%s", expected)};
    Bytes text[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        json_write(&text[i], json[i], JSON_COMPACT);
    }
    if (!json_equal(json[0], json[1])) {
        assert_string_equal((const char *)text[0].data, (const char *)text[1].data);
    }
    for (int i = 0; i < 2; i++) {
        bytes_destroy(&text[i]);
        json_destroy(json[i]);
    }
}

static void a_saved_rover_opens_with_its_cost_and_mass(void **state) {
    Problems problems = {0};
    Blueprint rover = read_and_keep_whole(
        *state, sketch_file("tests/machine/samples/ladder-rover-1.json"), &problems);
    assert_no_problems(&problems);
    assert_string_equal(rover.name, "Ladder rover");
    assert_int_equal(rover.parts.count, 7);
    assert_int_equal(blueprint_cost(&rover), 16);
    assert_near(blueprint_mass(&rover), 11.76, 0.005);
    blueprint_destroy(&rover);
}

static void every_field_of_a_machine_file_is_read(void **state) {
    Problems problems = {0};
    Blueprint machine = read_and_keep_whole(
        *state, sketch_file("tests/machine/samples/every-field-1.json"), &problems);
    assert_no_problems(&problems);
    const Part *parts = machine.parts.items;
    assert_int_equal(parts[0].paint, 0x3366ff);
    assert_near(part_setting(&parts[1], SETTING_KEY_UP), KEY_UP, 0);
    assert_near(part_setting(&parts[1], SETTING_KEY_DOWN), KEY_NONE, 0);
    assert_near(part_setting(&parts[1], SETTING_KEY_LEFT), KEY_A, 0);
    assert_near(part_setting(&parts[2], SETTING_ROTOR_SPIN), -1, 0);
    assert_near(part_setting(&parts[2], SETTING_GAIN_PITCH), 0.25, 0);
    assert_false(part_is_set(&parts[2], SETTING_GAIN_ROLL));
    assert_int_equal(blueprint_source(&machine, part_binding(&parts[2])), 1);
    assert_int_equal(blueprint_source(&machine, part_binding(&parts[3])), 4);
    assert_true(part_binding(&parts[3])->invert);
    assert_near(part_setting(&parts[5], SETTING_RECENTRE), 1, 0);
    assert_near(part_setting(&parts[6], SETTING_PAD_MODE), 1, 0);
    assert_contains(blueprint_kept(&machine, parts[7].program), "0.30000000000000004");
    assert_string_equal(machine.groups.items[parts[2].group - 1].name, "Engines");
    assert_int_equal(machine.groups.items[1].parent, 1);
    assert_int_equal(blueprint_cost(&machine), 8 + 15 + 5 + 3 + 10 + 4 + 10);
    blueprint_destroy(&machine);
}

static void each_fault_is_named_with_its_place_and_the_file_is_left_whole(void **state) {
    static const char *const cases[][2] = {
        {"'type': 'whel', 'cell': [1, 0, 0]", "unknown type \"whel\" (did you mean \"wheel\"?)"},
        {"'type': 'plant:roller', 'cell': [1, 0, 0]",
         "\"plant:roller\" needs the parts pack \"plant\""},
        {"'cell': [1, 0, 0]", "it has no type"},
        {"'type': 'block', 'cell': [1, 0.5, 0]", "cell: [1,0.5,0] is not three whole numbers"},
        {"'type': 'block', 'cell': [1e30, 0, 0]", "cell: "},
        {"'type': 'block'", "cell: nothing is not"},
        {"'type': 'block', 'cell': [1, 0, 0], 'rot': 24",
         "rot: 24 is not a whole number from 0 to 23"},
        {"'type': 'block', 'cell': [1, 0, 0], 'rots': 2",
         "unknown field \"rots\" (did you mean \"rot\"?)"},
        {"'type': 'block', 'cell': [1, 0, 0], 'config': [1]", "config: [1] is not an object"},
        {"'type': 'wheel', 'cell': [1, 0, 0], 'config': {'power': 'fast'}",
         "power: \"fast\" is not a number"},
        {"'type': 'wheel', 'cell': [1, 0, 0], 'config': {'power': 9}",
         "power: 9 is outside 0.1 to 5, so it acts as 5"},
        {"'type': 'wheel', 'cell': [1, 0, 0], 'config': {'torqe': 2}",
         "a Wheel has no setting \"torqe\" (did you mean \"torque\"?)"},
        {"'type': 'hinge', 'cell': [0, 1, 0], 'config': {'flip': 'maybe'}",
         "flip: \"maybe\" is not true or false"},
        {"'type': 'pressure', 'cell': [0, 1, 0], 'config': {'mode': 'twice'}",
         "mode: \"twice\" is not \"while\" or \"once\""},
        {"'type': 'thruster', 'cell': [0, 1, 0], 'config': {'gains': {'pich': 1}}",
         "gains: a Jet has no setting \"pich\""},
        {"'type': 'hinge', 'cell': [0, 1, 0], 'config': {'binding': {'mode': 'togle'}}",
         "binding: \"togle\" is not a mode (did you mean \"toggle\"?)"},
        {"'type': 'hinge', 'cell': [0, 1, 0], 'config': {'binding': {'mode': 'hold', 'pos': "
         "'Any'}}",
         "binding: pos: \"Any\" is not a key"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[400];
        text_format(text, sizeof text,
                    "{'parts': [{'id': 'a', 'type': 'core', 'cell': [0, 0, 0]}, {'id': 'b', %s},"
                    "{'id': 'c', 'type': 'block', 'cell': [0, 0, 1]}]}",
                    cases[i][0]);
        Problems problems = {0};
        Blueprint blueprint = read_and_keep_whole(*state, quoted("%s", text), &problems);
        text_format(text, sizeof text, "part 2 (b): %s", cases[i][1]);
        assert_problem(&problems, text);
        assert_int_equal(problems.count, 1);
        assert_true(blueprint_find(&blueprint, "c") > 0);
        problems_destroy(&problems);
        blueprint_destroy(&blueprint);
    }
}

static void an_edit_changes_only_what_was_edited(void **state) {
    Blueprint blueprint = read_and_keep_whole(
        *state,
        quoted("{'version': 0, 'notes': 'mine', 'parts': [{'id': 'p9', 'type': 'plant:ram', "
               "'cell': [0, 1, 0]},"
               "{'id': 'p1', 'type': 'wheel', 'cell': [0, 0, 0], 'tint': 3, 'config': "
               "{'power': 'fast', 'torque': 99,"
               "'binding': {'mode': 'hold', 'pos': 'KeyE', 'neg': 'KeyQ'}}}]}"),
        NULL);
    part_set(&blueprint.parts.items[0], SETTING_POWER, 2);
    blueprint.parts.items[0].rotation = 4;
    Part block = part_make(catalogue_find(*state, "block"), (Cell){1, 0, 0}, 0);
    blueprint_add(&blueprint, &block);
    text_copy(blueprint.name, sizeof blueprint.name, "Renamed");
    assert_written_as(
        &blueprint, "{'version': 0, 'notes': 'mine', 'name': 'Renamed', 'parts': [{'id': 'p9', "
                    "'type': 'plant:ram', 'cell': [0, 1, 0]},"
                    "{'id': 'p1', 'type': 'wheel', 'cell': [0, 0, 0], 'tint': 3, 'rot': 4, "
                    "'config': {'power': 2, 'torque': 99,"
                    "'binding': {'mode': 'hold', 'pos': 'KeyE', 'neg': 'KeyQ'}}},"
                    "{'id': 'p10', 'type': 'block', 'cell': [1, 0, 0], 'rot': 0, 'config': {}}]}");
    blueprint_destroy(&blueprint);
}

static void a_machine_typed_by_hand_reads_like_a_saved_one(void **state) {
    Json *file = quoted(
        "{'parts': [{'type': 'core', 'cell': ['0', 0, 0.0]}, {'id': 7, 'type': ' wheel ', 'cell': "
        "[1, 0, 0],"
        "'config': {'power': '2', 'binding': {'mode': 'axis', 'pos': 'w ', 'neg': 1}}}]}");
    Blueprint blueprint;
    Problems problems = {0};
    assert_true(blueprint_read(&blueprint, file, *state, &problems, NULL));
    assert_no_problems(&problems);
    const Part *wheel = &blueprint.parts.items[blueprint_find(&blueprint, "7")];
    assert_int_equal(part_cost(wheel), 6);
    assert_int_equal(part_binding(wheel)->keys[BINDING_POS], KEY_W);
    assert_int_equal(part_binding(wheel)->keys[BINDING_NEG], KEY_1);
    json_destroy(file);
    blueprint_destroy(&blueprint);
}

static void repeated_ids_and_circular_groups_are_mended_and_reported(void **state) {
    Json *file =
        quoted("{'parts': [{'id': 'p1', 'type': 'core', 'cell': [0, 0, 0], 'group': 'gone'},"
               "{'id': 'p1', 'type': 'block', 'cell': [1, 0, 0], 'group': 'b'}],"
               "'groups': [{'id': 'a', 'parent': 'b'}, {'id': 'b', 'parent': 'a'}]}");
    Blueprint blueprint;
    Problems problems = {0};
    assert_true(blueprint_read(&blueprint, file, *state, &problems, NULL));
    assert_problem(&problems, "part 2 (p1): an earlier part has the same id");
    assert_problem(&problems, "the parent of \"a\" is circular");
    assert_string_equal(blueprint.parts.items[1].id, "p2");
    assert_int_equal(blueprint.parts.items[0].group, 0);
    assert_int_equal(blueprint.groups.items[0].parent, 0);
    json_destroy(file);
    problems_destroy(&problems);
    blueprint_destroy(&blueprint);
}

static void a_machine_with_too_many_parts_is_refused(void **state) {
    Json *file = json_new_object();
    Blueprint blueprint;
    Error error;
    assert_false(blueprint_read(&blueprint, file, *state, NULL, &error));
    Json *parts = json_set(file, "parts", json_new_list());
    for (int i = 0; i <= BLUEPRINT_MAX_PARTS; i++) {
        json_push(parts, json_new_object());
    }
    assert_false(blueprint_read(&blueprint, file, *state, NULL, &error));
    assert_string_equal(error.message, "this machine has 4001 parts, and the most allowed is 4000");
    json_destroy(file);
}

static void any_machine_comes_back_from_its_file_the_same(void **state) {
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Blueprint built = sketch_random(*state, seed, 20);
        Problems problems = {0};
        Blueprint read = read_and_keep_whole(*state, blueprint_write(&built), &problems);
        assert_no_problems(&problems);
        assert_int_equal(read.parts.count, built.parts.count);
        for (int i = 0; i < read.parts.count; i++) {
            const Part *a = &built.parts.items[i], *b = &read.parts.items[i];
            assert_true(a->type == b->type && cell_equal(a->cell, b->cell) &&
                        a->rotation == b->rotation);
            assert_true(a->touched == b->touched &&
                        binding_equal(part_binding(a), part_binding(b)));
            for (int setting = 0; setting < PART_MAX_SETTINGS; setting++) {
                assert_near(a->values[setting], b->values[setting], 0);
            }
        }
        blueprint_destroy(&built);
        blueprint_destroy(&read);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_rover_opens_with_its_cost_and_mass),
        cmocka_unit_test(every_field_of_a_machine_file_is_read),
        cmocka_unit_test(each_fault_is_named_with_its_place_and_the_file_is_left_whole),
        cmocka_unit_test(an_edit_changes_only_what_was_edited),
        cmocka_unit_test(a_machine_typed_by_hand_reads_like_a_saved_one),
        cmocka_unit_test(repeated_ids_and_circular_groups_are_mended_and_reported),
        cmocka_unit_test(a_machine_with_too_many_parts_is_refused),
        cmocka_unit_test(any_machine_comes_back_from_its_file_the_same),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
