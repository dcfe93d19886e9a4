#include "challenge/referee.h"

#include "challenge/rules.h"

// A machine that falls below this is put back; on a course that starts near it, so far below that.
#define RESPAWN_HEIGHT (-40.0f)
#define RESPAWN_DROP 20.0f
#define SLICE_LEEWAY 2.0f // metres that the core may stray out of a cave

enum {
    TOUCH_LIMIT = 64
};

// Their numbers are in the hash, so a new one goes last.
typedef enum {
    ENDING_NONE,
    ENDING_TOO_HEAVY,
    ENDING_DROPPED,
    ENDING_TOUCHED,
    ENDING_FELL,
    ENDING_BUMPED,
    ENDING_OUT_OF_TIME,
    ENDING_TRESPASSED,
    ENDING_GOAL_FAILED,
    ENDING_WON,
    ENDING_SCORED,
    ENDING_GAVE_UP,
    ENDING_CRASHED,
    ENDING_BLOWN_AWAY,
    ENDING_STRANDED,
    ENDING_COUNT,
} Ending;

// ---- Judging. Each returns whether the run ends so, and fills in what that is about ----

static bool dropped_a_prop(const Evidence *evidence, Verdict *out) {
    const Situation *situation = evidence->situation;
    for (int i = 0; i < situation->course->props.count && evidence->level->catch_floor > 0; i++) {
        if (course_thing(situation->course, THING_PROP, i)->on &&
            situation->props[i].y < evidence->level->catch_floor) {
            out->subject = (uint32_t)i;
            return true;
        }
    }
    return false;
}

static bool touches_something(const Evidence *evidence, bool ground_counts, Verdict *out) {
    const Machine *machine = evidence->machine;
    bool found = false;
    ByTouch few[TOUCH_LIMIT];
    for (int i = 0; i < machine_structure(machine)->body_count && !found; i++) {
        ByBody body = machine_body(machine, i);
        ByTouch *touches = few;
        int count = by_body_touches(evidence->physics, body, few, TOUCH_LIMIT);
        if (count > TOUCH_LIMIT) {
            touches = memory_zeroed((size_t)count, sizeof *touches);
            by_body_touches(evidence->physics, body, touches, count);
        }
        for (const ByTouch *touch = touches; touch < touches + count && !found; touch++) {
            found = ground_counts || !course_is_ground(touch->other);
            if (found) {
                out->subject = (uint32_t)machine_part_near(machine, body, touch->point);
                out->object = course_is_ground(touch->other);
            }
        }
        if (touches != few) {
            memory_free(touches);
        }
    }
    return found;
}

static bool touched(const Evidence *evidence, Verdict *out) {
    return evidence->level->rules.no_contact && touches_something(evidence, true, out);
}

static bool bumped(const Evidence *evidence, Verdict *out) {
    return evidence->level->rules.no_bumps && touches_something(evidence, false, out);
}

static float respawn_height(const Level *level) {
    return scalar_min(RESPAWN_HEIGHT, level->spawn.y - RESPAWN_DROP);
}

bool referee_calls_respawn(const Level *level, Vec3 core) {
    return !level->rules.no_respawn && core.y < respawn_height(level);
}

// With one go, a machine that has gone past the ground would otherwise fall for ever.
static bool fell(const Evidence *evidence, Verdict *out) {
    (void)out;
    const Level *level = evidence->level;
    float line = 0, height = evidence->situation->core.y;
    return (level_fall_line(level, &line) && height < line) ||
           (level->rules.no_respawn && height < respawn_height(level) &&
            height < level->layout.ground_y - RESPAWN_DROP);
}

static bool ran_out_of_time(const Evidence *evidence, Verdict *out) {
    (void)out;
    float deadline = evidence->level->rules.deadline;
    return deadline > 0 && evidence->situation->clock >= ticks_from_seconds(deadline);
}

static bool trespassed(const Evidence *evidence, Verdict *out) {
    const Zones *keepouts = &evidence->level->layout.keepouts;
    for (int box = 0; box < keepouts->count; box++) {
        Bounds bounds = zone_bounds(&keepouts->items[box]);
        for (int part = 0; part < machine_blueprint(evidence->machine)->parts.count; part++) {
            if (bounds_hold(bounds, evidence->parts[part])) {
                out->subject = (uint32_t)part;
                out->object = (uint32_t)box;
                return true;
            }
        }
    }
    return false;
}

static bool failed_a_goal(const Evidence *evidence, Verdict *out) {
    int failed = goals_failed(evidence->goals, evidence->level);
    out->subject = (uint32_t)int_max(failed, 0);
    return failed >= 0;
}

static bool won(const Evidence *evidence, Verdict *out) {
    (void)out;
    return !evidence->level->is_scored && goals_complete(evidence->goals, evidence->level);
}

static bool scored(const Evidence *evidence, Verdict *out) {
    (void)out;
    const Level *level = evidence->level;
    return level->is_scored &&
           (evidence->finishes ||
            evidence->situation->clock >= ticks_from_seconds(level->scoring.seconds));
}

static bool gave_up(const Evidence *evidence, Verdict *out) {
    (void)out;
    return evidence->finishes;
}

static bool crashed(const Evidence *evidence, Verdict *out) {
    (void)out;
    return evidence->situation->flight.crashed;
}

static bool blew_away(const Evidence *evidence, Verdict *out) {
    (void)out;
    return evidence->level->layout.has_air && !slice_holds(evidence->situation->core, SLICE_LEEWAY);
}

// Not while it is sitting out a landing's hold.
static bool stranded(const Evidence *evidence, Verdict *out) {
    (void)out;
    const FlightStatus *flight = &evidence->situation->flight;
    return flight->is_stranded && (flight->landed < 0 || flight->landed != flight->target);
}

Verdict referee_at_start(const Level *level, const Machine *machine) {
    bool allowed = !machine || rules_allow_mass(level, machine_blueprint(machine), NULL);
    return (Verdict){.ending = allowed ? ENDING_NONE : ENDING_TOO_HEAVY};
}

Verdict referee_judge(const Evidence *evidence) {
    static const struct {
        Ending ending;
        bool (*applies)(const Evidence *, Verdict *);
    } tests[] = {
        {ENDING_CRASHED, crashed},
        {ENDING_BLOWN_AWAY, blew_away},
        {ENDING_DROPPED, dropped_a_prop},
        {ENDING_TOUCHED, touched},
        {ENDING_FELL, fell},
        {ENDING_BUMPED, bumped},
        {ENDING_OUT_OF_TIME, ran_out_of_time},
        {ENDING_TRESPASSED, trespassed},
        {ENDING_GOAL_FAILED, failed_a_goal},
        {ENDING_WON, won},
        {ENDING_SCORED, scored},
        {ENDING_STRANDED, stranded},
        {ENDING_GAVE_UP, gave_up},
    };
    Verdict verdict = {0};
    if (evidence->level->is_scored) {
        verdict.score =
            (uint32_t)goals_score(evidence->goals, evidence->level, evidence->situation);
    }
    for (int i = 0; i < COUNT_OF(tests) && !verdict.ending; i++) {
        if (tests[i].applies(evidence, &verdict)) {
            verdict.ending = tests[i].ending;
        }
    }
    return verdict;
}

// ---- In words ----

bool verdict_is_sound(Verdict verdict, const Level *level, const Machine *machine) {
    if (!machine) {
        return verdict.ending == ENDING_NONE;
    }
    int subjects = verdict.ending == ENDING_DROPPED       ? layout_prop_count(&level->layout)
                   : verdict.ending == ENDING_GOAL_FAILED ? level->objectives.count
                                                          : machine_blueprint(machine)->parts.count;
    return verdict.ending < ENDING_COUNT && verdict.subject < (uint32_t)subjects &&
           (verdict.ending != ENDING_TRESPASSED ||
            verdict.object < (uint32_t)level->layout.keepouts.count);
}

static Prop prop_numbered(const Layout *layout, int index) {
    int heap = 0;
    while (index >= layout->props.count && index >= layout_heap_start(layout, heap + 1)) {
        heap++;
    }
    return index < layout->props.count
               ? layout->props.items[index]
               : heap_block(&layout->heaps.items[heap], index - layout_heap_start(layout, heap));
}

// An id that was made up for it, such as "keepout-0", would mean nothing to the player.
static void explain_trespass(const Part *part, const Zone *keepout, Error *out) {
    const char made_up[] = "keepout-";
    if (strncmp(keepout->id, made_up, sizeof made_up - 1) == 0) {
        error_set(out, "The %s went into a keep-out area", part->type->name);
    } else {
        error_set(out, "The %s went into the keep-out \"%s\"", part->type->name, keepout->id);
    }
}

static void explain(Verdict verdict, const Level *level, const Blueprint *blueprint, Error *out) {
    const Part *parts = blueprint->parts.items;
    switch ((Ending)verdict.ending) {
    case ENDING_TOO_HEAVY:
        rules_allow_mass(level, blueprint, out);
        break;
    case ENDING_DROPPED:
        error_set(out, "\"%s\" was dropped: it had to stay above %s m",
                  prop_numbered(&level->layout, (int)verdict.subject).id,
                  text_of_float(level->catch_floor).text);
        break;
    case ENDING_TOUCHED:
        error_set(out, "The %s touched %s, and no touching is allowed",
                  parts[verdict.subject].type->name, verdict.object ? "the ground" : "something");
        break;
    case ENDING_FELL:
        error_set(out, "The machine fell off the course");
        break;
    case ENDING_BUMPED:
        error_set(out, "The %s bumped into something, and only the ground may be touched",
                  parts[verdict.subject].type->name);
        break;
    case ENDING_OUT_OF_TIME:
        error_set(out, "Out of time: the deadline was %s s",
                  text_of_float(level->rules.deadline).text);
        break;
    case ENDING_TRESPASSED:
        explain_trespass(&parts[verdict.subject], &level->layout.keepouts.items[verdict.object],
                         out);
        break;
    case ENDING_GOAL_FAILED:
        error_set(out, "This was not to happen: %s",
                  objective_label(&level->objectives.items[verdict.subject]).text);
        break;
    case ENDING_WON:
        error_set(out, "Every objective is done");
        break;
    case ENDING_SCORED:
        error_set(out, "Time is up. %s: %u", level->scoring.label, (unsigned)verdict.score);
        break;
    case ENDING_GAVE_UP:
        error_set(out, "The script finished before the job was done");
        break;
    case ENDING_CRASHED:
        error_set(out, "Crashed: the machine hit at more than %s m/s",
                  text_of_float(level->layout.slice.crash_speed).text);
        break;
    case ENDING_BLOWN_AWAY:
        error_set(out, "The machine left the cave");
        break;
    case ENDING_STRANDED:
        error_set(out, "Out of fuel");
        break;
    case ENDING_NONE:
    case ENDING_COUNT:
        break;
    }
}

GameStatus verdict_status(Verdict verdict, const Level *level, const Machine *machine) {
    GameStatus status = {.is_scored = level->is_scored, .score = (int)verdict.score};
    if (verdict.ending != ENDING_NONE) {
        bool is_won =
            verdict.ending == ENDING_WON || (verdict.ending == ENDING_SCORED && verdict.score);
        Error reason = {""};
        explain(verdict, level, machine_blueprint(machine), &reason);
        text_copy(status.reason, sizeof status.reason, reason.message);
        status.outcome = is_won ? OUTCOME_WON : OUTCOME_LOST;
    }
    return status;
}
