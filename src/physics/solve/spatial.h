// Six-vectors about one point, in world axes: a twist (spin, then velocity) or a wrench (torque,
// then force). They are doubles because a linkage's inertias span many powers of ten.
#pragma once

#include "base/lanes.h"
#include "base/maths.h"

typedef double Double2 __attribute__((vector_size(16), aligned(8)));

typedef union {
    Double2 pairs[3];
    double at[6];
} Spatial;

typedef struct {
    Spatial rows[6];
} SpatialMatrix;

// The same in floats, about whichever point its user says.
typedef struct {
    Vec3 angular, linear;
} Screw;

ALWAYS_INLINE Spatial spatial_make(Vec3 angular, Vec3 linear) {
    return (Spatial){{{angular.x, angular.y}, {angular.z, linear.x}, {linear.y, linear.z}}};
}

// A velocity at `point`, with a spin.
ALWAYS_INLINE Spatial spatial_twist(Vec3 spin, Vec3 velocity, Vec3 point) {
    return spatial_make(spin, vec3_add(velocity, vec3_cross(point, spin)));
}

// A force at `point`, with a torque.
ALWAYS_INLINE Spatial spatial_wrench(Vec3 torque, Vec3 force, Vec3 point) {
    return spatial_make(vec3_add(torque, vec3_cross(point, force)), force);
}

ALWAYS_INLINE Screw spatial_twist_at(Spatial twist, Vec3 point) {
    Vec3 spin = {(float)twist.at[0], (float)twist.at[1], (float)twist.at[2]};
    Vec3 velocity = {(float)twist.at[3], (float)twist.at[4], (float)twist.at[5]};
    return (Screw){spin, vec3_add(velocity, vec3_cross(spin, point))};
}

ALWAYS_INLINE Screw spatial_wrench_at(Spatial wrench, Vec3 point) {
    const double *w = wrench.at;
    return (Screw){{(float)(w[0] - (point.y * w[5] - point.z * w[4])),
                    (float)(w[1] - (point.z * w[3] - point.x * w[5])),
                    (float)(w[2] - (point.x * w[4] - point.y * w[3]))},
                   {(float)w[3], (float)w[4], (float)w[5]}};
}

ALWAYS_INLINE double spatial_dot(Spatial a, Spatial b) {
    Double2 sum = a.pairs[0] * b.pairs[0] + a.pairs[1] * b.pairs[1] + a.pairs[2] * b.pairs[2];
    return sum[0] + sum[1];
}

ALWAYS_INLINE Spatial spatial_add(Spatial a, Spatial b) {
    return (Spatial){{a.pairs[0] + b.pairs[0], a.pairs[1] + b.pairs[1], a.pairs[2] + b.pairs[2]}};
}

ALWAYS_INLINE Spatial spatial_scale(Spatial a, double factor) {
    return (Spatial){{a.pairs[0] * factor, a.pairs[1] * factor, a.pairs[2] * factor}};
}

ALWAYS_INLINE Spatial spatial_add_scaled(Spatial a, Spatial b, double factor) {
    return spatial_add(a, spatial_scale(b, factor));
}

// The sum of the rows, each times its weight.
ALWAYS_INLINE Spatial spatial_combine(const SpatialMatrix *matrix, Spatial weights) {
    Spatial sum = spatial_scale(matrix->rows[0], weights.at[0]);
    UNROLLED
    for (int i = 1; i < 6; i++) {
        sum = spatial_add_scaled(sum, matrix->rows[i], weights.at[i]);
    }
    return sum;
}

// Each row's product with the vector.
ALWAYS_INLINE Spatial spatial_project(const SpatialMatrix *matrix, Spatial vector) {
    const Spatial *rows = matrix->rows;
    return (Spatial){{{spatial_dot(rows[0], vector), spatial_dot(rows[1], vector)},
                      {spatial_dot(rows[2], vector), spatial_dot(rows[3], vector)},
                      {spatial_dot(rows[4], vector), spatial_dot(rows[5], vector)}}};
}

ALWAYS_INLINE Screw screw_add_scaled(Screw a, Screw b, float factor) {
    return (Screw){vec3_add_scaled(a.angular, b.angular, factor),
                   vec3_add_scaled(a.linear, b.linear, factor)};
}
