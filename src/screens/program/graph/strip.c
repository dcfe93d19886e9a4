// The row of states over the board: which is open, which the run is in, and which it has left.

#include "edit/graph/states.h"
#include "screens/program/graph/graph_pane.h"

static const float ARROW = 26, GAP = 8, LONGEST_NAME = 150;

typedef struct {
    const char *name;
    Icon icon;
    WidgetId seconds;
    float width;
    bool is_current;
} StateChip;

static StateChip chip_of(const GraphPane *pane, int index) {
    const GraphState *state = &pane->graphs.graph.states.items[index];
    StateChip chip = {graph_state_name(state), .is_current = pane->status.state == index};
    chip.icon = state->decides                      ? ICON_RETRY
                : chip.is_current                   ? ICON_PLAY_SOLID
                : playback_has_been_in(pane, index) ? ICON_TICK
                                                    : ICON_NONE;
    chip.width = scalar_min(ui_text_width(pane->ui, chip.name, TEXT_TAB()), LONGEST_NAME) + 25 +
                 (chip.icon ? 19.0f : 0);
    if (chip.is_current) {
        chip.seconds = ui_id("%.1f s", (double)pane->status.seconds);
        chip.width += ui_text_width(pane->ui, chip.seconds.text, TEXT_VALUE_SMALL()) + 8;
    }
    return chip;
}

// The open one is lit. The current one is green where that is not the open one.
static bool draw_chip(GraphPane *pane, Rect rect, int index, const StateChip *chip) {
    Ui *ui = pane->ui;
    const GraphState *state = &pane->graphs.graph.states.items[index];
    const GraphFault *fault = graph_editor_fault(&pane->graphs, index, -1);
    ARRAY_EACH (other, &pane->graphs.faults) {
        fault = other->state == index && graph_fault_is_grave(other) ? other : fault;
    }
    WidgetId id = ui_id("state.%s", state->id);
    const char *hint = fault ? fault->words
                       : state->decides
                           ? "The decider: it runs on every tick, before the current state"
                           : NULL;
    Touch touch = ui_touch(ui, rect, &(WidgetDef){id.text, chip->name, hint});
    bool is_open = index == pane->graphs.state;
    Colour ink = is_open ? COLOUR_INK : chip->is_current ? COLOUR_GOAL_ON_DARK : COLOUR_PANEL;
    if (is_open) {
        ui_well(ui, rect, COLOUR_CHOSEN_LIP);
    }
    ui_well(ui, (Rect){rect.x, rect.y, rect.width, rect.height - (is_open ? SIZE_LIP : 0)},
            is_open ? COLOUR_CHOSEN
                    : colour_mix(COLOUR_DARK_WELL, COLOUR_DARK_WELL_HOT, touch.glow));
    if (fault) {
        canvas_circle(ui->canvas, vec2(rect_right(rect) - 3, rect.y + 3), 5,
                      graph_fault_is_grave(fault) ? COLOUR_BAN : COLOUR_CHOSEN_PALE);
    }
    Rect row = rect_inset(rect, 12, 0);
    if (chip->icon) {
        ui_icon_left(ui, &row, chip->icon, 13,
                     chip->icon == ICON_TICK && !is_open ? COLOUR_GOAL_ON_DARK : ink, 6);
    }
    if (chip->is_current) {
        ui_text_right(ui, &row, chip->seconds.text, TEXT_VALUE_SMALL(.colour = ink), 7);
    }
    ui_text(ui, row, chip->name, TEXT_TAB(.colour = ink));
    return touch.clicked;
}

// Returns the state that was clicked, or -1.
static int draw_chips(GraphPane *pane, Rect view) {
    Ui *ui = pane->ui;
    const Graph *graph = &pane->graphs.graph;
    int order[GRAPH_MAX_STATES], clicked = -1;
    states_in_reading_order(graph, order);
    pane->strip.wanted -= 90 * ui_wheel(ui, view);
    ui_scroll_swipe_across(ui, &pane->strip, view);
    float start = view.x - ui_scroll_follow(ui, &pane->strip, pane->strip_overflow), x = start;
    ui_push_clip(ui, rect_inset(view, 0, -6));
    for (int i = 0; i < graph->states.count; i++) {
        StateChip chip = chip_of(pane, order[i]);
        Rect rect = {x, view.y, chip.width, view.height};
        clicked = draw_chip(pane, rect, order[i], &chip) ? order[i] : clicked;
        if (order[i] == pane->graphs.state) {
            pane->open_chip = rect;
        }
        x += chip.width;
        bool leads = i + 1 < graph->states.count && states_lead(graph, order[i], order[i + 1]);
        if (leads) {
            ui_text(ui, (Rect){x, view.y, ARROW, view.height}, "→",
                    TEXT_LEAD(.colour = COLOUR_MUTED_ON_DARK, .align = ALIGN_CENTRE));
        }
        x += leads ? ARROW : GAP;
    }
    ui_pop_clip(ui);
    pane->strip_overflow = scalar_max(x - GAP - start - view.width, 0);
    if (pane->strip_revealed != pane->graphs.state) {
        pane->strip_revealed = pane->graphs.state;
        float left = pane->open_chip.x - start - 2 * ARROW;
        float right = rect_right(pane->open_chip) - start + 2 * ARROW;
        pane->strip.wanted = scalar_clamp(pane->strip.wanted, right - view.width, left);
    }
    return clicked;
}

void strip_pass(GraphPane *pane, Rect bar) {
    Ui *ui = pane->ui;
    canvas_box(ui->canvas, bar, (BoxStyle){COLOUR_BOARD_BAR, RADIUS_PANEL});
    ui_block(ui, bar);
    Rect row = rect_inset(bar, 8, ui_fit(ui, 8, 6));
    Button map = {"graph.map",
                  "States",
                  "A map of the states, and what leads where",
                  ICON_NODES,
                  .look = BUTTON_BARE_DARK,
                  .chosen = pane->shows_map,
                  .text = TEXT_TAB()};
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, &map) + 18), &map)) {
        pane->shows_map = !pane->shows_map;
        graph_editor_select_only(&pane->graphs, -1);
    }
    cut_left(&row, GAP);
    Rect end = cut_right(&row, row.height);
    cut_right(&row, GAP);
    int clicked = draw_chips(pane, row);
    Button add = {"state.add", "Add a state", .icon = ICON_PLUS, .icon_only = true,
                  .look = BUTTON_DARK};
    if (ui_button(ui, end, &add)) {
        Error why_not;
        pane_complain(pane, states_add(&pane->graphs, &why_not), &why_not);
        pane->state_is_selected = true;
    } else if (clicked >= 0) {
        pane_open_state(pane, clicked);
        graph_editor_select_only(&pane->graphs, -1);
        pane->state_is_selected = true;
    }
}
