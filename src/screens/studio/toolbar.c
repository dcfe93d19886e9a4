#include "screens/studio/studio.h"

// One column of buttons, or on a compact screen two.
typedef struct {
    Rect rest, row;
    float side;
    int count;
} Bar;

static Rect next_place(const Ui *ui, Bar *bar) {
    int columns = ui->compact ? 2 : 1, column = bar->count++ % columns;
    if (column == 0) {
        bar->row = cut_top(&bar->rest, bar->side);
        cut_top(&bar->rest, 2);
    }
    return rect_column(bar->row, column, columns, 2);
}

// `key` is shown small in its corner.
static bool draw_tool(Ui *ui, Bar *bar, Button button, Key key) {
    Rect rect = next_place(ui, bar);
    button.icon_only = true;
    button.icon_size = 21;
    button.look = button.look == BUTTON_WELL ? BUTTON_BARE : button.look;
    bool clicked = ui_button(ui, rect, &button);
    if (key && !ui->by_finger) {
        Colour ink = button.look == BUTTON_BARE_DARK ? COLOUR_PANEL : COLOUR_INK;
        canvas_text(ui->canvas, vec2(rect_right(rect) - 3, rect_bottom(rect) - 8),
                    ui_key_label(ui, key).text,
                    TEXT_IN(FONT_VALUE, 9, .colour = ink, .align = ALIGN_RIGHT));
    }
    return clicked;
}

static void draw_divider(Ui *ui, Bar *bar) {
    if (!ui->compact) {
        Rect line = rect_inset(cut_top(&bar->rest, 7), 4, 0);
        ui_rule(ui, &line, 2);
    }
}

static void draw_tools(Studio *studio, Shell *shell, Bar *bar) {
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
        if (draw_tool(&shell->ui, bar, button, shell_key(shell, (Hotkey)(HOTKEY_PLACE + i)))) {
            studio_use_tool(studio, shell, (Tool)i);
            studio->drawer = i == TOOL_PAINT ? DRAWER_NONE : studio->drawer;
        }
    }
}

static void draw_drawer_buttons(Studio *studio, Ui *ui, Bar *bar) {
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
        if (draw_tool(ui, bar, button, KEY_NONE)) {
            studio->drawer = studio->drawer == (Drawer)i ? DRAWER_NONE : (Drawer)i;
            studio->drawer_sheet = (Sheet){0};
        }
    }
}

// On a compact screen these two join the toolbar.
static void draw_brief_and_help(Studio *studio, Shell *shell, Bar *bar) {
    Ui *ui = &shell->ui;
    WidgetId hint = help_hint(shell);
    Rect help = {SIZE_MARGIN, ui->area.height - 18 - 38, 52, 38};
    if (ui->compact) {
        if (draw_tool(ui, bar, (Button){"brief", "Brief", .icon = ICON_FLAG}, KEY_NONE)) {
            studio->dialog = DIALOG_BRIEF;
        }
        help_button(shell, next_place(ui, bar), BUTTON_BARE);
        return;
    }
    if (ui_card(ui, &help, &(WidgetDef){"help", "Help", hint.text}, PANEL_DARK).clicked) {
        help_open(shell);
    }
    ui_text(ui, help, "?", TEXT_NAME(.colour = COLOUR_PANEL, .align = ALIGN_CENTRE));
}

void studio_draw_toolbar(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    Rect panel = studio->places.toolbar;
    ui_panel(ui, panel, PANEL_LIGHT);
    Bar bar = {.rest = rect_grown(panel, -ui_fit(ui, 6, 5))};
    bar.side = ui_fit(ui, 40, (bar.rest.height + 2) / 6 - 2);
    draw_tools(studio, shell, &bar);
    draw_divider(ui, &bar);
    Button mirror = {"mirror", "Mirror", "Mirror: build and set up both sides at once", ICON_MIRROR,
                     .look = editor->mirror ? BUTTON_BARE_DARK : BUTTON_BARE};
    if (draw_tool(ui, &bar, mirror, shell_key(shell, HOTKEY_MIRROR))) {
        editor->mirror = !editor->mirror;
    }
    draw_divider(ui, &bar);
    WidgetId undo_hint = ui_id("Undo (%s)", shell_shortcut_label(shell, HOTKEY_UNDO).text);
    WidgetId redo_hint = ui_id("Redo (%s)", shell_shortcut_label(shell, HOTKEY_REDO).text);
    Button undo = {"undo", "Undo", undo_hint.text, ICON_UNDO,
                   .disabled = !history_can_undo(&editor->history)};
    if (draw_tool(ui, &bar, undo, KEY_NONE)) {
        editor_undo(editor);
    }
    Button redo = {"redo", "Redo", redo_hint.text, ICON_REDO,
                   .disabled = !history_can_redo(&editor->history)};
    if (draw_tool(ui, &bar, redo, KEY_NONE)) {
        editor_redo(editor);
    }
    draw_divider(ui, &bar);
    draw_drawer_buttons(studio, ui, &bar);
    draw_brief_and_help(studio, shell, &bar);
}
