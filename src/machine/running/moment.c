#include "machine/moment.h"

#include "machine/computer.h"
#include "machine/running/state.h"

#define ALL_WITHIN(reach) .low = {-(reach), -(reach), -(reach)}, .high = {reach, reach, reach}

// In the order of DeviceFlag's bits.
static const char *const flag_names[] = {"engaged", "parted",  "toggled", "key-down",
                                         "touched", "slowing", NULL};

static const Field body_fields[] = {
    {"at", FIELD_AT(BodyMoment, at), FIELD_VECTOR, ALL_WITHIN(1e5f), .always = true},
    {"turn", FIELD_AT(BodyMoment, turn), FIELD_VECTOR, ALL_WITHIN(360)},
    {"velocity", FIELD_AT(BodyMoment, velocity), FIELD_VECTOR, ALL_WITHIN(1000)},
    {"spin", FIELD_AT(BodyMoment, spin), FIELD_VECTOR, ALL_WITHIN(200)},
};
const FieldTable body_moment_table = FIELD_TABLE(BodyMoment, body_fields);

static const Field part_fields[] = {
    {"part", FIELD_AT(PartMoment, part), FIELD_INTEGER, .max = BLUEPRINT_MAX_PARTS, .always = true},
    {"flags", FIELD_AT(PartMoment, flags), FIELD_CHOICES, .choices = flag_names},
    {"travel", FIELD_AT(PartMoment, travel), .min = -1e9f, .max = 1e9f},
    {"signal", FIELD_AT(PartMoment, signal), .min = -1, .max = 1},
    {"command", FIELD_AT(PartMoment, command), .min = -1e4f, .max = 1e4f},
    {"phase", FIELD_AT(PartMoment, phase), .min = -4, .max = 4},
    {"linger", FIELD_AT(PartMoment, linger), .max = 1e4f},
    {"pulse", FIELD_AT(PartMoment, pulse), .max = 1e4f},
};
static const FieldTable part_table = FIELD_TABLE(PartMoment, part_fields);

static const Field flight_fields[] = {
    {"height", FIELD_AT(FlightMoment, height), .min = -1e5f, .max = 1e5f},
    {"liftTrim", FIELD_AT(FlightMoment, lift_trim), .min = -1e4f, .max = 1e4f},
    {"attitudeTrim", FIELD_AT(FlightMoment, attitude_trim), FIELD_VECTOR, ALL_WITHIN(1e4f)},
    {"started", FIELD_AT(FlightMoment, started), FIELD_FLAG},
    {"landed", FIELD_AT(FlightMoment, landed), FIELD_FLAG},
    {"pressedDown", FIELD_AT(FlightMoment, pressed_down), .max = 1e9f},
};
static const FieldTable flight_table = FIELD_TABLE(FlightMoment, flight_fields);

static const Field machine_fields[] = {
    {"bodies", FIELD_AT(MachineMoment, bodies), FIELD_LIST, .table = &body_moment_table,
     .item = "body", .limit = BLUEPRINT_MAX_PARTS},
    {"parts", FIELD_AT(MachineMoment, parts), FIELD_LIST, .table = &part_table, .item = "part",
     .limit = BLUEPRINT_MAX_PARTS},
    {"flights", FIELD_AT(MachineMoment, flights), FIELD_LIST, .table = &flight_table,
     .item = "flight", .limit = BLUEPRINT_MAX_PARTS},
    {"program", FIELD_AT(MachineMoment, program), FIELD_JSON},
};
const FieldTable machine_moment_table = FIELD_TABLE(MachineMoment, machine_fields);

// ---- Bodies ----

BodyMoment body_moment(const ByWorld *world, ByBody body, Pose pose, Pose frame) {
    pose = pose_within(frame, pose);
    return (BodyMoment){pose.position, vec3_scale(quat_to_turn(pose.rotation), DEGREES_PER_RADIAN),
                        quat_unrotate(frame.rotation, by_body_velocity(world, body)),
                        quat_unrotate(frame.rotation, by_body_spin(world, body))};
}

Pose body_moment_pose(const BodyMoment *moment, Pose frame) {
    Quat turn = quat_about(vec3_unit_or(moment->turn, vec3_axis(1)),
                           vec3_length(moment->turn) * RADIANS_PER_DEGREE);
    return pose_mul(frame, (Pose){moment->at, turn});
}

// ---- Machines ----

static PartMoment part_moment(const Machine *machine, const Device *device) {
    const DeviceState *state = device_state(machine, device);
    bool turns = device->part->type->joint.kind == JOINT_REVOLUTE &&
                 by_joint_exists(machine->world, state->joint);
    float travel = turns ? by_joint_state(machine->world, state->joint).position : 0;
    return (PartMoment){device->index, state->flags,   scalar_abs(travel) > PI / 2 ? travel : 0,
                        state->signal, state->command, state->phase,
                        state->linger, state->pulse};
}

static bool is_blank(const PartMoment *part) {
    return !part->flags && part->travel == 0 && part->signal == 0 && part->command == 0 &&
           part->phase == 0 && part->linger == 0 && part->pulse == 0;
}

MachineMoment machine_moment(const Machine *machine, Pose frame) {
    MachineMoment moment = {.program = computer_write(machine)};
    for (int i = 0; i < machine->bodies.count; i++) {
        ARRAY_PUSH(&moment.bodies, body_moment(machine->world, machine_body(machine, i),
                                               machine_grid_pose(machine, i), frame));
    }
    ARRAY_EACH (device, &machine->devices) {
        PartMoment part = part_moment(machine, device);
        if (!is_blank(&part)) {
            ARRAY_PUSH(&moment.parts, part);
        }
    }
    ARRAY_EACH (state, &machine->flight_states) {
        ARRAY_PUSH(&moment.flights,
                   (FlightMoment){state->height - frame.position.y, state->lift_trim,
                                  state->attitude_trim, state->started, state->landed,
                                  state->pressed_down});
    }
    return moment;
}

bool machine_moment_fits(const MachineMoment *moment, int body_count) {
    return moment->bodies.count == body_count;
}

static void resume_part(Machine *machine, const Device *device, const PartMoment *part) {
    DeviceState *state = device_state(machine, device);
    bool has_joint = by_joint_exists(machine->world, state->joint);
    if (has_joint && part->flags & DEVICE_PARTED) {
        by_joint_destroy(machine->world, state->joint);
        state->joint = (ByJoint){0};
    }
    if (part->travel != 0 && by_joint_exists(machine->world, state->joint)) {
        by_joint_set_turns(machine->world, state->joint, part->travel);
    }
    state->flags = part->flags | (state->flags & DEVICE_PARTED);
    state->signal = part->signal;
    state->command = part->command;
    state->phase = part->phase;
    state->linger = part->linger;
    state->pulse = part->pulse;
}

void machine_resume(Machine *machine, const MachineMoment *moment, Pose frame) {
    for (int i = 0; i < machine->bodies.count; i++) {
        const BodyMoment *body = &moment->bodies.items[i];
        Pose pose = body_moment_pose(body, frame);
        pose.position = pose_apply(pose, machine->bodies.items[i].origin);
        by_body_teleport(machine->world, machine_body(machine, i), pose);
        by_body_set_velocity(machine->world, machine_body(machine, i),
                             quat_rotate(frame.rotation, body->velocity),
                             quat_rotate(frame.rotation, body->spin));
    }
    ARRAY_EACH (part, &moment->parts) {
        const Device *device = device_of_part(machine, part->part);
        if (device) {
            resume_part(machine, device, part);
        }
    }
    for (int i = 0; i < int_min(moment->flights.count, machine->flight_states.count); i++) {
        const FlightMoment *flight = &moment->flights.items[i];
        machine->flight_states.items[i] = (FlightState){flight->height + frame.position.y,
                                                        flight->lift_trim,
                                                        flight->attitude_trim,
                                                        flight->started,
                                                        flight->landed,
                                                        flight->pressed_down};
    }
    computer_read(machine, moment->program);
    assembly_find_pieces(machine);
}

ByBody machine_held(const Machine *machine, int part) {
    const Device *device = device_of_part(machine, part);
    bool holds = device && by_joint_exists(machine->world, device_state(machine, device)->grip);
    return holds ? device_state(machine, device)->held : (ByBody){0};
}

void machine_hold(Machine *machine, int part, ByBody load) {
    const Device *device = device_of_part(machine, part);
    if (device && device->part->type->actuator.kind == ACTUATOR_GRAB &&
        !machine_held(machine, part).generation) {
        tools_grip(machine, device, load);
    }
}
