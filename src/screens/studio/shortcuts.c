#include "edit/clip.h"
#include "screens/studio/studio.h"

static const float KEY_ORBIT_RATE = 0.45f; // heights of the view a second

static bool shifted(const Ui *ui) {
    return ui->modifiers & MODIFIER_SHIFT;
}

static void back_out(Studio *studio, Shell *shell) {
    Editor *editor = &shell->job.editor;
    if (studio->pointing.drag != DRAG_NONE) {
        studio->pointing.drag = DRAG_CANCELLED;
    } else if (studio->in_panels && !shell->pad_pressed) {
        studio->in_panels = false;
    } else if (studio->held.parts.count > 0) {
        studio_use_tool(studio, shell, TOOL_SELECT);
    } else if (editor->selected_count > 0) {
        editor_select_only(editor, -1);
    } else if (studio->drawer != DRAWER_NONE) {
        studio->drawer = DRAWER_NONE;
    } else {
        studio->dialog = DIALOG_LEAVE;
    }
}

static void answer_tool_keys(Studio *studio, Shell *shell) {
    static const struct {
        Hotkey key;
        Rotation turn;
    } turns[] = {
        {HOTKEY_TURN, ROTATION_YAW}, {HOTKEY_TIP, ROTATION_PITCH}, {HOTKEY_ROLL, ROTATION_ROLL}};
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    int pointed = studio->pointing.pick.kind == PICK_PART ? studio->pointing.pick.part : -1;
    for (int tool = TOOL_PLACE; tool <= TOOL_PAINT; tool++) {
        if (shell_hotkey(shell, (Hotkey)(HOTKEY_PLACE + tool))) {
            studio_use_tool(studio, shell, (Tool)tool);
        }
    }
    for (int i = 0; i < COUNT_OF(turns); i++) {
        if (shell_hotkey(shell, turns[i].key)) {
            studio_turn(studio, shell,
                        shifted(ui) ? rotation_inverse(turns[i].turn) : turns[i].turn);
        }
    }
    if (shell_hotkey(shell, HOTKEY_REMOVE) && pointed >= 0 && studio_may_rebuild(shell)) {
        editor_remove(editor, pointed);
    }
    if (shell_hotkey(shell, HOTKEY_TAKE) && pointed >= 0) {
        studio_take_like(studio, shell, pointed);
    }
    if (shell_hotkey(shell, HOTKEY_DELETE) || ui_key(ui, KEY_BACKSPACE)) {
        studio_delete_selected(shell);
    }
    if (shell_hotkey(shell, HOTKEY_MIRROR)) {
        editor->mirror = !editor->mirror;
    }
}

// The arrows go the way that they point on the screen.
static void answer_arrows(Studio *studio, Shell *shell) {
    Vec3 ahead = vec3_sub(studio->camera.target, studio->camera.eye);
    Face away = face_nearest(vec3(ahead.x, 0, ahead.z));
    Face right = face_nearest(vec3_cross(face_normal(away), vec3_axis(1)));
    const struct {
        Hotkey key;
        Face way;
    } arrows[] = {{HOTKEY_MOVE_AWAY, away},   {HOTKEY_MOVE_NEAR, face_opposite(away)},
                  {HOTKEY_MOVE_RIGHT, right}, {HOTKEY_MOVE_LEFT, face_opposite(right)},
                  {HOTKEY_RAISE, FACE_POS_Y}, {HOTKEY_LOWER, FACE_NEG_Y}};
    Error why_not;
    for (int i = 0; i < COUNT_OF(arrows) && shell->job.editor.selected_count > 0; i++) {
        if (shell_hotkey(shell, arrows[i].key) && studio_may_rebuild(shell) &&
            !editor_move(&shell->job.editor, face_step(arrows[i].way), &why_not)) {
            notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        }
    }
}

// The clipboard gets the parts' code, so that they can be pasted in another window or a chat.
static void copy(Shell *shell) {
    if (shell->job.editor.selected_count == 0) {
        return;
    }
    Blueprint clip = clip_of_selection(&shell->job.editor);
    Bytes code = {0};
    if (clip_write_code(&code, &clip)) {
        window_copy(shell->ui.window, (const char *)code.data);
    }
    notice_show(&shell->notice, NOTICE_GOOD, "Copied %d part%s.", clip.parts.count,
                chrome_plural(clip.parts.count));
    bytes_destroy(&code);
    blueprint_destroy(&clip);
}

static void paste_in_place(Studio *studio, Shell *shell, const Blueprint *clip) {
    Plan plan = plan_paste(&shell->job.editor, clip, (Cell){0, 0, 0});
    if (!job_welcomes(&shell->job, clip, &plan.why_not) || studio_build(studio, shell, &plan) < 0) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", plan.why_not.message);
    }
    plan_destroy(&plan);
}

// Any other text is left for the game to open as a document.
static void answer_paste(Studio *studio, Shell *shell) {
    const Event *paste = ui_peek(&shell->ui, EVENT_PASTE);
    Blueprint clip = {0};
    if (paste && clip_read_code(&clip, paste->text, shell->profile.catalogue)) {
        ui_take(&shell->ui);

        if (shifted(&shell->ui)) {
            paste_in_place(studio, shell, &clip);
        } else {
            studio_hold_clip(studio, shell, &clip);
        }
    }
    blueprint_destroy(&clip);
}

static void answer_control_keys(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    if (shell_shortcut(shell, HOTKEY_UNDO, false)) {
        editor_undo(editor);
    } else if (shell_shortcut(shell, HOTKEY_REDO, false) ||
               shell_shortcut(shell, HOTKEY_UNDO, true)) {
        editor_redo(editor);
    } else if (shell_shortcut(shell, HOTKEY_ALL, false)) {
        studio_use_tool(studio, shell, TOOL_SELECT);
        editor_select_all(editor);
    } else if (ui_shortcut(ui, 'c', false)) {
        copy(shell);
    } else if (ui_shortcut(ui, 'x', false)) {
        copy(shell);
        studio_delete_selected(shell);
    } else if (shell_shortcut(shell, HOTKEY_DUPLICATE, false)) {
        studio_duplicate(studio, shell);
    } else if (shell_shortcut(shell, HOTKEY_GROUP, false)) {
        studio_group(studio, shell);
    }
    answer_paste(studio, shell);
}

static void answer_camera_keys(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    if (!ui->typist && !ui_behind_veil(ui) && !(ui->modifiers & MODIFIER_CONTROL)) {
        Vec2 way = {shell_axis(shell, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_RIGHT),
                    shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK)};
        Vec2 drag = vec2_scale(way, KEY_ORBIT_RATE * ui->seconds);
        if (way.x != 0 || way.y != 0) {
            (shifted(ui) ? orbit_camera_pan : orbit_camera_turn)(&studio->orbit, drag);
        }
    }
    if (shell_hotkey(shell, HOTKEY_ZOOM_IN)) {
        orbit_camera_zoom(&studio->orbit, 2);
    } else if (shell_hotkey(shell, HOTKEY_ZOOM_OUT)) {
        orbit_camera_zoom(&studio->orbit, -2);
    }
    if (shell_hotkey(shell, HOTKEY_FRAME)) {
        studio_frame(studio, &shell->job.editor);
    }
    CellBox cells = blueprint_cells(&shell->job.editor.blueprint);
    int *top = &studio->showing.top;
    if (shell_hotkey(shell, HOTKEY_SLICE_LOWER)) {
        *top = int_max(int_min(*top, cells.high.y) - 1, cells.low.y);
    } else if (shell_hotkey(shell, HOTKEY_SLICE_HIGHER)) {
        *top = *top + 1 >= cells.high.y ? BUILD_AREA.high.y : *top + 1;
    }
}

void studio_answer_keys(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    if (ui_key(ui, KEY_ESCAPE)) {
        back_out(studio, shell);
    }
    answer_camera_keys(studio, shell);
    // An edit in the middle of a drag would pull the parts out from under it.
    if (ui->active) {
        return;
    }
    if (shell_hotkey(shell, HOTKEY_TEST)) {
        chrome_start_test(shell);
    }
    answer_tool_keys(studio, shell);
    if (!studio->in_panels) {
        answer_arrows(studio, shell);
    }
    answer_control_keys(studio, shell);
}
