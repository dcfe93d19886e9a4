// Nothing is lost, because an entry that would not be written back as it came is kept as it came,
// beside what would have been written. Writing changes in it only what has changed since.

#include "machine/graph/graph_file.h"

#include "base/fields.h"
#include "machine/graph/node_file.h"
#include "machine/graph/node_index.h"
#include "machine/part_config.h"

#define LONE_SOCKET "value" // what a file calls the socket of a Read or a Write of one port

typedef struct {
    char text[2 * sizeof(Snippet) + 40];
} Place;

// ---- What was not understood ----

// Takes over `understood`.
static Kept keep_unread(Graph *graph, const Json *entry, Json *understood) {
    if (json_equal(entry, understood)) {
        json_destroy(understood);
        return 0;
    }
    Json *pair = json_new_list();
    json_push(pair, json_copy(entry));
    json_push(pair, understood);
    Bytes text = {0};
    json_write(&text, pair, JSON_COMPACT);
    Kept kept = graph_keep(graph, (const char *)text.data);
    bytes_destroy(&text);
    json_destroy(pair);
    return kept;
}

// A copy of `entry`, changed as `was` has changed into `now`.
static Json *carry_changes(const Json *entry, const Json *was, const Json *now) {
    if (json_type(entry) != JSON_OBJECT || json_type(was) != JSON_OBJECT ||
        json_type(now) != JSON_OBJECT) {
        return json_copy(now);
    }
    Json *changed = json_copy(entry);
    JSON_EACH (member, was) {
        if (!json_get(now, json_key(member))) {
            json_remove(changed, json_key(member));
        }
    }
    JSON_EACH (member, now) {
        const char *key = json_key(member);
        if (!json_equal(member, json_get(was, key))) {
            json_set(changed, key, carry_changes(json_get(entry, key), json_get(was, key), member));
        }
    }
    return changed;
}

// Takes over `now`.
static Json *with_unread(const Graph *graph, Kept unread, Json *now) {
    const char *text = graph_kept(graph, unread);
    Json *pair = unread ? json_parse(text, strlen(text), NULL) : NULL;
    if (!pair) {
        return now;
    }
    Json *entry = carry_changes(json_first(pair), json_next(json_first(pair)), now);
    json_destroy(pair);
    json_destroy(now);
    return entry;
}

// ---- Links ----

// The node at this end, if it has only one port and so calls it LONE_SOCKET.
static const Node *lone_port_node(const NodeIndex *nodes, const LinkEnd *end) {
    int index = node_index_find(nodes, end->node);
    const Node *node = index < 0 ? NULL : &nodes->state->nodes.items[index];
    return node && node->port_count == 1 ? node : NULL;
}

static LinkEnd read_end(const NodeIndex *nodes, const Json *json) {
    LinkEnd end;
    part_config_read_id(end.node, json_get(json, "node"));
    part_config_read_id(end.socket, json_get(json, "port"));
    const Node *node = text_equal(end.socket, LONE_SOCKET) ? lone_port_node(nodes, &end) : NULL;
    if (node) {
        memcpy(end.socket, node->ports[0], sizeof end.socket);
    }
    return end;
}

static Json *write_end(const NodeIndex *nodes, const LinkEnd *end) {
    const Node *node = lone_port_node(nodes, end);
    bool is_lone = node && text_equal(node->ports[0], end->socket);
    Json *json = json_new_object();
    json_set(json, "node", json_new_text(end->node));
    json_set(json, "port", json_new_text(is_lone ? LONE_SOCKET : end->socket));
    return json;
}

static Json *write_link(const NodeIndex *nodes, const GraphLink *link) {
    Json *entry = json_new_object();
    json_set(entry, "from", write_end(nodes, &link->from));
    json_set(entry, "to", write_end(nodes, &link->to));
    return entry;
}

// ---- States ----

static Place place_of(const char *outer, const char *item, int index, const Json *entry) {
    GraphId id;
    part_config_read_id(id, json_get(entry, "id"));
    Place place;
    text_format(place.text, sizeof place.text, id[0] ? "%s%s%s %d (%s)" : "%s%s%s %d", outer,
                outer[0] ? ": " : "", item, index + 1, text_excerpt(id).text);
    return place;
}

// NULL, with a problem, if it is there but is no list.
static const Json *list_in(const Json *object, const char *key, const char *place,
                           Problems *problems) {
    const Json *list = json_get(object, key);
    if (json_type(list) > JSON_NULL && json_type(list) != JSON_LIST) {
        problems_add(problems, place, "%s: %s is not a list, so there are none", key,
                     json_type_name(list));
    }
    return json_type(list) == JSON_LIST ? list : NULL;
}

static bool is_entry(const Json *entry, const char *place, Problems *problems) {
    if (json_type(entry) != JSON_OBJECT) {
        problems_add(problems, place, "it is %s, so it is left out", json_type_name(entry));
    }
    return json_type(entry) == JSON_OBJECT;
}

static void name_nodes(GraphState *state) {
    int number = 0;
    ARRAY_EACH (node, &state->nodes) {
        while (!node->id[0]) {
            GraphId id = {0};
            text_format(id, sizeof id, "node%d", ++number);
            if (graph_find_node(state, id) < 0) {
                memcpy(node->id, id, sizeof id);
            }
        }
    }
}

static void read_nodes(GraphState *state, Graph *graph, const Json *list, const char *outer,
                       Problems *problems) {
    int index = 0;
    JSON_EACH (entry, list) {
        Place place = place_of(outer, "node", index++, entry);
        if (!is_entry(entry, place.text, problems)) {
            continue;
        }
        Node node = node_read(graph, entry, place.text, problems);
        node.unread = keep_unread(graph, entry, node_write(graph, &node));
        if (node.id[0] && graph_find_node(state, node.id) >= 0) {
            problems_add(problems, place.text,
                         "an earlier node has the same id, so this one gets another");
            memset(node.id, 0, sizeof node.id);
        }
        ARRAY_PUSH(&state->nodes, node);
    }
    name_nodes(state);
}

static void read_links(GraphState *state, Graph *graph, const Json *list, const char *outer,
                       Problems *problems) {
    static const char *const keys[] = {"id", "from", "to", NULL};
    NodeIndex nodes = node_index_of(state);
    int index = 0;
    JSON_EACH (entry, list) {
        Place place = place_of(outer, "link", index++, NULL);
        if (is_entry(entry, place.text, problems)) {
            part_config_report_unknown(entry, keys, place.text, problems);
            GraphLink link = {read_end(&nodes, json_get(entry, "from")),
                              read_end(&nodes, json_get(entry, "to"))};
            link.unread = keep_unread(graph, entry, write_link(&nodes, &link));
            ARRAY_PUSH(&state->links, link);
        }
    }
    node_index_destroy(&nodes);
}

// All but its nodes and links.
static Json *write_heading(const GraphState *state) {
    Json *entry = json_new_object();
    json_set(entry, "id", json_new_text(state->id));
    json_set(entry, "name", json_new_text(state->name));
    if (state->decides) {
        json_set(entry, "main", json_new_flag(true));
    }
    return entry;
}

static GraphState read_state(Graph *graph, const Json *entry, const char *place,
                             Problems *problems) {
    static const char *const keys[] = {"id", "name", "main", "nodes", "links", NULL};
    static const Field name = {"name", FIELD_AT(GraphState, name), FIELD_TEXT};
    static const Field decides = {"main", FIELD_AT(GraphState, decides), FIELD_FLAG};
    GraphState state = {0};
    part_config_report_unknown(entry, keys, place, problems);
    part_config_read_id(state.id, json_get(entry, "id"));
    field_read(&name, &state, json_get(entry, name.key), place, problems);
    field_read(&decides, &state, json_get(entry, decides.key), place, problems);
    read_nodes(&state, graph, list_in(entry, "nodes", place, problems), place, problems);
    read_links(&state, graph, list_in(entry, "links", place, problems), place, problems);

    Json *heading = json_copy(entry);
    json_remove(heading, "nodes");
    json_remove(heading, "links");
    state.unread = keep_unread(graph, heading, write_heading(&state));
    json_destroy(heading);
    if (state.id[0] && graph_find_state(graph, state.id) >= 0) {
        problems_add(problems, place, "an earlier state has the same id, so this one gets another");
        memset(state.id, 0, sizeof state.id);
    }
    return state;
}

static Json *write_state(const Graph *graph, const GraphState *state) {
    Json *entry = with_unread(graph, state->unread, write_heading(state));
    Json *nodes = json_set(entry, "nodes", json_new_list());
    ARRAY_EACH (node, &state->nodes) {
        json_push(nodes, with_unread(graph, node->unread, node_write(graph, node)));
    }
    Json *links = json_set(entry, "links", json_new_list());
    NodeIndex index = node_index_of(state);
    ARRAY_EACH (link, &state->links) {
        json_push(links, with_unread(graph, link->unread, write_link(&index, link)));
    }
    node_index_destroy(&index);
    return entry;
}

// ---- The whole ----

static bool is_within(int count, int limit, const char *things, Error *error) {
    return count <= limit ||
           error_set(error, "the graph has %d %s, and the most allowed is %d, so it does not run",
                     count, things, limit);
}

static bool is_within_limits(const Json *states, Error *error) {
    int nodes = 0, links = 0;
    JSON_EACH (state, states) {
        nodes += json_count(json_get(state, "nodes"));
        links += json_count(json_get(state, "links"));
    }
    return is_within(json_count(states), GRAPH_MAX_STATES, "states", error) &&
           is_within(nodes, GRAPH_MAX_NODES, "nodes", error) &&
           is_within(links, GRAPH_MAX_LINKS, "links", error);
}

static void name_states(Graph *graph) {
    int number = 0;
    ARRAY_EACH (state, &graph->states) {
        while (!state->id[0]) {
            GraphId id = {0};
            text_format(id, sizeof id, "state%d", ++number);
            if (graph_find_state(graph, id) < 0) {
                memcpy(state->id, id, sizeof id);
            }
        }
    }
}

bool graph_read(Graph *out, const Json *json, Problems *problems, Error *error) {
    static const char *const keys[] = {"version", "start", "states", "language", "source", NULL};
    *out = (Graph){0};
    if (json && !is_entry(json, NULL, problems)) {
        return true;
    }
    part_config_report_unknown(json, keys, NULL, problems);
    const Json *states = list_in(json, "states", NULL, problems);
    if (!is_within_limits(states, error)) {
        return false;
    }
    part_config_read_id(out->start, json_get(json, "start"));
    int index = 0;
    JSON_EACH (entry, states) {
        Place place = place_of("", "state", index++, entry);
        if (is_entry(entry, place.text, problems)) {
            GraphState state = read_state(out, entry, place.text, problems);
            ARRAY_PUSH(&out->states, state);
        }
    }
    name_states(out);
    return true;
}

Json *graph_write(const Graph *graph) {
    Json *json = json_new_object();
    json_set(json, "start", json_new_text(graph->start));
    Json *states = json_set(json, "states", json_new_list());
    ARRAY_EACH (state, &graph->states) {
        json_push(states, write_state(graph, state));
    }
    return json;
}
