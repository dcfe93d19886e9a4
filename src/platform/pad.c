// Gamepads are polled once a frame. This turns what was read into events.
#include "base/scalar.h"
#include "platform/backend.h"

void pad_include(PadState *state, PadControl control, float value) {
    if (scalar_abs(value) > scalar_abs(state->values[control])) {
        state->values[control] = scalar_clamp(value, -1, 1);
    }
}

void pad_push_changes(EventQueue *queue, PadState *known, const PadState *now) {
    for (PadControl control = 0; control < PAD_CONTROL_COUNT; control++) {
        float value = now->values[control];
        if (value != known->values[control]) {
            events_push(queue, (Event){.kind = EVENT_PAD, .pad = control, .value = value});
        }
    }
    *known = *now;
}
