// Programs in files, and what is said of their faults.

#include "machine/graph/graph_check.h"
#include "machine/graph/graph_file.h"
#include "machine/program.h"
#include "machine/programmed.h"

static Problems report_of(void **state, Json *program) {
    Blueprint blueprint = programmed_rover(*state, program);
    Problems problems = {0};
    graph_report(&blueprint, &(Waypoints){"pad", &(Vec3){0}, 0, 1}, &problems);
    blueprint_destroy(&blueprint);
    return problems;
}

static void each_fault_is_reported_at_its_node(void **state) {
    // clang-format off
    static const char *const cases[][2] = {
        {"@s; a maths; b maths; a.r > b.a; b.r > a.a", "node b (Add): it is in a cycle"},
        {"@s; a maths; a.r > a.a; z split; a.r > z.v", "node z (Split): it waits on a cycle"},
        {"@s; t timer; z split; t.seconds > z.v",
         "node z (Split): Vector takes a vector but is given a number, which counts as 0"},
        {"@s; t timer; g goto {'state': 's'}; t.seconds > g.when", "which is true above 0.5"},
        {"@s; r read {'partId': 'p99', 'port': 'spin'}", "(Read: p99): the part \"p99\" is not on"},
        {"@s; w write {'partId': 'left', 'port': 'throtle'}",
         "node w (Wheel, left): the Wheel has no \"throtle\" to write (did you mean \"throttle\"?)"},
        {"@s; g goto {'state': 'gone'}", "node g (Go to): there is no state \"gone\", so it goes to s"},
        {"@s; w waypoint {'zone': 'pat'}", "no place here is called \"pat\" (did you mean \"pad\"?)"},
        {"@s; t timer", "node t (Timer): nothing uses what it gives"},
        {"@s; t timer", "state \"s\": it has no Write and no Go to"},
        {"@s; @far", "state \"far\": no Go to leads here"},
        {"@s; @!one; @!two", "state \"two\": only the first decider runs"},
        {"@s; a maths; gone.r > a.a", "node a (Add): a link names the node \"gone\""},
        {"@s; t timer; a maths; t.seconds > a.c", "a link names its input \"c\", and it has none"},
        {"@s; t timer; a maths; t.seconds > a.a; t.seconds > a.a", "A has two links"},
        {"@s; a math", "program: state 1 (s): node 1 (a): unknown type \"math\" (did you mean \"maths\"?)"},
        {"@s; a maths {'op': 'multiplie'}", "(did you mean \"multiply\"?), so it acts as \"add\""},
        {"@s; a constant {'value': 'lots'}", "node 1 (a): value: \"lots\" is not a number"},
        {"@s; a maths {'inputs': {'c': 1}}", "unknown field \"c\""},
        {"@s; a timer; a timer", "node 2 (a): an earlier node has the same id"},
    };
    // clang-format on
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = report_of(state, diagram("%s", cases[i][0]));
        assert_problem(&problems, cases[i][1]);
        problems_destroy(&problems);
    }
}

static void the_samples_have_no_fault_and_are_written_back_as_they_came(void **state) {
    static const char *const paths[] = {"tests/machine/samples/maths-drone-1.json",
                                        "tests/machine/samples/every-node-1.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Json *file = sketch_file(paths[i]);
        Blueprint blueprint;
        Graph graph;
        Problems problems = {0};
        assert_true(blueprint_read(&blueprint, file, *state, &problems, NULL));
        graph_report(&blueprint, NULL, &problems);
        assert_no_problems(&problems);
        assert_true(program_graph(&blueprint, &graph, NULL));
        assert_true(graph_node_count(&graph) > 10);
        program_set_graph(&blueprint, &graph);
        Json *written = blueprint_write(&blueprint);
        assert_true(json_equal(written, file));
        json_destroy(written);
        json_destroy(file);
        graph_destroy(&graph);
        blueprint_destroy(&blueprint);
    }
}

static void what_is_not_understood_outlasts_an_edit(void **state) {
    const char *format =
        "{'start': 's', 'states': [{'id': 's', 'colour': 3, 'nodes': ["
        "{'id': 'a', 'type': 'teleport', 'config': {'far': [1]}, 'x': %d},"
        "{'id': 7, 'type': 'maths', 'mood': 'odd', 'config': {'op': 'power', 'by': 2%s}}],"
        "'links': [{'id': 'k', 'from': {'node': 'a', 'port': 'out'}, 'to': {'node': 7}}]}]}";
    Json *before = quoted(format, 5, ""), *after = quoted(format, 50, ", 'inputs': {'b': 4}");
    Graph graph;
    assert_true(graph_read(&graph, before, NULL, NULL));
    Node *nodes = graph.states.items->nodes.items;
    nodes[0].x = 50;
    nodes[1].typed[1].x = 4;
    nodes[1].is_typed[1] = true;
    Json *written = graph_write(&graph);
    assert_true(json_equal(written, after));
    json_destroy(written);
    json_destroy(before);
    json_destroy(after);
    graph_destroy(&graph);
}

static void any_graph_reads_back_the_same(void **state) {
    Blueprint rover = sketch_blueprint(*state, PROGRAMMED_ROVER);
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Json *json = diagram_random(&rover, seed);
        Graph graph;
        Problems problems = {0};
        assert_true(graph_read(&graph, json, &problems, NULL));
        assert_no_problems(&problems);
        Json *again = graph_write(&graph);
        assert_true(json_equal(again, json));
        GraphFaults faults = graph_check(&graph, &rover, NULL);
        ARRAY_EACH (fault, &faults) {
            assert_true(fault->state < 0 ||
                        fault->node < graph.states.items[fault->state].nodes.count);
        }
        ARRAY_FREE(&faults);
        json_destroy(json);
        json_destroy(again);
        graph_destroy(&graph);
    }
    blueprint_destroy(&rover);
}

static void a_graph_past_the_limit_is_refused_by_name_and_stays_in_its_file(void **state) {
    Json *program = quoted("{}");
    Json *only = json_push(json_set(program, "states", json_new_list()), quoted("{'id': 's'}"));
    Json *nodes = json_set(only, "nodes", json_new_list());
    for (int i = 0; i <= GRAPH_MAX_NODES; i++) {
        json_push(nodes, quoted("{'type': 'timer'}"));
    }
    Problems problems = report_of(state, json_copy(program));
    assert_problem(&problems, "the graph has 2001 nodes, and the most allowed is 2000");
    Rig rig = programmed_rig(*state, json_copy(program));
    assert_null(computer_graph(rig.machine));
    const Blueprint *blueprint = machine_blueprint(rig.machine);
    const char *text =
        blueprint_kept(blueprint, blueprint->parts.items[rig_part(&rig, "computer")].program);
    Json *kept = json_parse(text, strlen(text), NULL);
    assert_true(json_equal(kept, program));
    json_destroy(kept);
    json_destroy(program);
    problems_destroy(&problems);
    rig_destroy(&rig);
}

static void changing_language_keeps_both_programs(void **state) {
    Blueprint blueprint = programmed_rover(*state, diagram("@s; t timer"));
    assert_int_equal(program_language(&blueprint), PROGRAM_GRAPH);
    assert_true(program_set_source(&blueprint, "print(\"é\")\n"));
    assert_int_equal(program_language(&blueprint), PROGRAM_LUA);
    assert_true(program_set_language(&blueprint, PROGRAM_GRAPH));
    assert_int_equal(program_language(&blueprint), PROGRAM_GRAPH);
    Graph graph;
    Bytes source = {0};
    assert_true(program_graph(&blueprint, &graph, NULL) && program_source(&blueprint, &source));
    assert_int_equal(graph_node_count(&graph), 1);
    assert_string_equal((const char *)source.data, "print(\"é\")\n");
    graph_destroy(&graph);
    bytes_destroy(&source);
    blueprint_destroy(&blueprint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_reported_at_its_node),
        cmocka_unit_test(the_samples_have_no_fault_and_are_written_back_as_they_came),
        cmocka_unit_test(what_is_not_understood_outlasts_an_edit),
        cmocka_unit_test(any_graph_reads_back_the_same),
        cmocka_unit_test(a_graph_past_the_limit_is_refused_by_name_and_stays_in_its_file),
        cmocka_unit_test(changing_language_keeps_both_programs),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
