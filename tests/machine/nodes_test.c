// What each node gives, on a real machine.

#include "machine/programmed.h"

static double first_tick(void **state, Json *program, const char *node, int socket) {
    Rig rig = programmed_rig(*state, program);
    rig_tick(&rig);
    double value = programmed_output(&rig, node, socket).x;
    rig_destroy(&rig);
    return value;
}

static void every_operator_gives_what_the_manual_says(void **state) {
    // clang-format off
    static const struct {
        const char *type, *op;
        double a, b, result;
    } cases[] = {
        {"maths", "add", 2, 3, 5}, {"maths", "subtract", 2, 3, -1}, {"maths", "multiply", -2, 3, -6},
        {"maths", "divide", 3, 2, 1.5}, {"maths", "divide", 3, 9e-10, 0},
        {"maths", "min", 2, -3, -3}, {"maths", "max", 2, -3, 2}, {"maths", "abs", -4, 9, 4},
        {"maths", "clamp", 5, -2, 2}, {"maths", "clamp", -5, 2, -2}, {"maths", "clamp", 1, 2, 1},
        {"maths", "angleDelta", 170, -170, 20}, {"maths", "angleDelta", -170, 170, -20},
        {"maths", "angleDelta", 0, 180, -180}, {"maths", "angleDelta", 0, -180, -180},
        {"maths", "angleDelta", 10, 3615, 5}, {"maths", "sqrt", 9, 0, 3}, {"maths", "sqrt", -9, 0, 0},
        {"maths", "sin", 390, 0, 0.5}, {"maths", "cos", -60, 0, 0.5},
        {"maths", "multiply", 1e300, 1e300, 0},
        {"compare", "lt", 1, 1, 0}, {"compare", "lt", 0, 1, 1}, {"compare", "lte", 1, 1, 1},
        {"compare", "gt", 1, 1, 0}, {"compare", "gt", 2, 1, 1}, {"compare", "gte", 1, 1, 1},
        {"compare", "eq", 100, 100.0000009, 1}, {"compare", "eq", 100, 100.0000011, 0},
        {"compare", "neq", 100, 100.0000009, 0}, {"compare", "neq", 1, 2, 1},
        {"logic", "and", 1, 0.6, 1}, {"logic", "and", 1, 0.5, 0}, {"logic", "or", 0, 1, 1},
        {"logic", "or", 0, -1, 0}, {"logic", "not", 0, 1, 1}, {"logic", "not", 1, 0, 0},
    };
    // clang-format on
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Json *program = diagram("@s; a constant {'value': %.12g}; b constant {'value': %.12g};"
                                "r %s {'op': '%s'}; a.value > r.a; b.value > r.b",
                                cases[i].a, cases[i].b, cases[i].type, cases[i].op);
        assert_near(first_tick(state, program, "r", 0), cases[i].result, 2e-7);
    }
}

static void an_operator_left_out_is_add_or_less_than_or_and(void **state) {
    assert_near(first_tick(state, diagram("@s; r maths {'inputs': {'a': 2, 'b': 3}}"), "r", 0), 5,
                0);
    assert_near(first_tick(state, diagram("@s; r compare {'inputs': {'b': 3}}"), "r", 0), 1, 0);
    assert_near(first_tick(state, diagram("@s; r logic {'inputs': {'a': true}}"), "r", 0), 0, 0);
}

static void vectors_are_joined_split_and_measured(void **state) {
    Rig rig = programmed_rig(
        *state,
        diagram("@s; a constant {'kind': 'vec3', 'vector': [1, 2, 3]};"
                "b vector {'inputs': {'x': 4, 'y': 14, 'z': -1}}; parts split; b.v > parts.v;"
                "far distance; a.value > far.a; b.v > far.b;"
                "way bearing; a.value > way.a; b.v > way.b;"
                "near closing {'inputs': {'velocity': [0, 26, 0]}}; a.value > near.from;"
                "b.v > near.to; there closing {'inputs': {'velocity': [1, 1, 1]}};"
                "pick select {'inputs': {'when': true, 'a': 5, 'b': 6}};"
                "other select {'inputs': {'a': 5, 'b': 6}}"));
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "parts", 0).x, 4, 0);
    assert_near(programmed_output(&rig, "parts", 1).x, 14, 0);
    assert_near(programmed_output(&rig, "parts", 2).x, -1, 0);
    assert_near(programmed_output(&rig, "far", 0).x, 13, 0);
    assert_near(programmed_output(&rig, "far", 1).x, 5, 0);
    assert_near(programmed_output(&rig, "way", 0).x, 143.130102, 1e-4);
    assert_near(programmed_output(&rig, "near", 0).x, 24, 1e-12);
    assert_near(programmed_output(&rig, "there", 0).x, 0, 0);
    assert_near(programmed_output(&rig, "pick", 0).x, 5, 0);
    assert_near(programmed_output(&rig, "other", 0).x, 6, 0);
    rig_destroy(&rig);
}

static void a_read_gives_its_ports_and_zero_for_one_that_is_missing(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@s; gps read {'partId': 'gps', 'ports': ['altitude', 'position']};"
                        "eye read {'partId': 'eye', 'port': 'distance'};"
                        "odd read {'partId': 'eye', 'port': 'colour'};"
                        "gone read {'partId': 'p99', 'port': 'distance'}"));
    rig_wall(&rig, vec3(0, 1, 5), vec3(4, 2, 1));
    Vec3 place = rig_position(&rig, "gps");
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "gps", 0).x, place.y, 0);
    assert_near(programmed_output(&rig, "gps", 1).y, place.y, 0);
    assert_near(programmed_output(&rig, "eye", 0).x, 4.5 - 0.5 - 0.275, 1e-4);
    assert_near(programmed_output(&rig, "odd", 0).x, 0, 0);
    assert_near(programmed_output(&rig, "gone", 0).x, 0, 0);
    rig_destroy(&rig);
}

static void a_waypoint_is_where_its_place_is_now_or_else_the_origin(void **state) {
    typedef struct {
        Vec3 position;
        char name[8];
    } Marker;
    ARRAY(Marker) markers = {(Marker[]){{{1, 2, 3}, "shed"}, {{4, 5, 6}, "pad"}}, 2};
    Rig rig = programmed_rig(*state, diagram("@s; pad waypoint {'zone': 'pad'}"));
    computer_think(rig.machine, WAYPOINTS_OF(&markers, name));
    assert_near(programmed_output(&rig, "pad", 0).z, 6, 0);
    markers.count = 1;
    computer_think(rig.machine, WAYPOINTS_OF(&markers, name));
    assert_near(programmed_output(&rig, "pad", 0).z, 0, 0);
    rig_destroy(&rig);
}

static void a_pid_adds_its_three_terms(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@s; t timer; pid pid {'inputs': {'target': 5, 'p': 2, 'i': 3, 'd': 4,"
                        "'limit': 100}}; t.seconds > pid.actual"));
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "pid", 0).x, (2 + 3 / 60.0) * (5 - 1 / 60.0), 1e-9);
    rig_run(&rig, "", 59 * TICK);
    assert_near(programmed_output(&rig, "pid", 0).x, 2 * 4 + 3 * (5 - 61 / 120.0) - 4, 1e-9);
    rig_destroy(&rig);
}

static void a_pid_held_at_its_limit_does_not_wind_up(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@s; t timer; late compare {'op': 'gt', 'inputs': {'b': 5}};"
                        "t.seconds > late.a; aim select {'inputs': {'a': -0.25, 'b': 10}};"
                        "late.r > aim.when; pid pid {'inputs': {'i': 1}}; aim.r > pid.target"));
    rig_run(&rig, "", 5);
    assert_near(programmed_output(&rig, "pid", 0).x, 1, 0);
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "pid", 0).x, -0.25, 0.005);
    rig_destroy(&rig);
}

static void smoothing_starts_at_its_value_and_goes_most_of_the_way_in_its_time(void **state) {
    Rig rig = programmed_rig(*state,
                             diagram("@s; t timer; late compare {'op': 'gt', 'inputs': {'b': 1}};"
                                     "t.seconds > late.a; step select {'inputs': {'a': 3, 'b': 2}};"
                                     "late.r > step.when; soft smooth {'inputs': {'seconds': 2}};"
                                     "step.r > soft.value"));
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "soft", 0).x, 2, 0);
    rig_run(&rig, "", 3 - TICK);
    assert_near(programmed_output(&rig, "soft", 0).x, 2.632, 0.003);
    rig_destroy(&rig);
}

static void a_memory_carries_a_value_round_a_loop_and_into_another_state(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@count; laps memory {'name': 'laps'}; more maths {'inputs': {'b': 1}};"
                        "laps.value > more.a; more.r > laps.value;"
                        "done compare {'op': 'gte', 'inputs': {'b': 10}}; more.r > done.a;"
                        "go goto {'state': 'show'}; done.r > go.when;"
                        "@show; kept memory {'name': 'laps'}; other memory {'name': 'other'};"
                        "flag memory {'name': 'laps', 'kind': 'bool'}"));
    rig_run(&rig, "", 1);
    assert_near(programmed_output(&rig, "kept", 0).x, 10, 0);
    assert_near(programmed_output(&rig, "other", 0).x, 0, 0);
    assert_near(programmed_output(&rig, "flag", 0).x, 0, 0);
    rig_destroy(&rig);
}

static void a_memory_stores_only_while_it_is_told_to(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@s; t timer; early compare {'op': 'lte', 'inputs': {'b': 0.5}};"
                        "t.seconds > early.a; m memory; t.seconds > m.value; early.r > m.when"));
    rig_run(&rig, "", 0.25f);
    assert_true(programmed_fired(&rig, "m"));
    rig_run(&rig, "", 1);
    assert_false(programmed_fired(&rig, "m"));
    assert_near(programmed_output(&rig, "m", 0).x, 0.5, 0);
    rig_destroy(&rig);
}

static void a_pid_starts_afresh_each_time_that_its_state_begins(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@a; pid pid {'inputs': {'target': 1, 'p': 0, 'i': 0.5}}; t timer;"
                        "late compare {'op': 'gte', 'inputs': {'b': 1}}; t.seconds > late.a;"
                        "go goto {'state': 'b'}; late.r > go.when;"
                        "@b; back goto {'state': 'a', 'inputs': {'when': true}}"));
    rig_run(&rig, "", 1);
    assert_near(programmed_output(&rig, "pid", 0).x, 0.5, 1e-9);
    rig_run(&rig, "", 2 * TICK);
    assert_near(programmed_output(&rig, "pid", 0).x, 0.5 / 60, 1e-9);
    rig_destroy(&rig);
}

// It has no flight controller, and its graph has only the nodes that older programs had.
static void a_drone_holds_its_height_on_maths_nodes_alone(void **state) {
    Json *file = sketch_file("tests/machine/samples/maths-drone-1.json");
    Blueprint drone;
    Problems problems = {0};
    assert_true(blueprint_read(&drone, file, *state, &problems, NULL));
    assert_no_problems(&problems);
    assert_int_equal(blueprint_first_with(&drone, TRAIT_CONTROLLER), -1);
    Rig rig = rig_create(*state, (RigDef){.blueprint = &drone});
    for (int shoves = 0; shoves < 2; shoves++) {
        rig_run(&rig, "", 6);
        for (int second = 0; second < 10; second++) {
            rig_run(&rig, "", 1);
            assert_near(rig_position(&rig, "gps").y, 5, 0.02);
        }
        by_body_set_velocity(rig.world, rig_body(&rig, "core"), vec3(0, -6, 0), vec3_all(0));
    }
    rig_destroy(&rig);
    blueprint_destroy(&drone);
    json_destroy(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_operator_gives_what_the_manual_says),
        cmocka_unit_test(an_operator_left_out_is_add_or_less_than_or_and),
        cmocka_unit_test(vectors_are_joined_split_and_measured),
        cmocka_unit_test(a_read_gives_its_ports_and_zero_for_one_that_is_missing),
        cmocka_unit_test(a_waypoint_is_where_its_place_is_now_or_else_the_origin),
        cmocka_unit_test(a_pid_adds_its_three_terms),
        cmocka_unit_test(a_pid_held_at_its_limit_does_not_wind_up),
        cmocka_unit_test(smoothing_starts_at_its_value_and_goes_most_of_the_way_in_its_time),
        cmocka_unit_test(a_memory_carries_a_value_round_a_loop_and_into_another_state),
        cmocka_unit_test(a_memory_stores_only_while_it_is_told_to),
        cmocka_unit_test(a_pid_starts_afresh_each_time_that_its_state_begins),
        cmocka_unit_test(a_drone_holds_its_height_on_maths_nodes_alone),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
