// All input passes through one queue. A window fills it from the mouse and the keyboard, a script
// can push the same events, and the game cannot tell them apart.
#pragma once

#include "base/array.h"
#include "base/keys.h"

typedef enum {
    EVENT_KEY_DOWN,   // key, letter, modifiers, repeat
    EVENT_KEY_UP,     // key, letter, modifiers
    EVENT_TEXT,       // text: what was typed, in UTF-8
    EVENT_PASTE,      // text. Follows the key event of Ctrl+V, or window_request_paste
    EVENT_DROP,       // name (its path, if that is known), and its bytes in text and size
    EVENT_MOUSE_MOVE, // x, y, modifiers
    EVENT_MOUSE_DOWN, // x, y, modifiers, button
    EVENT_MOUSE_UP,   // x, y, modifiers, button. Comes even if released outside the window
    EVENT_WHEEL,      // x, y, modifiers, wheel
    EVENT_PAD,        // pad, value. Sent on a change, and as zeros when a gamepad is unplugged
    EVENT_FINGER, // finger, x, y, and value: 1 as it lands or moves, 0 as it lifts, -1 if cancelled
    EVENT_FOCUS_LOST, // no key-up may ever come for what is held: let go of it all
    EVENT_PROBLEM,    // text, for the player: a drop unread, a save that the browser refused
    EVENT_QUIT,       // the player closed the window
} EventKind;

typedef enum {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BUTTON_COUNT,
} MouseButton;

// A gamepad's controls by position: south is the lowest of the four buttons under the right thumb.
// Several gamepads act as one.
typedef enum {
    PAD_LEFT_X, // sticks go from -1 to 1, right and down being positive, and have no dead zone
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER, // triggers go from 0 to 1
    PAD_RIGHT_TRIGGER,
    PAD_SOUTH, // buttons are 0 or 1
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_CONTROL_COUNT,
} PadControl;

enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 2, // or Command
    MODIFIER_ALT = 4,
};

typedef struct {
    EventKind kind;
    unsigned modifiers;
    Key key;     // by position, for driving
    char letter; // 'a' to 'z' as the layout prints the key, or 0: for shortcuts such as Ctrl+Z
    bool repeat; // the key is being held
    MouseButton button;
    float x, y;  // pixels of the picture (see WindowSize), from its top left
    float wheel; // notches, positive away from the player; fractions from a touchpad
    PadControl pad;
    int64_t finger; // the same from landing to lifting
    float value;
    const char *name;
    const char *text; // always ends in a zero byte
    size_t size;      // when pushing, zero means the length of `text`
} Event;

// Zeroed, it is empty.
typedef struct {
    ARRAY(Event) events;
    int next;
} EventQueue;

// Copies the event's name and text.
void events_push(EventQueue *queue, Event event);
// False once the queue is empty. Names and texts last until the call that returns false.
bool events_next(EventQueue *queue, Event *out);
void events_destroy(EventQueue *queue);
