// A level played by a real machine, in a test. Levels and parts are written as for "quoted.h".
//
//     Trial trial = trial_start(&(TrialDef){"'deadline': 5", ROVER, "0:+W"});
//     assert_int_equal(trial_run(&trial, 10).outcome, OUTCOME_LOST);
//     trial_end(&trial);
#pragma once

#include "challenge/challenge.h"
#include "game/key_script.h"

#define PART(type, x, y, z, more) "{'type':'" type "','cell':[" #x "," #y "," #z "]" more "},"
#define AXLE(z)                                                                                    \
    PART("beam", 0, 0, z, "") PART("wheel", 2, 0, z, "") PART("wheel", -2, 0, z, ",'rot':4")
#define ROTOR(x, z) PART("propeller", x, 1, z, ",'config':{'binding':{'mode':'flight'}}")

// Costs 16, weighs 11.76 kg and is one cell high. Drives on W, A, S and D.
#define ROVER PART("core", 0, 0, 0, "") AXLE(1) AXLE(-1)
// Holds its height. Space climbs, and W flies forward.
#define DRONE                                                                                      \
    PART("core", 0, 0, 0, "")                                                                      \
    PART("beam", 0, 0, 1, "")                                                                      \
    PART("beam", 0, 0, -1, "")                                                                     \
    PART("controller", 0, 1, 0, "") ROTOR(1, 1) ROTOR(1, -1) ROTOR(-1, 1) ROTOR(-1, -1)
// E raises its table, whose top is 1.5 m above its foot, by 1.2 m.
#define JACK                                                                                       \
    PART("panel", 0, 0, 0, "")                                                                     \
    PART("core", 2, 0, 0, "") PART("piston", 0, 1, 0, "") PART("panel", 0, 2, 0, "")

typedef struct {
    const char *level; // what is between its braces; it must read with no problem
    const char *parts; // NULL for the course alone
    const char *keys;
    uint32_t seed;
    bool fun;
    const char *preset; // a ready-made machine, in place of `parts`
} TrialDef;

typedef struct {
    Catalogue *catalogue;
    Challenge *challenge; // NULL if the machine was refused
    Error refusal;
    Game *game;
    KeyScript keys;
    InputFrame input;
    int events[GAME_ENDED + 1]; // how many of each kind there have been
} Trial;

Trial trial_start(const TrialDef *def);
void trial_end(Trial *trial);

void trial_step(Trial *trial);
void trial_respawn(Trial *trial); // asks for one, which takes a tick
// For so many seconds more, or until the run ends.
GameStatus trial_run(Trial *trial, float seconds);
// The whole of one, for up to 20 s.
GameStatus trial_play(const TrialDef *def);

Vec3 trial_core(const Trial *trial);
ByBody trial_prop_body(const Trial *trial, const char *id);
Vec3 trial_prop(const Trial *trial, const char *id);
Vec3 trial_prop_velocity(const Trial *trial, const char *id);
Vec3 trial_thing(const Trial *trial, ThingKind kind, int index); // where it is
