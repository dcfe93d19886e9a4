#include "challenge/triggers.h"

// The layout's list of each kind that can be switched.
static const char *const switchable[THING_KIND_COUNT] = {
    [THING_MOVER] = "movers", [THING_DOOR] = "doors",         [THING_OPPONENT] = "opponents",
    [THING_PIECE] = "pieces", [THING_LAUNCHER] = "launchers", [THING_WIND] = "wind",
};

static FieldEntries things_of(const Layout *layout, ThingKind kind) {
    return field_entries(fields_find(&layout_table, switchable[kind]), layout);
}

int triggers_switchable_count(const Layout *layout, ThingKind kind) {
    return switchable[kind] ? things_of(layout, kind).count : 0;
}

bool action_switches(const Action *action, const Layout *layout, ThingKind kind, int index) {
    bool suits = kind == THING_DOOR ? action->kind == ACTION_OPEN || action->kind == ACTION_CLOSE
                                    : action->kind == ACTION_START || action->kind == ACTION_STOP;
    if (!suits || !*action->target ||
        (kind == THING_PIECE && !layout->pieces.items[index].has_belt)) {
        return false;
    }
    return text_equal(action->target, field_entry(things_of(layout, kind), index)) ||
           (kind == THING_MOVER && text_equal(action->target, layout->movers.items[index].group));
}

bool action_switches_vent(const Action *action, const Vent *vent) {
    return (action->kind == ACTION_START || action->kind == ACTION_STOP) && *action->target &&
           text_equal(action->target, vent->id);
}

// ---- Tidying ----

static bool switches_anything(const Action *action, const Layout *layout) {
    ARRAY_EACH (vent, &layout->slice.vents) {
        if (action_switches_vent(action, vent)) {
            return true;
        }
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < triggers_switchable_count(layout, kind); i++) {
            if (action_switches(action, layout, kind, i)) {
                return true;
            }
        }
    }
    return false;
}

static bool action_works(const Action *action, const Layout *layout, Error *why_not) {
    switch (action->kind) {
    case ACTION_OPEN:
    case ACTION_CLOSE:
        return switches_anything(action, layout) ||
               error_set(why_not, "there is no door \"%s\"%s", action->target,
                         layout_hint(layout, "doors", action->target).text);
    case ACTION_START:
    case ACTION_STOP:
        return switches_anything(action, layout) ||
               error_set(why_not, "there is no %smover, belt, launcher, wind or opponent \"%s\"",
                         layout->has_air ? "vent, " : "", action->target);
    case ACTION_SAY:
        return *action->text || error_set(why_not, "it has no text");
    case ACTION_CAMERA:
        return vec3_distance(action->position, action->look_at) > 0.01f ||
               error_set(why_not, "the camera stands on what it looks at");
    case ACTION_UNKNOWN:
        break;
    }
    return error_set(why_not, "it has no known \"do\"");
}

static bool names(const Layout *layout, const char *list, const char *id, Error *why_not) {
    return layout_holds(layout, list, id) ||
           error_set(why_not, "there is no %s \"%s\"%s", fields_find(&layout_table, list)->item, id,
                     layout_hint(layout, list, id).text);
}

static bool cause_works(const Trigger *trigger, const Level *level, Error *why_not) {
    switch (trigger->when) {
    case TRIGGER_ZONE:
        return names(&level->layout, "zones", trigger->zone, why_not) &&
               (!*trigger->prop || names(&level->layout, "props", trigger->prop, why_not));
    case TRIGGER_PLATE:
        return names(&level->layout, "plates", trigger->plate, why_not);
    case TRIGGER_CLOCK:
        return !trigger->ends || error_set(why_not, "a time, once passed, never ends");
    case TRIGGER_GOAL:
        return level_find_goal(level, trigger->goal) >= 0 ||
               error_set(why_not, "there is no objective \"%s\"", trigger->goal);
    case TRIGGER_UNKNOWN:
        break;
    }
    return error_set(why_not, "it has no known \"when\"");
}

static void tidy_actions(Trigger *trigger, const Layout *layout, const char *place,
                         Problems *problems) {
    for (int index = 0, listed = 1; index < trigger->actions.count; listed++) {
        Error why;
        if (action_works(&trigger->actions.items[index], layout, &why)) {
            index++;
        } else {
            problems_add(problems, place, "action %d: %s, so it is dropped", listed, why.message);
            ARRAY_REMOVE(&trigger->actions, index);
        }
    }
}

void triggers_tidy(Level *level, Problems *problems) {
    for (int index = 0, listed = 0; index < level->triggers.count; listed++) {
        Trigger *trigger = &level->triggers.items[index];
        Snippet place = text_numbered("trigger", listed);
        Error why = {"it does nothing"};
        tidy_actions(trigger, &level->layout, place.text, problems);
        if (cause_works(trigger, level, &why) && trigger->actions.count > 0) {
            index++;
        } else {
            problems_add(problems, place.text, "%s, so it is dropped", why.message);
            fields_destroy(&trigger_table, trigger);
            ARRAY_REMOVE(&level->triggers, index);
        }
    }
}

// ---- Checking ----

static bool is_ever_started(const Level *level, ThingKind kind, int index) {
    ARRAY_EACH (trigger, &level->triggers) {
        ARRAY_EACH (action, &trigger->actions) {
            if (action->kind == ACTION_START &&
                action_switches(action, &level->layout, kind, index)) {
                return true;
            }
        }
    }
    return false;
}

static void check_vent(const Level *level, int index, Problems *problems) {
    const Vent *vent = &level->layout.slice.vents.items[index];
    bool blows = !vent->waits;
    ARRAY_EACH (trigger, &level->triggers) {
        ARRAY_EACH (action, &trigger->actions) {
            blows = blows || (action->kind == ACTION_START && action_switches_vent(action, vent));
        }
    }
    if (!blows) {
        problems_add(problems, text_numbered("air: vent", index).text,
                     "it waits, and no trigger starts it");
    }
}

void triggers_check(const Level *level, Problems *problems) {
    for (int i = 0; i < level->layout.slice.vents.count; i++) {
        check_vent(level, i, problems);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < triggers_switchable_count(&level->layout, kind); i++) {
            const Field *list = fields_find(&layout_table, switchable[kind]);
            const Field *waits = fields_find(list->table, "waits");
            if (waits &&
                field_number(waits, field_entry(things_of(&level->layout, kind), i)) != 0 &&
                !is_ever_started(level, kind, i)) {
                problems_add(problems, text_numbered(list->item, i).text,
                             "it waits, and no trigger starts it");
            }
        }
    }
}
