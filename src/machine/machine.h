// A blueprint at work in a physics world. Knows nothing of levels or screens.
//
//     MachineDef def = {.blueprint = &rover, .group = 1};
//     Machine *machine = machine_create(world, &def, &error);
//     for (;;) {
//         machine_sense(machine);
//         machine_act(machine, &controls);
//         by_world_step(world);
//     }
//
// Its state is flat. To roll back, restore the world and machine_load together.
#pragma once

#include "machine/blueprint.h"
#include "machine/structure.h"

#include <boltyard/physics.h>

// The layer of every machine's shapes.
#define MACHINE_LAYER (1U << 1)
// Sensors see what is on this layer, but no grabber takes hold of it.
#define PERSON_LAYER (1U << 2)
// A distance sensor reads these bits of the `user` of the shape that it hits as the tag.
#define MACHINE_TAG_BITS 0xfU

typedef struct Machine Machine;

typedef struct {
    const Blueprint *blueprint; // copied
    Pose spawn;                 // see blueprint_grid_pose; a zeroed rotation is none
    uint32_t group;             // not 0, and its own: its bodies never collide with each other
    uint32_t user;              // given to each of its bodies
    bool may_sleep;             // false in a challenge, where it must feel the wind at rest
    bool senses_machines;       // its sensors, pads and grabbers notice other machines
} MachineDef;

// NULL, leaving `world` untouched, if the blueprint has no core.
Machine *machine_create(ByWorld *world, const MachineDef *def, Error *error);
// One whose bodies `world` holds already, or is about to: for machine_load to fill in.
Machine *machine_create_detached(ByWorld *world, const MachineDef *def, Error *error);
void machine_remove(Machine *machine);  // takes its bodies out of the world
void machine_destroy(Machine *machine); // frees it, and leaves the world alone

// ---- A tick ----

// For whoever ticks many: starts what a tick needs on its way into the processor's cache.
void machine_prefetch(const Machine *machine);

// All that comes before the physics step, in two halves, for computer_think and a script's writes
// to go between. Sensors and pads come first, and the flight controller and the actuators second.
// `controls` may be NULL, for hands off.
void machine_sense(Machine *machine);
void machine_act(Machine *machine, const Controls *controls);

// `port` indexes the type's `outputs` or `inputs`. A write is clamped to the port's range, and
// overrides the binding or the stick in the next machine_act only.
PortValue machine_read(const Machine *machine, int part, int port);
void machine_write(Machine *machine, int part, int port, float value);
// What an input came to in the last machine_act, whether by a key or by a write.
float machine_read_input(const Machine *machine, int part, int port);

typedef enum {
    MACHINE_GRABBED,
    MACHINE_LET_GO,
    MACHINE_UNCOUPLED,
    MACHINE_DERAILED,
} MachineEventKind;

typedef struct {
    MachineEventKind kind;
    int part;
} MachineEvent;

// What the last machine_act did. Good until the next.
const MachineEvent *machine_events(const Machine *machine, int *count);

// What its wind sensors read: the air's velocity at a place. Until this is set, the air is still.
typedef Vec3 WindReader(const void *context, Vec3 place);
void machine_set_wind(Machine *machine, WindReader *reader, const void *context);
// Stops its jets and rotors, as for want of fuel. It is no state: set it before each machine_act.
void machine_cut_thrust(Machine *machine, bool is_cut);
Vec3 machine_thrust(const Machine *machine, int part); // in newtons; zero unless it is a thruster

// ---- State ----

void machine_save(const Machine *machine, Bytes *out);
// From a machine of the same blueprint. On failure nothing has changed.
bool machine_load(Machine *machine, ByteReader *reader);
uint64_t machine_hash(const Machine *machine, uint64_t hash);

// ---- Where it is ----

const Blueprint *machine_blueprint(const Machine *machine);
const Structure *machine_structure(const Machine *machine); // has the count of bodies
int machine_core(const Machine *machine);                   // the part's index

// A body's frame is the grid's, shifted: use machine_grid_pose to draw its parts.
ByBody machine_body(const Machine *machine, int body);
// Whether joints still link it to the core, and none of them is a rope.
bool machine_body_is_firm(const Machine *machine, int body);
ByBody machine_part_body(const Machine *machine, int part);
// Where the grid stands as this body sees it. A part is at pose_mul(this, part_pose(part)).
Pose machine_grid_pose(const Machine *machine, int body);
Pose machine_part_pose(const Machine *machine, int part);
Vec3 machine_part_velocity(const Machine *machine, int part);
// The part of `body` nearest to a point in the world, as from a contact or a ray; -1 if the body
// is not this machine's.
int machine_part_near(const Machine *machine, ByBody body, Vec3 point);

// What a mesh, a sound or a gauge needs besides the part's pose. Zeroed, the part is as built.
typedef struct {
    float signal;   // -1 to 1: throttle, or the lamp of a grabber, a sensor or a pad
    float position; // its joint's travel in rad or m; rope paid out; a rotor's blade angle
    float speed;    // the rate of that
    float load;     // 0 to 1 of what its motor can give
    float distance; // a sensor's beam, to what it hit or to its range
    bool engaged;   // holding, tripped, pressed or braking
    bool parted;    // a coupling that has fired, or a dolly that has left its rail
    // Where the part would be had its joint not moved, in the frame of its present pose: draw a
    // hinge's base or a piston's foot there. For a winch, the position is the rope's far end.
    Pose mount;
} PartMotion;

PartMotion machine_part_motion(const Machine *machine, int part);
