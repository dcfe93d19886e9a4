// What stands still in a world: the ground, the blocks, the markers and the settings.

#include "world/running/state.h"

#define GROUND_THICKNESS 2.0f
#define GROUND_FRICTION 1.0f
#define INTO_SURFACE 0.002f // m past a ray's hit, to be in the block that it met

static void build_chunk(World *world, Cell place) {
    const ChunkEntry *entry = blocks_find(world->blocks, place);
    if (entry) {
        block_solids(&world->solids, entry, &world->core.hulls);
        blocks_set_scenery(
            &world->blocks, place,
            by_scenery_create(world->game.physics, world->solids.items, world->solids.count));
    }
}

void land_create(World *world) {
    ByWorld *physics = world->game.physics;
    float half = (float)world->core.ground / 2;
    world->core.hulls = slope_hulls_create(physics);
    if (half > 0) {
        ByShapeDef slab = {.half_size = {half, GROUND_THICKNESS / 2, half},
                           .pose.position = {0, -GROUND_THICKNESS / 2, 0},
                           .friction = GROUND_FRICTION,
                           .user = USER_OF_GROUND};
        by_scenery_create(physics, &slab, 1);
    }
    for (int i = 0; i < world->blocks->entries.count; i++) {
        build_chunk(world, world->blocks->entries.items[i].place);
    }
}

bool land_edit(World *world, const Order *order, Receipt *receipt) {
    size_t count = order->size / sizeof(Stroke);
    if (count > WORLD_MOST_EDITED_CELLS || order->size % sizeof(Stroke)) {
        return error_set(&receipt->why_not, "one edit may cover %d blocks",
                         WORLD_MOST_EDITED_CELLS);
    }
    ARRAY_RESIZE(&world->strokes, (int)count);
    memcpy(world->strokes.items, order->data, order->size);
    BlockChange *change = &world->change;
    if (!blocks_edit(&world->blocks, world->strokes.items, (int)count, change, &receipt->why_not)) {
        return false;
    }
    ARRAY_EACH (old, &change->replaced) {
        if (old->scenery.generation) {
            by_scenery_destroy(world->game.physics, old->scenery);
        }
        build_chunk(world, old->place);
    }
    if (change->undo.count) {
        note_undo(world, order,
                  (Order){ORDER_BLOCKS, .data = change->undo.items,
                          .size = (size_t)change->undo.count * sizeof(Stroke)});
    }
    return true;
}

// ---- Markers and settings ----

const Marker *world_markers(const World *world, int *count) {
    *count = world->markers.count;
    return world->markers.items;
}

const Marker *world_find_marker(const World *world, const char *name) {
    ARRAY_EACH (marker, &world->markers) {
        if (text_equal(marker->name, name)) {
            return marker;
        }
    }
    return NULL;
}

// Notes the order that puts the marker of this name back as it is, or takes it away again.
static void note_marker(World *world, const Order *order, const char *name) {
    const Marker *marker = world_find_marker(world, name);
    Order undo = {marker ? ORDER_MARK : ORDER_UNMARK};
    undo.stand.at = marker ? marker->position : undo.stand.at;
    text_copy(undo.name, sizeof undo.name, name);
    note_undo(world, order, undo);
    frozen_discard(&world->frozen_markers);
}

bool land_mark(World *world, const Order *order, Receipt *receipt) {
    Marker marker = {order->stand.at};
    Id name;
    text_clean_id(name, sizeof name, order->name);
    memcpy(marker.name, name, strlen(name));
    const Marker *old = world_find_marker(world, name);
    if (!name[0]) {
        return error_set(&receipt->why_not, "a marker needs a name of letters, digits and hyphens");
    }
    if (!old && world->markers.count == WORLD_MOST_MARKERS) {
        return error_set(&receipt->why_not, "a world may hold %d markers", WORLD_MOST_MARKERS);
    }
    if (!world_check_point(marker.position, &receipt->why_not)) {
        return false;
    }
    note_marker(world, order, name);
    if (old) {
        world->markers.items[old - world->markers.items] = marker;
    } else {
        ARRAY_PUSH(&world->markers, marker);
    }
    return true;
}

bool land_unmark(World *world, const Order *order, Receipt *receipt) {
    const Marker *marker = world_find_marker(world, order->name);
    if (!marker) {
        return error_set(&receipt->why_not, "there is no marker \"%s\"",
                         text_excerpt(order->name).text);
    }
    note_marker(world, order, order->name);
    int index = (int)(marker - world->markers.items);
    ARRAY_REMOVE(&world->markers, index);
    return true;
}

bool land_settle(World *world, const Order *order, Receipt *receipt) {
    if (!world_check_point(order->settings.spawn, &receipt->why_not)) {
        return false;
    }
    note_undo(world, order, (Order){ORDER_SETTINGS, .settings = world->core.settings});
    world->core.settings = settings_tidied(&order->settings);
    return true;
}

// ---- Looking ----

const WorldSettings *world_settings(const World *world) {
    return &world->core.settings;
}

uint32_t world_seed(const World *world) {
    return world->core.seed;
}

int world_ground(const World *world) {
    return world->core.ground;
}

const Blocks *world_blocks(const World *world) {
    return world->blocks;
}

static SightKind kind_of(ByCollider collider) {
    if (!collider.body.generation) {
        return collider.shape_user == USER_OF_GROUND ? SIGHT_GROUND : SIGHT_BLOCK;
    }
    bool is_crate = (collider.body_user & ~(uint32_t)USER_ID_BITS) == USER_CRATE;
    return is_crate ? SIGHT_CRATE : SIGHT_VEHICLE;
}

Sight world_look(const World *world, Vec3 origin, Vec3 direction, float reach, bool fixed_only) {
    ByFilter filter = {.ignores = PERSON_LAYER | (fixed_only ? MACHINE_LAYER | LOOSE_LAYER : 0)};
    ByHit hit = by_world_ray(world->game.physics, origin, direction, reach, &filter);
    if (!hit.hit) {
        return (Sight){SIGHT_NOTHING};
    }
    Sight sight = {kind_of(hit.collider),
                   hit.distance,
                   hit.point,
                   hit.normal,
                   block_cell_at(vec3_add_scaled(hit.point, hit.normal, -INTO_SURFACE)),
                   .id = hit.collider.body_user & USER_ID_BITS};
    // Any slope counts as a top.
    Face face = hit.normal.y > 0.5f ? FACE_POS_Y : face_nearest(hit.normal);
    sight.beyond = cell_add(sight.cell, face_step(face));
    return sight;
}

static bool has_footing(const World *world, Vec3 point) {
    Vec3 above = vec3_add(point, vec3_axis(1));
    return world_look(world, above, vec3(0, -1, 0), point.y - WORLD_FALLEN, true).kind;
}

Vec3 land_refuge(const World *world, Vec3 wanted) {
    Vec3 spawn = world->core.settings.spawn;
    if (has_footing(world, wanted) || has_footing(world, spawn)) {
        return has_footing(world, wanted) ? wanted : spawn;
    }
    if (world->core.ground > 0 || world->blocks->entries.count == 0) {
        return vec3(0, 2, 0);
    }
    const ChunkEntry *highest = &world->blocks->entries.items[world->blocks->entries.count - 1];
    int index = CHUNK_CELLS - 1;
    while (!highest->chunk->cells[index]) {
        index--;
    }
    Cell cell = chunk_cell(highest->place, index);
    return vec3((float)cell.x + 0.5f, (float)cell.y + 2, (float)cell.z + 0.5f);
}
