#include "physics/geometry/separation.h"

#include "base/lanes.h"
#include "physics/geometry/distance.h"

// A face wins over an edge, or over a later face, unless it is worse by this much (m), so that
// rounding does not flip the choice from one step to the next.
#define FACE_PREFERENCE 2e-4f
#define CLEAR 2e-3f // m; a direction found across less than this is not trusted

// The fifteen axes of two boxes, in the frame of `a`.
static Separation boxes_separation(const Form *a, const Form *b, float enough) {
    Vec3 offset = mat3_unapply(a->axes, vec3_sub(b->centre, a->centre));
    Mat3 turn = {mat3_unapply(a->axes, b->axes.x), mat3_unapply(a->axes, b->axes.y),
                 mat3_unapply(a->axes, b->axes.z)};
    Mat3 spread = {vec3_abs(turn.x), vec3_abs(turn.y), vec3_abs(turn.z)};
    Vec3 of_a = vec3_sub(vec3_sub(vec3_abs(offset), a->size), mat3_apply(spread, b->size));
    Vec3 of_b = vec3_sub(vec3_sub(vec3_abs(mat3_unapply(turn, offset)), b->size),
                         mat3_unapply(spread, a->size));
    int face_a = of_a.x >= of_a.y && of_a.x >= of_a.z ? 0 : of_a.y >= of_a.z ? 1 : 2;
    int face_b = of_b.x >= of_b.y && of_b.x >= of_b.z ? 0 : of_b.y >= of_b.z ? 1 : 2;
    float gap = vec3_get(of_a, face_a);
    Vec3 axis = vec3_axis(face_a);
    if (vec3_get(of_b, face_b) > gap + FACE_PREFERENCE) {
        gap = vec3_get(of_b, face_b);
        axis = mat3_column(&turn, face_b);
    }
    float to_beat = gap + 5 * FACE_PREFERENCE;
    Vec3 sizes[3] = {{0, b->size.z, b->size.y}, {b->size.z, 0, b->size.x}, {b->size.y, b->size.x}};
    for (int j = 0; j < 3 && gap <= enough; j++) {
        // Edge j of `b` crossed with each edge of `a`.
        Vec3 edge = mat3_column(&turn, j), lean = vec3_abs(edge);
        Vec3 reach_a = {a->size.y * lean.z + a->size.z * lean.y,
                        a->size.z * lean.x + a->size.x * lean.z,
                        a->size.x * lean.y + a->size.y * lean.x};
        Vec3 gaps = vec3_sub(vec3_sub(vec3_abs(vec3_cross(edge, offset)), reach_a),
                             mat3_apply(spread, sizes[j]));
        Vec3 squares = vec3_sub(vec3_all(1), vec3_mul(edge, edge));
        for (int i = 0; i < 3; i++) {
            float square = vec3_get(squares, i), scaled = vec3_get(gaps, i);
            if (square > 1e-3f &&
                scaled * scalar_abs(scaled) > to_beat * scalar_abs(to_beat) * square) {
                gap = to_beat = scaled / scalar_sqrt(square);
                axis = vec3_scale(vec3_cross(vec3_axis(i), edge), 1 / scalar_sqrt(square));
            }
        }
    }
    axis = vec3_scale(axis, scalar_sign(vec3_dot(axis, offset)));
    return (Separation){mat3_apply(a->axes, axis), gap, .parting = PARTED_BY_AXIS};
}

// The usual case of a wheel or a crate on the ground, which has a closed form.
static bool lies_over_face(const Form *box, const Form *other, Vec3 *normal, float *gap) {
    Vec3 local = mat3_unapply(box->axes, vec3_sub(other->centre, box->centre));
    Vec3 out = vec3_sub(vec3_abs(local), box->size);
    float radius = form_outer_radius(other);
    int inside = (out.x < -radius) + (out.y < -radius) + (out.z < -radius);
    int axis = out.x >= out.y && out.x >= out.z ? 0 : out.y >= out.z ? 1 : 2;
    if (inside < 2 || vec3_get(out, axis) < 0) {
        return false;
    }
    *normal = vec3_scale(mat3_column(&box->axes, axis), scalar_sign(vec3_get(local, axis)));
    *gap = vec3_get(out, axis) - form_extent(other, vec3_negate(*normal));
    return true;
}

static void offer_axis(Separation *best, const Form *a, const Form *b, Vec3 axis) {
    float gap = forms_gap_along(a, b, axis);
    if (gap > best->gap && !vec3_is_zero(axis)) {
        best->gap = gap;
        best->normal = axis;
    }
}

static void offer_both_ways(Separation *best, const Form *a, const Form *b, Vec3 axis) {
    offer_axis(best, a, b, axis);
    offer_axis(best, a, b, vec3_negate(axis));
}

// Offers the normals of `form`, which is one of the two.
static void offer_faces(Separation *best, const Form *a, const Form *b, const Form *form) {
    if (form->kind == FORM_TRIANGLE) {
        offer_both_ways(best, a, b, form->size);
    } else if (form->kind == BY_HULL) {
        ARRAY_EACH (face, &form->hull->faces) {
            Vec3 normal = mat3_apply(form->axes, form_hull_normal(form, face));
            offer_axis(best, a, b, form == a ? normal : vec3_negate(normal));
        }
    } else if (form->kind == BY_BOX) {
        for (int axis = 0; axis < 3; axis++) {
            offer_both_ways(best, a, b, mat3_column(&form->axes, axis));
        }
    } else {
        Vec3 across = vec3_reject(vec3_sub(b->centre, a->centre), form->axes.y);
        offer_both_ways(best, a, b, form->axes.y);
        offer_axis(best, a, b, vec3_unit_or(across, form->axes.x));
    }
}

// Starts from the best face, draws the forms apart along it, and takes the direction between them
// then as a better one. Each round lessens the overlap.
static Separation overlap_separation(const Form *a, const Form *b) {
    Separation best = {.normal = {0, 1, 0}, .gap = -1e30f, .point = a->centre};
    offer_faces(&best, a, b, a);
    offer_faces(&best, a, b, b);
    float rounding = form_rounding(a) + form_rounding(b);
    for (int round = 0; round < 6; round++) {
        Vec3 shift = vec3_scale(best.normal, 2 * CLEAR - best.gap - rounding);
        Nearest nearest = forms_nearest(a, b, shift);
        if (!nearest.apart) {
            break;
        }
        float gap = forms_gap_along(a, b, nearest.normal);
        bool better = gap > best.gap + 1e-5f;
        if (better) {
            best.gap = gap;
            best.normal = nearest.normal;
        }
        best.point = vec3_add_scaled(nearest.point, best.normal, form_rounding(a) + best.gap / 2);
        if (!better) {
            break;
        }
    }
    return best;
}

__attribute__((noinline)) Separation forms_exact_separation(const Form *a, const Form *b) {
    Nearest nearest = forms_nearest(a, b, vec3_all(0));
    float gap = nearest.distance - form_rounding(a) - form_rounding(b);
    Vec3 point = vec3_add_scaled(nearest.point, nearest.normal, form_rounding(a) + gap / 2);
    if (nearest.distance > CLEAR) {
        return (Separation){nearest.normal, gap, point};
    }
    Separation overlap = overlap_separation(a, b);
    if (nearest.apart && gap > overlap.gap + FACE_PREFERENCE / 10) {
        return (Separation){nearest.normal, gap, point};
    }
    return overlap;
}

HOT Separation forms_separation(const Form *a, const Form *b, float enough) {
    Vec3 normal;
    float gap = 0;
    bool boxes = a->kind == BY_BOX && b->kind == BY_BOX;
    if (b->kind == BY_BOX && (!boxes || b->size.x + b->size.y > a->size.x + a->size.y) &&
        lies_over_face(b, a, &normal, &gap)) {
        return (Separation){vec3_negate(normal), gap, .parting = PARTED_ON_FACE_OF_B};
    }
    if (boxes) {
        return boxes_separation(a, b, enough);
    }
    if (a->kind == BY_BOX && lies_over_face(a, b, &normal, &gap)) {
        return (Separation){normal, gap, .parting = PARTED_ON_FACE_OF_A};
    }
    Separation face = {.gap = -1e30f, .parting = PARTED_BY_AXIS};
    if (b->kind != BY_HULL) {
        offer_faces(&face, a, b, b);
    }
    if (a->kind != BY_HULL && face.gap <= enough) {
        offer_faces(&face, a, b, a);
    }
    if (face.gap > enough) {
        return face;
    }
    // A face that does as well has the truer normal.
    Separation exact = forms_exact_separation(a, b);
    if (face.gap > exact.gap - FACE_PREFERENCE / 20 &&
        vec3_dot(face.normal, exact.normal) > 0.9999f) {
        exact.normal = face.normal;
    }
    return exact;
}

// Conservative advancement: nothing can touch before the gap along the present normal has closed.
Impact forms_impact(const Form *a, const Form *b, Vec3 motion, float gap, float tolerance) {
    Form moved = *b;
    Impact impact = {0};
    for (int round = 0; round < 40; round++) {
        impact.separation = forms_exact_separation(a, &moved);
        float left = impact.separation.gap - gap;
        if (left <= tolerance) {
            break;
        }
        float closing = -vec3_dot(motion, impact.separation.normal);
        if (closing * (1 - impact.fraction) <= left) {
            return (Impact){0};
        }
        impact.fraction += (left - tolerance / 2) / closing;
        moved.centre = vec3_add_scaled(b->centre, motion, impact.fraction);
    }
    impact.hit = true;
    return impact;
}
