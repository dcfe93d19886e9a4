// Which ports a type of part has, and what each is wired to, read off what it does.

#include "machine/part_spec.h"

#define UNBOUNDED 1e9f

// What a part may do, as bits: one for each kind of actuator, and then these.
#define DOES(actuator) (1U << ACTUATOR_##actuator)
#define HAS(trait) ((unsigned)TRAIT_##trait << 16)
enum {
    IS_WHEEL = 1 << ACTUATOR_COUNT,
    IS_SENSOR = IS_WHEEL << 1,
    IS_BALL = IS_WHEEL << 2,
};

typedef struct {
    unsigned parts; // any part that does one of these has it
    Port port;
} Wiring;

// clang-format off
static const Wiring input_wirings[] = {
    {DOES(MOTOR), {"throttle", "Throttle", "", PORT_NUMBER, PORT_SIGNAL, -1, 1}},
    {DOES(SERVO) | DOES(STEER), {"target", "Target", "", PORT_NUMBER, PORT_SIGNAL, -1, 1}},
    {DOES(POSITION), {"pick", "Second angle", "", PORT_BOOL, PORT_SIGNAL, 0, 1}},
    {DOES(SPIN), {"speed", "Speed", "", PORT_NUMBER, PORT_SIGNAL, -1, 1}},
    {DOES(LINEAR), {"target", "Target", "", PORT_NUMBER, PORT_SIGNAL, 0, 1}},
    {DOES(DOLLY), {"drive", "Drive", "", PORT_NUMBER, PORT_SIGNAL, -1, 1}},
    {DOES(WINCH), {"hoist", "Hoist", "", PORT_NUMBER, PORT_SIGNAL, -1, 1}},
    {DOES(RELEASE), {"release", "Release", "", PORT_BOOL, PORT_SIGNAL, 0, 1}},
    {DOES(GRAB), {"active", "On", "", PORT_BOOL, PORT_SIGNAL, 0, 1}},
    {DOES(THRUST), {"throttle", "Throttle", "", PORT_NUMBER, PORT_SIGNAL, 0, 1}},
    {IS_WHEEL, {"brake", "Brake", "", PORT_NUMBER, PORT_BRAKE, 0, 1}},
    {HAS(CONTROLLER), {"pitch", "Forward", "", PORT_NUMBER, PORT_STICK_PITCH, -1, 1}},
    {HAS(CONTROLLER), {"yaw", "Turn right", "", PORT_NUMBER, PORT_STICK_YAW, -1, 1}},
    {HAS(CONTROLLER), {"roll", "Slide right", "", PORT_NUMBER, PORT_STICK_ROLL, -1, 1}},
    {HAS(CONTROLLER), {"climb", "Climb", "", PORT_NUMBER, PORT_STICK_CLIMB, -1, 1}},
    {HAS(CONTROLLER), {"targetAltitude", "Height to hold", "m", PORT_NUMBER, PORT_TARGET_ALTITUDE,
                       -UNBOUNDED, UNBOUNDED}},
};

static const Wiring output_wirings[] = {
    {DOES(MOTOR) | IS_WHEEL, {"spin", "Spin", "rad/s", PORT_NUMBER, PORT_WHEEL_SPIN}},
    {HAS(SPRING), {"compression", "Compression", "m", PORT_NUMBER, PORT_JOINT_TRAVEL}},
    {DOES(SERVO), {"angle", "Elevation", "°", PORT_NUMBER, PORT_ELEVATION}},
    {DOES(SERVO), {"bend", "Bend", "°", PORT_NUMBER, PORT_JOINT_ANGLE}},
    {DOES(POSITION) | DOES(SPIN) | DOES(STEER) | HAS(GEARED) | IS_BALL,
     {"angle", "Angle", "°", PORT_NUMBER, PORT_JOINT_ANGLE}},
    {DOES(SPIN) | HAS(GEARED), {"rate", "Rate", "rad/s", PORT_NUMBER, PORT_JOINT_RATE}},
    {DOES(LINEAR), {"extension", "Extension", "m", PORT_NUMBER, PORT_JOINT_TRAVEL}},
    {DOES(DOLLY), {"along", "Along the rail", "m", PORT_NUMBER, PORT_JOINT_TRAVEL}},
    {DOES(WINCH), {"length", "Rope out", "m", PORT_NUMBER, PORT_JOINT_TRAVEL}},
    {DOES(RELEASE), {"released", "Released", "", PORT_BOOL, PORT_RELEASED}},
    {DOES(GRAB), {"holding", "Holding", "", PORT_BOOL, PORT_HOLDING}},
    {HAS(CONTROLLER), {"altitude", "Altitude", "m", PORT_NUMBER, PORT_BODY_HEIGHT}},
    {HAS(CONTROLLER), {"verticalSpeed", "Climb rate", "m/s", PORT_NUMBER, PORT_VERTICAL_SPEED}},
    {HAS(CONTROLLER), {"forwardSpeed", "Forward speed", "m/s", PORT_NUMBER, PORT_FORWARD_SPEED}},
    {HAS(CONTROLLER), {"rightSpeed", "Speed to the right", "m/s", PORT_NUMBER, PORT_RIGHT_SPEED}},
    {HAS(CONTROLLER), {"levelness", "Levelness", "", PORT_NUMBER, PORT_LEVELNESS}},
    {HAS(GPS), {"position", "Position", "m", PORT_VEC3, PORT_POSITION}},
    {HAS(GPS), {"velocity", "Velocity", "m/s", PORT_VEC3, PORT_VELOCITY}},
    {HAS(GPS), {"speed", "Ground speed", "m/s", PORT_NUMBER, PORT_GROUND_SPEED}},
    {HAS(GPS), {"altitude", "Altitude", "m", PORT_NUMBER, PORT_HEIGHT}},
    {HAS(GPS) | HAS(GYRO), {"heading", "Heading", "°", PORT_NUMBER, PORT_HEADING}},
    {HAS(GYRO), {"pitch", "Nose down", "°", PORT_NUMBER, PORT_PITCH}},
    {HAS(GYRO), {"roll", "Lean right", "°", PORT_NUMBER, PORT_ROLL}},
    {HAS(GYRO), {"pitchRate", "Pitch rate", "°/s", PORT_NUMBER, PORT_PITCH_RATE}},
    {HAS(GYRO), {"yawRate", "Turn rate, left", "°/s", PORT_NUMBER, PORT_YAW_RATE}},
    {HAS(GYRO), {"rollRate", "Roll rate", "°/s", PORT_NUMBER, PORT_ROLL_RATE}},
    {HAS(VANE), {"wind", "Wind", "m/s", PORT_VEC3, PORT_WIND}},
    {HAS(VANE), {"tailwind", "Tailwind", "m/s", PORT_NUMBER, PORT_TAILWIND}},
    {HAS(VANE), {"updraught", "Updraught", "m/s", PORT_NUMBER, PORT_UPDRAUGHT}},
    {HAS(VANE), {"airspeed", "Airspeed", "m/s", PORT_NUMBER, PORT_AIRSPEED}},
    {IS_SENSOR, {"distance", "Distance", "m", PORT_NUMBER, PORT_DISTANCE}},
    {IS_SENSOR, {"tripped", "Tripped", "", PORT_BOOL, PORT_TRIPPED}},
    {IS_SENSOR, {"tag", "Tag", "", PORT_NUMBER, PORT_TAG}},
    {HAS(PAD), {"triggered", "Triggered", "", PORT_BOOL, PORT_TRIGGERED}},
};
// clang-format on

static unsigned behaviour_of(const PartType *type) {
    return 1U << type->actuator.kind | type->traits << 16 |
           (part_type_is_wheel(type) ? IS_WHEEL : 0U) | (type->sensor.range > 0 ? IS_SENSOR : 0U) |
           (type->joint.kind == JOINT_BALL ? IS_BALL : 0U);
}

typedef struct {
    Port items[PART_MAX_PORTS];
    int count;
} Ports;

static Ports natural_ports(const PartType *type, const Wiring *wirings, int count) {
    Ports ports = {0};
    for (int i = 0; i < count && ports.count < PART_MAX_PORTS; i++) {
        if (wirings[i].parts & behaviour_of(type)) {
            ports.items[ports.count++] = wirings[i].port;
        }
    }
    return ports;
}

static bool is_listed(const PortSpecs *listed, const char *id) {
    ARRAY_EACH (spec, listed) {
        if (text_equal(spec->id, id)) {
            return true;
        }
    }
    return false;
}

// The natural port with this one's id, or else the first of its kind that no other has claimed.
static Port *wiring_for(const PortSpec *spec, const PortSpecs *listed, Ports *natural) {
    Port *spare = NULL;
    for (Port *port = natural->items; port < natural->items + natural->count; port++) {
        if (text_equal(port->id, spec->id)) {
            return port;
        }
        bool suits =
            port->role == PORT_SIGNAL ? spec->kind != PORT_VEC3 : (int)port->kind == spec->kind;
        if (!spare && suits && port->role != PORT_UNWIRED && port->role != PORT_BRAKE &&
            !is_listed(listed, port->id)) {
            spare = port;
        }
    }
    return spare;
}

// A part that lists no ports has the natural ones.
static int wire(Port *out, const PortSpecs *listed, Ports natural) {
    if (listed->count == 0) {
        memcpy(out, natural.items, sizeof natural.items);
        return natural.count;
    }
    ARRAY_EACH (spec, listed) {
        Port *wiring = wiring_for(spec, listed, &natural);
        *out = wiring ? *wiring : (Port){.unit = "", .min = -UNBOUNDED, .max = UNBOUNDED};
        if (wiring) {
            wiring->role = PORT_UNWIRED;
        }
        text_copy(out->id, sizeof out->id, spec->id);
        text_copy(out->name, sizeof out->name, spec->name);
        out->kind = (PortKind)spec->kind;
        out->min = spec->min.given ? spec->min.value : out->min;
        out->max = spec->max.given ? spec->max.value : out->max;
        out++;
    }
    return listed->count;
}

void part_spec_ports(const PartSpec *spec, PartType *type) {
    Ports inputs = natural_ports(type, input_wirings, COUNT_OF(input_wirings));
    if (spec->has_actuator && spec->actuator.port[0]) {
        text_copy(inputs.items[0].id, sizeof inputs.items[0].id, spec->actuator.port);
    }
    type->input_count = wire(type->inputs, &spec->ports.in, inputs);
    type->output_count = wire(type->outputs, &spec->ports.out,
                              natural_ports(type, output_wirings, COUNT_OF(output_wirings)));
}
