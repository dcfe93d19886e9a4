#include "screens/shell/help.h"

#include "ui/menu.h"

static const float WIDTH = 760, LINE = 29, COLUMN_GAP = 48;
static const float DIALOG_RIM = 24, DIALOG_HEAD = 98; // what ui_dialog keeps for itself
static const float ABOUT_GAP = 6;

const HelpLine help_menus[] = {
    {"Menus"},
    {"Move between controls",
     HELP_KEYS(HOTKEY_MENU_LEFT, HOTKEY_MENU_UP, HOTKEY_MENU_DOWN, HOTKEY_MENU_RIGHT)},
    {"The next control", HELP_KEYS(HOTKEY_MENU_NEXT)},
    {"Choose", HELP_KEYS(HOTKEY_CHOOSE)},
    {"Back", HELP_KEYS(HOTKEY_BACK)},
};

const HelpLine help_camera_by_touch[] = {
    {"Camera by touch"},
    {"Orbit", "Two fingers"},
    {"Zoom", "Pinch"},
    {"Pan", "Three fingers"},
};

// ---- Asking for it

void help_open(Shell *shell) {
    shell->helping = shell->help != NULL;
    shell->help_sheet = (Sheet){0};
}

static bool machine_has_the_key(const Shell *shell) {
    return shell_machine_has(shell, shell_key(shell, HOTKEY_HELP));
}

WidgetId help_hint(const Shell *shell) {
    bool is_free = shell_key(shell, HOTKEY_HELP) != KEY_NONE && !machine_has_the_key(shell);
    return ui_id("Help (%s)", is_free ? shell_key_label(shell, HOTKEY_HELP).text : "F1");
}

void help_button(Shell *shell, Rect rect, ButtonLook look) {
    WidgetId hint = help_hint(shell);
    Button button = {"help", "?", hint.text, .look = look, .text = TEXT_NAME()};
    if (shell->help && ui_button(&shell->ui, rect, &button)) {
        help_open(shell);
    }
}

// A key that the machine uses is left to the machine.
static bool takes_a_key(Shell *shell) {
    const Event *press = ui_peek(&shell->ui, EVENT_KEY_DOWN);
    return press && !shell_machine_has(shell, shell->pressed) &&
           (ui_key(&shell->ui, KEY_F1) || shell_hotkey(shell, HOTKEY_HELP));
}

// ---- Showing it

static void draw_cap_right(Ui *ui, Rect *row, const char *label) {
    Rect cap = cut_right(row, ui_keycap_width(ui, label));
    ui_keycap_left(ui, &cap, label, false, 0);
    cut_right(row, 3);
}

static void draw_line(Shell *shell, Rect row, const HelpLine *line) {
    Ui *ui = &shell->ui;
    if (!line->words && line->count == 0) {
        ui_label(ui, rect_moved(row, 0, 4), line->does);
        return;
    }
    if (line->words) {
        draw_cap_right(ui, &row, line->words);
    }
    for (int i = line->count - 1; i >= 0; i--) {
        Hotkey key = line->keys[i];
        draw_cap_right(ui, &row,
                       key >= HOTKEY_UNDO ? shell_shortcut_label(shell, key).text
                                          : shell_key_label(shell, key).text);
    }
    ui_text(ui, row, line->does, TEXT_LEAD());
}

static float height_of(const HelpColumn *pair) {
    return LINE * (float)int_max(pair[0].count, pair[1].count);
}

static void draw_pair(Shell *shell, Rect *rest, const HelpColumn *pair) {
    Rect band = cut_top(rest, height_of(pair));
    for (int side = 0; side < 2; side++) {
        Rect column = rect_column(band, side, 2, COLUMN_GAP);
        for (int i = 0; i < pair[side].count; i++) {
            draw_line(shell, cut_top(&column, LINE), &pair[side].lines[i]);
        }
    }
}

static float dialog_height(Ui *ui, const Help *help) {
    float about = help->about ? ABOUT_GAP + ui_paragraph_height(ui, WIDTH - 2 * DIALOG_RIM,
                                                                help->about, TEXT_LEAD())
                              : 0;
    return DIALOG_HEAD + about + (ui->by_finger ? height_of(help->by_touch) : 0) +
           height_of(help->columns);
}

static void draw_dialog(Shell *shell, const Help *help) {
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest = ui_dialog(ui, help->heading, vec2(WIDTH, dialog_height(ui, help)), &closed);
    rest = ui_page_begin(ui, &shell->help_sheet, rest);
    if (help->about) {
        ui_paragraph(ui, &rest, help->about, TEXT_LEAD());
        cut_top(&rest, ABOUT_GAP);
    }
    if (ui->by_finger) {
        draw_pair(shell, &rest, help->by_touch);
    }
    draw_pair(shell, &rest, help->columns);
    ui_page_end(ui, &shell->help_sheet, "help.scroll", rest);
    ui_scroll_by_arrows(ui, &shell->help_sheet.scroll);
    ui_arrived(ui);
    shell->helping = !closed && !takes_a_key(shell);
}

void help_pass(Shell *shell) {
    Ui *ui = &shell->ui;
    // Not over another dialog, nor in the middle of a drag.
    if (shell->help && !shell->helping && ui->veils == 0 && !ui->active && takes_a_key(shell)) {
        help_open(shell);
    }
    if (shell->help && shell->helping) {
        draw_dialog(shell, shell->help);
    }
}
