// How the cube turns in the player's hands. Axes are the player's: X to their right, Y up and Z
// towards them. It has weight, and when it is let go it settles square.
//
//     W S, or the arrows   tip it away and towards      a tap is a quarter turn
//     A D, or the arrows   spin it; with Shift, roll it
//     Q E                  roll it
//     Space                with any of those: only lean it, until they are let go
//     F                    while down, it stays where it is left
#pragma once

#include "game/input.h"
#include "maze/pipes.h"

#define CUBE_LEAN (35 * RADIANS_PER_DEGREE)

typedef struct {
    Quat turn;         // from its own frame to the player's
    Quat rest;         // the square attitude that it is making for
    Quat rest_before;  // the last tap
    Vec3 spin;         // radians a second
    Vec3 push;         // of the keys, in the last tick
    int32_t tap_ticks; // for which a press still counts as a tap
    int32_t is_leaning;
} Cube;

// A frame's `orders` while a hand drags the cube: the spin that it asks for, in mrad/s.
typedef struct {
    int16_t spin[3];
} Grip;

Grip cube_grip(Vec3 spin); // or as much of it as a hand may ask for
Vec3 grip_spin(Grip grip);

Cube cube_at_rest(void);
// True if it has just come home to a square attitude.
bool cube_step(Cube *cube, const InputFrame *input);

Vec3 cube_down(const Cube *cube);    // in its own frame
bool cube_is_calm(const Cube *cube); // it has all but stopped
// W, S, Q or E: the key that brings a level way of the resting cube down. Otherwise KEY_NONE.
Key cube_key_towards(const Cube *cube, Way way);
