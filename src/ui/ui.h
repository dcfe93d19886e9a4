// The heart of an immediate-mode interface. A pass lays the whole screen out and answers at most
// one event, so a frame with three events takes several passes and none is lost or reordered.
// Every widget has a stable id, by which a script can find it. It knows no game's rules.
//
//     ui_begin(ui, size, seconds, &event);
//     if (ui_button(ui, rect, &(Button){.id = "play", .label = "Play"})) { ... }
//     ui_end(ui);
//
// "ui/paint.h" draws what is only looked at, and "ui/widgets.h" what can be worked.
#pragma once

#include "platform/window.h"
#include "ui/layout.h"
#include "ui/tokens.h"

typedef struct {
    char text[128];
} WidgetId;

WidgetId ui_id(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef enum {
    WIDGET_CONTROL,
    WIDGET_SURFACE, // takes the pointer but never the keyboard's focus, as a 3D view does
    WIDGET_BLOCKER, // nameless: only keeps the pointer from what is under it
    WIDGET_MARK,    // names a place for scripts to aim at, and takes nothing
} WidgetRole;

typedef struct {
    WidgetId id;
    char label[160];
    uint64_t key; // the id's hash
    WidgetRole role;
    Rect rect, visible; // the second is what clipping leaves of the first
    bool enabled;
    bool in_clip; // it lies on something that scrolls or pans
} Widget;

typedef ARRAY(Widget) Widgets;

// A line of text as it was drawn, for a check of the layout.
typedef struct {
    char text[48];
    Rect rect, visible;
    float size;
    bool cut_short, in_clip;
    int widgets_before;
} DrawnLine;

typedef struct {
    uint64_t key;
    float value;
    bool used; // in this pass
} Easing;

typedef struct TextBuffer TextBuffer; // ui/text_buffer.h

typedef struct {
    float wanted, shown; // how far the content has moved
    Rect view;           // from here on, the scroll's own notes
    int first_widget;
    uint64_t revealed;
    bool on_dark; // set by its owner: the bar lies on a dark panel
} Scroll;

// One line of a drop-down list.
typedef struct {
    char id[64], label[96];
} MenuItem;

typedef struct {
    uint64_t owner; // 0 while none is open
    WidgetId id;
    Rect anchor;
    ARRAY(MenuItem) items;
    int current, chosen; // the second is -1 until the player has chosen
    Scroll scroll;
} OpenMenu;

enum {
    UI_CLIP_DEPTH = 8
};

typedef struct {
    Canvas *canvas;
    Window *window; // may be NULL
    Rect area;
    float scale;         // pixels to a unit
    float zoom;          // the player's UI scale, from 1
    bool compact;        // there is less room than the full layout needs: a phone, or a large zoom
    float seconds;       // that this pass moves animations on by
    bool reduced_motion; // fades only
    Event event;
    bool has_event; // and nothing has taken it yet

    unsigned modifiers; // as of the last event

    Vec2 pointer, pointer_before, pressed_at;
    bool has_pointer;
    bool by_finger;          // the player last used a touch screen
    bool by_pad;             // or a gamepad
    bool finger_down;        // and one finger is being the pointer
    MouseButton button;      // that holds `active`
    float travel;            // the farthest that the pointer has been from where that went down
    uint64_t hot, active;    // under the pointer; pressed
    uint64_t focus;          // the keyboard's
    bool focus_shown;        // the keyboard has moved it since the pointer last moved
    float hot_seconds;       // for which `hot` has stayed the same
    char hint[320];          // the hot widget's
    Rect hinted;             // and where that is
    int veils, veils_before; // so far in this pass, and in all of the last: see ui_veil
    bool navigated;          // the arrows move the focus, in this pass
    bool clicked;            // some control was, in this pass
    Cursor cursor;

    uint64_t typist;   // the field that has all of the keyboard, if one has
    bool wants_a_key;  // and not text
    bool typist_seen;  // in this pass
    TextBuffer *typed; // what is in it
    bool overfull;     // the last thing typed or pasted there did not fit
    OpenMenu menu;

    Widgets widgets;  // of the last pass, until the next begins
    Bytes words;      // likewise: all the text in sight, a line for each piece
    bool notes_lines; // in `lines`
    ARRAY(DrawnLine) lines;
    ARRAY(Easing) easings;
    Rect clips[UI_CLIP_DEPTH];
    int clip_depth;
} Ui;

bool ui_create(Ui *out, Window *window, Error *error);
void ui_destroy(Ui *ui);

// A move of the pointer needs no pass of its own. In pixels.
void ui_point(Ui *ui, float x, float y);
// `event` may be NULL.
void ui_begin(Ui *ui, WindowSize size, float seconds, const Event *event);
void ui_end(Ui *ui);
// Between passes, for a new screen: lets go of the focus, any field or menu, and all animation.
void ui_start_afresh(Ui *ui);

// One length for the full layout, and another for the compact one.
float ui_fit(const Ui *ui, float full, float compact);
// The side of a small control, raised to SIZE_TARGET on a compact screen.
float ui_target(const Ui *ui, float side);

// ---- The pointer

typedef struct {
    const char *id, *label;
    const char *hint; // shown when the pointer rests on it; at once if it is disabled
    bool disabled;
    WidgetRole role;
} WidgetDef;

typedef struct {
    bool hovered, focused;
    bool held;     // by any button, up to and including the pass in which it is let go
    bool clicked;  // by the left button, or by Enter while it has the focus
    bool released; // by any button, wherever the pointer is
    Vec2 drag;     // since the last pass, while held
    float glow;    // eases between 0 and 1 with hover and focus
} Touch;

Touch ui_touch(Ui *ui, Rect rect, const WidgetDef *def);
uint64_t ui_key_of(const char *id);
void ui_block(Ui *ui, Rect rect);
// Takes a turn of the wheel made over `rect`, in notches.
float ui_wheel(Ui *ui, Rect rect);

// Puts all that came before it in this pass out of reach of the pointer and the keys, as under a
// card or a menu. True if the veil itself was clicked.
bool ui_veil(Ui *ui, Colour colour);

bool ui_behind_veil(const Ui *ui); // one is still to come in this pass

void ui_push_clip(Ui *ui, Rect clip);
void ui_pop_clip(Ui *ui);
bool ui_in_sight(const Ui *ui, Rect rect);

// ---- The keyboard

// The event of this pass if it is of that kind, has not been taken, is not behind a veil and is not
// meant for a field that is being typed in.
const Event *ui_peek(const Ui *ui, EventKind kind);
void ui_take(Ui *ui);
// These take a press of that key, by position and with no Ctrl or Alt, or of Ctrl and that letter.
bool ui_key(Ui *ui, Key key);
bool ui_shortcut(Ui *ui, char letter, bool shifted);
KeyLabel ui_key_label(const Ui *ui, Key key);

// ---- Animation

// A value that moves to `target` at a rate that takes it from 0 to 1 in `seconds`. It starts at
// `start` in the first pass to ask for it, and is forgotten by the first that does not.
float ui_ease(Ui *ui, const char *id, float start, float target, float seconds);

// ---- For scripts

const Widget *ui_find(const Ui *ui, const char *id); // NULL unless it is in sight
bool ui_shows(const Ui *ui, const char *words);
