// The ten objectives: what each needs a level to hold, what it is called, and when it is true.
#pragma once

#include "challenge/flight_status.h"
#include "challenge/level.h"
#include "course/course.h"

typedef struct {
    char text[TEXT_SIZE(120)];
} ObjectiveLabel;

// Its own label, or else one made up from what it asks: "Get crate into bay".
ObjectiveLabel objective_label(const Objective *objective);
// Unless the level says otherwise, a hoop stays done, and so does a goal that another comes after.
bool objective_latches(const Level *level, int index);
bool objective_counts(const Objective *objective);      // props, so that it can score
bool objective_is_portable(const Objective *objective); // the older format has its type
// False for a key of objective_table that its type has no use for.
bool objective_reads(const Objective *objective, const char *key);
// Fails, with the reason, if it names something that the layout lacks. Clears what its type
// ignores.
bool objective_tidy(Objective *objective, const Layout *layout, const char *place,
                    Problems *problems);

// What objectives and triggers look at.
typedef struct {
    const Course *course;
    const Vec3 *props; // where each of the course's is
    bool has_core;
    Vec3 core;
    uint32_t clock;      // ticks
    FlightStatus flight; // zeroed, unless the level has air
} Situation;

typedef struct {
    bool met;
    int count, wanted; // for those that count props; otherwise both 0
    float distance;    // still to go, in metres; 0 if that has no meaning
} Measure;

// `prop` is an index, or -1 for the core. One that is out of play is in no zone.
bool situation_in_zone(const Situation *situation, int prop, const Zone *zone);
Measure objective_measure(const Objective *objective, const Situation *situation);
