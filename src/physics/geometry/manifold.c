// Takes the face, edge or point that each form turns to the other, cuts one to the outline of the
// other as seen along the normal, and keeps the four points that span the most.
#include "physics/geometry/manifold.h"

#define MOST_POINTS (2 * FEATURE_POINTS + 2)

typedef struct {
    int count;
    ManifoldPoint points[MOST_POINTS];
} Candidates;

// Keeps the part of a polygon, edge or point that is behind a plane.
static int cut(const Vec3 *in, int count, Vec3 origin, Vec3 outwards, Vec3 *out) {
    int kept = 0;
    Vec3 from = in[count - 1];
    float from_height = vec3_dot(vec3_sub(from, origin), outwards);
    for (int i = 0; i < count && kept < MOST_POINTS - 2; i++) {
        float height = vec3_dot(vec3_sub(in[i], origin), outwards);
        if ((height > 0) != (from_height > 0) && (count > 2 || i == 1)) {
            out[kept++] = vec3_lerp(from, in[i], from_height / (from_height - height));
        }
        if (height <= 0) {
            out[kept++] = in[i];
        }
        from = in[i];
        from_height = height;
    }
    return kept;
}

// `normal` points from a plane, through `origin` and facing `plane_normal`, to the points.
static void measure(const Vec3 *points, int count, Vec3 origin, Vec3 plane_normal, Vec3 normal,
                    float widest, Candidates *found) {
    float stretch = 1 / vec3_dot(plane_normal, normal);
    for (int i = 0; i < count; i++) {
        float gap = vec3_dot(vec3_sub(points[i], origin), plane_normal) * stretch;
        if (gap <= widest) {
            found->points[found->count++] =
                (ManifoldPoint){vec3_add_scaled(points[i], normal, -gap / 2), gap};
        }
    }
}

static void clip_to_face(const Feature *face, const Feature *other, Vec3 normal, float widest,
                         Candidates *found) {
    Vec3 buffers[2][MOST_POINTS];
    const Vec3 *points = other->points;
    int count = other->count;
    Vec3 from = face->points[face->count - 1];
    for (int i = 0; i < face->count && count > 0; i++) {
        Vec3 outwards = vec3_cross(vec3_sub(face->points[i], from), normal);
        count = cut(points, count, from, outwards, buffers[i % 2]);
        points = buffers[i % 2];
        from = face->points[i];
    }
    measure(points, count, from, face->normal, normal, widest, found);
}

// Two edges share a stretch only if they lie side by side.
static void clip_to_edge(const Feature *edge, const Feature *other, Vec3 normal, float widest,
                         Candidates *found) {
    Vec3 along = vec3_unit(vec3_sub(edge->points[1], edge->points[0]));
    Vec3 other_along = vec3_unit(vec3_sub(other->points[1], other->points[0]));
    if (scalar_abs(vec3_dot(along, other_along)) < 0.998f ||
        scalar_abs(vec3_dot(along, normal)) > 0.1f) {
        return;
    }
    Vec3 once[MOST_POINTS], twice[MOST_POINTS];
    int count = cut(other->points, 2, edge->points[1], along, once);
    count = count ? cut(once, count, edge->points[0], vec3_negate(along), twice) : 0;
    measure(twice, count, edge->points[0], vec3_reject(normal, along), normal, widest, found);
}

static void clip_features(const Form *a, const Form *b, Vec3 normal, float widest,
                          Candidates *found) {
    Feature of_a, of_b;
    Vec3 back = vec3_negate(normal);
    form_feature(a, normal, &of_a);
    form_feature(b, back, &of_b);
    float facing_a = of_a.count > 2 ? vec3_dot(of_a.normal, normal) : 0;
    float facing_b = of_b.count > 2 ? vec3_dot(of_b.normal, back) : 0;
    if (facing_a > 0.3f && facing_a >= facing_b - 1e-4f) {
        clip_to_face(&of_a, &of_b, normal, widest, found);
    } else if (facing_b > 0.3f) {
        clip_to_face(&of_b, &of_a, back, widest, found);
    } else if (of_a.count == 2 && of_b.count == 2) {
        clip_to_edge(&of_a, &of_b, normal, widest, found);
    }
}

// `normal` is that of a face which all of `form` lies over, at the given least gap.
static void drop_onto_face(const Form *form, Vec3 normal, float gap, float widest,
                           Candidates *found) {
    Feature feature;
    Vec3 down = vec3_negate(normal);
    form_feature(form, down, &feature);
    Vec3 origin = vec3_add_scaled(form->centre, down, form_extent(form, down) + gap);
    measure(feature.points, feature.count, origin, normal, normal, widest, found);
}

static float signed_area(Vec3 a, Vec3 b, Vec3 c, Vec3 normal) {
    return vec3_dot(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)), normal);
}

// The deepest, the one farthest from it, and the one farthest to either side of those two.
static void keep_four(const Candidates *found, Manifold *manifold) {
    const ManifoldPoint *points = found->points;
    int picks[4] = {0};
    for (int i = 1; i < found->count; i++) {
        picks[0] = points[i].gap < points[picks[0]].gap - 1e-4f ? i : picks[0];
    }
    Vec3 first = points[picks[0]].at;
    float scores[4] = {0, 1e-6f, 1e-6f, 1e-6f};
    picks[1] = picks[2] = picks[3] = -1;
    for (int i = 0; i < found->count; i++) {
        float squared = vec3_length_squared(vec3_sub(points[i].at, first));
        if (squared > scores[1]) {
            scores[1] = squared;
            picks[1] = i;
        }
    }
    for (int i = 0; i < found->count && picks[1] >= 0; i++) {
        float area = signed_area(first, points[picks[1]].at, points[i].at, manifold->normal);
        int side = area > 0 ? 2 : 3;
        if (scalar_abs(area) > scores[side]) {
            scores[side] = scalar_abs(area);
            picks[side] = i;
        }
    }
    for (int i = 0; i < 4; i++) {
        if (picks[i] >= 0) {
            manifold->points[manifold->count++] = points[picks[i]];
        }
    }
}

// Whether a triangle may push along `out`, from the point of it that is nearest.
static bool may_push(const Form *triangle, Vec3 point, Vec3 out) {
    float facing = vec3_dot(out, triangle->size);
    if (facing > 0.999998f) {
        return true;
    }
    for (int edge = 0; edge < 3 && facing > -0.05f; edge++) {
        Vec3 from = mat3_column(&triangle->axes, edge);
        Vec3 along = vec3_sub(mat3_column(&triangle->axes, (edge + 1) % 3), from);
        Vec3 outwards = vec3_unit(vec3_cross(along, triangle->size));
        float past = vec3_dot(vec3_sub(vec3_sub(point, triangle->centre), from), outwards);
        if ((triangle->ridges >> edge & 1) && past > -0.01f && vec3_dot(out, outwards) > 0) {
            return true;
        }
    }
    return false;
}

// Clipping may miss the nearest point, as on the rim of a cylinder.
static void ensure_nearest(const Form *a, const Form *b, const Separation *separation,
                           Candidates *found) {
    float least = 1e30f;
    for (int i = 0; i < found->count; i++) {
        least = scalar_min(least, found->points[i].gap);
    }
    if (separation->parting == PARTED_AT_POINT && least > separation->gap + 1e-3f) {
        found->points[found->count++] = (ManifoldPoint){separation->point, separation->gap};
    } else if (found->count == 0 && separation->gap < 0) {
        Separation exact = forms_exact_separation(a, b);
        found->points[found->count++] = (ManifoldPoint){exact.point, separation->gap};
    }
}

void forms_manifold(const Form *a, const Form *b, const Separation *separation, float widest,
                    Manifold *manifold) {
    Candidates found;
    found.count = manifold->count = 0;
    Vec3 normal = separation->normal, back = vec3_negate(normal);
    if (separation->parting == PARTED_ON_FACE_OF_B) {
        drop_onto_face(a, back, separation->gap, widest, &found);
    } else if (separation->parting == PARTED_ON_FACE_OF_A) {
        drop_onto_face(b, normal, separation->gap, widest, &found);
    } else if (b->kind == FORM_TRIANGLE &&
               !may_push(b, vec3_add_scaled(separation->point, normal, separation->gap / 2),
                         back)) {
        normal = vec3_negate(b->size);
        clip_features(a, b, normal, widest, &found);
    } else {
        if (a->kind != BY_SPHERE && b->kind != BY_SPHERE) {
            clip_features(a, b, normal, widest, &found);
        }
        ensure_nearest(a, b, separation, &found);
    }
    manifold->normal = normal;
    if (found.count > MANIFOLD_POINTS) {
        keep_four(&found, manifold);
        return;
    }
    for (; manifold->count < found.count; manifold->count++) {
        manifold->points[manifold->count] = found.points[manifold->count];
    }
}
