#include "screens/shell/driver.h"

#include "base/scalar.h"

static const float DEAD_ZONE = 0.12f; // more than a worn stick strays at rest

// The keys are those that parts are bound to when they come off the rack.
static const struct {
    Key positive, negative;
    Key in_menus;
    bool always; // is that in a test too
} pad_keys[PAD_CONTROL_COUNT] = {
    [PAD_LEFT_X] = {KEY_D, KEY_A},
    [PAD_LEFT_Y] = {KEY_S, KEY_W},
    [PAD_RIGHT_X] = {KEY_X, KEY_Z},
    [PAD_RIGHT_Y] = {KEY_F, KEY_R},
    [PAD_LEFT_TRIGGER] = {KEY_SHIFT_LEFT},
    [PAD_RIGHT_TRIGGER] = {KEY_SPACE},
    [PAD_SOUTH] = {KEY_G, .in_menus = KEY_ENTER},
    [PAD_EAST] = {KEY_B, .in_menus = KEY_ESCAPE},
    [PAD_WEST] = {KEY_V},
    [PAD_NORTH] = {KEY_C, .in_menus = KEY_C, .always = true},
    [PAD_LEFT_BUMPER] = {KEY_Q},
    [PAD_RIGHT_BUMPER] = {KEY_E},
    [PAD_BACK] = {.in_menus = KEY_K, .always = true},
    [PAD_START] = {.in_menus = KEY_TAB, .always = true},
    [PAD_UP] = {KEY_UP, .in_menus = KEY_UP},
    [PAD_DOWN] = {KEY_DOWN, .in_menus = KEY_DOWN},
    [PAD_LEFT] = {KEY_LEFT, .in_menus = KEY_LEFT},
    [PAD_RIGHT] = {KEY_RIGHT, .in_menus = KEY_RIGHT},
};

void driver_follow(Driver *driver, const Event *event) {
    // A browser never sends the release of a key that was pressed with Command.
    bool ends_command = event->kind == EVENT_KEY_UP &&
                        (event->key == KEY_META_LEFT || event->key == KEY_META_RIGHT);
    if (event->kind == EVENT_FOCUS_LOST || ends_command) {
        driver->down = driver->tapped = (KeySet){0};
    } else if (event->kind == EVENT_KEY_DOWN) {
        keys_set(&driver->down, event->key, true);
        keys_set(&driver->tapped, event->key, true);
    } else if (event->kind == EVENT_KEY_UP) {
        keys_set(&driver->down, event->key, false);
    } else if (event->kind == EVENT_PAD) {
        driver->pad[event->pad] = event->value;
    }
}

Controls driver_controls(const Driver *driver) {
    Controls controls = {0};
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        float value = driver->pad[control];
        float depth = scalar_clamp((scalar_abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
        Key key = value > 0 ? pad_keys[control].positive : pad_keys[control].negative;
        controls.depth[key] = (uint8_t)scalar_round(depth * KEY_FULLY_DOWN);
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        if (keys_has(&driver->down, (Key)key) || keys_has(&driver->tapped, (Key)key)) {
            controls.depth[key] = KEY_FULLY_DOWN;
        }
    }
    controls.depth[KEY_NONE] = 0;
    return controls;
}

void driver_forget_taps(Driver *driver) {
    driver->tapped = (KeySet){0};
}

Key driver_pad_key(PadControl button) {
    return pad_keys[button].positive;
}

Key driver_menu_key(PadControl control, bool driving) {
    return !driving || pad_keys[control].always ? pad_keys[control].in_menus : KEY_NONE;
}
