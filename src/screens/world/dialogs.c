// The world's dialogs: choosing a machine, its own settings, and help.

#include "screens/garage/machine_card.h"
#include "screens/world/world_screen.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

// ---- Machines

static void add_all(Collection *to, Collection from, const char *prefix, bool latest_first) {
    for (int i = 0; i < from.count; i++) {
        Shelved shelved = from.items[latest_first ? from.count - 1 - i : i];
        WidgetId id = ui_id("%s.%s", prefix, shelved.name.text);
        text_copy(shelved.name.text, sizeof shelved.name.text, id.text);
        ARRAY_PUSH(to, shelved);
    }
    ARRAY_FREE(&from);
}

// The garage's designs, the player's saved machines, and the ready-made ones.
void world_choose_machine(WorldScreen *screen, Shell *shell) {
    const Profile *profile = &shell->profile;
    Collection *machines = &screen->machines;
    collection_destroy(machines);
    add_all(
        machines,
        collection_of_shelf(profile, SHELF_DESIGNS, listing_series(NULL).text, &shell->troubles),
        "design", true);
    add_all(machines, collection_of_shelf(profile, SHELF_GARAGE, SERIES_MACHINE, &shell->troubles),
            "saved", true);
    add_all(machines, collection_of_presets(profile->catalogue), "preset", false);
    screen->machines_scroll = (Scroll){0};
    screen->dialog = WORLD_DIALOG_MACHINES;
}

static bool draw_machines(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Which machine?", vec2(960, 560), &closed);
    CardGrid grid = chrome_grid_begin(ui, &screen->machines_scroll, rest, MACHINE_CARD_SIZE,
                                      screen->machines.count);
    for (int i = 0; i < screen->machines.count; i++) {
        const Shelved *shelved = &screen->machines.items[i];
        bool runs = blueprint_first_with(&shelved->blueprint, TRAIT_CORE) >= 0;
        MachineCard card = {shelved->name.text, &shelved->blueprint,
                            runs ? NULL : "It has no core, so it cannot run."};
        if (machine_card_draw(shell, chrome_grid_card(&grid, i), &card) == MACHINE_OPENED) {
            design_release(shell->visit->held);
            shell->visit->held = design_of(&shelved->blueprint, shell->profile.catalogue, NULL);
            closed = true;
        }
    }
    chrome_grid_end(ui, &screen->machines_scroll, &grid);
    ui_navigate(ui, screen->machines.items[0].name.text);
    return closed;
}

// ---- This world

static void draw_tally(Ui *ui, Rect row, const char *things, int count, int most) {
    ui_text(ui, cut_left(&row, 84), things, TEXT_STRONG());
    ui_text(ui, cut_right(&row, 170), ui_id("%d of %d", count, most).text,
            TEXT_VALUE(.align = ALIGN_RIGHT));
    ui_meter(ui, rect_inset(row, 4, 7), (float)count / (float)most, COLOUR_INK, COLOUR_RULE);
}

static void draw_tallies(Ui *ui, Rect *rest, const World *world) {
    int machines = 0, crates = 0, markers = 0;
    world_vehicles(world, &machines);
    world_crates(world, &crates);
    world_markers(world, &markers);
    draw_tally(ui, cut_top(rest, 22), "Blocks", world_blocks(world)->count, WORLD_MOST_BLOCKS);
    draw_tally(ui, cut_top(rest, 22), "Machines", machines, WORLD_MOST_MACHINES);
    draw_tally(ui, cut_top(rest, 22), "Crates", crates, WORLD_MOST_CRATES);
    draw_tally(ui, cut_top(rest, 22), "Markers", markers, WORLD_MOST_MARKERS);
    WidgetId extent = ui_id("You can build %d m each way from the middle, %d m down and %d m up.",
                            WORLD_REACH, -WORLD_BOTTOM, WORLD_TOP);
    ui_text(ui, cut_top(rest, 26), extent.text, TEXT_BODY(.colour = COLOUR_MUTED));
}

static bool draw_settings(Shell *shell) {
    Ui *ui = &shell->ui;
    Visit *visit = shell->visit;
    bool closed = false;
    Rect rest = ui_dialog(ui, "This world", vec2(540, 350), &closed);
    Order order = {ORDER_SETTINGS, .settings = *world_settings(visit->world)};
    WorldSettings *settings = &order.settings;
    bool changed =
        ui_text_field(ui, cut_top(&rest, SIZE_BUTTON), &(TextField){"world.name", "Name"},
                      settings->name, sizeof settings->name);
    cut_top(&rest, 8);
    draw_tallies(ui, &rest, visit->world);
    Rect row = cut_top(&rest, SIZE_BUTTON);
    ui_text(ui, row, "Draw the sea", TEXT_STRONG());
    if (ui_switch(ui, row, &(WidgetDef){"world.sea", "Draw the sea"}, settings->sea)) {
        settings->sea = !settings->sea;
        changed = true;
    }
    row = cut_bottom(&rest, 42);
    Button spawn = {"world.spawn", "Start here",
                    "Whoever falls off comes back where you are looking", ICON_FLAG,
                    .text = TEXT_BUTTON()};
    if (ui_button(ui, rect_column(row, 0, 2, 10), &spawn)) {
        settings->spawn =
            visit->playing ? visit_player(visit)->stand.at : visit->orbit.wanted.target;
        changed = closed = true;
    }
    Button share = {"world.share", "Share", .icon = ICON_SHARE, .chosen = true,
                    .text = TEXT_BUTTON()};
    if (ui_button(ui, rect_column(row, 1, 2, 10), &share)) {
        visit_share(shell);
        closed = true;
    }
    if (changed) {
        visit_send(shell, order);
    }
    ui_navigate(ui, "world.share");
    return closed;
}

// ---- Help

typedef struct {
    const char *keys; // or NULL for `hotkey`
    Hotkey hotkey;
    const char *meaning;
} HelpLine;

static void draw_help_column(Shell *shell, Rect column, const char *heading, const HelpLine *lines,
                             int count) {
    Ui *ui = &shell->ui;
    ui_label(ui, cut_top(&column, 22), heading);
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&column, 29), caps = cut_left(&row, 112);
        KeyLabel key = shell_key_label(shell, lines[i].hotkey);
        ui_keycap_left(ui, &caps, lines[i].keys ? lines[i].keys : key.text, false, 0);
        ui_text(ui, row, lines[i].meaning, TEXT_BODY());
    }
}

static bool draw_help(Shell *shell) {
    static const Hotkey moves[] = {HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK,
                                   HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_DOWN, HOTKEY_LOOK_UP};
    KeyLabel keys[COUNT_OF(moves)];
    for (int i = 0; i < COUNT_OF(moves); i++) {
        keys[i] = shell_key_label(shell, moves[i]);
    }
    WidgetId about = ui_id("%s %s %s %s", keys[0].text, keys[1].text, keys[2].text, keys[3].text);
    WidgetId lift = ui_id("%s %s", keys[4].text, keys[5].text);
    bool fingers = shell->ui.by_finger, closed = false;
    const HelpLine building[] = {
        {"Drag", 0, "Use the tool"},
        {fingers ? "Two fingers" : "Right drag", 0, "Turn the camera"},
        {fingers ? "Three fingers" : "Middle drag", 0, "Move over the ground"},
        {fingers ? "Pinch" : "Wheel", 0, "Zoom; in a drag, the height"},
        {about.text, 0, "Move"},
        {lift.text, 0, "Sink and rise"},
        {NULL, HOTKEY_TURN, "Turn a ramp, belt or machine"},
        {NULL, HOTKEY_TEST, "Play"},
    };
    const HelpLine playing[] = {
        {"Click", 0, "Drive that machine"},
        {"Drag", 0, "Look round"},
        {about.text, 0, "Walk"},
        {NULL, HOTKEY_JUMP, "Jump"},
        {NULL, HOTKEY_RUN, "Run"},
        {NULL, HOTKEY_BOARD, "Get in or out"},
        {NULL, HOTKEY_RESPAWN, "Right the machine"},
        {NULL, HOTKEY_TEST, "Back to building"},
    };
    Rect rest = ui_dialog(&shell->ui, "The mouse and the keys", vec2(700, 346), &closed);
    draw_help_column(shell, rect_column(rest, 0, 2, 20), "World", building, COUNT_OF(building));
    draw_help_column(shell, rect_column(rest, 1, 2, 20), "Play", playing, COUNT_OF(playing));
    return closed;
}

void world_draw_dialog(WorldScreen *screen, Shell *shell) {
    if (screen->dialog == WORLD_DIALOG_UNSAVED) {
        Answer answer = ui_confirm(&shell->ui, "Leave without saving?",
                                   "This world could not be saved. To keep it, stay and click the "
                                   "warning beside the modes.",
                                   "Leave", "Stay");
        shell->next = answer == ANSWER_YES ? SCREEN_WORLDS : shell->next;
        screen->dialog = answer == ANSWER_NONE ? screen->dialog : WORLD_DIALOG_NONE;
    } else if (screen->dialog != WORLD_DIALOG_NONE) {
        bool closed = screen->dialog == WORLD_DIALOG_MACHINES   ? draw_machines(screen, shell)
                      : screen->dialog == WORLD_DIALOG_SETTINGS ? draw_settings(shell)
                                                                : draw_help(shell);
        ui_arrived(&shell->ui);
        screen->dialog = closed ? WORLD_DIALOG_NONE : screen->dialog;
    }
}
