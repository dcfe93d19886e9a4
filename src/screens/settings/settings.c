// The player's preferences, laid out from their table. Each applies at once, and is kept.
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/sharing.h"
#include "ui/focus.h"
#include "ui/sheet.h"
#include "ui/typing.h"

static const float ROW = 56;

typedef struct {
    int tab;
    Sheet sheet;
} Settings;

static bool draw_choices(Ui *ui, Rect row, const Field *field, Preferences *preferences) {
    int count = 0;
    while (field->choices[count]) {
        count++;
    }
    row = rect_centred(cut_right(&row, 84 * (float)count), 84 * (float)count, SIZE_BUTTON);
    bool changed = false;
    for (int i = 0; i < count; i++) {
        WidgetId id = ui_id("%s.%s", field->key, field->choices[i]);
        WidgetId label = ui_id("%c%s", text_upper(field->choices[i][0]), field->choices[i] + 1);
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

static void draw_preferences(Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    int drawn = 0;
    for (int i = 0; i < preferences_table.count; i++) {
        const Field *field = &preferences_table.fields[i];
        if (!field->label) {
            continue;
        }
        if (drawn++ > 0) {
            ui_rule(ui, rest, ui_fit(ui, 4, 1));
        }
        if (draw_row(ui, cut_top(rest, ROW), field, &shell->profile.preferences)) {
            shell_save_preferences(shell);
        }
    }
}

static void draw_hotkey(Shell *shell, Rect row, Hotkey hotkey) {
    const HotkeyInfo *info = hotkey_info(hotkey);
    Key key = shell_key(shell, hotkey);
    Ui *ui = &shell->ui;
    bool listened = ui->typist == ui_key_of(info->id);
    bool changed = ui_key_field(ui, row, &(WidgetDef){info->id, info->label}, &key);
    // Esc gives up on any other, and is the way to put this one back.
    if (hotkey == HOTKEY_BACK && listened && !shell->pad_pressed &&
        ui->event.kind == EVENT_KEY_DOWN && ui->event.key == KEY_ESCAPE) {
        key = KEY_ESCAPE;
        changed = true;
    }
    Error why_not;
    if (!changed) {
        return;
    }
    if (!hotkeys_allow(&shell->profile.preferences.hotkeys, hotkey, key, &why_not)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        return;
    }
    Hotkey robbed = hotkeys_bind(&shell->profile.preferences.hotkeys, hotkey, key);
    if (robbed != HOTKEY_COUNT) {
        notice_show(&shell->notice, NOTICE_WARNING, "\"%s\" had that key, and now has none.",
                    hotkey_info(robbed)->label);
    }
    shell_save_preferences(shell);
}

static void draw_hotkeys(Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    int columns = rest->width > 900 ? 4 : 3, rows = (HOTKEY_COUNT + columns - 1) / columns;
    Rect head = cut_top(rest, SIZE_BUTTON);
    if (ui_button(ui, cut_right(&head, 170),
                  &(Button){"keys.reset", "Put them all back", .icon = ICON_RETRY})) {
        shell->profile.preferences.hotkeys = hotkeys_usual();
        shell_save_preferences(shell);
    }
    ui_text(ui, head,
            "Click one and press a key; Backspace leaves it with none. A machine's keys are set on "
            "its parts.",
            TEXT_BODY(.colour = COLOUR_MUTED));
    ui_rule(ui, rest, 8);
    const float line = 36;
    Rect grid = cut_top(rest, line * (float)rows);
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        Rect column = rect_column(grid, i / rows, columns, 12);
        cut_top(&column, line * (float)(i % rows));
        draw_hotkey(shell, cut_top(&column, line - 2), (Hotkey)i);
    }
}

static bool draw_errand(Ui *ui, Rect row, Button button, const char *heading, const char *help) {
    button.text = TEXT_BUTTON();
    bool clicked = ui_button(ui, rect_centred(cut_right(&row, 130), 130, 42), &button);
    row = rect_inset(row, 0, 6);
    ui_text(ui, cut_top(&row, 26), heading, TEXT_NAME());
    ui_text(ui, row, help, TEXT_BODY(.colour = COLOUR_MUTED));
    return clicked;
}

static void draw_profile(Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    if (draw_errand(ui, cut_top(rest, ROW),
                    (Button){"profile.export", "Export", .icon = ICON_SHARE}, "Take it with you",
                    "Your machines, designs, levels, packs, bests and settings, as one document")) {
        sharing_open_profile(shell);
    }
    ui_rule(ui, rest, 4);
    if (draw_errand(ui, cut_top(rest, ROW),
                    (Button){"profile.open", "Open file", .icon = ICON_GROUP}, "Bring one in",
                    "A profile, or a Contraption browser save. It adds to what you have")) {
        shell_choose_file(shell);
    }
    ui_rule(ui, rest, 4);
    if (draw_errand(ui, cut_top(rest, ROW),
                    (Button){"profile.import", "Paste", .icon = ICON_CLIPBOARD},
                    "Or from the clipboard", "Its code, its link or its text")) {
        window_request_paste(ui->window);
    }
}

static void pass(void *state, Shell *shell) {
    static const struct {
        Button button;
        void (*draw)(Shell *shell, Rect *rest);
        float width;
    } tabs[] = {{{"settings.game", "Game"}, draw_preferences, 840},
                {{"settings.keys", "Keys"}, draw_hotkeys, 1040},
                {{"settings.profile", "Profile"}, draw_profile, 840}};
    Settings *settings = state;
    Ui *ui = &shell->ui;
    Rect body, header = chrome_page(shell, "Settings", &body);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button button = tabs[i].button;
        button.look = BUTTON_DARK;
        button.text = TEXT_BUTTON();
        button.chosen = settings->tab == i;
        if (ui_button(ui, cut_left(&header, 110), &button)) {
            *settings = (Settings){.tab = i};
        }
        cut_left(&header, 6);
    }
    body = rect_centred(body, scalar_min(body.width, tabs[settings->tab].width), body.height);
    cut_top(&body, ui_fit(ui, 16, 2));
    cut_bottom(&body, ui_fit(ui, 16, 12));
    Rect page = ui_sheet_begin(ui, &settings->sheet, body), rest = rect_inset(page, 10, 0);
    tabs[settings->tab].draw(shell, &rest);
    ui_sheet_end(ui, &settings->sheet, "scroll", rest);
    ui_navigate(ui, "back");
}

static const HelpLine help_lines[] = {
    {"Moving a key"},
    {"Choose one, then press its new key", "Click"},
    {"Leave it with none", "Backspace"},
    {"Leave it as it was", "Esc"},
};

static const Help help = {
    "Settings",
    "Each applies at once, and is kept. Keys moves the game's own keys; a machine's are set on its "
    "parts in the studio. Profile takes all your work to another computer or browser.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen settings_screen = {sizeof(Settings), NULL, pass, NULL, .help = &help};
