// The map of the states: each a box, with an arrow for each way that a Go to can lead. They stand
// round a ring in the order of the run, so that no arrow passes through a box, and the decider is
// in the middle. Too many for a ring stand in rows.

#include "edit/graph/states.h"
#include "screens/program/graph/graph_pane.h"

enum {
    MOST_IN_A_RING = 12
};

static void lay_out(const Graph *graph, Rect area, Rect *boxes) {
    int order[GRAPH_MAX_STATES], count = graph->states.count;
    states_in_reading_order(graph, order);
    if (count > MOST_IN_A_RING) {
        int columns = scalar_to_int(scalar_ceil(scalar_sqrt((float)count)));
        int rows = (count + columns - 1) / columns;
        for (int i = 0; i < count; i++) {
            int row = i / columns, column = row % 2 ? columns - 1 - i % columns : i % columns;
            Rect cell = rect_column(area, column, columns, 0);
            cell.height /= (float)rows;
            cell.y += cell.height * (float)row;
            boxes[order[i]] = rect_centred(cell, scalar_min(150, 0.78f * cell.width),
                                           scalar_min(56, 0.7f * cell.height));
        }
        return;
    }
    Vec2 size = {scalar_min(156, area.width / 5), scalar_min(56, area.height / 6)};
    Vec2 middle = rect_centre(area);
    int first = graph_decider(graph) >= 0, ring = count - first;
    float spread = ring <= 4 ? 0.7f : 1;
    for (int i = 0; i < count; i++) {
        float angle = 2 * PI * (float)(i - first) / (float)int_max(ring, 1);
        Vec2 out = {-scalar_cos(angle) * spread * (area.width - size.x - 8) / 2,
                    -scalar_sin(angle) * spread * (area.height - size.y - 8) / 2};
        Vec2 centre = i < first || count == 1 ? middle : vec2_add(middle, out);
        boxes[order[i]] = rect_centred((Rect){centre.x, centre.y}, size.x, size.y);
    }
}

// Where a ray from the box's middle leaves it, and a little more.
static Vec2 edge_of(Rect box, Vec2 way) {
    float across = (box.width / 2 + 7) / scalar_max(scalar_abs(way.x), 1e-3f);
    float down = (box.height / 2 + 8) / scalar_max(scalar_abs(way.y), 1e-3f);
    return vec2_add(rect_centre(box), vec2_scale(way, scalar_min(across, down)));
}

// It bows to its left, so that the way back is an arrow of its own.
static void draw_arrow(Canvas *canvas, Rect from, Rect to, float bow, LineStyle style) {
    Vec2 span = vec2_sub(rect_centre(to), rect_centre(from));
    Vec2 middle = vec2_add(vec2_lerp(rect_centre(from), rect_centre(to), 0.5f),
                           vec2_scale(vec2(span.y, -span.x), bow));
    Vec2 start = edge_of(from, vec2_unit(vec2_sub(middle, rect_centre(from))));
    Vec2 back = vec2_unit(vec2_sub(middle, rect_centre(to))), tip = edge_of(to, back);
    Vec2 neck = vec2_add(tip, vec2_scale(back, 11)), side = vec2_scale(vec2(back.y, -back.x), 6.5f);
    Vec2 points[17];
    for (int i = 0; i < COUNT_OF(points); i++) {
        float t = (float)i / (COUNT_OF(points) - 1);
        points[i] = vec2_lerp(vec2_lerp(start, middle, t), vec2_lerp(middle, neck, t), t);
    }
    canvas_polyline(canvas, points, COUNT_OF(points), style);
    canvas_polygon(canvas, (Vec2[]){tip, vec2_add(neck, side), vec2_sub(neck, side)}, 3,
                   style.colour);
}

static void draw_arrows(const GraphPane *pane, const Rect *boxes) {
    const Graph *graph = &pane->graphs.graph;
    bool is_ring = graph->states.count <= MOST_IN_A_RING;
    for (int from = 0; from < graph->states.count; from++) {
        const GraphState *state = &graph->states.items[from];
        for (int i = 0; i < state->nodes.count; i++) {
            const Node *node = &state->nodes.items[i];
            int to = node->type->role == NODE_GOTO ? graph_destination(graph, node->subject) : -1;
            if (to < 0 || to == from) {
                continue;
            }
            Colour colour = playback_fired(pane, from, i) ? COLOUR_GOAL_ON_DARK
                            : from == pane->graphs.state  ? COLOUR_CHOSEN
                                                          : COLOUR_MUTED_ON_DARK;
            float bow = is_ring && !state->decides && graph->states.count <= 3 ? 0.2f : 0.1f;
            draw_arrow(pane->ui->canvas, boxes[from], boxes[to], bow,
                       (LineStyle){colour, 3, state->decides ? 5 : 0, state->decides ? 7 : 0});
        }
    }
}

static bool draw_state(GraphPane *pane, Rect box, int index) {
    Ui *ui = pane->ui;
    const Graph *graph = &pane->graphs.graph;
    const GraphState *state = &graph->states.items[index];
    bool is_current = pane->status.state == index;
    WidgetId id = ui_id("map.%s", state->id);
    Touch touch = ui_touch(
        ui, box,
        &(WidgetDef){id.text, graph_state_name(state), "Open this state", .role = WIDGET_SURFACE});
    if (index == pane->graphs.state) {
        canvas_box(
            ui->canvas, rect_grown(box, 5),
            (BoxStyle){.radius = RADIUS_PANEL + 3, .border = COLOUR_CHOSEN, .border_width = 3});
    }
    Colour fill = is_current ? COLOUR_NODE_GOES : state->decides ? COLOUR_NODE_READS : COLOUR_PANEL;
    canvas_box(ui->canvas, box,
               (BoxStyle){colour_mix(fill, COLOUR_WHITE, 0.5f * touch.glow), RADIUS_PANEL - 2});
    Rect inside = rect_inset(box, 4, scalar_min(8, box.height / 10));
    if (box.height >= 36) {
        WidgetId note =
            is_current       ? ui_id("Running, %.1f s", (double)pane->status.seconds)
            : state->decides ? ui_id("Always runs")
            : graph_editor_fault(&pane->graphs, index, -1) ? ui_id("Has a loose end")
            : graph_destination(graph, graph->start) == index
                ? ui_id("The start")
                : ui_id("%d node%s", state->nodes.count, state->nodes.count == 1 ? "" : "s");
        ui_text(ui, cut_bottom(&inside, 14), note.text,
                TEXT_IN(FONT_BODY, 11, .align = ALIGN_CENTRE));
    }
    ui_text(ui, inside, graph_state_name(state),
            TEXT_IN(FONT_NAME, box.height >= 36 ? 17 : 12, .align = ALIGN_CENTRE));
    return touch.clicked;
}

void map_pass(GraphPane *pane, Rect area) {
    Rect boxes[GRAPH_MAX_STATES] = {0};
    lay_out(&pane->graphs.graph, area, boxes);
    draw_arrows(pane, boxes);
    int clicked = -1;
    for (int i = 0; i < pane->graphs.graph.states.count; i++) {
        clicked = draw_state(pane, boxes[i], i) ? i : clicked;
    }
    if (clicked >= 0) {
        pane_open_state(pane, clicked);
        pane->shows_map = false;
        pane->state_is_selected = true;
    }
}
