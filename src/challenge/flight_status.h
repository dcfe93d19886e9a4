// How a flight through a level's air is going, for gauges, cues and pilots.
#pragma once

#include "base/maths.h"

// A landing counts while the machine stands on the pad, within both of these.
#define LANDING_SPEED 0.5f // m/s
#define LANDING_TILT 15.0f // degrees

typedef struct {
    float fuel; // 0 to 1 of a full tank; 1 if there is no limit
    float burn; // newtons of thrust in the last tick
    bool refuelling;
    bool is_stranded;        // it has lain still with no fuel for a while
    Vec3 position, velocity; // of the core
    Vec3 wind;               // the air's own velocity there
    float tilt;              // degrees; positive leans to the right
    bool is_slow;            // enough to touch down: under the slice's `crash_speed`
    bool is_upright;
    int pad;    // that it is standing on, however it stands; or -1
    int landed; // that pad, if the landing counts; or -1
    int target; // the pad of the first landing that is still to be made, or -1

    bool crashed; // from then on it is a wreck: it has no thrust and no keys
    Vec3 crash_position;
    uint32_t crash_age; // ticks

    bool has_sling;
    Vec3 sling_from, sling_to; // the rope's ends, on the machine and on the prop
} FlightStatus;
