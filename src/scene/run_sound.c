#include "scene/run_sound.h"

#include <math.h>

// Hz for each rad/s of a shaft, or each m/s of what slides.
#define WHEEL_PITCH 20.0f
#define ROTOR_PITCH 2.4f
#define TURNING_PITCH 130.0f
#define SLIDING_PITCH 300.0f
#define LOWEST_PITCH 36.0f // the growl of a motor that is barely turning, or stalled

#define EARSHOT 10.0f     // metres within which nothing is quieter for its distance
#define FULL_IMPACT 30.0f // N·s that sound at level 1
#define WIDEST_PAN 0.7f
#define COURSE_LEVEL 0.25f // of what moves on the course, beside a motor's 1
#define WIND_PITCH 500.0f
#define BURNER_PITCH 100.0f
#define FULL_WIND 9.0f // m/s that sound at level 1

static Tone heard_from(const Camera *camera, Vec3 place, Tone tone) {
    Vec3 away = vec3_sub(place, camera->target);
    float across = vec3_dot(away, camera_axes(camera).x);
    tone.level *= EARSHOT / scalar_max(vec3_length(away), EARSHOT);
    tone.pan = WIDEST_PAN * across / (scalar_abs(across) + EARSHOT / 2);
    return tone;
}

// ---- Hums

// It swells as it gets up to an audible pitch, and with its load.
static Tone motor_tone(const PartMotion *motion, float pitch_a_speed) {
    float pitch = scalar_abs(motion->speed) * pitch_a_speed;
    float turning = scalar_clamp((pitch - 4) / (2 * LOWEST_PITCH), 0, 1);
    return (Tone){turning * (0.6f + 0.4f * motion->load), scalar_max(pitch, LOWEST_PITCH)};
}

static HumKind voice_of(const PartType *type, const PartMotion *motion, Tone *tone) {
    float throttle = scalar_min(scalar_abs(motion->signal), 1);
    switch (type->actuator.kind) {
    case ACTUATOR_THRUST:
        if (type->thruster.spin > 0) {
            float speed = scalar_abs(motion->speed);
            *tone = (Tone){scalar_min(speed / type->thruster.spin, 1), speed * ROTOR_PITCH};
            return HUM_ROTOR;
        }
        *tone = (Tone){scalar_sqrt(throttle), 350 + 900 * throttle};
        return HUM_JET;
    case ACTUATOR_MOTOR:
        *tone = motor_tone(motion, WHEEL_PITCH);
        // Coasting, it is quieter; straining against a wall, it is heard though it stands still.
        tone->level =
            scalar_max(tone->level * (0.5f + 0.5f * throttle), 0.6f * throttle * motion->load);
        return HUM_MOTOR;
    case ACTUATOR_LINEAR:
    case ACTUATOR_DOLLY:
    case ACTUATOR_WINCH:
        *tone = motor_tone(motion, SLIDING_PITCH);
        return HUM_SERVO;
    case ACTUATOR_SERVO:
    case ACTUATOR_POSITION:
    case ACTUATOR_SPIN:
    case ACTUATOR_STEER:
        *tone = motor_tone(motion, TURNING_PITCH);
        return HUM_SERVO;
    default:
        *tone = (Tone){0};
        return HUM_SERVO;
    }
}

// A wheel rumbles as far as it both turns and travels, so one that spins in the air does not.
static Tone rolling_tone(const Machine *machine, int part, float rim_speed) {
    float speed = scalar_min(rim_speed, vec3_length(machine_part_velocity(machine, part)));
    return (Tone){scalar_clamp((speed - 0.2f) / 6, 0, 1), 90 + 25 * speed};
}

static void hum_machine(Chorus *choruses, const Machine *machine, const Camera *camera) {
    const Blueprint *blueprint = machine_blueprint(machine);
    for (int i = 0; i < blueprint->parts.count; i++) {
        const PartType *type = blueprint->parts.items[i].type;
        if (type->actuator.kind == ACTUATOR_NONE && type->radius <= 0) {
            continue;
        }
        PartMotion motion = machine_part_motion(machine, i);
        Vec3 place = machine_part_pose(machine, i).position;
        Tone tone;
        HumKind kind = voice_of(type, &motion, &tone);
        chorus_add(&choruses[kind], heard_from(camera, place, tone));
        if (type->radius > 0) {
            tone = rolling_tone(machine, i, scalar_abs(motion.speed) * type->radius);
            chorus_add(&choruses[HUM_RUMBLE], heard_from(camera, place, tone));
        }
    }
}

// Movers, doors and opponents whine as they travel or turn, and belts rumble, under the machine.
static void hum_course(Chorus *choruses, const Challenge *challenge, const Camera *camera) {
    const Course *course = challenge_course(challenge);
    const ByWorld *physics = challenge_physics(challenge);
    for (int i = course->first[THING_MOVER]; i < course_pose_count(course); i++) {
        ByBody body = course->things.items[i].body;
        float speed =
            vec3_length(by_body_velocity(physics, body)) + vec3_length(by_body_spin(physics, body));
        Tone tone = {COURSE_LEVEL * scalar_min(speed, 1), 70 + 30 * scalar_min(speed, 8)};
        chorus_add(&choruses[HUM_SERVO],
                   heard_from(camera, by_body_pose(physics, body).position, tone));
    }
    for (int i = 0; i < course->layout->pieces.count; i++) {
        const Piece *piece = &course->layout->pieces.items[i];
        if (piece->has_belt && course_thing(course, THING_PIECE, i)->on) {
            float speed = scalar_abs(piece->belt.speed);
            Tone tone = {COURSE_LEVEL * scalar_min(speed, 1), 90 + 25 * speed};
            chorus_add(&choruses[HUM_RUMBLE], heard_from(camera, piece->position, tone));
        }
    }
}

// The wind is what rushes past the machine or, with none, past what the camera looks at. Among
// rocks a jet is a rumble.
static void hum_air(Chorus *choruses, const Challenge *challenge, const Camera *camera) {
    Vec3 wind = air_velocity(challenge_air(challenge), camera->target);
    if (challenge_machine(challenge)) {
        FlightStatus flight = challenge_flight(challenge);
        wind = vec3_sub(flight.wind, flight.velocity);
    }
    float share = scalar_min(vec3_length(wind) / FULL_WIND, 1.5f);
    chorus_add(&choruses[HUM_WIND], (Tone){share, WIND_PITCH * (0.88f + 0.2f * share),
                                           scalar_clamp(-wind.z / FULL_WIND, -1, 1) / 2});
    Tone jets = chorus_tone(&choruses[HUM_JET]);
    choruses[HUM_JET] = (Chorus){0};
    chorus_add(&choruses[HUM_BURNER], (Tone){jets.level, BURNER_PITCH, jets.pan});
}

// ---- Cues

static const struct {
    CueKind cue;
    float pitch; // 0 for an event that has no sound of this table's
    bool placed; // it happens somewhere; otherwise it is news, heard alike from anywhere
} event_sounds[] = {
    [GAME_LAUNCHED] = {CUE_POP, 1.3f, true},
    [GAME_WELDED] = {CUE_LATCH, 1.5f, true},
    [GAME_PLATE_PRESSED] = {CUE_LATCH, 0.6f, true},
    [GAME_PLATE_RELEASED] = {CUE_UNLATCH, 0.6f, true},
    [GAME_GRABBED] = {CUE_LATCH, 1, true},
    [GAME_DROPPED] = {CUE_UNLATCH, 1, true},
    [GAME_UNCOUPLED] = {CUE_POP, 1, true},
    [GAME_CRASHED] = {CUE_BLAST, 1, true},
    [GAME_GOAL_DONE] = {CUE_GOAL, 1},
    [GAME_GOAL_UNDONE] = {CUE_GOAL_LOST, 1},
    [GAME_RESPAWNED] = {CUE_APPEAR, 1},
};

// A harder blow is louder and deeper.
static Tone impact_tone(float impulse) {
    float share = impulse / FULL_IMPACT;
    return (Tone){scalar_sqrt(share), scalar_clamp(powf(share, -0.18f), 0.6f, 1.8f)};
}

static void cue_events(Synth *synth, const Game *game, const GameEvents *events,
                       const Camera *camera) {
    Chorus impacts = {0};
    Outcome outcome = game_status(game).outcome;
    ARRAY_EACH (event, events) {
        int kind = (int)event->kind;
        if (kind == GAME_IMPACT) {
            chorus_add(&impacts, heard_from(camera, event->position, impact_tone(event->strength)));
        } else if (kind == GAME_ENDED && outcome != OUTCOME_UNFINISHED) {
            synth_cue(synth, outcome == OUTCOME_WON ? CUE_WIN : CUE_LOSE);
        } else if (kind < COUNT_OF(event_sounds) && event_sounds[kind].pitch > 0) {
            Tone tone = {1, event_sounds[kind].pitch};
            if (event_sounds[kind].placed) {
                synth_cue_as(synth, event_sounds[kind].cue,
                             heard_from(camera, event->position, tone));
            } else if (outcome == OUTCOME_UNFINISHED) { // the ending has its own tune
                synth_cue_as(synth, event_sounds[kind].cue, tone);
            }
        }
    }
    synth_cue_as(synth, CUE_IMPACT, chorus_tone(&impacts));
}

static void hum_all(Synth *synth, const Chorus *choruses) {
    for (int kind = 0; kind < HUM_COUNT; kind++) {
        synth_hum(synth, (HumKind)kind, chorus_tone(&choruses[kind]));
    }
}

void run_sound_of(Synth *synth, const Machine *const *machines, int count, const Game *game,
                  const GameEvents *events, const Camera *camera) {
    Chorus choruses[HUM_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        hum_machine(choruses, machines[i], camera);
    }
    hum_all(synth, choruses);
    cue_events(synth, game, events, camera);
}

void run_sound(Synth *synth, Challenge *challenge, const GameEvents *events, const Camera *camera) {
    Chorus choruses[HUM_COUNT] = {0};
    if (challenge_machine(challenge)) {
        hum_machine(choruses, challenge_machine(challenge), camera);
    }
    hum_course(choruses, challenge, camera);
    if (challenge_air(challenge)) {
        hum_air(choruses, challenge, camera);
    }
    hum_all(synth, choruses);
    cue_events(synth, challenge_game(challenge), events, camera);
}
