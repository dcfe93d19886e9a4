// What Play mode shows over the world: the keys that work just now, as a legend or, on a touch
// screen, as buttons.

#include "screens/shell/touch_key.h"
#include "screens/world/world_screen.h"

#define TOUCH_PITCH 66.0f
#define LEGEND_LINE 30.0f
#define LEGEND_GAP 14.0f

enum {
    MOST_KEYS = 20,
    TOUCH_ROW = 8, // keys under the right thumb
};

typedef struct {
    TouchKey items[MOST_KEYS];
    KeyLabel labels[MOST_KEYS];
    int count;
} Keys;

static void add_hotkey(Keys *keys, const WorldScreen *screen, const Shell *shell, Hotkey hotkey,
                       TouchKey look) {
    look.key = shell_key(shell, hotkey);
    if (look.key != KEY_NONE && !wiring_find(&screen->keys, look.key)) {
        keys->items[keys->count++] = look;
    }
}

// Getting in and out is the one thing for which a gamepad has a button of its own.
static KeyLabel label_of(const WorldScreen *screen, const Shell *shell, Key key) {
    static const KeyLabel buttons[] = {{"Pad south"}, {"Pad east"}, {"Pad west"}, {"Pad north"}};
    bool boards = key == shell_key(shell, HOTKEY_BOARD) && !wiring_find(&screen->keys, key);
    return boards && shell->ui.by_pad ? buttons[world_boarding_button(screen) - PAD_SOUTH]
                                      : ui_key_label(&shell->ui, key);
}

static Keys keys_of(const WorldScreen *screen, const Shell *shell, bool driving, bool in_reach) {
    Keys keys = {0};
    if (driving) {
        for (; keys.count < int_min(screen->keys.count, MOST_KEYS - 3); keys.count++) {
            const KeyEntry *entry = &screen->keys.items[keys.count];
            keys.items[keys.count] = (TouchKey){entry->key, entry->meaning};
        }
        add_hotkey(&keys, screen, shell, HOTKEY_BOARD,
                   (TouchKey){.meaning = "Get out", ICON_PERSON});
        add_hotkey(&keys, screen, shell, HOTKEY_RESPAWN,
                   (TouchKey){.meaning = "Right it", ICON_RETRY});
        add_hotkey(&keys, screen, shell, HOTKEY_CAMERA, (TouchKey){.meaning = "Camera", ICON_EYE});
        return keys;
    }
    static const Hotkey moves[] = {HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK,
                                   HOTKEY_LOOK_RIGHT};
    static const Key arrows[] = {KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        add_hotkey(&keys, screen, shell, moves[i],
                   (TouchKey){.meaning = "Walk", .shown_as = arrows[i]});
    }
    add_hotkey(&keys, screen, shell, HOTKEY_JUMP, (TouchKey){.meaning = "Jump", ICON_RAISE});
    add_hotkey(&keys, screen, shell, HOTKEY_RUN, (TouchKey){.meaning = "Run", ICON_SPARK});
    if (in_reach) {
        add_hotkey(&keys, screen, shell, HOTKEY_BOARD,
                   (TouchKey){.meaning = "Get in", ICON_GARAGE});
    }
    return keys;
}

// W, A, S and D lie under the left thumb, and the rest under the right. Returns the top of those.
static float draw_buttons(Shell *shell, const Keys *keys) {
    Ui *ui = &shell->ui;
    Vec2 corner = {ui->area.width - 4, ui->area.height - 6};
    float top = corner.y - TOUCH_PITCH;
    for (int i = 0, others = 0; i < keys->count; i++) {
        Key key = keys->items[i].key;
        Vec2 at = {12 + TOUCH_PITCH * (float)(key == KEY_A   ? 0
                                              : key == KEY_D ? 2
                                                             : 1),
                   corner.y - TOUCH_PITCH * (key == KEY_W ? 2.0f : 1.0f)};
        if (key != KEY_W && key != KEY_A && key != KEY_S && key != KEY_D) {
            int row = others / TOUCH_ROW, column = others++ % TOUCH_ROW;
            at = vec2(corner.x - TOUCH_PITCH * (float)(column + 1),
                      top = corner.y - TOUCH_PITCH * (float)(row + 1));
        }
        Rect rect = {at.x, at.y, TOUCH_PITCH - 6, TOUCH_PITCH - 8};
        touch_key_draw(shell, rect, keys->items[i]);
    }
    return top;
}

static bool shares_meaning(const Keys *keys, int index) {
    return index + 1 < keys->count &&
           text_equal(keys->items[index].meaning, keys->items[index + 1].meaning);
}

static float entry_width(Ui *ui, const Keys *keys, int index) {
    const TouchKey *entry = &keys->items[index];
    float cap = ui_keycap_width(ui, keys->labels[index].text);
    return shares_meaning(keys, index)
               ? cap + 2
               : cap + 6 + ui_text_width(ui, entry->meaning, TEXT_BODY()) + LEGEND_GAP;
}

// In as many lines as it takes. Returns its top.
static float draw_legend(Shell *shell, const Keys *keys) {
    Ui *ui = &shell->ui;
    int lines[MOST_KEYS], count = 1;
    float used = 0, widest = 0;
    for (int i = 0; i < keys->count; i++) {
        float width = entry_width(ui, keys, i);
        bool wraps = used + width > ui->area.width - 80;
        count += wraps;
        used = (wraps ? 0 : used) + width;
        widest = scalar_max(widest, used);
        lines[i] = count - 1;
    }
    float height = LEGEND_LINE * (float)count + 8;
    Rect panel = {(ui->area.width - widest - 10) / 2, ui->area.height - height - ui_fit(ui, 18, 9),
                  widest + 10, height};
    ui_panel(ui, panel, PANEL_DARK);
    Rect row = {0};
    for (int i = 0; i < keys->count; i++) {
        if (i == 0 || lines[i] != lines[i - 1]) {
            row = (Rect){panel.x + 10, panel.y + 4 + LEGEND_LINE * (float)lines[i], widest,
                         LEGEND_LINE};
        }
        Key key = keys->items[i].key;
        ui_keycap_left(ui, &row, keys->labels[i].text, keys_has(&shell->driver.down, key),
                       shares_meaning(keys, i) ? 2 : 6);
        if (!shares_meaning(keys, i)) {
            ui_text_left(ui, &row, keys->items[i].meaning, TEXT_BODY(.colour = COLOUR_PANEL),
                         LEGEND_GAP);
        }
    }
    return panel.y;
}

static void draw_readings(Shell *shell, const Vehicle *vehicle) {
    Ui *ui = &shell->ui;
    const Machine *machine = vehicle->machine;
    float speed = vec3_length(machine_part_velocity(machine, machine_core(machine)));
    WidgetId figure = ui_id("%.1f", (double)speed);
    Rect bar = chrome_top_bar(ui);
    Rect panel = {bar.x, rect_bottom(bar) + ui_fit(ui, 12, 8), 220, 40};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect row = rect_inset(panel, 12, 0);
    ui_text_right(ui, &row, "m/s", TEXT_BODY(.colour = COLOUR_MUTED), 4);
    ui_touch(ui, row, &(WidgetDef){"speed", figure.text, .role = WIDGET_MARK});
    ui_text_right(ui, &row, figure.text, TEXT_VALUE_LARGE(), 8);
    ui_text(ui, row, vehicle->record.name, TEXT_STRONG());
}

void world_draw_dashboard(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    const WorldPlayer *player = visit_player(visit);
    bool driving = player->stance == STANCE_DRIVING;
    uint32_t near = world_vehicle_in_reach(visit->world, visit->hands.player);
    uint32_t tagged = screen->shot.selected ? screen->shot.selected : near;
    const Vehicle *vehicle = world_find_vehicle(visit->world, tagged);
    if (vehicle && vehicle->record.driver < 0) {
        Vec3 top = vehicle_pose(vehicle).position;
        top.y += scalar_min(vehicle->design->bounds.high.y, 2) + 0.3f;
        KeyLabel key = label_of(screen, shell, shell_key(shell, HOTKEY_BOARD));
        world_tag_at(ui, &screen->camera, top,
                     (Tag){.text = vehicle->record.name,
                           .key = ui->by_finger    ? "Tap"
                                  : tagged == near ? key.text
                                                   : "Click",
                           .action = tagged == near && !ui->by_finger ? "Get in" : "Drive"});
    }
    if (driving) {
        draw_readings(shell, world_find_vehicle(visit->world, player->vehicle));
    }
    const Vehicle *beside = world_find_vehicle(visit->world, near);
    Keys keys = keys_of(screen, shell, driving, beside && beside->record.driver < 0);
    for (int i = 0; i < keys.count; i++) {
        keys.labels[i] = label_of(screen, shell, keys.items[i].key);
    }
    screen->rack.y = (ui->by_finger ? draw_buttons : draw_legend)(shell, &keys);
}
