// The player's preferences, laid out from their table. Each applies at once, and is kept.
#include "screens/shell/chrome.h"
#include "screens/shell/sharing.h"
#include "ui/focus.h"
#include "ui/typing.h"

#include <ctype.h>

static const float ROW = 56;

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
    Rect words = rect_inset(row, 0, 6);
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

static void draw_preferences(Shell *shell, Rect body) {
    Ui *ui = &shell->ui;
    int count = 0;
    for (int i = 0; i < preferences_table.count; i++) {
        count += preferences_table.fields[i].label != NULL;
    }
    Rect panel = {rect_centre(body).x - 400, body.y, 800, (ROW + 9) * (float)count + 15};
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
}

static void draw_hotkey(Shell *shell, Rect row, Hotkey hotkey) {
    const HotkeyInfo *info = hotkey_info(hotkey);
    Key key = shell_key(shell, hotkey);
    if (!ui_key_field(&shell->ui, row, &(WidgetDef){info->id, info->label}, &key) ||
        shell->pad_pressed) {
        return;
    }
    Hotkey robbed = hotkeys_bind(&shell->profile.preferences.hotkeys, hotkey, key);
    if (robbed != HOTKEY_COUNT) {
        notice_show(&shell->notice, NOTICE_WARNING, "\"%s\" had that key, and now has none.",
                    hotkey_info(robbed)->label);
    }
    shell_save_preferences(shell);
}

static void draw_hotkeys(Shell *shell, Rect body) {
    const int columns = 4, rows = (HOTKEY_COUNT + columns - 1) / columns;
    const float line = 40;
    Ui *ui = &shell->ui;
    Rect panel = {rect_centre(body).x - 520, body.y, 1040, line * (float)rows + 96};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 24, 20), foot = cut_bottom(&rest, SIZE_BUTTON);
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        Rect column = rect_column(rest, i / rows, columns, 12);
        cut_top(&column, line * (float)(i % rows));
        draw_hotkey(shell, cut_top(&column, line - 6), (Hotkey)i);
    }
    if (ui_button(ui, cut_right(&foot, 170),
                  &(Button){"keys.reset", "Put them all back", .icon = ICON_RETRY})) {
        shell->profile.preferences.hotkeys = hotkeys_usual();
        shell_save_preferences(shell);
    }
    ui_text(ui, foot,
            "Click one and press a key; Backspace leaves it with none. A machine's keys are set on "
            "its parts.",
            TEXT_BODY(.colour = COLOUR_MUTED));
}

static bool draw_errand(Ui *ui, Rect row, Button button, const char *heading, const char *help) {
    button.text = TEXT_BUTTON();
    bool clicked = ui_button(ui, rect_centred(cut_right(&row, 130), 130, 42), &button);
    row = rect_inset(row, 0, 6);
    ui_text(ui, cut_top(&row, 26), heading, TEXT_NAME());
    ui_text(ui, row, help, TEXT_BODY(.colour = COLOUR_MUTED));
    return clicked;
}

static void draw_profile(Shell *shell, Rect body) {
    Ui *ui = &shell->ui;
    Rect panel = {rect_centre(body).x - 400, body.y, 800, 2 * ROW + 33};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 24, 12);
    if (draw_errand(ui, cut_top(&rest, ROW),
                    (Button){"profile.export", "Export", .icon = ICON_SHARE}, "Take it with you",
                    "Your machines, designs, levels, packs, bests and settings, as one document")) {
        sharing_open_profile(shell);
    }
    ui_rule(ui, &rest, 4);
    if (draw_errand(
            ui, rest, (Button){"profile.import", "Paste", .icon = ICON_CLIPBOARD}, "Bring one in",
            "Paste or drop a profile, or a Contraption browser save. It adds to what you have")) {
        window_request_paste(ui->window);
    }
}

static void pass(void *state, Shell *shell) {
    static const struct {
        Button button;
        void (*draw)(Shell *shell, Rect body);
    } tabs[] = {{{"settings.game", "Game"}, draw_preferences},
                {{"settings.keys", "Keys"}, draw_hotkeys},
                {{"settings.profile", "Profile"}, draw_profile}};
    int *tab = state;
    Ui *ui = &shell->ui;
    Rect body, header = chrome_page(shell, "Settings", &body);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button button = tabs[i].button;
        button.look = BUTTON_DARK;
        button.text = TEXT_BUTTON();
        button.chosen = *tab == i;
        *tab = ui_button(ui, cut_left(&header, 110), &button) ? i : *tab;
        cut_left(&header, 6);
    }
    cut_top(&body, 16);
    tabs[*tab].draw(shell, body);
    ui_navigate(ui, "back");
}

const Screen settings_screen = {sizeof(int), NULL, pass, NULL};
