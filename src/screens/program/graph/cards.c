// A node as it is drawn: its heading, a row for each socket with the value there, and its fault.

#include "edit/graph/typed_value.h"
#include "scene/pictures.h"
#include "screens/program/graph/graph_pane.h"

static const float CORNER = 10, SOCKET_RADIUS = 7.5f, SIDE = 14;
static const float LEAST_ZOOM_FOR_ROWS = 0.4f;

typedef struct {
    GraphPane *pane;
    Ui *ui;
    int index;
    const Node *node;
    const Card *card;
    const FlowNode *sockets;
    Rect rect; // on the screen
    float zoom;
    Aim *aim;
} Drawing;

Colour cards_heading_colour(const NodeType *type) {
    static const Colour colours[NODE_UNKNOWN + 1] = {
        [NODE_READ] = COLOUR_NODE_READS,  [NODE_WAYPOINT] = COLOUR_NODE_READS,
        [NODE_TIMER] = COLOUR_NODE_READS, [NODE_WRITE] = COLOUR_CHOSEN,
        [NODE_GOTO] = COLOUR_NODE_GOES,   [NODE_MEMORY] = COLOUR_NODE_KEEPS,
    };
    return type->remembers       ? COLOUR_NODE_KEEPS
           : colours[type->role] ? colours[type->role]
                                 : COLOUR_NODE_WORKS;
}

// Line drawings on a grid of 24, for the types that no one sign stands for.
static const char *emblem_of(const NodeType *type) {
    static const char *const emblems[][2] = {
        {"waypoint", "M6 21V4h12l-3 4.5 3 4.5H6"},
        {"timer", "M12 21a8 8 0 1 1 .01 0M12 9v4l3 2M9 2h6"},
        {"vector", "M12 13V3M12 13l-8 6M12 13l8 6"},
        {"split", "M3 12h18M9 12l10-7M9 12l10 7"},
        {"distance", "M5 19L19 5M3 15l6 6M15 3l6 6"},
        {"bearing", "M5 4v15h15M5 10a9 9 0 0 1 9 9"},
        {"closing", "M3 12h13M11 7l5 5-5 5M21 5v14"},
        {"pid", "M3 20C7 20 7 5 11 5s3 6 5 5 3-1 5-1"},
        {"memory", "M5 4h11l3 3v13H5zM9 4v5h6M9 20v-6h6v6"},
        {"maths", "M3 13h3l4 7 5-15h6"},
        {"comment", "M4 5h16v11H11l-5 4v-4H4z"},
    };
    for (int i = 0; i < COUNT_OF(emblems) && !type->sign[0]; i++) {
        if (text_equal(emblems[i][0], type->id)) {
            return emblems[i][1];
        }
    }
    return NULL;
}

void cards_draw_sign(Ui *ui, Rect box, const NodeType *type) {
    float size = scalar_floor(1.2f * box.height) / 2;
    if (emblem_of(type)) {
        canvas_icon(ui->canvas, rect_centre(box), size, emblem_of(type),
                    (IconStyle){.stroke = COLOUR_INK, .stroke_width = 2.6f});
    } else if (type->sign[0]) {
        const char *after_first = type->sign;
        text_next(&after_first);
        size = scalar_floor((*after_first ? 0.9f : 1.5f) * box.height) / 2;
        canvas_text(ui->canvas, rect_centre(box), type->sign,
                    TEXT_IN(FONT_STRONG, size, .colour = COLOUR_INK, .align = ALIGN_CENTRE));
    } else {
        icon_draw(ui->canvas, type->role == NODE_READ ? ICON_EYE : ICON_WRENCH, rect_centre(box),
                  size, COLOUR_INK);
    }
}

static Touch offer(const Drawing *drawing, Rect rect, const WidgetDef *def, Aim aim) {
    WidgetDef surface = *def;
    surface.role = WIDGET_SURFACE;
    Touch touch = ui_touch(drawing->ui, rect, &surface);
    if (touch.held && ui_peek(drawing->ui, EVENT_MOUSE_DOWN)) {
        *drawing->aim = aim;
        drawing->aim->rect = rect;
    }
    if (touch.hovered && aim.kind != AIM_NODE) {
        drawing->ui->cursor = CURSOR_HAND;
    }
    return touch;
}

// Zooming makes it as small as the player likes, so it is no line of the layout.
static void letter(const Drawing *drawing, Rect box, const char *text, TextStyle style) {
    style = lens_text(&drawing->pane->lens, style);
    style.colour = style.colour ? style.colour : COLOUR_INK;
    style.max_width = scalar_max(box.width, 1);
    float x = style.align == ALIGN_RIGHT    ? rect_right(box)
              : style.align == ALIGN_CENTRE ? rect_centre(box).x
                                            : box.x;
    canvas_text(drawing->ui->canvas, vec2(x, rect_centre(box).y), text, style);
    text_append(&drawing->ui->words, "%.*s\n", style.length ? style.length : (int)strlen(text),
                text);
}

static float width_of(const Drawing *drawing, const char *text, TextStyle style) {
    return ui_text_width(drawing->ui, text, lens_text(&drawing->pane->lens, style));
}

static Rect row_at(const Drawing *drawing, int row) {
    float zoom = drawing->zoom;
    return (Rect){drawing->rect.x + SIDE * zoom,
                  drawing->rect.y + (node_row_middle(row) - NODE_ROW / 2) * zoom,
                  drawing->rect.width - 2 * SIDE * zoom, NODE_ROW * zoom};
}

// ---- Rows

// Both cut what they take off the right of `row`.
static void draw_reading(const Drawing *drawing, Rect *row, SocketAt output, const Socket *socket) {
    static const Colour inks[] = {COLOUR_NUMBER_TEXT, COLOUR_FLAG_TEXT, COLOUR_VECTOR_TEXT};
    GraphValue value;
    if (playback_output(drawing->pane, output, &value)) {
        Snippet text = typed_value_brief(value, socket);
        TextStyle style =
            TEXT_IN(FONT_VALUE, 12.5f, .colour = inks[socket->kind], .align = ALIGN_RIGHT);
        Rect box = cut_right(row, scalar_min(width_of(drawing, text.text, style) + 2, row->width));
        letter(drawing, box, text.text, style);
    }
}

static void draw_typed(const Drawing *drawing, Rect *row, int index, const Socket *socket) {
    const Node *node = drawing->node;
    bool is_blank = node->type->role == NODE_MEMORY && index == 0 && !node->is_typed[0];
    Snippet text =
        is_blank ? (Snippet){"–"} : typed_value_text(node_typed_value(node, index), socket->kind);
    TextStyle style = TEXT_IN(FONT_VALUE, 12.5f, .align = ALIGN_CENTRE);
    float zoom = drawing->zoom;
    float width = scalar_clamp(width_of(drawing, text.text, style) + 12 * zoom, 42 * zoom,
                               0.68f * row->width);
    row->width += 6 * zoom;
    Rect box = cut_right(row, width);
    WidgetId id = ui_id("node.%s.value.%s", node->id, socket->id);
    Touch touch = offer(drawing, box, &(WidgetDef){id.text, text.text},
                        (Aim){AIM_VALUE, {drawing->index, index}});
    box = rect_inset(box, 0, 2.5f * zoom);
    canvas_box(drawing->ui->canvas, box,
               (BoxStyle){COLOUR_WHITE, 5 * zoom, .border_width = scalar_max(zoom, 1),
                          .border = colour_mix(COLOUR_KEY_EDGE, COLOUR_INK, touch.glow)});
    letter(drawing, rect_inset(box, 2 * zoom, 0), text.text, style);
}

static void draw_destination(const Drawing *drawing) {
    const Graph *graph = &drawing->pane->graphs.graph;
    int state = graph_find_state(graph, drawing->node->subject);
    const char *name = state < 0 ? "Choose…" : graph_state_name(&graph->states.items[state]);
    float zoom = drawing->zoom;
    Rect box = rect_inset(row_at(drawing, 1), -6 * zoom, 2 * zoom);
    Touch touch =
        offer(drawing, box, &(WidgetDef){ui_id("node.%s.state", drawing->node->id).text, name},
              (Aim){AIM_STATE, {drawing->index}});
    canvas_box(drawing->ui->canvas, box,
               (BoxStyle){colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow), 6 * zoom});
    box = rect_inset(box, 6 * zoom, 0);
    icon_draw(drawing->ui->canvas, ICON_DOWN, rect_centre(cut_right(&box, 13 * zoom)),
              scalar_round(13 * zoom), COLOUR_INK);
    letter(drawing, box, name, TEXT_STRONG());
}

static void draw_rows(const Drawing *drawing) {
    const FlowNode *sockets = drawing->sockets;
    for (int i = 0; i < sockets->inputs.count; i++) {
        Rect row = row_at(drawing, i);
        const Socket *socket = &sockets->inputs.items[i];
        const Wire *wire = sockets->feeds[i] < 0
                               ? NULL
                               : &drawing->pane->graphs.flow.wires.items[sockets->feeds[i]];
        if (!wire) {
            draw_typed(drawing, &row, i, socket);
        } else if (drawing->node->type->role == NODE_WRITE &&
                   flow_wire_carries(&drawing->pane->graphs.flow, wire)) {
            draw_reading(drawing, &row, (SocketAt){wire->from, wire->output}, socket);
        }
        letter(drawing, row, socket->label, TEXT_STRONG());
    }
    for (int i = 0; i < sockets->outputs.count; i++) {
        Rect row = row_at(drawing, sockets->inputs.count + i);
        const Socket *socket = &sockets->outputs.items[i];
        if (drawing->node->type->role == NODE_CONSTANT) {
            row.width -= 6 * drawing->zoom;
            draw_typed(drawing, &row, 0, socket);
        } else {
            draw_reading(drawing, &row, (SocketAt){drawing->index, i}, socket);
        }
        letter(drawing, row, socket->label, TEXT_STRONG());
    }
    if (drawing->node->type->role == NODE_GOTO) {
        draw_destination(drawing);
    }
}

// While a link is being drawn, those that suit it stand out.
static void draw_sockets(const Drawing *drawing, bool are_inputs) {
    const GraphPane *pane = drawing->pane;
    const Sockets *sockets = are_inputs ? &drawing->sockets->inputs : &drawing->sockets->outputs;
    for (int i = 0; i < sockets->count; i++) {
        const Socket *socket = &sockets->items[i];
        SocketAt at = {drawing->index, i};
        Vec2 centre = card_socket(pane, at, are_inputs);
        float reach = scalar_max(12 * drawing->zoom, drawing->ui->by_finger ? 16 : 8);
        Rect rect = rect_centred((Rect){centre.x, centre.y}, 2 * reach, NODE_ROW * drawing->zoom);
        WidgetId id =
            ui_id("node.%s.%s.%s", drawing->node->id, are_inputs ? "in" : "out", socket->id);
        Touch touch = offer(drawing, rect, &(WidgetDef){id.text, socket->label},
                            (Aim){are_inputs ? AIM_INPUT : AIM_OUTPUT, at});
        const LooseEnd *end = &pane->drag.end;
        float radius = SOCKET_RADIUS * drawing->zoom;
        if (pane->drag.kind == DRAG_LINK && end->is_input != are_inputs &&
            end->at.node != drawing->index && offers_kind_of(&pane->graphs, end) == socket->kind) {
            canvas_circle(drawing->ui->canvas, centre, 1.7f * radius,
                          colour_faded(wire_colour(socket->kind), 0.5f));
        }
        wire_draw_socket(drawing->ui->canvas, centre, radius * (1 + 0.25f * touch.glow),
                         socket->kind, !are_inputs || drawing->sockets->feeds[i] >= 0);
    }
}

// ---- The whole

static void draw_heading(const Drawing *drawing) {
    Ui *ui = drawing->ui;
    float zoom = drawing->zoom;
    Rect heading = drawing->rect;
    heading.height = NODE_HEADING * zoom;
    canvas_box(
        ui->canvas, heading,
        (BoxStyle){cards_heading_colour(drawing->node->type), CORNER * zoom, CORNERS_BOTTOM});
    heading = rect_inset(heading, 5 * zoom, 3 * zoom);
    Rect sign = cut_left(&heading, heading.height);
    Shell *shell = drawing->pane->shell;
    if (!drawing->card->part_type) {
        cards_draw_sign(ui, sign, drawing->node->type);
    } else if (shell->will_be_drawn) {
        int pixels = scalar_to_int(scalar_round(40 * ui->scale));
        canvas_picture(ui->canvas, sign,
                       scene_part_picture(shell->scene, drawing->card->part_type, pixels, pixels),
                       (PictureStyle){0});
    }
    cut_left(&heading, 3 * zoom);
    letter(drawing, heading, drawing->card->title.text, TEXT_TAB());
}

static void draw_comment(const Drawing *drawing) {
    float zoom = drawing->zoom;
    canvas_box(drawing->ui->canvas, drawing->rect,
               (BoxStyle){colour_faded(COLOUR_DARK_WELL, 0.85f), CORNER * zoom});
    const char *text = graph_kept(&drawing->pane->graphs.graph, drawing->node->text);
    text = text[0] ? text : "Click to write a comment";
    TextStyle style = TEXT_LEAD(.colour = COLOUR_TAB_ON_DARK);
    Rect rest = rect_inset(drawing->rect, 12 * zoom, 12 * zoom);
    while (*text && rest.height > 0) {
        style.length = 0;
        int length = canvas_text_line(drawing->ui->canvas, text,
                                      lens_text(&drawing->pane->lens, style), rest.width);
        style.length = length - (text[length - 1] == '\n' || text[length - 1] == ' ');
        Rect line = cut_top(&rest, 18 * zoom);
        if (style.length > 0) {
            letter(drawing, line, text, style);
        }
        text += length;
    }
}

static void draw_ring(const Drawing *drawing, Colour colour, float out) {
    float scale = scalar_max(drawing->zoom, 0.6f);
    Rect ring = rect_grown(drawing->rect, out * scale);
    ring.height += SIZE_LIP * drawing->zoom;
    canvas_box(drawing->ui->canvas, ring,
               (BoxStyle){.radius = CORNER * drawing->zoom + out * scale,
                          .border = colour,
                          .border_width = 3 * scale});
}

static void draw_face(const Drawing *drawing) {
    Canvas *canvas = drawing->ui->canvas;
    float zoom = drawing->zoom;
    const GraphFault *fault = drawing->card->fault;
    if (fault && graph_fault_is_grave(fault)) {
        draw_ring(drawing, COLOUR_BAN_ON_DARK, 3);
    } else if (drawing->node->type->role == NODE_GOTO &&
               playback_fired(drawing->pane, drawing->pane->graphs.state, drawing->index)) {
        draw_ring(drawing, COLOUR_GOAL_ON_DARK, 3);
    }
    canvas_box(canvas, rect_moved(drawing->rect, 0, SIZE_LIP * zoom),
               (BoxStyle){COLOUR_LIP, CORNER * zoom});
    canvas_box(canvas, drawing->rect, (BoxStyle){COLOUR_PANEL, CORNER * zoom});
    draw_heading(drawing);
    if (fault) {
        Vec2 corner = {rect_right(drawing->rect) - 4 * zoom, drawing->rect.y + 2 * zoom};
        bool is_grave = graph_fault_is_grave(fault);
        canvas_circle(canvas, corner, 11 * zoom, is_grave ? COLOUR_BAN : COLOUR_CHOSEN_PALE);
        icon_draw(canvas, ICON_WARNING, corner, scalar_round(14 * zoom),
                  is_grave ? COLOUR_WHITE : COLOUR_WARNING_TEXT);
    }
    if (zoom >= LEAST_ZOOM_FOR_ROWS) {
        draw_rows(drawing);
    }
}

void cards_draw(GraphPane *pane, int node, Aim *aim) {
    Drawing drawing = {pane,
                       pane->ui,
                       node,
                       graph_editor_node(&pane->graphs, node),
                       &pane->cards.items[node],
                       &pane->graphs.flow.nodes.items[node],
                       lens_rect(&pane->lens, card_rect(pane, node)),
                       pane->lens.zoom,
                       aim};
    if (!ui_in_sight(pane->ui, rect_grown(drawing.rect, 16))) {
        return;
    }
    const NodeType *type = drawing.node->type;
    const GraphFault *fault = drawing.card->fault;
    char hint[sizeof pane->ui->hint];
    text_format(hint, sizeof hint, "%s: %s", fault ? "Problem" : type->label,
                fault ? fault->words : type->help);
    WidgetId id = ui_id("node.%s", drawing.node->id);
    WidgetDef def = {id.text, drawing.card->title.text, type->role == NODE_COMMENT ? NULL : hint};
    offer(&drawing, drawing.rect, &def, (Aim){AIM_NODE, {node}});
    if (pane->graphs.selected.items[node]) {
        draw_ring(&drawing, COLOUR_CHOSEN, 6);
    }
    if (type->role == NODE_COMMENT) {
        draw_comment(&drawing);
    } else {
        draw_face(&drawing);
        draw_sockets(&drawing, true);
        draw_sockets(&drawing, false);
    }
}

// In words under the node: those that are grave, unless that would bury the graph, and any that is
// selected.
void cards_draw_faults(GraphPane *pane) {
    int room = 3;
    bool cycle_is_told = false;
    for (int i = 0; i < pane->cards.count && !pane->drag.has_moved; i++) {
        const GraphFault *fault = pane->cards.items[i].fault;
        Rect rect = lens_rect(&pane->lens, card_rect(pane, i));
        if (!fault || !ui_in_sight(pane->ui, rect)) {
            continue;
        }
        bool is_grave = graph_fault_is_grave(fault);
        bool is_asked = graph_editor_lone_selection(&pane->graphs) == i;
        bool is_news =
            fault->kind != FAULT_AFTER_CYCLE && !(fault->kind == FAULT_CYCLE && cycle_is_told);
        cycle_is_told |= fault->kind == FAULT_CYCLE;
        if (!is_asked && (!is_grave || !is_news || room-- <= 0)) {
            continue;
        }
        char words[sizeof fault->words];
        text_copy(words, sizeof words, fault->words);
        words[0] = text_upper(words[0]);
        TextStyle style = TEXT_SMALL_STRONG(.colour = is_grave ? COLOUR_WHITE : COLOUR_INK);
        float width = scalar_max(rect.width + 16, 150);
        Rect note = {rect_centre(rect).x - width / 2, rect_bottom(rect) + 12, width,
                     ui_paragraph_height(pane->ui, width - 16, words, style) + 10};
        canvas_box(pane->ui->canvas, note,
                   (BoxStyle){is_grave ? COLOUR_BAN : COLOUR_CHOSEN_PALE, RADIUS_CHIP});
        note = rect_inset(note, 8, 5);
        ui_paragraph(pane->ui, &note, words, style);
    }
}
