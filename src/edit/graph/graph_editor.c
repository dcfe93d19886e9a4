#include "edit/graph/graph_editor.h"

#include "machine/program.h"

static void work_out(GraphEditor *graphs) {
    const Blueprint *blueprint = &graphs->editor->blueprint;
    flow_destroy(&graphs->flow);
    ARRAY_FREE(&graphs->faults);
    graphs->flow = flow_of(graph_editor_state(graphs), blueprint);
    if (graphs->graph.states.count > 1 || graph_node_count(&graphs->graph) > 0) {
        graphs->faults = graph_check(&graphs->graph, blueprint, &graphs->waypoints);
    }
    graphs->revision = graphs->editor->revision;
    graphs->serial++;
}

static void clear_selection(GraphEditor *graphs) {
    graphs->selected.count = graphs->selected_count = 0;
    while (graphs->selected.count < graph_editor_state(graphs)->nodes.count) {
        ARRAY_PUSH(&graphs->selected, false);
    }
}

// Opens the state that was open in `before`, and selects what was selected there.
static void keep_place(GraphEditor *graphs, const Graph *before) {
    const GraphState *was = before->states.count ? &before->states.items[graphs->state] : NULL;
    int same = was ? graph_find_state(&graphs->graph, was->id) : -1;
    graphs->state =
        same >= 0 ? same : int_max(0, graph_destination(&graphs->graph, graphs->graph.start));
    ARRAY(bool) selected = {0};
    ARRAY_COPY(&selected, &graphs->selected);
    clear_selection(graphs);
    for (int i = 0; was && same >= 0 && i < selected.count; i++) {
        if (selected.items[i]) {
            graph_editor_select(
                graphs, graph_find_node(graph_editor_state(graphs), was->nodes.items[i].id), true);
        }
    }
    ARRAY_FREE(&selected);
}

void graph_editor_revert(GraphEditor *graphs) {
    Graph before = graphs->graph;
    problems_destroy(&graphs->misread);
    graphs->is_too_large =
        !program_graph(&graphs->editor->blueprint, &graphs->graph, &graphs->misread);
    if (graphs->graph.states.count == 0) {
        ARRAY_PUSH(&graphs->graph.states, (GraphState){"start", "Start"});
        text_copy(graphs->graph.start, sizeof graphs->graph.start, "start");
    }
    keep_place(graphs, &before);
    graph_destroy(&before);
    work_out(graphs);
}

void graph_editor_follow(GraphEditor *graphs, Editor *editor, Waypoints waypoints) {
    bool is_stale = graphs->editor != editor || graphs->revision != editor->revision;
    graphs->editor = editor;
    graphs->waypoints = waypoints;
    if (is_stale) {
        graph_editor_revert(graphs);
    }
}

void graph_editor_destroy(GraphEditor *graphs) {
    graph_destroy(&graphs->graph);
    problems_destroy(&graphs->misread);
    flow_destroy(&graphs->flow);
    ARRAY_FREE(&graphs->faults);
    ARRAY_FREE(&graphs->selected);
    *graphs = (GraphEditor){0};
}

// NULL changes only the language.
static void store(Editor *editor, const Graph *graph) {
    Blueprint *blueprint = &editor->blueprint;
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    if (computer < 0) {
        return;
    }
    Part before = blueprint->parts.items[computer];
    if (graph) {
        program_set_graph(blueprint, graph);
    } else {
        program_set_language(blueprint, PROGRAM_GRAPH);
    }
    Part after = blueprint->parts.items[computer];
    if (after.program != before.program) {
        blueprint->parts.items[computer] = before;
        history_change(&editor->history, blueprint, computer, &after);
        editor_finish_step(editor);
    }
}

void graph_editor_adopt(Editor *editor) {
    store(editor, NULL);
}

void graph_editor_commit(GraphEditor *graphs) {
    if (!graphs->is_too_large) {
        store(graphs->editor, &graphs->graph);
    }
    graph_editor_revert(graphs);
}

void graph_editor_open(GraphEditor *graphs, int state) {
    if (state != graphs->state && state >= 0 && state < graphs->graph.states.count) {
        graphs->state = state;
        clear_selection(graphs);
        work_out(graphs);
    }
}

const GraphFault *graph_editor_fault(const GraphEditor *graphs, int state, int node) {
    const GraphFault *gravest = NULL;
    ARRAY_EACH (fault, &graphs->faults) {
        if (fault->state == state && fault->node == node &&
            (!gravest || fault->kind < gravest->kind)) {
            gravest = fault;
        }
    }
    return gravest;
}

// ---- The selection

void graph_editor_select(GraphEditor *graphs, int node, bool selected) {
    if (node >= 0 && node < graphs->selected.count) {
        graphs->selected_count += selected - graphs->selected.items[node];
        graphs->selected.items[node] = selected;
    }
}

void graph_editor_select_only(GraphEditor *graphs, int node) {
    clear_selection(graphs);
    graph_editor_select(graphs, node, true);
}

void graph_editor_select_all(GraphEditor *graphs) {
    for (int i = 0; i < graphs->selected.count; i++) {
        graph_editor_select(graphs, i, true);
    }
}

int graph_editor_lone_selection(const GraphEditor *graphs) {
    for (int i = 0; graphs->selected_count == 1 && i < graphs->selected.count; i++) {
        if (graphs->selected.items[i]) {
            return i;
        }
    }
    return -1;
}
