#include "machine/graph/graph.h"

void graph_state_destroy(GraphState *state) {
    ARRAY_FREE(&state->nodes);
    ARRAY_FREE(&state->links);
}

void graph_destroy(Graph *graph) {
    ARRAY_EACH (state, &graph->states) {
        graph_state_destroy(state);
    }
    ARRAY_FREE(&graph->states);
    bytes_destroy(&graph->kept);
    *graph = (Graph){0};
}

// ---- Finding ----

int graph_find_state(const Graph *graph, const char *id) {
    for (int i = 0; i < graph->states.count; i++) {
        if (text_equal(graph->states.items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

static int first_state(const Graph *graph, bool decides) {
    for (int i = 0; i < graph->states.count; i++) {
        if (graph->states.items[i].decides == decides) {
            return i;
        }
    }
    return -1;
}

int graph_decider(const Graph *graph) {
    return first_state(graph, true);
}

int graph_destination(const Graph *graph, const char *id) {
    int named = graph_find_state(graph, id);
    return named >= 0 && !graph->states.items[named].decides ? named : first_state(graph, false);
}

int graph_find_node(const GraphState *state, const char *id) {
    for (int i = 0; i < state->nodes.count; i++) {
        if (strcmp(state->nodes.items[i].id, id) == 0) {
            return i;
        }
    }
    return -1;
}

int graph_find_link(const GraphState *state, const char *to_node, const char *to_socket) {
    for (int i = 0; i < state->links.count; i++) {
        const LinkEnd *end = &state->links.items[i].to;
        if (strcmp(end->node, to_node) == 0 && strcmp(end->socket, to_socket) == 0) {
            return i;
        }
    }
    return -1;
}

int graph_node_count(const Graph *graph) {
    int count = 0;
    ARRAY_EACH (state, &graph->states) {
        count += state->nodes.count;
    }
    return count;
}

int graph_link_count(const Graph *graph) {
    int count = 0;
    ARRAY_EACH (state, &graph->states) {
        count += state->links.count;
    }
    return count;
}

const char *graph_state_name(const GraphState *state) {
    return state->name[0] ? state->name : state->id;
}

Kept graph_keep(Graph *graph, const char *text) {
    if (!text || !text[0]) {
        return 0;
    }
    Kept kept = (Kept)graph->kept.size + 1;
    bytes_append(&graph->kept, text, strlen(text) + 1);
    return kept;
}

const char *graph_kept(const Graph *graph, Kept kept) {
    return kept && kept <= graph->kept.size ? (const char *)graph->kept.data + kept - 1 : "";
}

// ---- One node ----

const Part *node_part(const Node *node, const Blueprint *blueprint) {
    bool names_part = node->type->role == NODE_READ || node->type->role == NODE_WRITE;
    int index = names_part && blueprint ? blueprint_find(blueprint, node->subject) : -1;
    return index < 0 ? NULL : &blueprint->parts.items[index];
}

int node_port(const Node *node, const Part *part, int socket) {
    if (!part) {
        return -1;
    }
    return node->type->role == NODE_READ ? part_type_output(part->type, node->ports[socket])
                                         : part_type_input(part->type, node->ports[socket]);
}

static Sockets part_sockets(const Node *node, const Blueprint *blueprint) {
    const Part *part = node_part(node, blueprint);
    Sockets sockets = {.count = node->port_count};
    for (int i = 0; i < node->port_count; i++) {
        int index = node_port(node, part, i);
        sockets.items[i] = (Socket){node->ports[i], node->ports[i]};
        if (index >= 0) {
            const Port *port = node->type->role == NODE_READ ? &part->type->outputs[index]
                                                             : &part->type->inputs[index];
            sockets.items[i] = (Socket){node->ports[i], port->name, port->kind, port->unit};
        }
    }
    return sockets;
}

static Sockets listed_sockets(const Socket *list, int room) {
    Sockets sockets = {0};
    while (sockets.count < room && list[sockets.count].id) {
        sockets.items[sockets.count] = list[sockets.count];
        sockets.count++;
    }
    return sockets;
}

Sockets node_inputs(const Node *node, const Blueprint *blueprint) {
    return node->type->role == NODE_WRITE
               ? part_sockets(node, blueprint)
               : listed_sockets(node->type->inputs, COUNT_OF(node->type->inputs));
}

Sockets node_outputs(const Node *node, const Blueprint *blueprint) {
    return node->type->role == NODE_READ
               ? part_sockets(node, blueprint)
               : listed_sockets(node->type->outputs, COUNT_OF(node->type->outputs));
}

int sockets_find(const Sockets *sockets, const char *id) {
    for (int i = 0; i < sockets->count; i++) {
        if (text_equal(sockets->items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

GraphValue node_typed_value(const Node *node, int socket) {
    if (node->is_typed[socket]) {
        return node->typed[socket];
    }
    bool is_listed = socket < COUNT_OF(node->type->inputs);
    return (GraphValue){is_listed ? node->type->inputs[socket].fallback : 0};
}

// The first word if `place` is past the middle of the range, and the second if it is short of it.
static const char *side_word(int place, int low, int high, const char *past, const char *before) {
    return 2 * place > low + high ? past : 2 * place < low + high ? before : "";
}

NodeTitle node_part_title(const Part *part, const Blueprint *blueprint) {
    CellBox all = {part->cell, part->cell};
    int twins = 0;
    ARRAY_EACH (other, &blueprint->parts) {
        if (other->type == part->type && other != part) {
            all = cell_box_join(all, (CellBox){other->cell, other->cell});
            twins++;
        }
    }
    char place[PART_ID_SIZE + 1] = "";
    bool is_numbered = part->id[0] == 'p' && !part->id[1 + strspn(part->id + 1, "0123456789")];
    if (twins > 0 && twins < 4 && is_numbered) {
        text_format(place, sizeof place, "%s%s%s",
                    side_word(part->cell.y, all.low.y, all.high.y, " upper", " lower"),
                    side_word(part->cell.z, all.low.z, all.high.z, " front", " back"),
                    side_word(part->cell.x, all.low.x, all.high.x, " left", " right"));
    }
    if (twins > 0 && !place[0]) {
        text_format(place, sizeof place, " %s", text_excerpt(part->id).text);
    }
    NodeTitle title;
    text_format(title.text, sizeof title.text, "%s%s%s", part->type->name, twins ? "," : "", place);
    return title;
}

NodeTitle node_title(const Node *node, const Blueprint *blueprint) {
    NodeTitle title;
    const Part *part = node_part(node, blueprint);
    if (node->label[0]) {
        text_copy(title.text, sizeof title.text, node->label);
    } else if (part) {
        title = node_part_title(part, blueprint);
    } else if (node->subject[0] && node->type->role != NODE_GOTO) {
        text_format(title.text, sizeof title.text, "%s: %s",
                    node->type->role == NODE_MEMORY ? "Memory" : node->type->label,
                    text_excerpt(node->subject).text);
    } else {
        text_copy(title.text, sizeof title.text, node->type->label);
    }
    return title;
}
