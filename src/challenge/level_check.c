// What makes a level that reads well no good to play.

#include "challenge/level.h"
#include "challenge/objectives.h"
#include "challenge/slice_check.h"
#include "challenge/triggers.h"
#include "game/key_script.h"

// Whether a box lies under `point`, or close enough beside it to catch part of a machine.
static bool is_under(Bounds box, Vec3 point) {
    box.high.y = BOUNDS_EMPTY.low.y;
    return bounds_hold(bounds_grow(box, 1), point);
}

static bool has_footing(const Level *level) {
    const Layout *layout = &level->layout;
    float half = layout->ground_size / 2;
    bool found = layout->terrain.rows.count > 0 ||
                 (scalar_abs(level->spawn.x) <= half && scalar_abs(level->spawn.z) <= half);
    ARRAY_EACH (piece, &layout->pieces) {
        Bounds box = bounds_around(vec3_all(0), vec3_scale(piece->size, 0.5f));
        found = found || is_under(bounds_posed(box, piece_pose(piece)), level->spawn);
    }
    ARRAY_EACH (mover, &layout->movers) {
        found = found || is_under(bounds_around(mover->position, vec3_scale(mover->size, 0.5f)),
                                  level->spawn);
    }
    return found;
}

static void check_start(const Level *level, Problems *problems) {
    float fall_line = 0;
    if (level->layout.has_air) {
        slice_check(level, problems);
    } else if (level->spawn.y < level->layout.ground_y) {
        problems_add(problems, "spawn", "the machine would start under the ground");
    } else if (level_fall_line(level, &fall_line) && level->spawn.y < fall_line) {
        problems_add(problems, "spawn", "the machine would start below the fall line");
    } else if (!has_footing(level) && !level->demands.flies && level->layout.gravity < 0) {
        problems_add(problems, "spawn", "there is nothing to stand on");
    }
    ARRAY_EACH (keepout, &level->layout.keepouts) {
        if (bounds_hold(zone_bounds(keepout), level->spawn)) {
            problems_add(problems, "spawn", "the machine would start in the keep-out \"%s\"",
                         keepout->id);
        }
    }
}

static bool is_ammunition(const Layout *layout, const char *id) {
    ARRAY_EACH (launcher, &layout->launchers) {
        if (LAYOUT_FIND(&launcher->balls, id) >= 0) {
            return true;
        }
    }
    return false;
}

static void check_props(const Level *level, Problems *problems) {
    for (int i = 0; i < level->layout.props.count && level->catch_floor > 0; i++) {
        const Prop *prop = &level->layout.props.items[i];
        if (prop->position.y < level->catch_floor && !is_ammunition(&level->layout, prop->id)) {
            problems_add(problems, text_numbered("prop", i).text,
                         "it starts below catchFloor, which loses the run at once");
        }
    }
}

static bool has_tag(const Layout *layout, int tag) {
    bool found = false;
    ARRAY_EACH (prop, &layout->props) {
        found = found || prop->tag == tag;
    }
    ARRAY_EACH (heap, &layout->heaps) {
        found = found || heap->tag == tag;
    }
    return found;
}

static void check_objective(const Level *level, int index, Problems *problems) {
    const Objective *objective = &level->objectives.items[index];
    const Layout *layout = &level->layout;
    Snippet place = text_numbered("objective", index);
    int plate = LAYOUT_FIND(&layout->plates, objective->plate);
    int tag = plate >= 0 ? layout->plates.items[plate].tag : 0;
    if (tag && !has_tag(layout, tag)) {
        problems_add(problems, place.text, "its plate wants %s %s prop, and there is none",
                     text_article(tag_name(tag)), tag_name(tag));
    }
    if (objective->type == OBJECTIVE_PROPS_STACKED && !level->is_scored &&
        objective->count > layout_prop_count(layout)) {
        problems_add(problems, place.text,
                     "it wants a stack of %d, and the level's props number %d",
                     (int)objective->count, layout_prop_count(layout));
    }
    float soonest =
        objective->hold + (objective->type == OBJECTIVE_SURVIVED ? objective->seconds : 0);
    if (level->rules.deadline > 0 && soonest >= level->rules.deadline) {
        problems_add(problems, place.text, "it cannot be done before the deadline");
    }
}

static void check_objectives(const Level *level, Problems *problems) {
    int goals = 0, counting = 0;
    for (int i = 0; i < level->objectives.count; i++) {
        if (!level->objectives.items[i].fails) {
            goals++;
            counting += objective_counts(&level->objectives.items[i]);
            check_objective(level, i, problems);
        }
    }
    if (goals == 0) {
        problems_add(problems, NULL, "there are no objectives, so it cannot be won");
    } else if (level->is_scored && counting == 0) {
        problems_add(problems, "scored", "no objective counts props, so nothing can score");
    }
    if (level->is_scored && level->rules.deadline > 0 &&
        level->rules.deadline <= level->scoring.seconds) {
        problems_add(problems, "scored", "the deadline comes before the score is taken");
    }
}

static void check_proof(const Level *level, Problems *problems) {
    Error error;
    KeyScript script = {0};
    if (!key_script_parse(&script, level->proof.keys, &error)) {
        problems_add(problems, "proof: keys", "%s", error.message);
    }
    if (level->has_proof && !level->proof.machine && !level->machine && !level->layout.has_air) {
        problems_add(problems, "proof", "it has no machine, and the level supplies none");
    }
    ARRAY_FREE(&script);
}

void level_check(const Level *level, Problems *problems) {
    check_objectives(level, problems);
    check_start(level, problems);
    check_props(level, problems);
    triggers_check(level, problems);
    check_proof(level, problems);
}
