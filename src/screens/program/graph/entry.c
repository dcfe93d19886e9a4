// Typing into a node or a state. The field opens over the thing, at full size whatever the zoom.

#include "edit/graph/states.h"
#include "edit/graph/typed_value.h"
#include "screens/program/graph/graph_pane.h"
#include "ui/typing.h"

#define ENTRY_ID "graph.entry"

const Socket *entry_socket(const GraphPane *pane, SocketAt at) {
    const FlowNode *sockets = &pane->graphs.flow.nodes.items[at.node];
    bool is_constant = graph_editor_node(&pane->graphs, at.node)->type->role == NODE_CONSTANT;
    return &(is_constant ? &sockets->outputs : &sockets->inputs)->items[at.socket];
}

void entry_begin(GraphPane *pane, EntryKind kind, SocketAt at, Rect over) {
    static const float widths[] = {[ENTRY_VALUE] = 130,
                                   [ENTRY_LABEL] = 200,
                                   [ENTRY_COMMENT] = 560,
                                   [ENTRY_SUBJECT] = 200,
                                   [ENTRY_STATE_NAME] = 200};
    const GraphEditor *graphs = &pane->graphs;
    Entry *entry = &pane->entry;
    *entry = (Entry){kind, at,
                     rect_kept_in(rect_centred(over, widths[kind], SIZE_TARGET), pane->pass->area)};
    if (kind == ENTRY_STATE_NAME) {
        text_copy(entry->text, sizeof entry->text, graph_state_name(graph_editor_state(graphs)));
        return;
    }
    const Node *node = graph_editor_node(graphs, at.node);
    Snippet value = {0};
    if (kind == ENTRY_VALUE && (node->type->role != NODE_MEMORY || node->is_typed[at.socket])) {
        value = typed_value_text(node_typed_value(node, at.socket), entry_socket(pane, at)->kind);
    }
    text_copy(entry->text, sizeof entry->text,
              kind == ENTRY_VALUE     ? value.text
              : kind == ENTRY_LABEL   ? pane->cards.items[at.node].title.text
              : kind == ENTRY_COMMENT ? graph_kept(&graphs->graph, node->text)
                                      : node->subject);
    for (char *end = entry->text; (end = strchr(end, '\n'));) {
        *end = ' '; // the field has one line
    }
}

static void take_value(GraphPane *pane, const Entry *entry) {
    GraphValue value;
    Error why_not;
    if (!entry->text[strspn(entry->text, " ")]) {
        graph_editor_type_in(&pane->graphs, entry->at, NULL);
    } else if (typed_value_parse(entry->text, entry_socket(pane, entry->at)->kind, &value,
                                 &why_not)) {
        graph_editor_type_in(&pane->graphs, entry->at, &value);
    } else {
        pane_complain(pane, false, &why_not);
    }
}

static void take(GraphPane *pane, const Entry *entry) {
    GraphEditor *graphs = &pane->graphs;
    if (entry->kind == ENTRY_VALUE) {
        take_value(pane, entry);
    } else if (entry->kind == ENTRY_LABEL) {
        graph_editor_set_label(graphs, entry->at.node, entry->text);
    } else if (entry->kind == ENTRY_COMMENT) {
        graph_editor_set_comment(graphs, entry->at.node, entry->text);
    } else if (entry->kind == ENTRY_SUBJECT) {
        char name[GRAPH_NAME_SIZE];
        text_clean(name, sizeof name, entry->text);
        graph_editor_set_subject(graphs, entry->at.node, name);
    } else {
        states_rename(graphs, entry->text);
    }
}

void entry_pass(GraphPane *pane) {
    Entry *entry = &pane->entry;
    if (!entry->kind) {
        return;
    }
    TextField field = {ENTRY_ID, "Type here", .starts = !entry->has_begun,
                       .text = entry->kind == ENTRY_VALUE ? TEXT_VALUE() : TEXT_STRONG()};
    size_t size = entry->kind == ENTRY_COMMENT ? sizeof entry->text
                  : entry->kind == ENTRY_VALUE ? TEXT_SIZE(80)
                                               : GRAPH_NAME_SIZE;
    entry->has_begun = true;
    if (ui_text_field(pane->ui, entry->over, &field, entry->text, size)) {
        take(pane, entry);
    }
    if (pane->ui->typist != ui_key_of(ENTRY_ID)) {
        entry->kind = ENTRY_NONE;
    }
}
