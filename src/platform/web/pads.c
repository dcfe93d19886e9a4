// Reads the gamepads that the browser knows the standard layout of.
#include "platform/web/web_window.h"

// Where the standard layout has each button. It counts the triggers among them.
static const int buttons[PAD_CONTROL_COUNT] = {
    [PAD_SOUTH] = 0,       [PAD_EAST] = 1,         [PAD_WEST] = 2,         [PAD_NORTH] = 3,
    [PAD_LEFT_BUMPER] = 4, [PAD_RIGHT_BUMPER] = 5, [PAD_LEFT_TRIGGER] = 6, [PAD_RIGHT_TRIGGER] = 7,
    [PAD_BACK] = 8,        [PAD_START] = 9,        [PAD_UP] = 12,          [PAD_DOWN] = 13,
    [PAD_LEFT] = 14,       [PAD_RIGHT] = 15,
};

static float read_control(const EmscriptenGamepadEvent *pad, PadControl control) {
    if (control < PAD_LEFT_TRIGGER) {
        return (int)control < pad->numAxes ? (float)pad->axis[control] : 0;
    }
    int button = buttons[control];
    if (button >= pad->numButtons) {
        return 0;
    }
    return control < PAD_SOUTH ? (float)pad->analogButton[button] : pad->digitalButton[button];
}

void web_read_pads(Window *window) {
    PadState now = {0};
    bool allowed = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS;
    for (int index = 0; allowed && index < emscripten_get_num_gamepads(); index++) {
        EmscriptenGamepadEvent pad;
        if (emscripten_get_gamepad_status(index, &pad) != EMSCRIPTEN_RESULT_SUCCESS ||
            strcmp(pad.mapping, "standard") != 0) {
            continue;
        }
        for (PadControl control = 0; control < PAD_CONTROL_COUNT; control++) {
            pad_include(&now, control, read_control(&pad, control));
        }
    }
    pad_push_changes(&window->events, &window->pads, &now);
}
