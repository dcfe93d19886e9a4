// The list of nodes to add, searched as the player types.

#include "screens/program/graph/graph_pane.h"
#include "ui/typing.h"

#define SEARCH_ID "graph.search"

static const float WIDTH = 380, ROW = 40, FIELD = 36, MOST_ROWS = 9;

static void search(GraphPane *pane) {
    Finder *finder = &pane->finder;
    ARRAY_FREE(&finder->offers);
    finder->offers =
        offers_find(&pane->graphs, finder->query, finder->has_loose_end ? &finder->loose : NULL);
    finder->chosen = 0;
    finder->scroll = (Scroll){0};
}

void finder_open(GraphPane *pane, const Vec2 *at, const LooseEnd *loose) {
    Finder *finder = &pane->finder;
    Rect area = pane->pass->area;
    ARRAY_FREE(&finder->offers);
    *finder = (Finder){.is_open = true, .has_place = at != NULL, .has_loose_end = loose != NULL};
    finder->loose = loose ? *loose : (LooseEnd){0};
    finder->at = at ? *at : vec2(rect_right(area), area.y);
    finder->place = lens_to_graph(&pane->lens, finder->at);
    finder->place.y -= loose ? node_row_middle(0) : 0;
    pane->shows_map = false;
    pane->drag = (Drag){0};
    search(pane);
}

static bool is_free(const GraphPane *pane, Rect rect) {
    for (int i = 0; i < pane->cards.count; i++) {
        Rect shared = rect_overlap(rect_grown(rect, 20), card_rect(pane, i));
        if (shared.width > 0 && shared.height > 0) {
            return false;
        }
    }
    return true;
}

// In view if there is room: what reads to the left, what acts to the right, and the rest between.
static Vec2 free_place(const GraphPane *pane, const Offer *offer) {
    const float step = 40;
    NodeShape shape = offers_shape(&pane->graphs, offer);
    Rect clear = pane->lens.clear;
    Vec2 low = lens_to_graph(&pane->lens, vec2(clear.x + 12, clear.y + 12));
    Vec2 high = lens_to_graph(&pane->lens, vec2(rect_right(clear) - 12, rect_bottom(clear)));
    NodeRole role = offer->type->role;
    float share = role == NODE_WRITE || role == NODE_GOTO     ? 1
                  : role == NODE_WORKS || role == NODE_MEMORY ? 0.5f
                                                              : 0;
    float room = high.x - low.x - shape.width, best = low.x + share * room;
    for (int column = 0; step * (float)column < 2 * room; column++) {
        int away = (column + 1) / 2;
        Rect rect = {best + step * (float)(column % 2 ? -away : away), low.y, shape.width,
                     shape.height};
        while (rect.x >= low.x && rect.x <= low.x + room && rect_bottom(rect) < high.y) {
            if (is_free(pane, rect)) {
                return vec2(rect.x, rect.y);
            }
            rect.y += step;
        }
    }
    Rect below = {best, high.y, shape.width, shape.height};
    while (!is_free(pane, below)) {
        below.y += step;
    }
    return vec2(below.x, below.y);
}

static void take(GraphPane *pane, const Offer *offer) {
    Finder *finder = &pane->finder;
    Vec2 place = finder->has_place ? finder->place : free_place(pane, offer);
    Error why_not;
    int node = offers_take(&pane->graphs, offer, place.x, place.y,
                           finder->has_loose_end ? &finder->loose : NULL, &why_not);
    pane_complain(pane, node >= 0, &why_not);
    finder->is_open = false;
    pane_refresh(pane);
    if (node >= 0) {
        Rect rect = lens_rect(&pane->lens, card_rect(pane, node));
        Rect shown = rect_kept_in(rect, pane->lens.clear);
        lens_pan(&pane->lens, vec2(shown.x - rect.x, shown.y - rect.y));
    }
}

// Before the field, which would take every key. Returns whether Enter was pressed.
static bool answer_keys(Finder *finder, Ui *ui, Rect view) {
    if (!ui->has_event || ui->event.kind != EVENT_KEY_DOWN) {
        return false;
    }
    Key key = ui->event.key;
    if (key == KEY_UP || key == KEY_DOWN) {
        finder->chosen = int_clamp(finder->chosen + (key == KEY_UP ? -1 : 1), 0,
                                   int_max(finder->offers.count - 1, 0));
        float top = ROW * (float)finder->chosen;
        finder->scroll.wanted = scalar_clamp(finder->scroll.wanted, top + ROW - view.height, top);
    } else if (key == KEY_ESCAPE) {
        finder->is_open = false;
    } else if (key != KEY_ENTER && key != KEY_NUMPAD_ENTER) {
        return false;
    }
    ui_take(ui);
    return key == KEY_ENTER || key == KEY_NUMPAD_ENTER;
}

static bool draw_offer(Ui *ui, Rect row, const Offer *offer, bool is_chosen) {
    WidgetId id = ui_id("offer.%s", offer->id);
    Touch touch = ui_touch(ui, row, &(WidgetDef){id.text, offer->name});
    ui_well(ui, row, is_chosen ? COLOUR_CHOSEN_PALE : colour_faded(COLOUR_WELL, touch.glow));
    row = rect_inset(row, 6, 4);
    Rect sign = rect_centred(cut_left(&row, 28), 28, 28);
    ui_well(ui, sign, cards_heading_colour(offer->type));
    cards_draw_sign(ui, sign, offer->type);
    cut_left(&row, 8);
    ui_text(ui, cut_top(&row, 17), offer->name, TEXT_STRONG());
    ui_text(ui, row, offer->note, TEXT_IN(FONT_BODY, 11, .colour = COLOUR_MUTED));
    return touch.clicked;
}

// Returns the one that was clicked, or -1.
static int draw_offers(Finder *finder, Ui *ui, Rect view) {
    float height = ROW * (float)finder->offers.count;
    Rect bar = cut_right(&view, 8), rest = ui_scroll_begin(ui, &finder->scroll, view, height);
    int clicked = -1;
    for (int i = 0; i < finder->offers.count; i++) {
        Rect row = cut_top(&rest, ROW);
        if (ui_in_sight(ui, row) &&
            draw_offer(ui, row, &finder->offers.items[i], i == finder->chosen)) {
            clicked = i;
        }
    }
    ui_scroll_end(ui, &finder->scroll, "graph.offers", bar, height - view.height);
    if (finder->offers.count == 0) {
        ui_text(ui, cut_top(&view, ROW), "No node matches that",
                TEXT_BODY(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    return clicked;
}

void finder_pass(GraphPane *pane) {
    Finder *finder = &pane->finder;
    Ui *ui = pane->ui;
    if (!finder->is_open) {
        return;
    }
    finder->is_open = !ui_veil(ui, 0);
    Rect area = pane->pass->area;
    Rect box = {finder->at.x + 8, finder->at.y - FIELD / 2, WIDTH,
                scalar_min(area.height - SIZE_LIP, FIELD + 22 + MOST_ROWS * ROW)};
    box = rect_kept_in(box, area);
    ui_panel(ui, box, PANEL_LIGHT);
    Rect view = rect_inset(box, 8, 8), top = cut_top(&view, FIELD);
    cut_top(&view, 6);

    int taken = answer_keys(finder, ui, view) ? finder->chosen : -1;
    // It waits for a pass with no event, or it would be sent the letter that opened it. A finger
    // asks for the keyboard by a tap, as that would cover the list.
    TextField field = {SEARCH_ID,   "Search",     .placeholder = "Search nodes, parts and ports",
                       ICON_SEARCH, .live = true, .starts = pane->is_idle && !ui->by_finger};
    if (ui_text_field(ui, top, &field, finder->query, sizeof finder->query)) {
        search(pane);
    }
    taken = int_max(taken, draw_offers(finder, ui, view));
    if (taken >= 0 && taken < finder->offers.count) {
        take(pane, &finder->offers.items[taken]);
    }
    if (!finder->is_open && ui->typist == ui_key_of(SEARCH_ID)) {
        ui->typist = 0;
    }
}
