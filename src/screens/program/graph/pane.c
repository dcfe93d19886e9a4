// The node editor's place in the program screen: its layout, its buttons and its keys.

#include "edit/graph/clipping.h"
#include "edit/graph/tidy.h"
#include "machine/computer_note.h"
#include "machine/program.h"
#include "screens/program/graph/graph_pane.h"

static const float NUDGE = 8; // px that an arrow moves the selection

static bool holds(const Blueprint *blueprint, int computer) {
    (void)computer;
    return program_language(blueprint) != PROGRAM_LUA;
}

static void adopt(Editor *editor, int computer) {
    (void)computer;
    graph_editor_adopt(editor);
}

static void take_note(Attempt *attempt, Bytes *note) {
    const Challenge *challenge = attempt_challenge(attempt);
    if (challenge && challenge_machine(challenge)) {
        computer_note_write(challenge_machine(challenge), note);
    }
}

static void drop_gestures(GraphPane *pane) {
    pane->drag = (Drag){0};
    pane->pressed = (Aim){0};
    pane->entry.kind = ENTRY_NONE;
    pane->finder.is_open = false;
}

static void enter(void *state, Shell *shell) {
    (void)shell;
    GraphPane *pane = state;
    drop_gestures(pane);
    pane->graphs.editor = NULL; // so that it reads the graph again
}

static void destroy(void *state) {
    GraphPane *pane = state;
    graph_editor_destroy(&pane->graphs);
    playback_destroy(&pane->playback);
    ARRAY_FREE(&pane->cards);
    ARRAY_FREE(&pane->finder.offers);
}

void pane_refresh(GraphPane *pane) {
    const GraphEditor *graphs = &pane->graphs;
    const Blueprint *blueprint = &graphs->editor->blueprint;
    const GraphState *state = graph_editor_state(graphs);
    pane->cards.count = 0;
    for (int i = 0; i < state->nodes.count; i++) {
        const Node *node = &state->nodes.items[i];
        const Part *part = node_part(node, blueprint);
        ARRAY_PUSH(&pane->cards,
                   (Card){node_shape(&graphs->graph, node, blueprint), node_title(node, blueprint),
                          part ? part->type : NULL, graph_editor_fault(graphs, graphs->state, i)});
    }
    pane->carded_serial = graphs->serial;
    if (!text_equal(pane->framed_state, state->id)) {
        memcpy(pane->framed_state, state->id, sizeof state->id);
        lens_frame(pane);
    }
}

static void keep_fresh(GraphPane *pane) {
    if (pane->carded_serial != pane->graphs.serial) {
        pane_refresh(pane);
    }
}

void pane_complain(GraphPane *pane, bool done, const Error *why_not) {
    if (!done) {
        notice_show(&pane->shell->notice, NOTICE_BAD, "%s", why_not->message);
    }
}

void pane_commit_places(GraphPane *pane) {
    pane->pass->only_rearranged = pane->graphs.revision == pane->first_revision;
    graph_editor_commit(&pane->graphs);
    pane->placed_revision = pane->graphs.revision;
}

void pane_open_state(GraphPane *pane, int state) {
    if (state != pane->graphs.state) {
        drop_gestures(pane);
        graph_editor_open(&pane->graphs, state);
        pane_refresh(pane);
    }
}

// ---- Buttons and keys

static void tidy(GraphPane *pane) {
    GraphEditor *graphs = &pane->graphs;
    if (graph_editor_state(graphs)->nodes.count > 0) {
        tidy_state(&graphs->graph, graphs->state, &graphs->editor->blueprint);
        graph_editor_select_only(graphs, -1);
        pane_commit_places(pane);
        pane_refresh(pane);
        lens_frame(pane);
    }
}

static Vec2 place_for_new_nodes(const GraphPane *pane) {
    const Ui *ui = pane->ui;
    Rect clear = pane->lens.clear;
    return ui->has_pointer && !ui->by_finger && rect_holds(clear, ui->pointer)
               ? ui->pointer
               : vec2(clear.x + clear.width / 3, clear.y + clear.height / 4);
}

static void draw_tools(GraphPane *pane, Rect row) {
    Ui *ui = pane->ui;
    KeyLabel key = shell_key_label(pane->shell, HOTKEY_ADD_NODE);
    bool is_narrow = row.width < 260;
    Button add = {"graph.add",
                  is_narrow ? "Add" : "Add node",
                  "Search for a node to add",
                  ICON_PLUS,
                  .key = is_narrow || ui->by_finger ? NULL : key.text,
                  .look = BUTTON_DARK,
                  .text = TEXT_TAB()};
    Button tidier = {"graph.tidy",
                     "Tidy",
                     "Lay this state out in columns",
                     is_narrow ? ICON_NONE : ICON_SPARK,
                     .look = BUTTON_DARK,
                     .text = TEXT_TAB()};
    float add_width = ui_button_width(ui, &add) + 20,
          tidy_width = ui_button_width(ui, &tidier) + 20;
    Rect bar = cut_right(&row, add_width + tidy_width + 18);
    ui_panel(ui, bar, PANEL_DARK);
    bar = rect_inset(bar, 6, 6);
    if (ui_button(ui, cut_left(&bar, tidy_width), &tidier)) {
        tidy(pane);
    }
    if (ui_button(ui, cut_right(&bar, add_width), &add)) {
        finder_open(pane, NULL, NULL);
    }
}

static void answer_clipboard(GraphPane *pane) {
    Ui *ui = pane->ui;
    const Event *paste = ui_peek(ui, EVENT_PASTE);
    if (ui_shortcut(ui, 'c', false)) {
        pane_copy(pane);
    } else if (ui_shortcut(ui, 'x', false)) {
        pane_copy(pane);
        graph_editor_remove_selected(&pane->graphs);
    } else if (paste) {
        Error why_not;
        Vec2 at = lens_to_graph(&pane->lens, place_for_new_nodes(pane));
        Pasting result =
            clipping_paste(&pane->graphs, paste->text, paste->size, at.x, at.y, &why_not);
        pane_complain(pane, result != PASTE_REFUSED, &why_not);
        if (result != PASTE_NOT_NODES) {
            ui_take(ui);
        }
    }
}

void pane_copy(GraphPane *pane) {
    Bytes text = {0};
    int count = pane->graphs.selected_count;
    if (clipping_copy(&pane->graphs, &text) && pane->ui->window) {
        window_copy(pane->ui->window, (const char *)text.data);
        notice_show(&pane->shell->notice, NOTICE_GOOD, "Copied %d node%s", count,
                    count == 1 ? "" : "s");
    }
    bytes_destroy(&text);
}

// They move the selection, or else the view.
static void answer_arrows(GraphPane *pane) {
    static const struct {
        Hotkey hotkey;
        Vec2 way;
    } arrows[] = {{HOTKEY_MOVE_LEFT, {-1, 0}},
                  {HOTKEY_MOVE_RIGHT, {1, 0}},
                  {HOTKEY_MOVE_AWAY, {0, -1}},
                  {HOTKEY_MOVE_NEAR, {0, 1}}};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (!shell_hotkey(pane->shell, arrows[i].hotkey)) {
            continue;
        }
        Vec2 by = vec2_scale(arrows[i].way, NUDGE);
        if (pane->graphs.selected_count > 0) {
            graph_editor_shift(&pane->graphs, by.x, by.y);
            pane_commit_places(pane);
        } else {
            lens_pan(&pane->lens, vec2_scale(by, -6));
        }
    }
}

static void answer_escape(GraphPane *pane) {
    bool is_busy = pane->drag.kind || pane->shows_map || pane->state_is_selected ||
                   pane->graphs.selected_count > 0;
    if (!is_busy || !ui_key(pane->ui, KEY_ESCAPE)) {
        return;
    }
    if (pane->drag.kind) {
        drop_gestures(pane);
        graph_editor_revert(&pane->graphs);
    } else {
        pane->shows_map = pane->state_is_selected = false;
        graph_editor_select_only(&pane->graphs, -1);
    }
}

static void answer_keys(GraphPane *pane) {
    Shell *shell = pane->shell;
    GraphEditor *graphs = &pane->graphs;
    Error why_not;
    answer_escape(pane);
    if (pane->drag.kind || pane->shows_map) {
        return;
    }
    if (shell_hotkey(shell, HOTKEY_ADD_NODE) || shell_hotkey(shell, HOTKEY_FIND)) {
        bool is_over = rect_holds(pane->lens.clear, pane->ui->pointer);
        finder_open(pane, is_over ? &pane->ui->pointer : NULL, NULL);
    } else if (shell_hotkey(shell, HOTKEY_DELETE) || ui_key(pane->ui, KEY_BACKSPACE)) {
        graph_editor_remove_selected(graphs);
    } else if (shell_shortcut(shell, HOTKEY_ALL, false)) {
        graph_editor_select_all(graphs);
    } else if (shell_shortcut(shell, HOTKEY_DUPLICATE, false)) {
        pane_complain(pane, clipping_duplicate(graphs, &why_not), &why_not);
    } else if (shell_hotkey(shell, HOTKEY_FRAME)) {
        lens_frame(pane);
    } else if (shell_hotkey(shell, HOTKEY_ZOOM_IN)) {
        lens_zoom(&pane->lens, rect_centre(pane->lens.clear), 1);
    } else if (shell_hotkey(shell, HOTKEY_ZOOM_OUT)) {
        lens_zoom(&pane->lens, rect_centre(pane->lens.clear), -1);
    } else {
        answer_arrows(pane);
        answer_clipboard(pane);
    }
}

// ---- A pass

static void catch_up(GraphPane *pane, Rect board, Rect clear) {
    Job *job = &pane->shell->job;
    GraphEditor *graphs = &pane->graphs;
    bool is_resized =
        pane->lens.clear.width != clear.width || pane->lens.clear.height != clear.height;
    pane->lens.area = board;
    pane->lens.clear = clear;
    if (graphs->revision != job->editor.revision) { // by an undo, so indices are no longer good
        drop_gestures(pane);
    }
    graph_editor_follow(graphs, &job->editor, WAYPOINTS_OF(&job->level.layout.zones, id));
    pane->first_revision = graphs->revision;
    keep_fresh(pane);
    if (is_resized && pane->lens.is_framed) {
        lens_frame(pane);
    }
}

static void answer_coach(GraphPane *pane, Glimpse *glimpse) {
    bool links = pane->drag.kind == DRAG_LINK && !pane->drag.end.is_input;
    glimpse->linking_node = links ? 1 + pane->drag.end.at.node : 0;
    glimpse->graph_state = pane->shows_map ? -1 : pane->graphs.state;
    if (glimpse->sought_node > 0 && glimpse->sought_node <= pane->cards.count) {
        Rect rect = lens_rect(&pane->lens, card_rect(pane, glimpse->sought_node - 1));
        Rect shown = rect_kept_in(rect, rect_grown(pane->lens.clear, -8));
        lens_pan(&pane->lens, vec2(shown.x - rect.x, shown.y - rect.y));
    }
}

static void pass(void *state, PanePass *asked) {
    GraphPane *pane = state;
    Ui *ui = &asked->shell->ui;
    pane->pass = asked;
    pane->shell = asked->shell;
    pane->ui = ui;
    pane->is_idle = !ui->has_event;

    Rect rest = asked->area;
    Rect strip = cut_top(&rest, ui_fit(ui, 52, 44));
    Rect board = {0, rest.y, rect_right(rest) + 8, ui->area.height - rest.y};
    Rect footer = cut_bottom(&rest, 44);
    catch_up(pane, board, rect_inset(rest, 10, ui_fit(ui, 14, 6)));
    playback_begin(pane);

    if (pane->shows_map) {
        map_pass(pane, pane->lens.clear);
    } else {
        board_pass(pane);
    }
    keep_fresh(pane);
    draw_tools(pane, asked->tools);
    strip_pass(pane, strip);
    keep_fresh(pane);
    footer_pass(pane, footer);
    keep_fresh(pane);
    entry_pass(pane);
    finder_pass(pane);
    answer_keys(pane);
    keep_fresh(pane);
    pane->state_is_selected &= pane->graphs.selected_count == 0;
    asked->only_rearranged &= pane->graphs.revision == pane->placed_revision;
    playback_answer(pane);
    answer_coach(pane, &pane->shell->glimpse);
}

const Pane graph_pane = {"nodes",
                         "Nodes",
                         "Program by wiring nodes together",
                         sizeof(GraphPane),
                         holds,
                         adopt,
                         take_note,
                         enter,
                         pass,
                         destroy};
