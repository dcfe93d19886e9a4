// The lists from which the selected node is changed: what it names, its ports, and its operator.

#include "screens/program/graph/graph_pane.h"

static const char *const list_ids[] = {"graph.subject", "graph.ports", "graph.type"};

// Each line's id is what choosing it means.
typedef struct {
    ARRAY(MenuItem) items;
    int current;
} List;

static void add_line(List *list, const char *id, const char *label, bool is_current) {
    list->current = is_current ? list->items.count : list->current;
    ARRAY_PUSH(&list->items, menu_item(id, label));
}

static void list_subjects(List *list, const GraphEditor *graphs, const Node *node) {
    const Blueprint *blueprint = &graphs->editor->blueprint;
    NodeRole role = node->type->role;
    ARRAY_EACH (part, &blueprint->parts) {
        if ((role == NODE_READ && part->type->output_count > 0) ||
            (role == NODE_WRITE && part->type->input_count > 0)) {
            add_line(list, part->id, node_part_title(part, blueprint).text,
                     text_equal(part->id, node->subject));
        }
    }
    ARRAY_EACH (state, &graphs->graph.states) {
        if (role == NODE_GOTO && !state->decides) {
            add_line(list, state->id, graph_state_name(state),
                     text_equal(state->id, node->subject));
        }
    }
    for (int i = 0; role == NODE_WAYPOINT && i < graphs->waypoints.count; i++) {
        const char *name = waypoint_name(graphs->waypoints, i);
        add_line(list, name, name, text_equal(name, node->subject));
    }
}

static void list_ports(List *list, const GraphEditor *graphs, int index) {
    const Node *node = graph_editor_node(graphs, index);
    const Part *part = node_part(node, &graphs->editor->blueprint);
    bool reads = node->type->role == NODE_READ;
    const FlowNode *own = &graphs->flow.nodes.items[index];
    const Sockets *shown = reads ? &own->outputs : &own->inputs;
    for (int i = 0; part && i < (reads ? part->type->output_count : part->type->input_count); i++) {
        const Port *port = reads ? &part->type->outputs[i] : &part->type->inputs[i];
        if (sockets_find(shown, port->id) < 0) {
            add_line(list, port->id, ui_id("Add %s", port->name).text, false);
        }
    }
    for (int i = 0; shown->count > 1 && i < shown->count; i++) {
        add_line(list, shown->items[i].id, ui_id("Remove %s", shown->items[i].label).text, false);
    }
}

static List list_of(const GraphEditor *graphs, int index, Choice choice) {
    const Node *node = graph_editor_node(graphs, index);
    List list = {.current = -1};
    if (choice == CHOICE_SUBJECT) {
        list_subjects(&list, graphs, node);
    } else if (choice == CHOICE_PORTS && node->port_count > 0) {
        list_ports(&list, graphs, index);
    }
    for (int i = 0; choice == CHOICE_TYPE && i < node_type_count(); i++) {
        const NodeType *type = node_type_at(i);
        if (type->variant && text_equal(type->id, node->type->id)) {
            add_line(&list, type->variant, type->label, type == node->type);
        }
    }
    return list;
}

void choices_open(GraphPane *pane, Choice choice, Rect anchor) {
    int node = graph_editor_lone_selection(&pane->graphs);
    List list = node < 0 ? (List){0} : list_of(&pane->graphs, node, choice);
    if (list.items.count > 0) {
        ui_menu_open(pane->ui, anchor, list_ids[choice], list.items.items, list.items.count,
                     list.current);
    } else {
        notice_show(&pane->shell->notice, NOTICE_WARNING, "There is nothing else to choose here");
    }
    ARRAY_FREE(&list.items);
}

void choices_collect(GraphPane *pane) {
    GraphEditor *graphs = &pane->graphs;
    for (Choice choice = 0; choice < (Choice)COUNT_OF(list_ids); choice++) {
        int line = ui_menu_choice(pane->ui, list_ids[choice]);
        int node = line < 0 ? -1 : graph_editor_lone_selection(graphs);
        if (node < 0) {
            continue;
        }
        const char *id = pane->ui->menu.items.items[line].id;
        if (choice == CHOICE_SUBJECT) {
            graph_editor_set_subject(graphs, node, id);
        } else if (choice == CHOICE_PORTS) {
            graph_editor_toggle_port(graphs, node, id);
        } else {
            const NodeType *type = node_type_find(graph_editor_node(graphs, node)->type->id, id);
            graph_editor_set_type(graphs, node, type);
        }
    }
}
