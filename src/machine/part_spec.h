// A type of part as a pack's file describes it. Reading cleans it; part_spec_type then works out
// what follows: its collider, its ratings, its settings and its ports.
#pragma once

#include "base/fields.h"
#include "machine/pack.h"

#define SLUG_SIZE 41

typedef ARRAY(float) Numbers;
typedef ARRAY(Vec3) Axes;

// A number that the file may leave out.
typedef struct {
    float value;
    bool given;
} Optional;

// A setting's default, and how far the player may move it.
typedef struct {
    float value;
    bool given, has_range;
    Numbers range; // once cleaned, a rising pair
} Tunable;

typedef struct {
    int32_t mode;
    char keys[BINDING_KEY_COUNT][TEXT_SIZE(20)];
} BindingSpec;

typedef struct {
    int32_t kind; // an ActuatorKind less 1, so that none is -1
    char port[SLUG_SIZE];
    int32_t signal;
    BindingSpec binding;
    bool has_binding;
    Optional speed, force, stiffness, damping, range;
} ActuatorSpec;

typedef struct {
    Vec3 axis;
    float force, spin, reaction;
} ThrusterSpec;

typedef struct {
    float range;
    Vec3 axis;
} SensorSpec;

typedef struct {
    float threshold;
    bool invert;
} SensorConfig;

typedef struct {
    float reach;
} GrabberSpec;

typedef struct {
    char id[SLUG_SIZE], name[TEXT_SIZE(32)];
    int32_t kind;
    Optional min, max;
} PortSpec;

typedef ARRAY(PortSpec) PortSpecs;

typedef struct {
    PortSpecs in, out;
} PortsSpec;

typedef struct {
    int32_t kind;
    Vec3 centre, size;
} SolidSpec;

typedef struct {
    char slug[SLUG_SIZE], name[TEXT_SIZE(48)], blurb[TEXT_SIZE(160)];
    int32_t category, cost, shape, look;
    uint32_t colour;
    float density;
    Vec3 size;
    bool unique, emits, recentre;
    Optional radius, width, friction;

    bool articulated, flippable;
    int32_t joint; // a JointKind less 1
    Vec3 axis;
    Axes attach, carry;
    Numbers limits;
    bool has_joint, has_axis, has_attach, has_carry, has_limits;

    ActuatorSpec actuator;
    ThrusterSpec thruster;
    SensorSpec sensor;
    SensorConfig config;
    GrabberSpec grabber;
    PortsSpec ports;
    bool has_actuator, has_thruster, has_sensor, has_config, has_grabber, has_ports;

    bool spring, positions;
    Tunable travel, stiffness, damping, angle_a, angle_b;
    Tunable tension, stroke, spin, torque, separation, speed;

    // For shipped parts only.
    uint32_t traits;
    ARRAY(SolidSpec) solids;
    bool swivels;
} PartSpec;

// Never fails. `pack_id` is the prefix that its id may already have.
void part_spec_read(PartSpec *spec, const Json *json, const char *pack_id, PackOrigin origin,
                    const char *place, Problems *problems);
Json *part_spec_write(const PartSpec *spec, const char *pack_id); // of an imported part
void part_spec_destroy(PartSpec *spec);

// `pack_id` is NULL for a shipped part.
void part_spec_type(const PartSpec *spec, const char *pack_id, PartType *type);
// Its last two steps, for a type that is otherwise complete.
void part_spec_settings(const PartSpec *spec, PartType *type);
void part_spec_ports(const PartSpec *spec, PartType *type);
