// Making and destroying assets: hulls, meshes, heightfields and scenery.
#include "physics/world.h"

// Scenery looks this far back for a surface like the next piece's, to share it.
#define SURFACES_REMEMBERED 64

// NULL, with the error noted, if the counts are out of range.
static AssetSource *source_create(const ByWorld *world, AssetSource heading, const char *limits) {
    size_t size = asset_source_size(&heading);
    if (size == 0) {
        physics_refuse(world, BY_BAD_VALUE, limits);
        return NULL;
    }
    AssetSource *source = memory_zeroed(1, size);
    *source = heading;
    return source;
}

static ByGeometry shelve(ByWorld *world, AssetSource *source) {
    State *state = &world->state;
    const char *problem = NULL;
    Asset *asset = asset_create(source, state->shelf, &problem);
    if (!asset) {
        physics_refuse(world, BY_BAD_VALUE, problem);
        return (ByGeometry){0};
    }
    ByGeometry handle = {0, 1};
    while (shelf_asset(state->shelf, handle.index)) {
        handle.index++;
    }
    if (handle.index < (uint32_t)state->shelf->slots.count) {
        handle.generation += state->shelf->slots.items[handle.index].generation;
    }
    shelf_put(&state->shelf, handle.index, handle.generation, asset);
    space_update_scenery(&world->space, state);
    return handle;
}

static void unshelve(ByWorld *world, uint32_t index, uint32_t generation) {
    shelf_put(&world->state.shelf, index, generation + 1, NULL);
    space_update_scenery(&world->space, &world->state);
}

// NULL, with the error noted, for a stale handle.
static const Asset *find_asset(const ByWorld *world, uint32_t index, uint32_t generation,
                               bool scenery) {
    const Shelf *shelf = world->state.shelf;
    const Asset *asset = shelf_asset(shelf, index);
    if (asset && shelf->slots.items[index].generation == generation &&
        (asset->source->kind == ASSET_SCENERY) == scenery) {
        return asset;
    }
    physics_refuse(world, BY_STALE_HANDLE,
                   scenery ? "the scenery was destroyed, or never made"
                           : "the geometry was destroyed, or never made");
    return NULL;
}

ByGeometry by_hull_create(ByWorld *world, const ByVec3 *points, int count) {
    AssetSource *source = source_create(world, (AssetSource){BY_HULL, {(uint32_t)count}},
                                        "a hull takes 4 to 64 points");
    if (!source) {
        return (ByGeometry){0};
    }
    memcpy(source + 1, points, (size_t)count * sizeof(Vec3));
    return shelve(world, source);
}

ByGeometry by_mesh_create(ByWorld *world, const ByVec3 *points, int point_count,
                          const uint32_t *indices, int triangle_count) {
    AssetSource heading = {BY_MESH, {(uint32_t)point_count, (uint32_t)triangle_count}};
    AssetSource *source =
        source_create(world, heading, "a mesh takes 1 to 4194304 points and triangles");
    if (!source) {
        return (ByGeometry){0};
    }
    Vec3 *copy = memcpy(source + 1, points, (size_t)point_count * sizeof(Vec3));
    memcpy(copy + point_count, indices, 3 * (size_t)triangle_count * sizeof(uint32_t));
    return shelve(world, source);
}

ByGeometry by_heightfield_create(ByWorld *world, const float *heights, int columns, int rows,
                                 float spacing) {
    AssetSource heading = {BY_HEIGHTFIELD, {(uint32_t)columns, (uint32_t)rows}, spacing};
    AssetSource *source =
        source_create(world, heading, "a heightfield takes 2 × 2 to 4194304 heights");
    if (!source) {
        return (ByGeometry){0};
    }
    memcpy(source + 1, heights, (size_t)columns * (size_t)rows * sizeof(float));
    return shelve(world, source);
}

static bool geometry_is_used(const State *state, uint32_t geometry) {
    for (uint32_t i = 0; i < state->header.slots[TABLE_SHAPES]; i++) {
        if (shape_at(state, i)->generation % 2 &&
            shape_at(state, i)->surface.geometry == geometry) {
            return true;
        }
    }
    ARRAY_EACH (slot, &state->shelf->slots) {
        const Asset *asset = slot->asset;
        for (uint32_t i = 0; asset && asset->scenery.surfaces && i < asset->source->counts[0];
             i++) {
            if (asset->scenery.surfaces[i].geometry == geometry) {
                return true;
            }
        }
    }
    return false;
}

ByStatus by_geometry_destroy(ByWorld *world, ByGeometry geometry) {
    if (!find_asset(world, geometry.index, geometry.generation, false)) {
        return BY_STALE_HANDLE;
    }
    if (geometry_is_used(&world->state, geometry.index)) {
        return physics_refuse(world, BY_BAD_VALUE, "a shape still uses the geometry");
    }
    unshelve(world, geometry.index, geometry.generation);
    return BY_OK;
}

typedef ARRAY(Surface) Surfaces;

static uint32_t share_surface(Surfaces *surfaces, const Surface *surface) {
    for (int i = surfaces->count - 1; i >= int_max(surfaces->count - SURFACES_REMEMBERED, 0); i--) {
        if (same_bits(&surfaces->items[i], surface, sizeof *surface)) {
            return (uint32_t)i;
        }
    }
    ARRAY_PUSH(surfaces, *surface);
    return (uint32_t)surfaces->count - 1;
}

static bool read_pieces(const ByWorld *world, const ByShapeDef *shapes, int count,
                        SceneryPiece *pieces, Surfaces *surfaces) {
    for (int i = 0; i < count; i++) {
        Surface surface;
        if (!physics_read_shape(world, &shapes[i], &surface, &pieces[i].size)) {
            return false;
        }
        if (!physics_read_pose(shapes[i].pose, &pieces[i].pose)) {
            physics_refuse(world, BY_BAD_VALUE, "a piece of scenery is not soundly placed");
            return false;
        }
        pieces[i].user = shapes[i].user;
        pieces[i].surface = share_surface(surfaces, &surface);
    }
    return true;
}

ByScenery by_scenery_create(ByWorld *world, const ByShapeDef *shapes, int count) {
    if (count < 1 || count > MOST_ASSET_ITEMS) {
        physics_refuse(world, BY_BAD_VALUE, "scenery takes 1 to 4194304 shapes");
        return (ByScenery){0};
    }
    SceneryPiece *pieces = memory_zeroed((size_t)count, sizeof(SceneryPiece));
    Surfaces surfaces = {0};
    ByGeometry handle = {0};
    if (read_pieces(world, shapes, count, pieces, &surfaces)) {
        AssetSource heading = {ASSET_SCENERY, {(uint32_t)surfaces.count, (uint32_t)count}};
        AssetSource *source = memory_zeroed(1, asset_source_size(&heading));
        *source = heading;
        Surface *copy =
            memcpy(source + 1, surfaces.items, (size_t)surfaces.count * sizeof(Surface));
        memcpy(copy + surfaces.count, pieces, (size_t)count * sizeof(SceneryPiece));
        handle = shelve(world, source);
    }
    memory_free(pieces);
    ARRAY_FREE(&surfaces);
    if (handle.generation) {
        physics_wake_within(world, scenery_at(&world->state, handle.index)->bvh.nodes[0].bounds);
    }
    return (ByScenery){handle.index, handle.generation};
}

ByStatus by_scenery_destroy(ByWorld *world, ByScenery scenery) {
    if (!find_asset(world, scenery.index, scenery.generation, true)) {
        return BY_STALE_HANDLE;
    }
    physics_forget(world, SCENERY_BIT | scenery.index, NONE);
    unshelve(world, scenery.index, scenery.generation);
    return BY_OK;
}
