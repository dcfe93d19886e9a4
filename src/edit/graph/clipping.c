#include "edit/graph/clipping.h"

#include "machine/graph/graph_file.h"

#define ASIDE 32.0f // px

// The selection as a graph of its own. With `fed`, it keeps the links that come into it.
static Graph selection_of(const GraphEditor *graphs, bool fed) {
    const GraphState *state = graph_editor_state(graphs);
    const bool *selected = graphs->selected.items;
    GraphState piece = {"copy", "Copy"};
    for (int i = 0; i < state->nodes.count; i++) {
        if (selected[i]) {
            ARRAY_PUSH(&piece.nodes, state->nodes.items[i]);
        }
    }
    for (int i = 0; i < state->links.count; i++) {
        const Wire *wire = &graphs->flow.wires.items[i];
        if (wire->from >= 0 && wire->to >= 0 && selected[wire->to] &&
            (fed || selected[wire->from])) {
            ARRAY_PUSH(&piece.links, state->links.items[i]);
        }
    }
    Graph graph = {"copy"};
    ARRAY_PUSH(&graph.states, piece);
    if (graphs->graph.kept.size) {
        bytes_append(&graph.kept, graphs->graph.kept.data, graphs->graph.kept.size);
    }
    return graph;
}

bool clipping_copy(const GraphEditor *graphs, Bytes *out) {
    if (graphs->selected_count == 0) {
        return false;
    }
    Graph graph = selection_of(graphs, false);
    Json *json = graph_write(&graph);
    json_write(out, json, JSON_COMPACT);
    json_destroy(json);
    graph_destroy(&graph);
    return true;
}

// A link from a node that `source` lacks is kept only if `fed`, and then comes from the open state.
static bool bring_in(GraphEditor *graphs, const Graph *source, float right, float down, bool fed,
                     Error *why_not) {
    const GraphState *piece = source->states.items;
    if (!graph_editor_has_room(graphs, piece->nodes.count, piece->links.count, why_not)) {
        return false;
    }
    GraphState *state = graph_editor_state(graphs);
    int first = state->nodes.count;
    graph_editor_select_only(graphs, -1);
    ARRAY_EACH (original, &piece->nodes) {
        Node node = *original;
        node.x += right;
        node.y += down;
        node.text = graph_keep(&graphs->graph, graph_kept(source, node.text));
        node.unread = graph_keep(&graphs->graph, graph_kept(source, node.unread));
        graph_editor_place(graphs, &node);
    }
    ARRAY_EACH (original, &piece->links) {
        GraphLink link = {original->from, original->to};
        int from = graph_find_node(piece, link.from.node),
            to = graph_find_node(piece, link.to.node);
        if (from >= 0) {
            memcpy(link.from.node, state->nodes.items[first + from].id, sizeof(GraphId));
        }
        if (to >= 0 && (from >= 0 || fed)) {
            memcpy(link.to.node, state->nodes.items[first + to].id, sizeof(GraphId));
            ARRAY_PUSH(&state->links, link);
        }
    }
    graph_editor_commit(graphs);
    return true;
}

Pasting clipping_paste(GraphEditor *graphs, const char *text, size_t size, float x, float y,
                       Error *why_not) {
    Json *json = json_parse(text, size, NULL);
    bool is_graph = json_type(json_get(json, "states")) == JSON_LIST;
    Graph source = {0};
    bool pasted = is_graph && graph_read(&source, json, NULL, why_not);
    json_destroy(json);
    if (pasted && (source.states.count == 0 || source.states.items->nodes.count == 0)) {
        pasted = error_set(why_not, "There are no nodes on the clipboard");
    } else if (pasted) {
        float left = source.states.items->nodes.items->x, top = source.states.items->nodes.items->y;
        ARRAY_EACH (node, &source.states.items->nodes) {
            left = scalar_min(left, node->x);
            top = scalar_min(top, node->y);
        }
        pasted = bring_in(graphs, &source, x - left, y - top, false, why_not);
    }
    graph_destroy(&source);
    return pasted ? PASTE_DONE : is_graph ? PASTE_REFUSED : PASTE_NOT_NODES;
}

bool clipping_duplicate(GraphEditor *graphs, Error *why_not) {
    if (graphs->selected_count == 0) {
        return error_set(why_not, "Select the nodes to duplicate");
    }
    Graph source = selection_of(graphs, true);
    bool done = bring_in(graphs, &source, ASIDE, ASIDE, true, why_not);
    graph_destroy(&source);
    return done;
}
