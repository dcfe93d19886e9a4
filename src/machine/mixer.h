// What each thruster can do for a flight controller, measured off the machine as built.
#pragma once

#include "machine/structure.h"

typedef struct {
    int part;
    float spin;             // a rotor's direction, ±1
    float climb;            // the share of its thrust that lifts
    float pitch, yaw, roll; // ±1: its share of the machine's authority nose down, right and right
    float thrust;           // N at full throttle
    Vec3 torque;            // Nm of pitch, yaw and roll at full throttle
} MixerRow;

typedef struct {
    int controller;       // the part, or -1 if the machine has none
    ARRAY(MixerRow) rows; // for each thruster bound to it, with the player's overrides applied
    float mass;           // that it flies
    float lift;           // N at full throttle
    bool can_pitch, can_yaw, can_roll;
    Vec3 agility; // rad/s² of pitch, yaw and roll, were each thruster moved by its whole gain
} Mixer;

// `controller` is a part's index, or -1 for the first.
Mixer mixer_of(const Blueprint *blueprint, const Structure *structure, int controller);
void mixer_destroy(Mixer *mixer);
const MixerRow *mixer_row(const Mixer *mixer, int part); // or NULL
