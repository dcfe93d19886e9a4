// How the player's keys, a sensor or the flight controller become the signal that works a part.
#pragma once

#include "base/keys.h"

#include <stdbool.h>
#include <stdint.h>

#define PART_ID_SIZE 48 // bytes in the id of a placed part, with its NUL
#define KEY_FULLY_DOWN 255

// All that a machine knows of its driver in one tick. Every key is analogue: a keyboard gives 0 or
// KEY_FULLY_DOWN, and a gamepad's stick or trigger presses the key that it stands for part way.
typedef struct {
    uint8_t depth[KEY_COUNT];
} Controls;

// From 0 to 1. KEY_NONE is never down.
float controls_depth(const Controls *controls, Key key);

typedef enum {
    BINDING_DRIVE,
    BINDING_AXIS,
    BINDING_HOLD,
    BINDING_TOGGLE,
    BINDING_SENSOR,
    BINDING_FLIGHT,
    BINDING_ALWAYS,
    BINDING_MODE_COUNT,
    BINDING_NONE = BINDING_MODE_COUNT, // what a mode unknown to us reads as; its signal is 0
} BindingMode;

typedef enum {
    BINDING_POS,
    BINDING_NEG,
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_KEY_COUNT,
} BindingKey;

typedef struct {
    BindingMode mode;
    Key keys[BINDING_KEY_COUNT]; // a mode uses the first `key_count`
    int side;                    // drive: 1 is left, -1 right, and 0 finds it from the part
    bool invert;                 // sensor
    char source[PART_ID_SIZE];   // sensor: its id. flight: the controller's, or empty for the first
} Binding;

typedef struct {
    const char *name; // in files
    const char *label, *blurb;
    int key_count;
    const char *key_labels[BINDING_KEY_COUNT];
    bool has_source;
} BindingModeInfo;

const BindingModeInfo *binding_mode_info(BindingMode mode); // BINDING_NONE has one too
extern const char *const binding_mode_names[];              // in order, ending with NULL
BindingMode binding_mode_named(const char *name);           // BINDING_NONE if there is none

bool binding_equal(const Binding *a, const Binding *b);

// One wheel's share of the throttle and the steering (right is positive), each ±1. The throttle
// backs off to leave room for the turn, and the steering swaps over in reverse.
float binding_drive_mix(float throttle, float steering, int side);
