// The dashboard of a touch screen: W, A, S and D under the left thumb, and the rest under the
// right.
#include "screens/drive/drive.h"
#include "screens/shell/fingers.h"

static const float PITCH = 88, GAP = 8; // a key is 47 pixels on a screen 420 high
static const int KEYS_A_ROW = 4, MOST_KEYS = 20;

static void draw_key(Shell *shell, Vec2 corner, Key key, const char *meaning) {
    Ui *ui = &shell->ui;
    Rect rect = {corner.x, corner.y, PITCH - GAP, PITCH - GAP};
    WidgetId id = ui_id(FINGER_KEY_PREFIX "%s", key_code(key));
    ui_panel_face(ui, rect, keys_has(&shell->driver.down, key) ? PANEL_CHOSEN : PANEL_LIGHT);
    ui_touch(ui, rect, &(WidgetDef){id.text, meaning});
    rect = rect_inset(rect, 3, 12);
    ui_text(ui, cut_top(&rect, 32), ui_key_label(ui, key).text, TEXT_NAME(.align = ALIGN_CENTRE));
    ui_text(ui, rect, meaning, TEXT_STRONG(.align = ALIGN_CENTRE));
}

static void draw_right_key(Shell *shell, int *count, Key key, const char *meaning) {
    if (*count < MOST_KEYS) {
        int column = *count % KEYS_A_ROW, row = *count / KEYS_A_ROW;
        Rect area = shell->ui.area;
        draw_key(shell,
                 vec2(area.width - GAP - PITCH * (float)(column + 1),
                      area.height - GAP - PITCH * (float)(row + 1)),
                 key, meaning);
        ++*count;
    }
}

static void draw_readings(const Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    const Machine *machine = challenge_machine(drive->playing.challenge);
    int core = machine_core(machine);
    float speed = vec3_length(machine_part_velocity(machine, core));
    float height = machine_part_pose(machine, core).position.y - shell->job.level.layout.ground_y;
    WidgetId words = ui_id("%.1f m/s  %.1f m up", (double)speed, (double)height);
    Rect panel = {ui->area.width - SIZE_MARGIN - 220, 124, 220, 44};
    ui_panel(ui, panel, PANEL_LIGHT);
    ui_touch(ui, panel, &(WidgetDef){"speed", words.text, .role = WIDGET_MARK});
    ui_text(ui, panel, words.text, TEXT_IN(FONT_VALUE, 16, .align = ALIGN_CENTRE));
}

void drive_draw_touch_keys(const Drive *drive, Shell *shell) {
    static const struct {
        Key key;
        Vec2 at;
    } cluster[] = {{KEY_W, {1, 2}}, {KEY_A, {0, 1}}, {KEY_S, {1, 1}}, {KEY_D, {2, 1}}};
    static const struct {
        Hotkey hotkey;
        const char *meaning;
    } own[] = {{HOTKEY_CAMERA, "Camera"}, {HOTKEY_RESPAWN, "Respawn"}, {HOTKEY_PAUSE, "Pause"}};
    int count = 0;
    ARRAY_EACH (entry, &drive->keys) {
        int at = 0;
        while (at < COUNT_OF(cluster) && cluster[at].key != entry->key) {
            at++;
        }
        if (at < COUNT_OF(cluster)) {
            draw_key(shell,
                     vec2(SIZE_MARGIN + PITCH * cluster[at].at.x,
                          shell->ui.area.height - GAP - PITCH * cluster[at].at.y),
                     entry->key, entry->meaning);
        } else {
            draw_right_key(shell, &count, entry->key, entry->meaning);
        }
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        Key key = shell_key(shell, own[i].hotkey);
        if (key != KEY_NONE && !wiring_find(&drive->keys, key)) {
            draw_right_key(shell, &count, key, own[i].meaning);
        }
    }
    draw_readings(drive, shell);
}
