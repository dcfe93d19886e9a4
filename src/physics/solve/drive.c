#include "physics/solve/drive.h"

#define LIMIT_RESPONSE 30.0f // a motor nears a limit at this, a second, times the distance left

static const Body world_body = {.rotation = {0, 0, 0, 1}};

static const Body *body_or_world(const State *state, uint32_t index) {
    return index == NONE ? &world_body : body_at(state, index);
}

JointFrame joint_frame(const State *state, const Joint *joint) {
    const Body *a = body_or_world(state, joint->a), *b = body_at(state, joint->b);
    Quat unturned = quat_mul(b->rotation, quat_inverse(joint->rest));
    return (JointFrame){
        .arms = {quat_rotate(a->rotation, vec3_sub(joint->anchor_a, a->centre)),
                 quat_rotate(b->rotation, vec3_sub(joint->anchor_b, b->centre))},
        .span = vec3_add(vec3_sub(b->position, a->position),
                         vec3_sub(quat_rotate(b->rotation, joint->anchor_b),
                                  quat_rotate(a->rotation, joint->anchor_a))),
        .axis = quat_rotate(a->rotation, joint->axis),
        .axis_on_b = quat_rotate(unturned, joint->axis),
        .turn = quat_mul(quat_inverse(a->rotation), unturned),
    };
}

void joint_advance(Joint *joint, float travel) {
    joint->travel = flushed(travel);
    joint->position = flushed(joint->position + travel);
    if (joint_kind(joint) == BY_HINGE && scalar_abs(joint->position) > PI) {
        float turns = scalar_round(joint->position / (2 * PI));
        joint->position -= turns * (2 * PI);
        joint->turns = (int32_t)((uint32_t)joint->turns + (uint32_t)scalar_to_int(turns));
    }
}

void joint_measure(const State *state, Joint *joint) {
    if (joint_kind(joint) == BY_FIXED || joint_kind(joint) == BY_GEAR) {
        return;
    }
    const Body *a = body_or_world(state, joint->a), *b = body_at(state, joint->b);
    JointFrame frame = joint_frame(state, joint);
    Vec3 spin = vec3_sub(b->spin, a->spin);
    Vec3 velocity = vec3_sub(
        joint_end_velocity(&(JointEnd){frame.arms[1], b->velocity, b->spin}),
        joint_end_velocity(&(JointEnd){vec3_add(frame.arms[0], frame.span), a->velocity, a->spin}));
    float position = 0, speed = 0;
    if (joint_kind(joint) == BY_HINGE) {
        float sine = vec3_dot(vec3(frame.turn.x, frame.turn.y, frame.turn.z), joint->axis);
        float angle = 2 * scalar_atan2(sine, frame.turn.w);
        position = joint->position + scalar_wrap_angle(angle - joint->position);
        speed = vec3_dot(spin, frame.axis);
    } else if (joint_kind(joint) == BY_BALL) {
        Vec3 lean = vec3_cross(frame.axis, frame.axis_on_b);
        position = scalar_atan2(vec3_length(lean), vec3_dot(frame.axis, frame.axis_on_b));
        speed = vec3_dot(spin, vec3_unit(lean));
    } else {
        Vec3 along = joint_kind(joint) == BY_ROPE ? vec3_unit(frame.span) : frame.axis;
        position = vec3_dot(frame.span, along);
        speed = vec3_dot(velocity, along);
    }
    joint_advance(joint, position - joint->position);
    joint->speed = flushed(speed);
}

float joint_motor_speed(const Joint *joint) {
    const Motor *motor = &joint->motor;
    double position = joint->position + joint->turns * (double)(2 * PI);
    float speed = motor->target;
    if (motor->mode == BY_MOTOR_POSITION) {
        speed = scalar_clamp(motor->response * (float)(motor->target - position), -motor->max_speed,
                             motor->max_speed);
    }
    if (joint->flags & JOINT_LIMITED) {
        speed = scalar_min(speed, LIMIT_RESPONSE * (float)(joint->high - position));
        speed = scalar_max(speed, LIMIT_RESPONSE * (float)(joint->low - position));
    }
    float fastest = joint_kind(joint) == BY_HINGE ? FASTEST_SPIN : FASTEST;
    return scalar_clamp(speed, -fastest, fastest);
}
