#include "screens/studio/studio.h"

static const float SIDE = 40;

// `key` is shown small in its corner.
static bool draw_tool(Ui *ui, Rect *rest, Button button, Key key) {
    Rect rect = cut_top(rest, SIDE);
    cut_top(rest, 2);
    button.icon_only = true;
    button.icon_size = 21;
    button.look = button.look == BUTTON_WELL ? BUTTON_BARE : button.look;
    bool clicked = ui_button(ui, rect, &button);
    if (key) {
        Colour ink = button.look == BUTTON_BARE_DARK ? COLOUR_PANEL : COLOUR_INK;
        canvas_text(ui->canvas, vec2(rect_right(rect) - 3, rect_bottom(rect) - 8),
                    ui_key_label(ui, key).text,
                    TEXT_IN(FONT_VALUE, 9, .colour = ink, .align = ALIGN_RIGHT));
    }
    return clicked;
}

static void draw_divider(Ui *ui, Rect *rest) {
    Rect line = rect_inset(cut_top(rest, 7), 4, 0);
    ui_rule(ui, &line, 2);
}

static void draw_tools(Studio *studio, Shell *shell, Rect *rest) {
    static const Button tools[] = {
        [TOOL_PLACE] = {"tool.place", "Place", "Place: click a face, or drag for a row or a slab",
                        ICON_CUBE},
        [TOOL_SELECT] = {"tool.select", "Select",
                         "Select: click a part to set it up, or drag a box round several",
                         ICON_CURSOR},
        [TOOL_DELETE] = {"tool.delete", "Delete", "Delete: click a part", ICON_TRASH},
        [TOOL_PAINT] = {"tool.paint", "Paint", "Paint: click or sweep over parts", ICON_BRUSH},
    };
    for (int i = 0; i < COUNT_OF(tools); i++) {
        Button button = tools[i];
        button.chosen = studio->tool == (Tool)i;
        if (draw_tool(&shell->ui, rest, button, shell_key(shell, (Hotkey)(HOTKEY_PLACE + i)))) {
            studio_use_tool(studio, shell, (Tool)i);
            studio->drawer = i == TOOL_PAINT ? DRAWER_NONE : studio->drawer;
        }
    }
}

static void draw_drawer_buttons(Studio *studio, Ui *ui, Rect *rest) {
    static const Button drawers[] = {
        [DRAWER_OUTLINE] = {"drawer.outline", "Groups", "Groups, and a list of the parts",
                            ICON_LIST},
        [DRAWER_KEYS] = {"drawer.keys", "Keys", "The machine's keys", ICON_KEYBOARD},
        [DRAWER_SHOW] = {"drawer.show", "Show", "Show arrows, balance, bodies or a slice",
                         ICON_LAYERS},
    };
    for (int i = DRAWER_OUTLINE; i < COUNT_OF(drawers); i++) {
        Button button = drawers[i];
        button.look = studio->drawer == (Drawer)i ? BUTTON_BARE_DARK : BUTTON_BARE;
        if (draw_tool(ui, rest, button, KEY_NONE)) {
            studio->drawer = studio->drawer == (Drawer)i ? DRAWER_NONE : (Drawer)i;
            studio->drawer_sheet = (Sheet){0};
        }
    }
}

void studio_draw_toolbar(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    Rect panel = {SIZE_MARGIN, 200, SIDE + 12, 10 * (SIDE + 2) + 3 * 7 + 10};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 6, 6);
    draw_tools(studio, shell, &rest);
    draw_divider(ui, &rest);
    Button mirror = {"mirror", "Mirror", "Mirror: build and set up both sides at once", ICON_MIRROR,
                     .look = editor->mirror ? BUTTON_BARE_DARK : BUTTON_BARE};
    if (draw_tool(ui, &rest, mirror, shell_key(shell, HOTKEY_MIRROR))) {
        editor->mirror = !editor->mirror;
    }
    draw_divider(ui, &rest);
    WidgetId undo_hint = ui_id("Undo (%s)", shell_shortcut_label(shell, HOTKEY_UNDO).text);
    WidgetId redo_hint = ui_id("Redo (%s)", shell_shortcut_label(shell, HOTKEY_REDO).text);
    Button undo = {"undo", "Undo", undo_hint.text, ICON_UNDO,
                   .disabled = !history_can_undo(&editor->history)};
    if (draw_tool(ui, &rest, undo, KEY_NONE)) {
        editor_undo(editor);
    }
    Button redo = {"redo", "Redo", redo_hint.text, ICON_REDO,
                   .disabled = !history_can_redo(&editor->history)};
    if (draw_tool(ui, &rest, redo, KEY_NONE)) {
        editor_redo(editor);
    }
    draw_divider(ui, &rest);
    draw_drawer_buttons(studio, ui, &rest);

    Rect help = {SIZE_MARGIN, ui->area.height - 18 - 38, SIDE + 12, 38};
    if (ui_card(ui, &help, &(WidgetDef){"help", "Help", "The mouse and the keys (H)"}, PANEL_DARK)
            .clicked) {
        studio->dialog = DIALOG_HELP;
    }
    ui_text(ui, help, "?", TEXT_NAME(.colour = COLOUR_PANEL, .align = ALIGN_CENTRE));
}
