// Turns SDL's events into ours. SDL's scancodes are USB usages, as our keys are.
#include "platform/sdl/sdl_window.h"

static unsigned modifiers_from(unsigned held) {
    return (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0) |
           (held & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CONTROL : 0) |
           (held & KMOD_ALT ? MODIFIER_ALT : 0);
}

static void take_key(Window *window, const SDL_KeyboardEvent *from) {
    int scancode = (int)from->keysym.scancode;
    if (scancode >= KEY_COUNT || !key_code((Key)scancode)) {
        return;
    }
    Event event = {
        .kind = from->type == SDL_KEYDOWN ? EVENT_KEY_DOWN : EVENT_KEY_UP,
        .modifiers = modifiers_from(from->keysym.mod),
        .key = (Key)scancode,
        .letter = layout_letter((Key)scancode, (uint32_t)from->keysym.sym),
        .repeat = from->repeat,
    };
    events_push(&window->events, event);

    bool pastes = (event.letter == 'v' && (event.modifiers & MODIFIER_CONTROL)) ||
                  (event.key == KEY_INSERT && event.modifiers == MODIFIER_SHIFT);
    if (event.kind == EVENT_KEY_DOWN && pastes) {
        window_request_paste(window);
    }
}

// Fills in where the pointer is, from SDL's points, and what is held.
static void push_at(Window *window, Event event, int x, int y) {
    float density = window_size(window).density;
    event.x = (float)x * density;
    event.y = (float)y * density;
    event.modifiers = modifiers_from(SDL_GetModState());
    events_push(&window->events, event);
}

static void take_button(Window *window, const SDL_MouseButtonEvent *from) {
    if (from->button < SDL_BUTTON_LEFT || from->button > SDL_BUTTON_RIGHT) {
        return;
    }
    Event event = {
        .kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP,
        .button = (MouseButton)(from->button - SDL_BUTTON_LEFT),
    };
    push_at(window, event, from->x, from->y);
}

static void take_wheel(Window *window, const SDL_MouseWheelEvent *from) {
    int x, y;
    SDL_GetMouseState(&x, &y);
    push_at(window, (Event){.kind = EVENT_WHEEL, .wheel = from->preciseY}, x, y);
}

// Not of a touchpad, which is a mouse.
static void take_finger(Window *window, const SDL_TouchFingerEvent *from) {
    WindowSize size = window_size(window);
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(from->touchId);
    if (device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
        device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        events_push(&window->events, (Event){.kind = EVENT_FINGER,
                                             .finger = from->fingerId,
                                             .x = from->x * (float)size.width,
                                             .y = from->y * (float)size.height,
                                             .value = from->type == SDL_FINGERUP ? 0 : 1});
    }
}

static void take(Window *window, const SDL_Event *from) {
    EventQueue *queue = &window->events;
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(window, &from->key);
        break;
    case SDL_TEXTINPUT:
        events_push(queue, (Event){.kind = EVENT_TEXT, .text = from->text.text});
        break;
    case SDL_MOUSEMOTION:
        push_at(window, (Event){.kind = EVENT_MOUSE_MOVE}, from->motion.x, from->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(window, &from->button);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(window, &from->wheel);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(window, &from->tfinger);
        break;
    case SDL_DROPFILE:
        events_push_file(queue, EVENT_DROP, from->drop.file);
        SDL_free(from->drop.file);
        break;
    case SDL_DROPTEXT:
        events_push(queue, (Event){.kind = EVENT_PASTE, .text = from->drop.file});
        SDL_free(from->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (from->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            events_push(queue, (Event){.kind = EVENT_FOCUS_LOST});
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        break;
    case SDL_QUIT:
        events_push(queue, (Event){.kind = EVENT_QUIT});
        break;
    default:
        break;
    }
}

void sdl_collect_input(Window *window) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        take(window, &event);
    }
    sdl_read_pads(window);
}

KeyLabel window_key_label(const Window *window, Key key) {
    SDL_Keycode character = window->offscreen ? 0 : SDL_GetKeyFromScancode((SDL_Scancode)key);
    return layout_label(key, (uint32_t)character);
}

void window_copy(Window *window, const char *text) {
    (void)window;
    SDL_SetClipboardText(text);
}

void window_request_paste(Window *window) {
    char *text = SDL_GetClipboardText();
    events_push(&window->events, (Event){.kind = EVENT_PASTE, .text = text ? text : ""});
    SDL_free(text);
}

void window_want_text(Window *window, bool wanted, float x, float y) {
    const int line = 24; // points
    if (wanted == (bool)SDL_IsTextInputActive()) {
        return;
    }
    if (wanted) {
        float density = window_size(window).density;
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(x / density), (int)(y / density) - line / 2, 1, line});
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}
