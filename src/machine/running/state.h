// What a running machine is made of. Private to this folder: everyone else uses machine.h.
#pragma once

#include "machine/computer.h"
#include "machine/graph/schedule.h"
#include "machine/machine.h"
#include "machine/mixer.h"

#define TICK (1.0f / BY_TICKS_PER_SECOND)
#define SIGNAL_ON 0.5f // above this, a signal counts as on

// Of every body, a second.
#define LINEAR_DAMPING 0.05f
#define ANGULAR_DAMPING 0.1f

typedef enum {
    DEVICE_ENGAGED = 1 << 0, // a sensor that is tripped, or a pad that is triggered
    DEVICE_PARTED = 1 << 1,  // its joint is gone for good
    DEVICE_TOGGLED = 1 << 2,
    DEVICE_KEY_DOWN = 1 << 3, // a toggle's key, in the last tick
    DEVICE_TOUCHED = 1 << 4,  // a pad, until it has lingered
    DEVICE_SLOWING = 1 << 5,  // a wheel whose throttle is being eased off
} DeviceFlag;

// All that changes about one working part. It is saved and hashed as it lies, so has no padding.
typedef struct {
    ByJoint joint, grip;
    ByBody held;
    uint32_t flags; // DeviceFlag
    uint32_t tag;   // of what a sensor sees
    float signal, brake;
    float command;       // where its motor is being led: a throttle, an angle or a length
    float distance;      // a sensor's
    float phase;         // of a rotor's blades
    float linger, pulse; // a pad's seconds left
    uint32_t written;    // a bit for each input port
    float writes[PART_MAX_PORTS];
} DeviceState;

// A part that does anything, with what can be worked out about it once.
typedef struct {
    const Part *part;
    int index;      // of the part
    int body, host; // its own body, and that across its joint or -1
    Vec3 offset;    // of its cell, in its body's frame
    Vec3 direction; // that it pushes, grabs or throws, likewise
    Vec3 beam;      // a sensor's, likewise
    Binding binding;
    int source; // the device that its binding listens to, or -1
    Key brake_key;

    PartRating rating;
    PartTravel travel;
    RailRun run;    // a dolly's
    bool has_motor; // and a joint for it to work
    bool recentres;
    float sense;    // ±1: which way a positive signal turns it
    float response; // how fast a position motor closes on its target, a second
    float slowing;  // rad/s² or m/s² that it can count on to stop what it carries
    Vec3 stance;    // a wheel or a steering hinge, from the middle of the axle that does not steer
    bool follows_steering; // a wheel's speed, or a hinge's angle, suits the circle being driven
} Device;

typedef struct {
    float height;       // being held
    float lift_trim;    // m·s of height error
    Vec3 attitude_trim; // pitch, yaw and roll that it takes to keep still
    uint32_t started, landed;
    float pressed_down; // seconds for which it has been told to descend and could not
} FlightState;

typedef struct {
    int device; // the controller's
    Mixer mixer;
    Key keys[SETTING_KEY_SLIDE_RIGHT - SETTING_KEY_FORWARD + 1];
    float sticks[4]; // pitch, yaw, roll and climb in the last tick: only to be shown, so not state
} Flight;

typedef struct {
    Vec3 origin; // on the grid
    float mass;
    int piece;        // the lowest body that joints still link it to
    float piece_mass; // of all those together
    int frame;        // as `piece`, but not by ropes
} MachineBody;

// Where a graph has got to. It is saved as it lies, so has no padding.
typedef struct {
    int32_t state, next; // of the last tick, and of the coming one
    uint32_t ticks;      // in `state`
    uint32_t has_run;
    int32_t winner_state, winner_step; // the Go to that won the last tick; -1 and 0 for none
} ComputerPlace;

typedef struct {
    Schedule schedule;
    ARRAY(ComputerPlace) place; // one, or none if the machine runs no graph
    ARRAY(GraphValue) memories;
    ARRAY(GraphValue) values; // the schedule's, of which the wires change
} Computer;

struct Machine {
    ByWorld *world;
    Blueprint blueprint;
    Structure structure;
    int core;
    bool may_sleep;
    ByFilter filter; // what its sensors, pads and grabbers pass over
    uint64_t design; // a hash of its parts' types and places

    WindReader *wind; // or NULL
    const void *wind_context;
    bool thrust_is_cut;

    ARRAY(MachineBody) bodies;
    ARRAY(ByBody) handles; // one for each body
    ARRAY(ByGeometry) hulls;
    ARRAY(int) device_of; // for each part, or -1
    ARRAY(Device) devices;
    ARRAY(DeviceState) states; // one for each device
    ARRAY(Flight) flights;
    ARRAY(FlightState) flight_states;
    int lead_steering; // the device that sets the circle being driven, or -1
    Vec3 widest_stance;
    float footing; // how hard it can speed up or slow down without tipping, in g
    int chassis;   // the body that holds its first wheel, or -1 if it does not stand between axles

    Computer computer;

    ARRAY(MachineEvent) events;
    ARRAY(ByTouch) touches; // room to work in
};

// NULL if there is no such part, or it does nothing.
static inline const Device *device_of_part(const Machine *machine, int part) {
    bool works =
        part >= 0 && part < machine->device_of.count && machine->device_of.items[part] >= 0;
    return works ? &machine->devices.items[machine->device_of.items[part]] : NULL;
}

static inline DeviceState *device_state(const Machine *machine, const Device *device) {
    return &machine->states.items[device - machine->devices.items];
}

static inline ByBody device_body(const Machine *machine, const Device *device) {
    return machine->handles.items[device->body];
}

// One that is disconnected falls off, and has no say in how the rest drives.
static inline bool device_is_own_wheel(const Machine *machine, const Device *device) {
    return part_type_is_wheel(device->part->type) &&
           !machine->structure.links.items[device->index].disconnected;
}

static inline void device_flag(DeviceState *state, DeviceFlag flag, bool on) {
    state->flags = on ? state->flags | flag : state->flags & ~(uint32_t)flag;
}

// In rad/s, for show. Thrust goes as the square of it.
static inline float rotor_speed(const Device *device, const DeviceState *state) {
    return device->sense * device->part->type->thruster.spin * scalar_sqrt(state->signal);
}

static inline uint32_t shape_user_of_pad(int part) {
    return (uint32_t)(part + 1) * (MACHINE_TAG_BITS + 1);
}

// colliders.c
void colliders_create(Machine *machine);

// assembly.c
void assembly_create_bodies(Machine *machine, const MachineDef *def);
void assembly_create_joints(Machine *machine);
void assembly_find_pieces(Machine *machine); // again whenever a joint goes

// computer.c
void computer_create(Machine *machine);
void computer_destroy(Computer *computer);
bool computer_place_is_sound(const Computer *computer, const ComputerPlace *place);
uint64_t computer_hash(const Computer *computer, uint64_t hash);

// devices.c
void devices_create(Machine *machine);

// senses.c
void senses_gather_touches(Machine *machine, ByBody body); // into `touches`

// signals.c
void signals_update(Machine *machine, const Controls *controls);
bool signals_written(const Machine *machine, const Device *device, PortRole role, float *value);

// steering.c
void steering_measure(Machine *machine);
float steering_angle(const Device *hinge, float lock);
float steering_curvature(const Machine *machine);
float steering_wheel_share(const Machine *machine, const Device *wheel, float curvature);

// wheels.c
void wheels_measure(Machine *machine);
float wheels_ease_throttle(const Machine *machine, const Device *wheel, float wanted);
// 1 if it is rearing up on its back wheels, -1 if on its front ones, or else 0.
float wheels_rearing(Machine *machine);
ByMotor wheels_motor(const Machine *machine, const Device *wheel, float curvature, float rearing);
ByMotor wheels_brake(const Machine *machine, const Device *wheel);

// flight.c
void flight_update(Machine *machine, const Flight *flight, FlightState *state,
                   const Controls *controls);

// motors.c
void motors_update(Machine *machine);

// tools.c
void tools_update(Machine *machine);
void tools_grip(Machine *machine, const Device *device, ByBody load); // as they stand now
