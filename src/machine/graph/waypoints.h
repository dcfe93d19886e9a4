// The named places that a Waypoint node may ask for: a view of a level's zones, or of any other
// list of things with a name and a `position`. Zeroed, there are none.
#pragma once

#include "base/maths.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *first_name;
    const Vec3 *first_position;
    size_t stride;
    int count;
} Waypoints;

// `list` is an ARRAY of structs, and `name` their member that is an array of char.
#define WAYPOINTS_OF(list, name)                                                                   \
    ((list)->count ? (Waypoints){(list)->items->name, &(list)->items->position,                    \
                                 sizeof *(list)->items, (list)->count}                             \
                   : (Waypoints){0})

static inline const char *waypoint_name(Waypoints waypoints, int index) {
    return waypoints.first_name + (size_t)index * waypoints.stride;
}

static inline Vec3 waypoint_position(Waypoints waypoints, int index) {
    return *(const Vec3 *)((const char *)waypoints.first_position +
                           (size_t)index * waypoints.stride);
}

// Its index, or -1.
static inline int waypoint_find(Waypoints waypoints, const char *name) {
    for (int i = 0; i < waypoints.count; i++) {
        if (strcmp(waypoint_name(waypoints, i), name) == 0) {
            return i;
        }
    }
    return -1;
}
