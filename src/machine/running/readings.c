// What can be read off a running machine's parts: their output ports, and their motion.

#include "machine/running/attitude.h"
#include "machine/running/state.h"

static ByJointState joint_of(const Machine *machine, const DeviceState *state) {
    return by_joint_exists(machine->world, state->joint)
               ? by_joint_state(machine->world, state->joint)
               : (ByJointState){0};
}

static float read_motion(const Machine *machine, const Device *device, PortRole role) {
    ByBody body = device_body(machine, device);
    Pose pose = machine_part_pose(machine, device->index);
    Attitude attitude = attitude_of(pose.rotation, by_body_velocity(machine->world, body),
                                    by_body_spin(machine->world, body));
    switch (role) {
    case PORT_WHEEL_SPIN:
        return vec3_dot(by_body_spin(machine->world, body),
                        quat_rotate(pose.rotation, device->part->type->joint.axis));
    case PORT_ELEVATION:
        return scalar_asin(attitude.up.y) * DEGREES_PER_RADIAN;
    case PORT_GROUND_SPEED:
        return vec3_length(
            vec3_reject(machine_part_velocity(machine, device->index), vec3_axis(1)));
    case PORT_HEIGHT:
        return pose.position.y;
    case PORT_HEADING:
        return scalar_atan2(attitude.forward.x, attitude.forward.z) * DEGREES_PER_RADIAN;
    case PORT_BODY_HEIGHT:
        return by_body_centre(machine->world, body).y;
    case PORT_VERTICAL_SPEED:
        return by_body_velocity(machine->world, body).y;
    case PORT_FORWARD_SPEED:
        return attitude.forward_speed;
    case PORT_RIGHT_SPEED:
        return attitude.right_speed;
    case PORT_LEVELNESS:
        return attitude.up.y;
    case PORT_PITCH:
        return attitude_lean(&attitude).x * DEGREES_PER_RADIAN;
    case PORT_ROLL:
        return attitude_lean(&attitude).z * DEGREES_PER_RADIAN;
    case PORT_PITCH_RATE:
        return attitude.rates.x * DEGREES_PER_RADIAN;
    case PORT_YAW_RATE: // leftwards, as a heading rises
        return -attitude.rates.y * DEGREES_PER_RADIAN;
    case PORT_ROLL_RATE:
        return attitude.rates.z * DEGREES_PER_RADIAN;
    default:
        return 0;
    }
}

static Vec3 wind_at(const Machine *machine, const Device *device) {
    Vec3 place = machine_part_pose(machine, device->index).position;
    return machine->wind ? machine->wind(machine->wind_context, place) : vec3_all(0);
}

static float read_wind(const Machine *machine, const Device *device, PortRole role) {
    Vec3 wind = wind_at(machine, device);
    Quat facing = machine_part_pose(machine, device->index).rotation;
    Vec3 ahead = vec3_unit(vec3_reject(quat_rotate(facing, vec3_axis(2)), vec3_axis(1)));
    return role == PORT_UPDRAUGHT ? wind.y
           : role == PORT_TAILWIND
               ? vec3_dot(wind, ahead)
               : vec3_distance(wind, machine_part_velocity(machine, device->index));
}

static float read_number(const Machine *machine, const Device *device, PortRole role) {
    const DeviceState *state = device_state(machine, device);
    switch (role) {
    case PORT_JOINT_TRAVEL:
        return joint_of(machine, state).position;
    case PORT_JOINT_ANGLE:
        return scalar_wrap_angle(joint_of(machine, state).position) * DEGREES_PER_RADIAN;
    case PORT_JOINT_RATE:
        return joint_of(machine, state).speed;
    case PORT_RELEASED:
        return (state->flags & DEVICE_PARTED) != 0;
    case PORT_HOLDING:
        return by_joint_exists(machine->world, state->grip);
    case PORT_DISTANCE:
        return state->distance;
    case PORT_TAILWIND:
    case PORT_UPDRAUGHT:
    case PORT_AIRSPEED:
        return read_wind(machine, device, role);
    case PORT_TAG:
        return (float)state->tag;
    case PORT_TRIPPED:
    case PORT_TRIGGERED:
        return (state->flags & DEVICE_ENGAGED) != 0;
    default:
        return read_motion(machine, device, role);
    }
}

PortValue machine_read(const Machine *machine, int part, int port) {
    const Device *device = device_of_part(machine, part);
    if (!device || port < 0 || port >= device->part->type->output_count) {
        return (PortValue){0};
    }
    PortRole role = device->part->type->outputs[port].role;
    if (role == PORT_POSITION) {
        return (PortValue){.vector = machine_part_pose(machine, part).position};
    }
    if (role == PORT_WIND) {
        return (PortValue){.vector = wind_at(machine, device)};
    }
    if (role == PORT_VELOCITY) {
        return (PortValue){.vector = machine_part_velocity(machine, part)};
    }
    return (PortValue){.number = read_number(machine, device, role)};
}

float machine_read_input(const Machine *machine, int part, int port) {
    const Device *device = device_of_part(machine, part);
    if (!device || port < 0 || port >= device->part->type->input_count) {
        return 0;
    }
    PortRole role = device->part->type->inputs[port].role;
    for (int i = 0; i < machine->flights.count && role >= PORT_STICK_PITCH; i++) {
        const Flight *flight = &machine->flights.items[i];
        if (&machine->devices.items[flight->device] == device && role <= PORT_TARGET_ALTITUDE) {
            return role == PORT_TARGET_ALTITUDE ? machine->flight_states.items[i].height
                                                : flight->sticks[role - PORT_STICK_PITCH];
        }
    }
    const DeviceState *state = device_state(machine, device);
    return role == PORT_SIGNAL ? state->signal : role == PORT_BRAKE ? state->brake : 0;
}

Vec3 machine_thrust(const Machine *machine, int part) {
    const Device *device = device_of_part(machine, part);
    if (!device || device->part->type->actuator.kind != ACTUATOR_THRUST) {
        return vec3_all(0);
    }
    Quat facing = by_body_pose(machine->world, device_body(machine, device)).rotation;
    return vec3_scale(quat_rotate(facing, device->direction),
                      device->rating.force * device_state(machine, device)->signal);
}

static Pose mount_of(const Machine *machine, const Device *device) {
    if (device->host < 0) {
        return POSE_IDENTITY;
    }
    Pose mount = pose_mul(machine_grid_pose(machine, device->host), part_pose(device->part));
    if (device->part->type->joint.kind == JOINT_ROPE) {
        mount.position =
            pose_apply(mount, vec3_scale(device->part->type->joint.axis, device->travel.low));
    }
    return pose_within(machine_part_pose(machine, device->index), mount);
}

PartMotion machine_part_motion(const Machine *machine, int part) {
    const Device *device = device_of_part(machine, part);
    if (!device) {
        return (PartMotion){.mount = POSE_IDENTITY};
    }
    const PartType *type = device->part->type;
    const DeviceState *state = device_state(machine, device);
    ByJointState joint = joint_of(machine, state);
    PartMotion motion = {
        .signal = part_type_can_trip(type) && state->flags & DEVICE_ENGAGED ? 1 : state->signal,
        .position = joint.position,
        .speed = joint.speed,
        .load = device->rating.force > 0
                    ? scalar_min(1, scalar_abs(joint.motor_force) / device->rating.force)
                    : 0,
        .distance = state->distance,
        .engaged = state->flags & DEVICE_ENGAGED || state->brake > 0 ||
                   by_joint_exists(machine->world, state->grip),
        .parted = state->flags & DEVICE_PARTED,
        .mount = mount_of(machine, device),
    };
    if (type->actuator.kind == ACTUATOR_THRUST) {
        motion.position = state->phase;
        motion.speed = rotor_speed(device, state);
        motion.load = state->signal;
    }
    return motion;
}
