// A real machine in a real world, and ways to drive it and measure it.
//
//     Rig rig = rig_create(*state, (RigDef){.preset = "rover"});
//     rig_run(&rig, "W D", 2);
//     assert_true(rig_position(&rig, "core").x < 0);
//     rig_destroy(&rig);
//
// Parts are named by id, or else by type.
#pragma once

#include "machine/machine.h"
#include "machine/sketch.h"

#define GRAVITY 9.81f
#define TICK (1.0f / BY_TICKS_PER_SECOND)

typedef struct {
    const char *preset;
    const char *parts;          // as in sketch.h; added to the preset, if there is one
    const Blueprint *blueprint; // in place of both
    float height;               // of its lowest cells' centres; by default it stands on the ground
    float slope;                // degrees at which the ground, and the machine, rise towards +Z
    bool pinned;                // the core's body is fixed, cell (0, 0, 0) being at `height`
    bool in_space;              // no ground and no gravity
    bool may_sleep;
} RigDef;

typedef struct {
    ByWorld *world;
    Machine *machine;
    Controls controls;
} Rig;

Rig rig_create(const Catalogue *catalogue, RigDef def);
void rig_destroy(Rig *rig);

void rig_wall(Rig *rig, Vec3 centre, Vec3 size);
ByBody rig_crate(Rig *rig, Vec3 centre, Vec3 size, float mass);

// Holds exactly these keys, as "W D", until the next call.
void rig_hold(Rig *rig, const char *keys);
void rig_act(Rig *rig); // a tick, less the step of the physics
void rig_tick(Rig *rig);
void rig_run(Rig *rig, const char *keys, float seconds);

int rig_part(const Rig *rig, const char *part);
ByBody rig_body(const Rig *rig, const char *part);
Vec3 rig_position(const Rig *rig, const char *part);
Vec3 rig_velocity(const Rig *rig, const char *part);
Vec3 rig_axis(const Rig *rig, const char *part, int axis); // its own X, Y or Z
float rig_heading(const Rig *rig);                         // of the core: degrees, rising leftwards
PartMotion rig_motion(const Rig *rig, const char *part);
float rig_read(const Rig *rig, const char *part, const char *port);
void rig_write(Rig *rig, const char *part, const char *port, float value);
Vec3 rig_momentum(const Rig *rig);
