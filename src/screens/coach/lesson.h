// A lesson is a level of the campaign with a list of steps, from content/lessons/ID.json. Each step
// says what is to come about, not which buttons do it: "advice.h" finds the way from wherever the
// player is. docs/lessons.md has the format.
#pragma once

#include "challenge/level.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"

typedef enum {
    STEP_READ,
    STEP_OPEN,
    STEP_PLACE,
    STEP_BIND,
    STEP_SET,
    STEP_NODE,
    STEP_LINK,
    STEP_VALUE,
    STEP_STATE,
    STEP_SCRIPT,
    STEP_STEER, // this and the rest are done in a run, one after another
    STEP_FLY,
    STEP_WORK,
    STEP_WATCH,
    STEP_KIND_COUNT,
} StepKindId;

typedef enum {
    UNTIL_GOAL, // the objective is done
    UNTIL_PAST, // the core has passed `value` along Z
    UNTIL_HOLDING,
} StepUntil;

typedef struct {
    StepKindId kind;
    char say[TEXT_SIZE(260)];
    char point[TEXT_SIZE(40)]; // a widget's id
    Id on;                     // the screen that it is on, if not the studio

    Id part; // a type's id
    Vec3 at; // the cell of the part that it is put on, or is about
    Face face;
    bool mirror;
    char key[TEXT_SIZE(20)]; // one to suggest; or the setting's
    float value;

    int32_t state;              // of the graph, from 0
    char node[TEXT_SIZE(60)];   // as the node menu's id has it: "write.left.throttle"
    char socket[TEXT_SIZE(20)]; // an input of that
    char from[TEXT_SIZE(60)];   // the node whose first output is linked to it
    char text[TEXT_SIZE(80)];   // a line of a script; or the widget that shows a thing is open

    int32_t goal; // an objective, from 1
    StepUntil until;
    bool back, brakes, taps;
} LessonStep;

typedef struct {
    ARRAY(LessonStep) steps;
    char farewell[TEXT_SIZE(200)]; // once it is won
    Blueprint finished;            // its proof's machine: what the steps lead to
} Lesson;

// False if the level is no lesson. `problems` may be NULL.
bool lesson_load(Lesson *out, const Level *level, const Catalogue *catalogue, Problems *problems);
void lesson_destroy(Lesson *lesson);

Cell step_cell(const LessonStep *step);
