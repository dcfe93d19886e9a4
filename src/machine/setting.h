// What a player can set on a placed part. Each part type has a table of these, and the one table
// reads, clamps, writes and prices a setting, and lays out the inspector.
#pragma once

#include <stdbool.h>

// What a setting does. Two may share a key in files, as "spin" is a turntable's speed and a
// rotor's direction, but no part has both.
typedef enum {
    SETTING_POWER,        // multiplies speed, or thrust
    SETTING_TORQUE,       // multiplies torque or force
    SETTING_TORQUE_NM,    // the torque itself
    SETTING_TENSION,      // multiplies torque or force, as imported machines have it
    SETTING_SPIN_RATE,    // rad/s
    SETTING_TURN_SPEED,   // degrees a second
    SETTING_TRAVEL_SPEED, // m/s
    SETTING_SWEEP,        // degrees each way
    SETTING_ANGLE_A,      // degrees
    SETTING_ANGLE_B,      // degrees
    SETTING_STROKE,       // m
    SETTING_TRAVEL,       // m
    SETTING_STIFFNESS,    // N/m
    SETTING_DAMPING,      // N·s/m
    SETTING_SEPARATION,   // m/s
    SETTING_ROPE,         // m on the drum
    SETTING_RATIO,        // turns for each turn of the leader
    SETTING_FOLLOWS,      // the leader
    SETTING_FLIP,
    SETTING_RECENTRE,
    SETTING_BRAKE_KEY,
    SETTING_AIM,        // degrees to the sensor's left
    SETTING_THRESHOLD,  // share of the sensor's range in which it does not trip
    SETTING_PAD_MODE,   // 0 while pressed, 1 once
    SETTING_PAD_LINGER, // s
    SETTING_ROTOR_SPIN, // ±1
    SETTING_GAIN_CLIMB, // overrides of the flight controller's mixer
    SETTING_GAIN_PITCH,
    SETTING_GAIN_YAW,
    SETTING_GAIN_ROLL,
    SETTING_KEY_FORWARD, // the flight controller's sticks
    SETTING_KEY_BACK,
    SETTING_KEY_LEFT,
    SETTING_KEY_RIGHT,
    SETTING_KEY_UP,
    SETTING_KEY_DOWN,
    SETTING_KEY_SLIDE_LEFT,
    SETTING_KEY_SLIDE_RIGHT,
    SETTING_ROLE_COUNT,
} SettingRole;

// Every value is held as a float.
typedef enum {
    SETTING_NUMBER,
    SETTING_FLAG,   // 0 or 1
    SETTING_SIGN,   // 1 or -1, named by `choices` in that order
    SETTING_CHOICE, // an index into `choices`
    SETTING_KEY,    // a Key
    SETTING_PART,   // another part, whose id is the part's `follows`
} SettingKind;

typedef struct {
    const char *name; // in files
    const char *label;
} SettingChoice;

typedef struct {
    SettingRole role;
    SettingKind kind;
    const char *key;
    const char *within; // the object of `config` that holds it, if not `config` itself
    const char *label;
    const char *unit;
    float scale; // the player is shown value × scale, in `unit`
    float min, max, fallback, step;
    SettingChoice choices[2];
    bool priced;    // multiplies the part's cost by value / fallback, where that is above 1
    bool automatic; // until it is set, the machine works the value out: see mixer.h and keymap.h
    bool unclamped; // a file's value is used even outside min...max
    bool imported;  // serves imported machines: show it only where it is already set
} Setting;

// The row that a part's own table starts from.
const Setting *setting_template(SettingRole role);
