// What the driver needs to know: the machine's keys, its speed and height, and its motors' loads.
#include "screens/drive/drive.h"

enum {
    MOST_LINES = 16, // of keys
    MOST_COMPACT_LINES = 6,
    MOST_GAUGES = 6,
    KEYS_A_LINE = 2,
};

static const float LINE = 27;

typedef struct {
    Key keys[KEYS_A_LINE];
    const char *meaning;
} KeyLine;

typedef struct {
    KeyLine items[MOST_LINES + 4];
    int count;
} KeyLines;

static bool is_in_cluster(const KeyEntry *entry) {
    static const char *const meanings[] = {"Forward", "Back",      "Left",
                                           "Right",   "Turn left", "Turn right",
                                           "Burn",    "Lean left", "Lean right"};
    Key key = entry->key;
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (text_equal(entry->meaning, meanings[i])) {
            return key == KEY_W || key == KEY_A || key == KEY_S || key == KEY_D;
        }
    }
    return false;
}

static bool has_cluster(const Drive *drive) {
    ARRAY_EACH (entry, &drive->keys) {
        if (is_in_cluster(entry)) {
            return true;
        }
    }
    return false;
}

static KeyLines lines_of(const Drive *drive, const Shell *shell) {
    Key respawn = shell_key(shell, HOTKEY_RESPAWN);
    const KeyLine own[] = {
        {{shell_key(shell, HOTKEY_CAMERA)}, "Camera"},
        {{respawn}, "Respawn"},
        {{deck_lock(&drive->deck) ? KEY_NONE : deck_rewind_key(&drive->deck, shell)}, "Rewind"},
        {{shell_key(shell, HOTKEY_TEST)}, shell->job.programming ? "Program" : "Studio"}};
    KeyLines lines = {0};
    ARRAY_EACH (entry, &drive->keys) {
        KeyLine *last = &lines.items[int_max(lines.count - 1, 0)];
        if (is_in_cluster(entry)) {
            continue;
        }
        if (text_equal(last->meaning, entry->meaning) && !last->keys[1]) {
            last->keys[1] = entry->key;
        } else if (lines.count < MOST_LINES) {
            lines.items[lines.count++] = (KeyLine){{entry->key}, entry->meaning};
        }
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        bool refused = own[i].keys[0] == respawn && shell->job.level.rules.no_respawn;
        if (own[i].keys[0] && !wiring_find(&drive->keys, own[i].keys[0]) && !refused) {
            lines.items[lines.count++] = own[i];
        }
    }
    return lines;
}

static void draw_cluster(const Drive *drive, Ui *ui, Rect box, const Controls *controls) {
    static const struct {
        Key key;
        Vec2 at;
    } caps[] = {{KEY_W, {24, 0}}, {KEY_A, {0, 24}}, {KEY_S, {24, 24}}, {KEY_D, {48, 24}}};
    for (int i = 0; i < COUNT_OF(caps); i++) {
        const KeyEntry *entry = wiring_find(&drive->keys, caps[i].key);
        canvas_push_opacity(ui->canvas, entry && is_in_cluster(entry) ? 1 : 0.3f);
        ui_keycap(ui, (Rect){box.x + caps[i].at.x, box.y + caps[i].at.y, 22, 22},
                  ui_key_label(ui, caps[i].key).text, controls->depth[caps[i].key] > 0);
        canvas_pop(ui->canvas);
    }
}

static void draw_reading(Ui *ui, Rect row, const char *id, float value, const char *unit) {
    WidgetId figure = ui_id("%.1f", (double)value);
    ui_touch(ui, row, &(WidgetDef){id, figure.text, .role = WIDGET_MARK});
    ui_text_left(ui, &row, figure.text, TEXT_VALUE_LARGE(), 4);
    ui_text(ui, row, unit, TEXT_BODY(.colour = COLOUR_MUTED));
}

static float line_width(Ui *ui, const KeyLine *line) {
    float width = ui_text_width(ui, line->meaning, TEXT_SMALL()) + 14;
    for (int i = 0; i < KEYS_A_LINE && line->keys[i]; i++) {
        width += ui_keycap_width(ui, ui_key_label(ui, line->keys[i]).text) + 2;
    }
    return width;
}

float drive_draw_keys(const Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    const Machine *machine = challenge_machine(drive_challenge(drive));
    Controls controls =
        drive->deck.recording ? (Controls){0} : tape_controls(drive->deck.show.tape);
    if (drive->deck.recording && shell->driving) {
        controls = driver_controls(&shell->driver);
    }
    KeyLines lines = lines_of(drive, shell);
    float columns[2] = {92, 92};
    for (int i = 0; i < lines.count; i++) {
        columns[i % 2] = scalar_clamp(line_width(ui, &lines.items[i]), columns[i % 2], 150);
    }
    lines.count = int_min(lines.count, ui->compact ? MOST_COMPACT_LINES : lines.count);
    int rows = (lines.count + 1) / 2;
    float height = 85 + LINE * (float)rows;
    Rect panel = {chrome_top_bar(ui).x, ui->area.height - ui_fit(ui, 19, 9) - height,
                  columns[0] + columns[1] + 20, height};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 12, 12);
    Rect top = cut_top(&rest, 46);
    Rect cluster = cut_left(&top, 84);
    if (level->rules.hands_off) {
        ui_chip_left(ui, &cluster, &(Chip){"No input", ICON_NONE, COLOUR_BAN, COLOUR_WHITE}, 0);
    } else if (has_cluster(drive)) {
        draw_cluster(drive, ui, cluster, &controls);
    } else {
        ui_text(ui, cut_top(&cluster, 23), "Speed", TEXT_STRONG());
        ui_text(ui, cluster, "Height", TEXT_STRONG());
    }
    int core = machine_core(machine);
    draw_reading(ui, cut_top(&top, 23), "speed", vec3_length(machine_part_velocity(machine, core)),
                 "m/s");
    draw_reading(ui, top, "height",
                 machine_part_pose(machine, core).position.y - level->layout.ground_y, "m up");
    ui_rule(ui, &rest, 8);

    for (int i = 0; i < lines.count; i++) {
        const KeyLine *line = &lines.items[i];
        int down = i / 2;
        Rect row = {rest.x + (i % 2 ? columns[0] : 0), rest.y + LINE * (float)down,
                    columns[i % 2] - 4, 22};
        for (int key = 0; key < KEYS_A_LINE && line->keys[key]; key++) {
            ui_keycap_left(ui, &row, ui_key_label(ui, line->keys[key]).text,
                           controls.depth[line->keys[key]] > 0, 2);
        }
        cut_left(&row, 4);
        ui_text(ui, row, line->meaning, TEXT_SMALL());
    }
    return rect_right(panel);
}

typedef struct {
    const PartType *type;
    float load; // the highest among its parts
} Gauge;

static int read_gauges(const Machine *machine, Gauge *gauges) {
    const Blueprint *blueprint = machine_blueprint(machine);
    int count = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        if (part->type->actuator.kind == ACTUATOR_NONE || part_rating(part).force <= 0) {
            continue;
        }
        int at = 0;
        while (at < count && gauges[at].type != part->type) {
            at++;
        }
        if (at == count && count < MOST_GAUGES) {
            gauges[count++] = (Gauge){part->type, 0};
        }
        if (at < count) {
            gauges[at].load = scalar_max(gauges[at].load, machine_part_motion(machine, i).load);
        }
    }
    return count;
}

void drive_draw_loads(const Drive *drive, Ui *ui) {
    const float straining = 0.95f;
    Gauge gauges[MOST_GAUGES];
    int count = read_gauges(challenge_machine(drive_challenge(drive)), gauges);
    if (count == 0) {
        return;
    }
    float height = 40 + 22 * (float)count;
    Rect panel = {ui->area.width - SIZE_MARGIN - 220, 124, 220, height};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 12);
    ui_label(ui, cut_top(&rest, 18), "Motor load");
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rest, 22);
        float load = ui_ease(ui, gauges[i].type->id, 0, gauges[i].load, 0.25f);
        ui_text(ui, cut_right(&row, 36), ui_id("%d%%", (int)scalar_round(100 * load)).text,
                TEXT_VALUE_SMALL(.align = ALIGN_RIGHT));
        ui_meter(ui, rect_inset(cut_right(&row, 60), 0, 7), load,
                 load > straining ? COLOUR_BAN : COLOUR_MOVES, COLOUR_RULE);
        cut_right(&row, 6);
        ui_text(ui, row, gauges[i].type->name, TEXT_SMALL_STRONG());
    }
}
