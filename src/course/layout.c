// Finding and measuring things in a layout.

#include "course/layout.h"

#define BELT_FRICTION 1.4f

// Every thing that has an id begins with it.
int layout_find(const void *things, int count, size_t size, const char *id) {
    for (int i = 0; i < count && *id; i++) {
        if (text_equal((const char *)things + (size_t)i * size, id)) {
            return i;
        }
    }
    return -1;
}

FieldEntries layout_things(const Layout *layout, const char *key) {
    const Field *own = fields_find(&layout_table, key);
    return own ? field_entries(own, layout)
               : field_entries(fields_find(&slice_table, key), &layout->slice);
}

bool layout_holds(const Layout *layout, const char *key, const char *id) {
    FieldEntries things = layout_things(layout, key);
    return text_equal(key, "props") ? layout_find_prop(layout, id) >= 0
                                    : layout_find(things.items, things.count, things.size, id) >= 0;
}

Snippet layout_hint(const Layout *layout, const char *key, const char *id) {
    FieldEntries things = layout_things(layout, key);
    Guess guess = {.typed = id};
    for (int i = 0; i < things.count; i++) {
        guess_consider(&guess, field_entry(things, i));
    }
    return guess_hint(&guess);
}

// ---- Props ----

int layout_heap_start(const Layout *layout, int heap) {
    int start = layout->props.count;
    for (int i = 0; i < heap; i++) {
        start += layout->heaps.items[i].count;
    }
    return start;
}

int layout_prop_count(const Layout *layout) {
    return layout_heap_start(layout, layout->heaps.count);
}

// A long id is cut to leave room for the number.
static void name_block(Id out, const Heap *heap, int index) {
    text_format(out, sizeof(Id), "%.28s-%d", heap->id, index);
}

Prop heap_block(const Heap *heap, int index) {
    Prop block = {0};
    fields_reset(fields_find(&layout_table, "props")->table, &block);
    name_block(block.id, heap, index);
    block.position = heap->position;
    block.size = heap->size;
    block.mass = heap->mass;
    block.friction = heap->friction;
    block.tag = heap->tag;
    block.colour = heap->colour;
    block.material = heap->material;
    return block;
}

int layout_find_prop(const Layout *layout, const char *id) {
    int found = LAYOUT_FIND(&layout->props, id);
    const char *hyphen = strrchr(id, '-');
    double number = 0;
    if (found >= 0 || !hyphen || !text_to_number(hyphen + 1, &number)) {
        return found;
    }
    for (int i = 0; i < layout->heaps.count; i++) {
        const Heap *heap = &layout->heaps.items[i];
        Id name = "";
        if (number < heap->count) {
            name_block(name, heap, (int)number);
        }
        if (text_equal(name, id)) {
            return layout_heap_start(layout, i) + (int)number;
        }
    }
    return -1;
}

Pose prop_pose(const Prop *prop) {
    return (Pose){prop->position, quat_about(vec3(0, 1, 0), prop->turn_y)};
}

Vec3 prop_size(const Prop *prop) {
    return prop->radius > 0 ? vec3_all(2 * prop->radius) : prop->size;
}

// ---- Shapes ----

Pose piece_pose(const Piece *piece) {
    Quat turn = quat_mul(quat_about(vec3(1, 0, 0), piece->turn_x),
                         quat_about(vec3(0, 1, 0), piece->turn_y));
    if (piece->heading != 0) {
        turn = quat_mul(quat_about(vec3(0, 1, 0), piece->heading), turn);
    }
    return (Pose){piece->position, turn};
}

bool piece_is_solid(const Piece *piece) {
    return piece->material != MATERIAL_WATER || piece->has_belt;
}

float piece_friction(const Piece *piece) {
    return piece->has_belt && !piece->has_friction ? BELT_FRICTION : piece->friction;
}

static Bounds box(Vec3 position, Vec3 size) {
    return bounds_around(position, vec3_scale(size, 0.5f));
}

Bounds prop_bounds(const Prop *prop) {
    return bounds_posed(box(vec3_all(0), prop_size(prop)), prop_pose(prop));
}

Bounds zone_bounds(const Zone *zone) {
    return box(zone->position, zone->size);
}

Pose hoop_pose(const Hoop *hoop) {
    return (Pose){hoop->position, quat_between(vec3(0, 0, 1), vec3_unit(hoop->axis))};
}

Vec3 terrain_point(const Terrain *terrain, int column, int row) {
    int columns = terrain->rows.items[0].count;
    int rows = terrain->rows.count;
    column = int_clamp(column, 0, columns - 1);
    row = int_clamp(row, 0, rows - 1);
    return vec3_add(terrain->position,
                    vec3(((float)column - (float)(columns - 1) / 2) * terrain->spacing,
                         terrain->rows.items[row].items[column],
                         ((float)row - (float)(rows - 1) / 2) * terrain->spacing));
}

static Bounds bounds_of_fixtures(const Layout *layout) {
    Bounds all =
        layout->has_air ? (Bounds){{-1, 0, 0}, {1, SLICE_HEIGHT, SLICE_WIDTH}} : BOUNDS_EMPTY;
    ARRAY_EACH (piece, &layout->pieces) {
        all = bounds_join(all, bounds_posed(box(vec3_all(0), piece->size), piece_pose(piece)));
    }
    ARRAY_EACH (zone, &layout->zones) {
        all = bounds_join(all, zone_bounds(zone));
    }
    ARRAY_EACH (keepout, &layout->keepouts) {
        all = bounds_join(all, zone_bounds(keepout));
    }
    ARRAY_EACH (plate, &layout->plates) {
        all = bounds_join(all, box(plate->position, plate->size));
    }
    ARRAY_EACH (launcher, &layout->launchers) {
        all = bounds_join(all, bounds_around(launcher->position, vec3_all(1)));
    }
    ARRAY_EACH (hoop, &layout->hoops) {
        all = bounds_join(all,
                          bounds_around(hoop->position, vec3_all(hoop->radius + hoop->thickness)));
    }
    for (int row = 0; row < layout->terrain.rows.count; row++) {
        for (int column = 0; column < layout->terrain.rows.items[row].count; column++) {
            all = bounds_include(all, terrain_point(&layout->terrain, column, row));
        }
    }
    return all;
}

Bounds layout_bounds(const Layout *layout) {
    Bounds all = bounds_of_fixtures(layout);
    ARRAY_EACH (prop, &layout->props) {
        all = bounds_join(all, prop_bounds(prop));
    }
    ARRAY_EACH (heap, &layout->heaps) {
        Vec3 middle = vec3_add(heap->position, vec3(0, heap->spread.y / 2, 0));
        all = bounds_join(all, box(middle, vec3_add(heap->spread, heap->size)));
    }
    ARRAY_EACH (mover, &layout->movers) {
        Vec3 swept =
            vec3_add_scaled(mover->size, vec3_axis(mover->axis), 2 * scalar_abs(mover->span));
        all = bounds_join(all, box(mover->position, swept));
    }
    ARRAY_EACH (door, &layout->doors) {
        all = bounds_join(all, box(door->position, door->size));
        all = bounds_join(all, box(vec3_add(door->position, door->slide), door->size));
    }
    ARRAY_EACH (opponent, &layout->opponents) {
        all = bounds_join(all, box(opponent->position, opponent->size));
        ARRAY_EACH (point, &opponent->route) {
            all = bounds_join(all,
                              box(vec3(point->x, opponent->position.y, point->z), opponent->size));
        }
    }
    return all.low.x <= all.high.x ? all : bounds_around(vec3(0, layout->ground_y, 0), vec3_all(0));
}

// ---- Tags ----

static const struct {
    const char *name;
    uint32_t colour;
} tags[LAYOUT_TAG_LIMIT + 1] = {
    {"plain", 0xc9d2d8},  {"red", 0xe5484d},    {"green", 0x2fa866}, {"blue", 0x3e7bfa},
    {"yellow", 0xffd23f}, {"purple", 0x9558e8}, {"cyan", 0x3fd0e0},  {"orange", 0xf98a2b},
    {"pink", 0xff8fc1},   {"lime", 0xb4e33d},
};

uint32_t tag_colour(int tag) {
    return tags[int_clamp(tag, 0, LAYOUT_TAG_LIMIT)].colour;
}

const char *tag_name(int tag) {
    return tags[int_clamp(tag, 0, LAYOUT_TAG_LIMIT)].name;
}
