#include "challenge/director.h"

#include "challenge/triggers.h"
#include "game/input.h"

static bool cause_holds(const Trigger *trigger, const Level *level, const Situation *situation,
                        const Goals *goals) {
    const Layout *layout = &level->layout;
    switch (trigger->when) {
    case TRIGGER_ZONE:
        return situation_in_zone(situation, layout_find_prop(layout, trigger->prop),
                                 &layout->zones.items[LAYOUT_FIND(&layout->zones, trigger->zone)]);
    case TRIGGER_PLATE:
        return course_thing(situation->course, THING_PLATE,
                            LAYOUT_FIND(&layout->plates, trigger->plate))
            ->on;
    case TRIGGER_CLOCK:
        return situation->clock >= ticks_from_seconds(trigger->seconds);
    case TRIGGER_GOAL:
        return goals->done[level_find_goal(level, trigger->goal)];
    case TRIGGER_UNKNOWN:
        break;
    }
    return false;
}

static void switch_targets(const Action *action, Course *course, ByWorld *physics, Air *air) {
    bool on = action->kind == ACTION_OPEN || action->kind == ACTION_START;
    for (int i = 0; i < course->layout->slice.vents.count; i++) {
        if (action_switches_vent(action, &course->layout->slice.vents.items[i])) {
            air_switch_vent(air, i, on);
        }
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < triggers_switchable_count(course->layout, kind); i++) {
            if (action_switches(action, course->layout, kind, i)) {
                course_switch(course, physics, kind, i, on);
            }
        }
    }
}

void director_fire(Director *director, const Level *level, const Situation *situation,
                   const Goals *goals, Course *course, ByWorld *physics, Air *air,
                   GameEvents *events) {
    _Static_assert(LEVEL_TRIGGER_LIMIT <= 32, "a bit for each trigger");
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        uint32_t bit = 1U << i;
        bool holds = cause_holds(trigger, level, situation, goals);
        if (holds == ((director->causes & bit) != 0)) {
            continue;
        }
        director->causes ^= bit;
        if (holds == trigger->ends || (director->fired & bit && !trigger->repeats)) {
            continue;
        }
        director->fired |= bit;
        ARRAY_PUSH(events, (GameEvent){GAME_TRIGGERED, .index = i, .position = situation->core});
        ARRAY_EACH (action, &trigger->actions) {
            if (action->kind == ACTION_SAY) {
                director->lines = (Cue){.trigger = (uint32_t)i + 1};
            } else if (action->kind == ACTION_CAMERA) {
                director->views = (Cue){.trigger = (uint32_t)i + 1};
            } else {
                switch_targets(action, course, physics, air);
            }
        }
    }
}

const Action *director_showing(const Director *director, const Level *level, ActionKind kind,
                               float *age) {
    Cue cue = kind == ACTION_SAY ? director->lines : director->views;
    if (cue.trigger == 0 || cue.trigger > (uint32_t)level->triggers.count) {
        return NULL;
    }
    ARRAY_EACH (action, &level->triggers.items[cue.trigger - 1].actions) {
        uint32_t lasts = action->kind == kind ? ticks_from_seconds(action->seconds) : 0;
        if (cue.age < lasts) {
            if (age) {
                *age = seconds_from_ticks(cue.age);
            }
            return action;
        }
        cue.age -= lasts;
    }
    return NULL;
}

void director_age(Director *director, const Level *level) {
    director->lines.age += director_showing(director, level, ACTION_SAY, NULL) != NULL;
    director->views.age += director_showing(director, level, ACTION_CAMERA, NULL) != NULL;
}
