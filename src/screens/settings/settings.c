// The player's preferences, laid out from their table. Each applies at once, and is kept.
#include "screens/shell/chrome.h"
#include "ui/focus.h"

#include <ctype.h>

static const float ROW = 64;

static bool draw_choices(Ui *ui, Rect row, const Field *field, Preferences *preferences) {
    int count = 0;
    while (field->choices[count]) {
        count++;
    }
    row = rect_centred(cut_right(&row, 90 * (float)count), 90 * (float)count, SIZE_BUTTON);
    bool changed = false;
    for (int i = 0; i < count; i++) {
        WidgetId id = ui_id("%s.%s", field->key, field->choices[i]);
        WidgetId label = ui_id("%c%s", toupper(field->choices[i][0]), field->choices[i] + 1);
        Button button = {id.text, label.text, .chosen = (int)field_number(field, preferences) == i};
        if (ui_button(ui, rect_column(row, i, count, 4), &button)) {
            field_set_number(field, preferences, (float)i);
            changed = true;
        }
    }
    return changed;
}

static bool draw_row(Ui *ui, Rect row, const Field *field, Preferences *preferences) {
    Rect words = rect_inset(row, 0, 10);
    ui_text(ui, cut_top(&words, 26), field->label, TEXT_NAME());
    ui_text(ui, words, field->help, TEXT_BODY(.colour = COLOUR_MUTED));
    if (field->type == FIELD_CHOICE) {
        return draw_choices(ui, row, field, preferences);
    }
    bool on = field_number(field, preferences) > 0;
    bool flipped = ui_switch(ui, row, &(WidgetDef){field->key, field->label}, on);
    field_set_number(field, preferences, on != flipped);
    return flipped;
}

static void pass(void *state, Shell *shell) {
    (void)state;
    Ui *ui = &shell->ui;
    Rect body;
    chrome_page(shell, "Settings", &body);
    int count = 0;
    for (int i = 0; i < preferences_table.count; i++) {
        count += preferences_table.fields[i].label != NULL;
    }
    Rect panel = {rect_centre(body).x - 360, body.y + 16, 720, (ROW + 9) * (float)count + 15};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 24, 12);
    for (int i = 0; i < preferences_table.count; i++) {
        const Field *field = &preferences_table.fields[i];
        if (!field->label) {
            continue;
        }
        if (draw_row(ui, cut_top(&rest, ROW), field, &shell->profile.preferences)) {
            shell_save_preferences(shell);
        }
        if (--count > 0) {
            ui_rule(ui, &rest, 4);
        }
    }
    ui_navigate(ui, "back");
}

const Screen settings_screen = {1, NULL, pass, NULL};
