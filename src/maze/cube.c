#include "maze/cube.h"

#include "base/array.h"

#define TICK (1.0f / BY_TICKS_PER_SECOND)

static const float KEY_SPIN = 3, FASTEST_SETTLING = 4.5f, FASTEST_SPIN = 14; // radians a second
// Its weight: the share of the way to the spin that is asked for that it makes up in a tick.
static const float KEY_GRIP = 0.16f, HAND_GRIP = 0.45f, SETTLING_GRIP = 0.3f, COASTING_GRIP = 0.12f;
// Spin asked for each radian still to go. With SETTLING_GRIP it is just short of overshooting.
static const float SETTLING_RATE = 5.5f;
// Its rest is the one nearest to where it would be in so long, or within so many radians.
static const float CARRY_SECONDS = 0.2f, MOST_CARRY = 0.58f;
static const float FIRM_PUSH = 0.8f; // a stick that passes this has tapped
static const float HOME_ANGLE = 0.06f, CALM_SPIN = 0.4f;
static const float GRIP_UNIT = 0.001f;

enum {
    TAP_TICKS = 14
};

Grip cube_grip(Vec3 spin) {
    Grip grip;
    for (int axis = 0; axis < 3; axis++) {
        float rate = scalar_clamp(vec3_get(spin, axis), -FASTEST_SPIN, FASTEST_SPIN);
        grip.spin[axis] = (int16_t)scalar_round(rate / GRIP_UNIT);
    }
    return grip;
}

Vec3 grip_spin(Grip grip) {
    return vec3_scale(vec3(grip.spin[0], grip.spin[1], grip.spin[2]), GRIP_UNIT);
}

Cube cube_at_rest(void) {
    return (Cube){QUAT_IDENTITY, QUAT_IDENTITY, QUAT_IDENTITY};
}

static Vec3 no_longer_than(Vec3 v, float most) {
    float length = vec3_length(v);
    return length > most ? vec3_scale(v, most / length) : v;
}

static Quat turned(Quat from, Vec3 turn) {
    float angle = vec3_length(turn);
    return angle < 1e-6f
               ? from
               : quat_unit(quat_mul(quat_about(vec3_scale(turn, 1 / angle), angle), from));
}

// As quaternions, the 24 square attitudes have one, two or four parts of equal size, and no others.
static Quat nearest_square(Quat q) {
    const float parts[4] = {q.x, q.y, q.z, q.w};
    float best[4] = {0}, best_dot = -1;
    for (unsigned chosen = 1; chosen < 16; chosen++) {
        int count = __builtin_popcount(chosen);
        float size = 1 / scalar_sqrt((float)count), square[4], dot = 0;
        for (int i = 0; i < 4; i++) {
            square[i] = chosen >> i & 1 ? size * scalar_sign(parts[i]) : 0;
            dot += square[i] * parts[i];
        }
        if (count != 3 && dot > best_dot) {
            best_dot = dot;
            memcpy(best, square, sizeof best);
        }
    }
    return (Quat){best[0], best[1], best[2], best[3]};
}

static float either(const Controls *controls, Key key, Key other) {
    return scalar_max(controls_depth(controls, key), controls_depth(controls, other));
}

static Vec3 push_of(const Controls *controls, bool leans) {
    float tip = either(controls, KEY_S, KEY_DOWN) - either(controls, KEY_W, KEY_UP);
    float across = either(controls, KEY_D, KEY_RIGHT) - either(controls, KEY_A, KEY_LEFT);
    float roll = controls_depth(controls, KEY_Q) - controls_depth(controls, KEY_E);
    bool rolls = leans || either(controls, KEY_SHIFT_LEFT, KEY_SHIFT_RIGHT) > 0.5f;
    return rolls ? vec3(tip, 0, scalar_clamp(roll - across, -1, 1)) : vec3(tip, across, roll);
}

static void drive(Cube *cube, Vec3 spin, float grip) {
    cube->spin = vec3_lerp(cube->spin, spin, grip);
    cube->spin = vec3_length(cube->spin) < 1e-4f ? vec3_all(0) : cube->spin;
    cube->turn = turned(cube->turn, vec3_scale(cube->spin, TICK));
}

static void drive_freely(Cube *cube, Vec3 spin, float grip) {
    drive(cube, spin, grip);
    Vec3 carry = no_longer_than(vec3_scale(cube->spin, CARRY_SECONDS), MOST_CARRY);
    cube->rest = nearest_square(turned(cube->turn, carry));
}

// True as it comes within HOME_ANGLE.
static bool settle(Cube *cube, Quat goal) {
    Vec3 left = quat_to_turn(quat_mul(goal, quat_inverse(cube->turn)));
    float angle = vec3_length(left);
    if (angle < 1e-3f && vec3_length(cube->spin) < 0.02f) {
        cube->turn = goal;
        cube->spin = vec3_all(0);
        return false;
    }
    drive(cube, no_longer_than(vec3_scale(left, SETTLING_RATE), FASTEST_SETTLING), SETTLING_GRIP);
    return angle >= HOME_ANGLE &&
           vec3_length(vec3_add_scaled(left, cube->spin, -TICK)) < HOME_ANGLE;
}

static void count_taps(Cube *cube, Vec3 push) {
    Vec3 before = cube->push;
    // Shift, coming or going while A or D is down, moves one press to another axis.
    bool was_across = scalar_max(scalar_abs(before.y), scalar_abs(before.z)) >= FIRM_PUSH;
    bool has_moved = was_across && (before.y == -push.z && before.z == -push.y);
    if (has_moved && cube->tap_ticks == 0) {
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        float sign = scalar_sign(vec3_get(push, axis));
        if (sign * vec3_get(push, axis) >= FIRM_PUSH && sign * vec3_get(before, axis) < FIRM_PUSH) {
            // Shift that comes late makes the tap a roll. Shift that leaves early changes nothing.
            if (has_moved && axis == 1) {
                continue;
            }
            cube->rest_before = has_moved && axis == 2 ? cube->rest_before : cube->rest;
            cube->rest = nearest_square(
                turned(cube->rest_before, vec3_scale(vec3_axis(axis), sign * PI / 2)));
            cube->tap_ticks = TAP_TICKS;
        }
    }
}

// A key that came just before Space was meant to go with it.
static void lean(Cube *cube, Vec3 push) {
    cube->rest = cube->tap_ticks > 0 ? cube->rest_before : cube->rest;
    cube->tap_ticks = 0;
    settle(cube, turned(cube->rest, vec3_scale(no_longer_than(push, 1), CUBE_LEAN)));
}

static Vec3 spin_of(const uint8_t *orders) {
    Grip grip;
    memcpy(&grip, orders, sizeof grip);
    return grip_spin(grip);
}

bool cube_step(Cube *cube, const InputFrame *input) {
    const Controls *controls = &input->controls;
    bool leans = cube->is_leaning || controls_depth(controls, KEY_SPACE) > 0.5f;
    bool is_loose = controls_depth(controls, KEY_F) > 0.5f, is_home = false;
    Vec3 push = push_of(controls, leans);
    // A lean lasts as long as its direction, so it does not matter which key is let go first.
    cube->is_leaning = leans && !vec3_is_zero(push);
    if (!leans && !is_loose) {
        count_taps(cube, push);
    }
    if (input->orders_size == sizeof(Grip)) {
        drive_freely(cube, spin_of(input->orders), HAND_GRIP);
    } else if (cube->is_leaning) {
        lean(cube, push);
    } else if (!vec3_is_zero(push)) {
        (cube->tap_ticks > 0 ? drive : drive_freely)(cube, vec3_scale(push, KEY_SPIN), KEY_GRIP);
    } else if (is_loose) {
        drive_freely(cube, vec3_all(0), COASTING_GRIP);
    } else {
        is_home = settle(cube, cube->rest);
    }
    cube->tap_ticks = vec3_is_zero(push) ? 0 : int_max(cube->tap_ticks - 1, 0);
    cube->push = push;
    return is_home;
}

Vec3 cube_down(const Cube *cube) {
    return quat_unrotate(cube->turn, vec3(0, -1, 0));
}

bool cube_is_calm(const Cube *cube) {
    return vec3_length(cube->spin) < CALM_SPIN;
}

Key cube_key_towards(const Cube *cube, Way way) {
    static const Key keys[WAY_COUNT] = {
        [WAY_RIGHT] = KEY_E, [WAY_LEFT] = KEY_Q, [WAY_NEAR] = KEY_S, [WAY_FAR] = KEY_W};
    return keys[way_nearest(quat_rotate(cube->rest, way_vector(way)))];
}
