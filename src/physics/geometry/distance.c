// Closes in on the origin with a simplex of points of b − a. Doubles keep the direction true when
// the forms are large and the distance small.
#include "physics/geometry/distance.h"

#include "base/lanes.h"

#define MOST_ROUNDS 48
#define TOUCHING 1e-7 // m

typedef struct {
    double x, y, z;
} Point;

static Point widen(Vec3 v) {
    return (Point){v.x, v.y, v.z};
}

static Vec3 narrow(Point p) {
    return (Vec3){(float)p.x, (float)p.y, (float)p.z};
}

static Point plus(Point a, Point b, double factor) {
    return (Point){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static Point minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Point cross(Point a, Point b) {
    return (Point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double towards(double lean, float size) {
    return lean < 0 ? -size : size;
}

static Point hull_support(const Form *form, Point lean) {
    Point best = {0};
    ARRAY_EACH (corner, &form->hull->corners) {
        Point scaled = widen(vec3_mul(*corner, form->size));
        if (dot(scaled, lean) > dot(best, lean)) {
            best = scaled;
        }
    }
    return best;
}

// The point of the core that is farthest along a direction, from the centre.
static inline Point support(const Form *form, Point direction) {
    Point x = widen(form->axes.x), y = widen(form->axes.y), z = widen(form->axes.z);
    Point lean = {dot(x, direction), dot(y, direction), dot(z, direction)};
    Point local = {0, towards(lean.y, form->size.y), 0};
    if (form->kind == BY_BOX) {
        local.x = towards(lean.x, form->size.x);
        local.z = towards(lean.z, form->size.z);
    } else if (form->kind == BY_CYLINDER) {
        double across = __builtin_sqrt(lean.x * lean.x + lean.z * lean.z);
        double scale = across > 1e-30 ? form->size.x / across : 0;
        local.x = lean.x * scale;
        local.z = lean.z * scale;
    } else if (form->kind == BY_HULL) {
        local = hull_support(form, lean);
    } else if (form->kind == FORM_TRIANGLE) {
        return lean.x >= lean.y && lean.x >= lean.z ? x : lean.y >= lean.z ? y : z;
    }
    return plus(plus(plus((Point){0}, x, local.x), y, local.y), z, local.z);
}

typedef struct {
    Point at, on_a;
} Corner;

// A point, edge or triangle, and its point nearest the origin.
typedef struct {
    int count;
    Corner corners[3];
    Corner nearest;
    double squared;
} Simplex;

static Corner corner_towards(Corner from, Corner a, Corner b, double fraction) {
    return (Corner){plus(from.at, minus(b.at, a.at), fraction),
                    plus(from.on_a, minus(b.on_a, a.on_a), fraction)};
}

// Each of these replaces `best` if it comes nearer.
static void offer_edge(Simplex *best, Corner fresh, Corner old) {
    Point along = minus(old.at, fresh.at);
    double lead = -dot(fresh.at, along), length = dot(along, along);
    double fraction = lead <= 0 ? 0 : lead >= length ? 1 : lead / length;
    Corner nearest = corner_towards(fresh, fresh, old, fraction);
    double squared = dot(nearest.at, nearest.at);
    if (squared < best->squared) {
        *best = (Simplex){fraction > 0 ? 2 : 1, {fresh, old}, nearest, squared};
    }
}

static void offer_face(Simplex *best, Corner fresh, Corner b, Corner c) {
    Point u = minus(b.at, fresh.at), v = minus(c.at, fresh.at), normal = cross(u, v);
    double area = dot(normal, normal);
    double to_b = dot(cross(v, fresh.at), normal), to_c = dot(cross(fresh.at, u), normal);
    if (!(area > 1e-40) || to_b <= 0 || to_c <= 0 || to_b + to_c > area) {
        return;
    }
    Corner nearest = corner_towards(fresh, fresh, b, to_b / area);
    nearest = corner_towards(nearest, fresh, c, to_c / area);
    nearest.at = plus((Point){0}, normal, dot(fresh.at, normal) / area);
    double squared = dot(nearest.at, nearest.at);
    if (squared < best->squared) {
        *best = (Simplex){3, {fresh, b, c}, nearest, squared};
    }
}

static bool encloses_origin(Point a, Point b, Point c, Point d) {
    double volumes[4] = {dot(cross(b, c), d), -dot(cross(a, c), d), dot(cross(a, b), d),
                         -dot(cross(a, b), c)};
    double whole = volumes[0] + volumes[1] + volumes[2] + volumes[3];
    return whole * whole > 1e-30 && volumes[0] * whole >= 0 && volumes[1] * whole >= 0 &&
           volumes[2] * whole >= 0 && volumes[3] * whole >= 0;
}

// False if the new corner brings it no nearer.
static bool simplex_add(Simplex *simplex, Corner fresh) {
    Simplex old = *simplex;
    const Corner *at = old.corners;
    if (old.count == 3 && encloses_origin(fresh.at, at[0].at, at[1].at, at[2].at)) {
        simplex->squared = 0;
        return false;
    }
    for (int i = 0; i < old.count; i++) {
        for (int j = i + 1; j < old.count; j++) {
            offer_face(simplex, fresh, at[i], at[j]);
        }
        offer_edge(simplex, fresh, at[i]);
    }
    return simplex->squared < old.squared;
}

static Corner corner_against(const Form *a, const Form *b, Point offset, Point direction) {
    Point on_a = support(a, direction);
    return (Corner){minus(plus(offset, support(b, minus((Point){0}, direction)), 1), on_a), on_a};
}

HOT Nearest forms_nearest(const Form *a, const Form *b, Vec3 shift) {
    Point offset = plus(minus(widen(b->centre), widen(a->centre)), widen(shift), 1);
    Corner first = corner_against(a, b, offset, offset);
    Simplex simplex = {1, {first}, first, dot(first.at, first.at)};
    for (int round = 0; round < MOST_ROUNDS && simplex.squared > TOUCHING * TOUCHING; round++) {
        Corner fresh = corner_against(a, b, offset, simplex.nearest.at);
        double gain = simplex.squared - dot(fresh.at, simplex.nearest.at);
        if (gain <= 1e-6 * simplex.squared || !simplex_add(&simplex, fresh)) {
            break;
        }
    }
    if (!(simplex.squared > TOUCHING * TOUCHING)) {
        return (Nearest){0};
    }
    double distance = __builtin_sqrt(simplex.squared);
    return (Nearest){true, narrow(plus((Point){0}, simplex.nearest.at, 1 / distance)),
                     (float)distance, vec3_add(a->centre, narrow(simplex.nearest.on_a))};
}
