#include "machine/blueprint_check.h"
#include "machine/presets.h"
#include "machine/sketch.h"

static Problems problems_of(const Blueprint *blueprint) {
    Structure structure = structure_of(blueprint);
    Problems problems = {0};
    blueprint_check(blueprint, &structure, &problems);
    structure_destroy(&structure);
    return problems;
}

static void bolted_parts_fuse_and_each_joint_starts_a_body(void **state) {
    static const struct {
        const char *parts;
        int bodies, seized, disconnected;
    } cases[] = {
        {SKETCH_ROVER(""), 5, 0, 0},
        {"core 0 0 0; hinge 0 1 0; block 0 2 0; block 0 3 0", 2, 0, 0},
        // Brushing the frame with its side does not weld a hinge; bridging it does.
        {"core 0 0 0; hinge 0 1 0; block 1 0 0; block 1 1 0", 2, 0, 0},
        {"core 0 0 0; hinge 0 1 0; block 0 2 0; beam 1 1 0 r9", 1, 1, 0},
        {"core 0 0 0; hinge 0 1 0 r9; block -1 1 0", 2, 0, 2},
        {"core 0 0 0; wheel -1 0 0", 2, 0, 1},
        {"core 0 0 0; hinge 0 1 0; hinge 0 2 0; piston 0 3 0", 4, 0, 0},
        {"core 0 0 0; winch 1 0 0; hook 1 -1 0; block 0 -1 0", 2, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Blueprint blueprint = sketch_blueprint(*state, cases[i].parts);
        Structure structure = structure_of(&blueprint);
        assert_int_equal(structure.body_count, cases[i].bodies);
        assert_int_equal(structure.seized_count, cases[i].seized);
        assert_int_equal(structure.disconnected_count, cases[i].disconnected);
        structure_destroy(&structure);
        blueprint_destroy(&blueprint);
    }
}

static void of_two_bases_that_meet_the_earlier_part_hangs(void **state) {
    Blueprint blueprint = sketch_blueprint(*state, "core 0 0 0; hinge 0 1 0 r1; piston 0 2 0");
    Structure structure = structure_of(&blueprint);
    assert_int_equal(structure.links.items[1].host, 2);
    assert_int_equal(structure.links.items[2].host, -1);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
}

static void a_joint_carries_its_far_side_and_a_winch_what_hangs_from_it(void **state) {
    Blueprint blueprint = sketch_blueprint(
        *state, "core 0 0 0; turntable 0 1 0; block 0 2 0; winch 1 2 0; hook 1 1 0");
    Structure structure = structure_of(&blueprint);
    bool carried[5];
    structure_carried(&structure, 1, carried);
    assert_memory_equal(carried, ((bool[]){false, true, true, true, true}), sizeof carried);
    structure_carried(&structure, 3, carried);
    assert_memory_equal(carried, ((bool[]){false, false, false, false, true}), sizeof carried);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
}

static void a_dolly_reads_its_run_off_the_track(void **state) {
    Blueprint blueprint = sketch_blueprint(
        *state, "core -2 0 0; rail -1 0 0; rail 0 0 0 r22; rail 1 0 0 r9; rail 2 0 0; dolly 0 1 0");
    Structure structure = structure_of(&blueprint);
    RailRun run = structure_rail_run(&structure, &blueprint, 5);
    assert_near(run.direction.x, 1, 0);
    assert_near(run.back, 0.5, 0);
    assert_near(run.ahead, 1, 0);
    assert_true(run.open_ahead && !run.open_back);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
}

static void a_part_that_would_not_be_held_is_told_why(void **state) {
    Blueprint blueprint = sketch_blueprint(*state, "core 0 0 0; hinge 0 1 0");
    Error error;
    Part wheel = part_make(catalogue_find(*state, "wheel"), (Cell){-1, 0, 0}, 0);
    assert_int_equal(structure_hold(&blueprint, &wheel, -1, &error).kind, HOLD_REFUSED);
    assert_contains(error.message, "The Wheel does not bolt on by that side");
    wheel.rotation = 4;
    assert_true(structure_hold(&blueprint, &wheel, -1, &error).by_host);
    Part block = part_make(catalogue_find(*state, "block"), (Cell){1, 1, 0}, 0);
    assert_int_equal(structure_hold(&blueprint, &block, -1, &error).refuser, 1);
    block.cell.x = 2;
    assert_int_equal(structure_hold(&blueprint, &block, -1, &error).kind, HOLD_ALONE);
    blueprint_destroy(&blueprint);
}

static void each_fault_of_building_is_named_with_its_part(void **state) {
    static const char *const cases[][2] = {
        {"block 0 0 0", "the machine has no core"},
        {"core 0 0 0; block 3 0 0", "Block p2 at [3, 0, 0]: disconnected"},
        {"core 0 0 0; hinge 0 1 0; block 0 2 0; beam 1 1 0 r9", "Hinge p2 at [0, 1, 0]: seized"},
        {"core 0 0 0; beam 1 0 0", "Beam p2 at [1, 0, 0]: it overlaps Core p1"},
        {"core 15 0 0", "outside the build area"},
        {"core 0 0 0; core 0 1 0", "Core p2 at [0, 1, 0]: a machine may have only one"},
        {"core 0 0 0; dolly 0 1 0", "it is locked"},
        {"core 0 0 0; winch 1 0 0", "nothing hangs from it"},
        {"core 0 0 0; gear 0 1 0", "no joint to follow"},
        {"core 0 0 0; hinge 0 -1 0", "its base is bolted to nothing"},
        {"core 0 0 0; thruster 0 1 0 {'binding': {'mode': 'sensor', 'source': 'p1'}}",
         "the sensor that it is bound to"},
        {"core 0 0 0; thruster 0 1 0 {'binding': {'mode': 'flight'}}",
         "the flight controller that it is bound to"},
        {"core 0 0 0; controller 0 1 0; ballast 0 2 0; thruster 0 3 0 {'binding': {'mode': "
         "'flight'}}",
         "55 N of lift for 116 N of weight"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Blueprint blueprint = sketch_blueprint(*state, cases[i][0]);
        Problems problems = problems_of(&blueprint);
        assert_problem(&problems, cases[i][1]);
        problems_destroy(&problems);
        blueprint_destroy(&blueprint);
    }
}

static void every_preset_could_have_been_built_in_the_studio(void **state) {
    assert_int_equal(preset_count(), 16);
    for (int i = 0; i < preset_count(); i++) {
        Blueprint preset;
        assert_true(preset_load(&preset, preset_id(i).text, *state, NULL));
        assert_int_equal(preset.strays.count, 0);
        Problems problems = problems_of(&preset);
        Json *file = blueprint_write(&preset);
        blueprint_destroy(&preset);
        assert_true(blueprint_read(&preset, file, *state, &problems, NULL));
        assert_no_problems(&problems);
        json_destroy(file);
        blueprint_destroy(&preset);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bolted_parts_fuse_and_each_joint_starts_a_body),
        cmocka_unit_test(of_two_bases_that_meet_the_earlier_part_hangs),
        cmocka_unit_test(a_joint_carries_its_far_side_and_a_winch_what_hangs_from_it),
        cmocka_unit_test(a_dolly_reads_its_run_off_the_track),
        cmocka_unit_test(a_part_that_would_not_be_held_is_told_why),
        cmocka_unit_test(each_fault_of_building_is_named_with_its_part),
        cmocka_unit_test(every_preset_could_have_been_built_in_the_studio),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
