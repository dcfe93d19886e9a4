// Works out, once, everything about a machine's working parts that does not change in a run.

#include "machine/keymap.h"
#include "machine/running/state.h"

// A hinge or a piston eases into place as a well-damped spring would; other motors go straight
// there.
#define SPRING_RESPONSE 8.0f
#define FIRM_RESPONSE 30.0f
// The share of a motor's force that it counts on for stopping. The rest is for gravity and loads.
#define STOPPING_SHARE 0.5f

static bool does_anything(const PartType *type) {
    return type->joint.kind != JOINT_NONE || type->actuator.kind != ACTUATOR_NONE ||
           type->input_count + type->output_count > 0;
}

static Vec3 direction_of(const PartType *type) {
    return type->actuator.kind == ACTUATOR_THRUST ? type->thruster.axis
           : type->actuator.kind == ACTUATOR_GRAB ? type->grabber.axis
                                                  : vec3_axis(1);
}

// The mass, or the inertia about its axis, of all that a joint carries.
static float carried_inertia(const Machine *machine, const Device *device) {
    const Blueprint *blueprint = &machine->blueprint;
    bool *carried = memory_zeroed((size_t)blueprint->parts.count, sizeof *carried);
    structure_carried(&machine->structure, device->index, carried);
    Vec3 axis = rotation_vector(device->part->rotation, device->part->type->joint.axis);
    float inertia = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        if (carried[i]) {
            // Near enough, each part is a cube of its longest side.
            Cell size = part->type->size;
            float side = CELL_SIZE * (float)int_max(size.x, int_max(size.y, size.z));
            Vec3 arm = vec3_reject(cell_centre(cell_sub(part->cell, device->part->cell)), axis);
            inertia += part->type->mass *
                       (device->rating.linear ? 1 : vec3_length_squared(arm) + side * side / 6);
        }
    }
    memory_free(carried);
    return inertia;
}

static void describe_motor(const Machine *machine, Device *device) {
    const Part *part = device->part;
    ActuatorKind kind = part->type->actuator.kind;
    device->has_motor =
        device->host >= 0 && (part_type_has_axle(part->type) || kind == ACTUATOR_WINCH);
    if (kind == ACTUATOR_DOLLY) {
        device->run = structure_rail_run(&machine->structure, &machine->blueprint, device->index);
        device->travel = (PartTravel){true, -device->run.back, device->run.ahead};
        device->has_motor = device->run.back + device->run.ahead > 0;
    }
    device->recentres = part_setting(part, SETTING_RECENTRE) != 0;
    device->response = FIRM_RESPONSE;
    if (device->recentres && (kind == ACTUATOR_SERVO || kind == ACTUATOR_LINEAR)) {
        device->response = scalar_min(
            FIRM_RESPONSE, SPRING_RESPONSE * scalar_sqrt(part_setting(part, SETTING_TENSION)));
    }
    bool seeks = kind != ACTUATOR_NONE && kind != ACTUATOR_MOTOR && kind != ACTUATOR_DOLLY;
    if (device->has_motor && seeks) {
        device->slowing = STOPPING_SHARE * device->rating.force / carried_inertia(machine, device);
    }
}

static Device describe(const Machine *machine, const Keymap *keymap, int index) {
    const Part *part = &machine->blueprint.parts.items[index];
    const PartLink *links = machine->structure.links.items;
    Device device = {
        .part = part,
        .index = index,
        .body = links[index].body,
        .host = links[index].host < 0 ? -1 : links[links[index].host].body,
        .offset =
            vec3_sub(cell_centre(part->cell), machine->bodies.items[links[index].body].origin),
        .direction = rotation_vector(part->rotation, direction_of(part->type)),
        .beam = part_sensor_direction(part),
        .binding = keymap_binding(keymap, part),
        .brake_key = part->type->brake > 0 ? keymap_key(keymap, part, SETTING_BRAKE_KEY) : KEY_NONE,
        .rating = part_rating(part),
        .travel = part_travel(part),
        .sense = part_setting(part, SETTING_FLIP) != 0 ? -1 : 1,
    };
    int source = blueprint_source(&machine->blueprint, &device.binding);
    device.source = source < 0 ? -1 : machine->device_of.items[source];
    if (!device.binding.side) {
        device.binding.side = part_side(part);
    }
    if (part->type->actuator.kind == ACTUATOR_MOTOR) {
        device.sense *= (float)part_side(part);
    } else if (part->type->actuator.kind == ACTUATOR_THRUST) {
        device.sense = part_setting(part, SETTING_ROTOR_SPIN);
    }
    describe_motor(machine, &device);
    return device;
}

static void add_flight(Machine *machine, const Keymap *keymap, const Device *controller) {
    Flight flight = {
        .device = machine->device_of.items[controller->index],
        .mixer = mixer_of(&machine->blueprint, &machine->structure, controller->index),
    };
    for (int i = 0; i < COUNT_OF(flight.keys); i++) {
        flight.keys[i] =
            keymap_key(keymap, controller->part, (SettingRole)(SETTING_KEY_FORWARD + i));
    }
    ARRAY_EACH (row, &flight.mixer.rows) {
        machine->devices.items[machine->device_of.items[row->part]].sense = row->spin;
    }
    ARRAY_PUSH(&machine->flights, flight);
    ARRAY_PUSH(&machine->flight_states, (FlightState){.landed = machine->may_sleep});
}

void devices_create(Machine *machine) {
    int count = 0;
    ARRAY_EACH (part, &machine->blueprint.parts) {
        int device = does_anything(part->type) ? count++ : -1;
        ARRAY_PUSH(&machine->device_of, device);
    }
    Keymap keymap = keymap_of(&machine->blueprint);
    for (int i = 0; i < machine->blueprint.parts.count; i++) {
        if (machine->device_of.items[i] >= 0) {
            Device device = describe(machine, &keymap, i);
            DeviceState state = {.distance = device.part->type->sensor.range};
            state.command = device.part->type->joint.kind == JOINT_ROPE ? device.travel.low : 0;
            ARRAY_PUSH(&machine->devices, device);
            ARRAY_PUSH(&machine->states, state);
        }
    }
    ARRAY_EACH (device, &machine->devices) {
        if (device->part->type->traits & TRAIT_CONTROLLER) {
            add_flight(machine, &keymap, device);
        }
    }
    steering_measure(machine);
    wheels_measure(machine);
    ARRAY_RESERVE(&machine->events, 2 * count);
}
