// What a joint's position is, and what its motor and its bodies' turning ask of it.
#pragma once

#include "physics/collide/space.h"

// How a joint's two bodies stand, in world axes.
typedef struct {
    Vec3 arms[2];   // from the centres of `a` and `b` to their anchors
    Vec3 span;      // from the anchor on `a` to that on `b`
    Vec3 axis;      // as `a` carries it
    Vec3 axis_on_b; // and as `b` does
    Quat turn;      // of `b` from where position 0 would have it, in the frame of `a`
} JointFrame;

JointFrame joint_frame(const State *state, const Joint *joint);
// Takes its position and speed from its bodies.
void joint_measure(const State *state, Joint *joint);
// Moves its position on, as its bodies have been.
void joint_advance(Joint *joint, float travel);

static inline bool joint_has_motor(const Joint *joint) {
    return joint->motor.mode != BY_MOTOR_OFF && joint->motor.max_force > 0;
}

static inline bool joint_is_rigid(const Joint *joint) {
    return joint_kind(joint) != BY_ROPE && joint_kind(joint) != BY_GEAR;
}

// The speed that its motor wants. It never drives into a limit.
float joint_motor_speed(const Joint *joint);

// One body at a joint.
typedef struct {
    Vec3 arm, velocity, spin;
} JointEnd;

static inline Vec3 joint_end_velocity(const JointEnd *end) {
    return vec3_add(end->velocity, vec3_cross(end->spin, end->arm));
}

// Bodies move in straight lines over a tick, while their anchors go round. For the anchors to be
// together after it, they must set out with this velocity of `to` against `from`. `slide` is the
// velocity that the joint allows between them.
static inline Vec3 joint_curve(const JointEnd *from, const JointEnd *to, Vec3 slide) {
    Vec3 inward = vec3_sub(
        vec3_cross(from->spin, vec3_add_scaled(vec3_cross(from->spin, from->arm), slide, 2)),
        vec3_cross(to->spin, vec3_cross(to->spin, to->arm)));
    return vec3_scale(inward, TICK / 2);
}

// They arrived from the last tick with the opposite of it. Taking no more than they came with
// keeps this from ever adding energy.
static inline Vec3 bend_within(Vec3 curve, Vec3 arrived) {
    float share = -vec3_dot(arrived, curve) / (vec3_length_squared(curve) + 1e-20f);
    return vec3_scale(curve, scalar_clamp(share, 0, 1));
}

static inline Vec3 joint_bend(const JointEnd *from, const JointEnd *to, Vec3 slide, Vec3 curve) {
    Vec3 apart = vec3_sub(joint_end_velocity(to), joint_end_velocity(from));
    return bend_within(curve, vec3_sub(apart, slide));
}
