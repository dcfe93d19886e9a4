// What each thruster can do for a flight controller, measured off the machine as built.
#pragma once

#include "machine/structure.h"

typedef struct {
    int part;
    float spin;             // a rotor's direction, ±1
    float climb;            // the share of its thrust that lifts
    float pitch, yaw, roll; // ±1: its share of the machine's authority nose down, right and right
} MixerRow;

typedef struct {
    int controller;       // the part, or -1 if the machine has none
    ARRAY(MixerRow) rows; // for each thruster bound to it, with the player's overrides applied
    float mass;           // that it flies
    float lift;           // N at full throttle
    bool can_pitch, can_yaw, can_roll;
} Mixer;

// `controller` is a part's index, or -1 for the first.
Mixer mixer_of(const Blueprint *blueprint, const Structure *structure, int controller);
void mixer_destroy(Mixer *mixer);
const MixerRow *mixer_row(const Mixer *mixer, int part); // or NULL
