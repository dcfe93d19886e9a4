// What happened in a tick, for sounds, sparks and the timeline. Events are outside the state and
// the hash. Each carries its tick, so that whoever has played it can skip it after a rollback.
#pragma once

#include "base/array.h"
#include "base/maths.h"

typedef enum {
    GAME_IMPACT,   // strength: the impulse, N·s
    GAME_LAUNCHED, // index: the launcher
    GAME_WELDED,   // index: the upper prop
    GAME_PLATE_PRESSED,
    GAME_PLATE_RELEASED,
    GAME_GRABBED, // index: the part, for these three
    GAME_DROPPED,
    GAME_UNCOUPLED,
    GAME_GOAL_DONE,
    GAME_GOAL_UNDONE,
    GAME_TRIGGERED,
    GAME_CRASHED,   // the machine has exploded. strength: how fast it hit, m/s
    GAME_RESPAWNED, // everything has jumped: do not blend poses across it
    GAME_ENDED,     // the status says how
} GameEventKind;

typedef struct {
    GameEventKind kind;
    uint32_t tick; // the game's count once the step that made it was over
    int index;     // of the plate, goal, trigger...
    Vec3 position;
    float strength;
    uint32_t subject; // in a game of many machines, which one
} GameEvent;

typedef ARRAY(GameEvent) GameEvents;
