// What a field table cannot see, as it looks at one value at a time: names, references, and values
// that make no sense together.

#include "course/layout.h"

#define SLOWEST_MOVER 0.8f // rad/s, for one that gives no speed
#define FASTEST_MOVER 1.9f
#define HEAP_CROWDING 2.0f // times the blocks that would fill its spread solid

// ---- Names ----

static bool is_taken(FieldEntries things, const char *id) {
    return layout_find(things.items, things.count, things.size, id) >= 0;
}

static void name_things(Layout *layout, const char *key, const char *prefix, Problems *problems) {
    const Field *list = fields_find(&layout_table, key);
    const char *item = list ? list->item : prefix;
    FieldEntries things = layout_things(layout, key);
    for (int i = 0; i < things.count; i++) {
        char *id = field_entry(things, i);
        if (*id && layout_find(things.items, i, things.size, id) < 0) {
            continue;
        }
        Id fresh;
        int number = i;
        do {
            text_format(fresh, sizeof fresh, "%.26s-%d", *id ? id : prefix, number++);
        } while (is_taken(things, fresh));
        if (*id) {
            problems_add(problems, text_numbered(item, i).text,
                         "an earlier one is called \"%s\" too, so this is \"%s\"", id, fresh);
        }
        text_copy(id, sizeof(Id), fresh);
    }
}

static void name_everything(Layout *layout, Problems *problems) {
    // Pieces, movers, winds and vents may be nameless, or share a name to be switched together.
    static const char *const lists[][2] = {
        {"props", "prop"},         {"zones", "zone"}, {"keepout", "keepout"}, {"plates", "plate"},
        {"launchers", "launcher"}, {"doors", "door"}, {"hoops", "hoop"},      {"stacks", "stack"},
        {"opponents", "opponent"}, {"pads", "pad"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        name_things(layout, lists[i][0], lists[i][1], problems);
    }
}

void layout_tidy_props(const Layout *layout, Ids *ids, bool may_repeat, const char *place,
                       Problems *problems) {
    for (int i = 0; i < ids->count;) {
        const char *id = ids->items[i];
        if (layout_find_prop(layout, id) < 0) {
            problems_add(problems, place, "there is no prop \"%s\", so it is left out", id);
        } else if (!may_repeat && layout_find(ids->items, i, sizeof(Id), id) >= 0) {
            problems_add(problems, place, "\"%s\" is repeated, so it counts once", id);
        } else {
            i++;
            continue;
        }
        ARRAY_REMOVE(ids, i);
    }
}

// ---- Values ----

static void tidy_direction(Vec3 *direction, Vec3 usual, const char *place, const char *key,
                           Problems *problems) {
    if (vec3_is_zero(vec3_unit(*direction))) {
        problems_add(problems, place, "%s: it points nowhere, so it is [%s, %s, %s]", key,
                     text_of_float(usual.x).text, text_of_float(usual.y).text,
                     text_of_float(usual.z).text);
        *direction = usual;
    }
}

static void tidy_directions(Layout *layout, Problems *problems) {
    for (int i = 0; i < layout->pieces.count; i++) {
        if (layout->pieces.items[i].has_belt) {
            tidy_direction(&layout->pieces.items[i].belt.direction, vec3(0, 0, 1),
                           text_numbered("piece", i).text, "belt: dir", problems);
        }
    }
    for (int i = 0; i < layout->launchers.count; i++) {
        tidy_direction(&layout->launchers.items[i].aim, vec3(0, 0.5f, -1),
                       text_numbered("launcher", i).text, "aim", problems);
    }
    for (int i = 0; i < layout->winds.count; i++) {
        tidy_direction(&layout->winds.items[i].direction, vec3(1, 0, 0),
                       text_numbered("wind", i).text, "dir", problems);
    }
    for (int i = 0; i < layout->hoops.count; i++) {
        tidy_direction(&layout->hoops.items[i].axis, vec3(0, 0, 1), text_numbered("hoop", i).text,
                       "axis", problems);
    }
}

// A piece that spells out its usual friction is the same as one that does not.
static void tidy_pieces(Layout *layout) {
    float plain = fields_find(fields_find(&layout_table, "pieces")->table, "friction")->fallback;
    ARRAY_EACH (piece, &layout->pieces) {
        float usual = piece_friction(&(Piece){.friction = plain, .has_belt = piece->has_belt});
        piece->has_friction = piece_friction(piece) != usual;
        piece->friction = piece->has_friction ? piece->friction : plain;
    }
}

static void tidy_movers(Layout *layout) {
    ARRAY_EACH (mover, &layout->movers) {
        if (mover->speed.count == 0) {
            ARRAY_PUSH(&mover->speed, SLOWEST_MOVER);
            ARRAY_PUSH(&mover->speed, FASTEST_MOVER);
        } else if (mover->speed.count == 1) {
            float only = mover->speed.items[0];
            ARRAY_PUSH(&mover->speed, only);
        }
    }
}

// Blocks are scattered blindly. Crammed in, each would press on every other, and one tick would
// take as long as many.
static int room_in(const Heap *heap) {
    float room = HEAP_CROWDING;
    for (int axis = 0; axis < 3; axis++) {
        room *= 1 + vec3_get(heap->spread, axis) / vec3_get(heap->size, axis);
    }
    return scalar_to_int(room);
}

static void tidy_heaps(Layout *layout, Problems *problems) {
    int room = LAYOUT_HEAP_BLOCK_LIMIT;
    for (int i = 0; i < layout->heaps.count; i++) {
        Heap *heap = &layout->heaps.items[i];
        int most = room - (layout->heaps.count - 1 - i); // each later one keeps a block
        if (heap->count > room_in(heap)) {
            heap->count = room_in(heap);
            problems_add(problems, text_numbered("stack", i).text,
                         "count: its spread has room for no more than %d blocks, so it is that",
                         (int)heap->count);
        }
        if (heap->count > most) {
            problems_add(problems, text_numbered("stack", i).text,
                         "count: the stacks may hold %d blocks in all, so it is %d",
                         LAYOUT_HEAP_BLOCK_LIMIT, most);
            heap->count = most;
        }
        room -= heap->count;
    }
}

// A short row is filled out, not the others cut, so that no height is lost.
static void tidy_terrain(Terrain *terrain, Problems *problems) {
    int width = 0;
    ARRAY_EACH (row, &terrain->rows) {
        width = int_max(width, row->count);
    }
    if (terrain->rows.count > 0 && (terrain->rows.count < 2 || width < 2)) {
        problems_add(problems, "terrain",
                     "it needs at least 2 rows of 2 heights, so it is dropped");
        ARRAY_EACH (row, &terrain->rows) {
            ARRAY_FREE(row);
        }
        ARRAY_FREE(&terrain->rows);
    }
    for (int i = 0; i < terrain->rows.count; i++) {
        HeightRow *row = &terrain->rows.items[i];
        if (row->count < width) {
            problems_add(problems, "terrain",
                         "row %d has %d heights where the longest has %d, so the rest are 0", i + 1,
                         row->count, width);
        }
        while (row->count < width) {
            ARRAY_PUSH(row, 0);
        }
    }
}

static void tidy_fog(Layout *layout, Problems *problems) {
    Fog *fog = &layout->fog;
    if (layout->has_fog && fog->far_distance <= fog->near_distance) {
        fog->far_distance = fog->near_distance + 1;
        problems_add(problems, "fog", "far: it must be past near, so it is %s",
                     text_of_float(fog->far_distance).text);
    }
}

static void tidy_air(Layout *layout, Problems *problems) {
    Slice *slice = &layout->slice;
    if (!layout->has_air) {
        fields_destroy(&slice_table, slice);
        fields_reset(&slice_table, slice);
        return;
    }
    slice_tidy(slice);
    if (*slice->sling && layout_find_prop(layout, slice->sling) < 0) {
        problems_add(problems, "air", "sling: there is no prop \"%s\"%s, so it is ignored",
                     slice->sling, layout_hint(layout, "props", slice->sling).text);
        slice->sling[0] = 0;
    }
    for (int i = 0; i < layout->props.count; i++) {
        Prop *prop = &layout->props.items[i];
        layout_tidy_into_plane(&prop->position, &prop->turn_y, text_numbered("prop", i).text,
                               problems);
    }
}

void layout_tidy_into_plane(Vec3 *position, float *turn, const char *place, Problems *problems) {
    if (position->x != 0) {
        problems_add(problems, place, "the air lies in the plane X = 0, so it is moved there");
        position->x = 0;
    }
    if (*turn != 0) {
        problems_add(problems, place, "a cave is seen from the side, so it starts unturned");
        *turn = 0;
    }
}

void layout_tidy(Layout *layout, Problems *problems) {
    name_everything(layout, problems);
    tidy_air(layout, problems);
    tidy_directions(layout, problems);
    tidy_pieces(layout);
    tidy_movers(layout);
    tidy_heaps(layout, problems);
    tidy_terrain(&layout->terrain, problems);
    tidy_fog(layout, problems);
    for (int i = 0; i < layout->launchers.count; i++) {
        layout_tidy_props(layout, &layout->launchers.items[i].balls, true,
                          text_numbered("launcher", i).text, problems);
    }
    for (int i = 0; i < layout->shuffles.count; i++) {
        layout_tidy_props(layout, &layout->shuffles.items[i], false,
                          text_numbered("shuffle", i).text, problems);
    }
}
