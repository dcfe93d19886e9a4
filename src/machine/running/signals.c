// From keys, sensors and what a program has written to the signal that works each part.

#include "machine/running/state.h"

void machine_write(Machine *machine, int part, int port, float value) {
    if (part < 0 || part >= machine->device_of.count) {
        return;
    }
    const PartType *type = machine->blueprint.parts.items[part].type;
    if (port < 0 || port >= type->input_count) {
        return;
    }
    const Port *input = &type->inputs[port];
    DeviceState *state = &machine->states.items[machine->device_of.items[part]];
    value = scalar_is_finite(value) && scalar_abs(value) > 1e-20f ? value : 0;
    state->writes[port] = input->kind == PORT_BOOL ? (float)(value > SIGNAL_ON)
                                                   : scalar_clamp(value, input->min, input->max);
    state->written |= 1U << port;
}

bool signals_written(const Machine *machine, const Device *device, PortRole role, float *value) {
    const DeviceState *state = device_state(machine, device);
    for (int i = 0; state->written >> i && i < device->part->type->input_count; i++) {
        if (state->written >> i & 1 && device->part->type->inputs[i].role == role) {
            *value = state->writes[i];
            return true;
        }
    }
    return false;
}

static float key_axis(const Controls *controls, const Binding *binding, BindingKey positive,
                      BindingKey negative) {
    return controls_depth(controls, binding->keys[positive]) -
           controls_depth(controls, binding->keys[negative]);
}

static float toggle(DeviceState *state, float depth) {
    bool down = depth > SIGNAL_ON;
    if (down && !(state->flags & DEVICE_KEY_DOWN)) {
        state->flags ^= DEVICE_TOGGLED;
    }
    device_flag(state, DEVICE_KEY_DOWN, down);
    return state->flags & DEVICE_TOGGLED ? 1 : 0;
}

// Before any steering is mixed in. A flight controller fills in its own later.
static float bound_signal(const Machine *machine, const Device *device, const Controls *controls) {
    const Binding *binding = &device->binding;
    switch (binding->mode) {
    case BINDING_DRIVE:
    case BINDING_AXIS:
        return key_axis(controls, binding, BINDING_POS, BINDING_NEG);
    case BINDING_HOLD:
        return controls_depth(controls, binding->keys[BINDING_POS]);
    case BINDING_TOGGLE:
        return toggle(device_state(machine, device),
                      controls_depth(controls, binding->keys[BINDING_POS]));
    case BINDING_SENSOR:
        return (device->source >= 0 &&
                machine->states.items[device->source].flags & DEVICE_ENGAGED) != binding->invert;
    case BINDING_ALWAYS:
        return 1;
    default:
        return 0;
    }
}

void signals_update(Machine *machine, const Controls *controls) {
    ARRAY_EACH (device, &machine->devices) {
        const PartType *type = device->part->type;
        DeviceState *state = device_state(machine, device);
        state->brake = controls_depth(controls, device->brake_key);
        signals_written(machine, device, PORT_BRAKE, &state->brake);
        if (type->actuator.kind == ACTUATOR_NONE) {
            continue;
        }
        float signal = bound_signal(machine, device, controls);
        bool written = signals_written(machine, device, PORT_SIGNAL, &signal);
        signal = scalar_clamp(signal, -1, 1);
        if (type->actuator.kind == ACTUATOR_MOTOR && type->radius > 0) {
            signal = wheels_ease_throttle(machine, device, signal);
        }
        if (device->binding.mode == BINDING_DRIVE && !written) {
            signal = binding_drive_mix(
                signal, key_axis(controls, &device->binding, BINDING_RIGHT, BINDING_LEFT),
                device->binding.side);
        }
        state->signal = signal;
    }
}
