#include "edit/level/moves.h"

#include "base/code.h"
#include "challenge/objectives.h"
#include "edit/level/names.h"
#include "edit/level/sight.h"

#define QUARTER (PI / 2)
#define HIGHEST_STEP 3.0f // that a sliding thing climbs onto; anything higher may be a roof
#define STANDING_GAP 0.55f

typedef ARRAY(Vec3) Route;

// ---- One item ----

static void shift(Level *level, Item item, Vec3 by) {
    Vec3 *position = item_position(level, item);
    *position = grid_tidy_point(vec3_add(*position, by));
    Route *route = item_member(level, item, "route");
    for (int i = 0; route && i < route->count; i++) {
        route->items[i] = grid_tidy_point(vec3_add(route->items[i], by));
    }
}

static bool note_stray(const Slot *slot, void *context) {
    const Field *field = &slot->field;
    if (field->type == FIELD_VECTOR) {
        *(bool *)context |=
            !bounds_hold((Bounds){field->low, field->high}, *(Vec3 *)slot_member(slot));
    } else if (field->type == FIELD_NUMBER && !field_is_fallback(field, slot->record)) {
        float value = field_number(field, slot->record);
        *(bool *)context |= value < field->min || value > field->max;
    }
    return true;
}

// Commits, unless that would leave a selected thing with a value outside its range.
static bool commit_in_range(Draft *draft, const Items *items, Error *why_not) {
    bool strays = false;
    ARRAY_EACH (item, items) {
        Slot slot = slot_find(&draft->level, item_path(*item).text);
        slot_walk(&slot, note_stray, &strays);
    }
    if (strays) {
        draft_cancel(draft);
        return error_set(why_not, "That is past the edge of the world.");
    }
    return draft_commit(draft) || error_set(why_not, "That changes nothing.");
}

static Vec3 turned(Vec3 vector, float angle) {
    return grid_tidy_point(quat_rotate(quat_about(vec3_axis(1), angle), vector));
}

static bool is_quarters(float angle) {
    return scalar_abs(angle - QUARTER * scalar_round(angle / QUARTER)) < 1e-3f;
}

static bool turns_freely(const Level *level, Item item) {
    const float *radius = item_member(level, item, "radius");
    return item_heading(level, item) || !item_member(level, item, "size") ||
           (radius && *radius > 0);
}

static void turn_directions(Level *level, Item item, float angle) {
    static const char *const keys[] = {"dir", "aim", "axis", "slide", "belt.dir"};
    for (int i = 0; i < COUNT_OF(keys) && item.list; i++) {
        Slot slot = slot_find(level, slot_path(item_path(item).text, keys[i]).text);
        const Piece *piece =
            item_is_in(item, "pieces") ? &level->layout.pieces.items[item.index] : NULL;
        if (!slot.record || slot.field.type != FIELD_VECTOR || (piece && !piece->has_belt)) {
            continue;
        }
        Vec3 *vector = slot_member(&slot);
        *vector = vec3_max(vec3_min(turned(*vector, angle), slot.field.high), slot.field.low);
    }
    Mover *mover = item_is_in(item, "movers") ? &level->layout.movers.items[item.index] : NULL;
    if (mover && mover->axis != 1) {
        Vec3 swing = turned(vec3_scale(vec3_axis(mover->axis), mover->span), angle);
        mover->axis = scalar_abs(turned(vec3_axis(mover->axis), angle).x) > 0.5f ? 0 : 2;
        mover->span = vec3_get(swing, mover->axis);
    }
}

static void turn(Level *level, Item item, Vec3 pivot, float angle) {
    if (item_needs_air(item)) { // a vent turns in its plane, and a pad stays level
        float *degrees = item_member(level, item, "angle");
        if (degrees) {
            *degrees = scalar_round(scalar_wrap_angle(*degrees * RADIANS_PER_DEGREE + angle) *
                                    DEGREES_PER_RADIAN) +
                       0.0f;
        }
        return;
    }
    Vec3 *position = item_position(level, item);
    *position = grid_tidy_point(vec3_add(pivot, turned(vec3_sub(*position, pivot), angle)));
    Route *route = item_member(level, item, "route");
    for (int i = 0; route && i < route->count; i++) {
        Vec3 arm = turned(vec3_sub(route->items[i], pivot), angle);
        route->items[i] = grid_tidy_point(vec3_add(pivot, arm));
    }
    turn_directions(level, item, angle);

    // An upright box that trades its sides stays a box that the older format can hold.
    float *heading = item_heading(level, item);
    bool upright = item_box(level, item).pose.rotation.w == 1;
    bool trades = is_quarters(angle) && upright && item_member(level, item, "size");
    if (heading && !trades) {
        float degrees = scalar_wrap_angle(*heading + angle) * DEGREES_PER_RADIAN;
        *heading = scalar_round(degrees * 100) / 100 * RADIANS_PER_DEGREE + 0.0f;
    } else if (trades && scalar_abs(scalar_sin(angle)) > 0.5f) {
        Vec3 *sizes[] = {item_member(level, item, "size"), item_member(level, item, "spread")};
        for (int i = 0; i < COUNT_OF(sizes) && sizes[i]; i++) {
            *sizes[i] = vec3(sizes[i]->z, sizes[i]->y, sizes[i]->x);
        }
    }
}

static bool turn_all(Level *level, const Items *items, Vec3 pivot, float angle, bool in_cave,
                     Error *why_not) {
    ARRAY_EACH (item, items) {
        // Bodies are held to the plane of the air, though a crate may trade its sides.
        bool is_crate = item_is_in(*item, "props") && item_heading(level, *item);
        if (in_cave && (!item->list || (is_crate && !is_quarters(angle)))) {
            return error_set(why_not, "A cave is seen from the side, so %s.",
                             is_crate ? "a crate turns by quarters only" : "the start cannot turn");
        }
        if (!is_quarters(angle) && !turns_freely(level, *item)) {
            return error_set(why_not, "%s turns by quarters only.", item_name(level, *item).text);
        }
    }
    ARRAY_EACH (item, items) {
        turn(level, *item, pivot, angle);
    }
    return true;
}

// ---- Clips ----

static Items things_of(const Level *clip) {
    Items items = items_of(clip);
    ARRAY_REMOVE(&items, 0); // the start mark
    return items;
}

static Item add_copy(Level *to, const Level *from, Item item) {
    to->layout.has_air |= item_needs_air(item);
    Slot list = slot_find(to, item.list->key), copy = slot_append(&list);
    fields_copy(item.list->table, copy.record, slot_find(from, item_path(item).text).record);
    return (Item){item.list, slot_count(&list) - 1};
}

Bounds draft_selection_bounds(const Draft *draft) {
    Bounds bounds = BOUNDS_EMPTY;
    ARRAY_EACH (item, &draft->selection) {
        ItemBox box = item_box(&draft->level, *item);
        bounds = bounds_join(bounds, item_bounds(&box));
    }
    return bounds;
}

Vec3 course_clip_of_selection(Level *out, const Draft *draft) {
    *out = (Level){0};
    fields_reset(&level_table, out);
    Bounds bounds = draft_selection_bounds(draft);
    Vec3 middle = bounds_centre(bounds), origin = {grid_snap(middle.x), 0, grid_snap(middle.z)};
    // From the floor under them, so that a hoop keeps its height and a ramp stays sunk.
    origin.y = sight_floor(&draft->level, vec3(origin.x, bounds.low.y + STANDING_GAP, origin.z),
                           &draft->selection);
    // A file's vents and pads lie within the slice, and so must a clip's.
    ARRAY_EACH (item, &draft->selection) {
        origin =
            item_needs_air(*item) ? vec3_min(origin, *item_position(&draft->level, *item)) : origin;
    }
    Items items = things_of(&draft->level);
    ARRAY_EACH (item, &items) {
        if (draft_is_selected(draft, *item)) {
            shift(out, add_copy(out, &draft->level, *item), vec3_negate(origin));
        }
    }
    ARRAY_FREE(&items);
    level_tidy(out, NULL);
    return origin;
}

int course_clip_count(const Level *clip) {
    Items items = things_of(clip);
    int count = items.count;
    ARRAY_FREE(&items);
    return count;
}

bool course_clip_turn(Level *clip, float angle, bool in_cave, Error *why_not) {
    Items items = course_clip_count(clip) ? things_of(clip) : items_of(clip);
    bool done = turn_all(clip, &items, vec3_all(0), angle, in_cave, why_not);
    ARRAY_FREE(&items);
    return done;
}

bool course_clip_write_code(Bytes *out, const Level *clip) {
    Json *json = level_write(clip);
    json_set(json, "clip", json_new_flag(true));
    bool written = code_write(out, DOCUMENT_LEVEL, json, NULL);
    json_destroy(json);
    return written;
}

bool course_clip_read_code(Level *out, const char *text) {
    Document document = {0};
    bool read = code_is_in(text) && code_read(&document, text, NULL) &&
                document.kind == DOCUMENT_LEVEL && json_get(document.root, "clip") &&
                level_read(out, document.root, NULL, NULL);
    document_destroy(&document);
    return read;
}

// ---- Edits ----

static bool has_room(const Level *level, const Level *clip, Error *why_not) {
    if (clip->layout.has_air && !level->layout.has_air) {
        return error_set(why_not, "That belongs in a cave. Switch Air on, under World.");
    }
    for (int row = 0; item_list(row); row++) {
        const Field *list = item_list(row);
        if (field_entries(list, &level->layout).count + field_entries(list, &clip->layout).count >
            list->limit) {
            return error_set(why_not, "A level holds at most %d of the kind \"%s\".", list->limit,
                             list->item);
        }
    }
    return true;
}

bool draft_place(Draft *draft, const Level *clip, Vec3 at, Error *why_not) {
    if (!has_room(&draft->level, clip, why_not)) {
        return false;
    }
    Level *level = draft_begin(draft), renamed;
    level_copy(&renamed, clip);
    Items items = things_of(&renamed);
    ARRAY_EACH (item, &items) {
        char *id = item_member(&renamed, *item, "id");
        if (id && layout_holds(&level->layout, item->list->key, id)) {
            Id old;
            text_copy(old, sizeof old, id);
            names_fresh(id, old, item->list->key, level, &renamed);
            names_follow(&renamed, item->list->key, old, id);
        }
    }
    draft_select_none(draft);
    ARRAY_EACH (item, &items) {
        Item copy = add_copy(level, &renamed, *item);
        shift(level, copy, at);
        draft_select(draft, copy, true);
    }
    ARRAY_FREE(&items);
    level_destroy(&renamed);
    return commit_in_range(draft, &draft->selection, why_not);
}

bool draft_place_start(Draft *draft, Vec3 floor, float facing) {
    Level *level = draft_begin(draft);
    level->facing = facing;
    level->spawn =
        grid_tidy_point(vec3(floor.x, floor.y + (level->layout.has_air ? 0.5f : 1), floor.z));
    draft_select_only(draft, ITEM_START);
    return commit_in_range(draft, &draft->selection, NULL);
}

bool draft_move(Draft *draft, Vec3 by) {
    Level *level = draft_begin(draft);
    ARRAY_EACH (item, &draft->selection) {
        shift(level, *item, by);
    }
    return commit_in_range(draft, &draft->selection, NULL);
}

bool draft_slide(Draft *draft, Vec3 by) {
    if (draft->level.layout.has_air) {
        return draft_move(draft, vec3(0, by.y + by.x, by.z)); // away from the eye is up
    }
    Bounds bounds = draft_selection_bounds(draft);
    bool loose = draft->selection.count > 0;
    ARRAY_EACH (item, &draft->selection) {
        // Ground that climbed whatever it met could not be butted against or sunk into it.
        loose = loose && !item_is_in(*item, "pieces") && !item_is_in(*item, "movers") &&
                !item_is_in(*item, "doors");
    }
    Vec3 foot = bounds_centre(bounds);
    foot.y = bounds.low.y + 0.1f;
    float floor = loose ? sight_floor(&draft->level, foot, &draft->selection) : 0;
    by.y = 0;
    if (loose && scalar_abs(bounds.low.y - floor) < STANDING_GAP) {
        Vec3 above = vec3_add(foot, vec3(by.x, HIGHEST_STEP, by.z));
        by.y = sight_floor(&draft->level, above, &draft->selection) - floor;
    }
    return draft_move(draft, by);
}

bool draft_turn(Draft *draft, float angle, Error *why_not) {
    Vec3 pivot = vec3_all(0);
    ARRAY_EACH (item, &draft->selection) {
        pivot = vec3_add_scaled(pivot, *item_position(&draft->level, *item),
                                1 / (float)draft->selection.count);
    }
    if (draft->selection.count > 1) {
        pivot = vec3(grid_snap(pivot.x), 0, grid_snap(pivot.z));
    }
    if (!turn_all(draft_begin(draft), &draft->selection, pivot, angle, draft->level.layout.has_air,
                  why_not)) {
        draft_cancel(draft);
        return false;
    }
    return commit_in_range(draft, &draft->selection, why_not);
}

// Returns by how much it grew.
static float grow(float *length, float by, float least) {
    float before = *length;
    *length = before + by < least - 1e-3f ? before : grid_tidy(before + by);
    return *length - before;
}

bool draft_resize(Draft *draft, Item item, int axis, int side, float by) {
    Level *level = draft_begin(draft);
    float *radius = item_member(level, item, "radius"), *scale = item_member(level, item, "scale");
    Vec3 *spread = item_member(level, item, "spread"), *size = item_member(level, item, "size");
    Vec3 outward = vec3_scale(vec3_axis(axis), (float)side), moved = vec3_all(0);
    if (radius && *radius > 0) {
        float grown = grow(radius, by / 2, COURSE_GRID / 2);
        moved.y = size ? grown : 0; // a ball stays on the floor
    } else if (size) {
        Vec3 *sides = spread ? spread : size;
        float *lengths[] = {&sides->x, &sides->y, &sides->z};
        float grown = grow(lengths[axis], by, spread ? 0 : 0.1f);
        moved = vec3_scale(quat_rotate(item_box(level, item).pose.rotation, outward), grown / 2);
        moved.y -= spread && axis == 1 ? grown / 2 : 0;
    } else if (item_needs_air(item)) {
        grow(item_member(level, item, "width"), 2 * by, 1);
    } else if (scale) {
        grow(scale, by / 4, 0.2f);
    }
    *item_position(level, item) = grid_tidy_point(vec3_add(*item_position(level, item), moved));
    return commit_in_range(draft, &(Items){&item, 1, 1}, NULL);
}

bool draft_duplicate(Draft *draft, Error *why_not) {
    Level clip;
    Vec3 at = course_clip_of_selection(&clip, draft);
    bool has_air = draft->level.layout.has_air;
    float width = 2 * vec3_get(bounds_half_size(draft_selection_bounds(draft)), has_air ? 2 : 0);
    bool placed = course_clip_count(&clip) > 0 || error_set(why_not, "Select something to copy.");
    if (placed) {
        Vec3 aside = has_air ? vec3(0, 0, at.z < SLICE_WIDTH / 2 ? 1.0f : -1) : vec3(-1, 0, 0);
        at = vec3_add_scaled(at, aside, scalar_ceil(grid_tidy(width) / COURSE_GRID) * COURSE_GRID);
        placed = draft_place(draft, &clip, at, why_not);
    }
    level_destroy(&clip);
    return placed;
}

static void list_orphans(const Level *level, Problems *orphans) {
    ARRAY_EACH (objective, &level->objectives) {
        Objective copy;
        fields_copy(&objective_table, &copy, objective);
        if (!objective_tidy(&copy, &level->layout, NULL, NULL)) {
            problems_add(orphans, NULL, "The objective \"%s\" needed it, and went with it.",
                         objective_label(objective).text);
        }
        fields_destroy(&objective_table, &copy);
    }
}

static int action_count(const Level *level) {
    int count = 0;
    ARRAY_EACH (trigger, &level->triggers) {
        count += trigger->actions.count;
    }
    return count;
}

bool draft_remove(Draft *draft) {
    Level *level = draft_begin(draft);
    int actions = action_count(level);
    Items items = things_of(level);
    for (int i = items.count - 1; i >= 0; i--) {
        if (draft_is_selected(draft, items.items[i])) {
            Slot list = slot_find(level, items.items[i].list->key);
            slot_remove(&list, items.items[i].index);
        }
    }
    ARRAY_FREE(&items);
    draft_select_none(draft);
    Problems orphans = {0};
    list_orphans(level, &orphans);
    bool removed = draft_commit(draft);
    actions -= action_count(&draft->level);
    if (actions > 0) {
        problems_add(&orphans, NULL, "%d of the triggers' actions needed it, and went with it.",
                     actions);
    }
    problems_destroy(&draft->remarks);
    draft->remarks = orphans;
    return removed;
}
