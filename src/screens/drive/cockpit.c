// What a test gains in a level with air: the gauges, a first word of advice, and the hints.
#include "screens/drive/drive.h"
#include "screens/drive/gauges.h"
#include "screens/shell/brief.h"

static const HelpLine flying[] = {
    {"The lander"},
    {"Burn", "W, Up or Space"},
    {"Lean", "A, D or Left, Right"},
    {"On a gamepad", "Left stick, right trigger"},
    {"Start again", HELP_KEYS(HOTKEY_RESPAWN)},
    {"Sound on or off", HELP_KEYS(HOTKEY_SOUND)},
    {"To the studio", HELP_KEYS(HOTKEY_TEST)},
};

static const HelpLine looking[] = {
    {"Time and the camera"},
    {"Pause", HELP_KEYS(HOTKEY_PAUSE)},
    {"Hold to rewind", HELP_KEYS(HOTKEY_REWIND, HOTKEY_REWIND_TOO)},
    {"Slower, faster", HELP_KEYS(HOTKEY_SLOWER, HOTKEY_FASTER)},
    {"Near, whole cave, close", HELP_KEYS(HOTKEY_CAMERA)},
    {"Save a picture", HELP_KEYS(HOTKEY_PICTURE)},
};

static const Help help = {
    "Flying",
    "Land on the pad with the green lights while both needles are in the green. Any faster, and "
    "whatever you hit is a crash. The drifting specks and the glowing dye show the wind.",
    {HELP_COLUMN(flying), HELP_COLUMN(looking)}};

// The stock lander's keys each work several parts, whose names would tell a pilot nothing.
static void name_lander_keys(Drive *drive, const Blueprint *blueprint) {
    static const KeyEntry names[] = {{KEY_W, "Burn"}, {KEY_A, "Lean left"}, {KEY_D, "Lean right"}};
    bool has_stick = false;
    ARRAY_EACH (part, &blueprint->parts) {
        has_stick |= text_equal(part->id, "stick");
    }
    for (int i = 0; i < COUNT_OF(names) && has_stick; i++) {
        ARRAY_EACH (entry, &drive->keys) {
            *entry = entry->key == names[i].key ? names[i] : *entry;
        }
    }
}

void drive_enter_cockpit(Drive *drive, Shell *shell) {
    static const Key stand_ins[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE};
    const Job *job = &shell->job;
    shell->help = &help;
    drive->deck.is_waiting = job->from_list && drive->keys.count > 0 &&
                             shell->profile.listings.items[job->listing].record.finishes == 0;
    name_lander_keys(drive, &shell->job.editor.blueprint);
    for (int i = 0; i < COUNT_OF(stand_ins) && drive->keys.count > 0; i++) {
        keys_set(&drive->deck.machine_keys, stand_ins[i], true);
    }
}

// For as long as the clock waits.
static void draw_advice(Shell *shell) {
    Ui *ui = &shell->ui;
    const Job *job = &shell->job;
    const char *words =
        job->listing > 0 && listing_is_air_mail(&shell->profile.listings.items[job->listing - 1])
            ? job->level.brief
            : job->level.hint;
    TextStyle style = ui->compact ? TEXT_BODY() : TEXT_LEAD();
    style.colour = COLOUR_PANEL;
    float width = scalar_min(ui->area.width - 2 * ui_fit(ui, 340, 300), 424);
    Rect panel = {(ui->area.width - width) / 2, rect_bottom(chrome_top_bar(ui)) + 12, width,
                  ui_paragraph_height(ui, width - 28, words, style) + 20};
    ui_panel(ui, panel, PANEL_DARK);
    ui_touch(ui, panel, &(WidgetDef){"advice", words, .role = WIDGET_MARK});
    Rect rest = rect_inset(panel, 14, 10);
    ui_paragraph(ui, &rest, words, style);
}

void drive_draw_cockpit(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    Rect bar = chrome_top_bar(ui);
    float bottom = gauges_draw(drive_challenge(drive), ui,
                               vec2(rect_right(bar), bar.y + ui_fit(ui, 108, 104)));
    Rect corner = {rect_right(bar) - 92, bottom + 10, 92, SIZE_BUTTON};
    if (rect_bottom(corner) < drive->deck.top &&
        ui_button(ui, corner, &(Button){"brief", "Hints", .icon = ICON_BULB})) {
        drive->briefing = true;
    }
    if (drive->deck.is_waiting) {
        draw_advice(shell);
    }
}

void drive_draw_brief(Drive *drive, Shell *shell) {
    drive->briefing = !brief_dialog(shell, &drive->hints_shown);
}
