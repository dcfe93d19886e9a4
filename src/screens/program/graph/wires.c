// Wires and sockets. Each kind of value has its shape as well as its colour: a number is round, a
// yes or no is square and dashed while it is no, and a vector is a triangle with a double wire.

#include "screens/program/graph/graph_pane.h"

enum {
    CURVE_POINTS = 25
};

Colour wire_colour(PortKind kind) {
    static const Colour colours[] = {COLOUR_NUMBER, COLOUR_FLAG, COLOUR_VECTOR};
    return colours[kind];
}

static void draw_shape(Canvas *canvas, Vec2 centre, float radius, PortKind kind, Colour colour) {
    if (kind == PORT_VEC3) {
        Vec2 corners[] = {{centre.x - 0.85f * radius, centre.y - 1.25f * radius},
                          {centre.x + 1.45f * radius, centre.y},
                          {centre.x - 0.85f * radius, centre.y + 1.25f * radius}};
        canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
    } else if (kind == PORT_BOOL) {
        canvas_box(canvas, rect_grown((Rect){centre.x, centre.y}, 0.92f * radius),
                   (BoxStyle){.fill = colour, .radius = radius / 4});
    } else {
        canvas_circle(canvas, centre, radius, colour);
    }
}

void wire_draw_socket(Canvas *canvas, Vec2 centre, float radius, PortKind kind, bool filled) {
    draw_shape(canvas, centre, radius, kind, COLOUR_INK);
    draw_shape(canvas, centre, 0.72f * radius, kind, filled ? wire_colour(kind) : COLOUR_PANEL);
}

// It leaves and arrives level.
static void draw_curve(const GraphPane *pane, Vec2 from, Vec2 to, LineStyle style, bool doubled) {
    float zoom = pane->lens.zoom, across = to.x - from.x;
    float reach = across > 0 ? scalar_max(across / 2, 20 * zoom) : 60 * zoom - across / 6;
    Rect spread = rect_grown(rect_between(from, to), reach);
    if (!ui_in_sight(pane->ui, spread)) {
        return;
    }
    Vec2 out = {from.x + reach, from.y}, in = {to.x - reach, to.y}, points[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        float t = (float)i / (CURVE_POINTS - 1);
        Vec2 middle = vec2_lerp(out, in, t);
        points[i] = vec2_lerp(vec2_lerp(vec2_lerp(from, out, t), middle, t),
                              vec2_lerp(middle, vec2_lerp(in, to, t), t), t);
    }
    float scale = scalar_max(zoom, 0.5f);
    style.width = (doubled ? 6.5f : 3) * scale;
    style.dash *= scale;
    style.gap *= scale;
    canvas_polyline(pane->ui->canvas, points, CURVE_POINTS, style);
    if (doubled) {
        canvas_polyline(pane->ui->canvas, points, CURVE_POINTS,
                        (LineStyle){COLOUR_BOARD, 2 * scale});
    }
}

static void draw_wire(const GraphPane *pane, const Wire *wire) {
    const Flow *flow = &pane->graphs.flow;
    const FlowNode *from = &flow->nodes.items[wire->from], *to = &flow->nodes.items[wire->to];
    PortKind kind = wire->output < 0 ? PORT_NUMBER : from->outputs.items[wire->output].kind;
    bool is_faulty = wire->output < 0 || wire->input < 0 || from->depth < 0 ||
                     to->inputs.items[wire->input].kind != kind;
    SocketAt output = {wire->from, wire->output};
    GraphValue value;
    bool is_live = playback_output(pane, output, &value);
    LineStyle style = {is_faulty ? COLOUR_BAN_ON_DARK : wire_colour(kind)};
    if (is_faulty) {
        style.gap = 7;
    } else if (!is_live) {
        style.colour = colour_mix(style.colour, COLOUR_BOARD, 0.35f);
    } else if (kind == PORT_BOOL && !graph_value_is_yes(value)) {
        style = (LineStyle){colour_mix(style.colour, COLOUR_BOARD, 0.2f), .dash = 4, .gap = 7};
    }
    draw_curve(pane, card_socket(pane, output, false),
               card_socket(pane, (SocketAt){wire->to, wire->input}, true), style,
               kind == PORT_VEC3 && !is_faulty);
}

void wires_draw(GraphPane *pane, bool of_selection) {
    const bool *selected = pane->graphs.selected.items;
    const Drag *drag = &pane->drag;
    ARRAY_EACH (wire, &pane->graphs.flow.wires) {
        bool is_lifted = drag->kind == DRAG_LINK && drag->has_moved &&
                         wire->to == drag->lifted.node && wire->input == drag->lifted.socket;
        if (wire->from >= 0 && wire->to >= 0 && !is_lifted &&
            (selected[wire->from] || selected[wire->to]) == of_selection) {
            draw_wire(pane, wire);
        }
    }
}

void wires_draw_loose(GraphPane *pane, const LooseEnd *end, Vec2 to) {
    PortKind kind = offers_kind_of(&pane->graphs, end);
    Vec2 held = card_socket(pane, end->at, end->is_input);
    draw_curve(pane, end->is_input ? to : held, end->is_input ? held : to,
               (LineStyle){wire_colour(kind)}, kind == PORT_VEC3);
    wire_draw_socket(pane->ui->canvas, to, 7 * pane->lens.zoom, kind, true);
}
