// Arithmetic on single floats that gives the same bits on every platform. The simulation, and
// whatever builds a level or a machine for it, uses these in place of libm.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265358979323846f
#define RADIANS_PER_DEGREE (PI / 180)
#define DEGREES_PER_RADIAN (180 / PI)

// Compare and select: the processors' own min and max disagree about NaN and signed zero.
static inline float scalar_min(float a, float b) {
    return a < b ? a : b;
}

static inline float scalar_max(float a, float b) {
    return a > b ? a : b;
}

// NaN becomes `low`.
static inline float scalar_clamp(float value, float low, float high) {
    return scalar_min(scalar_max(value, low), high);
}

static inline float scalar_abs(float value) {
    return __builtin_fabsf(value);
}

static inline float scalar_sqrt(float value) {
    return __builtin_sqrtf(value);
}

// 1 for zero and above, otherwise -1.
static inline float scalar_sign(float value) {
    return value < 0 ? -1.0f : 1.0f;
}

static inline float scalar_lerp(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

static inline bool scalar_is_finite(float value) {
    return scalar_abs(value) <= 3.4028234e38f;
}

// Rounds towards zero, saturating at about ±2³¹, where a bare cast differs between processors.
static inline int32_t scalar_to_int(float value) {
    return (int32_t)scalar_clamp(value, -2147483520.0f, 2147483520.0f);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

float scalar_floor(float value);
float scalar_ceil(float value);
float scalar_round(float value); // halves go up

// Each is within a unit or two in the last place.
float scalar_sin(float angle);
float scalar_cos(float angle);
float scalar_atan2(float y, float x);
float scalar_asin(float sine); // clamps its argument to ±1
float scalar_exp(float power);

// The same angle in [-π, π].
float scalar_wrap_angle(float angle);
