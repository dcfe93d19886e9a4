#include "screens/studio/studio.h"
#include "ui/menu.h"

// A line with no keys and no words for them is a heading.
typedef struct {
    const char *does;
    const char *words;
    int count;
    Hotkey keys[4];
} HelpLine;

static const HelpLine building[] = {
    {"Building"},
    {"Place, select, delete, paint", .count = 4,
     .keys = {HOTKEY_PLACE, HOTKEY_SELECT, HOTKEY_DELETE_TOOL, HOTKEY_PAINT}},
    {"A row or a slab", "Drag"},
    {"A column, straight out", "Shift+drag"},
    {"Turn, tip, roll (Shift: back)", .count = 3, .keys = {HOTKEY_TURN, HOTKEY_TIP, HOTKEY_ROLL}},
    {"Delete the part pointed at", .count = 1, .keys = {HOTKEY_REMOVE}},
    {"Take another like it", .count = 1, .keys = {HOTKEY_TAKE}},
    {"Mirror", .count = 1, .keys = {HOTKEY_MIRROR}},
    {"Find a part", .count = 1, .keys = {HOTKEY_FIND}},
    {"Work the panels by keys", .count = 1, .keys = {HOTKEY_PANELS}},
    {"Undo", .count = 1, .keys = {HOTKEY_UNDO}},
    {"Redo", .count = 1, .keys = {HOTKEY_REDO}},
    {"Test"},
    {"Studio or test", .count = 1, .keys = {HOTKEY_TEST}},
    {"Respawn, camera, pause", .count = 3, .keys = {HOTKEY_RESPAWN, HOTKEY_CAMERA, HOTKEY_PAUSE}},
};

static const HelpLine arranging[] = {
    {"Selection"},
    {"Add a part to it", "Shift+click"},
    {"Move it (or drag it)", .count = 4,
     .keys = {HOTKEY_MOVE_LEFT, HOTKEY_MOVE_AWAY, HOTKEY_MOVE_NEAR, HOTKEY_MOVE_RIGHT}},
    {"Raise or lower it", .count = 2, .keys = {HOTKEY_RAISE, HOTKEY_LOWER}},
    {"Copy, cut, paste", .count = 3, .keys = {HOTKEY_COPY, HOTKEY_CUT, HOTKEY_PASTE}},
    {"Duplicate", .count = 1, .keys = {HOTKEY_DUPLICATE}},
    {"Paste where it was", "Shift+paste"},
    {"Group", .count = 1, .keys = {HOTKEY_GROUP}},
    {"Camera"},
    {"Orbit (or Alt+drag)", "Right drag"},
    {"Orbit by keys", .count = 4,
     .keys = {HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT}},
    {"Pan (or orbit with Shift)", "Middle drag"},
    {"Zoom", "Wheel"},
    {"Frame the selection", .count = 1, .keys = {HOTKEY_FRAME}},
    {"Slice lower, higher", .count = 2, .keys = {HOTKEY_SLICE_LOWER, HOTKEY_SLICE_HIGHER}},
};

static const HelpLine touching[] = {
    {"Fingers"},
    {"Place, select, delete or paint", "Tap"},
    {"A row, a slab or a box", "Drag"},
    {"Scroll a panel or the rack", "Swipe"},
};

static const HelpLine gripping[] = {
    {"Camera by touch"},
    {"Orbit", "Two fingers"},
    {"Zoom", "Pinch"},
    {"Pan", "Three fingers"},
};

static void draw_cap_right(Ui *ui, Rect *row, const char *label) {
    Rect cap = cut_right(row, ui_keycap_width(ui, label));
    ui_keycap_left(ui, &cap, label, false, 0);
    cut_right(row, 3);
}

// Returns what is left of `rest`.
static Rect draw_column(Shell *shell, Rect rest, const HelpLine *lines, int count) {
    Ui *ui = &shell->ui;
    for (const HelpLine *line = lines; line < lines + count; line++) {
        Rect row = cut_top(&rest, 29);
        if (!line->words && line->count == 0) {
            ui_label(ui, rect_moved(row, 0, 4), line->does);
            continue;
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
    return rest;
}

void studio_draw_help(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest =
        ui_dialog(ui, ui->by_finger ? "Touch and keys" : "Mouse and keys", vec2(760, 533), &closed);
    rest = ui_page_begin(ui, &studio->help_sheet, rest);
    if (ui->by_finger) {
        draw_column(shell, rect_column(rest, 0, 2, 48), touching, COUNT_OF(touching));
        rest.y = draw_column(shell, rect_column(rest, 1, 2, 48), gripping, COUNT_OF(gripping)).y;
    }
    float left = draw_column(shell, rect_column(rest, 0, 2, 48), building, COUNT_OF(building)).y;
    rest = draw_column(shell, rect_column(rest, 1, 2, 48), arranging, COUNT_OF(arranging));
    rest.y = scalar_max(rest.y, left);
    ui_page_end(ui, &studio->help_sheet, "help.scroll", rest);
    ui_scroll_by_arrows(ui, &studio->help_sheet.scroll);
    ui_arrived(ui);
    studio->dialog = closed ? DIALOG_NONE : DIALOG_HELP;
}

static bool has_finished_any(const Profile *profile) {
    ARRAY_EACH (listing, &profile->listings) {
        if (listing->record.finishes > 0) {
            return true;
        }
    }
    return false;
}

// Until their first win, a newcomer is told the next thing to try.
Rect studio_draw_coach(const Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    if (shell->glimpse.wanted || has_finished_any(&shell->profile) ||
        shell->notice.seconds_left > 0 || studio->tool != TOOL_PLACE ||
        studio->held.parts.count > 0 || studio->survey.refusals.count > 0) {
        return (Rect){0};
    }
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    int motors = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        motors += part->type->actuator.kind != ACTUATOR_NONE;
    }
    KeyLabel mirror = shell_key_label(shell, HOTKEY_MIRROR),
             test = shell_key_label(shell, HOTKEY_TEST);
    Tag tag = {ICON_BULB, "Ready to try it?", NULL, test.text, "Test", COLOUR_READS_TEXT};
    if (blueprint->parts.count <= 1) {
        tag.text = "Pick a part, then click a side of the core.";
        tag.key = ui->by_finger ? "Two fingers" : "Right drag";
        tag.action = "Look round";
    } else if (motors < 3) {
        tag.text = "Put wheels on the sides of your frame.";
        tag.key = shell->job.editor.mirror ? NULL : mirror.text;
        tag.action = "Both sides at once";
    }
    tag.widest = studio->places.clear.width;
    if ((ui->by_finger && blueprint->parts.count > 1) || ui_tag_size(ui, &tag).x > tag.widest) {
        tag.key = NULL;
    }
    Vec2 size = ui_tag_size(ui, &tag);
    Rect place = studio_tag_place(studio, ui, size, ui->area.height);
    ui_tag(ui, place, &tag);
    return place;
}
