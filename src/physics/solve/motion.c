// Moves one body on, once its speeds are known.
#include "physics/collide/search.h"
#include "physics/solve/stages.h"

// A body is quiet while no part of it moves faster than this (m/s).
#define QUIET_SPEED 0.02f
#define TUMBLE_ROUNDS 4

float body_clear_fraction(Solver *solver, uint32_t body, Vec3 travel) {
    const Presence *presence = solver_presence(solver, body);
    float length = vec3_length(travel), fraction = 1;
    const PlacedList *shapes = space_shapes(solver->space, body);
    ARRAY_EACH (shape, shapes) {
        Sieve sieve = {.filter = {shape->surface.ignores, presence->group},
                       .skips_dynamic = true,
                       .layers = shape->surface.layers};
        float short_by = form_inner_radius(&shape->form) / 2;
        Strike strike = space_ray(solver->space, solver->state, shape->form.centre,
                                  vec3_scale(travel, 1 / length), length + short_by, &sieve);
        if (strike.hit && strike.distance > 0 && !(shape->surface.flags & SURFACE_SENSOR)) {
            fraction = scalar_clamp((strike.distance - short_by) / length, 0, fraction);
        }
    }
    return fraction;
}

// What to multiply a turn by to get tan(angle / 2) along its axis.
static float half_tangent_scale(Vec3 turn) {
    float squared = scalar_min(vec3_length_squared(turn) / 4, 4);
    return 0.5f * (1 + squared * (1.0f / 3 + squared * (2.0f / 15 + squared * (17.0f / 315))));
}

static Quat flushed_unit(Quat q) {
    float scale = 1 / scalar_sqrt(quat_dot(q, q));
    q = (Quat){flushed(q.x * scale), flushed(q.y * scale), flushed(q.z * scale),
               flushed(q.w * scale)};
    return quat_dot(q, q) > 0.5f ? q : QUAT_IDENTITY;
}

Quat rotation_turned(Quat rotation, Vec3 turn) {
    Vec3 half = vec3_scale(turn, half_tangent_scale(turn));
    return flushed_unit(quat_mul((Quat){half.x, half.y, half.z, 1}, rotation));
}

static Vec3 spin_for(const Presence *presence, Vec3 local_momentum) {
    return mat3_apply(presence->whitening, mat3_unapply(presence->whitening, local_momentum));
}

// The implicit midpoint rule in the body's frame, which keeps both energy and angular momentum.
static Quat tumbled(const Body *body, const Presence *presence, Vec3 spin, Vec3 turn) {
    Vec3 local_spin = mat3_unapply(presence->axes, spin);
    Vec3 momentum = inertia_apply(&body->inertia, local_spin);
    float scale = half_tangent_scale(turn);
    Vec3 plain = vec3_scale(mat3_unapply(presence->axes, turn), scale), half = plain;
    for (int round = 0; round < TUMBLE_ROUNDS; round++) {
        Vec3 across = vec3_cross(momentum, half);
        Vec3 change = vec3_scale(vec3_add(across, vec3_cross(across, half)),
                                 1 / (1 + vec3_length_squared(half)));
        half = vec3_add_scaled(plain, spin_for(presence, change), TICK * scale);
    }
    return flushed_unit(quat_mul(presence->rotation, (Quat){half.x, half.y, half.z, 1}));
}

static Vec3 capped(Vec3 v, float most) {
    float squared = vec3_length_squared(v);
    return flushed3(squared > most * most ? vec3_scale(v, most / scalar_sqrt(squared)) : v);
}

HOT void body_arrive(Body *body, const Presence *presence, Quat rotation, Screw end) {
    if (!presence->is_isotropic) {
        Vec3 spin = mat3_unapply(presence->axes, end.angular);
        Vec3 momentum = inertia_apply(&body->inertia, spin);
        float energy = vec3_dot(spin, momentum);
        Mat3 axes = mat3_from_quat(rotation);
        momentum = mat3_unapply(axes, mat3_apply(presence->axes, momentum));
        spin = spin_for(presence, momentum);
        float new_energy = vec3_dot(spin, momentum);
        if (new_energy > energy * 1.000002f) {
            spin = vec3_scale(spin, scalar_sqrt(energy / new_energy));
        }
        end.angular = mat3_apply(axes, spin);
    }
    body->rotation = rotation;
    body->velocity = capped(end.linear, FASTEST);
    body->spin = capped(end.angular, FASTEST_SPIN);
    body->force = body->torque = vec3_all(0);
    if (!vec3_within(body->position, FARTHEST)) {
        Vec3 edge = vec3_all(FARTHEST);
        body->position = vec3_min(vec3_max(body->position, vec3_negate(edge)), edge);
    }
    float reach = scalar_max(presence->radius, 0.1f);
    bool quiet =
        !(body->flags & BODY_NEVER_SLEEPS) &&
        vec3_length_squared(body->velocity) + vec3_length_squared(body->spin) * reach * reach <
            QUIET_SPEED * QUIET_SPEED;
    body->quiet_ticks = quiet ? body->quiet_ticks + (body->quiet_ticks < TICKS_TO_SLEEP) : 0;
}

void body_travel(Body *body, const Presence *presence, Screw end, Screw travel, bool freely) {
    bool tumbles = freely && !presence->is_isotropic && vec3_length_squared(travel.angular) > 1e-7f;
    Quat rotation = tumbles ? tumbled(body, presence, end.angular, travel.angular)
                            : rotation_turned(presence->rotation, travel.angular);
    if (!vec3_is_zero(body->centre)) {
        travel.linear =
            vec3_add(travel.linear, vec3_sub(quat_rotate(presence->rotation, body->centre),
                                             quat_rotate(rotation, body->centre)));
    }
    body->position = flushed3(vec3_add(body->position, capped(travel.linear, FASTEST * TICK)));
    body_arrive(body, presence, rotation, end);
}

// For a free body, whose three speeds of turning and three of sliding are separate.
static Screw twist_for(const Response *response, const float *speeds, float start, float gain) {
    float rows[6];
    UNROLLED
    for (int i = 0; i < 6; i++) {
        const float *t = response->twists[i];
        float answer =
            i < 3 ? t[0] * speeds[0] + t[1] * speeds[1] + t[2] * speeds[2] : t[i] * speeds[i];
        rows[i] = t[6] * start + (t[7] * gain + answer);
    }
    return (Screw){{rows[0], rows[1], rows[2]}, {rows[3], rows[4], rows[5]}};
}

HOT void mover_advance_free(Solver *solver, const Mover *mover) {
    const Response *response = &solver->responses.items[mover->response];
    Screw end = twist_for(response, solver->speeds.items + response->block, 1, SUBSTEPS);
    Screw travel = twist_for(response, solver->travel.items + response->block, TICK, GAIN_TRAVEL);
    travel.linear =
        vec3_scale(travel.linear, body_safe_fraction(solver, mover->body, travel.linear));
    body_travel(body_edit(solver->state, mover->body), solver_presence(solver, mover->body), end,
                travel, true);
}
