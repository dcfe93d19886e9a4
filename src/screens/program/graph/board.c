// The open state's nodes under the pointer: panning, selecting, moving, and drawing links.

#include "screens/program/graph/graph_pane.h"

static const float CLICK_SLACK = 4, TAP_SLACK = 10; // that a press may wander, and be no drag
static const float SNAP = 22;                       // from which a link jumps to a socket
static const float EDGE = 28, EDGE_SPEED = 500;     // a drag this near the edge moves the view

// The socket that a link would join if it were let go here; node -1 for none.
static SocketAt link_target(const GraphPane *pane, bool *is_over_node) {
    const LooseEnd *end = &pane->drag.end;
    Vec2 pointer = pane->ui->pointer;
    SocketAt nearest = {-1, -1};
    float least = SNAP;
    int under = -1;
    for (int node = 0; node < pane->cards.count; node++) {
        const FlowNode *sockets = &pane->graphs.flow.nodes.items[node];
        int count = end->is_input ? sockets->outputs.count : sockets->inputs.count;
        for (int i = 0; i < count && node != end->at.node; i++) {
            float away =
                vec2_distance(card_socket(pane, (SocketAt){node, i}, !end->is_input), pointer);
            nearest = away < least ? (SocketAt){node, i} : nearest;
            least = scalar_min(least, away);
        }
        under = rect_holds(rect_grown(lens_rect(&pane->lens, card_rect(pane, node)), 8), pointer)
                    ? node
                    : under;
    }
    *is_over_node = under >= 0;
    if (nearest.node < 0 && under >= 0 && under != end->at.node) {
        int socket = offers_socket_for(&pane->graphs, under, end);
        nearest = (SocketAt){socket < 0 ? -1 : under, socket};
    }
    return nearest;
}

static void finish_link(GraphPane *pane) {
    GraphEditor *graphs = &pane->graphs;
    Drag drag = pane->drag;
    bool is_over_node = false;
    SocketAt target = link_target(pane, &is_over_node);
    pane->drag = (Drag){0};
    bool is_back = target.node == drag.lifted.node && target.socket == drag.lifted.socket;
    editor_set_gesture(graphs->editor, true);
    if (drag.lifted.node >= 0 && !is_back) {
        graph_editor_unlink(graphs, drag.lifted);
    }
    if (target.node >= 0) {
        Error why_not;
        SocketAt output = drag.end.is_input ? target : drag.end.at;
        SocketAt input = drag.end.is_input ? drag.end.at : target;
        pane_complain(pane, graph_editor_link(graphs, output, input, &why_not), &why_not);
    } else if (drag.lifted.node < 0 && !is_over_node && !drag.is_armed &&
               rect_holds(pane->lens.area, pane->ui->pointer)) {
        finder_open(pane, &pane->ui->pointer, &drag.end);
    }
    editor_set_gesture(graphs->editor, false);
}

// ---- A press

static void press_socket(GraphPane *pane, Aim aim) {
    Drag *drag = &pane->drag;
    const Flow *flow = &pane->graphs.flow;
    drag->kind = DRAG_LINK;
    drag->end = (LooseEnd){aim.at, aim.kind == AIM_INPUT};
    int feed = aim.kind == AIM_INPUT ? flow->nodes.items[aim.at.node].feeds[aim.at.socket] : -1;
    if (feed >= 0) {
        const Wire *wire = &flow->wires.items[feed];
        drag->lifted = aim.at;
        if (wire->output >= 0) {
            drag->end = (LooseEnd){{wire->from, wire->output}};
        }
    }
}

static void press(GraphPane *pane, Aim aim) {
    GraphEditor *graphs = &pane->graphs;
    Ui *ui = pane->ui;
    bool adds = ui->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL) || pane->boxes;
    Vec2 at = lens_to_graph(&pane->lens, ui->pointer);
    pane->pressed = aim;
    pane->drag = (Drag){DRAG_VIEW, .from = at, .last = at, .lifted = {-1, -1}};
    if (ui->button != MOUSE_LEFT) {
        return;
    }
    if (aim.kind == AIM_BOARD) {
        pane->drag.kind = adds ? DRAG_BOX : DRAG_VIEW;
    } else if (aim.kind == AIM_INPUT || aim.kind == AIM_OUTPUT) {
        press_socket(pane, aim);
    } else {
        pane->drag.kind = DRAG_NODES;
        pane->drag.was_selected = graphs->selected.items[aim.at.node];
        if (!adds && !pane->drag.was_selected) {
            graph_editor_select_only(graphs, -1);
        }
        graph_editor_select(graphs, aim.at.node, true);
    }
}

// ---- A drag

static void pan_at_the_edge(GraphPane *pane) {
    Rect inside = rect_grown(pane->lens.area, -EDGE);
    Vec2 pointer = pane->ui->pointer;
    Vec2 past = {pointer.x - scalar_clamp(pointer.x, inside.x, rect_right(inside)),
                 pointer.y - scalar_clamp(pointer.y, inside.y, rect_bottom(inside))};
    float depth = scalar_min(vec2_length(past) / EDGE, 1);
    if (depth > 0) {
        lens_pan(&pane->lens, vec2_scale(vec2_unit(past), -depth * EDGE_SPEED * pane->ui->seconds));
    }
}

static void follow_drag(GraphPane *pane) {
    Ui *ui = pane->ui;
    Drag *drag = &pane->drag;
    drag->has_moved |= ui->travel > (ui->by_finger ? TAP_SLACK : CLICK_SLACK);
    if (!drag->has_moved) {
        return;
    }
    if (drag->kind == DRAG_VIEW) {
        lens_pan(&pane->lens, vec2_sub(ui->pointer, lens_to_screen(&pane->lens, drag->from)));
        return;
    }
    pan_at_the_edge(pane);
    Vec2 at = lens_to_graph(&pane->lens, ui->pointer);
    Vec2 by = {scalar_round(at.x - drag->last.x), scalar_round(at.y - drag->last.y)};
    drag->last = vec2_add(drag->last, by);
    if (drag->kind == DRAG_NODES) {
        graph_editor_shift(&pane->graphs, by.x, by.y);
    }
}

// ---- A release

static void click_value(GraphPane *pane, Aim aim) {
    const Node *node = graph_editor_node(&pane->graphs, aim.at.node);
    if (entry_socket(pane, aim.at)->kind != PORT_BOOL) {
        entry_begin(pane, ENTRY_VALUE, aim.at, aim.rect);
        return;
    }
    // What a Memory stores goes round true, false and nothing.
    bool was_yes = graph_value_is_yes(node_typed_value(node, aim.at.socket));
    bool clears =
        node->type->role == NODE_MEMORY && aim.at.socket == 0 && node->is_typed[0] && !was_yes;
    graph_editor_type_in(&pane->graphs, aim.at, clears ? NULL : &(GraphValue){!was_yes});
}

static void click_node(GraphPane *pane, Aim aim, bool was_selected) {
    GraphEditor *graphs = &pane->graphs;
    bool adds = pane->ui->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL) || pane->boxes;
    const Node *node = graph_editor_node(graphs, aim.at.node);
    if (adds) {
        graph_editor_select(graphs, aim.at.node, !was_selected);
        return;
    }
    graph_editor_select_only(graphs, aim.at.node);
    if (aim.kind == AIM_VALUE) {
        click_value(pane, aim);
    } else if (aim.kind == AIM_STATE) {
        choices_open(pane, CHOICE_SUBJECT, aim.rect);
    } else if (node->type->role == NODE_COMMENT && (was_selected || !node->text)) {
        entry_begin(pane, ENTRY_COMMENT, aim.at, aim.rect);
    }
}

static void click_board(GraphPane *pane, Aim aim) {
    if (pane->ui->button == MOUSE_LEFT) {
        graph_editor_select_only(&pane->graphs, -1);
        pane->state_is_selected = false;
    } else if (pane->ui->button == MOUSE_RIGHT && aim.kind == AIM_BOARD && !pane->ui->by_finger) {
        finder_open(pane, &pane->ui->pointer, NULL);
    }
}

static void release(GraphPane *pane) {
    Drag drag = pane->drag;
    if (drag.kind == DRAG_LINK && drag.has_moved) {
        finish_link(pane);
    } else if (drag.kind == DRAG_LINK) {
        pane->drag.is_armed = pane->drag.has_moved = true;
        return;
    } else if (drag.kind == DRAG_NODES && drag.has_moved) {
        pane_commit_places(pane);
    } else if (drag.kind == DRAG_NODES) {
        click_node(pane, pane->pressed, drag.was_selected);
    } else if (drag.kind == DRAG_BOX && drag.has_moved) {
        for (int i = 0; i < pane->cards.count; i++) {
            Rect shared = rect_overlap(rect_between(drag.from, drag.last), card_rect(pane, i));
            if (shared.width > 0 && shared.height > 0) {
                graph_editor_select(&pane->graphs, i, true);
            }
        }
    } else if (!drag.has_moved) {
        click_board(pane, pane->pressed);
    }
    pane->drag = (Drag){0};
}

// ---- A pass

static void draw_invitation(Ui *ui, Rect clear) {
    Rect box = rect_centred(clear, scalar_min(clear.width, 520), 56);
    ui_text(ui, cut_top(&box, 32), "This state has no nodes yet",
            TEXT_NAME(.colour = COLOUR_TAB_ON_DARK, .align = ALIGN_CENTRE));
    ui_text(ui, box, "Add one that reads a part and one that works a part, and link their sockets.",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK, .align = ALIGN_CENTRE));
}

static void draw_gesture(GraphPane *pane) {
    const Drag *drag = &pane->drag;
    if (drag->kind == DRAG_LINK && drag->has_moved) {
        bool is_over_node = false;
        SocketAt target = link_target(pane, &is_over_node);
        wires_draw_loose(pane, &drag->end,
                         target.node < 0 ? pane->ui->pointer
                                         : card_socket(pane, target, !drag->end.is_input));
    } else if (drag->kind == DRAG_BOX && drag->has_moved) {
        canvas_box(pane->ui->canvas, lens_rect(&pane->lens, rect_between(drag->from, drag->last)),
                   (BoxStyle){colour_faded(COLOUR_CHOSEN, 0.12f), 4, .border = COLOUR_CHOSEN,
                              .border_width = 1.5f});
    } else if (pane->finder.is_open && pane->finder.has_loose_end) {
        wires_draw_loose(pane, &pane->finder.loose, pane->finder.at);
    }
}

// Returns what a button went down on, if one did.
static Aim draw_board(GraphPane *pane) {
    Ui *ui = pane->ui;
    Aim aim = {0};
    ui_push_clip(ui, pane->lens.area);
    Touch touch = ui_touch(ui, pane->lens.area, &(WidgetDef){"graph", .role = WIDGET_SURFACE});
    aim.kind = touch.held && ui_peek(ui, EVENT_MOUSE_DOWN) ? AIM_BOARD : AIM_NOTHING;
    // The selection's wires lie over other nodes, so that they can be followed.
    for (int selected = 0; selected < 2; selected++) {
        wires_draw(pane, selected);
        for (int i = 0; i < pane->cards.count; i++) {
            if (pane->graphs.selected.items[i] == selected) {
                cards_draw(pane, i, &aim);
            }
        }
    }
    cards_draw_faults(pane);
    draw_gesture(pane);
    if (pane->cards.count == 0 && !pane->graphs.is_too_large) {
        draw_invitation(ui, pane->lens.clear);
    }
    ui_pop_clip(ui);
    return aim;
}

void board_pass(GraphPane *pane) {
    Ui *ui = pane->ui;
    Drag *drag = &pane->drag;
    bool is_held = drag->kind && !drag->is_armed;
    if (is_held && !ui->active) { // the window lost the focus
        *drag = (Drag){0};
        graph_editor_revert(&pane->graphs);
        pane_refresh(pane);
    } else if (is_held) {
        follow_drag(pane);
    }
    float notches = ui_wheel(ui, pane->lens.area);
    if (notches != 0) {
        lens_zoom(&pane->lens, ui->pointer, notches);
    }

    Aim aim = draw_board(pane);
    const Event *up = ui_peek(ui, EVENT_MOUSE_UP);
    if (drag->is_armed && ui_peek(ui, EVENT_MOUSE_DOWN)) {
        if (aim.kind && ui->button == MOUSE_LEFT) {
            finish_link(pane);
        }
        *drag = (Drag){0};
    } else if (aim.kind && !drag->kind) {
        press(pane, aim);
    } else if (drag->kind && !drag->is_armed && up && up->button == ui->button) {
        release(pane);
    }
}
