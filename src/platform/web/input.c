// Turns the browser's events into ours. A listener returns true to stop the browser's own action.
#include "platform/files.h"
#include "platform/web/web_window.h"

#include "base/text.h"

#include <emscripten.h>

#define MODIFIERS_OF(event)                                                                        \
    (((event)->shiftKey ? MODIFIER_SHIFT : 0u) | ((event)->altKey ? MODIFIER_ALT : 0u) |           \
     ((event)->ctrlKey || (event)->metaKey ? MODIFIER_CONTROL : 0u))

// KeyboardEvent.key is what the key types, or a word such as "Enter", for which this gives 0.
static uint32_t character_of(const char *key) {
    uint32_t character = text_next(&key);
    return *key ? 0 : character;
}

// Reloading, zooming, tabs, the developer tools and the paste event stay the browser's.
static bool belongs_to_browser(const Event *event) {
    if (event->modifiers & MODIFIER_CONTROL) {
        bool edits = event->letter && strchr("acdfgosxyz", event->letter);
        return !edits && !(event->key >= KEY_HOME && event->key <= KEY_UP);
    }
    return (event->key >= KEY_F5 && event->key <= KEY_F12) ||
           (event->key == KEY_INSERT && event->modifiers == MODIFIER_SHIFT);
}

// A Mac reports no key's release while Command is held, so those keys go up with Command.
static void follow_command_key(Window *window, const Event *event, bool command_held) {
    bool is_command = event->key == KEY_META_LEFT || event->key == KEY_META_RIGHT;
    bool down = event->kind == EVENT_KEY_DOWN;
    if (!is_command) {
        keys_set(&window->down_under_command, event->key, down && command_held);
    } else if (!down) {
        for (int key = 0; key < KEY_COUNT; key++) {
            if (keys_has(&window->down_under_command, (Key)key)) {
                events_push(&window->events, (Event){.kind = EVENT_KEY_UP, .key = (Key)key});
            }
        }
        window->down_under_command = (KeySet){0};
    }
}

static bool on_key(int type, const EmscriptenKeyboardEvent *from, void *argument) {
    Window *window = argument;
    bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    uint32_t character = character_of(from->key);
    Event event = {
        .kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP,
        .modifiers = MODIFIERS_OF(from),
        .key = key_from_code(from->code),
        .repeat = from->repeat,
    };
    if (event.key != KEY_NONE && event.key != KEY_F11) { // the browser's own full screen
        if (character && !event.modifiers) {
            window->layout[event.key] = character;
        }
        event.letter = layout_letter(event.key, character);
        events_push(&window->events, event);
        follow_command_key(window, &event, from->metaKey);
    }
    // Windows reports AltGr as Ctrl and Alt together.
    bool is_shortcut = from->metaKey || (from->ctrlKey && !from->altKey);
    if (down && character && !is_shortcut) {
        events_push(&window->events, (Event){.kind = EVENT_TEXT, .text = from->key});
    }
    // An on-screen keyboard may name no key. What it does then reaches web/keyboard.js.
    return (event.key != KEY_NONE || character) && !belongs_to_browser(&event);
}

// The canvas fills the page, so the page's coordinates are its own.
static void push_at(Window *window, Event event, const EmscriptenMouseEvent *from) {
    event.x = (float)from->clientX * window->size.density;
    event.y = (float)from->clientY * window->size.density;
    event.modifiers = MODIFIERS_OF(from);
    events_push(&window->events, event);
}

static bool on_mouse(int type, const EmscriptenMouseEvent *from, void *argument) {
    if (type == EMSCRIPTEN_EVENT_MOUSEMOVE) {
        push_at(argument, (Event){.kind = EVENT_MOUSE_MOVE}, from);
    } else if (from->button < MOUSE_BUTTON_COUNT) {
        EventKind kind = type == EMSCRIPTEN_EVENT_MOUSEDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP;
        push_at(argument, (Event){.kind = kind, .button = (MouseButton)from->button}, from);
    }
    // The middle button would start scrolling. The left must go through, to give the page focus.
    return from->button == MOUSE_MIDDLE;
}

static bool on_wheel(int type, const EmscriptenWheelEvent *from, void *argument) {
    (void)type;
    static const double per_notch[] = {
        [DOM_DELTA_PIXEL] = 100, [DOM_DELTA_LINE] = 3, [DOM_DELTA_PAGE] = 1};
    float notches = (float)(-from->deltaY / per_notch[from->deltaMode]);
    push_at(argument, (Event){.kind = EVENT_WHEEL, .wheel = notches}, &from->mouse);
    return true;
}

static bool on_touch(int type, const EmscriptenTouchEvent *from, void *argument) {
    Window *window = argument;
    float value = type == EMSCRIPTEN_EVENT_TOUCHEND      ? 0
                  : type == EMSCRIPTEN_EVENT_TOUCHCANCEL ? -1
                                                         : 1;
    for (int i = 0; i < from->numTouches; i++) {
        const EmscriptenTouchPoint *point = &from->touches[i];
        if (point->isChanged) {
            events_push(&window->events, (Event){.kind = EVENT_FINGER,
                                                 .finger = point->identifier,
                                                 .x = (float)point->clientX * window->size.density,
                                                 .y = (float)point->clientY * window->size.density,
                                                 .value = value});
        }
    }
    return true; // or the browser would follow it with a mouse's events
}

static bool on_blur(int type, const EmscriptenFocusEvent *from, void *argument) {
    (void)type, (void)from;
    events_push(window_events(argument), (Event){.kind = EVENT_FOCUS_LOST});
    return false;
}

void web_listen(Window *window) {
    if (!window) {
        emscripten_html5_remove_all_event_listeners();
        return;
    }
    const char *page = EMSCRIPTEN_EVENT_TARGET_WINDOW;
    emscripten_set_keydown_callback(page, window, false, on_key);
    emscripten_set_keyup_callback(page, window, false, on_key);
    emscripten_set_mousedown_callback(CANVAS, window, false, on_mouse);
    // On the page, so that a drag goes on beyond the edge of the window.
    emscripten_set_mousemove_callback(page, window, false, on_mouse);
    emscripten_set_mouseup_callback(page, window, false, on_mouse);
    emscripten_set_wheel_callback(CANVAS, window, false, on_wheel);
    emscripten_set_touchstart_callback(CANVAS, window, false, on_touch);
    emscripten_set_touchmove_callback(CANVAS, window, false, on_touch);
    emscripten_set_touchend_callback(CANVAS, window, false, on_touch);
    emscripten_set_touchcancel_callback(CANVAS, window, false, on_touch);
    emscripten_set_blur_callback(page, window, false, on_blur);
}

KeyLabel window_key_label(const Window *window, Key key) {
    return layout_label(key, key < KEY_COUNT ? window->layout[key] : 0);
}

// The rest is called by web/host.js. Long texts come as files, since arguments go on the stack.
void web_learn_key(Window *window, const char *code, const char *typed);
void web_press(Window *window, const char *code);
void web_type(Window *window, const char *path);
void web_paste(Window *window, const char *path);
void web_drop(Window *window, const char *path);
void web_problem(Window *window, const char *message);

EMSCRIPTEN_KEEPALIVE void web_learn_key(Window *window, const char *code, const char *typed) {
    window->layout[key_from_code(code)] = character_of(typed);
}

EMSCRIPTEN_KEEPALIVE void web_press(Window *window, const char *code) {
    events_push(&window->events, (Event){.kind = EVENT_KEY_DOWN, .key = key_from_code(code)});
    events_push(&window->events, (Event){.kind = EVENT_KEY_UP, .key = key_from_code(code)});
}

EMSCRIPTEN_KEEPALIVE void web_type(Window *window, const char *path) {
    events_push_file(&window->events, EVENT_TEXT, path);
}

EMSCRIPTEN_KEEPALIVE void web_paste(Window *window, const char *path) {
    events_push_file(&window->events, EVENT_PASTE, path);
}

// The path is only where the page put a copy, so the event has just the name.
EMSCRIPTEN_KEEPALIVE void web_drop(Window *window, const char *path) {
    events_push_named_file(&window->events, EVENT_DROP, path, path_name(path));
}

EMSCRIPTEN_KEEPALIVE void web_problem(Window *window, const char *message) {
    events_push(&window->events, (Event){.kind = EVENT_PROBLEM, .text = message});
}
