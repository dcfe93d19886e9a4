// The graph against the forecast: its values at the playhead, and for the timeline the states that
// the run goes through, when the selection fired, and what it gave.

#include "machine/computer_note.h"
#include "screens/program/graph/graph_pane.h"

// A line on a plot: one number of one output.
typedef struct {
    SocketAt output;
    int axis; // -1 unless it is of a vector
    const Socket *socket;
} Trace;

void playback_destroy(Playback *playback) {
    ARRAY_FREE(&playback->phases);
    ARRAY_FREE(&playback->marks);
    ARRAY_FREE(&playback->phase_states);
    for (int i = 0; i < PANE_WATCH_LIMIT; i++) {
        ARRAY_FREE(&playback->plots[i]);
    }
}

void playback_begin(GraphPane *pane) {
    const PanePass *pass = pane->pass;
    Playback *playback = &pane->playback;
    // Nothing has run at tick 0, so that shows what the first tick is about to do.
    pane->note = forecast_note(pass->forecast, pass->tick > 0 ? pass->tick : 1);
    pane->status = computer_note_status(pane->note);
    if (pane->status.state >= pane->graphs.graph.states.count) {
        pane->status.state = -1;
    }

    // The playhead also moves by itself while a forecast arrives, and that must not turn the page.
    bool is_scrubbed = playback->was_complete &&
                       playback->followed_serial == pass->forecast_serial &&
                       playback->followed_tick != pass->tick;
    bool is_busy = pane->drag.kind || pane->entry.kind || pane->finder.is_open ||
                   pane->graphs.selected_count > 0 || graph_editor_state(&pane->graphs)->decides;
    if (is_scrubbed && !is_busy && pane->status.state >= 0 &&
        pane->status.state != pane->graphs.state) {
        pane_open_state(pane, pane->status.state);
        pane->state_is_selected = false;
    }
    playback->was_complete = pass->forecast->is_complete;
    playback->followed_serial = pass->forecast_serial;
    playback->followed_tick = pass->tick;
}

// A note holds only so many values. The game at that tick has them all, but comes a moment later.
bool playback_output(const GraphPane *pane, SocketAt output, GraphValue *out) {
    int state = pane->graphs.state;
    const Machine *machine =
        pane->pass->challenge ? challenge_machine(pane->pass->challenge) : NULL;
    return computer_note_output(pane->note, state, output.node, output.socket, out) ||
           (machine && computer_output(machine, state, output.node, output.socket, out));
}

bool playback_fired(const GraphPane *pane, int state, int node) {
    return computer_note_fired(pane->note, state, node);
}

bool playback_has_been_in(const GraphPane *pane, int state) {
    const Playback *playback = &pane->playback;
    for (int i = 0;
         i < playback->phases.count && playback->phases.items[i].first <= pane->pass->tick; i++) {
        if (playback->phase_states.items[i] == state) {
            return true;
        }
    }
    return false;
}

// ---- For the timeline

static int add_traces(Trace *traces, int count, SocketAt output, const Socket *socket) {
    bool is_vector = socket->kind == PORT_VEC3;
    for (int axis = 0; axis < (is_vector ? 3 : 1) && count < PANE_WATCH_LIMIT; axis++) {
        traces[count++] = (Trace){output, is_vector ? axis : -1, socket};
    }
    return count;
}

// What the node gives, and then what it is given.
static int choose_traces(const Flow *flow, int node, Trace *traces) {
    const FlowNode *sockets = &flow->nodes.items[node];
    int count = 0;
    for (int i = 0; i < sockets->outputs.count; i++) {
        count = add_traces(traces, count, (SocketAt){node, i}, &sockets->outputs.items[i]);
    }
    for (int i = 0; i < sockets->inputs.count; i++) {
        const Wire *wire = sockets->feeds[i] < 0 ? NULL : &flow->wires.items[sockets->feeds[i]];
        if (wire && flow_wire_carries(flow, wire)) {
            count = add_traces(traces, count, (SocketAt){wire->from, wire->output},
                               &sockets->inputs.items[i]);
        }
    }
    return count;
}

static void extend(TickSpans *spans, uint32_t tick, bool joins) {
    if (joins && spans->count > 0 && spans->items[spans->count - 1].last + 1 == tick) {
        spans->items[spans->count - 1].last = tick;
    } else {
        ARRAY_PUSH(spans, (TickSpan){tick, tick});
    }
}

static void read_tick(Playback *playback, const Forecast *forecast, const Trace *traces,
                      int count) {
    uint32_t tick = playback->read_to++;
    ByteReader note = forecast_note(forecast, tick > 0 ? tick : 1);
    int state = computer_note_status(note).state, phases = playback->phases.count;
    if (state >= 0) {
        extend(&playback->phases, tick,
               phases > 0 && playback->phase_states.items[phases - 1] == state);
    }
    if (playback->phases.count > phases) {
        ARRAY_PUSH(&playback->phase_states, state);
    }
    if (tick > 0 && computer_note_fired(note, playback->state, playback->node)) {
        extend(&playback->marks, tick, true);
    }
    for (int i = 0; i < count; i++) {
        GraphValue value;
        computer_note_output(note, playback->state, traces[i].output.node, traces[i].output.socket,
                             &value);
        double number = traces[i].axis == 2 ? value.z : traces[i].axis == 1 ? value.y : value.x;
        ARRAY_PUSH(&playback->plots[i], (float)number);
    }
}

static void start_reading(GraphPane *pane, int node) {
    Playback *playback = &pane->playback;
    playback->serial = pane->pass->forecast_serial;
    playback->graph_serial = pane->graphs.serial;
    playback->state = pane->graphs.state;
    playback->node = node;
    playback->read_to = 0;
    playback->phases.count = playback->phase_states.count = playback->marks.count = 0;
    for (int i = 0; i < PANE_WATCH_LIMIT; i++) {
        playback->plots[i].count = 0;
    }
}

static void answer_marks(GraphPane *pane, int node) {
    Playback *playback = &pane->playback;
    const Graph *graph = &pane->graphs.graph;
    const char *name = graph_state_name(graph_editor_state(&pane->graphs));
    const Node *selected = node < 0 ? NULL : graph_editor_node(&pane->graphs, node);
    int next = selected && selected->type->role == NODE_GOTO && !selected->label[0]
                   ? graph_destination(graph, selected->subject)
                   : -1;
    if (selected ? selected->type->role == NODE_COMMENT : !pane->state_is_selected) {
        return;
    }
    playback->marks_label = next >= 0
                                ? ui_id("Go to %s", graph_state_name(&graph->states.items[next]))
                                : ui_id("%s", selected ? pane->cards.items[node].title.text : name);
    pane->pass->marks_label = playback->marks_label.text;
    pane->pass->marks = playback->marks.items;
    pane->pass->mark_count = playback->marks.count;
}

void playback_answer(GraphPane *pane) {
    Playback *playback = &pane->playback;
    PanePass *pass = pane->pass;
    const Graph *graph = &pane->graphs.graph;
    int node = graph_editor_lone_selection(&pane->graphs);
    if (playback->serial != pass->forecast_serial ||
        playback->graph_serial != pane->graphs.serial || playback->node != node) {
        start_reading(pane, node);
    }
    Trace traces[PANE_WATCH_LIMIT];
    int count = node < 0 ? 0 : choose_traces(&pane->graphs.flow, node, traces);
    uint32_t last = forecast_last_tick(pass->forecast);
    while (last > 0 && playback->read_to <= last) {
        read_tick(playback, pass->forecast, traces, count);
    }
    for (int i = 0; i < playback->phases.count; i++) {
        int state = playback->phase_states.items[i];
        playback->phases.items[i].label =
            state < graph->states.count ? graph_state_name(&graph->states.items[state]) : "";
    }
    pass->phases = playback->phases.items;
    pass->phase_count = playback->phases.count;
    answer_marks(pane, node);
    for (int i = 0; i < count; i++) {
        static const char *const axes[] = {"", " X", " Y", " Z"};
        const Socket *socket = traces[i].socket;
        playback->plot_labels[i] = ui_id("%s%s", socket->label, axes[traces[i].axis + 1]);
        pass->watches[i] = (Watch){playback->plot_labels[i].text, socket->unit ? socket->unit : "",
                                   playback->plots[i].items, playback->plots[i].count};
    }
}
