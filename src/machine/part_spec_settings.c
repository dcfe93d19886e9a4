// Which settings a type of part offers, read off what it does.

#include "machine/part_spec.h"

#include <assert.h>

#define MOST_THRUST 8      // times the rated
#define LEAST_SPEED 0.02f  // of the rated, for a hinge or a piston: slow enough to set a load down
#define USUAL_BALL_LEAN 60 // degrees

static Setting *offer(PartType *type, SettingRole role) {
    assert(type->setting_count < PART_MAX_SETTINGS);
    Setting *setting = &type->settings[type->setting_count++];
    *setting = *setting_template(role);
    return setting;
}

static Setting *offer_tuned(PartType *type, SettingRole role, const Tunable *tunable) {
    Setting *setting = offer(type, role);
    if (tunable->given) {
        setting->min = tunable->range.items[0];
        setting->max = tunable->range.items[1];
        setting->fallback = scalar_clamp(tunable->value, setting->min, setting->max);
    }
    return setting;
}

static bool is_linear(const PartType *type) {
    return type->joint.kind == JOINT_PRISMATIC || type->joint.kind == JOINT_ROPE;
}

// A pack's part is priced by its saved `power`, but works as if it were 1.
static Setting *offer_power(PartType *type, float least, float most) {
    Setting *power = offer(type, SETTING_POWER);
    power->min = type->custom ? 1 : least;
    power->max = type->custom ? 1 : most;
    power->imported = type->custom;
    power->scale = type->actuator.speed;
    power->unit = is_linear(type) ? "m/s" : "rad/s";
    return power;
}

static void offer_fine_speed(PartType *type) {
    Setting *power = offer_power(type, LEAST_SPEED, 3);
    power->step = 0.01f;
    if (!is_linear(type)) {
        power->scale *= DEGREES_PER_RADIAN;
        power->unit = "°/s";
    }
}

static void offer_strength(const PartSpec *spec, PartType *type) {
    Setting *torque = spec->torque.given ? offer_tuned(type, SETTING_TORQUE_NM, &spec->torque)
                                         : offer(type, SETTING_TORQUE);
    torque->scale = spec->torque.given ? 1 : type->actuator.force;
    torque->label = is_linear(type) ? "Force" : "Torque";
    torque->unit = is_linear(type) ? "N" : "Nm";
    if (spec->tension.given) {
        offer_tuned(type, SETTING_TENSION, &spec->tension)->imported = !type->custom;
    }
}

static void offer_sweep(PartType *type, float most) {
    Setting *sweep = offer(type, SETTING_SWEEP);
    sweep->fallback = type->actuator.range * DEGREES_PER_RADIAN;
    sweep->min = scalar_min(sweep->min, sweep->fallback);
    sweep->max = scalar_max(most, sweep->fallback);
}

static void motor_settings(const PartSpec *spec, PartType *type) {
    offer_power(type, 0.1f, 5);
    offer_strength(spec, type);
}

static void servo_settings(const PartSpec *spec, PartType *type) {
    offer_sweep(type, 180);
    offer_fine_speed(type);
    offer_strength(spec, type);
    offer(type, SETTING_RECENTRE)->fallback = 1;
}

static void position_settings(const PartSpec *spec, PartType *type) {
    Tunable second = spec->angle_a;
    second.value = spec->angle_b.value;
    offer_tuned(type, SETTING_ANGLE_A, &spec->angle_a);
    offer_tuned(type, SETTING_ANGLE_B, &second);
    offer_tuned(type, SETTING_TURN_SPEED, &spec->speed);
    offer_strength(spec, type);
}

static void spin_settings(const PartSpec *spec, PartType *type) {
    if (spec->spin.given) {
        offer_tuned(type, SETTING_SPIN_RATE, &spec->spin);
    }
    offer_strength(spec, type);
    offer(type, SETTING_RECENTRE)->fallback = spec->recentre;
}

static void linear_settings(const PartSpec *spec, PartType *type) {
    offer_tuned(type, SETTING_STROKE, &spec->stroke);
    offer_fine_speed(type);
    offer_strength(spec, type);
    offer(type, SETTING_RECENTRE)->fallback = 1;
}

static void thrust_settings(const PartSpec *spec, PartType *type) {
    Setting *power = offer_power(type, 0.1f, MOST_THRUST);
    power->label = "Thrust";
    power->unit = "N";
    power->scale = spec->thruster.force;
    offer(type, SETTING_ROTOR_SPIN)->imported = spec->thruster.reaction == 0;
    for (SettingRole role = SETTING_GAIN_CLIMB; role <= SETTING_GAIN_ROLL; role++) {
        offer(type, role);
    }
}

static void release_settings(const PartSpec *spec, PartType *type) {
    offer_tuned(type, SETTING_SEPARATION, &spec->separation);
}

static void dolly_settings(const PartSpec *spec, PartType *type) {
    offer(type, SETTING_TRAVEL_SPEED);
    offer_strength(spec, type);
}

static void steer_settings(const PartSpec *spec, PartType *type) {
    offer_sweep(type, 80);
    offer_fine_speed(type);
    offer_strength(spec, type);
}

static void winch_settings(const PartSpec *spec, PartType *type) {
    offer(type, SETTING_ROPE);
    motor_settings(spec, type);
}

static void (*const actuator_settings[ACTUATOR_COUNT])(const PartSpec *, PartType *) = {
    [ACTUATOR_MOTOR] = motor_settings,       [ACTUATOR_SERVO] = servo_settings,
    [ACTUATOR_POSITION] = position_settings, [ACTUATOR_SPIN] = spin_settings,
    [ACTUATOR_LINEAR] = linear_settings,     [ACTUATOR_THRUST] = thrust_settings,
    [ACTUATOR_RELEASE] = release_settings,   [ACTUATOR_DOLLY] = dolly_settings,
    [ACTUATOR_STEER] = steer_settings,       [ACTUATOR_WINCH] = winch_settings,
};

static void joint_settings(const PartSpec *spec, PartType *type) {
    if (spec->flippable && spec->articulated) {
        offer(type, SETTING_FLIP);
    }
    if (type->brake > 0) {
        offer(type, SETTING_BRAKE_KEY);
    }
    if (type->traits & TRAIT_SPRING) {
        offer_tuned(type, SETTING_TRAVEL, &spec->travel);
        offer_tuned(type, SETTING_STIFFNESS, &spec->stiffness);
        offer_tuned(type, SETTING_DAMPING, &spec->damping);
    }
    if (type->traits & TRAIT_GEARED) {
        offer(type, SETTING_FOLLOWS);
        offer(type, SETTING_RATIO);
    }
    if (type->joint.kind == JOINT_BALL) {
        Setting *lean = offer(type, SETTING_SWEEP);
        lean->label = "Lean";
        lean->fallback = USUAL_BALL_LEAN;
    }
}

void part_spec_settings(const PartSpec *spec, PartType *type) {
    if (actuator_settings[type->actuator.kind]) {
        actuator_settings[type->actuator.kind](spec, type);
    }
    joint_settings(spec, type);
    if (type->sensor.range > 0) {
        offer(type, SETTING_AIM);
        offer(type, SETTING_THRESHOLD)->fallback = spec->config.threshold;
    }
    if (type->traits & TRAIT_PAD) {
        offer(type, SETTING_PAD_MODE);
        offer(type, SETTING_PAD_LINGER);
    }
    if (type->traits & TRAIT_CONTROLLER) {
        for (SettingRole role = SETTING_KEY_FORWARD; role <= SETTING_KEY_SLIDE_RIGHT; role++) {
            offer(type, role);
        }
    }
}
