// World mode's toolbar: its four tools, undo and redo.

#include "screens/world/world_screen.h"

static bool draw_tool(Shell *shell, Rect *rest, Button button) {
    float side = ui_fit(&shell->ui, 40, 36);
    button.icon_only = true;
    button.icon_size = 21;
    button.look = BUTTON_BARE;
    bool clicked = ui_button(&shell->ui, cut_top(rest, side), &button);
    cut_top(rest, 2);
    return clicked;
}

void world_draw_toolbar(WorldScreen *screen, Shell *shell) {
    static const Button tools[WORLD_TOOL_COUNT] = {
        {"tool.place", "Place", "Place: click, or drag a box or a line", ICON_CUBE},
        {"tool.select", "Select", "Select a machine, a crate or a marker", ICON_CURSOR},
        {"tool.erase", "Erase", "Erase: click anything, or drag over blocks", ICON_TRASH},
        {"tool.paint", "Paint", "Paint: give blocks another material", ICON_BRUSH},
    };
    Ui *ui = &shell->ui;
    const WorldHands *hands = &shell->visit->hands;
    Rect bar = chrome_top_bar(ui);
    float side = ui_fit(ui, 40, 36), height = 6 * (side + 2) + 10;
    Rect panel = {bar.x, scalar_max(rect_bottom(bar) + 8, (ui->area.height - height) / 2 - 40),
                  side + 12, height};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_grown(panel, -6);
    for (int i = 0; i < WORLD_TOOL_COUNT; i++) {
        Button button = tools[i];
        WidgetId hint =
            ui_id("%s (%s)", button.hint, shell_key_label(shell, (Hotkey)(HOTKEY_PLACE + i)).text);
        button.hint = hint.text;
        button.chosen = screen->tool == (WorldTool)i;
        screen->tool = draw_tool(shell, &rest, button) ? (WorldTool)i : screen->tool;
    }
    WidgetId undo = ui_id("Undo (%s)", shell_shortcut_label(shell, HOTKEY_UNDO).text);
    WidgetId redo = ui_id("Redo (%s)", shell_shortcut_label(shell, HOTKEY_REDO).text);
    if (draw_tool(shell, &rest,
                  (Button){"undo", "Undo", undo.text, ICON_UNDO, .disabled = !hands->undo.count})) {
        visit_undo(shell, false);
    }
    if (draw_tool(shell, &rest,
                  (Button){"redo", "Redo", redo.text, ICON_REDO, .disabled = !hands->redo.count})) {
        visit_undo(shell, true);
    }
}
