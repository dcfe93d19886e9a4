// The dashboard of a touch screen: W, A, S and D under the left thumb, and the rest under the
// right.
#include "screens/drive/drive.h"
#include "screens/shell/touch_key.h"

static const float GAP = 6;
static const int KEYS_A_ROW = 6, MOST_KEYS = 24;

static Vec2 pitch_of(const Ui *ui) {
    return ui->compact ? vec2(72, 56) : vec2(88, 88);
}

// `column` counts from the left edge, or if it is negative, from the right. Returns its top.
static float draw_key(Shell *shell, int column, int row, TouchKey key) {
    Ui *ui = &shell->ui;
    Vec2 pitch = pitch_of(ui);
    Rect bar = chrome_top_bar(ui);
    Rect rect = {(column < 0 ? rect_right(bar) + GAP : bar.x) + pitch.x * (float)column,
                 ui->area.height - GAP - pitch.y * (float)(row + 1), pitch.x - GAP, pitch.y - GAP};
    touch_key_draw(shell, rect, key);
    return rect.y;
}

static float draw_right_key(Shell *shell, int *count, TouchKey key) {
    if (key.key == KEY_NONE || *count == MOST_KEYS) {
        return shell->ui.area.height;
    }
    int place = (*count)++;
    return draw_key(shell, -1 - place % KEYS_A_ROW, place / KEYS_A_ROW, key);
}

static void draw_readings(const Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    const Machine *machine = challenge_machine(drive_challenge(drive));
    int core = machine_core(machine);
    float speed = vec3_length(machine_part_velocity(machine, core));
    float height = machine_part_pose(machine, core).position.y - shell->job.level.layout.ground_y;
    WidgetId words = ui_id("%.1f m/s  %.1f m up", (double)speed, (double)height);
    Rect bar = chrome_top_bar(ui);
    Rect panel = {rect_right(bar) - 220, bar.y + (shell->job.listing == JOB_YARD ? 67.0f : 104),
                  220, ui_fit(ui, 44, 30)};
    ui_panel(ui, panel, PANEL_LIGHT);
    ui_touch(ui, panel, &(WidgetDef){"speed", words.text, .role = WIDGET_MARK});
    ui_text(ui, panel, words.text, TEXT_IN(FONT_VALUE, 15, .align = ALIGN_CENTRE));
}

float drive_draw_touch_keys(const Drive *drive, Shell *shell) {
    static const struct {
        Key key;
        int column, row;
    } cluster[] = {{KEY_A, 0, 0}, {KEY_D, 2, 0}, {KEY_S, 1, 0}, {KEY_W, 1, 1}};
    // A pilot burns while leaning, so W goes to the other thumb.
    bool has_air = shell->job.level.layout.has_air;
    int clustered = COUNT_OF(cluster) - has_air;
    const Deck *deck = &drive->deck;
    const TouchKey own[] = {
        {deck_lock(deck) ? KEY_NONE : deck_rewind_key(deck, shell), "Rewind", ICON_REWIND},
        {deck_key(deck, shell, HOTKEY_PAUSE), "Pause", ICON_PAUSE},
        {deck_key(deck, shell, HOTKEY_RESPAWN), "Respawn", ICON_RETRY},
        {deck_key(deck, shell, HOTKEY_CAMERA), "Camera", ICON_EYE},
        {drive->last.setup.kind ? deck_key(deck, shell, HOTKEY_RERUN) : KEY_NONE, "Last run",
         ICON_GHOST},
    };
    int count = 0;
    float top = shell->ui.area.height;
    ARRAY_EACH (entry, &drive->keys) {
        int at = 0;
        while (at < clustered && cluster[at].key != entry->key) {
            at++;
        }
        if (at < clustered) {
            top = scalar_min(top, draw_key(shell, cluster[at].column, cluster[at].row,
                                           (TouchKey){entry->key, entry->meaning}));
        } else if (count < MOST_KEYS - COUNT_OF(own)) {
            top = scalar_min(top,
                             draw_right_key(shell, &count, (TouchKey){entry->key, entry->meaning}));
        }
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        top = scalar_min(top, draw_right_key(shell, &count, own[i]));
    }
    if (!has_air) {
        draw_readings(drive, shell);
    }
    return top;
}
