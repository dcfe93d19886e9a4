#include "physics/geometry/inertia.h"

// The transposed inverse of the inertia's Cholesky factor.
Mat3 inertia_whitening(const Inertia *inertia) {
    double least = 1e-6 * ((double)inertia->xx + inertia->yy + inertia->zz);
    double a = __builtin_sqrt(inertia->xx > least ? inertia->xx : least);
    double b = inertia->xy / a, c = inertia->xz / a, rest = inertia->yy - b * b;
    double d = __builtin_sqrt(rest > least ? rest : least), e = (inertia->yz - b * c) / d;
    rest = inertia->zz - c * c - e * e;
    double f = __builtin_sqrt(rest > least ? rest : least);
    return (Mat3){{(float)(1 / a), 0, 0},
                  {(float)(-b / (a * d)), (float)(1 / d), 0},
                  {(float)((b * e - c * d) / (a * d * f)), (float)(-e / (d * f)), (float)(1 / f)}};
}

// Sums the tetrahedra between the middle and each triangle of each face.
static Bulk hull_bulk(const Form *form) {
    const Hull *hull = form->hull;
    Bulk bulk = {0};
    ARRAY_EACH (face, &hull->faces) {
        const uint8_t *loop = hull->loops.items + face->first;
        for (int i = 2; i < face->count; i++) {
            Vec3 corners[4] = {vec3_mul(hull->corners.items[loop[0]], form->size),
                               vec3_mul(hull->corners.items[loop[i - 1]], form->size),
                               vec3_mul(hull->corners.items[loop[i]], form->size)};
            float volume = vec3_dot(corners[0], vec3_cross(corners[1], corners[2])) / 6;
            corners[3] = vec3_add(vec3_add(corners[0], corners[1]), corners[2]);
            bulk.volume += volume;
            bulk.centre = vec3_add_scaled(bulk.centre, corners[3], volume / 4);
            for (int j = 0; j < 4; j++) {
                bulk.inertia =
                    inertia_add_scaled(bulk.inertia, inertia_of_point(corners[j]), volume / 20);
            }
        }
    }
    float share = 1 / scalar_max(bulk.volume, 1e-30f);
    bulk.centre = vec3_scale(bulk.centre, share);
    bulk.inertia = inertia_add_scaled(inertia_add_scaled((Inertia){0}, bulk.inertia, share),
                                      inertia_of_point(bulk.centre), -1);
    return bulk;
}

// A tube, and for a sphere or a capsule a ball cut in two for its ends.
static Bulk round_bulk(const Form *form) {
    float r = form->size.x, h = form->size.y;
    float tube = 2 * PI * r * r * h, ball = form->kind == BY_CYLINDER ? 0 : 4 * PI / 3 * r * r * r;
    float volume = tube + ball;
    float along = tube / volume * (r * r / 2) + ball / volume * (0.4f * r * r);
    float across = tube / volume * (r * r / 4 + h * h / 3) +
                   ball / volume * (0.4f * r * r + h * h + 0.75f * h * r);
    return (Bulk){volume, .inertia = {across, along, across}};
}

Bulk form_bulk(const Form *form) {
    Vec3 size = form->size;
    Inertia corner = inertia_of_point(size);
    Bulk bulk = {8 * size.x * size.y * size.z,
                 .inertia = {corner.xx / 3, corner.yy / 3, corner.zz / 3}};
    if (form->kind != BY_BOX) {
        bulk = form->kind == BY_HULL ? hull_bulk(form) : round_bulk(form);
    }
    bulk.centre = vec3_add(form->centre, mat3_apply(form->axes, bulk.centre));
    bulk.inertia = inertia_turned(&bulk.inertia, &form->axes);
    return bulk;
}
