// The tables of nodes and ports in docs/programs.md are generated. To write them afresh:
//
//     WRITE_DOCS=1 make test ONLY=app/reference

#include "machine/catalogue.h"
#include "machine/graph/graph.h"
#include "platform/files.h"
#include "support/check.h"

#include <stdlib.h>

#define MANUAL TESTS_DIR "/../docs/programs.md"

static const char *const kind_marks[] = {"", "ᵇ", "ᵛ"};

static void append_sockets(Bytes *out, Sockets sockets) {
    for (int i = 0; i < sockets.count; i++) {
        const Socket *socket = &sockets.items[i];
        text_append(out, " `%s`%s", socket->id, kind_marks[socket->kind]);
        if (socket->fallback != 0) {
            text_append(out, " (%s)", text_of_double(socket->fallback).text);
        }
    }
    text_append(out, " |");
}

static void append_nodes(Bytes *out) {
    text_append(out, "| node | `type` | `config` | in | out | gives or does |\n"
                     "|---|---|---|---|---|---|\n");
    for (int i = 0; i < node_type_count(); i++) {
        const NodeType *type = node_type_at(i);
        text_append(out, "| %s | `%s` |", type->label, type->id);
        if (type->variant) {
            text_append(out, " `%s`: `%s`%s", type->variant_key, type->variant,
                        type->subject_key ? "," : "");
        }
        if (type->subject_key) {
            text_append(out, " `%s`", type->subject_key);
        }
        text_append(out, " |%s", type->role == NODE_WRITE ? " its ports" : "");
        append_sockets(out, node_inputs(&(Node){.type = type}, NULL));
        text_append(out, "%s", type->role == NODE_READ ? " its ports" : "");
        append_sockets(out, node_outputs(&(Node){.type = type}, NULL));
        text_append(out, " %s |\n", type->help);
    }
}

static void append_ports(Bytes *out, const Port *ports, int count, bool are_written) {
    for (const Port *port = ports; port < ports + count; port++) {
        text_append(out, "%s`%s`%s %s", port == ports ? " " : "<br>", port->id,
                    kind_marks[port->kind], port->name);
        if (are_written && port->kind == PORT_NUMBER && port->max < 1e6f) {
            text_append(out, ", %s to %s", text_of_float(port->min).text,
                        text_of_float(port->max).text);
        }
        text_append(out, "%s%s", port->unit[0] ? ", " : "", port->unit);
    }
    text_append(out, " |");
}

static void append_parts(Bytes *out) {
    Catalogue *catalogue = catalogue_create();
    text_append(out, "| part | write | read |\n|---|---|---|\n");
    for (int i = 0; i < catalogue_count(catalogue); i++) {
        const PartType *type = catalogue_at(catalogue, i);
        if (type->input_count + type->output_count > 0) {
            text_append(out, "| %s (`%s`) |", type->name, type->id);
            append_ports(out, type->inputs, type->input_count, true);
            append_ports(out, type->outputs, type->output_count, false);
            text_append(out, "\n");
        }
    }
    catalogue_destroy(catalogue);
}

// Copies up to the mark and generates what follows it. Returns where the manual's own text goes on.
static const char *fill_in(Bytes *out, const char *rest, const char *mark,
                           void (*append)(Bytes *)) {
    const char *start = strstr(rest, mark);
    assert_non_null(start);
    bytes_append(out, rest, (size_t)(start - rest) + strlen(mark));
    append(out);
    const char *end = strstr(start, "\n<!-- end -->");
    assert_non_null(end);
    return end;
}

static void the_manual_lists_every_node_and_every_port_as_they_are(void **state) {
    Bytes manual = {0}, wanted = {0};
    assert_true(file_read(MANUAL, &manual, NULL));
    const char *rest = (const char *)manual.data;
    rest = fill_in(&wanted, rest, "<!-- generated: nodes -->\n\n", append_nodes);
    rest = fill_in(&wanted, rest, "<!-- generated: ports -->\n\n", append_parts);
    bytes_append_text(&wanted, rest);
    if (getenv("WRITE_DOCS")) {
        assert_true(file_write(MANUAL, wanted.data, wanted.size, NULL));
    } else if (!text_equal((const char *)manual.data, (const char *)wanted.data)) {
        fail_msg("docs/programs.md is out of date: run this test with WRITE_DOCS=1");
    }
    bytes_destroy(&manual);
    bytes_destroy(&wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_lists_every_node_and_every_port_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
