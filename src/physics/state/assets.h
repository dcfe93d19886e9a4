// Hulls, meshes, heightfields and chunks of scenery. An asset never changes, so worlds and
// snapshots share it. Each is built from its source, the bytes that a portable snapshot carries.
#pragma once

#include "physics/geometry/form.h"
#include "physics/state/records.h"

#define ASSET_SCENERY 7
#define MOST_ASSET_ITEMS (1 << 22) // points, triangles, heights or pieces

// What follows it: a hull's points; a mesh's points and triangles; a heightfield's heights, of
// which the counts are columns and rows; or scenery's surfaces and pieces.
typedef struct {
    uint32_t kind; // BY_HULL, BY_MESH, BY_HEIGHTFIELD or ASSET_SCENERY
    uint32_t counts[2];
    float spacing;
} AssetSource;

typedef struct {
    Pose pose;
    Vec3 size;
    uint32_t user, surface;
} SceneryPiece;

typedef struct {
    const Surface *surfaces;
    const SceneryPiece *pieces;
    Bvh bvh;
} Scenery;

typedef struct {
    int references;
    uint64_t hash;
    size_t size;
    AssetSource *source;
    Hull hull;
    Sheet sheet;
    Scenery scenery;
} Asset;

typedef struct {
    uint32_t generation;
    Asset *asset; // NULL while the slot is free
} ShelfSlot;

// All of a world's assets. It is shared too, and copied by whoever changes it.
typedef struct {
    int references;
    uint64_t hash;
    ARRAY(ShelfSlot) slots;
} Shelf;

// Of a source with this heading, or 0 if its counts are out of range.
size_t asset_source_size(const AssetSource *source);
// Takes over `source`. Returns NULL, and says why, if it is not sound.
Asset *asset_create(AssetSource *source, const Shelf *shelf, const char **problem);

Shelf *shelf_create(void);
void shelf_release(Shelf *shelf);
// Takes over the reference to `asset`, which may be NULL.
void shelf_put(Shelf **shelf, uint32_t index, uint32_t generation, Asset *asset);
const Asset *shelf_asset(const Shelf *shelf, uint32_t index); // NULL if there is none

// NULL if a shape of this size and surface is sound.
const char *surface_problem(const Shelf *shelf, const Surface *surface, Vec3 size);
bool pose_is_sound(Pose pose);

Form shelf_form(const Shelf *shelf, const Surface *surface, Vec3 size, Vec3 position,
                const Mat3 *axes);
Form scenery_form(const Shelf *shelf, const Scenery *scenery, uint32_t piece);

// False for NaN.
static inline bool number_within(float value, float low, float high) {
    return value >= low && value <= high;
}

static inline bool vec3_within(Vec3 v, float most) {
    return scalar_abs(v.x) <= most && scalar_abs(v.y) <= most && scalar_abs(v.z) <= most;
}
