// Advice on the program screen. A step names a node as the list of nodes does, such as
// "write.left.throttle", and means the first of that kind in its state.
#include "machine/program.h"
#include "screens/coach/advice.h"

static bool advise_language(Advising *advising, ProgramLanguage wanted) {
    bool is_script = program_language(&advising->shell->job.editor.blueprint) == PROGRAM_LUA;
    if (advising->shell->screen != SCREEN_PROGRAM) {
        return advise_going(advising, SCREEN_PROGRAM);
    }
    if (is_script == (wanted == PROGRAM_LUA)) {
        return true;
    }
    const char *id = is_script ? "language.nodes" : "language.lua";
    const Widget *tab = advice_widget(&advising->shell->ui, id);
    return advise(advising, ASK_CLICK, id, "Click %s.", tab ? tab->label : "the other language");
}

// ---- Graphs

static bool node_is(const Node *node, const char *name) {
    const NodeType *type = node->type;
    WidgetId id = type->variant      ? ui_id("%s.%s", type->id, type->variant)
                  : node->port_count ? ui_id("%s.%s.%s", type->id, node->subject, node->ports[0])
                                     : ui_id("%s", type->id);
    return text_equal(id.text, name);
}

// What a step is about, in a copy of the machine's graph.
typedef struct {
    Advising *advising;
    Graph graph;
    const GraphState *state; // these are NULL until they are there
    const Node *node, *from;
} Board;

static bool with_board(Advising *advising, bool (*adviser)(Board *)) {
    const LessonStep *step = advising->step;
    Board board = {advising};
    program_graph(&advising->shell->job.editor.blueprint, &board.graph, NULL);
    board.state =
        step->state < board.graph.states.count ? &board.graph.states.items[step->state] : NULL;
    for (int i = board.state ? board.state->nodes.count - 1 : -1; i >= 0; i--) {
        const Node *node = &board.state->nodes.items[i];
        board.node = node_is(node, step->node) ? node : board.node;
        board.from = node_is(node, step->from) ? node : board.from;
    }
    bool done = adviser(&board);
    graph_destroy(&board.graph);
    return done && (program_language(&advising->shell->job.editor.blueprint) != PROGRAM_LUA ||
                    advise_language(advising, PROGRAM_GRAPH));
}

// True once the step's state is open on the board.
static bool advise_opening(Board *board) {
    Advising *advising = board->advising;
    if (!advise_language(advising, PROGRAM_GRAPH)) {
        return false;
    }
    if (!board->state || advising->shell->glimpse.graph_state == advising->step->state) {
        return true;
    }
    return advise(advising, ASK_CLICK, ui_id("state.%s", board->state->id).text,
                  "Open the state %s.", graph_state_name(board->state));
}

// Has the board bring the node into view, if that part of it cannot be got at.
static bool with_node_in_view(Board *board, const Node *node) {
    Advising *advising = board->advising;
    const Ui *ui = &advising->shell->ui;
    const Widget *widget = ui_find(ui, advising->advice.widget.text);
    bool clear = widget && rect_holds(widget->visible, rect_centre(widget->rect));
    for (const Widget *later = widget; clear && ++later < ui->widgets.items + ui->widgets.count;) {
        clear =
            later->role != WIDGET_BLOCKER || !rect_holds(later->visible, rect_centre(widget->rect));
    }
    const Widget *card = ui_find(ui, ui_id("node.%s", node->id).text);
    if (!widget && card && card->visible.height >= card->rect.height - 1 &&
        card->visible.width >= card->rect.width - 1) {
        advise(advising, ASK_CLICK, "graph.frame", "Come closer, until the nodes can be read.");
    }
    advising->advice.node = clear ? 0 : 1 + (int)(node - board->state->nodes.items);
    return false;
}

static bool advise_adding(Board *board, const char *name) {
    Advising *advising = board->advising;
    const Ui *ui = &advising->shell->ui;
    if (!advise_opening(board)) {
        return false;
    }
    if (!advice_widget(ui, "graph.search")) {
        return advise(advising, ASK_CLICK, "graph.add", "Add a node.");
    }
    ARRAY_EACH (widget, &ui->widgets) {
        bool is_it = text_equal(widget->id.text, ui_id("offer.%s", name).text) ||
                     (text_equal(name, "goto") && text_starts_with(widget->id.text, "offer.goto."));
        if (is_it && widget->visible.height > widget->rect.height / 2) {
            return advise(advising, ASK_CLICK, widget->id.text, "Choose %s.", widget->label);
        }
    }
    if (ui->typist != ui_key_of("graph.search")) {
        return advise(advising, ASK_CLICK, "graph.search", "Click the search box.");
    }
    advise(advising, ASK_SEARCH, "graph.search", "Type %s to find it.", advising->step->text);
    text_copy(advising->advice.text, sizeof advising->advice.text, advising->step->text);
    return false;
}

static bool has_node(Board *board) {
    return board->node || advise_adding(board, board->advising->step->node);
}

static NodeTitle title_of(const Board *board, const Node *node) {
    return node_title(node, &board->advising->shell->job.editor.blueprint);
}

static bool has_link(Board *board) {
    Advising *advising = board->advising;
    const Shell *shell = advising->shell;
    const char *socket = advising->step->socket;
    int link = graph_find_link(board->state, board->node->id, socket);
    if (link >= 0 && text_equal(board->state->links.items[link].from.node, board->from->id)) {
        return true;
    }
    if (!advise_opening(board)) {
        return false;
    }
    Sockets outputs = node_outputs(board->from, &shell->job.editor.blueprint);
    WidgetId start = ui_id("node.%s.out.%s", board->from->id, outputs.items[0].id);
    WidgetId end = ui_id("node.%s.in.%s", board->node->id, socket);
    if (shell->glimpse.linking_node == 1 + (int)(board->from - board->state->nodes.items)) {
        const Widget *input = advice_widget(&shell->ui, end.text);
        advise(advising, ASK_CLICK, end.text, "Now the socket beside %s, on %s.",
               input ? input->label : socket, title_of(board, board->node).text);
        return with_node_in_view(board, board->node);
    }
    advise(advising, ASK_CLICK, start.text, "Click the socket on the right of %s, or drag from it.",
           title_of(board, board->from).text);
    return with_node_in_view(board, board->from);
}

static bool has_value(Board *board) {
    Advising *advising = board->advising;
    const LessonStep *step = advising->step;
    Sockets inputs = node_inputs(board->node, &advising->shell->job.editor.blueprint);
    int socket = sockets_find(&inputs, step->socket);
    if (scalar_abs((float)node_typed_value(board->node, socket).x - step->value) < 1e-4f) {
        return true;
    }
    WidgetId box = ui_id("node.%s.value.%s", board->node->id, step->socket);
    if (!advise_opening(board)) {
        return false;
    }
    if (graph_find_link(board->state, board->node->id, step->socket) >= 0) {
        return advise(advising, ASK_CLICK, "undo",
                      "%s has a link where a number belongs. Click Undo.",
                      inputs.items[socket].label);
    }
    bool typing = advice_widget(&advising->shell->ui, "graph.entry");
    advise_typing(advising, typing ? "graph.entry" : box.text,
                  ui_id("the number beside %s", inputs.items[socket].label).text,
                  text_of_float(step->value).text);
    return !typing && with_node_in_view(board, board->node);
}

static bool has_state(Board *board) {
    return board->state || (advise_language(board->advising, PROGRAM_GRAPH) &&
                            advise(board->advising, ASK_CLICK, "state.add", "Add a state."));
}

// A supplied node that has been deleted can only be undone.
static bool advise_restoring(Board *board) {
    return advise(board->advising, ASK_RESTART, "",
                  "A node that this lesson needs has gone. Undo that, or start over.");
}

static bool is_linked(Board *board) {
    return board->state && board->node && board->from ? has_link(board) : advise_restoring(board);
}

static bool is_typed(Board *board) {
    return board->state && board->node ? has_value(board) : advise_restoring(board);
}

bool advise_node(Advising *advising) {
    return with_board(advising, has_node);
}

bool advise_link(Advising *advising) {
    return with_board(advising, is_linked);
}

bool advise_value(Advising *advising) {
    return with_board(advising, is_typed);
}

bool advise_state(Advising *advising) {
    return with_board(advising, has_state);
}

// ---- Scripts

// Without its comments and spaces, and with one kind of quote.
static Bytes squeezed(const char *source) {
    Bytes out = {0};
    bytes_append_text(&out, "\n");
    for (const char *at = source; *at; at++) {
        if (text_starts_with(at, "--")) {
            at += strcspn(at, "\n") - 1;
        } else if (!strchr(" \t\r", *at)) {
            bytes_append(&out, *at == '\'' ? "\"" : at, 1);
        }
    }
    bytes_append_text(&out, "\n");
    return out;
}

bool advise_script(Advising *advising) {
    const Blueprint *blueprint = &advising->shell->job.editor.blueprint;
    Bytes source = {0};
    program_source(blueprint, &source);
    bytes_append_text(&source, "\n");
    Bytes has = squeezed((const char *)source.data), wanted = squeezed(advising->step->text);
    bool done = program_language(blueprint) == PROGRAM_LUA &&
                strstr((const char *)has.data, (const char *)wanted.data);
    bytes_destroy(&source);
    bytes_destroy(&has);
    bytes_destroy(&wanted);
    return done || (advise_language(advising, PROGRAM_LUA) &&
                    advise_typing(advising, "script", "under the last line", advising->step->text));
}
