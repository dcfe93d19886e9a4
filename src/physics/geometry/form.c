#include "physics/geometry/form.h"

Form form_place(ByShapeKind kind, Vec3 size, const void *geometry, Vec3 position,
                const Mat3 *axes) {
    Form form = {.kind = kind, .centre = position, .axes = *axes, .size = size, .hull = geometry};
    if (kind == BY_HULL) {
        form.centre = vec3_add(position, mat3_apply(*axes, vec3_mul(form.hull->middle, size)));
    }
    return form;
}

static Vec3 hull_corner(const Form *form, int index) {
    return mat3_apply(form->axes, vec3_mul(form->hull->corners.items[index], form->size));
}

Bounds form_bounds(const Form *form) {
    const Mat3 *axes = &form->axes;
    Vec3 size = form->size, half = vec3_scale(vec3_abs(axes->y), size.y);
    Bounds bounds = BOUNDS_EMPTY;
    switch (form->kind) {
    case BY_BOX:
        return bounds_around(form->centre, box_half_bounds(axes, size));
    case BY_SPHERE:
    case BY_CAPSULE:
        return bounds_around(form->centre, vec3_add(half, vec3_all(size.x)));
    case BY_CYLINDER: {
        Vec3 across = vec3_add(vec3_mul(axes->x, axes->x), vec3_mul(axes->z, axes->z));
        across = vec3(scalar_sqrt(across.x), scalar_sqrt(across.y), scalar_sqrt(across.z));
        return bounds_around(form->centre, vec3_add_scaled(half, across, size.x));
    }
    case BY_HULL:
        for (int i = 0; i < form->hull->corners.count; i++) {
            bounds = bounds_include(bounds, vec3_add(form->centre, hull_corner(form, i)));
        }
        return bounds;
    case FORM_TRIANGLE:
        for (int i = 0; i < 3; i++) {
            bounds = bounds_include(bounds, vec3_add(form->centre, mat3_column(axes, i)));
        }
        return bounds;
    default:
        bounds = form->sheet->bounds;
        return bounds_around(
            vec3_add(form->centre, mat3_apply(*axes, vec3_mul(bounds_centre(bounds), size))),
            box_half_bounds(axes, vec3_mul(bounds_half_size(bounds), size)));
    }
}

Form form_triangle(const Form *sheet, uint32_t index) {
    Triangle triangle = sheet_triangle(sheet->sheet, index);
    Vec3 *at = triangle.corners;
    for (int i = 0; i < 3; i++) {
        at[i] = mat3_apply(sheet->axes, vec3_mul(at[i], sheet->size));
    }
    Vec3 middle = vec3_scale(vec3_add(vec3_add(at[0], at[1]), at[2]), 1.0f / 3);
    return (Form){
        .kind = FORM_TRIANGLE,
        .ridges = triangle.ridges,
        .centre = vec3_add(sheet->centre, middle),
        .axes = {vec3_sub(at[0], middle), vec3_sub(at[1], middle), vec3_sub(at[2], middle)},
        .size = vec3_unit(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]))),
    };
}

void form_search(const Form *sheet, const Probe *probe, ProbeVisitor *visit, void *context) {
    Vec3 shrink = {1 / sheet->size.x, 1 / sheet->size.y, 1 / sheet->size.z};
    Mat3 back = mat3_transpose(sheet->axes);
    Vec3 origin = vec3_mul(mat3_apply(back, vec3_sub(probe->origin, sheet->centre)), shrink);
    Vec3 half_size = vec3_mul(box_half_bounds(&back, probe->half_size), shrink);
    Vec3 direction = vec3_mul(mat3_apply(back, probe->direction), shrink);
    Probe local = probe_make(bounds_around(origin, half_size), vec3_unit(direction),
                             probe->reach * vec3_length(direction));
    sheet_search(sheet->sheet, &local, visit, context);
}

float form_extent(const Form *form, Vec3 direction) {
    Vec3 local = mat3_unapply(form->axes, direction), size = form->size;
    switch (form->kind) {
    case BY_BOX:
        return vec3_dot(vec3_abs(local), size);
    case BY_CYLINDER:
        return scalar_abs(local.y) * size.y +
               scalar_sqrt(local.x * local.x + local.z * local.z) * size.x;
    case BY_HULL: {
        float extent = 0;
        ARRAY_EACH (corner, &form->hull->corners) {
            extent = scalar_max(extent, vec3_dot(vec3_mul(local, size), *corner));
        }
        return extent;
    }
    case FORM_TRIANGLE:
        return scalar_max(local.x, scalar_max(local.y, local.z));
    default:
        return scalar_abs(local.y) * size.y + size.x;
    }
}

static void box_face(const Form *box, Vec3 local, Feature *feature) {
    Vec3 lean = vec3_abs(local);
    int axis = lean.x >= lean.y && lean.x >= lean.z ? 0 : lean.y >= lean.z ? 1 : 2;
    int second = axis == 2 ? 0 : axis + 1, third = axis == 0 ? 2 : axis - 1;
    float sign = scalar_sign(vec3_get(local, axis));
    feature->normal = vec3_scale(mat3_column(&box->axes, axis), sign);
    Vec3 middle = vec3_add_scaled(box->centre, feature->normal, vec3_get(box->size, axis));
    Vec3 u = vec3_scale(mat3_column(&box->axes, second), sign * vec3_get(box->size, second));
    Vec3 v = vec3_scale(mat3_column(&box->axes, third), vec3_get(box->size, third));
    feature->count = 4;
    feature->points[0] = vec3_add(vec3_add(middle, u), v);
    feature->points[1] = vec3_add(vec3_sub(middle, u), v);
    feature->points[2] = vec3_sub(vec3_sub(middle, u), v);
    feature->points[3] = vec3_sub(vec3_add(middle, u), v);
}

// The line along a capsule or a cylinder, `out` from its axis.
static void side_line(const Form *form, Vec3 out, Feature *feature) {
    Vec3 middle = vec3_add_scaled(form->centre, out, form->size.x);
    feature->count = form->size.y > 0 ? 2 : 1;
    feature->normal = out;
    feature->points[0] = vec3_add_scaled(middle, form->axes.y, form->size.y);
    feature->points[1] = vec3_add_scaled(middle, form->axes.y, -form->size.y);
}

// An end is an octagon, with a corner at the part of the rim that leads.
static void cylinder_feature(const Form *cylinder, Vec3 local, Feature *feature) {
    float lean = scalar_sqrt(local.x * local.x + local.z * local.z);
    Vec3 out = cylinder->axes.x;
    if (lean > 2e-3f) {
        out = vec3_add_scaled(vec3_scale(out, local.x / lean), cylinder->axes.z, local.z / lean);
    }
    if (lean > scalar_abs(local.y)) {
        side_line(cylinder, out, feature);
        return;
    }
    static const float cosines[8] = {1,  0.70710678f,  0, -0.70710678f,
                                     -1, -0.70710678f, 0, 0.70710678f};
    feature->normal = vec3_scale(cylinder->axes.y, scalar_sign(local.y));
    Vec3 middle = vec3_add_scaled(cylinder->centre, feature->normal, cylinder->size.y);
    Vec3 u = vec3_scale(out, cylinder->size.x), v = vec3_cross(feature->normal, u);
    feature->count = 8;
    for (int i = 0; i < 8; i++) {
        feature->points[i] =
            vec3_add_scaled(vec3_add_scaled(middle, u, cosines[i]), v, cosines[(i + 6) % 8]);
    }
}

static void hull_face(const Form *form, Vec3 local, Feature *feature) {
    const HullFace *best = form->hull->faces.items;
    float best_facing = -2;
    for (int i = 0; i < form->hull->faces.count; i++) {
        const HullFace *face = &form->hull->faces.items[i];
        float facing = vec3_dot(form_hull_normal(form, face), local);
        if (facing > best_facing) {
            best_facing = facing;
            best = face;
        }
    }
    feature->normal = mat3_apply(form->axes, form_hull_normal(form, best));
    feature->count = int_min(best->count, FEATURE_POINTS);
    for (int i = 0; i < feature->count; i++) {
        int corner = form->hull->loops.items[best->first + i * best->count / feature->count];
        feature->points[i] = vec3_add(form->centre, hull_corner(form, corner));
    }
}

void form_feature(const Form *form, Vec3 direction, Feature *feature) {
    Vec3 local = mat3_unapply(form->axes, direction);
    switch (form->kind) {
    case BY_BOX:
        box_face(form, local, feature);
        break;
    case BY_CYLINDER:
        cylinder_feature(form, local, feature);
        break;
    case BY_HULL:
        hull_face(form, local, feature);
        break;
    case FORM_TRIANGLE:
        feature->count = 3;
        feature->normal = form->size;
        for (int i = 0; i < 3; i++) {
            feature->points[i] = vec3_add(form->centre, mat3_column(&form->axes, i));
        }
        break;
    default:
        side_line(form, direction, feature);
    }
}

float form_inner_radius(const Form *form) {
    Vec3 size = form->size;
    float least = scalar_min(size.x, scalar_min(size.y, size.z));
    if (form->kind == BY_HULL) {
        float nearest = 1e30f;
        ARRAY_EACH (face, &form->hull->faces) {
            nearest = scalar_min(nearest, face->distance);
        }
        return nearest * least;
    }
    return form->kind == BY_BOX || form->kind == BY_CYLINDER ? least : form_rounding(form);
}

float form_outer_radius(const Form *form) {
    Vec3 size = form->size;
    float farthest = 0;
    switch (form->kind) {
    case BY_BOX:
        return vec3_length(size);
    case BY_CYLINDER:
        return scalar_sqrt(size.x * size.x + size.y * size.y);
    case BY_HULL:
        ARRAY_EACH (corner, &form->hull->corners) {
            farthest = scalar_max(farthest, vec3_length_squared(vec3_mul(*corner, size)));
        }
        return scalar_sqrt(farthest);
    case FORM_TRIANGLE:
        for (int i = 0; i < 3; i++) {
            farthest = scalar_max(farthest, vec3_length_squared(mat3_column(&form->axes, i)));
        }
        return scalar_sqrt(farthest);
    default:
        return size.x + size.y;
    }
}

float form_sweep_speed(const Form *form, Vec3 spin) {
    if (form->kind == BY_BOX || form->kind == BY_HULL) {
        return vec3_length(spin) * form_outer_radius(form);
    }
    float reach = form->kind == BY_CYLINDER ? form_outer_radius(form) : form->size.y;
    return vec3_length(vec3_cross(spin, form->axes.y)) * reach;
}
