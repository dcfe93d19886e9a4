#include "screens/builder/builder.h"

static const float ROAM_RATE = 0.6f; // distances of the camera from its target, a second

static bool shifted(const Ui *ui) {
    return ui->modifiers & MODIFIER_SHIFT;
}

static void back_out(Builder *builder, Shell *shell) {
    if (builder->aiming.grip != GRIP_NONE) {
        builder->aiming.grip = GRIP_CANCELLED;
        draft_abandon_gesture(&builder->draft);
    } else if (builder->tool != BUILDER_SELECT) {
        builder_use_tool(builder, BUILDER_SELECT);
        draft_select_none(&builder->draft);
    } else if (builder->draft.selection.count > 0) {
        draft_select_none(&builder->draft);
    } else {
        shell->next = SCREEN_TITLE;
    }
}

static void take_like(Builder *builder, Item item) {
    Level clip;
    draft_select_only(&builder->draft, item);
    course_clip_of_selection(&clip, &builder->draft);
    builder_hold(builder, &clip, item.list ? "" : WARE_START);
    level_destroy(&clip);
}

static void answer_tool_keys(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    const Sighting *pointed = &builder->aiming.sighting;
    for (int tool = BUILDER_PLACE; tool <= BUILDER_SCULPT; tool++) {
        if (shell_hotkey(shell, (Hotkey)(HOTKEY_PLACE + tool))) {
            builder_use_tool(builder, (BuilderTool)tool);
        }
    }
    float way = shifted(ui) ? -1 : 1;
    if (shell_hotkey(shell, HOTKEY_TURN)) {
        builder_turn(builder, shell, way * PI / 2);
    } else if (shell_hotkey(shell, HOTKEY_TIP)) {
        builder_turn(builder, shell, way * BUILDER_FINE_TURN);
    } else if (shell_hotkey(shell, HOTKEY_REMOVE) && pointed->has_item) {
        draft_select_only(&builder->draft, pointed->item);
        builder_remove(builder, shell);
    } else if (shell_hotkey(shell, HOTKEY_TAKE) && pointed->has_item) {
        take_like(builder, pointed->item);
    } else if (shell_hotkey(shell, HOTKEY_DELETE) || ui_key(ui, KEY_BACKSPACE)) {
        builder_remove(builder, shell);
    }
}

// The arrows go the way that they point on the screen.
static void answer_arrows(Builder *builder, Shell *shell) {
    Vec3 ahead = vec3_sub(builder->camera.target, builder->camera.eye), up = vec3_axis(1);
    Vec3 away = face_normal(face_nearest(vec3(ahead.x, 0, ahead.z))), right = vec3_cross(away, up);
    const struct {
        Hotkey key;
        Vec3 way;
    } arrows[] = {{HOTKEY_MOVE_AWAY, away},   {HOTKEY_MOVE_NEAR, vec3_negate(away)},
                  {HOTKEY_MOVE_RIGHT, right}, {HOTKEY_MOVE_LEFT, vec3_negate(right)},
                  {HOTKEY_RAISE, up},         {HOTKEY_LOWER, vec3_negate(up)}};
    for (int i = 0; i < COUNT_OF(arrows) && builder->draft.selection.count > 0; i++) {
        if (shell_hotkey(shell, arrows[i].key)) {
            Vec3 by = vec3_scale(arrows[i].way, shifted(&shell->ui) ? 0.1f : COURSE_GRID);
            bool done = (by.y != 0 ? draft_move : draft_slide)(&builder->draft, by);
            builder_report(builder, shell, done, CUE_ADJUST,
                           &(Error){"That is past the edge of the world."});
        }
    }
}

// The clipboard gets the things' code, so that they can be pasted into another level.
static void copy(Builder *builder, Shell *shell) {
    Level clip;
    Bytes code = {0};
    course_clip_of_selection(&clip, &builder->draft);
    int count = course_clip_count(&clip);
    if (count > 0 && course_clip_write_code(&code, &clip)) {
        window_copy(shell->ui.window, (const char *)code.data);
        notice_show(&shell->notice, NOTICE_GOOD, "Copied %d thing%s.", count, chrome_plural(count));
    }
    bytes_destroy(&code);
    level_destroy(&clip);
}

static void open_level(Builder *builder, Shell *shell, const Json *json) {
    Level level;
    Problems changes = {0};
    Error error;
    if (level_read(&level, json, &changes, &error)) {
        int listing = 0;
        shell_check_saved(shell, profile_add_level(&shell->profile, &level, &listing, &error),
                          &error);
        builder_load(builder, shell, listing);
        notice_show(&shell->notice, changes.count ? NOTICE_WARNING : NOTICE_GOOD, "Opened %s.%s%s",
                    builder->draft.level.name, changes.count ? "\n" : "",
                    changes.count ? changes.items[0].message : "");
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
    problems_destroy(&changes);
}

// Things go to the hand and a level is opened here. Anything else is left for the game to open.
static void answer_arrival(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    const Event *paste = ui_peek(ui, EVENT_PASTE), *event = paste ? paste : ui_peek(ui, EVENT_DROP);
    Level clip = {0};
    Document document = {0};
    if (paste && course_clip_read_code(&clip, paste->text)) {
        ui_take(ui);
        builder_hold(builder, &clip, "");
    } else if (event && document_parse(&document, event->text, event->size, NULL) &&
               document.kind == DOCUMENT_LEVEL) {
        ui_take(ui);
        open_level(builder, shell, document.root);
    }
    document_destroy(&document);
    level_destroy(&clip);
}

static void answer_control_keys(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    Draft *draft = &builder->draft;
    if (shell_shortcut(shell, HOTKEY_UNDO, false)) {
        builder_report(builder, shell, draft_undo(draft), CUE_ADJUST, NULL);
    } else if (shell_shortcut(shell, HOTKEY_REDO, false) ||
               shell_shortcut(shell, HOTKEY_UNDO, true)) {
        builder_report(builder, shell, draft_redo(draft), CUE_ADJUST, NULL);
    } else if (shell_shortcut(shell, HOTKEY_ALL, false)) {
        builder_use_tool(builder, BUILDER_SELECT);
        ARRAY_FREE(&draft->selection);
        draft->selection = items_of(&draft->level);
    } else if (ui_shortcut(ui, 'c', false)) {
        copy(builder, shell);
    } else if (ui_shortcut(ui, 'x', false)) {
        copy(builder, shell);
        builder_remove(builder, shell);
    } else if (shell_shortcut(shell, HOTKEY_DUPLICATE, false)) {
        builder_duplicate(builder, shell);
    }
    answer_arrival(builder, shell);
}

static void answer_camera_keys(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    Orbit *wanted = &builder->orbit.wanted;
    if (!ui->typist && !ui_behind_veil(ui) && !(ui->modifiers & MODIFIER_CONTROL)) {
        Vec3 ahead = vec3(-scalar_sin(wanted->yaw), 0, -scalar_cos(wanted->yaw));
        Vec3 way = vec3_scale(ahead, shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK));
        way = vec3_add_scaled(way, vec3_cross(ahead, vec3_axis(1)),
                              shell_axis(shell, HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_LEFT));
        wanted->target =
            vec3_add_scaled(wanted->target, way, ROAM_RATE * wanted->distance * ui->seconds);
    }
    if (shell_hotkey(shell, HOTKEY_ZOOM_IN)) {
        orbit_camera_zoom(&builder->orbit, 2);
    } else if (shell_hotkey(shell, HOTKEY_ZOOM_OUT)) {
        orbit_camera_zoom(&builder->orbit, -2);
    } else if (shell_hotkey(shell, HOTKEY_FRAME)) {
        builder_frame(builder);
    }
}

void builder_answer_keys(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    if (ui_key(ui, KEY_ESCAPE)) {
        back_out(builder, shell);
    }
    answer_camera_keys(builder, shell);
    // An edit in the middle of a drag would pull the things out from under it.
    if (ui->active) {
        return;
    }
    if (shell_hotkey(shell, HOTKEY_TEST)) {
        builder_test(builder, shell);
    }
    answer_tool_keys(builder, shell);
    answer_arrows(builder, shell);
    answer_control_keys(builder, shell);
}
