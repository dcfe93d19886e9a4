#include "machine/mass.h"

static Mat3 outer_square(Vec3 v) {
    return (Mat3){vec3_scale(v, v.x), vec3_scale(v, v.y), vec3_scale(v, v.z)};
}

static Mat3 add_scaled(Mat3 a, Mat3 b, float factor) {
    return (Mat3){vec3_add_scaled(a.x, b.x, factor), vec3_add_scaled(a.y, b.y, factor),
                  vec3_add_scaled(a.z, b.z, factor)};
}

void mass_add_part(MassSum *sum, const Part *part) {
    const PartType *type = part->type;
    Mat3 turn = rotation_matrix(part->rotation);
    Vec3 place = vec3_sub(cell_centre(part->cell), sum->origin);
    for (int i = 0; i < type->solid_count; i++) {
        const Solid *solid = &type->solids[i];
        float mass = type->density * solid_volume(solid) / CELL_VOLUME;
        Vec3 centroid = vec3_add(place, mat3_apply(turn, solid_centroid(solid)));
        Mat3 spread = mat3_mul(mat3_mul(turn, solid_spread(solid)), mat3_transpose(turn));
        sum->mass += mass;
        sum->moment = vec3_add_scaled(sum->moment, centroid, mass);
        sum->spread = add_scaled(sum->spread, add_scaled(spread, outer_square(centroid), 1), mass);
    }
}

ByMass mass_total(const MassSum *sum) {
    if (sum->mass <= 0) {
        return (ByMass){0};
    }
    Vec3 centre = vec3_scale(sum->moment, 1 / sum->mass);
    Mat3 s = add_scaled(sum->spread, outer_square(centre), -sum->mass);
    return (ByMass){
        .mass = sum->mass,
        .centre = centre,
        .inertia = {{s.y.y + s.z.z, -s.x.y, -s.x.z},
                    {-s.x.y, s.x.x + s.z.z, -s.y.z},
                    {-s.x.z, -s.y.z, s.x.x + s.y.y}},
    };
}
