// The node editor, as its files share it. The rules of editing are in "edit/graph/".
//
// Any edit reads the graph afresh, so no pointer into it outlives one: each file draws first, and
// acts on what the player did afterwards.
#pragma once

#include "edit/graph/node_shape.h"
#include "edit/graph/offers.h"
#include "machine/computer.h"
#include "screens/program/pane.h"
#include "ui/menu.h"

// What of a node is worked out once an edit.
typedef struct {
    NodeShape shape;
    NodeTitle title;
    const PartType *part_type; // or NULL
    const GraphFault *fault;   // or NULL
} Card;

// The part of the open state that is in view.
typedef struct {
    Rect area;
    Rect clear;  // what the bars leave of that
    Vec2 corner; // the graph's point at the top left of `area`
    float zoom;
    bool is_framed; // and the player has not moved it since
} Lens;

typedef enum {
    DRAG_NONE,
    DRAG_VIEW,
    DRAG_NODES,
    DRAG_BOX,
    DRAG_LINK,
} DragKind;

typedef struct {
    DragKind kind;
    bool has_moved;
    Vec2 from, last;   // in the graph's pixels
    bool was_selected; // the node that was pressed
    LooseEnd end;      // of a link
    SocketAt lifted;   // the input that it was pulled off; node -1 for a new one
    bool is_armed;     // its socket was clicked, so the link follows the pointer to the next click
} Drag;

// What is under the pointer as a button goes down on the board.
typedef struct {
    enum {
        AIM_NOTHING,
        AIM_BOARD,
        AIM_NODE,
        AIM_INPUT,
        AIM_OUTPUT,
        AIM_VALUE,
        AIM_STATE
    } kind;
    SocketAt at;
    Rect rect;
} Aim;

// The one thing that is being typed.
typedef enum {
    ENTRY_NONE,
    ENTRY_VALUE,
    ENTRY_LABEL,
    ENTRY_COMMENT,
    ENTRY_SUBJECT,
    ENTRY_STATE_NAME,
} EntryKind;

typedef struct {
    EntryKind kind;
    SocketAt at;
    Rect over;
    bool has_begun;
    char text[GRAPH_COMMENT_SIZE];
} Entry;

typedef struct {
    bool is_open, has_place, has_loose_end;
    LooseEnd loose;
    Vec2 at;    // on the screen
    Vec2 place; // in the graph, for the new node
    char query[TEXT_SIZE(40)];
    Offers offers;
    int chosen;
    Scroll scroll;
} Finder;

typedef ARRAY(TickSpan) TickSpans;

// What has been read from the forecast's notes so far.
typedef struct {
    uint32_t serial, graph_serial;
    int state, node; // that `marks` and `plots` are of
    uint32_t read_to;
    TickSpans phases, marks;
    ARRAY(int) phase_states;
    ARRAY(float) plots[PANE_WATCH_LIMIT];
    WidgetId marks_label, plot_labels[PANE_WATCH_LIMIT];
    uint32_t followed_serial, followed_tick; // in the last pass
    bool was_complete;
} Playback;

typedef struct {
    GraphEditor graphs;
    ARRAY(Card) cards; // for each node of the open state
    uint32_t carded_serial;
    Lens lens;
    GraphId framed_state;
    Drag drag;
    Aim pressed; // from a press to its release
    Entry entry;
    Finder finder;
    Playback playback;
    Scroll strip;
    int strip_revealed;
    float strip_overflow;
    Rect open_chip;
    bool state_is_selected; // in place of any node
    bool shows_map, boxes;  // with the second, a drag on the board selects

    // Of this pass.
    PanePass *pass;
    Shell *shell;
    Ui *ui;
    ByteReader note; // of the scrubbed tick
    ComputerStatus status;
    bool is_idle;             // the pass has no event
    uint32_t first_revision;  // the editor's, as it began
    uint32_t placed_revision; // and after pane_commit_places
} GraphPane;

// pane.c
void pane_refresh(GraphPane *pane); // after an edit, or opening another state
void pane_complain(GraphPane *pane, bool done, const Error *why_not);
void pane_commit_places(GraphPane *pane); // an edit that the run cannot feel
void pane_open_state(GraphPane *pane, int state);
void pane_copy(GraphPane *pane);

// lens.c
Vec2 lens_to_screen(const Lens *lens, Vec2 point);
Vec2 lens_to_graph(const Lens *lens, Vec2 point);
Rect lens_rect(const Lens *lens, Rect rect);
TextStyle lens_text(const Lens *lens, TextStyle style);
void lens_zoom(Lens *lens, Vec2 about, float notches);
void lens_pan(Lens *lens, Vec2 by);              // as the screen measures it
void lens_frame(GraphPane *pane);                // the selection, or else everything
Rect card_rect(const GraphPane *pane, int node); // in the graph's pixels
Vec2 card_socket(const GraphPane *pane, SocketAt at, bool is_input); // on the screen

// cards.c. Sets `*aim` if the button went down on the node in this pass.
void cards_draw(GraphPane *pane, int node, Aim *aim);
void cards_draw_faults(GraphPane *pane);
Colour cards_heading_colour(const NodeType *type);
void cards_draw_sign(Ui *ui, Rect box, const NodeType *type);

// wires.c
Colour wire_colour(PortKind kind);
void wire_draw_socket(Canvas *canvas, Vec2 centre, float radius, PortKind kind, bool filled);
void wires_draw(GraphPane *pane, bool of_selection); // those that touch it, or the others
void wires_draw_loose(GraphPane *pane, const LooseEnd *end, Vec2 to);

// board.c
void board_pass(GraphPane *pane);

// entry.c
void entry_begin(GraphPane *pane, EntryKind kind, SocketAt at, Rect over);
void entry_pass(GraphPane *pane);
const Socket *entry_socket(const GraphPane *pane, SocketAt at); // that a typed value is for

// finder.c
// The node goes to `at` on the screen, or with NULL to wherever there is room.
void finder_open(GraphPane *pane, const Vec2 *at, const LooseEnd *loose);
void finder_pass(GraphPane *pane);

// choices.c
typedef enum {
    CHOICE_SUBJECT,
    CHOICE_PORTS,
    CHOICE_TYPE,
} Choice;

void choices_open(GraphPane *pane, Choice choice, Rect anchor); // for the one selected node
void choices_collect(GraphPane *pane);

// strip.c, map.c and footer.c
void strip_pass(GraphPane *pane, Rect bar);
void map_pass(GraphPane *pane, Rect area);
void footer_pass(GraphPane *pane, Rect row);

// playback.c
void playback_begin(GraphPane *pane); // finds the scrubbed tick, and follows it from state to state
// False if the node did not run in that tick.
bool playback_output(const GraphPane *pane, SocketAt output, GraphValue *out);
bool playback_fired(const GraphPane *pane, int state, int node);
bool playback_has_been_in(const GraphPane *pane, int state);
void playback_answer(GraphPane *pane);
void playback_destroy(Playback *playback);
