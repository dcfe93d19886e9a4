// A world's machines, crates and players, one at a time: for a prediction that takes a few of them
// back to a snapshot and steps those again, while all the others stay as they are.
//
//     world_graft(predicted, &confirmed, actors, count);
//     for (tick = confirmed.tick; tick < now; tick++) {
//         world_obey(predicted, orders_of_those_actors...);
//         world_step_actors(predicted, tick, actors, count);
//     }
//
// For actors that meet no other, that gives the same bits as stepping the whole world.
#pragma once

#include "world/world.h"

// Names one of them. In order, they are the machines, the crates and the players, each by number.
typedef uint32_t Actor;
typedef ARRAY(Actor) Actors;

Actor actor_of_vehicle(uint32_t id);
Actor actor_of_player(int number);

typedef struct {
    Actor actor;
    uint32_t builds;            // changes when it is put somewhere afresh
    int first_pose, pose_count; // among the game's
    int core;                   // which of its own poses the others hang from
    Vec3 middle;                // in the frame of that pose
    int player;                 // who it is, or who drives it; or -1
    int bodies;                 // in the physics
    bool awake;
    Bounds bounds; // roughly
    Vec3 trace;    // a sum that any movement of any of its bodies changes, by about as much
} ActorSurvey;

typedef ARRAY(ActorSurvey) ActorSurveys;

// Replaces what `out` held by all the actors, in order.
void world_survey(const World *world, ActorSurveys *out);
Vec3 world_actor_trace(const World *world, Actor actor); // zero if there is no such actor

// Where it is in a list whose items each begin with an Actor, in order; or -1.
int actors_search(const void *items, int count, size_t item_size, Actor actor);
int actors_find(const ActorSurveys *actors, Actor actor); // likewise

// Two that cannot be stepped apart: a driver and their machine, or a machine and its load.
typedef struct {
    Actor a, b;
} ActorTie;

typedef ARRAY(ActorTie) ActorTies;

void world_list_ties(const World *world, ActorTies *out); // appends

// Whether it is in both, built alike, and with the same driver and the same joints.
bool world_actor_fits(const World *world, const GameSnapshot *snapshot, Actor actor);
// Gives these, which all fit and are all different, the state that they have in the snapshot.
void world_graft(World *world, const GameSnapshot *snapshot, const Actor *actors, int count);
// All of the step that follows `tick` but its orders, for these alone. Its events are the
// machines' own, without impacts. It leaves the world's count at tick + 1.
void world_step_actors(World *world, uint32_t tick, const Actor *actors, int count);
