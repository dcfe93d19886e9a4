// What lies along a ray through a course, as it is laid out.
#pragma once

#include "edit/level/item.h"

typedef ARRAY(ItemBox) ItemBoxes;

ItemBoxes item_boxes_of(const Level *level); // release with ARRAY_FREE

typedef struct {
    bool has_item, has_surface;
    Item item;
    Vec3 on_item;
    Vec3 surface; // the first that can be stood on: the ground, the hills or a solid thing
} Sighting;

// `direction` is a unit vector. The ground counts past its edge too, so that a course may be built
// out over nothing. In a level with air the only surface is the plane of that.
Sighting sight_along(const Level *level, const ItemBoxes *boxes, Vec3 origin, Vec3 direction);
// The height of what is under `point`, leaving out the things in `ignored`, which may be NULL.
float sight_floor(const Level *level, Vec3 point, const Items *ignored);
// Where something pointed at `surface` lands: on the grid, and on what is there.
Vec3 sight_landing(const Level *level, Vec3 surface);
