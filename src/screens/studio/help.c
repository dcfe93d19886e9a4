#include "screens/studio/studio.h"
#include "ui/menu.h"

// A line with no keys and no words for them is a heading.
typedef struct {
    const char *does;
    const char *words;
    Key keys[4]; // by position, so shown as the player's layout has them
} HelpLine;

static const HelpLine building[] = {
    {"Building"},
    {"Place, select, delete, paint", .keys = {KEY_1, KEY_2, KEY_3, KEY_4}},
    {"A row or a slab", "Drag"},
    {"A column, straight out", "Shift+drag"},
    {"Turn, tip, roll (Shift: back)", .keys = {KEY_R, KEY_T, KEY_Y}},
    {"Delete the part pointed at", .keys = {KEY_X}},
    {"Take another like it", .keys = {KEY_Q}},
    {"Mirror", .keys = {KEY_M}},
    {"Find a part", .keys = {KEY_SLASH}},
    {"Undo", "Ctrl+Z"},
    {"Redo", "Ctrl+Y"},
    {"Test"},
    {"Studio or test", .keys = {KEY_TAB}},
    {"Respawn, camera, pause", .keys = {KEY_K, KEY_C, KEY_P}},
};

static const HelpLine arranging[] = {
    {"Selection"},
    {"Add a part to it", "Shift+click"},
    {"Move it (or drag it)", .keys = {KEY_LEFT, KEY_UP, KEY_DOWN, KEY_RIGHT}},
    {"Raise or lower it", .keys = {KEY_PAGE_UP, KEY_PAGE_DOWN}},
    {"Copy, paste, duplicate", "Ctrl+C V D"},
    {"Paste where it was", "Ctrl+Shift+V"},
    {"Group", "Ctrl+G"},
    {"Camera"},
    {"Orbit (or Alt+drag)", "Right drag"},
    {"Orbit by keys", .keys = {KEY_W, KEY_A, KEY_S, KEY_D}},
    {"Pan (or orbit with Shift)", "Middle drag"},
    {"Zoom", "Wheel"},
    {"Frame the selection", .keys = {KEY_F}},
    {"Slice lower, higher", .keys = {KEY_BRACKET_LEFT, KEY_BRACKET_RIGHT}},
};

static void draw_cap_right(Ui *ui, Rect *row, const char *label) {
    Rect cap = cut_right(row, ui_keycap_width(ui, label));
    ui_keycap_left(ui, &cap, label, false, 0);
    cut_right(row, 3);
}

static void draw_column(Ui *ui, Rect rest, const HelpLine *lines, int count) {
    for (const HelpLine *line = lines; line < lines + count; line++) {
        Rect row = cut_top(&rest, 29);
        if (!line->words && !line->keys[0]) {
            ui_label(ui, rect_moved(row, 0, 4), line->does);
            continue;
        }
        if (line->words) {
            draw_cap_right(ui, &row, line->words);
        }
        for (int i = COUNT_OF(line->keys) - 1; i >= 0; i--) {
            if (line->keys[i]) {
                draw_cap_right(ui, &row, ui_key_label(ui, line->keys[i]).text);
            }
        }
        ui_text(ui, row, line->does, TEXT_LEAD());
    }
}

void studio_draw_help(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect inside = ui_dialog(ui, "Mouse and keys", vec2(760, 504), &closed);
    draw_column(ui, rect_column(inside, 0, 2, 48), building, COUNT_OF(building));
    draw_column(ui, rect_column(inside, 1, 2, 48), arranging, COUNT_OF(arranging));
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
void studio_draw_coach(const Studio *studio, Shell *shell, float bottom) {
    Ui *ui = &shell->ui;
    if (has_finished_any(&shell->profile) || shell->notice.seconds_left > 0 ||
        studio->tool != TOOL_PLACE || studio->held.parts.count > 0 ||
        studio->survey.refusals.count > 0) {
        return;
    }
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    int motors = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        motors += part->type->actuator.kind != ACTUATOR_NONE;
    }
    KeyLabel mirror = ui_key_label(ui, KEY_M), test = ui_key_label(ui, KEY_TAB);
    Tag tag = {ICON_BULB, "Ready to try it?", NULL, test.text, "Test", COLOUR_READS_TEXT};
    if (blueprint->parts.count <= 1) {
        tag.text = "Pick a part, then click a side of the core.";
        tag.key = "Right drag";
        tag.action = "Look round";
    } else if (motors < 3) {
        tag.text = "Put wheels on the sides of your frame.";
        tag.key = shell->job.editor.mirror ? NULL : mirror.text;
        tag.action = "Both sides at once";
    }
    Vec2 size = ui_tag_size(ui, &tag);
    ui_tag(ui, (Rect){(ui->area.width - size.x) / 2, bottom - size.y, size.x, size.y}, &tag);
}
