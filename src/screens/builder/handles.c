// What can be pulled on the selection: a knob on each face to resize it, an arrow to raise it,
// another to turn it, and the points of a route.
#include "screens/builder/builder.h"

static const float KNOB = 7;
static const float LEAST_REACH = 30; // from the thing's middle, so that it can still be grasped

typedef struct {
    WidgetDef def;
    Vec2 at;
    Colour colour;
    Icon icon;
} Knob;

static Touch draw_knob(Builder *builder, Ui *ui, Knob knob) {
    float radius = (knob.icon ? 11 : KNOB) + (ui->by_finger ? 4.0f : 0);
    knob.def.role = WIDGET_SURFACE;
    Touch touch =
        ui_touch(ui, rect_grown((Rect){knob.at.x, knob.at.y, 0, 0}, radius + 4), &knob.def);
    canvas_circle(ui->canvas, knob.at, radius + 2 * touch.glow, COLOUR_INK);
    canvas_circle(ui->canvas, knob.at, radius + 2 * touch.glow - 2,
                  touch.held ? COLOUR_CHOSEN : knob.colour);
    icon_draw(ui->canvas, knob.icon, knob.at, 14, COLOUR_INK);
    ui->cursor = touch.hovered ? CURSOR_MOVE : ui->cursor;
    touch.held &= builder->aiming.grip != GRIP_CANCELLED && ui->button == MOUSE_LEFT;
    return touch;
}

// How far along `track` it passes nearest to the pointer.
static float along(const Builder *builder, const Ui *ui, Ray track) {
    Ray ray = camera_ray(&builder->camera, ui->area, ui->pointer);
    Vec3 between = vec3_sub(ray.origin, track.origin);
    float alike = vec3_dot(ray.direction, track.direction);
    return (vec3_dot(between, track.direction) - alike * vec3_dot(between, ray.direction)) /
           scalar_max(1 - alike * alike, 0.02f);
}

static Vec3 pointed_at_height(const Builder *builder, const Ui *ui, float height) {
    Ray ray = camera_ray(&builder->camera, ui->area, ui->pointer);
    float distance = (height - ray.origin.y) / scalar_min(ray.direction.y, -0.02f);
    return vec3_add_scaled(ray.origin, ray.direction, distance);
}

// The whole steps of the grid by which a held knob has been pulled since this last took them.
static float take_pull(Builder *builder, const Ui *ui, Ray track) {
    Aiming *aiming = &builder->aiming;
    if (aiming->grip != GRIP_HANDLE) {
        aiming->grip = GRIP_HANDLE;
        aiming->track = track;
        aiming->pulled = along(builder, ui, track);
    }
    return grid_snap(along(builder, ui, aiming->track) - aiming->pulled);
}

static void note_pull(Builder *builder, Shell *shell, bool done, float pull) {
    if (done) {
        builder->aiming.pulled += pull;
        synth_cue(&shell->synth, CUE_ADJUST);
    }
}

static bool place_knob(const Builder *builder, const Ui *ui, Vec3 middle, Vec3 point, Vec2 *out) {
    Vec2 centre;
    if (!camera_project(&builder->camera, ui->area, middle, &centre) ||
        !camera_project(&builder->camera, ui->area, point, out)) {
        return false;
    }
    Vec2 arm = vec2_sub(*out, centre);
    *out = vec2_add(centre, vec2_scale(vec2_unit(arm), scalar_max(vec2_length(arm), LEAST_REACH)));
    return true;
}

static void work_faces(Builder *builder, Shell *shell, ItemBox box) {
    static const struct {
        const char *id;
        int axis, side;
    } faces[] = {{"handle.left", 0, 1},
                 {"handle.right", 0, -1},
                 {"handle.front", 2, 1},
                 {"handle.back", 2, -1},
                 {"handle.top", 1, 1}};
    Ui *ui = &shell->ui;
    const Level *level = &builder->draft.level;
    const float *radius = item_member(level, box.item, "radius");
    bool round = (radius && *radius > 0) || item_member(level, box.item, "scale");
    bool is_flat = item_needs_air(box.item); // it has only a width
    if (!round && !is_flat && !item_member(level, box.item, "size")) {
        return;
    }
    // Seen from the side, the first two would lie on the thing itself.
    int first = level->layout.has_air ? 2 : 0;
    for (int i = first; i < (round || is_flat ? first + 2 : COUNT_OF(faces)); i++) {
        Vec3 outward = quat_rotate(box.pose.rotation,
                                   vec3_scale(vec3_axis(faces[i].axis), (float)faces[i].side));
        Vec3 point =
            vec3_add_scaled(box.pose.position, outward, vec3_get(box.size, faces[i].axis) / 2);
        Knob knob = {{faces[i].id, "Resize", "Drag to resize"}, .colour = COLOUR_WHITE};
        if (place_knob(builder, ui, box.pose.position, point, &knob.at) &&
            draw_knob(builder, ui, knob).held) {
            float pull = take_pull(builder, ui, (Ray){point, outward});
            // A step at a time, so that a quick pull stops at the least size, not short of it.
            float step = scalar_sign(pull) * COURSE_GRID;
            bool done = pull != 0 &&
                        draft_resize(&builder->draft, box.item, faces[i].axis, faces[i].side, pull);
            for (int left = done ? 0 : (int)(scalar_abs(pull) / COURSE_GRID); left > 0; left--) {
                note_pull(
                    builder, shell,
                    draft_resize(&builder->draft, box.item, faces[i].axis, faces[i].side, step),
                    step);
            }
            note_pull(builder, shell, done, pull);
        }
    }
}

static void work_lift(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    Bounds bounds = draft_selection_bounds(&builder->draft);
    Vec3 middle = bounds_centre(bounds), top = {middle.x, bounds.high.y, middle.z};
    Knob knob = {{"handle.lift", "Raise", "Drag to raise or lower"},
                 .colour = COLOUR_READS,
                 .icon = ICON_RAISE};
    if (!place_knob(builder, ui, middle, top, &knob.at)) {
        return;
    }
    Vec2 foot = knob.at;
    knob.at.y -= 36;
    canvas_line(ui->canvas, foot, knob.at, (LineStyle){COLOUR_INK, 2});
    if (draw_knob(builder, ui, knob).held) {
        float pull = take_pull(builder, ui, (Ray){top, vec3_axis(1)});
        note_pull(builder, shell, pull != 0 && draft_move(&builder->draft, vec3(0, pull, 0)), pull);
    }
}

// Ahead of the start's arrow, and off a corner of anything else.
static void work_turn(Builder *builder, Shell *shell, ItemBox box) {
    const float stand_off = 34;
    Ui *ui = &shell->ui;
    Aiming *aiming = &builder->aiming;
    const Level *level = &builder->draft.level;
    Vec3 point = pose_apply(box.pose, box.item.list ? vec3_mul(box.size, vec3(0.5f, -0.5f, -0.5f))
                                                    : BUILDER_START_ARROW);
    Vec3 pivot = *item_position(level, box.item);
    pivot.y = point.y;
    Knob knob = {
        {"handle.turn", "Turn", "Drag to turn"}, .colour = COLOUR_CHOSEN, .icon = ICON_RETRY};
    Vec2 centre, foot;
    if (level->layout.has_air || !item_heading(level, box.item) ||
        !camera_project(&builder->camera, ui->area, pivot, &centre) ||
        !camera_project(&builder->camera, ui->area, point, &foot)) {
        return;
    }
    knob.at = vec2_add(foot, vec2_scale(vec2_unit(vec2_sub(foot, centre)), stand_off));
    canvas_line(ui->canvas, foot, knob.at, (LineStyle){COLOUR_INK, 2});
    if (!draw_knob(builder, ui, knob).held) {
        return;
    }
    Vec3 arm = vec3_sub(pointed_at_height(builder, ui, pivot.y), pivot);
    float bearing = scalar_atan2(arm.x, arm.z);
    aiming->pulled = aiming->grip == GRIP_TURN ? aiming->pulled : bearing;
    aiming->grip = GRIP_TURN;
    // A step at a time, as a quarter all at once would make an upright box trade its sides.
    float steps = scalar_round(scalar_wrap_angle(bearing - aiming->pulled) / BUILDER_FINE_TURN);
    float step = scalar_sign(steps) * BUILDER_FINE_TURN;
    for (int left = (int)scalar_abs(steps); left > 0; left--) {
        note_pull(builder, shell, draft_turn(&builder->draft, step, NULL), step);
    }
}

static void work_route(Builder *builder, Shell *shell, Item item) {
    Ui *ui = &shell->ui;
    Draft *draft = &builder->draft;
    SlotPath path = slot_path(item_path(item).text, "route");
    Slot route = slot_find(&draft->level, path.text);
    for (int i = 0; item.list && route.record && i < slot_count(&route); i++) {
        Vec3 point = *(Vec3 *)slot_entry(&route, i).record;
        WidgetId id = ui_id("handle.waypoint.%d", i);
        Knob knob = {{id.text, "Waypoint", "Drag this point of the route"}, .colour = COLOUR_READS};
        if (!camera_project(&builder->camera, ui->area, point, &knob.at) ||
            !draw_knob(builder, ui, knob).held) {
            continue;
        }
        builder->aiming.grip = GRIP_HANDLE;
        Vec3 to = pointed_at_height(builder, ui, point.y);
        for (int axis = 0; axis < 3 && ui->travel > BUILDER_CLICK_SLACK; axis += 2) {
            SlotPath part = slot_path(slot_entry_path(path.text, i).text, axis ? "z" : "x");
            draft_enter(draft, part.text, text_of_float(grid_snap(vec3_get(to, axis))).text, NULL);
        }
        route = slot_find(&draft->level, path.text);
    }
}

void builder_work_handles(Builder *builder, Shell *shell) {
    const Items *selection = &builder->draft.selection;
    Grip grip = builder->aiming.grip;
    if (builder->tool != BUILDER_SELECT || selection->count == 0 || grip == GRIP_BOX ||
        (grip == GRIP_MOVE && shell->ui.travel > BUILDER_CLICK_SLACK)) {
        return;
    }
    work_lift(builder, shell);
    ARRAY_EACH (box, &builder->boxes) {
        if (selection->count == 1 && item_equal(box->item, selection->items[0])) {
            work_faces(builder, shell, *box);
            work_turn(builder, shell, *box);
            work_route(builder, shell, box->item);
        }
    }
}
