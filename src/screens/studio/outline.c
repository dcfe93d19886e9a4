// The machine as a tree: its groups, and the parts in each.
#include "edit/groups.h"
#include "screens/studio/studio.h"
#include "ui/typing.h"

static const float ROW = 26, INDENT = 12;

static bool small_button(Ui *ui, Rect rect, WidgetId id, const char *label, Icon icon) {
    return ui_button(ui, rect,
                     &(Button){id.text, label, .icon = icon, .icon_size = 14, .icon_only = true,
                               .look = BUTTON_BARE});
}

static void draw_part(Studio *studio, Shell *shell, Rect row, int index) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    const Part *part = &editor->blueprint.parts.items[index];
    const PartLink *link = &editor->structure.links.items[index];
    Touch touch =
        ui_touch(ui, row, &(WidgetDef){ui_id("outline.%s", part->id).text, part->type->name});
    ui_well(ui, rect_inset(row, 0, 1),
            editor->selected.items[index] ? COLOUR_CHOSEN_PALE
                                          : colour_faded(COLOUR_WELL, touch.glow));
    row = rect_inset(row, 6, 0);
    if (link->seized || link->disconnected) {
        ui_text_right(ui, &row, link->seized ? "seized" : "disconnected",
                      TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT), 6);
    }
    ui_text(ui, row, part->type->name, TEXT_BODY());
    if (touch.clicked && ui->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL)) {
        studio_use_tool(studio, shell, TOOL_SELECT);
        editor_select(editor, index, !editor->selected.items[index]);
    } else if (touch.clicked) {
        studio_fly_to(studio, shell, index);
    }
}

// Returns whether the player asked to dissolve it.
static bool draw_group(Studio *studio, Shell *shell, Rect row, int group) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    PartGroup shown = editor->blueprint.groups.items[group - 1];
    bool folded = studio->folded[group];
    if (small_button(ui, cut_left(&row, ui_target(ui, 20)), ui_id("group.%s.fold", shown.id),
                     folded ? "Open" : "Fold", folded ? ICON_NEXT : ICON_DOWN)) {
        studio->folded[group] = !folded;
    }
    bool dissolves = small_button(ui, cut_right(&row, ui_target(ui, 22)),
                                  ui_id("group.%s.dissolve", shown.id), "Ungroup", ICON_CROSS);
    bool saves = small_button(ui, cut_right(&row, ui_target(ui, 22)),
                              ui_id("group.%s.save", shown.id), "Save to the rack", ICON_PLUS);
    if (small_button(ui, cut_right(&row, ui_target(ui, 22)), ui_id("group.%s", shown.id), "Select",
                     ICON_CURSOR) ||
        saves) {
        studio_use_tool(studio, shell, TOOL_SELECT);
        group_select(editor, group);
    }
    if (saves && editor->selected_count > 0) {
        studio_save_assembly(studio, shell, shown.name);
    }
    WidgetId id = ui_id("group.%s.name", shown.id);
    TextField field = {id.text, shown.name, "Rename", .bare = true,
                       .starts = studio->naming_group == group};
    if (ui_text_field(ui, row, &field, shown.name, TEXT_SIZE(40))) {
        group_rename(editor, group, shown.name);
    }
    return dissolves;
}

static Rect next_row(const Ui *ui, Rect *rest, int depth) {
    Rect row = cut_top(rest, ui_target(ui, ROW));
    cut_left(&row, INDENT * (float)depth);
    return row;
}

// Returns a group that the player asked to dissolve, or 0.
static int draw_within(Studio *studio, Shell *shell, Rect *rest, int outer, int depth) {
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    int dissolving = 0;
    for (int group = 1; group <= blueprint->groups.count; group++) {
        if (blueprint->groups.items[group - 1].parent != outer) {
            continue;
        }
        dissolving = draw_group(studio, shell, next_row(&shell->ui, rest, depth), group)
                         ? group
                         : dissolving;
        if (!studio->folded[group]) {
            dissolving = int_max(dissolving, draw_within(studio, shell, rest, group, depth + 1));
        }
    }
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (blueprint->parts.items[i].group == outer) {
            Rect row = next_row(&shell->ui, rest, depth);
            if (ui_in_sight(&shell->ui, row)) {
                draw_part(studio, shell, row, i);
            }
        }
    }
    return dissolving;
}

void studio_draw_outline(Studio *studio, Shell *shell, Rect *rest) {
    Editor *editor = &shell->job.editor;
    WidgetId shortcut = shell_shortcut_label(shell, HOTKEY_GROUP);
    Button gather = {"outline.group", "Group the selection",
                     shortcut.text,   ICON_GROUP,
                     .icon_size = 15, .disabled = editor->selected_count == 0};
    if (ui_button(&shell->ui, cut_top(rest, ui_target(&shell->ui, 28)), &gather)) {
        studio_group(studio, shell);
    }
    cut_top(rest, 6);
    int dissolving = draw_within(studio, shell, rest, 0, 0);
    studio->naming_group = 0;
    if (dissolving) {
        group_dissolve(editor, dissolving);
        memset(studio->folded, 0, sizeof studio->folded);
    }
}
