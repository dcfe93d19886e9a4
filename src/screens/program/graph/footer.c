// Under the board: what can be done with the selection, or else the key to the wires and the list
// of problems; and the tools of the view.

#include "edit/graph/clipping.h"
#include "edit/graph/states.h"
#include "screens/program/graph/graph_pane.h"

#define PROBLEMS_ID "graph.problems"

enum {
    MOST_BUTTONS = 8,
    MOST_PROBLEMS = 60, // in the list
};

typedef struct {
    Button buttons[MOST_BUTTONS];
    int count;
} Bar;

static void add(Bar *bar, Button button) {
    button.look = BUTTON_BARE_DARK;
    button.icon_size = 16;
    bar->buttons[bar->count++] = button;
}

static float button_width(Ui *ui, const Button *button) {
    return button->icon_only ? SIZE_TARGET + 2 : ui_button_width(ui, button) + 18;
}

// Cuts it off one end of `row`. Returns the id of the button that was clicked, or "", and where
// that is.
static const char *draw_bar(Ui *ui, Rect *row, const Bar *bar, bool at_right, Rect *where) {
    float width = 12;
    for (int i = 0; i < bar->count; i++) {
        width += button_width(ui, &bar->buttons[i]);
    }
    Rect panel = at_right ? cut_right(row, width) : cut_left(row, width);
    ui_panel(ui, panel, PANEL_DARK);
    panel = rect_inset(panel, 6, 6);
    const char *clicked = "";
    for (int i = 0; i < bar->count; i++) {
        Rect rect = cut_left(&panel, button_width(ui, &bar->buttons[i]));
        if (ui_button(ui, rect, &bar->buttons[i])) {
            clicked = bar->buttons[i].id;
            *where = rect;
        }
    }
    return clicked;
}

// ---- Nodes

static void add_lone_buttons(Bar *bar, const Node *node) {
    static const char *const subjects[NODE_UNKNOWN + 1] = {[NODE_READ] = "Part",
                                                           [NODE_WRITE] = "Part",
                                                           [NODE_GOTO] = "State",
                                                           [NODE_WAYPOINT] = "Place"};
    NodeRole role = node->type->role;
    if (role == NODE_COMMENT) {
        add(bar, (Button){"graph.comment", "Edit"});
        return;
    }
    add(bar, (Button){"graph.rename", "Title", "Give it a title of your own"});
    if (role == NODE_MEMORY || role == NODE_WAYPOINT) {
        add(bar,
            (Button){"graph.name", "Name",
                     role == NODE_MEMORY ? "Memories of one name hold the same value, in any state"
                                         : "Type the name of a zone, or of a world's marker"});
    }
    if (subjects[role]) {
        add(bar, (Button){"graph.subject", subjects[role], .icon_after = ICON_DOWN});
    }
    if (node->port_count > 0) {
        add(bar, (Button){"graph.ports", "Ports", "Show more of this part's ports, or fewer",
                          .icon_after = ICON_DOWN});
    }
    if (node->type->variant) {
        add(bar, (Button){"graph.type", node->type->label, .icon_after = ICON_DOWN});
    }
}

static void act_on_lone_node(GraphPane *pane, int node, const char *clicked, Rect where) {
    Rect heading = lens_rect(&pane->lens, card_rect(pane, node));
    heading.height = NODE_HEADING * pane->lens.zoom;
    if (text_equal(clicked, "graph.comment")) {
        entry_begin(pane, ENTRY_COMMENT, (SocketAt){node}, heading);
    } else if (text_equal(clicked, "graph.rename")) {
        entry_begin(pane, ENTRY_LABEL, (SocketAt){node}, heading);
    } else if (text_equal(clicked, "graph.name")) {
        entry_begin(pane, ENTRY_SUBJECT, (SocketAt){node}, heading);
    } else if (text_equal(clicked, "graph.subject")) {
        choices_open(pane, CHOICE_SUBJECT, where);
    } else if (text_equal(clicked, "graph.ports")) {
        choices_open(pane, CHOICE_PORTS, where);
    } else if (text_equal(clicked, "graph.type")) {
        choices_open(pane, CHOICE_TYPE, where);
    }
}

static void draw_selection(GraphPane *pane, Rect *row) {
    GraphEditor *graphs = &pane->graphs;
    int lone = graph_editor_lone_selection(graphs);
    WidgetId count = ui_id("%d nodes", graphs->selected_count);
    Bar bar = {0};
    if (lone >= 0) {
        add_lone_buttons(&bar, graph_editor_node(graphs, lone));
    } else {
        add(&bar, (Button){"graph.selection", count.text, "Bring them into view"});
    }
    add(&bar, (Button){"graph.copy", "Copy", "Copy (Ctrl+C)", ICON_COPY, .icon_only = true});
    add(&bar, (Button){"graph.duplicate", "Duplicate", .icon = ICON_LAYERS, .icon_only = true});
    add(&bar, (Button){"graph.delete", "Delete", .icon = ICON_TRASH, .icon_only = true});
    Rect where = {0};
    const char *clicked = draw_bar(pane->ui, row, &bar, false, &where);
    Error why_not;
    if (text_equal(clicked, "graph.copy")) {
        pane_copy(pane);
    } else if (text_equal(clicked, "graph.duplicate")) {
        pane_complain(pane, clipping_duplicate(graphs, &why_not), &why_not);
    } else if (text_equal(clicked, "graph.delete")) {
        graph_editor_remove_selected(graphs);
    } else if (text_equal(clicked, "graph.selection")) {
        lens_frame(pane);
    } else if (lone >= 0) {
        act_on_lone_node(pane, lone, clicked, where);
    }
}

// ---- The state

static void draw_state(GraphPane *pane, Rect *row) {
    GraphEditor *graphs = &pane->graphs;
    bool decides = graph_editor_state(graphs)->decides;
    bool is_start = graph_destination(&graphs->graph, graphs->graph.start) == graphs->state;
    Bar bar = {0};
    add(&bar, (Button){"state.rename", "Rename"});
    add(&bar, (Button){"state.begin", "Start here", "The run begins in this state", ICON_FLAG,
                       .chosen = is_start});
    add(&bar, (Button){"state.always", "Always",
                       "Makes it the decider, which runs on every tick before the current state",
                       ICON_RETRY, .chosen = decides});
    add(&bar, (Button){"state.delete", "Delete this state", .icon = ICON_TRASH, .icon_only = true});
    Rect where = {0};
    const char *clicked = draw_bar(pane->ui, row, &bar, false, &where);
    Error why_not;
    if (text_equal(clicked, "state.rename")) {
        entry_begin(pane, ENTRY_STATE_NAME, (SocketAt){0}, pane->open_chip);
    } else if (text_equal(clicked, "state.begin")) {
        states_make_start(graphs);
    } else if (text_equal(clicked, "state.always")) {
        states_set_decides(graphs, !decides);
    } else if (text_equal(clicked, "state.delete")) {
        pane_complain(pane, states_remove(graphs, &why_not), &why_not);
    }
}

// ---- Problems

static void open_problems(GraphPane *pane, Rect anchor) {
    const GraphEditor *graphs = &pane->graphs;
    MenuItem items[MOST_PROBLEMS];
    int count = 0;
    for (; count < int_min(graphs->faults.count, MOST_PROBLEMS); count++) {
        const GraphFault *fault = &graphs->faults.items[count];
        const GraphState *state = &graphs->graph.states.items[int_max(fault->state, 0)];
        NodeTitle title = {"Start"};
        if (fault->node >= 0) {
            title = node_title(&state->nodes.items[fault->node], &graphs->editor->blueprint);
        } else if (fault->state >= 0) {
            text_copy(title.text, sizeof title.text, graph_state_name(state));
        }
        items[count] = menu_item(ui_id("%d", count).text, "");
        text_format(items[count].label, sizeof items[count].label, "%s: %s", title.text,
                    fault->words);
    }
    for (int i = 0; i < graphs->misread.count && count < MOST_PROBLEMS; i++, count++) {
        items[count] = menu_item(ui_id("%d", count).text, graphs->misread.items[i].message);
    }
    ui_menu_open(pane->ui, anchor, PROBLEMS_ID, items, count, -1);
}

static void go_to_problem(GraphPane *pane, int line) {
    GraphEditor *graphs = &pane->graphs;
    int misread = line - graphs->faults.count;
    if (misread >= 0) {
        if (misread < graphs->misread.count) {
            pane_complain(pane, false, &graphs->misread.items[misread]);
        }
        return;
    }
    GraphFault fault = graphs->faults.items[line];
    pane->shows_map = false;
    pane_open_state(pane, int_max(fault.state, 0));
    graph_editor_select_only(graphs, fault.node);
    pane->state_is_selected = fault.node < 0;
    lens_frame(pane);
}

static void draw_problems(GraphPane *pane, Rect *row) {
    const GraphEditor *graphs = &pane->graphs;
    Ui *ui = pane->ui;
    int count = graphs->faults.count + graphs->misread.count;
    bool is_grave = graphs->misread.count > 0;
    ARRAY_EACH (fault, &graphs->faults) {
        is_grave |= graph_fault_is_grave(fault);
    }
    WidgetId label = count == 0 ? ui_id("No problems")
                                : ui_id("%d %s%s", count, is_grave ? "problem" : "loose end",
                                        count == 1 ? "" : "s");
    Colour ink = count == 0 ? COLOUR_GOAL_ON_DARK : is_grave ? COLOUR_BAN_ON_DARK : COLOUR_CHOSEN;
    float width = ui_text_width(ui, label.text, TEXT_STRONG()) + 50;
    if (width + 8 > row->width) {
        return;
    }
    Rect panel = cut_left(row, width);
    ui_panel(ui, panel, PANEL_DARK);
    Rect inside = rect_inset(panel, 6, 6);
    Touch touch = ui_touch(
        ui, inside,
        &(WidgetDef){PROBLEMS_ID, label.text, .role = count ? WIDGET_CONTROL : WIDGET_MARK});
    ui_well(ui, inside, colour_faded(COLOUR_DARK_WELL, touch.glow));
    cut_left(&inside, 8);
    ui_icon_left(ui, &inside, count ? ICON_WARNING : ICON_TICK, 15, ink, 6);
    ui_text(ui, inside, label.text, TEXT_STRONG(.colour = ink));
    if (touch.clicked) {
        open_problems(pane, panel);
    }
}

// ---- The whole

static void draw_key(Ui *ui, Rect *row) {
    static const char *const names[] = {"Number", "Yes / no", "Vector"};
    Rect panel = cut_left(row, 262);
    ui_panel(ui, panel, PANEL_DARK);
    cut_left(&panel, 12);
    for (PortKind kind = 0; kind <= PORT_VEC3; kind++) {
        wire_draw_socket(ui->canvas, rect_centre(cut_left(&panel, 14)), 8, kind, true);
        cut_left(&panel, 6);
        ui_text_left(ui, &panel, names[kind], TEXT_BODY(.colour = COLOUR_PANEL), 13);
    }
}

static void draw_view_tools(GraphPane *pane, Rect *row) {
    Bar bar = {0};
    add(&bar,
        (Button){"graph.box", "Select many", "Select many: drag a box round them (or hold Shift)",
                 ICON_CURSOR, .icon_only = true, .chosen = pane->boxes});
    add(&bar,
        (Button){"graph.paste", "Paste", "Paste (Ctrl+V)", ICON_CLIPBOARD, .icon_only = true});
    add(&bar, (Button){"graph.frame", "Fit to view", .icon = ICON_FRAME, .icon_only = true});
    Rect where;
    const char *clicked = draw_bar(pane->ui, row, &bar, true, &where);
    if (text_equal(clicked, "graph.box")) {
        pane->boxes = !pane->boxes;
    } else if (text_equal(clicked, "graph.paste") && pane->ui->window) {
        window_request_paste(pane->ui->window);
    } else if (text_equal(clicked, "graph.frame")) {
        lens_frame(pane);
    }
}

void footer_pass(GraphPane *pane, Rect row) {
    int problem = ui_menu_choice(pane->ui, PROBLEMS_ID);
    if (problem >= 0) {
        go_to_problem(pane, problem);
    }
    if (!pane->shows_map) {
        draw_view_tools(pane, &row);
    }
    if (pane->graphs.selected_count > 0 && !pane->shows_map) {
        draw_selection(pane, &row);
    } else if (pane->state_is_selected || pane->shows_map) {
        draw_state(pane, &row);
    } else {
        draw_key(pane->ui, &row);
    }
    cut_left(&row, 8);
    draw_problems(pane, &row);
    choices_collect(pane);
}
