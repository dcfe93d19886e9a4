// The edits of graph_editor.h: to the nodes and links of the open state.

#include "edit/graph/graph_editor.h"

#define FARTHEST 1e5f // px from the origin

bool graph_editor_has_room(const GraphEditor *graphs, int nodes, int links, Error *why_not) {
    if (graphs->is_too_large) {
        return error_set(why_not, "This graph is too large to edit");
    }
    if (graph_node_count(&graphs->graph) + nodes > GRAPH_MAX_NODES) {
        return error_set(why_not, "A graph can have at most %d nodes", GRAPH_MAX_NODES);
    }
    if (graph_link_count(&graphs->graph) + links > GRAPH_MAX_LINKS) {
        return error_set(why_not, "A graph can have at most %d links", GRAPH_MAX_LINKS);
    }
    return true;
}

// A link that has lost its node still holds on to the id.
static bool id_is_taken(const GraphState *state, const char *id) {
    bool is_taken = graph_find_node(state, id) >= 0;
    for (int i = 0; !is_taken && i < state->links.count; i++) {
        const GraphLink *link = &state->links.items[i];
        is_taken = text_equal(link->from.node, id) || text_equal(link->to.node, id);
    }
    return is_taken;
}

int graph_editor_place(GraphEditor *graphs, const Node *node) {
    GraphState *state = graph_editor_state(graphs);
    Node placed = *node;
    int number = state->nodes.count;
    do {
        text_format(placed.id, sizeof placed.id, "n%d", ++number);
    } while (id_is_taken(state, placed.id));
    placed.x = scalar_round(scalar_clamp(placed.x, -FARTHEST, FARTHEST));
    placed.y = scalar_round(scalar_clamp(placed.y, -FARTHEST, FARTHEST));
    ARRAY_PUSH(&state->nodes, placed);
    ARRAY_PUSH(&graphs->selected, true);
    graphs->selected_count++;
    return state->nodes.count - 1;
}

int graph_editor_add(GraphEditor *graphs, const Node *node, Error *why_not) {
    if (!graph_editor_has_room(graphs, 1, 0, why_not)) {
        return -1;
    }
    graph_editor_select_only(graphs, -1);
    int index = graph_editor_place(graphs, node);
    graph_editor_commit(graphs);
    return index;
}

void graph_editor_remove_selected(GraphEditor *graphs) {
    if (graphs->selected_count == 0) {
        return;
    }
    GraphState *state = graph_editor_state(graphs);
    const bool *selected = graphs->selected.items;
    int kept = 0;
    for (int i = 0; i < state->links.count; i++) {
        const Wire *wire = &graphs->flow.wires.items[i];
        if (!(wire->from >= 0 && selected[wire->from]) && !(wire->to >= 0 && selected[wire->to])) {
            state->links.items[kept++] = state->links.items[i];
        }
    }
    state->links.count = kept;
    kept = 0;
    for (int i = 0; i < state->nodes.count; i++) {
        if (!selected[i]) {
            state->nodes.items[kept++] = state->nodes.items[i];
        }
    }
    state->nodes.count = kept;
    graph_editor_select_only(graphs, -1);
    graph_editor_commit(graphs);
}

void graph_editor_shift(GraphEditor *graphs, float right, float down) {
    for (int i = 0; i < graphs->selected.count; i++) {
        Node *node = graph_editor_node(graphs, i);
        if (graphs->selected.items[i]) {
            node->x = scalar_clamp(node->x + right, -FARTHEST, FARTHEST);
            node->y = scalar_clamp(node->y + down, -FARTHEST, FARTHEST);
        }
    }
}

// ---- Links

static LinkEnd end_at(const GraphEditor *graphs, SocketAt at, bool is_input) {
    const FlowNode *sockets = &graphs->flow.nodes.items[at.node];
    LinkEnd end = {0};
    text_copy(end.node, sizeof end.node, graph_editor_node(graphs, at.node)->id);
    text_copy(end.socket, sizeof end.socket,
              (is_input ? &sockets->inputs : &sockets->outputs)->items[at.socket].id);
    return end;
}

static void drop_links_to(GraphState *state, const LinkEnd *end) {
    for (int link; (link = graph_find_link(state, end->node, end->socket)) >= 0;) {
        ARRAY_REMOVE(&state->links, link);
    }
}

bool graph_editor_link(GraphEditor *graphs, SocketAt output, SocketAt input, Error *why_not) {
    int feed = graphs->flow.nodes.items[input.node].feeds[input.socket];
    const Wire *wire = feed < 0 ? NULL : &graphs->flow.wires.items[feed];
    if (wire && wire->from == output.node && wire->output == output.socket) {
        return true;
    }
    if (!graph_editor_has_room(graphs, 0, !wire, why_not)) {
        return false;
    }
    GraphLink link = {end_at(graphs, output, false), end_at(graphs, input, true)};
    drop_links_to(graph_editor_state(graphs), &link.to);
    ARRAY_PUSH(&graph_editor_state(graphs)->links, link);
    graph_editor_commit(graphs);
    return true;
}

void graph_editor_unlink(GraphEditor *graphs, SocketAt input) {
    if (graphs->flow.nodes.items[input.node].feeds[input.socket] >= 0) {
        LinkEnd end = end_at(graphs, input, true);
        drop_links_to(graph_editor_state(graphs), &end);
        graph_editor_commit(graphs);
    }
}

// ---- What a node holds

void graph_editor_type_in(GraphEditor *graphs, SocketAt input, const GraphValue *value) {
    Node *node = graph_editor_node(graphs, input.node);
    node->typed[input.socket] = value ? *value : (GraphValue){0};
    node->is_typed[input.socket] = value != NULL;
    graph_editor_commit(graphs);
}

void graph_editor_set_label(GraphEditor *graphs, int node, const char *label) {
    text_clean(graph_editor_node(graphs, node)->label, GRAPH_NAME_SIZE, label);
    graph_editor_commit(graphs);
}

void graph_editor_set_comment(GraphEditor *graphs, int node, const char *text) {
    char cut[GRAPH_COMMENT_SIZE];
    text_copy(cut, sizeof cut, text);
    graph_editor_node(graphs, node)->text = graph_keep(&graphs->graph, cut);
    graph_editor_commit(graphs);
}

// Puts `changed` in the node's place. What was typed or linked stays with the socket of its name.
static void reshape(GraphEditor *graphs, int index, Node changed) {
    const Blueprint *blueprint = &graphs->editor->blueprint;
    GraphState *state = graph_editor_state(graphs);
    const Node *was = &state->nodes.items[index];
    const Sockets *had = &graphs->flow.nodes.items[index].inputs;
    Sockets inputs = node_inputs(&changed, blueprint), outputs = node_outputs(&changed, blueprint);
    for (int i = 0; i < NODE_MAX_SOCKETS; i++) {
        int old = i < inputs.count ? sockets_find(had, inputs.items[i].id) : -1;
        bool carries = old >= 0 && (had->items[old].kind == inputs.items[i].kind);
        changed.typed[i] = carries ? was->typed[old] : (GraphValue){0};
        changed.is_typed[i] = carries && was->is_typed[old];
    }
    for (int i = state->links.count - 1; i >= 0; i--) {
        const GraphLink *link = &state->links.items[i];
        const Wire *wire = &graphs->flow.wires.items[i];
        if ((wire->to == index && sockets_find(&inputs, link->to.socket) < 0) ||
            (wire->from == index && sockets_find(&outputs, link->from.socket) < 0)) {
            ARRAY_REMOVE(&state->links, i);
        }
    }
    state->nodes.items[index] = changed;
    graph_editor_commit(graphs);
}

void graph_editor_set_type(GraphEditor *graphs, int node, const NodeType *type) {
    Node changed = *graph_editor_node(graphs, node);
    if (changed.type != type) {
        changed.type = type;
        reshape(graphs, node, changed);
    }
}

static void remove_port(Node *node, int socket) {
    node->port_count--;
    memmove(node->ports[socket], node->ports[socket + 1],
            (size_t)(node->port_count - socket) * sizeof *node->ports);
}

void graph_editor_set_subject(GraphEditor *graphs, int node, const char *subject) {
    Node changed = *graph_editor_node(graphs, node);
    text_copy(changed.subject, sizeof changed.subject, subject);
    const Part *part = node_part(&changed, &graphs->editor->blueprint);
    for (int i = changed.port_count - 1; part && i >= 0; i--) {
        if (node_port(&changed, part, i) < 0) {
            remove_port(&changed, i);
        }
    }
    if (part && changed.port_count == 0) {
        const Port *first =
            changed.type->role == NODE_READ ? part->type->outputs : part->type->inputs;
        text_copy(changed.ports[changed.port_count++], sizeof *changed.ports, first->id);
    }
    reshape(graphs, node, changed);
}

void graph_editor_toggle_port(GraphEditor *graphs, int node, const char *port) {
    Node changed = *graph_editor_node(graphs, node);
    int socket = 0;
    while (socket < changed.port_count && !text_equal(changed.ports[socket], port)) {
        socket++;
    }
    if (socket < changed.port_count && changed.port_count > 1) {
        remove_port(&changed, socket);
    } else if (socket == changed.port_count && socket < NODE_MAX_SOCKETS) {
        text_copy(changed.ports[changed.port_count++], sizeof *changed.ports, port);
    } else {
        return;
    }
    reshape(graphs, node, changed);
}
