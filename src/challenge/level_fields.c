// The keys, ranges and fallbacks of a level. Those of its course are in course/layout_fields.c.

#include "challenge/level.h"

static const char *const objective_names[OBJECTIVE_TYPE_COUNT + 1] = {
    "propInZone",  "coreInZone",      "platePressed",   "propsStacked", "survived",
    "propsInZone", "propThroughHoop", "allPropsInZone", "propAbove",    "landed"};

static const Field objective_fields[] = {
    {"id", FIELD_AT(Objective, id), FIELD_ID, .label = "Name", .own = true},
    {"type", FIELD_AT(Objective, type), FIELD_CHOICE, .label = "Kind", .choices = objective_names,
     .fallback = OBJECTIVE_UNKNOWN},
    {"label", FIELD_AT(Objective, label), FIELD_TEXT, .label = "Label"},
    {"prop", FIELD_AT(Objective, prop), FIELD_ID, .label = "Prop"},
    {"props", FIELD_AT(Objective, props), FIELD_LIST, .label = "Props", .element = &id_element,
     .limit = LAYOUT_PROP_LIMIT, .own = true},
    {"stack", FIELD_AT(Objective, heap), FIELD_ID, .label = "Heap", .own = true},
    {"zone", FIELD_AT(Objective, zone), FIELD_ID, .label = "Zone"},
    {"plate", FIELD_AT(Objective, plate), FIELD_ID, .label = "Plate"},
    {"hoop", FIELD_AT(Objective, hoop), FIELD_ID, .label = "Hoop", .own = true},
    {"pad", FIELD_AT(Objective, pad), FIELD_ID, .label = "Pad", .own = true},
    {"hold", FIELD_AT(Objective, hold), .label = "Hold", .unit = "s", .max = 30},
    {"count", FIELD_AT(Objective, count), FIELD_INTEGER, .label = "Count", .min = 1, .max = 40,
     .fallback = 3},
    {"rise", FIELD_AT(Objective, rise), .label = "Each step", .unit = "m", .min = 0.2f, .max = 5,
     .fallback = 1},
    {"seconds", FIELD_AT(Objective, seconds), .label = "For", .unit = "s", .min = 1, .max = 900,
     .fallback = 30},
    {"height", FIELD_AT(Objective, height), .label = "Height", .unit = "m", .min = -500, .max = 500,
     .fallback = 3, .own = true},
    {"after", FIELD_AT(Objective, after), FIELD_ID, .label = "After", .own = true},
    {"latch", FIELD_AT(Objective, latch), FIELD_FLAG, .label = "Stays done",
     FIELD_GIVEN(Objective, has_latch), .own = true},
    {"fails", FIELD_AT(Objective, fails), FIELD_FLAG, .label = "Loses the run", .own = true},
};
const FieldTable objective_table = FIELD_TABLE(Objective, objective_fields);

static const char *const action_names[] = {"open", "close", "start", "stop", "say", "camera", NULL};
static const Field action_fields[] = {
    {"do", FIELD_AT(Action, kind), FIELD_CHOICE, .label = "Do", .choices = action_names,
     .fallback = ACTION_UNKNOWN},
    {"target", FIELD_AT(Action, target), FIELD_ID, .label = "Target"},
    {"speaker", FIELD_AT(Action, speaker), FIELD_TEXT, .label = "Speaker"},
    {"text", FIELD_AT(Action, text), FIELD_TEXT, .label = "Line"},
    {"pos", FIELD_AT(Action, position), FIELD_POSITION(0, 8, -12), .label = "From"},
    {"lookAt", FIELD_AT(Action, look_at), FIELD_POSITION(0, 0, 0), .label = "Looking at"},
    {"seconds", FIELD_AT(Action, seconds), .label = "For", .unit = "s", .min = 0.5f, .max = 30,
     .fallback = 4},
};
const FieldTable action_table = FIELD_TABLE(Action, action_fields);

static const char *const cause_names[] = {"zone", "plate", "clock", "goal", NULL};
static const Field trigger_fields[] = {
    {"when", FIELD_AT(Trigger, when), FIELD_CHOICE, .label = "When", .choices = cause_names,
     .fallback = TRIGGER_UNKNOWN},
    {"zone", FIELD_AT(Trigger, zone), FIELD_ID, .label = "Zone"},
    {"prop", FIELD_AT(Trigger, prop), FIELD_ID, .label = "Prop"},
    {"plate", FIELD_AT(Trigger, plate), FIELD_ID, .label = "Plate"},
    {"goal", FIELD_AT(Trigger, goal), FIELD_ID, .label = "Objective"},
    {"seconds", FIELD_AT(Trigger, seconds), .label = "At", .unit = "s", .max = 3600},
    {"ends", FIELD_AT(Trigger, ends), FIELD_FLAG, .label = "As it stops being so"},
    {"repeats", FIELD_AT(Trigger, repeats), FIELD_FLAG, .label = "Every time"},
    {"actions", FIELD_AT(Trigger, actions), FIELD_LIST, .table = &action_table, .item = "action",
     .limit = LEVEL_ACTION_LIMIT},
};
const FieldTable trigger_table = FIELD_TABLE(Trigger, trigger_fields);

static const Field budget_fields[] = {
    {"cost", FIELD_AT(Budget, cost), FIELD_INTEGER, .label = "Budget", .min = 1,
     .max = LEVEL_BUDGET_LIMIT, .fallback = 120},
    {"unlimited", FIELD_AT(Budget, unlimited), FIELD_FLAG, .label = "No budget", .own = true},
};
static const FieldTable budget_table = FIELD_TABLE(Budget, budget_fields);

// In the order of PartBan's bits.
static const char *const ban_names[] = {"flight", "wheels", "grabber", "coupling", NULL};
static const Field rules_fields[] = {
    {"budget", FIELD_AT(Rules, budget), FIELD_OBJECT, .table = &budget_table},
    {"bans", FIELD_AT(Rules, bans), FIELD_CHOICES, .label = "Bans", .choices = ban_names,
     .limit = 4},
    {"handsOff", FIELD_AT(Rules, hands_off), FIELD_FLAG, .label = "No input"},
    {"noContact", FIELD_AT(Rules, no_contact), FIELD_FLAG, .label = "No touching"},
    {"noBumps", FIELD_AT(Rules, no_bumps), FIELD_FLAG, .label = "No bumps"},
    {"noRespawn", FIELD_AT(Rules, no_respawn), FIELD_FLAG, .label = "One go"},
    {"machineLocked", FIELD_AT(Rules, machine_locked), FIELD_FLAG, .label = "Set machine",
     .own = true},
    {"deadline", FIELD_AT(Rules, deadline), .label = "Time limit", .unit = "s", .min = 1,
     .max = 3600},
    {"massCap", FIELD_AT(Rules, mass_cap), .label = "Mass limit", .unit = "kg", .min = 1,
     .max = 5000},
    {"heightCap", FIELD_AT(Rules, height_cap), FIELD_INTEGER, .label = "Height limit",
     .unit = "cells", .min = 1, .max = 40},
};
static const FieldTable rules_table = FIELD_TABLE(Rules, rules_fields);

static const Field demands_fields[] = {
    {"steps", FIELD_AT(Demands, steps), FIELD_INTEGER, .label = "Steps", .min = 1, .max = 6,
     .fallback = 1},
    {"flies", FIELD_AT(Demands, flies), FIELD_FLAG, .label = "Has to fly"},
    {"autonomous", FIELD_AT(Demands, autonomous), FIELD_FLAG},
    {"bansBite", FIELD_AT(Demands, bans_bite), FIELD_FLAG, .label = "Bans make it harder",
     .fallback = 1},
};
static const FieldTable demands_table = FIELD_TABLE(Demands, demands_fields);

static const Field scoring_fields[] = {
    {"label", FIELD_AT(Scoring, label), FIELD_TEXT, .label = "Counts", .fallback_text = "Score"},
    {"seconds", FIELD_AT(Scoring, seconds), .label = "Lasts", .unit = "s", .min = 1, .max = 3600,
     .fallback = 60},
    {"gold", FIELD_AT(Scoring, gold), FIELD_INTEGER, .label = "Gold at", .max = 1000},
};
static const FieldTable scoring_table = FIELD_TABLE(Scoring, scoring_fields);

static const Field level_fields[] = {
    {"kind", FIELD_UNSTORED},
    {"custom", FIELD_UNSTORED},
    {"version", FIELD_AT(Level, version), FIELD_INTEGER, .min = 1, .max = LEVEL_VERSION,
     .fallback = 1, .always = true, .own = true},
    {"id", FIELD_AT(Level, id), FIELD_ID, .fallback_text = "custom"},
    {"chapter", FIELD_AT(Level, chapter), FIELD_CHOICE, .choices = chapter_names,
     .fallback = CHAPTER_NONE, .own = true},
    {"name", FIELD_AT(Level, name), FIELD_TEXT, .label = "Name", .fallback_text = "Untitled level"},
    {"brief", FIELD_AT(Level, brief), FIELD_TEXT, .label = "Brief",
     .fallback_text = "Build a machine that does the job."},
    {"hint", FIELD_AT(Level, hint), FIELD_TEXT, .label = "Hint"},
    {"secondHint", FIELD_AT(Level, second_hint), FIELD_TEXT, .label = "Second hint", .own = true},
    {"spawn", FIELD_AT(Level, spawn), FIELD_POSITION(0, 1, -8), .label = "Start"},
    {"facing", FIELD_AT(Level, facing), .label = "Facing", FIELD_ANGLE, .own = true},
    {"mounted", FIELD_AT(Level, mounted), FIELD_FLAG, .label = "Starts on scenery"},
    {"par", FIELD_AT(Level, par), .label = "Par", .unit = "s", .min = 5, .max = 3600,
     .fallback = 120},
    {"demands", FIELD_AT(Level, demands), FIELD_OBJECT, .table = &demands_table},
    {"", FIELD_AT(Level, rules), FIELD_INLINE, .table = &rules_table},
    {"fallBelow", FIELD_AT(Level, fall_below), .label = "Fall line", .unit = "m", .min = -500,
     .max = 500, FIELD_GIVEN(Level, has_fall_line)},
    {"catchFloor", FIELD_AT(Level, catch_floor), .label = "Keep props above", .unit = "m",
     .max = 40},
    {"scored", FIELD_AT(Level, scoring), FIELD_OBJECT, .label = "Scored", .table = &scoring_table,
     FIELD_GIVEN(Level, is_scored), .own = true},
    {"objectives", FIELD_AT(Level, objectives), FIELD_LIST, .table = &objective_table,
     .item = "objective", .limit = LEVEL_OBJECTIVE_LIMIT},
    {"triggers", FIELD_AT(Level, triggers), FIELD_LIST, .table = &trigger_table, .item = "trigger",
     .limit = LEVEL_TRIGGER_LIMIT, .own = true},
    {"", FIELD_AT(Level, layout), FIELD_INLINE, .table = &layout_table},
    {"machine", FIELD_AT(Level, machine), FIELD_JSON, .own = true},
    {"proof", FIELD_AT(Level, proof), FIELD_OBJECT, .table = &proof_table,
     FIELD_GIVEN(Level, has_proof), .own = true},
};
const FieldTable level_table = FIELD_TABLE(Level, level_fields);
