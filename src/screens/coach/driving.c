// Advice during a run: which keys to hold just now. It allows for the time that a hand takes.
#include "machine/keymap.h"
#include "screens/coach/advice.h"

static const float SECONDS_TO_REACT = 0.3f;
static const float AIM_SLACK = 0.16f, PIVOT_ANGLE = 0.7f; // radians off course
static const float AIR_BRAKING = 3;                       // m/s², of a drone that is let go

typedef struct {
    Pose pose;
    Vec3 velocity, spin;
} Core;

static Core core_of(const Challenge *challenge) {
    const Machine *machine = challenge_machine(challenge);
    int core = machine_core(machine);
    return (Core){machine_part_pose(machine, core), machine_part_velocity(machine, core),
                  by_body_spin(challenge_physics(challenge), machine_part_body(machine, core))};
}

static const Part *part_of_type(const Advising *advising, const char *type) {
    ARRAY_EACH (part, &advising->shell->job.editor.blueprint.parts) {
        if (text_equal(part->type->id, type)) {
            return part;
        }
    }
    return NULL;
}

static bool is_done(const Advising *advising) {
    const Challenge *challenge = advising->shell->glimpse.run;
    const LessonStep *step = advising->step;
    if (step->until == UNTIL_PAST) {
        return core_of(challenge).pose.position.z >= step->value;
    }
    if (step->until == UNTIL_HOLDING) {
        const Part *part = part_of_type(advising, step->part);
        int index = (int)(part - advising->shell->job.editor.blueprint.parts.items);
        return machine_part_motion(challenge_machine(challenge), index).engaged != step->back;
    }
    return challenge_goal(challenge, step->goal - 1).done;
}

static const Zone *zone_of(const Advising *advising) {
    const Level *level = challenge_level(advising->shell->glimpse.run);
    const Objective *objective = &level->objectives.items[advising->step->goal - 1];
    return &level->layout.zones.items[LAYOUT_FIND(&level->layout.zones, objective->zone)];
}

static bool finish_holding(Advising *advising) {
    Advice *advice = &advising->advice;
    text_copy(advice->words, sizeof advice->words,
              advice->key_count ? "Hold" : "Let go of the keys.");
    advice->ask = ASK_HOLD;
    return false;
}

bool advise_steering(Advising *advising) {
    if (is_done(advising)) {
        return true;
    }
    const Part *wheel = part_of_type(advising, "wheel");
    Keymap keymap = keymap_of(&advising->shell->job.editor.blueprint);
    Binding binding = keymap_binding(&keymap, wheel);
    Core core = core_of(advising->shell->glimpse.run);
    const Zone *zone = zone_of(advising);
    Vec3 soon = vec3_add_scaled(core.pose.position, core.velocity, SECONDS_TO_REACT);
    Vec3 way = quat_unrotate(core.pose.rotation, vec3_sub(zone->position, soon));
    float leftwards = scalar_atan2(way.x, way.z) - core.spin.y * SECONDS_TO_REACT;
    Advice *advice = &advising->advice;
    if (bounds_hold(bounds_grow(zone_bounds(zone), -0.3f),
                    vec3(soon.x, zone->position.y, soon.z)) &&
        advising->step->brakes) {
        advice_add_key(advice, keymap_key(&keymap, wheel, SETTING_BRAKE_KEY));
        return finish_holding(advising);
    }
    if (scalar_abs(leftwards) < PIVOT_ANGLE) {
        advice_add_key(advice, binding.keys[BINDING_POS]);
    }
    if (scalar_abs(leftwards) > AIM_SLACK && vec3_length(way) > 1) {
        advice_add_key(advice, binding.keys[leftwards > 0 ? BINDING_LEFT : BINDING_RIGHT]);
    }
    return finish_holding(advising);
}

// Whichever way along one axis brings it to rest at `gap`, or 0.
static int stick_for(float gap, float speed, float braking, float slack) {
    float left = gap - speed * (SECONDS_TO_REACT + scalar_abs(speed) / (2 * braking));
    return left > slack ? 1 : left < -slack ? -1 : 0;
}

bool advise_flying(Advising *advising) {
    static const SettingRole roles[3][2] = {{SETTING_KEY_SLIDE_LEFT, SETTING_KEY_SLIDE_RIGHT},
                                            {SETTING_KEY_UP, SETTING_KEY_DOWN},
                                            {SETTING_KEY_FORWARD, SETTING_KEY_BACK}};
    if (is_done(advising)) {
        return true;
    }
    const Part *controller = part_of_type(advising, "controller");
    Keymap keymap = keymap_of(&advising->shell->job.editor.blueprint);
    Core core = core_of(advising->shell->glimpse.run);
    const Zone *zone = zone_of(advising);
    Vec3 ahead = quat_rotate(core.pose.rotation, vec3_axis(2));
    Quat heading = quat_about(vec3_axis(1), scalar_atan2(ahead.x, ahead.z));
    Vec3 gap = quat_unrotate(heading, vec3_sub(zone->position, core.pose.position));
    Vec3 speed = quat_unrotate(heading, core.velocity);
    float slack = scalar_min(zone->size.x, zone->size.z) / 4;
    // A landing is made from straight above, and anything higher is climbed to first.
    bool over = scalar_max(scalar_abs(gap.x), scalar_abs(gap.z)) < 1.7f * slack;
    bool lands = advising->step->brakes;
    gap.y += !lands ? 0 : over ? -3 : 2.5f;
    int sticks[] = {stick_for(gap.x, speed.x, AIR_BRAKING, slack),
                    stick_for(gap.y, speed.y, 8, lands && !over ? 1.2f : zone->size.y / 3),
                    stick_for(gap.z, speed.z, AIR_BRAKING, slack)};
    for (int axis = 2; axis >= 0; axis--) {
        if (sticks[axis] && (axis == 1 || gap.y < 2)) {
            advice_add_key(&advising->advice,
                           keymap_key(&keymap, controller, roles[axis][sticks[axis] < 0]));
        }
    }
    return finish_holding(advising);
}

bool advise_working(Advising *advising) {
    const LessonStep *step = advising->step;
    if (is_done(advising)) {
        return true;
    }
    const Part *part = part_of_type(advising, step->part);
    const Machine *machine = challenge_machine(advising->shell->glimpse.run);
    int index = (int)(part - advising->shell->job.editor.blueprint.parts.items);
    const Binding *binding = part_binding(part);
    if (!step->taps) {
        advice_add_key(&advising->advice, binding->keys[step->back ? BINDING_NEG : BINDING_POS]);
        return finish_holding(advising);
    }
    // Switched on with nothing in reach, it only has to be brought nearer.
    if (!step->back && machine_read_input(machine, index, 0) > 0) {
        advice_add_key(&advising->advice,
                       part_binding(part_of_type(advising, "wheel"))->keys[BINDING_POS]);
        return finish_holding(advising);
    }
    advise(advising, ASK_PRESS, "", "Tap");
    advice_add_key(&advising->advice, binding->keys[BINDING_POS]);
    return false;
}

bool advise_watching(Advising *advising) {
    return advise(advising, ASK_WAIT, "", "Hands off, and watch.");
}
