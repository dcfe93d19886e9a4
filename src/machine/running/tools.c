// The parts that act on the world directly rather than through a motor: thrusters and grabbers,
// and the couplings and dollies that give up their joints.

#include "machine/reach.h"
#include "machine/running/state.h"

#define RAIL_END 0.02f       // m within which a dolly is at the end
#define DERAILING_SPEED 2.0f // m/s

static void tell(Machine *machine, MachineEventKind kind, const Device *device) {
    ARRAY_PUSH(&machine->events, (MachineEvent){kind, device->index});
}

static void push(Machine *machine, const Device *device, DeviceState *state) {
    const PartType *type = device->part->type;
    state->signal = scalar_max(state->signal, 0);
    if (state->signal == 0) {
        return;
    }
    ByBody body = device_body(machine, device);
    Pose pose = by_body_pose(machine->world, body);
    Vec3 force = vec3_scale(quat_rotate(pose.rotation, device->direction),
                            state->signal * device->rating.force);
    by_body_add_force(machine->world, body, force, pose_apply(pose, device->offset));
    by_body_add_torque(
        machine->world, body,
        vec3_scale(force, -device->sense * type->thruster.reaction / type->thruster.force));
    state->phase = scalar_wrap_angle(state->phase + rotor_speed(device, state) * TICK);
}

// The joint by which a grabber would hold something, less that thing.
static ByJointDef grip_of(const Machine *machine, const Device *device) {
    ByBody body = device_body(machine, device);
    Pose pose = by_body_pose(machine->world, body);
    Vec3 direction = quat_rotate(pose.rotation, device->direction);
    return (ByJointDef){
        .kind = device->part->type->grabber.swivels ? BY_BALL : BY_FIXED,
        .a = body,
        .anchor = vec3_add_scaled(pose_apply(pose, device->offset), direction, GRAB_START),
        .axis = direction,
    };
}

void tools_grip(Machine *machine, const Device *device, ByBody load) {
    DeviceState *state = device_state(machine, device);
    ByJointDef grip = grip_of(machine, device);
    grip.b = state->held = load;
    state->grip = by_joint_create(machine->world, &grip);
}

static void take_hold(Machine *machine, const Device *device) {
    ByJointDef grip = grip_of(machine, device);
    ByFilter filter = machine->filter;
    filter.ignores |= PERSON_LAYER;
    ByHit hit = by_world_ray(machine->world, grip.anchor, grip.axis,
                             device->part->type->grabber.reach, &filter);
    if (!hit.hit || !by_body_exists(machine->world, hit.collider.body) ||
        by_body_type(machine->world, hit.collider.body) == BY_STATIC) {
        return;
    }
    tools_grip(machine, device, hit.collider.body);
    tell(machine, MACHINE_GRABBED, device);
}

static void grab(Machine *machine, const Device *device, DeviceState *state) {
    bool wanted = state->signal > SIGNAL_ON;
    bool holding = by_joint_exists(machine->world, state->grip);
    if (state->grip.generation && (!wanted || !holding)) {
        if (holding) {
            by_joint_destroy(machine->world, state->grip);
        }
        state->grip = (ByJoint){0};
        state->held = (ByBody){0};
        tell(machine, MACHINE_LET_GO, device);
    } else if (wanted && !holding) {
        take_hold(machine, device);
    }
}

static bool can_part(const Device *device, const DeviceState *state) {
    return device->host >= 0 && !(state->flags & DEVICE_PARTED);
}

static void part_company(Machine *machine, const Device *device, DeviceState *state,
                         MachineEventKind kind) {
    by_joint_destroy(machine->world, state->joint);
    state->joint = (ByJoint){0};
    state->flags |= DEVICE_PARTED;
    assembly_find_pieces(machine);
    tell(machine, kind, device);
}

static void release(Machine *machine, const Device *device, DeviceState *state) {
    if (state->signal <= SIGNAL_ON || !can_part(device, state)) {
        return;
    }
    part_company(machine, device, state, MACHINE_UNCOUPLED);
    ByWorld *world = machine->world;
    ByBody own = device_body(machine, device), host = machine_body(machine, device->host);
    float reduced_mass = 1 / (1 / machine->bodies.items[device->body].mass +
                              1 / machine->bodies.items[device->host].mass);
    Vec3 impulse = vec3_scale(quat_rotate(by_body_pose(world, own).rotation, device->direction),
                              reduced_mass * part_setting(device->part, SETTING_SEPARATION));
    by_body_add_impulse(world, own, impulse, by_body_centre(world, own));
    by_body_add_impulse(world, host, vec3_negate(impulse), by_body_centre(world, host));
}

// Only at an open end, at speed, and driven that way. The end is met within the coming tick.
static void derail(Machine *machine, const Device *device, DeviceState *state) {
    bool ahead = state->signal > 0;
    bool open = ahead ? device->run.open_ahead : device->run.open_back;
    if (state->signal == 0 || !open || !can_part(device, state)) {
        return;
    }
    ByJointState joint = by_joint_state(machine->world, state->joint);
    float left = ahead ? device->run.ahead - joint.position : device->run.back + joint.position;
    float speed = ahead ? joint.speed : -joint.speed;
    if (speed > DERAILING_SPEED && left <= RAIL_END + speed * TICK) {
        part_company(machine, device, state, MACHINE_DERAILED);
    }
}

static void (*const tools[ACTUATOR_COUNT])(Machine *, const Device *, DeviceState *) = {
    [ACTUATOR_THRUST] = push,
    [ACTUATOR_GRAB] = grab,
    [ACTUATOR_RELEASE] = release,
    [ACTUATOR_DOLLY] = derail,
};

void tools_update(Machine *machine) {
    ARRAY_EACH (device, &machine->devices) {
        ActuatorKind kind = device->part->type->actuator.kind;
        if (tools[kind]) {
            tools[kind](machine, device, device_state(machine, device));
        }
    }
}
