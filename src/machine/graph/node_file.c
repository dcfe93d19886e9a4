#include "machine/graph/node_file.h"

#include "base/fields.h"
#include "machine/part_config.h"

#define FARTHEST 1e6f // px from the editor's origin

static const Field placing_fields[] = {
    {"x", FIELD_AT(Node, x), .min = -FARTHEST, .max = FARTHEST},
    {"y", FIELD_AT(Node, y), .min = -FARTHEST, .max = FARTHEST},
    {"label", FIELD_AT(Node, label), FIELD_TEXT},
};

// ---- Reading ----

static const NodeType *read_type(const Json *entry, const char *place, Problems *problems) {
    Snippet id = part_config_word(json_get(entry, "type"));
    const NodeType *usual = node_type_find(id.text, NULL);
    if (!usual) {
        Guess guess = {.typed = id.text};
        for (int i = 0; i < node_type_count(); i++) {
            guess_consider(&guess, node_type_at(i)->id);
        }
        problems_add(problems, place, "unknown type \"%s\"%s, so it does nothing",
                     text_excerpt(id.text).text, guess_hint(&guess).text);
        return node_type_unknown();
    }
    const Json *named =
        usual->variant_key ? json_get(json_get(entry, "config"), usual->variant_key) : NULL;
    if (json_type(named) <= JSON_NULL) {
        return usual;
    }
    Snippet variant = part_config_word(named);
    const NodeType *type = node_type_find(id.text, variant.text);
    if (!type) {
        Guess guess = {.typed = variant.text};
        for (int i = 0; i < node_type_count(); i++) {
            if (text_equal(node_type_at(i)->id, id.text)) {
                guess_consider(&guess, node_type_at(i)->variant);
            }
        }
        problems_add(problems, place, "%s: %s is unknown%s, so it acts as \"%s\"",
                     usual->variant_key, json_excerpt(named).text, guess_hint(&guess).text,
                     usual->variant);
    }
    return type ? type : usual;
}

static bool read_value(const Json *json, PortKind kind, GraphValue *out) {
    *out = (GraphValue){0};
    if (kind == PORT_VEC3) {
        const Json *x = json_first(json), *y = json_next(x), *z = json_next(y);
        return json_type(json) == JSON_LIST && json_count(json) == 3 && json_number(x, &out->x) &&
               json_number(y, &out->y) && json_number(z, &out->z);
    }
    bool flag = false;
    if (kind == PORT_BOOL && json_flag(json, &flag)) {
        out->x = flag;
        return true;
    }
    return json_number(json, &out->x);
}

static void read_typed(Node *node, int socket, PortKind kind, const Json *json, const char *place,
                       Problems *problems) {
    static const char *const wanted[] = {"a number", "true or false", "three numbers"};
    if (json_type(json) <= JSON_NULL) {
        return;
    }
    node->is_typed[socket] = read_value(json, kind, &node->typed[socket]);
    if (!node->is_typed[socket]) {
        node->typed[socket] = (GraphValue){0};
        problems_add(problems, place, "%s: %s is not %s, so it is not used",
                     text_excerpt(json_key(json)).text, json_excerpt(json).text, wanted[kind]);
    }
}

static void read_ports(Node *node, const Json *config, const char *place, Problems *problems) {
    const Json *list = json_get(config, "ports");
    if (json_type(list) != JSON_LIST || json_count(list) == 0) {
        part_config_read_id(node->ports[node->port_count++], json_get(config, "port"));
        return;
    }
    JSON_EACH (port, list) {
        if (node->port_count == NODE_MAX_SOCKETS) {
            problems_add(problems, place, "ports: only the first %d are used", NODE_MAX_SOCKETS);
            return;
        }
        part_config_read_id(node->ports[node->port_count++], port);
    }
}

static void read_inputs(Node *node, const Json *typed, const char *place, Problems *problems) {
    Sockets inputs = node_inputs(node, NULL);
    const char *known[NODE_MAX_SOCKETS + 1] = {0};
    for (int i = 0; i < inputs.count; i++) {
        known[i] = inputs.items[i].id;
        const Json *value = json_get(typed, known[i]);
        // The kind of a part's port is not known here, and a number serves for either.
        bool is_flag = node->type->role == NODE_WRITE && json_type(value) == JSON_FLAG;
        read_typed(node, i, is_flag ? PORT_BOOL : inputs.items[i].kind, value, place, problems);
    }
    part_config_report_unknown(typed, known, place, problems);
}

static void read_comment(Node *node, Graph *graph, const char *text, const char *place,
                         Problems *problems) {
    char cut[GRAPH_COMMENT_SIZE];
    text_copy(cut, sizeof cut, text ? text : "");
    if (text && strlen(text) >= sizeof cut) {
        problems_add(problems, place, "text: only the first %d bytes are shown",
                     (int)sizeof cut - 1);
    }
    node->text = graph_keep(graph, cut);
}

static void read_config(Node *node, Graph *graph, const Json *config, const char *place,
                        Problems *problems) {
    const NodeType *type = node->type;
    // A node keeps what its other kinds held, so those keys are no slip.
    static const char *const keys[] = {"op",     "kind",  "value", "vector", "partId",
                                       "port",   "ports", "state", "zone",   "name",
                                       "inputs", "text",  NULL};
    part_config_report_unknown(config, keys, place, problems);
    if (type->subject_key) {
        part_config_read_id(node->subject, json_get(config, type->subject_key));
    }
    if (type->role == NODE_READ || type->role == NODE_WRITE) {
        read_ports(node, config, place, problems);
    } else if (type->role == NODE_COMMENT) {
        read_comment(node, graph, json_text(json_get(config, "text")), place, problems);
    } else if (type->role == NODE_CONSTANT) {
        PortKind kind = type->outputs[0].kind;
        read_typed(node, 0, kind, json_get(config, kind == PORT_VEC3 ? "vector" : "value"), place,
                   problems);
    }
    read_inputs(node, json_get(config, "inputs"), place, problems);
}

Node node_read(Graph *graph, const Json *entry, const char *place, Problems *problems) {
    static const char *const keys[] = {"id", "type", "config", "x", "y", "label", NULL};
    part_config_report_unknown(entry, keys, place, problems);
    Node node = {.type = read_type(entry, place, problems)};
    part_config_read_id(node.id, json_get(entry, "id"));
    for (const Field *field = placing_fields; field < placing_fields + COUNT_OF(placing_fields);
         field++) {
        field_read(field, &node, json_get(entry, field->key), place, problems);
    }
    if (node.type->role != NODE_UNKNOWN) {
        read_config(&node, graph, json_get(entry, "config"), place, problems);
    }
    return node;
}

// ---- Writing ----

static Json *write_value(GraphValue value, PortKind kind) {
    if (kind != PORT_VEC3) {
        return kind == PORT_BOOL ? json_new_flag(graph_value_is_yes(value))
                                 : json_new_number(value.x);
    }
    Json *list = json_new_list();
    json_push(list, json_new_number(value.x));
    json_push(list, json_new_number(value.y));
    json_push(list, json_new_number(value.z));
    return list;
}

static void write_ports(Json *config, const Node *node) {
    if (node->port_count == 1) {
        json_set(config, "port", json_new_text(node->ports[0]));
    } else if (node->port_count > 1) {
        Json *list = json_set(config, "ports", json_new_list());
        for (int i = 0; i < node->port_count; i++) {
            json_push(list, json_new_text(node->ports[i]));
        }
    }
}

static Json *write_config(const Graph *graph, const Node *node) {
    const NodeType *type = node->type;
    Json *config = json_new_object();
    if (type->variant_key) {
        json_set(config, type->variant_key, json_new_text(type->variant));
    }
    if (type->subject_key) {
        json_set(config, type->subject_key, json_new_text(node->subject));
    }
    write_ports(config, node);
    if (type->role == NODE_COMMENT) {
        json_set(config, "text", json_new_text(graph_kept(graph, node->text)));
    } else if (type->role == NODE_CONSTANT) {
        PortKind kind = type->outputs[0].kind;
        json_set(config, kind == PORT_VEC3 ? "vector" : "value", write_value(node->typed[0], kind));
    }
    Sockets inputs = node_inputs(node, NULL);
    Json *typed = NULL;
    for (int i = 0; i < inputs.count; i++) {
        if (node->is_typed[i]) {
            typed = typed ? typed : json_set(config, "inputs", json_new_object());
            json_set(typed, inputs.items[i].id, write_value(node->typed[i], inputs.items[i].kind));
        }
    }
    return config;
}

Json *node_write(const Graph *graph, const Node *node) {
    Json *entry = json_new_object();
    json_set(entry, "id", json_new_text(node->id));
    json_set(entry, "type", json_new_text(node->type->id));
    if (node->label[0]) {
        json_set(entry, "label", json_new_text(node->label));
    }
    json_set(entry, "config", write_config(graph, node));
    json_set(entry, "x", json_new_float(node->x));
    json_set(entry, "y", json_new_float(node->y));
    return entry;
}
