// A level as data: a course, a job to do on it, and the rules. Reads the older portable format and
// our superset of it. "challenge/challenge.h" plays one.
#pragma once

#include "challenge/chapters.h"
#include "challenge/proof.h"
#include "course/layout.h"

enum {
    LEVEL_VERSION = 3, // the newest. A level is written as the oldest that can hold it
    LEVEL_OBJECTIVE_LIMIT = 8,
    LEVEL_TRIGGER_LIMIT = 32,
    LEVEL_ACTION_LIMIT = 8, // in one trigger
    LEVEL_BUDGET_LIMIT = 2000,
};

typedef enum {
    OBJECTIVE_PROP_IN_ZONE,
    OBJECTIVE_CORE_IN_ZONE,
    OBJECTIVE_PLATE_PRESSED,
    OBJECTIVE_PROPS_STACKED,
    OBJECTIVE_SURVIVED,
    OBJECTIVE_PROPS_IN_ZONE,
    OBJECTIVE_PROP_THROUGH_HOOP,
    OBJECTIVE_ALL_PROPS_IN_ZONE,
    OBJECTIVE_PROP_ABOVE,
    OBJECTIVE_LANDED,
    OBJECTIVE_TYPE_COUNT,
    OBJECTIVE_UNKNOWN = -1, // never in a tidy level
} ObjectiveType;

typedef struct {
    Id id; // may be empty; `after` and triggers name it
    ObjectiveType type;
    char label[TEXT_SIZE(80)]; // may be empty: show objective_label
    float hold;                // seconds for which it must be true on end
    Id prop, zone, plate, hoop, heap, pad;
    Ids props;
    int32_t count;
    float rise, seconds, height;
    Id after;              // an earlier objective that must be done before this one counts
    bool latch, has_latch; // see objective_latches
    bool fails;            // something to avoid: once it is done, the run is lost
} Objective;

typedef enum {
    TRIGGER_ZONE, // the core, or `prop`, is in the zone
    TRIGGER_PLATE,
    TRIGGER_CLOCK,
    TRIGGER_GOAL, // the objective is done
    TRIGGER_UNKNOWN = -1,
} TriggerCause;

typedef enum {
    ACTION_OPEN,
    ACTION_CLOSE,
    ACTION_START, // a mover or its group, a belt, a launcher, a wind, a vent or an opponent
    ACTION_STOP,
    ACTION_SAY,
    ACTION_CAMERA,
    ACTION_UNKNOWN = -1,
} ActionKind;

typedef struct {
    ActionKind kind;
    Id target;
    char speaker[TEXT_SIZE(30)], text[TEXT_SIZE(200)];
    Vec3 position, look_at; // the camera's
    float seconds;          // for which the line or the view stays
} Action;

// Fires as its cause becomes true, or with `ends`, as it stops being so.
typedef struct {
    TriggerCause when;
    Id zone, prop, plate, goal;
    float seconds;
    bool ends, repeats;
    ARRAY(Action) actions;
} Trigger;

typedef struct {
    int32_t cost;
    bool unlimited;
} Budget;

// What Fun mode takes away.
typedef struct {
    Budget budget;
    uint32_t bans; // PartBan
    bool hands_off, no_contact, no_bumps, no_respawn;
    bool machine_locked;      // the supplied machine may be rebound and programmed, but not rebuilt
    float deadline, mass_cap; // 0 is off
    int32_t height_cap;       // in cells; 0 is off
} Rules;

typedef struct {
    int32_t steps;
    bool flies, autonomous, bans_bite;
} Demands;

typedef struct {
    char label[TEXT_SIZE(80)];
    float seconds;
    int32_t gold; // the score that earns it; with 0, any score earns bronze
} Scoring;

typedef struct {
    int32_t version;
    Id id;
    Chapter chapter;
    char name[TEXT_SIZE(60)], brief[TEXT_SIZE(300)];
    char hint[TEXT_SIZE(300)], second_hint[TEXT_SIZE(300)]; // a nudge, and then most of an answer
    Vec3 spawn;
    float facing; // of the start, about Y from +Z
    bool mounted;
    float par;
    Demands demands;
    Rules rules;
    bool has_fall_line, is_scored, has_proof;
    float fall_below;  // see level_fall_line
    float catch_floor; // 0 is off
    Scoring scoring;
    Layout layout;
    ARRAY(Objective) objectives;
    ARRAY(Trigger) triggers;
    Json *machine; // supplied, for blueprint_read: the player starts with it. May be NULL
    Proof proof;
} Level;

extern const FieldTable level_table, objective_table, trigger_table, action_table;

// Fails only if it is not a level, is of a newer version, or has a cave that is no whole bitmap.
// `problems`, which may be NULL, gets a line for each thing dropped or changed.
bool level_read(Level *out, const Json *json, Problems *problems, Error *error);
Json *level_write(const Level *level);      // leaves out whatever is at its default
Json *level_write_full(const Level *level); // spells it all out
// In the older format. Whatever the level uses that this cannot hold is left out, and is a line
// in `misfits`.
Json *level_write_portable(const Level *level, Problems *misfits);
void level_copy(Level *out, const Level *level);
void level_destroy(Level *level);

// What level_read does once the fields are in; the builder calls it after an edit.
void level_tidy(Level *level, Problems *problems);
// Adds what makes a tidy level no good to play: no objective, a start under the ground...
void level_check(const Level *level, Problems *problems);

// The ready-made machine that flies a level with air, unless the level supplies another.
#define STOCK_LANDER "lander"
// A copy of the machine that the player starts with, for blueprint_read; or NULL if there is none.
Json *level_starting_machine(const Level *level);

Pose level_start(const Level *level); // its +Z is the way that the machine faces

int level_find_goal(const Level *level, const char *id); // the objective's index, or -1

// False if the level has none.
bool level_fall_line(const Level *level, float *height);

typedef enum {
    SKILL_EASY,
    SKILL_MEDIUM,
    SKILL_HARD,
    SKILL_EXPERT,
} Skill;

Skill level_skill(const Level *level);
const char *skill_name(Skill skill);
