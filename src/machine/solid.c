#include "machine/solid.h"

// For each kind, in units of its half sizes.
static const struct {
    float volume;
    Vec3 centroid;
    Vec3 variance;
    float covariance_yz;
} forms[] = {
    [SOLID_BOX] = {8, {0, 0, 0}, {1 / 3.0f, 1 / 3.0f, 1 / 3.0f}, 0},
    [SOLID_WEDGE] = {4, {0, -1 / 3.0f, 1 / 3.0f}, {1 / 3.0f, 2 / 9.0f, 2 / 9.0f}, 1 / 9.0f},
    [SOLID_LIP] = {4, {0, -1 / 3.0f, -1 / 3.0f}, {1 / 3.0f, 2 / 9.0f, 2 / 9.0f}, -1 / 9.0f},
    [SOLID_CYLINDER] = {2 * PI, {0, 0, 0}, {1 / 3.0f, 1 / 4.0f, 1 / 4.0f}, 0},
};

float solid_volume(const Solid *solid) {
    Vec3 half = solid->half_size;
    return forms[solid->kind].volume * half.x * half.y * half.z;
}

Vec3 solid_centroid(const Solid *solid) {
    return vec3_add(solid->centre, vec3_mul(forms[solid->kind].centroid, solid->half_size));
}

Mat3 solid_spread(const Solid *solid) {
    Vec3 half = solid->half_size;
    Vec3 variance = vec3_mul(forms[solid->kind].variance, vec3_mul(half, half));
    float yz = forms[solid->kind].covariance_yz * half.y * half.z;
    return (Mat3){{variance.x, 0, 0}, {0, variance.y, yz}, {0, yz, variance.z}};
}
