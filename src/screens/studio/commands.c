#include "challenge/rules.h"
#include "edit/building.h"
#include "edit/clip.h"
#include "edit/groups.h"
#include "screens/studio/studio.h"

bool studio_may_rebuild(Shell *shell) {
    if (shell->job.level.rules.machine_locked) {
        notice_show(&shell->notice, NOTICE_BAD,
                    "This challenge supplies its machine. You may change its keys and settings, "
                    "but not rebuild it.");
    }
    return !shell->job.level.rules.machine_locked;
}

void studio_use_tool(Studio *studio, Shell *shell, Tool tool) {
    if ((tool == TOOL_PLACE || tool == TOOL_DELETE) && !studio_may_rebuild(shell)) {
        return;
    }
    studio->tool = tool;
    studio->pointing.drag = studio->pointing.drag ? DRAG_CANCELLED : DRAG_NONE;
    plan_destroy(&studio->pointing.plan);
    blueprint_destroy(&studio->held);
    if (tool != TOOL_SELECT) {
        editor_select_only(&shell->job.editor, -1);
    }
}

void studio_hold_part(Studio *studio, Shell *shell, const PartType *type) {
    studio_use_tool(studio, shell, TOOL_PLACE);
    studio->hand = hand_holding(type);
}

void studio_hold_clip(Studio *studio, Shell *shell, const Blueprint *clip) {
    Error why_not;
    if (!job_welcomes(&shell->job, clip, &why_not)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        return;
    }
    studio_use_tool(studio, shell, TOOL_PLACE);
    studio->held = blueprint_copy(clip);
}

void studio_take_like(Studio *studio, Shell *shell, int part) {
    const Part *like = &shell->job.editor.blueprint.parts.items[part];
    studio_hold_part(studio, shell, like->type);
    studio->hand.chosen = studio->hand.shown = like->rotation;
}

int studio_build(Studio *studio, Shell *shell, const Plan *plan) {
    if (plan->verdict == PLAN_REFUSED) {
        studio->shake = 1;
        return -1;
    }
    Built built = building_carry_out(plan, &shell->job.editor);
    studio->first_popped = built.first;
    studio->pop = 1;
    if (built.rotors_linked > 0) {
        notice_show(&shell->notice, NOTICE_GOOD, "The controller now flies %d rotor%s.",
                    built.rotors_linked, chrome_plural(built.rotors_linked));
    }
    return studio->first_popped;
}

void studio_turn(Studio *studio, Shell *shell, Rotation turn) {
    Error why_not;
    if (studio->tool == TOOL_PLACE && studio->held.parts.count > 0) {
        clip_turn(&studio->held, turn);
    } else if (studio->tool == TOOL_PLACE) {
        hand_turn(&studio->hand, turn);
    } else if (studio_may_rebuild(shell) && !editor_turn(&shell->job.editor, turn, &why_not)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
    }
}

void studio_duplicate(Studio *studio, Shell *shell) {
    Blueprint clip = clip_of_selection(&shell->job.editor);
    if (clip.parts.count > 0) {
        studio_hold_clip(studio, shell, &clip);
    }
    blueprint_destroy(&clip);
}

void studio_delete_selected(Shell *shell) {
    if (studio_may_rebuild(shell)) {
        editor_remove_selected(&shell->job.editor);
    }
}

void studio_group(Studio *studio, Shell *shell) {
    Editor *editor = &shell->job.editor;
    Error why_not;
    WidgetId name = ui_id("Group %d", editor->blueprint.groups.count + 1);
    studio->naming_group = group_create(editor, name.text, &why_not);
    if (studio->naming_group) {
        studio->drawer = DRAWER_OUTLINE;
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
    }
}

void studio_save_assembly(Studio *studio, Shell *shell, const char *name) {
    Shelved saved = {collection_fresh_name(&shell->profile, SHELF_ASSEMBLIES, SERIES_MACHINE),
                     clip_of_selection(&shell->job.editor)};
    text_copy(saved.blueprint.name, sizeof saved.blueprint.name, name);
    Error error;
    if (collection_write(&shell->profile, SHELF_ASSEMBLIES, saved.name.text, &saved.blueprint,
                         &error)) {
        notice_show(&shell->notice, NOTICE_GOOD, "%s is on the rack, under Saved.", name);
    } else {
        shell_check_saved(shell, false, &error);
    }
    ARRAY_PUSH(&studio->rack.assemblies, saved);
}

void studio_frame(Studio *studio, const Editor *editor) {
    CellBox cells = editor->selected_count > 0 ? editor_selected_cells(editor)
                                               : blueprint_cells(&editor->blueprint);
    orbit_camera_frame(&studio->orbit, cell_box_bounds(cells));
}

void studio_fly_to(Studio *studio, Shell *shell, int part) {
    Editor *editor = &shell->job.editor;
    studio_use_tool(studio, shell, TOOL_SELECT);
    editor_select_only(editor, part);
    studio->showing.top = int_max(studio->showing.top, editor_selected_cells(editor).low.y);
    studio_frame(studio, editor);
}
