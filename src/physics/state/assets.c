#include "physics/state/assets.h"

#include "base/hash.h"
#include "physics/state/pages.h"

bool pose_is_sound(Pose pose) {
    return vec3_within(pose.position, FARTHEST) &&
           number_within(quat_dot(pose.rotation, pose.rotation), 0.999f, 1.001f);
}

static bool size_is_sound(ByShapeKind kind, Vec3 size) {
    bool rounded = kind == BY_SPHERE || kind == BY_CAPSULE;
    return number_within(size.x, SMALLEST_SIZE, LARGEST_SIZE) &&
           number_within(size.y, rounded ? 0 : SMALLEST_SIZE, LARGEST_SIZE) &&
           number_within(size.z, SMALLEST_SIZE, LARGEST_SIZE);
}

const char *surface_problem(const Shelf *shelf, const Surface *surface, Vec3 size) {
    ByShapeKind kind = surface_kind(surface);
    if (kind > BY_HEIGHTFIELD) {
        return "there is no such kind of shape";
    }
    if (!size_is_sound(kind, size)) {
        return "a shape's sizes and scale must be from 0.0001 to 100000";
    }
    if (!number_within(surface->friction, 0, 1000) || !number_within(surface->restitution, 0, 1)) {
        return "friction must be from 0 to 1000, and restitution from 0 to 1";
    }
    if (!vec3_within(surface->velocity, FASTEST)) {
        return "a surface's velocity must be at most 2000 m/s";
    }
    if (kind >= BY_HULL) {
        const Asset *asset = shelf_asset(shelf, surface->geometry);
        if (!asset || asset->source->kind != kind) {
            return "the shape's geometry is of another kind";
        }
    }
    if (kind >= BY_MESH && (surface->flags & SURFACE_SENSOR)) {
        return "a mesh or a heightfield cannot be a sensor";
    }
    return NULL;
}

Form shelf_form(const Shelf *shelf, const Surface *surface, Vec3 size, Vec3 position,
                const Mat3 *axes) {
    ByShapeKind kind = surface_kind(surface);
    const void *geometry = NULL;
    if (kind >= BY_HULL) {
        const Asset *asset = shelf->slots.items[surface->geometry].asset;
        geometry = kind == BY_HULL ? (const void *)&asset->hull : &asset->sheet;
    }
    return form_place(kind, size, geometry, position, axes);
}

Form scenery_form(const Shelf *shelf, const Scenery *scenery, uint32_t piece) {
    const SceneryPiece *it = &scenery->pieces[piece];
    Mat3 axes = mat3_from_quat(it->pose.rotation);
    return shelf_form(shelf, &scenery->surfaces[it->surface], it->size, it->pose.position, &axes);
}

size_t asset_source_size(const AssetSource *source) {
    uint64_t first = source->counts[0], second = source->counts[1];
    if (first == 0 || first > MOST_ASSET_ITEMS || second > MOST_ASSET_ITEMS) {
        return 0;
    }
    uint64_t size = 0;
    if (source->kind == BY_HULL && first >= 4 && first <= BY_MAX_HULL_POINTS) {
        size = first * sizeof(Vec3);
    } else if (source->kind == BY_MESH && second > 0) {
        size = first * sizeof(Vec3) + second * 3 * sizeof(uint32_t);
    } else if (source->kind == BY_HEIGHTFIELD && first > 1 && second > 1) {
        size = first * second <= MOST_ASSET_ITEMS ? first * second * sizeof(float) : 0;
    } else if (source->kind == ASSET_SCENERY && second > 0) {
        size = first * sizeof(Surface) + second * sizeof(SceneryPiece);
    }
    return size ? sizeof(AssetSource) + (size_t)size : 0;
}

static bool all_within(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!number_within(values[i], -LARGEST_SIZE, LARGEST_SIZE)) {
            return false;
        }
    }
    return true;
}

static const char *build_geometry(Asset *asset) {
    const AssetSource *source = asset->source;
    const void *data = source + 1;
    size_t first = source->counts[0], second = source->counts[1];
    if (!all_within(data, source->kind == BY_HEIGHTFIELD ? first * second : 3 * first)) {
        return "points and heights must be within 100000 m";
    }
    if (source->kind == BY_HULL) {
        return hull_build(&asset->hull, data, (int)first) ? NULL : "the hull has no volume";
    }
    if (source->kind == BY_HEIGHTFIELD) {
        if (!number_within(source->spacing, SMALLEST_SIZE, 1000)) {
            return "a heightfield's spacing must be from 0.0001 to 1000 m";
        }
        sheet_from_heights(&asset->sheet, data, (int)first, (int)second, source->spacing);
        return NULL;
    }
    const uint32_t *indices = (const uint32_t *)data + 3 * first;
    for (size_t i = 0; i < 3 * second; i++) {
        if (indices[i] >= first) {
            return "a triangle names a point that the mesh does not have";
        }
    }
    sheet_from_mesh(&asset->sheet, data, indices, (int)second);
    return NULL;
}

static const char *piece_problem(const Asset *asset, const Shelf *shelf, uint32_t index) {
    const SceneryPiece *piece = &asset->scenery.pieces[index];
    if (piece->surface >= asset->source->counts[0] || !pose_is_sound(piece->pose)) {
        return "a piece of scenery is not soundly placed";
    }
    const Surface *surface = &asset->scenery.surfaces[piece->surface];
    return surface->flags & SURFACE_SENSOR ? "scenery cannot be a sensor"
                                           : surface_problem(shelf, surface, piece->size);
}

static const char *build_scenery(Asset *asset, const Shelf *shelf) {
    Scenery *scenery = &asset->scenery;
    uint32_t count = asset->source->counts[1];
    scenery->surfaces = (const Surface *)(asset->source + 1);
    scenery->pieces = (const SceneryPiece *)(scenery->surfaces + asset->source->counts[0]);
    for (uint32_t i = 0; i < count; i++) {
        const char *problem = piece_problem(asset, shelf, i);
        if (problem) {
            return problem;
        }
    }
    Bounds *bounds = memory_zeroed(count, sizeof(Bounds));
    for (uint32_t i = 0; i < count; i++) {
        Form form = scenery_form(shelf, scenery, i);
        bounds[i] = form_bounds(&form);
    }
    bvh_build(&scenery->bvh, bounds, (int)count);
    memory_free(bounds);
    return NULL;
}

static void asset_release(Asset *asset) {
    if (asset && reference_drop(&asset->references)) {
        hull_destroy(&asset->hull);
        sheet_destroy(&asset->sheet);
        bvh_destroy(&asset->scenery.bvh);
        memory_free(asset->source);
        memory_free(asset);
    }
}

Asset *asset_create(AssetSource *source, const Shelf *shelf, const char **problem) {
    Asset *asset = memory_zeroed(1, sizeof(Asset));
    asset->references = 1;
    asset->source = source;
    asset->size = asset_source_size(source);
    asset->hash = hash_bytes(0, source, asset->size);
    *problem = source->kind == ASSET_SCENERY ? build_scenery(asset, shelf) : build_geometry(asset);
    if (*problem) {
        asset_release(asset);
        return NULL;
    }
    return asset;
}

Shelf *shelf_create(void) {
    Shelf *shelf = memory_zeroed(1, sizeof(Shelf));
    shelf->references = 1;
    return shelf;
}

void shelf_release(Shelf *shelf) {
    if (shelf && reference_drop(&shelf->references)) {
        ARRAY_EACH (slot, &shelf->slots) {
            asset_release(slot->asset);
        }
        ARRAY_FREE(&shelf->slots);
        memory_free(shelf);
    }
}

static Shelf *shelf_copy(const Shelf *shelf) {
    Shelf *copy = shelf_create();
    copy->hash = shelf->hash;
    ARRAY_COPY(&copy->slots, &shelf->slots);
    ARRAY_EACH (slot, &copy->slots) {
        if (slot->asset) {
            reference_take(&slot->asset->references);
        }
    }
    return copy;
}

// The shelf's hash is the sum of these, so that one slot can be changed alone.
static uint64_t slot_hash(ShelfSlot slot, uint32_t index) {
    uint64_t name = (uint64_t)slot.generation << 32 | index;
    return slot.generation ? hash_mix(hash_mix(0, name), slot.asset ? slot.asset->hash : 0) : 0;
}

void shelf_put(Shelf **shelf, uint32_t index, uint32_t generation, Asset *asset) {
    if (__atomic_load_n(&(*shelf)->references, __ATOMIC_ACQUIRE) > 1) {
        Shelf *shared = *shelf;
        *shelf = shelf_copy(shared);
        shelf_release(shared);
    }
    Shelf *own = *shelf;
    while ((uint32_t)own->slots.count <= index) {
        ARRAY_PUSH(&own->slots, (ShelfSlot){0});
    }
    ShelfSlot *slot = &own->slots.items[index];
    own->hash -= slot_hash(*slot, index);
    asset_release(slot->asset);
    *slot = (ShelfSlot){generation, asset};
    own->hash += slot_hash(*slot, index);
}

const Asset *shelf_asset(const Shelf *shelf, uint32_t index) {
    return index < (uint32_t)shelf->slots.count ? shelf->slots.items[index].asset : NULL;
}
