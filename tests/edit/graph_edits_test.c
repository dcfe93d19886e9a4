// Editing a Computer's graph, with undo.

#include "base/random.h"
#include "edit/graph/clipping.h"
#include "edit/graph/offers.h"
#include "edit/graph/states.h"
#include "edit/graph/tidy.h"
#include "edit/graph/typed_value.h"
#include "machine/blueprint_file.h"
#include "machine/graph/graph_file.h"
#include "machine/presets.h"
#include "machine/program.h"
#include "support/check.h"
#include "support/diagram.h"

typedef struct {
    Catalogue *catalogue;
    Editor editor;
    GraphEditor graphs;
} Desk;

// NULL leaves the ready-made machine's own program.
static void open_desk(Desk *desk, const char *preset, Json *program) {
    *desk = (Desk){catalogue_create()};
    Blueprint blueprint;
    assert_true(preset_load(&blueprint, preset, desk->catalogue, NULL));
    if (program) {
        diagram_install(&blueprint, program);
    }
    desk->editor = editor_create(&blueprint);
    blueprint_destroy(&blueprint);
    graph_editor_follow(&desk->graphs, &desk->editor, (Waypoints){0});
}

static void close_desk(Desk *desk) {
    graph_editor_destroy(&desk->graphs);
    editor_destroy(&desk->editor);
    catalogue_destroy(desk->catalogue);
}

static bool undo(Desk *desk) {
    bool undone = editor_undo(&desk->editor);
    graph_editor_follow(&desk->graphs, &desk->editor, (Waypoints){0});
    return undone;
}

static void assert_best_offer(const Desk *desk, const char *query, const LooseEnd *loose,
                              const char *id) {
    Offers offers = offers_find(&desk->graphs, query, loose);
    assert_string_equal(offers.count ? offers.items[0].id : "", id);
    ARRAY_FREE(&offers);
}

static int add(Desk *desk, const char *query, const LooseEnd *loose) {
    Offers offers = offers_find(&desk->graphs, query, loose);
    assert_true(offers.count > 0);
    int node = offers_take(&desk->graphs, offers.items, 0, 0, loose, NULL);
    ARRAY_FREE(&offers);
    return node;
}

static int link_count(const Desk *desk) {
    return graph_editor_state(&desk->graphs)->links.count;
}

static void a_search_finds_nodes_by_name_sign_part_and_port(void **state) {
    static const char *const cases[][2] = {
        {"mul", "maths.multiply"},
        {"*", "maths.multiply"},
        {"  PID ", "pid"},
        {"max", "maths.max"},
        {"<=", "compare.lte"},
        {"sensor dist", "read.eye.distance"},
        {"back-right brake", "write.back-right.brake"},
        {"go stop", "goto.stop"},
        {"teleport", ""},
    };
    Desk desk;
    open_desk(&desk, "sensor-rover", NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_best_offer(&desk, cases[i][0], NULL, cases[i][1]);
    }
    close_desk(&desk);
}

static void a_loose_link_is_offered_only_what_it_fits_and_joins_it_in_one_step(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover", diagram("@s; g goto {'state': 's'}"));
    LooseEnd when = {{0, 0}, true};
    assert_best_offer(&desk, "sensor", &when, "read.eye.tripped");
    assert_best_offer(&desk, "multiply", &when, "");
    assert_int_equal(add(&desk, "sensor", &when), 1);
    assert_int_equal(link_count(&desk), 1);
    assert_true(undo(&desk));
    assert_int_equal(graph_node_count(&desk.graphs.graph) + link_count(&desk), 1);
    assert_false(undo(&desk));
    close_desk(&desk);
}

static void a_new_link_replaces_the_old_and_a_cycle_shows_at_once(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover",
              diagram("@s; t timer; a maths; b maths; t.seconds > a.a; a.r > b.a"));
    assert_true(graph_editor_link(&desk.graphs, (SocketAt){2, 0}, (SocketAt){1, 0}, NULL));
    assert_int_equal(link_count(&desk), 2);
    assert_int_equal(graph_editor_fault(&desk.graphs, 0, 1)->kind, FAULT_CYCLE);
    graph_editor_unlink(&desk.graphs, (SocketAt){1, 0});
    assert_null(graph_editor_fault(&desk.graphs, 0, 1));
    close_desk(&desk);
}

static void a_part_taken_off_the_machine_is_missed_at_its_node_until_it_is_back(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover", NULL);
    assert_int_equal(desk.graphs.faults.count, 0);
    editor_remove(&desk.editor, blueprint_find(&desk.editor.blueprint, "eye"));
    graph_editor_follow(&desk.graphs, &desk.editor, (Waypoints){0});
    assert_contains(graph_editor_fault(&desk.graphs, 0, 1)->words, "\"eye\" is not on the machine");
    undo(&desk);
    assert_int_equal(desk.graphs.faults.count, 0);
    close_desk(&desk);
}

static void links_and_values_stay_with_their_ports_as_a_node_changes(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover",
              diagram("@s; t timer; w write {'partId': 'back-left', 'port': 'throttle'};"
                      "t.seconds > w.value"));
    GraphEditor *graphs = &desk.graphs;
    graph_editor_toggle_port(graphs, 1, "brake");
    graph_editor_type_in(graphs, (SocketAt){1, 1}, &(GraphValue){0.25});
    graph_editor_set_subject(graphs, 1, "front-right");
    assert_int_equal(graphs->flow.nodes.items[1].feeds[0], 0);
    graph_editor_toggle_port(graphs, 1, "throttle");
    assert_int_equal(link_count(&desk), 0);
    assert_string_equal(graph_editor_node(graphs, 1)->ports[0], "brake");
    assert_near(node_typed_value(graph_editor_node(graphs, 1), 0).x, 0.25, 0);
    close_desk(&desk);
}

static void copied_nodes_arrive_in_another_machine_with_their_links_and_comments(void **state) {
    Desk from, to;
    open_desk(&from, "sensor-rover", NULL);
    open_desk(&to, "dodger", diagram("@s; n2 timer"));
    Bytes text = {0};
    graph_editor_select_all(&from.graphs);
    assert_true(clipping_copy(&from.graphs, &text));
    assert_int_equal(clipping_paste(&to.graphs, (char *)text.data, text.size, 50, 60, NULL),
                     PASTE_DONE);
    assert_int_equal(to.graphs.selected_count, from.graphs.selected_count);
    assert_int_equal(link_count(&to), link_count(&from));
    for (int i = 0; i < link_count(&to); i++) {
        assert_int_equal(to.graphs.flow.wires.items[i].from,
                         from.graphs.flow.wires.items[i].from + 1);
        assert_int_equal(to.graphs.flow.wires.items[i].to, from.graphs.flow.wires.items[i].to + 1);
    }
    assert_contains(graph_kept(&to.graphs.graph, graph_editor_node(&to.graphs, 1)->text),
                    "room ahead");
    assert_near(graph_editor_node(&to.graphs, 1)->y, 60, 0);
    assert_int_equal(clipping_paste(&to.graphs, "hello", 5, 0, 0, NULL), PASTE_NOT_NODES);
    bytes_destroy(&text);
    close_desk(&from);
    close_desk(&to);
}

static void a_graph_does_not_grow_past_its_limit(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover", diagram("@s; t timer"));
    Error why_not;
    do {
        graph_editor_select_all(&desk.graphs);
    } while (clipping_duplicate(&desk.graphs, &why_not));
    assert_int_equal(graph_node_count(&desk.graphs.graph), 1024);
    assert_string_equal(why_not.message, "A graph can have at most 2000 nodes");
    close_desk(&desk);
}

static void there_is_one_decider_and_the_start_is_never_it(void **state) {
    Desk desk;
    open_desk(&desk, "sensor-rover", diagram("@a; @!d"));
    GraphEditor *graphs = &desk.graphs;
    states_set_decides(graphs, true);
    assert_int_equal(graph_decider(&graphs->graph), 0);
    assert_string_equal(graphs->graph.start, "d");
    assert_true(states_remove(graphs, NULL));
    assert_false(states_remove(graphs, NULL));
    close_desk(&desk);
}

static void numbers_are_read_as_people_type_them(void **state) {
    static const struct {
        const char *text;
        PortKind kind;
        double last;
    } cases[] = {{" 0.5 ", PORT_NUMBER, 0.5},       {"0,5", PORT_NUMBER, 0.5},
                 {"−12°", PORT_NUMBER, -12},        {".5", PORT_NUMBER, 0.5},
                 {"1e3", PORT_NUMBER, 1e3},         {"1,2,3", PORT_VEC3, 3},
                 {"(1; 2; -3.5)", PORT_VEC3, -3.5}, {"[0, 4, 12]", PORT_VEC3, 12}};
    GraphValue value;
    Error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(typed_value_parse(cases[i].text, cases[i].kind, &value, NULL));
        assert_near(cases[i].kind == PORT_VEC3 ? value.z : value.x, cases[i].last, 0);
    }
    static const char *const bad[] = {"half", "1 2", "1e999", "nan", "1,000", "1,234,567"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(typed_value_parse(bad[i], PORT_NUMBER, &value, &error));
        assert_contains(error.message, bad[i]);
    }
    assert_false(typed_value_parse("1, 2", PORT_VEC3, &value, &error));
}

// ---- Any graph

static void assert_apart(const Graph *graph, const GraphState *state, const Blueprint *blueprint) {
    ARRAY_EACH (a, &state->nodes) {
        NodeShape own = node_shape(graph, a, blueprint);
        for (const Node *b = state->nodes.items; b < a; b++) {
            NodeShape other = node_shape(graph, b, blueprint);
            assert_true(a->x >= b->x + other.width || b->x >= a->x + own.width ||
                        a->y >= b->y + other.height || b->y >= a->y + own.height);
        }
    }
}

static void tidy_leaves_no_overlap_and_values_flowing_rightwards(void **state) {
    Desk desk;
    open_desk(&desk, "dodger", NULL);
    const Blueprint *blueprint = &desk.editor.blueprint;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Json *json = diagram_random(blueprint, seed);
        Graph graph;
        graph_read(&graph, json, NULL, NULL);
        GraphState *first = graph.states.items;
        if (seed % 2) { // with no loop of any sort
            for (int i = first->links.count - 1; i >= 0; i--) {
                if (strcmp(first->links.items[i].from.node, first->links.items[i].to.node) >= 0) {
                    ARRAY_REMOVE(&first->links, i);
                }
            }
        }
        tidy_state(&graph, 0, blueprint);
        assert_apart(&graph, first, blueprint);
        for (int i = 0; seed % 2 && i < first->links.count; i++) {
            const Node *from =
                &first->nodes.items[graph_find_node(first, first->links.items[i].from.node)];
            const Node *to =
                &first->nodes.items[graph_find_node(first, first->links.items[i].to.node)];
            assert_true(from->x + node_shape(&graph, from, blueprint).width < to->x);
        }
        graph_destroy(&graph);
        json_destroy(json);
    }
    close_desk(&desk);
}

static void the_ready_made_graphs_have_no_node_on_another(void **state) {
    static const char *const presets[] = {"dodger", "delivery-drone", "sensor-rover"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        Desk desk;
        open_desk(&desk, presets[i], NULL);
        ARRAY_EACH (each, &desk.graphs.graph.states) {
            assert_apart(&desk.graphs.graph, each, &desk.editor.blueprint);
        }
        close_desk(&desk);
    }
}

static void edit_a_node(GraphEditor *graphs, Random *random) {
    int count = graph_editor_state(graphs)->nodes.count;
    int node = random_below(random, count), other = random_below(random, count);
    const FlowNode *sockets = graphs->flow.nodes.items;
    SocketAt input = {node, random_below(random, sockets[node].inputs.count)};
    SocketAt output = {other, random_below(random, sockets[other].outputs.count)};
    bool has_input = sockets[node].inputs.count > 0;
    const NodeType *type = node_type_at(random_below(random, node_type_count()));
    int action = random_below(random, 8);
    if (action < 3 && has_input && sockets[other].outputs.count > 0) {
        graph_editor_link(graphs, output, input, NULL);
    } else if (action == 3 && has_input) {
        graph_editor_unlink(graphs, input);
    } else if (action == 4 && has_input) {
        graph_editor_type_in(graphs, input, &(GraphValue){random_between(random, -9, 9)});
    } else if (text_equal(type->id, graph_editor_node(graphs, node)->type->id)) {
        graph_editor_set_type(graphs, node, type);
    } else if (graph_editor_node(graphs, node)->port_count > 0) {
        graph_editor_set_subject(graphs, node, action % 2 ? "pilot" : "rotor-1");
    } else {
        graph_editor_select(graphs, node, true);
    }
}

static void edit_at_random(Desk *desk, Random *random) {
    GraphEditor *graphs = &desk->graphs;
    int action = random_below(random, 16);
    if (action == 0) {
        states_add(graphs, NULL);
    } else if (action == 1) {
        random_below(random, 2) ? (void)states_remove(graphs, NULL)
                                : states_set_decides(graphs, true);
    } else if (action == 2) {
        graph_editor_open(graphs, random_below(random, graphs->graph.states.count));
    } else if (action == 3) {
        graph_editor_remove_selected(graphs);
    } else if (action == 4) {
        clipping_duplicate(graphs, NULL);
    } else if (action == 5) {
        undo(desk);
    } else if (action < 9 || graph_editor_state(graphs)->nodes.count == 0) {
        Offers offers = offers_find(graphs, "", NULL);
        offers_take(graphs, &offers.items[random_below(random, offers.count)], 0, 0, NULL, NULL);
        ARRAY_FREE(&offers);
    } else {
        edit_a_node(graphs, random);
    }
}

static void any_edits_leave_every_link_whole_and_undo_to_the_start(void **state) {
    for (uint32_t seed = 1; seed <= 6; seed++) {
        Desk desk;
        open_desk(&desk, "dodger", NULL);
        Random random = {seed};
        Json *before = blueprint_write(&desk.editor.blueprint);
        for (int step = 0; step < 80; step++) {
            edit_at_random(&desk, &random);
            assert_int_equal(desk.graphs.misread.count, 0);
            ARRAY_EACH (wire, &desk.graphs.flow.wires) {
                assert_true(wire->output >= 0 && wire->input >= 0);
            }
        }
        Json *edited = blueprint_write(&desk.editor.blueprint);
        assert_false(json_equal(edited, before));
        while (undo(&desk)) {
        }
        Json *after = blueprint_write(&desk.editor.blueprint);
        assert_true(json_equal(after, before));
        json_destroy(before);
        json_destroy(edited);
        json_destroy(after);
        close_desk(&desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_nodes_by_name_sign_part_and_port),
        cmocka_unit_test(a_loose_link_is_offered_only_what_it_fits_and_joins_it_in_one_step),
        cmocka_unit_test(a_new_link_replaces_the_old_and_a_cycle_shows_at_once),
        cmocka_unit_test(a_part_taken_off_the_machine_is_missed_at_its_node_until_it_is_back),
        cmocka_unit_test(links_and_values_stay_with_their_ports_as_a_node_changes),
        cmocka_unit_test(copied_nodes_arrive_in_another_machine_with_their_links_and_comments),
        cmocka_unit_test(a_graph_does_not_grow_past_its_limit),
        cmocka_unit_test(there_is_one_decider_and_the_start_is_never_it),
        cmocka_unit_test(numbers_are_read_as_people_type_them),
        cmocka_unit_test(tidy_leaves_no_overlap_and_values_flowing_rightwards),
        cmocka_unit_test(the_ready_made_graphs_have_no_node_on_another),
        cmocka_unit_test(any_edits_leave_every_link_whole_and_undo_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
