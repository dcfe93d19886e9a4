#include "screens/builder/builder.h"

static const float SECONDS_OF_DOUBLE_CLICK = 0.5f;
static const float SECONDS_A_STROKE = 0.1f; // each builds the course again
static const float STROKE_AMOUNT = 0.25f;

static bool is_dragging(const Ui *ui) {
    return ui->travel > BUILDER_CLICK_SLACK;
}

static bool adds_to_selection(const Ui *ui) {
    return ui->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL);
}

// How far the pointer has come, in whole steps of the grid, over the level plane through `from`.
static Vec3 dragged_from(const Builder *builder, const Ui *ui, Vec3 from) {
    const float furthest = 400;
    Ray ray = camera_ray(&builder->camera, ui->area, ui->pointer);
    if (builder->draft.level.layout.has_air) { // or the upright one, in a cave
        float reach = (from.x - ray.origin.x) / scalar_max(ray.direction.x, 0.05f);
        Vec3 by = vec3_sub(vec3_add_scaled(ray.origin, ray.direction, reach), from);
        return vec3(0, grid_snap(by.y), grid_snap(by.z));
    }
    float distance =
        scalar_abs(ray.direction.y) > 1e-3f ? (from.y - ray.origin.y) / ray.direction.y : -1;
    if (distance < 0 || distance > furthest) {
        return builder->aiming.moved;
    }
    Vec3 by = vec3_sub(vec3_add_scaled(ray.origin, ray.direction, distance), from);
    return vec3(grid_snap(by.x), 0, grid_snap(by.z));
}

// The size of a clip that is one upright box of a kind that is laid out by the metre, or NULL.
static Vec3 *stretchable(Level *clip) {
    Items items = items_of(clip);
    Item item = items.items[items.count - 1];
    ItemBox box = item_box(clip, item);
    bool stretches = items.count == 2 && box.pose.rotation.w == 1 &&
                     (box.hollow || item_is_in(item, "pieces") || item_is_in(item, "plates"));
    ARRAY_FREE(&items);
    return stretches ? item_member(clip, item, "size") : NULL;
}

bool builder_offer(const Builder *builder, const Ui *ui, Level *clip, Vec3 *at) {
    const Aiming *aiming = &builder->aiming;
    bool placing = aiming->grip == GRIP_PLACE;
    if (builder->tool != BUILDER_PLACE ||
        (!placing && (aiming->grip != GRIP_NONE || !aiming->sighting.has_surface))) {
        return false;
    }
    level_copy(clip, &builder->held);
    Vec3 *size = placing && is_dragging(ui) ? stretchable(clip) : NULL;
    bool follows = aiming->sighting.has_surface && !size && (!placing || is_dragging(ui));
    *at = sight_landing(&builder->draft.level,
                        follows ? aiming->sighting.surface : aiming->start.surface);
    if (size) {
        Vec3 by = dragged_from(builder, ui, *at);
        bool upright = builder->draft.level.layout.has_air;
        *(upright ? &size->y : &size->x) =
            scalar_clamp(scalar_abs(by.x + by.y), COURSE_GRID, upright ? 120 : 200);
        size->z = scalar_clamp(scalar_abs(by.z), COURSE_GRID, 200);
        at->y -= upright ? size->y / 2 : 0; // a clip stands on its origin
        *at = vec3_add_scaled(*at, by, 0.5f);
    }
    return true;
}

static void place(Builder *builder, Shell *shell) {
    Level clip = {0};
    Vec3 at;
    Error why_not;
    if (!builder_offer(builder, &shell->ui, &clip, &at)) {
        return;
    }
    if (text_equal(builder->ware, WARE_START)) {
        builder_report(builder, shell, draft_place_start(&builder->draft, at, clip.facing),
                       CUE_PLACE, NULL);
    } else {
        builder_report(builder, shell, draft_place(&builder->draft, &clip, at, &why_not), CUE_PLACE,
                       &why_not);
    }
    builder->tab = TAB_COURSE;
    level_destroy(&clip);
}

static Grip grip_beginning(const Builder *builder, const Ui *ui) {
    const Sighting *sighting = &builder->aiming.sighting;
    if (ui->button != MOUSE_LEFT || ui->modifiers & MODIFIER_ALT) {
        return GRIP_CAMERA;
    }
    switch (builder->tool) {
    case BUILDER_PLACE:
        return sighting->has_surface ? GRIP_PLACE : GRIP_CAMERA;
    case BUILDER_SELECT:
        return sighting->has_item && !adds_to_selection(ui) ? GRIP_MOVE : GRIP_BOX;
    case BUILDER_SCULPT:
        return sighting->has_surface && (builder->caving.air || builder->brush != BRUSH_POINT)
                   ? GRIP_SCULPT
                   : GRIP_CAMERA;
    case BUILDER_DELETE:
        break;
    }
    return GRIP_CAMERA;
}

static void sculpt(Builder *builder, const Ui *ui) {
    Aiming *aiming = &builder->aiming;
    aiming->stroke_due += ui->seconds;
    if (aiming->stroke_due < SECONDS_A_STROKE || !aiming->sighting.has_surface ||
        !builder->draft.in_gesture) {
        return;
    }
    aiming->stroke_due = 0;
    Stroke stroke = {(StrokeKind)builder->brush, aiming->sighting.surface, builder->brush_radius,
                     builder->brush >= STROKE_LEVEL ? 2 * STROKE_AMOUNT : STROKE_AMOUNT};
    stroke.kind =
        stroke.kind == STROKE_RAISE && ui->modifiers & MODIFIER_SHIFT ? STROKE_LOWER : stroke.kind;
    stroke.centre.y = aiming->start.surface.y;
    draft_sculpt(&builder->draft, stroke);
}

static void continue_drag(Builder *builder, Shell *shell, Touch touch) {
    Ui *ui = &shell->ui;
    Aiming *aiming = &builder->aiming;
    if (aiming->grip == GRIP_CAMERA && is_dragging(ui)) {
        bool pans = ui->button == MOUSE_MIDDLE || ui->modifiers & MODIFIER_SHIFT;
        (pans ? orbit_camera_pan : orbit_camera_turn)(&builder->orbit,
                                                      vec2_scale(touch.drag, 1 / ui->area.height));
        builder->camera = orbit_camera_view(&builder->orbit);
        ui->cursor = CURSOR_MOVE;
    } else if (aiming->grip == GRIP_MOVE && is_dragging(ui)) {
        if (!draft_is_selected(&builder->draft, aiming->start.item)) {
            builder_show(builder, aiming->start.item);
        }
        Vec3 wanted = dragged_from(builder, ui, aiming->start.on_item);
        Vec3 by = vec3_sub(wanted, aiming->moved);
        if (!vec3_is_zero(by) && draft_slide(&builder->draft, by)) {
            aiming->moved = wanted;
            synth_cue(&shell->synth, CUE_ADJUST);
        }
        ui->cursor = CURSOR_MOVE;
    } else if (aiming->grip == GRIP_SCULPT && builder->caving.air) {
        builder_paint_cave(builder, shell);
    } else if (aiming->grip == GRIP_SCULPT) {
        sculpt(builder, ui);
    }
}

static void select_in_box(Builder *builder, const Ui *ui) {
    Rect frame = rect_between(ui->pressed_at, ui->pointer);
    if (!adds_to_selection(ui)) {
        draft_select_none(&builder->draft);
    }
    ARRAY_EACH (box, &builder->boxes) {
        Vec2 shown;
        if (camera_project(&builder->camera, ui->area, box->pose.position, &shown) &&
            rect_holds(frame, shown)) {
            draft_select(&builder->draft, box->item, true);
            builder->tab = TAB_COURSE;
        }
    }
}

static void answer_click(Builder *builder, Shell *shell) {
    const Ui *ui = &shell->ui;
    Draft *draft = &builder->draft;
    Sighting seen = builder->aiming.sighting;
    bool left = ui->button == MOUSE_LEFT, selecting = left && builder->tool == BUILDER_SELECT;
    if (left && builder->tool == BUILDER_SCULPT) {
        if (builder->brush == BRUSH_POINT && seen.has_surface &&
            draft->level.layout.terrain.rows.count) {
            builder->height =
                hills_nearest(&draft->level.layout, seen.surface, &builder->height_at);
        }
    } else if (!seen.has_item) {
        if (selecting && !adds_to_selection(ui)) {
            draft_select_none(draft);
        }
    } else if (left && builder->tool == BUILDER_DELETE) {
        draft_select_only(draft, seen.item);
        builder_remove(builder, shell);
    } else if (selecting && adds_to_selection(ui)) {
        draft_select(draft, seen.item, !draft_is_selected(draft, seen.item));
        builder->tab = TAB_COURSE;
    } else if (selecting || ui->button == MOUSE_RIGHT) {
        builder_show(builder, seen.item);
    }
}

static void end_drag(Builder *builder, Shell *shell) {
    Grip grip = builder->aiming.grip;
    if (grip == GRIP_SCULPT && builder->caving.air) {
        builder_paint_cave(builder, shell);
    } else if (grip == GRIP_PLACE) {
        place(builder, shell);
    } else if (grip == GRIP_BOX && is_dragging(&shell->ui)) {
        select_in_box(builder, &shell->ui);
    } else if (grip != GRIP_CANCELLED && !is_dragging(&shell->ui)) {
        answer_click(builder, shell);
    }
    builder->aiming.grip = GRIP_NONE;
}

void builder_follow_pointer(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    Aiming *aiming = &builder->aiming;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Course", .role = WIDGET_SURFACE});
    if (touch.hovered) {
        orbit_camera_zoom(&builder->orbit, ui_wheel(ui, ui->area));
    }
    aiming->grip = ui->active ? aiming->grip : GRIP_NONE;
    // A double click on whatever opened the builder must not place anything.
    aiming->seconds_here += ui->seconds;
    bool just_arrived = aiming->seconds_here < SECONDS_OF_DOUBLE_CLICK &&
                        vec2_distance(ui->pointer, aiming->arrived_at) < BUILDER_CLICK_SLACK;
    aiming->sighting = (Sighting){0};
    if (touch.hovered && !just_arrived) {
        Ray ray = camera_ray(&builder->camera, ui->area, ui->pointer);
        const ItemBoxes *boxes =
            builder->tool == BUILDER_SCULPT ? &(ItemBoxes){0} : &builder->boxes;
        aiming->sighting = sight_along(&builder->draft.level, boxes, ray.origin, ray.direction);
    }
    if (touch.held && aiming->grip == GRIP_NONE) {
        aiming->grip = grip_beginning(builder, ui);
        aiming->start = aiming->sighting;
        aiming->moved = vec3_all(0);
        aiming->stroke_due = SECONDS_A_STROKE;
    }
    if (touch.held) {
        continue_drag(builder, shell, touch);
    }
    if (touch.released) {
        end_drag(builder, shell);
    }
}
