// What is drawn over the course: a wire box round each thing, the grid under the pointer, and
// names. For scripts it also names places: "thing.props.0" where a thing is laid out,
// "running.props.0" where a prop or a mover has got to, and "ground.X,Z" every two metres or, in a
// cave, "tile.COLUMN,ROW".
#include "screens/builder/builder.h"

static void draw_segment(const Builder *builder, Ui *ui, Vec3 from, Vec3 to, LineStyle style) {
    const float nearest = 0.5f; // a line is cut off this far before the eye
    const Camera *camera = &builder->camera;
    Vec3 ahead = vec3_unit(vec3_sub(camera->target, camera->eye));
    float first = vec3_dot(vec3_sub(from, camera->eye), ahead) - nearest;
    float second = vec3_dot(vec3_sub(to, camera->eye), ahead) - nearest;
    if ((first < 0) != (second < 0)) {
        Vec3 crossing = vec3_lerp(from, to, first / (first - second));
        *(first < 0 ? &from : &to) = crossing;
    }
    Vec2 start, end;
    if ((first >= 0 || second >= 0) && camera_project(camera, ui->area, from, &start) &&
        camera_project(camera, ui->area, to, &end)) {
        canvas_line(ui->canvas, start, end, style);
    }
}

static Vec3 corner_of(const ItemBox *box, int corner) {
    Vec3 sign = {corner & 1 ? 0.5f : -0.5f, corner & 2 ? 0.5f : -0.5f, corner & 4 ? 0.5f : -0.5f};
    return pose_apply(box->pose, vec3_mul(box->size, sign));
}

// Unless `whole`, only the edges of the faces that are turned to the eye.
static void draw_box(const Builder *builder, Ui *ui, const ItemBox *box, LineStyle style,
                     bool whole) {
    Vec3 eye = pose_unapply(box->pose, builder->camera.eye);
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            bool seen = whole;
            for (int other = 0; other < 3; other++) {
                float side = corner >> other & 1 ? 1 : -1;
                seen |=
                    other != axis && side * vec3_get(eye, other) > vec3_get(box->size, other) / 2;
            }
            if (seen && !(corner >> axis & 1)) {
                draw_segment(builder, ui, corner_of(box, corner),
                             corner_of(box, corner | 1 << axis), style);
            }
        }
    }
}

// A patch that fades out away from its middle.
static void draw_grid(const Builder *builder, Ui *ui, Vec3 middle) {
    const int reach = 6;
    if (builder->caving.air) {
        return;
    }
    for (int line = -reach; line <= reach; line++) {
        for (int step = -reach; step < reach; step++) {
            float away = vec2_length(vec2((float)line, (float)step + 0.5f)) / (float)reach;
            LineStyle style = {colour_faded(COLOUR_INK, 0.45f * (1 - away)), 1};
            Vec3 from = vec3_scale(vec3((float)line, 0, (float)step), COURSE_GRID);
            for (int i = 0; i < 2 && away < 1; i++) {
                Vec3 start = vec3_add(middle, i ? vec3(from.z, 0, from.x) : from);
                draw_segment(builder, ui, start,
                             vec3_add_scaled(start, vec3_axis(i ? 0 : 2), COURSE_GRID), style);
            }
        }
    }
}

static void draw_arrow(const Builder *builder, Ui *ui, Vec3 from, Vec3 by, Colour colour) {
    Vec3 tip = vec3_add(from, by), back = vec3_scale(vec3_unit(by), -0.6f);
    Vec3 aside = vec3_scale(vec3_unit_or(vec3_cross(by, vec3_axis(1)), vec3_axis(0)), 0.4f);
    LineStyle style = {colour, 3};
    draw_segment(builder, ui, from, tip, style);
    draw_segment(builder, ui, tip, vec3_add(tip, vec3_add(back, aside)), style);
    draw_segment(builder, ui, tip, vec3_add(tip, vec3_sub(back, aside)), style);
}

static void draw_start_arrow(const Builder *builder, Ui *ui, Pose start, Colour colour) {
    Vec3 by = quat_rotate(start.rotation, vec3(0, 0, 2));
    if (!builder->caving.air) {
        draw_arrow(builder, ui, vec3_sub(pose_apply(start, BUILDER_START_ARROW), by), by, colour);
    }
}

// Where a selected thing goes once the course runs, and how high it hangs.
static void draw_travels(const Builder *builder, Ui *ui, const ItemBox *box) {
    const Level *level = &builder->draft.level;
    const Layout *layout = &level->layout;
    LineStyle dashes = {COLOUR_READS_DEEP, 2, 5, 5};
    Vec3 middle = box->pose.position, under = middle;
    under.y = sight_floor(level, middle, &builder->draft.selection);
    draw_segment(builder, ui, middle, under, (LineStyle){COLOUR_INK, 2, 0, 5});
    ItemBox there = *box;
    if (item_is_in(box->item, "movers")) {
        const Mover *mover = &layout->movers.items[box->item.index];
        there.size =
            vec3_add_scaled(there.size, vec3_axis(mover->axis), 2 * scalar_abs(mover->span));
        draw_box(builder, ui, &there, dashes, true);
    } else if (item_is_in(box->item, "doors")) {
        there.pose.position = vec3_add(middle, layout->doors.items[box->item.index].slide);
        draw_box(builder, ui, &there, dashes, true);
    } else if (item_is_in(box->item, "opponents")) {
        const Opponent *opponent = &layout->opponents.items[box->item.index];
        for (int i = 1; i < opponent->route.count; i++) {
            draw_segment(builder, ui, opponent->route.items[i - 1], opponent->route.items[i],
                         dashes);
        }
    }
    if (item_is_in(box->item, "vents")) {
        draw_segment(builder, ui, middle, pose_apply(box->pose, vec3(0, 5, 0)),
                     (LineStyle){COLOUR_READS, 2, 5, 5});
    }
    const Vec3 *way = item_member(level, box->item, item_is_in(box->item, "wind") ? "dir" : "aim");
    if (way) {
        draw_arrow(builder, ui, middle, vec3_scale(vec3_unit(*way), 3), COLOUR_READS_DEEP);
    }
}

static void draw_name(const Builder *builder, Ui *ui, const ItemBox *box, Icon icon) {
    Snippet name = item_name(&builder->draft.level, box->item);
    Tag tag = {icon, box->item.list ? name.text : "Start", .points_down = true};
    Vec3 top = box->pose.position;
    top.y = item_bounds(box).high.y;
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (camera_project(&builder->camera, ui->area, top, &at)) {
        ui_tag(ui, (Rect){at.x - size.x / 2, at.y - size.y - 10, size.x, size.y}, &tag);
    }
}

static void draw_things(const Builder *builder, Ui *ui) {
    const Aiming *aiming = &builder->aiming;
    bool picks = aiming->sighting.has_item && builder->tool != BUILDER_PLACE &&
                 (aiming->grip == GRIP_NONE || ui->travel <= BUILDER_CLICK_SLACK);
    const ItemBox *pointed = NULL;
    ARRAY_EACH (box, &builder->boxes) {
        pointed = picks && item_equal(box->item, aiming->sighting.item) ? box : pointed;
        if (draft_is_selected(&builder->draft, box->item)) {
            draw_travels(builder, ui, box);
            draw_box(builder, ui, box, (LineStyle){COLOUR_INK, 5}, box->hollow);
            draw_box(builder, ui, box, (LineStyle){COLOUR_CHOSEN, 2.5f}, box->hollow);
        } else if (!item_is_in(box->item, "scenery")) {
            float strength = item_is_in(box->item, "pieces") ? 0.3f : 0.75f;
            draw_box(builder, ui, box, (LineStyle){colour_faded(COLOUR_WHITE, strength), 1},
                     box->hollow);
        }
    }
    const ItemBox *start = &builder->boxes.items[0];
    draw_start_arrow(builder, ui, start->pose, COLOUR_INK);
    if (!draft_is_selected(&builder->draft, ITEM_START) && pointed != start) {
        Vec2 at;
        Vec3 behind =
            pose_apply(start->pose, builder->caving.air ? vec3(0, -1.5f, 0) : vec3(0, -1, -1.4f));
        if (camera_project(&builder->camera, ui->area, behind, &at)) {
            Tag tag = {ICON_WRENCH, "Start"};
            Vec2 size = ui_tag_size(ui, &tag);
            // Behind a start that faces the eye is above it on the screen.
            bool above =
                pose_unapply(start->pose, builder->camera.eye).z > 0 && !builder->caving.air;
            ui_tag(ui, (Rect){at.x - size.x / 2, at.y + (above ? -size.y - 40 : 6), size.x, size.y},
                   &tag);
        }
    }
    if (pointed && !draft_is_selected(&builder->draft, pointed->item)) {
        bool dooms = builder->tool == BUILDER_DELETE;
        draw_box(builder, ui, pointed, (LineStyle){dooms ? COLOUR_BAN : COLOUR_WHITE, 3},
                 pointed->hollow);
        draw_name(builder, ui, pointed, dooms ? ICON_TRASH : ICON_NONE);
    }
}

static void draw_brush(const Builder *builder, Ui *ui) {
    const int sides = 40;
    const Layout *layout = &builder->draft.level.layout;
    Vec3 last = vec3_all(0);
    for (int i = 0; i <= sides; i++) {
        float angle = 2 * PI * (float)i / (float)sides;
        Vec3 point =
            vec3_add_scaled(builder->aiming.sighting.surface,
                            vec3(scalar_cos(angle), 0, scalar_sin(angle)), builder->brush_radius);
        point.y = hills_height(layout, point);
        if (i > 0) {
            draw_segment(builder, ui, last, point, (LineStyle){COLOUR_READS_DEEP, 3});
        }
        last = point;
    }
}

// Beside the pointer: where a thing would land, or how large it has been pulled.
static void draw_figures(Ui *ui, const char *text, WidgetId figures, const char *key) {
    Tag tag = {ICON_TICK, text, figures.text, key, "Turn", .icon_colour = COLOUR_GOAL_ON_DARK};
    Vec2 size = ui_tag_size(ui, &tag);
    ui_tag(ui,
           rect_kept_in((Rect){ui->pointer.x + 24, ui->pointer.y + 24, size.x, size.y}, ui->area),
           &tag);
}

static WidgetId size_in_words(Vec3 size) {
    return ui_id("%s × %s × %s m", chrome_amount(size.x).text, chrome_amount(size.y).text,
                 chrome_amount(size.z).text);
}

static void draw_offer(const Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    Level clip = {0};
    Vec3 at;
    if (!builder_offer(builder, ui, &clip, &at)) {
        return;
    }
    draw_grid(builder, ui, vec3(grid_snap(at.x), at.y, grid_snap(at.z)));
    ItemBoxes boxes = item_boxes_of(&clip);
    for (int i = 1; i < boxes.count; i++) {
        boxes.items[i].pose.position = vec3_add(boxes.items[i].pose.position, at);
        if (boxes.items[i].hollow) {
            draw_box(builder, ui, &boxes.items[i], (LineStyle){COLOUR_GOAL_TEXT, 2}, true);
        }
    }
    if (text_equal(builder->ware, WARE_START)) {
        clip.spawn = vec3_add(at, vec3_axis(1));
        draw_start_arrow(builder, ui, level_start(&clip), COLOUR_GOAL_TEXT);
    }
    bool stretching = builder->aiming.grip == GRIP_PLACE && boxes.count == 2;
    const char *label = "Paste";
    ARRAY_EACH (ware, &builder->stock) {
        label = text_equal(ware->id, builder->ware) ? ware->label : label;
    }
    draw_figures(ui, label,
                 stretching
                     ? size_in_words(boxes.items[1].size)
                     : ui_id("%g, %g", (double)(builder->caving.air ? at.y : at.x), (double)at.z),
                 stretching || (boxes.count == 1 && builder->caving.air)
                     ? NULL
                     : shell_key_label(shell, HOTKEY_TURN).text);
    ARRAY_FREE(&boxes);
    level_destroy(&clip);
}

void builder_draw_overlays(const Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    const Aiming *aiming = &builder->aiming;
    const Draft *draft = &builder->draft;
    bool dragging = ui->travel > BUILDER_CLICK_SLACK;
    Vec2 at;
    if (aiming->grip == GRIP_MOVE && dragging && draft->selection.count > 0) {
        Bounds bounds = draft_selection_bounds(draft);
        Vec3 middle = bounds_centre(bounds);
        draw_grid(builder, ui, vec3(grid_snap(middle.x), bounds.low.y, grid_snap(middle.z)));
    }
    draw_things(builder, ui);
    draw_offer(builder, shell);
    if (aiming->grip == GRIP_HANDLE && draft->selection.count == 1) {
        Item item = draft->selection.items[0];
        draw_figures(ui, item_name(&draft->level, item).text,
                     size_in_words(item_box(&draft->level, item).size), NULL);
    } else if (aiming->grip == GRIP_TURN && draft->selection.count == 1) {
        Item item = draft->selection.items[0];
        const float *heading = item_heading(&draft->level, item);
        draw_figures(ui, item_name(&draft->level, item).text,
                     ui_id("%.0f°", heading ? (double)(*heading * DEGREES_PER_RADIAN) : 0), NULL);
    } else if (aiming->grip == GRIP_BOX && dragging) {
        canvas_box(ui->canvas, rect_between(ui->pressed_at, ui->pointer),
                   (BoxStyle){colour_faded(COLOUR_CHOSEN, 0.2f), .border = COLOUR_CHOSEN,
                              .border_width = 2});
    } else if (builder->tool == BUILDER_SCULPT && builder->caving.air) {
        builder_draw_tiles(builder, ui);
    } else if (builder->tool == BUILDER_SCULPT && builder->brush != BRUSH_POINT &&
               aiming->sighting.has_surface) {
        draw_brush(builder, ui);
    } else if (*builder->height.text) {
        Vec3 corner = builder->height_at;
        corner.y = hills_height(&draft->level.layout, corner);
        if (camera_project(&builder->camera, ui->area, corner, &at)) {
            canvas_circle(ui->canvas, at, 7, COLOUR_INK);
            canvas_circle(ui->canvas, at, 5, COLOUR_CHOSEN);
        }
    }
}

// ---- For scripts

static bool find_place(const Builder *builder, const Ui *ui, Vec3 point, Vec2 *at) {
    bool open = camera_project(&builder->camera, ui->area, point, at) && rect_holds(ui->area, *at);
    ARRAY_EACH (widget, &ui->widgets) {
        open = open && (widget == ui->widgets.items || widget->role == WIDGET_MARK ||
                        !rect_holds(widget->visible, *at));
    }
    return open;
}

static void mark(Ui *ui, Vec2 at, WidgetId id, const char *label) {
    ui_touch(ui, (Rect){at.x - 2, at.y - 2, 4, 4},
             &(WidgetDef){id.text, label, .role = WIDGET_MARK});
}

void builder_mark_places(const Builder *builder, Shell *shell) {
    const int reach = 12;
    Ui *ui = &shell->ui;
    const Level *level = &builder->draft.level;
    Vec2 at;
    ARRAY_EACH (box, &builder->boxes) {
        if (item_exists(level, box->item) && find_place(builder, ui, box->pose.position, &at)) {
            mark(ui, at, ui_id("thing.%s", item_path(box->item).text),
                 item_name(level, box->item).text);
        }
    }
    const Course *course = challenge_course(builder->playing.challenge);
    for (int i = 0; i < course->first[THING_DOOR]; i++) { // the props, and then the movers
        int mover = i - course->first[THING_MOVER];
        if (find_place(builder, ui, run_view_pose(builder->playing.view, i, 1).position, &at)) {
            mark(ui, at,
                 mover < 0 ? ui_id("running.props.%d", i) : ui_id("running.movers.%d", mover),
                 mover < 0 ? "Prop" : "Mover");
        }
    }
    for (int i = 0; i < CAVE_ROWS * CAVE_COLUMNS && builder->caving.air; i++) {
        int column = i % CAVE_COLUMNS, row = i / CAVE_COLUMNS;
        if (find_place(builder, ui, slice_tile_centre(column, row), &at)) {
            mark(ui, at, ui_id("tile.%d,%d", column, row),
                 slice_is_rock(&level->layout.slice, column, row) ? "Rock" : "Air");
        }
    }
    for (int x = -reach; x <= reach && !builder->caving.air; x += 2) {
        for (int z = -reach; z <= reach; z += 2) {
            Vec3 point = {(float)x, 0, (float)z};
            point.y = hills_height(&level->layout, point);
            if (find_place(builder, ui, point, &at)) {
                mark(ui, at, ui_id("ground.%d,%d", x, z), "Ground");
            }
        }
    }
}
