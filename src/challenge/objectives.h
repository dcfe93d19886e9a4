// The nine objectives: what each needs a level to hold, what it is called, and when it is true.
#pragma once

#include "challenge/level.h"
#include "course/course.h"

typedef struct {
    char text[TEXT_SIZE(120)];
} ObjectiveLabel;

// Its own label, or else one made up from what it asks: "Get crate into bay".
ObjectiveLabel objective_label(const Objective *objective);
// Unless the level says otherwise, a hoop stays done, and so does a goal that another comes after.
bool objective_latches(const Level *level, int index);
// Fails, with the reason, if it names something that the layout lacks. Clears what its type
// ignores.
bool objective_tidy(Objective *objective, const Layout *layout, const char *place,
                    Problems *problems);

// What objectives and triggers look at.
typedef struct {
    const Course *course;
    const ByWorld *physics;
    bool has_core;
    Vec3 core;
    uint32_t clock; // ticks
} Situation;

typedef struct {
    bool met;
    int count, wanted; // for those that count props; otherwise both 0
    float distance;    // still to go, in metres; 0 if that has no meaning
} Measure;

Measure objective_measure(const Objective *objective, const Situation *situation);
