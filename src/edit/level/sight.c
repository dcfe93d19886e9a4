#include "edit/level/sight.h"

#include "edit/level/hills.h"

#define FURTHEST 600.0f // metres
#define NOT_MET 1e30f

ItemBoxes item_boxes_of(const Level *level) {
    ItemBoxes boxes = {0};
    Items items = items_of(level);
    ARRAY_EACH (item, &items) {
        ARRAY_PUSH(&boxes, item_box(level, *item));
    }
    ARRAY_FREE(&items);
    return boxes;
}

typedef struct {
    float in, out;
} Crossing;

// `in` is NOT_MET for a ray that misses the box, or starts inside it.
static Crossing cross_box(const ItemBox *box, Vec3 origin, Vec3 direction) {
    Vec3 from = pose_unapply(box->pose, origin), way = quat_unrotate(box->pose.rotation, direction);
    Crossing crossing = {-NOT_MET, NOT_MET};
    for (int axis = 0; axis < 3; axis++) {
        float half = vec3_get(box->size, axis) / 2;
        float at = vec3_get(from, axis), rate = vec3_get(way, axis);
        if (scalar_abs(rate) < 1e-6f) {
            crossing.out = scalar_abs(at) > half ? -NOT_MET : crossing.out;
            continue;
        }
        float first = (-half - at) / rate, second = (half - at) / rate;
        crossing.in = scalar_max(crossing.in, scalar_min(first, second));
        crossing.out = scalar_min(crossing.out, scalar_max(first, second));
    }
    return crossing.in >= 0 && crossing.in <= crossing.out ? crossing
                                                           : (Crossing){NOT_MET, NOT_MET};
}

static bool is_underground(const Layout *layout, Vec3 point) {
    return point.y <= hills_height(layout, point);
}

static float distance_to_ground(const Layout *layout, Vec3 origin, Vec3 direction) {
    float flat = direction.y < -1e-4f ? (layout->ground_y - origin.y) / direction.y : NOT_MET;
    flat = flat < 0 || flat > FURTHEST ? NOT_MET : flat;
    float stride = layout->terrain.spacing / 2;
    int strides = layout->terrain.rows.count ? (int)(scalar_min(flat, FURTHEST) / stride) + 1 : 0;
    for (int i = 1; i <= strides; i++) {
        float far = stride * (float)i, near = far - stride;
        if (!is_underground(layout, vec3_add_scaled(origin, direction, far))) {
            continue;
        }
        for (int halving = 0; halving < 14; halving++) {
            float middle = (near + far) / 2;
            *(is_underground(layout, vec3_add_scaled(origin, direction, middle)) ? &far : &near) =
                middle;
        }
        return far;
    }
    return flat;
}

Sighting sight_along(const Level *level, const ItemBoxes *boxes, Vec3 origin, Vec3 direction) {
    const float sunk = 0.05f; // what lies flush with the ground is still seen
    bool has_air = level->layout.has_air;
    float surface = !has_air              ? distance_to_ground(&level->layout, origin, direction)
                    : direction.x > 0.05f ? -origin.x / direction.x
                                          : NOT_MET;
    float ground = surface + sunk;
    float solid = ground, least_room = NOT_MET;
    const ItemBox *found = NULL, *hollow = NULL;
    ARRAY_EACH (box, boxes) {
        float distance = box->hollow ? NOT_MET : cross_box(box, origin, direction).in;
        surface = box->bears && !has_air ? scalar_min(surface, distance) : surface;
        if (distance < solid) {
            solid = distance;
            found = box;
        }
    }
    // Of the hollow things in front, the smallest. It hides only what is fixed and larger.
    if (found) {
        least_room = item_is_in(found->item, "pieces") ? found->size.x * found->size.z : 0;
    }
    ARRAY_EACH (box, boxes) {
        float room = box->size.x * box->size.z;
        if (box->hollow && room <= least_room && cross_box(box, origin, direction).in < solid) {
            least_room = room;
            hollow = box;
        }
    }
    found = hollow ? hollow : found;
    Sighting sighting = {found != NULL, surface < NOT_MET};
    if (found) {
        sighting.item = found->item;
        sighting.on_item =
            vec3_add_scaled(origin, direction, cross_box(found, origin, direction).in);
    }
    if (sighting.has_surface) {
        sighting.surface = vec3_add_scaled(origin, direction, surface);
    }
    return sighting;
}

static bool is_among(const Items *items, Item wanted) {
    for (int i = 0; items && i < items->count; i++) {
        if (item_equal(items->items[i], wanted)) {
            return true;
        }
    }
    return false;
}

float sight_floor(const Level *level, Vec3 point, const Items *ignored) {
    if (level->layout.has_air) {
        return grid_snap(point.y);
    }
    float floor = hills_height(&level->layout, point);
    ItemBoxes boxes = item_boxes_of(level);
    ARRAY_EACH (box, &boxes) {
        if (box->bears && !is_among(ignored, box->item)) {
            floor = scalar_max(floor, point.y - cross_box(box, point, vec3(0, -1, 0)).in);
        }
    }
    ARRAY_FREE(&boxes);
    return grid_tidy(floor);
}

Vec3 sight_landing(const Level *level, Vec3 surface) {
    if (level->layout.has_air) {
        return vec3(0, grid_snap(surface.y), grid_snap(surface.z));
    }
    Vec3 point = {grid_snap(surface.x), surface.y + COURSE_GRID, grid_snap(surface.z)};
    point.y = sight_floor(level, point, NULL);
    return point;
}
