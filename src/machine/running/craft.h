// A flight controller with the thrusters that are still joined to it, and the sharing out of what
// it asks for among them.
#pragma once

#include "machine/running/state.h"

#define NEGLIGIBLE 0.0001f
// A whole effort of pitch, yaw or roll moves a throttle by this much of its gain.
#define EFFORT_THROTTLE 0.45f

typedef struct {
    Machine *machine;
    const Flight *flight;
    int piece;  // of the machine that the controller is on
    float lift; // N for each unit of collective throttle
} Craft;

Craft craft_of(Machine *machine, const Flight *flight);
bool craft_carries(const Craft *craft, const Device *device);

// Where the throttles run out, lean comes first, then lift, then yaw. To make room for the lean it
// lowers `collective` as far as need be, or raises it as far as `idle`.
void craft_set_throttles(const Craft *craft, float collective, float idle, Vec3 efforts);
