#include "edit/graph/offers.h"

enum {
    MOST_OFFERS = 400, // a larger machine's ports are found by typing
    RANK_COUNT = 4,
};

typedef struct {
    const GraphEditor *graphs;
    const char *query;
    const LooseEnd *loose;
    Offers ranked[RANK_COUNT];
} Search;

// Whether a word of `text` begins so.
static bool holds_word(const char *text, const char *word, size_t length) {
    for (const char *at = text; *at; at++) {
        if ((at == text || strchr(" .-:", at[-1])) && text_alike(at, word, length)) {
            return true;
        }
    }
    return false;
}

// The keys that stand for a sign which a keyboard lacks.
static bool is_sign_of(const NodeType *type, const char *word, size_t length) {
    static const char *const typed[][2] = {
        {"−", "-"}, {"×", "*"}, {"÷", "/"}, {"≤", "<="}, {"≥", ">="}};
    const char *sign = type->sign;
    for (int i = 0; i < COUNT_OF(typed); i++) {
        sign = text_equal(sign, typed[i][0]) ? typed[i][1] : sign;
    }
    return strlen(sign) == length && text_alike(sign, word, length);
}

// RANK_COUNT if a word is nowhere in it.
static int rank_of(const Offer *offer, const char *query) {
    query += strspn(query, " ");
    int rank = text_alike(offer->name, query, strlen(query)) ? 0 : 1;
    for (size_t length; (length = strcspn(query, " ")) > 0;
         query += length + strspn(query + length, " ")) {
        int found = holds_word(offer->name, query, length) || is_sign_of(offer->type, query, length)
                        ? 0
                    : holds_word(offer->id, query, length)   ? 2
                    : holds_word(offer->note, query, length) ? 3
                                                             : RANK_COUNT;
        rank = int_max(rank, found);
    }
    return rank;
}

static Node node_of(const Offer *offer) {
    Node node = {.type = offer->type, .port_count = offer->port[0] != '\0'};
    memcpy(node.subject, offer->subject, sizeof node.subject);
    memcpy(node.ports[0], offer->port, sizeof offer->port);
    return node;
}

PortKind offers_kind_of(const GraphEditor *graphs, const LooseEnd *loose) {
    const FlowNode *sockets = &graphs->flow.nodes.items[loose->at.node];
    return (loose->is_input ? &sockets->inputs : &sockets->outputs)->items[loose->at.socket].kind;
}

static bool suits(const Search *search, const Offer *offer) {
    Node node = node_of(offer);
    const Blueprint *blueprint = &search->graphs->editor->blueprint;
    Sockets sockets = (search->loose->is_input ? node_outputs : node_inputs)(&node, blueprint);
    for (int i = 0; i < sockets.count; i++) {
        if (sockets.items[i].kind == offers_kind_of(search->graphs, search->loose)) {
            return true;
        }
    }
    return false;
}

// `name` follows the type's label unless the offer is of a port.
static bool consider(Search *search, const NodeType *type, const char *subject, const char *port,
                     const char *name, const char *note) {
    Offer offer = {type};
    text_copy(offer.subject, sizeof offer.subject, subject);
    text_copy(offer.port, sizeof offer.port, port);
    text_format(offer.id, sizeof offer.id, "%s%s%s%s%s%s%s", type->id, type->variant ? "." : "",
                type->variant ? type->variant : "", subject[0] ? "." : "", subject,
                port[0] ? "." : "", port);
    text_format(offer.name, sizeof offer.name, "%s%s%s", port[0] ? "" : type->label,
                name[0] && !port[0] ? ": " : "", name);
    text_copy(offer.note, sizeof offer.note, note);
    offer.rank = rank_of(&offer, search->query);
    if (offer.rank == RANK_COUNT || (search->loose && !suits(search, &offer))) {
        return false;
    }
    ARRAY_EACH (earlier, &search->ranked[offer.rank]) {
        if (text_equal(earlier->id, offer.id)) {
            return false;
        }
    }
    ARRAY_PUSH(&search->ranked[offer.rank], offer);
    return true;
}

static void consider_ports(Search *search, const NodeType *type) {
    bool reads = type->role == NODE_READ;
    int offered = 0;
    const Blueprint *blueprint = &search->graphs->editor->blueprint;
    ARRAY_EACH (part, &blueprint->parts) {
        const Port *ports = reads ? part->type->outputs : part->type->inputs;
        int count = reads ? part->type->output_count : part->type->input_count;
        NodeTitle title = count > 0 ? node_part_title(part, blueprint) : (NodeTitle){0};
        for (int i = 0; i < count && offered < MOST_OFFERS; i++) {
            char name[160], note[160];
            text_format(name, sizeof name, "%s · %s", title.text, ports[i].name);
            text_format(note, sizeof note, "%s %s, at %d, %d, %d", reads ? "Reads" : "Works",
                        part->id, part->cell.x, part->cell.y, part->cell.z);
            offered += consider(search, type, part->id, ports[i].id, name, note);
        }
    }
}

static void consider_type(Search *search, const NodeType *type) {
    const GraphEditor *graphs = search->graphs;
    if (type->role == NODE_READ || type->role == NODE_WRITE) {
        consider_ports(search, type);
        return;
    }
    bool is_named = false;
    for (int i = 0; type->role == NODE_WAYPOINT && i < graphs->waypoints.count; i++) {
        const char *name = waypoint_name(graphs->waypoints, i);
        consider(search, type, name, "", name, type->help);
        is_named = true;
    }
    ARRAY_EACH (state, &graphs->graph.states) {
        if (type->role == NODE_GOTO && !state->decides && state != graph_editor_state(graphs)) {
            consider(search, type, state->id, "", graph_state_name(state), type->help);
            is_named = true;
        }
        for (int i = 0; type->role == NODE_MEMORY && i < state->nodes.count; i++) {
            const Node *node = &state->nodes.items[i];
            if (node->type == type && node->subject[0]) {
                consider(search, type, node->subject, "", node->subject, type->help);
            }
        }
    }
    if (!is_named) {
        consider(search, type, "", "", "", type->help);
    }
}

Offers offers_find(const GraphEditor *graphs, const char *query, const LooseEnd *loose) {
    Search search = {graphs, query, loose};
    for (int i = 0; i < node_type_count(); i++) {
        consider_type(&search, node_type_at(i));
    }
    Offers offers = {0};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        ARRAY_EACH (offer, &search.ranked[rank]) {
            ARRAY_PUSH(&offers, *offer);
        }
        ARRAY_FREE(&search.ranked[rank]);
    }
    return offers;
}

int offers_socket_for(const GraphEditor *graphs, int node, const LooseEnd *loose) {
    const FlowNode *own = &graphs->flow.nodes.items[node];
    const Sockets *sockets = loose->is_input ? &own->outputs : &own->inputs;
    int best = -1;
    for (int i = 0; i < sockets->count; i++) {
        bool is_better =
            best < 0 || (!loose->is_input && own->feeds[best] >= 0 && own->feeds[i] < 0);
        if (sockets->items[i].kind == offers_kind_of(graphs, loose) && is_better) {
            best = i;
        }
    }
    return best;
}

NodeShape offers_shape(const GraphEditor *graphs, const Offer *offer) {
    Node node = node_of(offer);
    return node_shape(&graphs->graph, &node, &graphs->editor->blueprint);
}

int offers_take(GraphEditor *graphs, const Offer *offer, float x, float y, const LooseEnd *loose,
                Error *why_not) {
    if (!graph_editor_has_room(graphs, 1, loose != NULL, why_not)) {
        return -1;
    }
    Node node = node_of(offer);
    bool feeds = loose && loose->is_input; // so it belongs to the left of where the link was left
    node.x = x - (feeds ? offers_shape(graphs, offer).width : 0);
    node.y = y;
    editor_set_gesture(graphs->editor, true);
    int index = graph_editor_add(graphs, &node, why_not);
    SocketAt own = {index, loose && index >= 0 ? offers_socket_for(graphs, index, loose) : -1};
    if (loose && own.socket >= 0) {
        graph_editor_link(graphs, feeds ? own : loose->at, feeds ? loose->at : own, why_not);
    }
    editor_set_gesture(graphs->editor, false);
    return index;
}
