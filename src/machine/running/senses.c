// Distance sensors and pads, which look at the world once at the start of each tick.

#include "machine/reach.h"
#include "machine/running/state.h"

#define SHORTEST_PULSE (1.5f * TICK)

static void look(const Machine *machine, const Device *sensor, DeviceState *state) {
    float range = sensor->part->type->sensor.range;
    Pose pose = by_body_pose(machine->world, device_body(machine, sensor));
    Vec3 beam = quat_rotate(pose.rotation, sensor->beam);
    Vec3 start = vec3_add_scaled(pose_apply(pose, sensor->offset), beam, BEAM_START);
    ByHit hit = by_world_ray(machine->world, start, beam, range, &machine->filter);
    state->distance = hit.hit ? hit.distance : range;
    state->tag = hit.hit ? hit.collider.shape_user & MACHINE_TAG_BITS : 0;
    device_flag(state, DEVICE_ENGAGED,
                hit.hit &&
                    hit.distance <= range * (1 - part_setting(sensor->part, SETTING_THRESHOLD)));
}

static bool is_passed_over(const Machine *machine, ByCollider other) {
    ByShapeDef shape;
    return by_shape_exists(machine->world, other.shape) &&
           by_shape_get(machine->world, other.shape, &shape) == BY_OK &&
           shape.layers & machine->filter.ignores;
}

void senses_gather_touches(Machine *machine, ByBody body) {
    int count =
        by_body_touches(machine->world, body, machine->touches.items, machine->touches.capacity);
    if (count > machine->touches.capacity) {
        ARRAY_RESERVE(&machine->touches, count);
        by_body_touches(machine->world, body, machine->touches.items, count);
    }
    machine->touches.count = count;
}

static bool is_touched(Machine *machine, const Device *pad) {
    senses_gather_touches(machine, device_body(machine, pad));
    ARRAY_EACH (touch, &machine->touches) {
        if (touch->own.shape_user == shape_user_of_pad(pad->index) &&
            !is_passed_over(machine, touch->other)) {
            return true;
        }
    }
    return false;
}

static void feel(Machine *machine, const Device *pad, DeviceState *state) {
    float linger = part_setting(pad->part, SETTING_PAD_LINGER);
    bool touched = is_touched(machine, pad);
    bool is_new = touched && !(state->flags & DEVICE_TOUCHED);
    state->linger = touched ? linger : scalar_max(0, state->linger - TICK);
    state->pulse = is_new ? scalar_max(linger, SHORTEST_PULSE) : scalar_max(0, state->pulse - TICK);
    bool pressed = touched || state->linger > 0;
    device_flag(state, DEVICE_TOUCHED, pressed);
    device_flag(state, DEVICE_ENGAGED,
                part_setting(pad->part, SETTING_PAD_MODE) != 0 ? state->pulse > 0 : pressed);
}

void machine_sense(Machine *machine) {
    ARRAY_EACH (device, &machine->devices) {
        if (device->part->type->sensor.range > 0) {
            look(machine, device, device_state(machine, device));
        } else if (device->part->type->traits & TRAIT_PAD) {
            feel(machine, device, device_state(machine, device));
        }
    }
}
