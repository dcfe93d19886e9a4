// A level's triggers as data: what fires each, and what it switches. They are fired by
// "challenge/director.h".
#pragma once

#include "challenge/level.h"
#include "course/course.h"

// Drops each trigger and action that names something that the level lacks.
void triggers_tidy(Level *level, Problems *problems);
// Lists whatever waits for a trigger that does not exist.
void triggers_check(const Level *level, Problems *problems);

// How many things of a kind the layout has that an action could switch.
int triggers_switchable_count(const Layout *layout, ThingKind kind);
bool action_switches_vent(const Action *action, const Vent *vent);
// Whether the action switches that thing.
bool action_switches(const Action *action, const Layout *layout, ThingKind kind, int index);
