// The values that a program may read from a part and write to it.
#pragma once

#include "base/maths.h"

typedef enum {
    PORT_NUMBER,
    PORT_BOOL,
    PORT_VEC3,
} PortKind;

// What a port is wired to. A part's file gives only ids; the wiring follows from its behaviour.
typedef enum {
    PORT_UNWIRED, // reads 0, and takes writes to no effect
    PORT_SIGNAL,  // replaces the binding
    PORT_BRAKE,
    PORT_STICK_PITCH,
    PORT_STICK_YAW,
    PORT_STICK_ROLL,
    PORT_STICK_CLIMB,
    PORT_TARGET_ALTITUDE,
    PORT_WHEEL_SPIN,
    PORT_JOINT_TRAVEL,
    PORT_JOINT_ANGLE,
    PORT_JOINT_RATE,
    PORT_ELEVATION,
    PORT_RELEASED,
    PORT_HOLDING,
    PORT_POSITION,
    PORT_VELOCITY,
    PORT_GROUND_SPEED,
    PORT_HEIGHT,
    PORT_HEADING,
    PORT_BODY_HEIGHT,
    PORT_VERTICAL_SPEED,
    PORT_FORWARD_SPEED,
    PORT_RIGHT_SPEED,
    PORT_LEVELNESS,
    PORT_PITCH,
    PORT_ROLL,
    PORT_PITCH_RATE,
    PORT_YAW_RATE,
    PORT_ROLL_RATE,
    PORT_DISTANCE,
    PORT_TRIPPED,
    PORT_TAG,
    PORT_TRIGGERED,
    PORT_WIND,
    PORT_TAILWIND,
    PORT_UPDRAUGHT,
    PORT_AIRSPEED,
} PortRole;

typedef struct {
    char id[41];
    char name[129];
    const char *unit;
    PortKind kind;
    PortRole role;
    float min, max; // writes are clamped to these
} Port;

typedef struct {
    float number; // a bool is 0 or 1
    Vec3 vector;
} PortValue;

extern const char *const port_kind_names[]; // in order, ending with NULL
const char *port_kind_name(PortKind kind);  // "number", "bool" or "vec3"
