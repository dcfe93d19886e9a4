// A level being played: its course, the player's machine, and the objectives, triggers and rules
// that judge them. It is stepped, saved and hashed through "game/game.h".
//
//     ChallengeDef def = {&level, &rover, catalogue, .seed = 1};
//     Challenge *challenge = challenge_create(&def, &error);
//     game_step(challenge_game(challenge), &input);
//
// Its poses are the course's (see course_index), then machine_grid_pose of each of the machine's
// bodies.
#pragma once

#include "challenge/objectives.h"
#include "course/air/air.h"
#include "game/game.h"
#include "machine/catalogue.h"
#include "machine/machine.h"

typedef struct Challenge Challenge;

typedef struct {
    const Level *level;         // copied
    const Blueprint *blueprint; // copied. NULL runs the course alone, for a tour or a picture
    const Catalogue *catalogue; // that the blueprint's parts are from
    uint32_t seed;
    bool fun;             // see rules_lift
    bool unseen, stilled; // its air, if it has any: see AirDef
    Air *felt_air;        // for a builder, and else NULL: see SortieDef
} ChallengeDef;

// NULL, with the first reason, if rules_admit refuses the machine or its start is in the rock.
Challenge *challenge_create(const ChallengeDef *def, Error *error);
void challenge_destroy(Challenge *challenge);

Game *challenge_game(Challenge *challenge);
const ByWorld *challenge_physics(const Challenge *challenge);
const Level *challenge_level(const Challenge *challenge); // as played, so after rules_lift
const Course *challenge_course(const Challenge *challenge);
const Machine *challenge_machine(const Challenge *challenge); // NULL if it has none
// The seed of this attempt. Each respawn draws the next from it.
uint32_t challenge_seed(const Challenge *challenge);

// NULL unless the level has air.
const Air *challenge_air(const Challenge *challenge);
FlightStatus challenge_flight(const Challenge *challenge); // of a level that has

typedef struct {
    bool done;
    bool locked; // waits for the objective that it comes after
    float held;  // 0 to 1 of its hold
    Measure measure;
} GoalStatus;

// For each of the level's objectives. One that `fails` is a thing to avoid: show it apart.
GoalStatus challenge_goal(const Challenge *challenge, int objective);

// The line that a trigger is showing, and the view that one has moved the camera to; NULL if there
// is none just now. `age`, which may be NULL, gets the seconds since it began.
const Action *challenge_dialogue(const Challenge *challenge, float *age);
const Action *challenge_camera(const Challenge *challenge, float *age);
