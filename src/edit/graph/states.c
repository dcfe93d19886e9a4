#include "edit/graph/states.h"

static bool is_named(const Graph *graph, const char *id) {
    ARRAY_EACH (state, &graph->states) {
        ARRAY_EACH (node, &state->nodes) {
            if (node->type->role == NODE_GOTO && text_equal(node->subject, id)) {
                return true;
            }
        }
    }
    return graph_find_state(graph, id) >= 0;
}

bool states_add(GraphEditor *graphs, Error *why_not) {
    Graph *graph = &graphs->graph;
    if (!graph_editor_has_room(graphs, 0, 0, why_not)) {
        return false;
    }
    if (graph->states.count >= GRAPH_MAX_STATES) {
        return error_set(why_not, "A graph can have at most %d states", GRAPH_MAX_STATES);
    }
    GraphState state = {0};
    int number = graph->states.count;
    do {
        text_format(state.id, sizeof state.id, "s%d", ++number);
    } while (is_named(graph, state.id));
    text_format(state.name, sizeof state.name, "State %d", number);
    ARRAY_PUSH(&graph->states, state);
    graph_editor_commit(graphs);
    graph_editor_open(graphs, graph->states.count - 1);
    return true;
}

static void mend_start(Graph *graph) {
    int start = graph_destination(graph, graph->start);
    text_copy(graph->start, sizeof graph->start, start < 0 ? "" : graph->states.items[start].id);
}

bool states_remove(GraphEditor *graphs, Error *why_not) {
    Graph *graph = &graphs->graph;
    if (graph->states.count == 1) {
        return error_set(why_not, "A graph needs one state");
    }
    graph_state_destroy(graph_editor_state(graphs));
    ARRAY_REMOVE(&graph->states, graphs->state);
    mend_start(graph);
    graphs->state = int_max(graphs->state - 1, 0);
    graph_editor_select_only(graphs, -1);
    graph_editor_commit(graphs);
    return true;
}

void states_rename(GraphEditor *graphs, const char *name) {
    text_clean(graph_editor_state(graphs)->name, GRAPH_NAME_SIZE, name);
    graph_editor_commit(graphs);
}

void states_make_start(GraphEditor *graphs) {
    GraphState *state = graph_editor_state(graphs);
    state->decides = false;
    memcpy(graphs->graph.start, state->id, sizeof state->id);
    graph_editor_commit(graphs);
}

void states_set_decides(GraphEditor *graphs, bool decides) {
    ARRAY_EACH (state, &graphs->graph.states) {
        state->decides = state == graph_editor_state(graphs) ? decides : state->decides && !decides;
    }
    mend_start(&graphs->graph);
    graph_editor_commit(graphs);
}

bool states_lead(const Graph *graph, int from, int to) {
    ARRAY_EACH (node, &graph->states.items[from].nodes) {
        if (node->type->role == NODE_GOTO && graph_destination(graph, node->subject) == to) {
            return true;
        }
    }
    return false;
}

typedef struct {
    int *order, count;
    bool met[GRAPH_MAX_STATES];
} Reading;

static void meet(Reading *reading, const Graph *graph, int state, bool reads_on) {
    if (state < 0 || reading->met[state]) {
        return;
    }
    reading->met[state] = true;
    reading->order[reading->count++] = state;
    ARRAY_EACH (node, &graph->states.items[state].nodes) {
        if (reads_on && node->type->role == NODE_GOTO) {
            meet(reading, graph, graph_destination(graph, node->subject), true);
        }
    }
}

void states_in_reading_order(const Graph *graph, int order[GRAPH_MAX_STATES]) {
    Reading reading = {order};
    meet(&reading, graph, graph_decider(graph), false);
    meet(&reading, graph, graph_destination(graph, graph->start), true);
    for (int i = 0; i < graph->states.count; i++) {
        meet(&reading, graph, i, true);
    }
}
