#include "challenge/rules.h"
#include "edit/clip.h"
#include "screens/studio/studio.h"

static const float CLICK_SLACK = 6;     // units that the pointer may wander during a click
static const float ALONG_NORMAL = 0.9f; // cosine: a drag this near a face's normal leaves the face

static const float SECONDS_OF_DOUBLE_CLICK = 0.5f;

static bool is_dragging(const Ui *ui) {
    return ui->travel > CLICK_SLACK;
}

// How nearly the drag runs along `way`, as that shows on the screen: a cosine.
static float drag_along(const Studio *studio, const Ui *ui, Vec3 from, Vec3 way) {
    Vec2 start, end;
    if (!camera_project(&studio->camera, ui->area, from, &start) ||
        !camera_project(&studio->camera, ui->area, vec3_add(from, way), &end)) {
        return 0;
    }
    Vec2 shown = vec2_unit(vec2_sub(end, start));
    Vec2 drag = vec2_unit(vec2_sub(ui->pointer, ui->pressed_at));
    return shown.x * drag.x + shown.y * drag.y;
}

// A drag runs across the face that it began on, unless it heads straight out of it and is no longer
// over that surface.
static bool leaves_face(const Studio *studio, const Ui *ui) {
    Pick start = studio->pointing.start, now = studio->pointing.pick;
    Vec3 moved = cell_centre(cell_sub(now.cell, start.cell));
    bool on_surface = now.kind == PICK_PART && now.face == start.face &&
                      vec3_dot(moved, face_normal(start.face)) == 0;
    if (ui->modifiers & MODIFIER_SHIFT || start.kind != PICK_PART || on_surface) {
        return ui->modifiers & MODIFIER_SHIFT;
    }
    Vec3 from = cell_centre(start.cell);
    float outwards = drag_along(studio, ui, from, face_normal(start.face));
    for (int axis = 0; axis < 3; axis++) {
        if (axis != (int)start.face / 2 &&
            scalar_abs(drag_along(studio, ui, from, vec3_axis(axis))) > outwards) {
            return false;
        }
    }
    return outwards > ALONG_NORMAL;
}

// How far the drag has come, in cells.
static Cell dragged_cells(const Studio *studio, const Ui *ui, bool outwards) {
    Pick start = studio->pointing.start;
    Cell beyond = cell_add(start.cell, face_step(start.face)), reached = beyond;
    Ray ray = camera_ray(&studio->camera, ui->area, ui->pointer);
    if (is_dragging(ui)) {
        (outwards ? pick_in_column : pick_in_layer)(beyond, start.face, ray.origin, ray.direction,
                                                    &reached);
    }
    return cell_sub(reached, beyond);
}

static Plan plan_under_pointer(Studio *studio, Shell *shell) {
    Pointing *pointing = &studio->pointing;
    const Editor *editor = &shell->job.editor;
    if (studio->held.parts.count > 0) {
        Pick pick = pointing->drag == DRAG_FILL ? pointing->start : pointing->pick;
        return plan_paste(editor, &studio->held, clip_offset(&studio->held, pick));
    }
    Cell last;
    if (pointing->drag == DRAG_FILL) {
        last = cell_add(cell_add(pointing->start.cell, face_step(pointing->start.face)),
                        dragged_cells(studio, &shell->ui, leaves_face(studio, &shell->ui)));
    } else {
        pointing->anchor = hand_offer(&studio->hand, &editor->blueprint, pointing->pick);
        last = pointing->anchor.cell;
    }
    Plan plan = plan_fill(editor, &pointing->anchor, last);
    if (!rules_allow_part(&shell->job.level, studio->hand.type, &plan.why_not)) {
        plan.verdict = PLAN_REFUSED;
    }
    return plan;
}

static DragKind drag_beginning(const Studio *studio, const Shell *shell) {
    const Ui *ui = &shell->ui;
    Pick pick = studio->pointing.pick;
    bool on_part = pick.kind == PICK_PART;
    if (ui->button != MOUSE_LEFT || ui->modifiers & MODIFIER_ALT) {
        return DRAG_CAMERA;
    }
    switch (studio->tool) {
    case TOOL_PLACE:
        return pick.kind == PICK_NOTHING ? DRAG_CAMERA : DRAG_FILL;
    case TOOL_SELECT:
        return on_part && shell->job.editor.selected.items[pick.part] &&
                       !shell->job.level.rules.machine_locked
                   ? DRAG_MOVE
                   : DRAG_BOX;
    case TOOL_PAINT:
        return on_part ? DRAG_PAINT : DRAG_CAMERA;
    case TOOL_DELETE:
        break;
    }
    return DRAG_CAMERA;
}

static void continue_drag(Studio *studio, Shell *shell, Touch touch) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    Pointing *pointing = &studio->pointing;
    if (pointing->drag == DRAG_CAMERA && is_dragging(ui)) {
        bool pans = ui->button == MOUSE_MIDDLE || ui->modifiers & MODIFIER_SHIFT;
        (pans ? orbit_camera_pan : orbit_camera_turn)(&studio->orbit,
                                                      vec2_scale(touch.drag, 1 / ui->area.height));
        studio->camera = orbit_camera_view(&studio->orbit);
        ui->cursor = CURSOR_MOVE;
    } else if (pointing->drag == DRAG_MOVE) {
        Cell wanted = dragged_cells(studio, ui, false);
        if (editor_move(editor, cell_sub(wanted, pointing->moved), NULL)) {
            pointing->moved = wanted;
        }
    } else if (pointing->drag == DRAG_PAINT && pointing->pick.kind == PICK_PART) {
        editor_select_only(editor, pointing->pick.part);
        studio_paint_selected(studio, editor);
        editor_select_only(editor, -1);
    }
}

static bool adds_to_selection(const Ui *ui) {
    return ui->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL);
}

static void select_in_box(const Studio *studio, Shell *shell) {
    const Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    Rect box = rect_between(ui->pressed_at, ui->pointer);
    if (!adds_to_selection(ui)) {
        editor_select_only(editor, -1);
    }
    for (int i = editor->blueprint.parts.count - 1; i >= 0; i--) {
        const Part *part = &editor->blueprint.parts.items[i];
        Vec2 shown;
        if (part_cells(part).low.y <= studio->showing.top &&
            camera_project(&studio->camera, ui->area, cell_centre(part->cell), &shown) &&
            rect_holds(box, shown)) {
            editor_select(editor, i, true);
        }
    }
}

static void answer_click(Studio *studio, Shell *shell) {
    const Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    int part = studio->pointing.pick.part;
    if (ui->button == MOUSE_MIDDLE && part >= 0) {
        studio_take_like(studio, shell, part);
    } else if (ui->button == MOUSE_RIGHT && part >= 0) {
        studio_use_tool(studio, shell, TOOL_SELECT);
        editor_select_only(editor, part);
    } else if (ui->button != MOUSE_LEFT) {
        return;
    } else if (studio->tool == TOOL_DELETE && part >= 0) {
        editor_remove(editor, part);
    } else if (studio->tool == TOOL_SELECT && !adds_to_selection(ui)) {
        editor_select_only(editor, part);
    } else if (studio->tool == TOOL_SELECT && part >= 0) {
        editor_select(editor, part, !editor->selected.items[part]);
    }
}

static void end_drag(Studio *studio, Shell *shell) {
    Pointing *pointing = &studio->pointing;
    DragKind drag = pointing->drag;
    pointing->drag = DRAG_NONE;
    if (drag == DRAG_FILL) {
        pointing->lingers = studio_build(studio, shell, &pointing->plan) >= 0;
        pointing->built_at = shell->ui.pointer;
    } else if (drag == DRAG_BOX && is_dragging(&shell->ui)) {
        select_in_box(studio, shell);
    } else if (drag != DRAG_CANCELLED && !is_dragging(&shell->ui)) {
        answer_click(studio, shell);
    }
}

static void look_under_pointer(Studio *studio, Shell *shell, bool over_view) {
    Pointing *pointing = &studio->pointing;
    Ray ray = camera_ray(&studio->camera, shell->ui.area, shell->ui.pointer);
    pointing->pick = (Pick){PICK_NOTHING, -1};
    if (over_view) {
        pointing->pick = pick_along(&shell->job.editor.blueprint, studio->showing.top, ray.origin,
                                    ray.direction);
    }
    plan_destroy(&pointing->plan);
    bool offers = pointing->drag == DRAG_FILL ||
                  (pointing->drag == DRAG_NONE && pointing->pick.kind != PICK_NOTHING);
    if (studio->tool == TOOL_PLACE && offers) {
        pointing->plan = plan_under_pointer(studio, shell);
    }
    // The pointer is left on the new part, where a refusal of the next would read as one of it.
    pointing->lingers &= pointing->drag == DRAG_NONE &&
                         vec2_distance(shell->ui.pointer, pointing->built_at) < CLICK_SLACK;
    if (pointing->lingers && pointing->plan.verdict == PLAN_REFUSED) {
        plan_destroy(&pointing->plan);
    }
}

void studio_follow_pointer(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Pointing *pointing = &studio->pointing;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Machine", .role = WIDGET_SURFACE});
    if (touch.hovered) {
        orbit_camera_zoom(&studio->orbit, ui_wheel(ui, ui->area));
    }
    pointing->drag = touch.held ? pointing->drag : DRAG_NONE;
    // A double click on whatever opened the studio must not place a part.
    pointing->seconds_here += ui->seconds;
    bool just_arrived = pointing->seconds_here < SECONDS_OF_DOUBLE_CLICK &&
                        vec2_distance(ui->pointer, pointing->arrived_at) < CLICK_SLACK;
    look_under_pointer(studio, shell, touch.hovered && !just_arrived);
    if (touch.held && pointing->drag == DRAG_NONE) {
        pointing->drag = drag_beginning(studio, shell);
        pointing->start = pointing->pick;
        pointing->moved = (Cell){0, 0, 0};
    }
    if (touch.held) {
        continue_drag(studio, shell, touch);
    }
    if (touch.released) {
        end_drag(studio, shell);
    }
}
