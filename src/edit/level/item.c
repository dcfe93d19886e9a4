#include "edit/level/item.h"

static const Vec3 START_SIZE = {2, 1, 2.5f};

bool item_list_is_placed(const Field *row) {
    return row->type == FIELD_LIST && row->table && fields_find(row->table, "pos");
}

static const Field air_lists[] = {
    {"vents", FIELD_AT(Layout, slice.vents), FIELD_LIST, .table = &vent_table, .item = "vent",
     .limit = SLICE_VENT_LIMIT},
    {"pads", FIELD_AT(Layout, slice.pads), FIELD_LIST, .table = &pad_table, .item = "pad",
     .limit = SLICE_PAD_LIMIT},
};

const Field *item_list(int index) {
    for (int row = 0; row < layout_table.count; row++) {
        if (item_list_is_placed(&layout_table.fields[row]) && index-- == 0) {
            return &layout_table.fields[row];
        }
    }
    return index < COUNT_OF(air_lists) ? &air_lists[index] : NULL;
}

bool item_needs_air(Item item) {
    return item_is_in(item, "vents") || item_is_in(item, "pads");
}

Items items_of(const Level *level) {
    Items items = {0};
    ARRAY_PUSH(&items, ITEM_START);
    for (int row = 0; item_list(row); row++) {
        const Field *list = item_list(row);
        int count = field_entries(list, &level->layout).count;
        for (int i = 0; i < count; i++) {
            ARRAY_PUSH(&items, (Item){list, i});
        }
    }
    return items;
}

bool item_exists(const Level *level, Item item) {
    return !item.list || item.index < field_entries(item.list, &level->layout).count;
}

bool item_is_in(Item item, const char *list) {
    return item.list && text_equal(item.list->key, list);
}

SlotPath item_path(Item item) {
    return item.list ? slot_entry_path(item.list->key, item.index) : slot_path("", "spawn");
}

static void *record_of(const Level *level, Item item) {
    return field_entry(field_entries(item.list, &level->layout), item.index);
}

void *item_member(const Level *level, Item item, const char *key) {
    if (!item.list) {
        return text_equal(key, "pos")    ? (void *)&level->spawn
               : text_equal(key, "rotY") ? (void *)&level->facing
                                         : NULL;
    }
    const Field *field = fields_find(item.list->table, key);
    return field ? (char *)record_of(level, item) + field->offset : NULL;
}

Vec3 *item_position(const Level *level, Item item) {
    return item_member(level, item, "pos");
}

float *item_heading(const Level *level, Item item) {
    const float *radius = item_member(level, item, "radius");
    float *heading = item_member(level, item, "heading");
    return radius && *radius > 0 ? NULL : heading ? heading : item_member(level, item, "rotY");
}

Snippet item_name(const Level *level, Item item) {
    const char *id = item_member(level, item, "id");
    const int32_t *kind = item_member(level, item, "type");
    if (!item.list || (id && *id)) {
        return text_excerpt(id ? id : "start");
    }
    return text_numbered(
        kind ? fields_find(item.list->table, "type")->choices[*kind] : item.list->item, item.index);
}

ItemBox item_box(const Level *level, Item item) {
    const Vec3 *size = item_member(level, item, "size");
    const float *turn = item_member(level, item, "rotY");
    ItemBox box = {item, {*item_position(level, item), QUAT_IDENTITY}, size ? *size : vec3_all(1)};
    box.pose.rotation = turn ? quat_about(vec3_axis(1), *turn) : QUAT_IDENTITY;
    box.hollow =
        item_is_in(item, "zones") || item_is_in(item, "keepout") || item_is_in(item, "wind");
    box.bears = size && !box.hollow;
    if (!item.list) {
        box.size = START_SIZE;
    } else if (item_is_in(item, "pieces")) {
        box.pose = piece_pose(record_of(level, item));
        box.bears = piece_is_solid(record_of(level, item));
    } else if (item_is_in(item, "props")) {
        box.size = prop_size(record_of(level, item));
    } else if (item_is_in(item, "hoops")) {
        const Hoop *hoop = record_of(level, item);
        float across = 2 * (hoop->radius + hoop->thickness);
        box.pose = hoop_pose(hoop);
        box.size = vec3(across, across, 2 * hoop->thickness);
    } else if (item_is_in(item, "stacks")) {
        const Heap *heap = record_of(level, item);
        box.pose.position.y += heap->spread.y / 2;
        box.size = vec3_add(heap->spread, heap->size);
        box.bears = false;
    } else if (item_is_in(item, "vents")) {
        const Vent *vent = record_of(level, item);
        box.pose.rotation = quat_about(vec3_axis(0), (90 - vent->angle) * RADIANS_PER_DEGREE);
        box.size = vec3(1, 1.5f, vent->width);
    } else if (item_is_in(item, "pads")) {
        box.pose.position.y -= PAD_THICKNESS / 2;
        box.size = vec3(3, PAD_THICKNESS, ((const Pad *)record_of(level, item))->width);
    } else if (item_is_in(item, "scenery")) {
        box.pose.position.y += box.size.y / 2;
    }
    return box;
}

Bounds item_bounds(const ItemBox *box) {
    return bounds_posed(bounds_around(vec3_all(0), vec3_scale(box->size, 0.5f)), box->pose);
}

// Adding 0 makes -0 into 0, as reading a file does.
float grid_tidy(float value) {
    return scalar_round(value * 1000) / 1000 + 0.0f;
}

Vec3 grid_tidy_point(Vec3 point) {
    return vec3(grid_tidy(point.x), grid_tidy(point.y), grid_tidy(point.z));
}

float grid_snap(float value) {
    return scalar_round(value / COURSE_GRID) * COURSE_GRID + 0.0f;
}
