// How far a run has got with each of its level's objectives: holds, latches and their order.
#pragma once

#include "challenge/objectives.h"

// Flat; zeroed, nothing is done.
typedef struct {
    uint32_t held[LEVEL_OBJECTIVE_LIMIT]; // ticks on end for which it has been true
    uint32_t done[LEVEL_OBJECTIVE_LIMIT];
} Goals;

void goals_update(Goals *goals, const Level *level, const Situation *situation, GameEvents *events);

bool goals_locked(const Goals *goals, const Level *level, int index);
float goals_held(const Goals *goals, const Level *level, int index); // 0 to 1 of its hold
// Whether there is something to do, and all of it is done.
bool goals_complete(const Goals *goals, const Level *level);
// The first thing to avoid that has happened, or -1.
int goals_failed(const Goals *goals, const Level *level);
// The props counted by the objectives that are open.
int goals_score(const Goals *goals, const Level *level, const Situation *situation);
