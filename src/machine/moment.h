// A running machine caught at one moment, as a document: where its bodies are, how they move, and
// what its parts and its program remember. Unlike machine_save, it names no handle and outlives
// the engine's version; so a machine goes on from it closely, but not to the bit.
#pragma once

#include "base/fields.h"
#include "machine/machine.h"

typedef struct {
    Vec3 at;
    Vec3 turn; // axis × degrees
    Vec3 velocity, spin;
} BodyMoment;

typedef struct {
    int32_t part;
    uint32_t flags;
    float travel; // of its joint, with whole turns
    float signal, command, phase, linger, pulse;
} PartMoment;

typedef struct {
    float height, lift_trim;
    Vec3 attitude_trim;
    bool started, landed;
    float pressed_down;
} FlightMoment;

// Zeroed, it holds nothing. Read, write, copy and destroy it by machine_moment_table.
typedef struct {
    ARRAY(BodyMoment) bodies; // each as machine_grid_pose has it
    ARRAY(PartMoment) parts;  // those that have anything to remember
    ARRAY(FlightMoment) flights;
    Json *program;
} MachineMoment;

extern const FieldTable body_moment_table, machine_moment_table;

// Each is given as seen from `frame`, so that moving the frame moves the whole. `pose` is the
// body's, or any that is fixed to it.
BodyMoment body_moment(const ByWorld *world, ByBody body, Pose pose, Pose frame);
Pose body_moment_pose(const BodyMoment *moment, Pose frame);

MachineMoment machine_moment(const Machine *machine, Pose frame);
bool machine_moment_fits(const MachineMoment *moment, int body_count);
// For a machine that has just been created, and a moment that fits it. Loads are taken up after.
void machine_resume(Machine *machine, const MachineMoment *moment, Pose frame);

ByBody machine_held(const Machine *machine, int part); // zeroed unless it is a grabber with a load
// Has an empty grabber hold `load`, as the two stand now. Does nothing to any other part.
void machine_hold(Machine *machine, int part, ByBody load);
