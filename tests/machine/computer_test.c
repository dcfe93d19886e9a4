// The rules by which a graph runs, and its state as part of the machine's.

#include "machine/computer_note.h"
#include "machine/graph/flow.h"
#include "machine/program.h"
#include "machine/programmed.h"

#define GO_TO(id, state) id " goto {'state': '" state "', 'inputs': {'when': true}};"
#define BRAKE "write {'partId': 'left', 'port': 'brake'}"
#define MAGNET "write {'partId': 'magnet', 'port': 'active'}"

static void assert_states(void **state, Json *program, const char *expected) {
    Rig rig = programmed_rig(*state, program);
    char seen[16] = {0};
    for (size_t i = 0; i < strlen(expected); i++) {
        rig_tick(&rig);
        seen[i] = programmed_state(&rig)[0];
    }
    assert_string_equal(seen, expected);
    rig_destroy(&rig);
}

static Json *starting(Json *program, const char *start) {
    json_set(program, "start", json_new_text(start));
    return program;
}

static void it_begins_at_the_start_or_else_in_the_first_ordinary_state(void **state) {
    assert_states(state, starting(diagram("@!d; @a; @b"), "b"), "bb");
    assert_states(state, starting(diagram("@!d; @a; @b"), "d"), "aa");
    assert_states(state, starting(diagram("@!d; @a; @b"), "gone"), "aa");
}

static void a_go_to_that_names_no_ordinary_state_leads_to_the_first(void **state) {
    assert_states(state, starting(diagram("@!d; @a; @b;" GO_TO("g", "gone")), "b"), "baa");
    assert_states(state, starting(diagram("@!d; @a; @b;" GO_TO("g", "d")), "b"), "baa");
}

static void the_first_go_to_wins_and_the_deciders_is_first(void **state) {
    assert_states(state, diagram("@a;" GO_TO("g", "b") GO_TO("h", "c") "@b; @c"), "abb");
    assert_states(state, diagram("@a;" GO_TO("g", "b") "@b; @c; @!d;" GO_TO("h", "c")), "acc");
    assert_states(state, diagram("@a;" GO_TO("g", "a") GO_TO("h", "b") "@b"), "aaa");
    assert_states(state, diagram("@a; @b; @!d; @!e;" GO_TO("g", "b")), "aaa");
}

static void a_node_that_waits_for_a_later_one_runs_in_the_next_sweep(void **state) {
    assert_states(state,
                  diagram("@a; g goto {'state': 'b'}; yes constant {'kind': 'bool', 'value': true};"
                          "h goto {'state': 'c'}; yes.value > g.when; yes.value > h.when; @b; @c"),
                  "ac");
}

static void the_timer_counts_this_tick_and_starts_again_only_in_another_state(void **state) {
    Rig rig = programmed_rig(*state,
                             diagram("@a; t timer; late compare {'op': 'gte', 'inputs': {'b': 2}};"
                                     "t.seconds > late.a; go goto {'state': 'b'}; late.r > go.when;"
                                     "@b; u timer;" GO_TO("stay", "b")));
    rig_run(&rig, "", 2);
    assert_near(programmed_output(&rig, "t", 0).x, 2, 0);
    assert_true(programmed_fired(&rig, "go"));
    rig_run(&rig, "", 3 * TICK);
    assert_near(programmed_output(&rig, "u", 0).x, 3 / 60.0, 0);
    rig_destroy(&rig);
}

static void a_write_overrides_the_keys_for_its_tick_and_the_last_wins(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@!d; w write {'partId': 'left', 'port': 'throttle', 'inputs': "
                        "{'throttle': 0.1}};"
                        "@a; much constant {'value': -1e200};"
                        "w write {'partId': 'left', 'port': 'throttle'}; much.value > w.value"));
    rig_run(&rig, "W", 2);
    assert_near(rig_motion(&rig, "left").signal, -1, 0);
    assert_near(rig_motion(&rig, "right").signal, 1, 0);
    rig_destroy(&rig);

    rig = programmed_rig(*state, diagram("@a; one constant {'value': 1}; w " BRAKE ";"
                                         "one.value > w.value;" GO_TO("g", "b") "@b"));
    rig_tick(&rig);
    assert_true(rig_motion(&rig, "left").engaged);
    rig_tick(&rig);
    assert_false(rig_motion(&rig, "left").engaged);
    rig_destroy(&rig);
}

static void a_value_of_the_wrong_kind_is_zero_but_a_large_number_is_true(void **state) {
    Rig rig = programmed_rig(
        *state,
        diagram("@s; yes constant {'kind': 'bool', 'value': true}; n constant {'value': 0.6};"
                "v constant {'kind': 'vec3', 'vector': [1, 2, 3]};"
                "sum maths; yes.value > sum.a; v.value > sum.b;"
                "parts split; n.value > parts.v; any logic {'op': 'or'}; v.value > any.a;"
                "b " BRAKE "; yes.value > b.value; m " MAGNET "; n.value > m.value"));
    rig_tick(&rig);
    assert_near(programmed_output(&rig, "sum", 0).x, 0, 0);
    assert_near(programmed_output(&rig, "parts", 0).x, 0, 0);
    assert_false(programmed_fired(&rig, "any"));
    assert_false(rig_motion(&rig, "left").engaged);
    assert_near(rig_motion(&rig, "magnet").signal, 1, 0);
    rig_destroy(&rig);
}

static void a_cycle_and_all_after_it_are_skipped_and_the_rest_runs(void **state) {
    Rig rig = programmed_rig(
        *state, diagram("@s; a maths {'inputs': {'b': 1}}; b maths; a.r > b.a; b.r > a.a;"
                        "w write {'partId': 'left', 'port': 'throttle'}; b.r > w.value;"
                        "odd teleport; two constant {'value': 2}; three constant {'value': 3};"
                        "sum maths; two.value > sum.a; three.value > sum.a; odd.out > sum.b"));
    rig_run(&rig, "W", 1);
    assert_false(programmed_fired(&rig, "a") || programmed_fired(&rig, "w"));
    assert_near(rig_motion(&rig, "left").signal, 1, 0);
    assert_near(programmed_output(&rig, "sum", 0).x, 2, 0);
    rig_destroy(&rig);
}

static void a_computer_with_an_empty_graph_or_a_script_moves_nothing(void **state) {
    Json *scripted = diagram("@s; w write {'partId': 'left', 'port': 'throttle', 'inputs': "
                             "{'throttle': 1}}");
    json_set(scripted, "language", json_new_text("lua"));
    Json *programs[] = {diagram("@s"), quoted("{'states': []}"), quoted("7"), scripted};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        Rig rig = programmed_rig(*state, programs[i]);
        rig_run(&rig, "", 1);
        assert_near(vec3_length(rig_velocity(&rig, "core")), 0, 0.001);
        rig_destroy(&rig);
    }
}

// ---- Any graph

static Rig random_rig(void **state, uint32_t seed) {
    Blueprint plain = sketch_blueprint(*state, PROGRAMMED_ROVER);
    Rig rig = programmed_rig(*state, diagram_random(&plain, seed));
    blueprint_destroy(&plain);
    return rig;
}

// The rule as it is written: sweep until nothing more can run.
static void assert_order_is_that_of_sweeping(const GraphState *state) {
    Flow flow = flow_of(state, NULL);
    bool done[64] = {0};
    int count = 0;
    for (int sweep = 0; sweep < state->nodes.count; sweep++) {
        for (int node = 0; node < state->nodes.count; node++) {
            bool is_ready = !done[node];
            ARRAY_EACH (wire, &flow.wires) {
                is_ready &= wire->to != node || !flow_wire_binds(state, wire) || done[wire->from];
            }
            if (is_ready) {
                assert_true(count < flow.order.count);
                assert_int_equal(flow.order.items[count++], node);
                done[node] = true;
            }
        }
    }
    assert_int_equal(count, flow.order.count);
    flow_destroy(&flow);
}

static void any_graph_runs_in_the_order_of_sweeping_it(void **state) {
    for (uint32_t seed = 1; seed <= 150; seed++) {
        Rig rig = random_rig(state, seed);
        ARRAY_EACH (each, &computer_graph(rig.machine)->states) {
            assert_order_is_that_of_sweeping(each);
        }
        rig_destroy(&rig);
    }
}

static void assert_same_bytes(const Rig *rig, const Bytes *expected) {
    Bytes saved = {0};
    machine_save(rig->machine, &saved);
    assert_int_equal(saved.size, expected->size);
    assert_memory_equal(saved.data, expected->data, saved.size);
    bytes_destroy(&saved);
}

static void any_graph_goes_on_alike_after_a_rollback(void **state) {
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Rig rig = random_rig(state, seed);
        rig_run(&rig, "", 7 * TICK);
        Bytes early = {0}, late = {0};
        machine_save(rig.machine, &early);
        BySnapshot *world = by_snapshot_take(rig.world);
        rig_run(&rig, "", 13 * TICK);
        machine_save(rig.machine, &late);
        uint64_t hash = machine_hash(rig.machine, by_world_hash(rig.world));

        by_snapshot_restore(rig.world, world);
        assert_true(machine_load(rig.machine, &(ByteReader){early.data, early.size}));
        rig_run(&rig, "", 13 * TICK);
        assert_same_bytes(&rig, &late);
        assert_int_equal(machine_hash(rig.machine, by_world_hash(rig.world)), hash);
        by_snapshot_destroy(world);
        bytes_destroy(&early);
        bytes_destroy(&late);
        rig_destroy(&rig);
    }
}

static void any_graph_resumes_from_its_document(void **state) {
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Rig rig = random_rig(state, seed);
        rig_run(&rig, "", (float)(1 + seed % 9) * TICK);
        uint64_t hash = machine_hash(rig.machine, 0);
        Json *written = computer_write(rig.machine), *nothing = quoted("{'ticks': 77}");
        Bytes text = {0};
        json_write(&text, written, JSON_COMPACT);
        Json *read = json_parse(text.data, text.size, NULL);
        computer_read(rig.machine, nothing);
        assert_int_not_equal(machine_hash(rig.machine, 0), hash);
        computer_read(rig.machine, read);
        assert_int_equal(machine_hash(rig.machine, 0), hash);
        json_destroy(written);
        json_destroy(nothing);
        json_destroy(read);
        bytes_destroy(&text);
        rig_destroy(&rig);
    }
}

static void assert_noted(const Machine *machine, ByteReader note, int state, int node) {
    assert_int_equal(computer_note_fired(note, state, node), computer_fired(machine, state, node));
    for (int socket = 0; socket < NODE_MAX_SOCKETS; socket++) {
        GraphValue live, noted;
        assert_int_equal(computer_note_output(note, state, node, socket, &noted),
                         computer_output(machine, state, node, socket, &live));
        if (__builtin_fabs(live.x) + __builtin_fabs(live.z) < 1e30) {
            assert_near(noted.x, (float)live.x, 0);
            assert_near(noted.z, (float)live.z, 0);
        }
    }
}

static void a_note_of_any_graph_says_what_the_machine_said(void **state) {
    for (uint32_t seed = 1; seed <= 60; seed++) {
        Rig rig = random_rig(state, seed);
        rig_run(&rig, "", (float)(seed % 4) * TICK);
        Bytes bytes = {0};
        computer_note_write(rig.machine, &bytes);
        ByteReader note = {bytes.data, bytes.size};
        assert_int_equal(computer_note_status(note).state, computer_status(rig.machine).state);
        for (int each = 0; each < 3; each++) {
            for (int node = -1; node < 25; node++) {
                assert_noted(rig.machine, note, each, node);
            }
        }
        bytes_destroy(&bytes);
        rig_destroy(&rig);
    }
}

static void a_snapshot_in_a_state_that_is_not_there_is_refused(void **state) {
    Rig rig = programmed_rig(*state, diagram("@a; @!d"));
    Bytes good = {0}, bad = {0};
    machine_save(rig.machine, &good);
    for (int32_t wrong = -1; wrong <= 3; wrong += 2) {
        bad.size = 0;
        bytes_append(&bad, good.data, good.size);
        memcpy(bad.data + bad.size - 5 * sizeof wrong, &wrong, sizeof wrong); // the next state
        assert_false(machine_load(rig.machine, &(ByteReader){bad.data, bad.size}));
    }
    assert_same_bytes(&rig, &good);
    bytes_destroy(&good);
    bytes_destroy(&bad);
    rig_destroy(&rig);
}

static void a_node_that_nothing_feels_leaves_the_hash_alone(void **state) {
    Rig plain = programmed_rig(*state, diagram("@a; p pid {'inputs': {'target': 1, 'i': 1}}"));
    Rig fuller =
        programmed_rig(*state, diagram("@!d; t timer; @a; n constant {'value': 2}; m memory;"
                                       "p pid {'inputs': {'target': 1, 'i': 1}}; @b; q smooth"));
    rig_run(&plain, "", 0.5f);
    rig_run(&fuller, "", 0.5f);
    assert_int_equal(machine_hash(plain.machine, 0), machine_hash(fuller.machine, 0));
    rig_destroy(&plain);
    rig_destroy(&fuller);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_begins_at_the_start_or_else_in_the_first_ordinary_state),
        cmocka_unit_test(a_go_to_that_names_no_ordinary_state_leads_to_the_first),
        cmocka_unit_test(the_first_go_to_wins_and_the_deciders_is_first),
        cmocka_unit_test(a_node_that_waits_for_a_later_one_runs_in_the_next_sweep),
        cmocka_unit_test(the_timer_counts_this_tick_and_starts_again_only_in_another_state),
        cmocka_unit_test(a_write_overrides_the_keys_for_its_tick_and_the_last_wins),
        cmocka_unit_test(a_value_of_the_wrong_kind_is_zero_but_a_large_number_is_true),
        cmocka_unit_test(a_cycle_and_all_after_it_are_skipped_and_the_rest_runs),
        cmocka_unit_test(a_computer_with_an_empty_graph_or_a_script_moves_nothing),
        cmocka_unit_test(any_graph_runs_in_the_order_of_sweeping_it),
        cmocka_unit_test(any_graph_goes_on_alike_after_a_rollback),
        cmocka_unit_test(any_graph_resumes_from_its_document),
        cmocka_unit_test(a_note_of_any_graph_says_what_the_machine_said),
        cmocka_unit_test(a_snapshot_in_a_state_that_is_not_there_is_refused),
        cmocka_unit_test(a_node_that_nothing_feels_leaves_the_hash_alone),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
