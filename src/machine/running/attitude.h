// How a part is leaning, turning and travelling, in its own terms. In each Vec3 of angles here,
// x is pitch (nose down), y is yaw (to the right) and z is roll (to the right).
#pragma once

#include "base/maths.h"

typedef struct {
    Vec3 forward, up, right;
    Vec3 rates;                       // rad/s
    float forward_speed, right_speed; // over the ground
} Attitude;

static inline Attitude attitude_of(Quat rotation, Vec3 velocity, Vec3 spin) {
    Mat3 axes = mat3_from_quat(rotation);
    Vec3 ahead = vec3_unit(vec3(axes.z.x, 0, axes.z.z));
    return (Attitude){
        .forward = axes.z,
        .up = axes.y,
        .right = vec3_negate(axes.x),
        .rates = {vec3_dot(spin, axes.x), -vec3_dot(spin, axes.y), vec3_dot(spin, axes.z)},
        .forward_speed = vec3_dot(velocity, ahead),
        .right_speed = vec3_dot(velocity, vec3_cross(ahead, vec3_axis(1))),
    };
}

// Its tilt from upright, up to π, shared between pitch and roll.
static inline Vec3 attitude_lean(const Attitude *attitude) {
    Vec3 way = {-attitude->forward.y, 0, -attitude->right.y};
    float tilt = scalar_atan2(vec3_length(way), attitude->up.y);
    return vec3_scale(vec3_unit_or(way, vec3_axis(2)), tilt);
}
