// Decides which rows each joint needs.
#include "physics/solve/stages.h"

#define NEAR_LIMIT 0.25f // radians or metres, besides two ticks of motion
// A direction in which a loop's joints can move its closing joint by less than this, for each
// radian or metre of their own, is held by them already.
#define LEAST_LEVERAGE 2e-3

// A direction in which a joint is free, in which its motor, spring and limits act.
typedef struct {
    Effort effort;
    float lead; // added to the speed along it, to allow for a curved path
} Way;

static Effort pair_effort(uint32_t index, const JointFrame *frame, Screw wrench) {
    return (Effort){index, -1, 1, wrench, {vec3_add(frame->arms[0], frame->span), frame->arms[1]}};
}

static Effort scaled_effort(Effort effort, float factor) {
    effort.amount *= factor;
    effort.wrench = screw_add_scaled((Screw){0}, effort.wrench, factor);
    return effort;
}

// A rope's length grows as its ends move sideways.
static float rope_lead(const Solver *solver, const Joint *joint, const JointFrame *frame,
                       Vec3 along) {
    JointEnd a = solver_joint_end(solver, joint->a, frame->arms[0]);
    JointEnd b = solver_joint_end(solver, joint->b, frame->arms[1]);
    Vec3 across = vec3_reject(vec3_sub(joint_end_velocity(&b), joint_end_velocity(&a)), along);
    float inward = vec3_dot(joint_curve(&a, &b, vec3_all(0)), along) -
                   TICK / 2 * vec3_length_squared(across) / (vec3_length(frame->span) + 1e-3f);
    return -vec3_dot(joint_bend(&a, &b, vec3_all(0), vec3_scale(along, inward)), along);
}

static Way way_of(const Solver *solver, uint32_t index) {
    const Joint *joint = joint_at(solver->state, index);
    int role = solver->islands->joint_roles.items[index];
    if (role >= 0 && joint_kind(joint) != BY_BALL) {
        return (Way){{index, solver->links.items[role].first_freedom, 1}};
    }
    JointFrame frame = joint_frame(solver->state, joint);
    Screw wrench = {0};
    float lead = 0;
    if (joint_kind(joint) == BY_HINGE) {
        wrench.angular = frame.axis;
    } else if (joint_kind(joint) == BY_BALL) {
        wrench.angular =
            vec3_unit_or(vec3_cross(frame.axis, frame.axis_on_b), vec3_perpendicular(frame.axis));
    } else if (joint_kind(joint) == BY_SLIDER) {
        wrench.linear = frame.axis;
    } else {
        wrench.linear = vec3_unit_or(frame.span, vec3(0, -1, 0));
        lead = rope_lead(solver, joint, &frame, wrench.linear);
    }
    return (Way){pair_effort(index, &frame, wrench), lead};
}

static Row *add_along(Solver *solver, RowKind kind, const Way *way, float sign) {
    Effort effort = scaled_effort(way->effort, sign);
    Row *row = row_add(solver, kind, effort.joint, &effort, 1);
    row->start += sign * way->lead;
    return row;
}

static void add_motor(Solver *solver, const Joint *joint, const Way *way) {
    Row *row = add_along(solver, ROW_MOTOR, way, 1);
    row->start -= joint_motor_speed(joint);
    row->compliance = joint->motor.gain > 0 ? 1 / (SUBSTEP * joint->motor.gain) : 0;
    row->low = -SUBSTEP * joint->motor.max_force;
    row->high = joint_kind(joint) == BY_ROPE ? 0 : -row->low;
    row->impulse = SUBSTEP * joint->motor_force_at_end;
}

static void add_spring(Solver *solver, const Joint *joint, const Way *way, float stiffness,
                       float stretch) {
    float resistance = SUBSTEP * stiffness + joint->spring.damping;
    if (resistance < 1e-9f) {
        return;
    }
    Row *row = add_along(solver, ROW_SPRING, way, 1);
    row->error = stretch;
    row->stiffness = stiffness / resistance;
    row->compliance = 1 / (SUBSTEP * resistance);
    row->high = joint_kind(joint) == BY_ROPE ? 0 : row->high;
    row->impulse = -SUBSTEP * stiffness * stretch / (1 + row->give / row->compliance);
}

// A ball's spring resists leaning either way, and its damper resists twisting too.
static void add_ball_springs(Solver *solver, const Joint *joint, Way way) {
    Vec3 axis = joint_frame(solver->state, joint).axis;
    way.effort.wrench.angular = vec3_cross(axis, way.effort.wrench.angular);
    add_spring(solver, joint, &way, joint->spring.stiffness, 0);
    way.effort.wrench.angular = axis;
    add_spring(solver, joint, &way, 0, 0);
}

static void add_limits(Solver *solver, const Joint *joint, const Way *way) {
    bool has_low = joint_kind(joint) == BY_HINGE || joint_kind(joint) == BY_SLIDER;
    float position = joint_position(joint);
    float near = NEAR_LIMIT + 2 * TICK * scalar_abs(joint->speed);
    for (int high = !has_low; high < 2; high++) {
        float sign = high ? -1.0f : 1.0f;
        float gap = sign * (position - (high ? joint->high : joint->low));
        if (gap < near || !has_low) {
            Row *row = add_along(solver, high ? ROW_HIGH_LIMIT : ROW_LOW_LIMIT, way, sign);
            row->error = gap;
            row->low = 0;
            row->impulse = sign * SUBSTEP * joint->limit_force;
        }
    }
}

// Whatever the factoring has not taken already. `freedom` is NULL if it has taken nothing.
static void add_drive(Solver *solver, uint32_t index, const Freedom *freedom) {
    const Joint *joint = joint_at(solver->state, index);
    Hold hold = freedom ? freedom->hold : HOLD_NONE;
    bool motor = joint_has_motor(joint) && hold != HOLD_MOTOR && joint_kind(joint) != BY_BALL;
    bool spring = !freedom && (joint->spring.stiffness > 0 || joint->spring.damping > 0);
    bool limits = (joint->flags & JOINT_LIMITED) &&
                  (hold == HOLD_NONE || (hold == HOLD_MOTOR && joint->motor.gain > 0));
    if (joint_kind(joint) == BY_FIXED || !(motor || spring || limits)) {
        return;
    }
    Way way = way_of(solver, index);
    float stretch = joint_position(joint) - joint->spring.rest;
    if (spring && (joint_kind(joint) != BY_ROPE || stretch > -TICK * joint->speed)) {
        add_spring(solver, joint, &way, joint->spring.stiffness, stretch);
    }
    if (spring && joint_kind(joint) == BY_BALL) {
        add_ball_springs(solver, joint, way);
    }
    if (motor) {
        add_motor(solver, joint, &way);
    }
    if (limits) {
        add_limits(solver, joint, &way);
    }
}

// ---- Loops ----

static float screw_dot(Screw a, Screw b) {
    return vec3_dot(a.angular, b.angular) + vec3_dot(a.linear, b.linear);
}

// The sum of S Sᵀ over the freedoms round the loop, about the anchor: how much a wrench there can
// move them, whatever their masses. Returns the fastest spin of a link on the way.
static float loop_leverage(const Solver *solver, const Joint *joint, const Effort *effort,
                           SpatialMatrix *leverage) {
    const Link *a = solver_link(solver, joint->a), *b = solver_link(solver, joint->b);
    const Link *moving = b ? b : a;
    Vec3 anchor = moving ? vec3_add(moving->centre, effort->arms[b != NULL]) : vec3_all(0);
    int ends[2] = {a ? (int)(a - solver->links.items) : -1,
                   b ? (int)(b - solver->links.items) : -1};
    *leverage = (SpatialMatrix){0};
    float fastest = 0;
    while (ends[0] != ends[1]) {
        int *later = &ends[ends[1] > ends[0]];
        const Link *link = &solver->links.items[*later];
        for (int i = 0; i < link->freedom_count; i++) {
            Screw twist =
                spatial_twist_at(solver->freedoms.items[link->first_freedom + i].axis, anchor);
            Spatial axis = spatial_make(twist.angular, twist.linear);
            for (int row = 0; row < 6; row++) {
                leverage->rows[row] = spatial_add_scaled(leverage->rows[row], axis, axis.at[row]);
            }
        }
        fastest = scalar_max(fastest, vec3_length_squared(link->presence->spin));
        *later = link->parent;
    }
    return scalar_sqrt(fastest);
}

static float leverage_product(const SpatialMatrix *leverage, Screw a, Screw b) {
    return (float)spatial_dot(spatial_combine(leverage, spatial_make(a.angular, a.linear)),
                              spatial_make(b.angular, b.linear));
}

// Keeps only independent wrenches that can move something, as a flat loop needs just two of its
// closing hinge's five. Returns how many.
static int keep_needed(const SpatialMatrix *leverage, Screw *wrenches, int count) {
    for (int kept = 0; kept < count; kept++) {
        int best = kept;
        float most = 0;
        for (int i = kept; i < count; i++) {
            float squared = leverage_product(leverage, wrenches[i], wrenches[i]);
            best = squared > most ? i : best;
            most = scalar_max(squared, most);
        }
        if (most < LEAST_LEVERAGE * LEAST_LEVERAGE) {
            return kept;
        }
        Screw chosen = screw_add_scaled((Screw){0}, wrenches[best], 1 / scalar_sqrt(most));
        wrenches[best] = wrenches[kept];
        wrenches[kept] = chosen;
        for (int i = kept + 1; i < count; i++) {
            float shared = leverage_product(leverage, chosen, wrenches[i]);
            wrenches[i] = screw_add_scaled(wrenches[i], chosen, -shared);
        }
    }
    return count;
}

// The wrenches that a joint bears, and the error that it has in them.
static int borne_wrenches(const Joint *joint, const JointFrame *frame, Quat rotation_of_a,
                          Screw *wrenches, Screw *error) {
    Vec3 across = vec3_perpendicular(frame->axis);
    Vec3 directions[3] = {across, vec3_cross(frame->axis, across), frame->axis};
    int forces = joint_kind(joint) == BY_SLIDER ? 2 : 3, count = 0;
    int torques = joint_kind(joint) == BY_BALL ? 0 : joint_kind(joint) == BY_HINGE ? 2 : 3;
    for (int i = 0; i < forces; i++) {
        wrenches[count++] = (Screw){.linear = directions[i]};
    }
    for (int i = 0; i < torques; i++) {
        wrenches[count++] = (Screw){.angular = directions[i]};
    }
    error->linear = frame->span;
    error->angular = torques == 3 ? quat_rotate(rotation_of_a, quat_to_turn(frame->turn))
                                  : vec3_cross(frame->axis, frame->axis_on_b);
    return count;
}

// Takes out of `row` all that it shares with `earlier`, so that one pass solves both.
static void make_independent(Solver *solver, Row *row, const Row *earlier) {
    float shared = -rows_product(solver, row, earlier) / (earlier->give + 1e-30f);
    for (int i = 0; i < row->term_count; i++) {
        solver->terms.items[row->first_term + i].weight +=
            shared * solver->terms.items[earlier->first_term + i].weight;
    }
    row->start += shared * earlier->start;
    row->gain += shared * earlier->gain;
    row->efforts[0].wrench =
        screw_add_scaled(row->efforts[0].wrench, earlier->efforts[0].wrench, shared);
    row->give = rows_product(solver, row, row);
}

static void add_loop(Solver *solver, uint32_t index) {
    const Joint *joint = joint_at(solver->state, index);
    JointFrame frame = joint_frame(solver->state, joint);
    Screw wrenches[6], error, last = {0};
    Quat rotation_of_a = state_body_pose(solver->state, joint->a).rotation;
    int count = borne_wrenches(joint, &frame, rotation_of_a, wrenches, &error);
    for (int i = 0; i < count; i++) {
        float borne = screw_dot(wrenches[i], (Screw){joint->torque, joint->force});
        last = screw_add_scaled(last, wrenches[i], SUBSTEP * borne);
    }
    Effort effort = pair_effort(index, &frame, last);
    SpatialMatrix leverage;
    float spin = loop_leverage(solver, joint, &effort, &leverage);
    count = keep_needed(&leverage, wrenches, count);
    int first = solver->rows.count;
    for (int i = 0; i < count; i++) {
        effort.wrench = wrenches[i];
        Row *row = row_add(solver, ROW_JOIN, index, &effort, 1);
        for (int j = 0; j < i; j++) {
            make_independent(solver, row, &solver->rows.items[first + j]);
        }
    }
    JointEnd a = solver_joint_end(solver, joint->a, effort.arms[0]);
    JointEnd b = solver_joint_end(solver, joint->b, effort.arms[1]);
    Vec3 slide = vec3_scale(frame.axis, joint_kind(joint) == BY_SLIDER ? joint->speed : 0);
    Vec3 bend = joint_bend(&a, &b, slide, joint_curve(&a, &b, slide));
    // Near a dead point, following the curve exactly would ask for boundless speed.
    const Link *link_a = solver_link(solver, joint->a), *link_b = solver_link(solver, joint->b);
    Vec3 opened =
        vec3_sub(link_b ? link_b->bend : vec3_all(0), link_a ? link_a->bend : vec3_all(0));
    float most = spin * scalar_min(4 * TICK * spin, 0.2f);
    effort.wrench = last;
    const Row *warm = row_add(solver, ROW_JOIN, index, &effort, 1);
    for (Row *row = &solver->rows.items[first]; row < warm; row++) {
        Vec3 along = row->efforts[0].wrench.linear;
        float curving = vec3_dot(along, vec3_sub(opened, bend));
        row->start += scalar_clamp(curving, -most, most) - vec3_dot(along, opened);
        row->error = screw_dot(row->efforts[0].wrench, error);
        row->impulse = rows_product(solver, row, warm) / (row->give + 1e-30f);
    }
    row_remove_last(solver);
}

// Whether the rest of its loop lets a closing joint move at all. If not, a row for its limit would
// feel no mass, and turn rounding into a boundless force.
static bool loop_lets_it_move(const Solver *solver, uint32_t index) {
    Effort effort = way_of(solver, index).effort;
    SpatialMatrix leverage;
    loop_leverage(solver, joint_at(solver->state, index), &effort, &leverage);
    return leverage_product(&leverage, effort.wrench, effort.wrench) >=
           LEAST_LEVERAGE * LEAST_LEVERAGE;
}

static void add_gear(Solver *solver, uint32_t index) {
    const Joint *gear = joint_at(solver->state, index);
    Effort efforts[2];
    int count = 0;
    if (solver_link(solver, gear->b)) {
        efforts[count++] = way_of(solver, gear->follower).effort;
    }
    if (solver_link(solver, gear->a)) {
        efforts[count++] = scaled_effort(way_of(solver, gear->leader).effort, -gear->ratio);
    }
    Row *row = row_add(solver, ROW_GEAR, index, efforts, count);
    row->error = gear->position;
    row->impulse = SUBSTEP * gear->motor_force_at_end;
    if (gear->motor.mode != BY_MOTOR_OFF) {
        row->high = SUBSTEP * gear->motor.max_force;
        row->low = -row->high;
    }
}

void joint_rows_add(Solver *solver, const Island *island) {
    for (int i = island->linkages.from; i < island->linkages.to; i++) {
        const Linkage *linkage = &solver->linkages.items[i];
        for (int j = linkage->floats; j < linkage->link_count; j++) {
            const Link *link = &solver->links.items[linkage->first_link + j];
            add_drive(solver, link->joint,
                      link->freedom_count == 1 ? &solver->freedoms.items[link->first_freedom]
                                               : NULL);
        }
    }
    for (int i = island->ties.from; i < island->ties.to; i++) {
        uint32_t index = solver->ties.items[i].joint;
        const Joint *joint = joint_at(solver->state, index);
        if (joint_kind(joint) == BY_GEAR) {
            add_gear(solver, index);
            continue;
        }
        if (!joint_is_rigid(joint) || loop_lets_it_move(solver, index)) {
            add_drive(solver, index, NULL);
        }
        if (joint_is_rigid(joint)) {
            add_loop(solver, index);
        }
    }
}
