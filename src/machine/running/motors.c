// What each kind of motor asks of its joint, given its signal. None ever gives more than its
// rating.

#include "machine/running/state.h"

// Nearer than this, in rad or m, a motor's speed cap stays put, so that a machine at rest can
// sleep.
#define SETTLED 0.005f
// How far, in ticks of travel, a target may run ahead of a joint that cannot keep up.
#define MOST_LEAD 4

typedef struct {
    const Machine *machine;
    const Device *device;
    DeviceState *state;
    float curvature, rearing;
} Drive;

static float position_of(const Drive *drive) {
    return by_joint_state(drive->machine->world, drive->state->joint).position;
}

static ByMotor run_at(const Drive *drive, float share) {
    const Device *device = drive->device;
    return (ByMotor){BY_MOTOR_SPEED, share * device->sense * device->rating.speed,
                     device->rating.force};
}

// No faster than it could stop from in the distance left, so that it arrives without overshooting.
static ByMotor go_to(const Drive *drive, float target, float position) {
    const Device *device = drive->device;
    float stoppable =
        scalar_sqrt(2 * device->slowing * scalar_max(SETTLED, scalar_abs(target - position)));
    return (ByMotor){BY_MOTOR_POSITION, target, device->rating.force, .response = device->response,
                     .max_speed = scalar_min(device->rating.speed, stoppable)};
}

static ByMotor turn_shorter_way_to(const Drive *drive, float angle) {
    float position = position_of(drive);
    float turns = scalar_round((position - angle) / (2 * PI));
    return go_to(drive, angle + 2 * PI * turns, position);
}

// For a motor that moves while its key is down, and stays where it is left.
static void lead_on(const Drive *drive, float share, float position) {
    const Device *device = drive->device;
    float step = device->rating.speed * TICK;
    float command = drive->state->command + share * step;
    if (share != 0) {
        command = scalar_clamp(command, position - MOST_LEAD * step, position + MOST_LEAD * step);
    }
    drive->state->command = scalar_clamp(command, device->travel.low, device->travel.high);
}

static ByMotor wheel_motor(const Drive *drive) {
    return wheels_motor(drive->machine, drive->device, drive->curvature, drive->rearing);
}

// A hinge or a piston, whose whole signal takes it to `reach`.
static ByMotor reaching_motor(const Drive *drive, float reach) {
    const Device *device = drive->device;
    float share = drive->state->signal * device->sense;
    float position = position_of(drive);
    float written = 0;
    if (device->recentres || signals_written(drive->machine, device, PORT_SIGNAL, &written)) {
        drive->state->command =
            scalar_clamp(share * reach, device->travel.low, device->travel.high);
    } else {
        lead_on(drive, share, position);
    }
    return go_to(drive, drive->state->command, position);
}

static ByMotor hinge_motor(const Drive *drive) {
    return reaching_motor(drive,
                          part_setting(drive->device->part, SETTING_SWEEP) * RADIANS_PER_DEGREE);
}

static ByMotor piston_motor(const Drive *drive) {
    return reaching_motor(drive, drive->device->travel.high);
}

static ByMotor positioner_motor(const Drive *drive) {
    float degrees = part_setting(
        drive->device->part, drive->state->signal > SIGNAL_ON ? SETTING_ANGLE_B : SETTING_ANGLE_A);
    return turn_shorter_way_to(drive, drive->device->sense * degrees * RADIANS_PER_DEGREE);
}

static ByMotor turntable_motor(const Drive *drive) {
    bool returning = drive->device->recentres && drive->state->signal == 0;
    return returning ? turn_shorter_way_to(drive, 0) : run_at(drive, drive->state->signal);
}

static ByMotor dolly_motor(const Drive *drive) {
    return run_at(drive, drive->state->signal);
}

static ByMotor steering_motor(const Drive *drive) {
    const Device *device = drive->device;
    DeviceState *state = drive->state;
    float step = device->rating.speed * TICK;
    state->command = scalar_clamp(state->signal * device->travel.high, state->command - step,
                                  state->command + step);
    return go_to(drive, device->sense * steering_angle(device, state->command), position_of(drive));
}

// The command is the rope paid out, which may be more than the distance that it spans.
static ByMotor winch_motor(const Drive *drive) {
    const Device *device = drive->device;
    DeviceState *state = drive->state;
    float step = device->rating.speed * TICK;
    float hauled = position_of(drive) - MOST_LEAD * scalar_max(step, SETTLED);
    state->command = scalar_clamp(scalar_max(state->command - state->signal * step, hauled),
                                  device->travel.low, device->travel.high);
    return (ByMotor){BY_MOTOR_POSITION, state->command, device->rating.force,
                     .response = device->response};
}

static ByMotor (*const motors[ACTUATOR_COUNT])(const Drive *) = {
    [ACTUATOR_MOTOR] = wheel_motor,         [ACTUATOR_SERVO] = hinge_motor,
    [ACTUATOR_POSITION] = positioner_motor, [ACTUATOR_SPIN] = turntable_motor,
    [ACTUATOR_LINEAR] = piston_motor,       [ACTUATOR_DOLLY] = dolly_motor,
    [ACTUATOR_STEER] = steering_motor,      [ACTUATOR_WINCH] = winch_motor,
};

void motors_update(Machine *machine) {
    float curvature = steering_curvature(machine);
    float rearing = wheels_rearing(machine);
    ARRAY_EACH (device, &machine->devices) {
        const PartType *type = device->part->type;
        DeviceState *state = device_state(machine, device);
        if (!device->has_motor || state->flags & DEVICE_PARTED) {
            continue;
        }
        ByMotor motor = {0};
        if (state->brake > 0) {
            motor = wheels_brake(machine, device);
        } else if (motors[type->actuator.kind] && device->rating.force > 0) {
            motor =
                motors[type->actuator.kind](&(Drive){machine, device, state, curvature, rearing});
        }
        by_joint_set_motor(machine->world, state->joint, motor);
    }
}
