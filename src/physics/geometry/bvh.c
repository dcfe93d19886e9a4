#include "physics/geometry/bvh.h"

#include <stdlib.h>

#define LEAF_ITEMS 4
#define DEEPEST 64 // splitting at the median keeps the depth under 32

Probe probe_make(Bounds bounds, Vec3 direction, float reach) {
    Probe probe = {bounds_centre(bounds), bounds_half_size(bounds), direction, .reach = reach};
    probe.inverse.x = scalar_abs(direction.x) > 1e-20f ? 1 / direction.x : 1e20f;
    probe.inverse.y = scalar_abs(direction.y) > 1e-20f ? 1 / direction.y : 1e20f;
    probe.inverse.z = scalar_abs(direction.z) > 1e-20f ? 1 / direction.z : 1e20f;
    // Room for rounding, so that a search never misses what an exact test would find.
    Vec3 far = vec3_add(vec3_abs(probe.origin), probe.half_size);
    float slack = 1e-3f + 1e-6f * (far.x + far.y + far.z + scalar_min(reach, 1e4f));
    probe.half_size = vec3_add(probe.half_size, vec3_all(slack));
    return probe;
}

static float place_along(const Bounds *bounds, int axis) {
    return vec3_get(bounds->low, axis) + vec3_get(bounds->high, axis);
}

// Rearranges the items so that those before `middle` lie no farther along the axis than the rest.
static void split_at(uint32_t *items, int count, int middle, const Bounds *bounds, int axis) {
    int low = 0, high = count - 1;
    while (low < high) {
        float pivot = place_along(&bounds[items[(low + high) / 2]], axis);
        int left = low, right = high;
        while (left <= right) {
            while (place_along(&bounds[items[left]], axis) < pivot) {
                left++;
            }
            while (place_along(&bounds[items[right]], axis) > pivot) {
                right--;
            }
            if (left <= right) {
                uint32_t moved = items[left];
                items[left++] = items[right];
                items[right--] = moved;
            }
        }
        if (middle <= right) {
            high = right;
        } else if (middle >= left) {
            low = left;
        } else {
            return;
        }
    }
}

static void build_node(Bvh *bvh, const Bounds *bounds, int first, int count) {
    BvhNode *node = &bvh->nodes[bvh->node_count++];
    Bounds centres = BOUNDS_EMPTY;
    *node = (BvhNode){BOUNDS_EMPTY, (uint32_t)first, (uint32_t)count};
    for (int i = first; i < first + count; i++) {
        node->bounds = bounds_join(node->bounds, bounds[bvh->items[i]]);
        centres = bounds_include(centres, bounds_centre(bounds[bvh->items[i]]));
    }
    if (count <= LEAF_ITEMS) {
        return;
    }
    Vec3 spread = bounds_half_size(centres);
    int axis = spread.x >= spread.y && spread.x >= spread.z ? 0 : spread.y >= spread.z ? 1 : 2;
    int middle = (count + LEAF_ITEMS) / (2 * LEAF_ITEMS) * LEAF_ITEMS; // so that leaves are full
    split_at(bvh->items + first, count, middle, bounds, axis);
    build_node(bvh, bounds, first, middle);
    node->first = (uint32_t)bvh->node_count;
    node->count = 0;
    build_node(bvh, bounds, first + middle, count - middle);
}

void bvh_build(Bvh *bvh, const Bounds *bounds, int count) {
    size_t leaves = (size_t)(count + LEAF_ITEMS - 1) / LEAF_ITEMS;
    *bvh = (Bvh){memory_zeroed(2 * leaves, sizeof(BvhNode)),
                 memory_zeroed((size_t)count, sizeof(uint32_t))};
    for (int i = 0; i < count; i++) {
        bvh->items[i] = (uint32_t)i;
    }
    build_node(bvh, bounds, 0, count);
}

void bvh_destroy(Bvh *bvh) {
    memory_free(bvh->nodes);
    memory_free(bvh->items);
}

void bvh_search(const Bvh *bvh, const Probe *probe, ProbeVisitor *visit, void *context) {
    uint32_t stack[DEEPEST];
    int depth = 0;
    stack[depth++] = 0;
    while (depth > 0) {
        uint32_t at = stack[--depth];
        const BvhNode *node = &bvh->nodes[at];
        if (!probe_meets(probe, node->bounds)) {
            continue;
        }
        if (node->count == 0) {
            stack[depth++] = node->first;
            stack[depth++] = at + 1;
        }
        for (uint32_t i = 0; i < node->count; i++) {
            visit(context, bvh->items[node->first + i]);
        }
    }
}

static int compare_indices(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

void indices_sort(uint32_t *items, int count) {
    if (count > 48) {
        qsort(items, (size_t)count, sizeof *items, compare_indices);
        return;
    }
    for (int i = 1; i < count; i++) {
        uint32_t item = items[i];
        int at = i;
        for (; at > 0 && items[at - 1] > item; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

int indices_position(const Indices *sorted, uint32_t item) {
    int low = 0, high = sorted->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sorted->items[middle] < item) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
