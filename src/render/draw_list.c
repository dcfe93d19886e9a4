#include "render/draw_list.h"

#include "base/hash.h"

#include <math.h>
#include <stdlib.h>

// How many pixels a model's small features must cover for each mesh to be worth drawing.
#define FINE_PIXELS 3.0f
#define PLAIN_PIXELS 1.1f
#define SMALLEST_PIXELS 0.7f // the radius of the least thing that is drawn at all
// What the camera looks at, which is mostly the machine, keeps its bolts and treads at any quality.
#define FOCUS_SHARE 0.45f // of the distance from the eye
#define FOCUS_DETAIL 0.6f

typedef struct {
    Vec3 eye;
    Mat3 axes, sun_axes;
    Vec2 slope;  // of the view's sides
    Vec2 secant; // turns a distance across the view into one from a side
    float focal; // pixels
    float far;
    float focus; // metres around the target
} Sight;

Mat3 stage_sun_axes(const Stage *stage) {
    return camera_axes(&(Camera){.eye = stage->weather.to_sun});
}

static Sight sight_of(const Stage *stage, DrawListDef def) {
    float up = tanf(stage->camera.field_of_view / 2);
    float across = up * (float)def.width / (float)def.height;
    return (Sight){stage->camera.eye,
                   camera_axes(&stage->camera),
                   stage_sun_axes(stage),
                   {across, up},
                   {sqrtf(1 + across * across), sqrtf(1 + up * up)},
                   (float)def.height / 2 / up,
                   STAGE_FAR,
                   vec3_distance(stage->camera.eye, stage->camera.target) * FOCUS_SHARE};
}

static bool in_sight(const Sight *sight, Vec3 centre, float radius) {
    Vec3 seen = mat3_unapply(sight->axes, vec3_sub(centre, sight->eye));
    return seen.z > -radius && seen.z - radius < sight->far &&
           scalar_abs(seen.x) - seen.z * sight->slope.x < radius * sight->secant.x &&
           scalar_abs(seen.y) - seen.z * sight->slope.y < radius * sight->secant.y;
}

static bool casts_shadow(const Stage *stage, const Sight *sight, Vec3 centre, float radius) {
    Vec3 seen = mat3_unapply(sight->sun_axes, vec3_sub(centre, stage->shadow_centre));
    if (vec2_length(vec2(seen.x, seen.y)) > stage->shadow_radius + radius) {
        return false;
    }
    // A sphere around the caster and the part of its shadow that lies within the map.
    float length = scalar_max(stage->shadow_radius - seen.z, 0);
    return in_sight(sight, vec3_add_scaled(centre, sight->sun_axes.z, length / 2),
                    radius + length / 2);
}

// What lets light through is drawn in the order given, so only neighbours can share a draw.
static bool keeps_order(int pass) {
    return pass == LAYER_DECAL || pass == LAYER_GLASS || pass == LAYER_OVERLAY;
}

static bool is_opaque(int pass) {
    return pass <= LAYER_GRID;
}

static void enter(DrawList *list, int pass, const Mesh *mesh, int source, float distance) {
    if (mesh->indices.count) {
        ARRAY_PUSH(&list->entries, (DrawEntry){mesh, pass, source, is_opaque(pass) ? distance : 0});
    }
}

static void consider(DrawList *list, const Stage *stage, const Sight *sight, DrawListDef def,
                     int source) {
    const Instance *instance = &stage->instances.items[source];
    const Model *model = instance->model;
    Bounds bounds = transform_bounds(instance->transform, model->meshes[DETAIL_FINE].bounds);
    Vec3 centre = bounds_centre(bounds);
    float radius = vec3_length(bounds_half_size(bounds));
    float distance = vec3_distance(centre, sight->eye);
    float pixels_a_metre = sight->focal / scalar_max(distance - radius / 2, 0.1f);
    if (!(radius * pixels_a_metre > SMALLEST_PIXELS)) {
        return;
    }
    float care = def.detail;
    if (vec3_distance(centre, stage->camera.target) + radius < sight->focus) {
        care = scalar_max(care, FOCUS_DETAIL);
    }
    float grain = model->grain * vec3_length(instance->transform.axes.x) * pixels_a_metre * care;
    int detail = grain > FINE_PIXELS    ? DETAIL_FINE
                 : grain > PLAIN_PIXELS ? DETAIL_PLAIN
                                        : DETAIL_ROUGH;
    if (in_sight(sight, centre, radius)) {
        enter(list, (int)instance->layer, &model->meshes[detail], source, distance);
    }
    if (def.shadows && is_opaque((int)instance->layer) && !instance->shadowless &&
        casts_shadow(stage, sight, centre, radius)) {
        // A simpler mesh will do for a shadow, but not so close up that it would mark the bevels.
        int simpler = grain > 3 * FINE_PIXELS ? detail : int_min(detail + 1, DETAIL_ROUGH);
        enter(list, PASS_SHADOW, &model->meshes[simpler], source, distance);
    }
}

// The nearest first, so that what they hide fails the depth test before it is shaded. Whatever is
// not opaque stays in the order given.
static int compare_entries(const void *first, const void *second) {
    const DrawEntry *a = first, *b = second;
    return a->distance != b->distance ? (a->distance > b->distance ? 1 : -1)
                                      : a->source - b->source;
}

static void gather(DrawList *list, DrawEntry *entry) {
    int pass = entry->pass;
    uint64_t key = hash_mix((uint64_t)pass, keeps_order(pass) ? 0 : entry->mesh->key);
    int draw = lookup_find(&list->lookup, key);
    if (draw < 0 || list->draws.items[draw].mesh->key != entry->mesh->key) {
        draw = list->draws.count;
        lookup_set(&list->lookup, key, draw);
        ARRAY_PUSH(&list->draws, (Draw){.mesh = entry->mesh, .pass = pass});
        list->pass_counts[pass]++;
    }
    list->draws.items[draw].count++;
    entry->draw = draw;
}

static DrawInstance packed(const Instance *instance) {
    Mat3 axes = instance->transform.axes;
    Vec3 at = instance->transform.position;
    DrawInstance out = {.rows = {{axes.x.x, axes.y.x, axes.z.x, at.x},
                                 {axes.x.y, axes.y.y, axes.z.y, at.y},
                                 {axes.x.z, axes.y.z, axes.z.z, at.z}}};
    for (int i = 0; i < 4; i++) {
        out.tint[i] = (uint8_t)(instance->tint >> (24 - 8 * i));
        out.wash[i] = (uint8_t)(instance->wash >> (24 - 8 * i));
    }
    return out;
}

void draw_list_build(DrawList *list, const Stage *stage, DrawListDef def) {
    list->draws.count = list->entries.count = 0;
    memset(list->pass_counts, 0, sizeof list->pass_counts);
    lookup_clear(&list->lookup);
    Sight sight = sight_of(stage, def);
    for (int i = 0; i < stage->instances.count; i++) {
        consider(list, stage, &sight, def, i);
    }
    if (list->entries.count) {
        qsort(list->entries.items, (size_t)list->entries.count, sizeof(DrawEntry), compare_entries);
    }
    ARRAY_EACH (entry, &list->entries) {
        gather(list, entry);
    }

    int total = 0;
    ARRAY_EACH (draw, &list->draws) {
        draw->first = total;
        total += draw->count;
        draw->count = 0;
    }
    ARRAY_RESIZE(&list->instances, total);
    ARRAY_EACH (entry, &list->entries) {
        Draw *draw = &list->draws.items[entry->draw];
        list->instances.items[draw->first + draw->count++] =
            packed(&stage->instances.items[entry->source]);
    }
}

void draw_list_destroy(DrawList *list) {
    ARRAY_FREE(&list->draws);
    ARRAY_FREE(&list->instances);
    ARRAY_FREE(&list->entries);
    lookup_destroy(&list->lookup);
}
