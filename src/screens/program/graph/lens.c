// Between the graph's pixels and the screen: panning, zooming, framing, and where things lie.

#include "screens/program/graph/graph_pane.h"

static const float LEAST_ZOOM = 0.2f, MOST_ZOOM = 2;
static const float ZOOM_A_NOTCH = 0.15f;
static const float LEAST_READABLE_ZOOM = 0.6f; // framing shows part of a graph sooner than go below

Vec2 lens_to_screen(const Lens *lens, Vec2 point) {
    return vec2_add(vec2(lens->area.x, lens->area.y),
                    vec2_scale(vec2_sub(point, lens->corner), lens->zoom));
}

Vec2 lens_to_graph(const Lens *lens, Vec2 point) {
    return vec2_add(lens->corner,
                    vec2_scale(vec2_sub(point, vec2(lens->area.x, lens->area.y)), 1 / lens->zoom));
}

Rect lens_rect(const Lens *lens, Rect rect) {
    Vec2 corner = lens_to_screen(lens, vec2(rect.x, rect.y));
    return (Rect){corner.x, corner.y, rect.width * lens->zoom, rect.height * lens->zoom};
}

// Every size of letter is drawn afresh, so a pinch is kept to few of them.
TextStyle lens_text(const Lens *lens, TextStyle style) {
    style.size = scalar_floor(2 * style.size * lens->zoom) / 2;
    return style;
}

void lens_pan(Lens *lens, Vec2 by) {
    lens->corner = vec2_sub(lens->corner, vec2_scale(by, 1 / lens->zoom));
    lens->is_framed = false;
}

static void put(Lens *lens, Vec2 point, Vec2 on_screen) {
    lens_pan(lens, vec2_sub(on_screen, lens_to_screen(lens, point)));
}

void lens_zoom(Lens *lens, Vec2 about, float notches) {
    Vec2 held = lens_to_graph(lens, about);
    float factor = scalar_exp(ZOOM_A_NOTCH * scalar_clamp(notches, -20, 20));
    lens->zoom = scalar_clamp(lens->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    put(lens, held, about);
}

void lens_frame(GraphPane *pane) {
    Lens *lens = &pane->lens;
    Vec2 low = {0}, high = {0};
    int count = 0;
    for (int i = 0; i < pane->cards.count; i++) {
        Rect rect = card_rect(pane, i);
        if (pane->graphs.selected_count == 0 || pane->graphs.selected.items[i]) {
            Vec2 far = {rect_right(rect), rect_bottom(rect)};
            low = count ? vec2(scalar_min(low.x, rect.x), scalar_min(low.y, rect.y))
                        : vec2(rect.x, rect.y);
            high = count++ ? vec2(scalar_max(high.x, far.x), scalar_max(high.y, far.y)) : far;
        }
    }
    Rect clear = lens->clear;
    Vec2 size = {scalar_max(high.x - low.x, 1), scalar_max(high.y - low.y, 1)};
    float fitting = scalar_min(clear.width / size.x, clear.height / size.y);
    lens->zoom = scalar_clamp(fitting, LEAST_READABLE_ZOOM, 1);
    Vec2 spare = {clear.width - size.x * lens->zoom, clear.height - size.y * lens->zoom};
    spare = count ? vec2(scalar_max(spare.x, 0) / 2, scalar_max(spare.y, 0) / 2) : vec2(0, 0);
    put(lens, low, vec2(scalar_round(clear.x + spare.x), scalar_round(clear.y + spare.y)));
    lens->is_framed = true;
}

Rect card_rect(const GraphPane *pane, int node) {
    const Node *placed = graph_editor_node(&pane->graphs, node);
    NodeShape shape = pane->cards.items[node].shape;
    return (Rect){placed->x, placed->y, shape.width, shape.height};
}

// A socket that the node lacks is beside its heading.
Vec2 card_socket(const GraphPane *pane, SocketAt at, bool is_input) {
    Rect rect = card_rect(pane, at.node);
    int row = at.socket + (is_input ? 0 : pane->graphs.flow.nodes.items[at.node].inputs.count);
    float down = at.socket < 0 ? NODE_HEADING / 2 : node_row_middle(row);
    return lens_to_screen(&pane->lens, vec2(is_input ? rect.x : rect_right(rect), rect.y + down));
}
