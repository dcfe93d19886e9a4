#include "machine/binding.h"

#include "base/scalar.h"
#include "base/text.h"

#include <string.h>

// Given up while steering. Adding the turn to a full throttle and clamping would only drag the
// inside wheels; this leaves them room to reverse.
#define THROTTLE_BACK_OFF 0.25f

const char *const binding_mode_names[] = {"drive",  "axis",   "hold",   "toggle",
                                          "sensor", "flight", "always", NULL};

static const BindingModeInfo modes[BINDING_MODE_COUNT + 1] = {
    [BINDING_DRIVE] = {"drive",
                       "Drive",
                       "Throttle and steering on four keys.",
                       4,
                       {"Forward", "Back", "Left", "Right"},
                       false},
    [BINDING_AXIS] = {"axis", "Axis", "One key for each way.", 2, {"One way", "Other way"}, false},
    [BINDING_HOLD] = {"hold", "Hold", "On while the key is down.", 1, {"On"}, false},
    [BINDING_TOGGLE] =
        {"toggle", "Toggle", "Each press switches it on or off.", 1, {"On / off"}, false},
    [BINDING_SENSOR] = {"sensor", "Sensor", "On while a sensor or a pad is tripped.", 0, {0}, true},
    [BINDING_FLIGHT] =
        {"flight", "Flight controller", "The controller sets its throttle.", 0, {0}, true},
    [BINDING_ALWAYS] = {"always", "Always on", "On from the start of the run.", 0, {0}, false},
    [BINDING_NONE] = {"none", "Off", "Nothing works it.", 0, {0}, false},
};

float controls_depth(const Controls *controls, Key key) {
    if (!controls || key == KEY_NONE || key >= KEY_COUNT) {
        return 0;
    }
    return (float)controls->depth[key] / KEY_FULLY_DOWN;
}

const BindingModeInfo *binding_mode_info(BindingMode mode) {
    return &modes[mode];
}

BindingMode binding_mode_named(const char *name) {
    BindingMode mode = BINDING_DRIVE;
    while (mode < BINDING_NONE && !text_equal(name, modes[mode].name)) {
        mode++;
    }
    return mode;
}

bool binding_equal(const Binding *a, const Binding *b) {
    return a->mode == b->mode && memcmp(a->keys, b->keys, sizeof a->keys) == 0 &&
           a->side == b->side && a->invert == b->invert && text_equal(a->source, b->source);
}

float binding_drive_mix(float throttle, float steering, int side) {
    float ahead = throttle * (1 - THROTTLE_BACK_OFF * scalar_abs(steering));
    return scalar_clamp(ahead + (float)side * steering * scalar_sign(throttle), -1, 1);
}
