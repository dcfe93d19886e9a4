// Fires a level's triggers during a run, and keeps track of the lines and views that they show.
#pragma once

#include "challenge/goals.h"
#include "course/air/air.h"

// The trigger whose lines, or whose views, are being shown one after another.
typedef struct {
    uint32_t trigger; // 1 + its index, or 0
    uint32_t age;     // in ticks
} Cue;

// Flat; zeroed, nothing has fired.
typedef struct {
    uint32_t causes, fired; // a bit for each trigger: its cause holds; it has fired
    Cue lines, views;
} Director;

// `air` is NULL if the level has none.
void director_fire(Director *director, const Level *level, const Situation *situation,
                   const Goals *goals, Course *course, ByWorld *physics, Air *air,
                   GameEvents *events);
// Call it on every tick, also once the run is over, so that the last line goes away.
void director_age(Director *director, const Level *level);

// The ACTION_SAY or ACTION_CAMERA that is showing, or NULL. `age` may be NULL.
const Action *director_showing(const Director *director, const Level *level, ActionKind kind,
                               float *age);
