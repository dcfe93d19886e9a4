#include "support/diagram.h"

#include "base/random.h"
#include "machine/graph/graph_file.h"
#include "support/check.h"
#include "support/quoted.h"

#include <stdio.h>

Json *diagram(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    assert_between(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    Json *program = quoted("{'version': 1}"), *nodes = NULL, *links = NULL;
    Json *states = json_set(program, "states", json_new_list());
    for (char *line = text; *(line += strspn(line, "; ")) != '\0';) {
        char *end = line + strcspn(line, ";"), a[48], b[48], c[48], d[48];
        bool is_last = *end == '\0';
        *end = '\0';
        int used = 0;
        if (*line == '@') {
            bool decides = line[1] == '!';
            Json *state = json_push(states, quoted("{'id': '%s'%s}", line + 1 + decides,
                                                   decides ? ", 'main': true" : ""));
            nodes = json_set(state, "nodes", json_new_list());
            links = json_set(state, "links", json_new_list());
        } else if (sscanf(line, "%47[^. ].%47s > %47[^.].%47s", a, b, c, d) == 4) {
            json_push(links, quoted("{'from': {'node': '%s', 'port': '%s'},"
                                    " 'to': {'node': '%s', 'port': '%s'}}",
                                    a, b, c, d));
        } else {
            assert_int_equal(sscanf(line, "%47s %47s %n", a, b, &used), 2);
            json_push(nodes, quoted("{'id': '%s', 'type': '%s', 'config': %s}", a, b,
                                    line[used] ? line + used : "{}"));
        }
        line = end + !is_last;
    }
    return program;
}

void diagram_install(Blueprint *blueprint, Json *program) {
    Bytes text = {0};
    json_write(&text, program, JSON_COMPACT);
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    assert_true(computer >= 0);
    blueprint->parts.items[computer].program = blueprint_keep(blueprint, (const char *)text.data);
    bytes_destroy(&text);
    json_destroy(program);
}

static Node random_node(const Blueprint *blueprint, Random *random, int index) {
    static const double numbers[] = {0, 1, -1, 0.3, 7, -200, 1e300, 1e-12};
    int type = random_below(random, node_type_count() + 9);
    Node node = {.type = node_type_at(type < node_type_count() ? type : type % 3)};
    text_format(node.id, sizeof node.id, "n%d", index);
    text_format(node.subject, sizeof node.subject, "s%d", random_below(random, 4));
    if (node.type->role == NODE_READ || node.type->role == NODE_WRITE) {
        const Part *part = &blueprint->parts.items[random_below(random, blueprint->parts.count)];
        bool reads = node.type->role == NODE_READ;
        int count = reads ? part->type->output_count : part->type->input_count;
        text_copy(node.subject, sizeof node.subject, part->id);
        node.port_count = 1 + random_below(random, int_max(count, 1));
        for (int i = 0; i < node.port_count; i++) {
            text_copy(node.ports[i], sizeof node.ports[i],
                      (reads ? part->type->outputs : part->type->inputs)[i].id);
        }
    }
    for (int i = 0; i < NODE_MAX_SOCKETS; i++) {
        node.is_typed[i] = random_below(random, 2);
        node.typed[i].x = numbers[random_below(random, COUNT_OF(numbers))];
    }
    return node;
}

static void link_at_random(GraphState *state, const Blueprint *blueprint, Random *random) {
    const Node *from = &state->nodes.items[random_below(random, state->nodes.count)];
    const Node *to = &state->nodes.items[random_below(random, state->nodes.count)];
    Sockets outputs = node_outputs(from, blueprint), inputs = node_inputs(to, blueprint);
    if (outputs.count > 0 && inputs.count > 0) {
        GraphLink link = {0};
        memcpy(link.from.node, from->id, sizeof from->id);
        memcpy(link.to.node, to->id, sizeof to->id);
        text_copy(link.from.socket, sizeof(GraphId),
                  outputs.items[random_below(random, outputs.count)].id);
        text_copy(link.to.socket, sizeof(GraphId),
                  inputs.items[random_below(random, inputs.count)].id);
        ARRAY_PUSH(&state->links, link);
    }
}

Json *diagram_random(const Blueprint *blueprint, uint32_t seed) {
    Random random = {seed};
    Graph graph = {"s0"};
    for (int s = 0; s < 3; s++) {
        GraphState state = {.decides = random_below(&random, 4) == 0};
        text_format(state.id, sizeof state.id, "s%d", s);
        int count = 1 + random_below(&random, 24);
        for (int i = 0; i < count; i++) {
            ARRAY_PUSH(&state.nodes, random_node(blueprint, &random, i));
        }
        for (int i = 0; i < 2 * count; i++) {
            link_at_random(&state, blueprint, &random);
        }
        ARRAY_PUSH(&graph.states, state);
    }
    Json *json = graph_write(&graph);
    graph_destroy(&graph);
    return json;
}
