// A bounding-box tree over things that never move, built once. The same boxes always give the same
// tree, and so the same order of answers.
#pragma once

#include "base/array.h"
#include "base/maths.h"

typedef ARRAY(uint32_t) Indices;

typedef struct {
    Bounds bounds;
    uint32_t first; // of a leaf's items; for a branch, its second child (the first follows it)
    uint32_t count; // 0 for a branch
} BvhNode;

typedef struct {
    BvhNode *nodes;
    uint32_t *items;
    int node_count;
} Bvh;

// A box that slides along a line, to search with. A ray has no size, and a still box no reach.
typedef struct {
    Vec3 origin, half_size;
    Vec3 direction, inverse; // unit, and 1 over each component
    float reach;             // a visitor may shorten it
} Probe;

Probe probe_make(Bounds bounds, Vec3 direction, float reach);

static inline bool probe_meets(const Probe *probe, Bounds bounds) {
    Vec3 low = vec3_sub(vec3_sub(bounds.low, probe->origin), probe->half_size);
    Vec3 high = vec3_add(vec3_sub(bounds.high, probe->origin), probe->half_size);
    if (probe->reach == 0) {
        return bounds_hold((Bounds){low, high}, vec3_all(0));
    }
    low = vec3_mul(low, probe->inverse);
    high = vec3_mul(high, probe->inverse);
    Vec3 enter = vec3_min(low, high), leave = vec3_max(low, high);
    return scalar_max(scalar_max(enter.x, enter.y), scalar_max(enter.z, 0)) <=
           scalar_min(scalar_min(leave.x, leave.y), scalar_min(leave.z, probe->reach));
}

typedef void ProbeVisitor(void *context, uint32_t item);

void bvh_build(Bvh *bvh, const Bounds *bounds, int count); // at least one
void bvh_destroy(Bvh *bvh);
// Visits every item of each leaf that the probe meets.
void bvh_search(const Bvh *bvh, const Probe *probe, ProbeVisitor *visit, void *context);

void indices_sort(uint32_t *items, int count);
// Where the item is, or would go.
int indices_position(const Indices *sorted, uint32_t item);
