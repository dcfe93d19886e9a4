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
        Key key;
        Rotation turn;
    } turns[] = {{KEY_R, ROTATION_YAW}, {KEY_T, ROTATION_PITCH}, {KEY_Y, ROTATION_ROLL}};
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    int pointed = studio->pointing.pick.kind == PICK_PART ? studio->pointing.pick.part : -1;
    for (int tool = TOOL_PLACE; tool <= TOOL_PAINT; tool++) {
        if (ui_key(ui, (Key)(KEY_1 + tool))) {
            studio_use_tool(studio, shell, (Tool)tool);
        }
    }
    for (int i = 0; i < COUNT_OF(turns); i++) {
        if (ui_key(ui, turns[i].key)) {
            studio_turn(studio, shell,
                        shifted(ui) ? rotation_inverse(turns[i].turn) : turns[i].turn);
        }
    }
    if (ui_key(ui, KEY_X) && pointed >= 0 && studio_may_rebuild(shell)) {
        editor_remove(editor, pointed);
    }
    if (ui_key(ui, KEY_Q) && pointed >= 0) {
        studio_take_like(studio, shell, pointed);
    }
    if (ui_key(ui, KEY_DELETE) || ui_key(ui, KEY_BACKSPACE)) {
        studio_delete_selected(shell);
    }
    if (ui_key(ui, KEY_M)) {
        editor->mirror = !editor->mirror;
    }
}

// The arrows go the way that they point on the screen.
static void answer_arrows(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Vec3 ahead = vec3_sub(studio->camera.target, studio->camera.eye);
    Face away = face_nearest(vec3(ahead.x, 0, ahead.z));
    Face right = face_nearest(vec3_cross(face_normal(away), vec3_axis(1)));
    const struct {
        Key key;
        Face way;
    } arrows[] = {{KEY_UP, away},
                  {KEY_DOWN, face_opposite(away)},
                  {KEY_RIGHT, right},
                  {KEY_LEFT, face_opposite(right)},
                  {KEY_PAGE_UP, FACE_POS_Y},
                  {KEY_PAGE_DOWN, FACE_NEG_Y}};
    Error why_not;
    for (int i = 0; i < COUNT_OF(arrows) && shell->job.editor.selected_count > 0; i++) {
        if (ui_key(ui, arrows[i].key) && studio_may_rebuild(shell) &&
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
    if (ui_shortcut(ui, 'z', false)) {
        editor_undo(editor);
    } else if (ui_shortcut(ui, 'y', false) || ui_shortcut(ui, 'z', true)) {
        editor_redo(editor);
    } else if (ui_shortcut(ui, 'a', false)) {
        studio_use_tool(studio, shell, TOOL_SELECT);
        editor_select_all(editor);
    } else if (ui_shortcut(ui, 'c', false)) {
        copy(shell);
    } else if (ui_shortcut(ui, 'x', false)) {
        copy(shell);
        studio_delete_selected(shell);
    } else if (ui_shortcut(ui, 'd', false)) {
        studio_duplicate(studio, shell);
    } else if (ui_shortcut(ui, 'g', false)) {
        studio_group(studio, shell);
    }
    answer_paste(studio, shell);
}

static void answer_camera_keys(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    const KeySet *down = &shell->driver.down;
    if (!ui->typist && !ui->was_veiled && !(ui->modifiers & MODIFIER_CONTROL)) {
        Vec2 way = {(float)(keys_has(down, KEY_A) - keys_has(down, KEY_D)),
                    (float)(keys_has(down, KEY_W) - keys_has(down, KEY_S))};
        Vec2 drag = vec2_scale(way, KEY_ORBIT_RATE * ui->seconds);
        if (way.x != 0 || way.y != 0) {
            (shifted(ui) ? orbit_camera_pan : orbit_camera_turn)(&studio->orbit, drag);
        }
    }
    if (ui_key(ui, KEY_EQUAL) || ui_key(ui, KEY_MINUS)) {
        orbit_camera_zoom(&studio->orbit, ui->event.key == KEY_EQUAL ? 2 : -2);
    }
    if (ui_key(ui, KEY_F)) {
        studio_frame(studio, &shell->job.editor);
    }
    CellBox cells = blueprint_cells(&shell->job.editor.blueprint);
    int *top = &studio->showing.top;
    if (ui_key(ui, KEY_BRACKET_LEFT)) {
        *top = int_max(int_min(*top, cells.high.y) - 1, cells.low.y);
    } else if (ui_key(ui, KEY_BRACKET_RIGHT)) {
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
    if (ui_key(ui, KEY_TAB)) {
        chrome_start_test(shell);
    }
    if (ui_key(ui, KEY_F1) || ui_key(ui, KEY_H)) {
        studio->dialog = DIALOG_HELP;
    }
    answer_tool_keys(studio, shell);
    answer_arrows(studio, shell);
    answer_control_keys(studio, shell);
}
