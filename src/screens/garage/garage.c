// The machines that the player has saved, and the ready-made ones. Each opens in the test yard.
#include "screens/garage/machine_card.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/opening.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

typedef struct {
    Collection saved, presets;
    Collection deleted; // the latest last, until the game is closed
    Scroll scroll;
    Shelved *renaming;
    bool starts_typing;
    char name[sizeof((Blueprint){0}).name];
} Garage;

static void destroy(void *state) {
    Garage *garage = state;
    collection_destroy(&garage->saved);
    collection_destroy(&garage->presets);
    collection_destroy(&garage->deleted);
}

static void read_shelf(Garage *garage, Shell *shell) {
    collection_destroy(&garage->saved);
    garage->renaming = NULL;
    garage->saved =
        collection_of_shelf(&shell->profile, SHELF_GARAGE, SERIES_MACHINE, &shell->troubles);
}

static void enter(void *state, Shell *shell) {
    Garage *garage = state;
    read_shelf(garage, shell);
    collection_destroy(&garage->presets);
    garage->presets = collection_of_presets(shell->profile.catalogue);
}

static void delete_machine(Garage *garage, Shell *shell, const Shelved *shelved) {
    Error error;
    bool removed = store_remove(&shell->profile.store, SHELF_GARAGE, shelved->name.text, &error);
    shell_check_saved(shell, removed, &error);
    if (removed) {
        notice_show(&shell->notice, NOTICE_GOOD, "Deleted %s.",
                    blueprint_name(&shelved->blueprint));
        ARRAY_PUSH(&garage->deleted, (Shelved){shelved->name, blueprint_copy(&shelved->blueprint)});
    }
    read_shelf(garage, shell);
}

// To its old place, unless another machine has taken that.
static void bring_back(Garage *garage, Shell *shell) {
    const Profile *profile = &shell->profile;
    Shelved *last = &garage->deleted.items[garage->deleted.count - 1];
    if (store_stamp(&profile->store, SHELF_GARAGE, last->name.text)) {
        last->name = collection_fresh_name(profile, SHELF_GARAGE, SERIES_MACHINE);
    }
    Error error;
    bool saved = collection_write(profile, SHELF_GARAGE, last->name.text, &last->blueprint, &error);
    shell_check_saved(shell, saved, &error);
    if (saved) {
        notice_show(&shell->notice, NOTICE_GOOD, "%s is back.", blueprint_name(&last->blueprint));
        blueprint_destroy(&last->blueprint);
        garage->deleted.count--;
    }
    read_shelf(garage, shell);
}

static void copy_machine(Garage *garage, Shell *shell, const Blueprint *original) {
    Blueprint copy = blueprint_copy(original);
    text_format(copy.name, sizeof copy.name, "%s copy",
                text_excerpt(blueprint_name(original)).text);
    Error error;
    shell_check_saved(shell, collection_add(&shell->profile, SHELF_GARAGE, &copy, &error), &error);
    blueprint_destroy(&copy);
    read_shelf(garage, shell);
}

static void ask_for_name(Garage *garage, Shell *shell) {
    Ui *ui = &shell->ui;
    bool closed = false, escapes = ui->event.kind == EVENT_KEY_DOWN && ui->event.key == KEY_ESCAPE;
    bool enters = ui->typist && ui->event.kind == EVENT_KEY_DOWN && ui->event.key == KEY_ENTER;
    Rect rest = ui_dialog(ui, "Rename", vec2(440, 182), &closed);
    TextField field = {"rename.name", "Name", .live = true, .starts = garage->starts_typing};
    garage->starts_typing = false;
    ui_text_field(ui, cut_top(&rest, SIZE_BUTTON), &field, garage->name, sizeof garage->name);
    Button done = {"rename.done", "Rename", .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()};
    bool renames = ui_button(ui, cut_bottom(&rest, 42), &done) || enters;
    ui_navigate(ui, done.id);
    ui_arrived(ui);
    if (renames) {
        Shelved *shelved = garage->renaming;
        text_clean(shelved->blueprint.name, sizeof shelved->blueprint.name, garage->name);
        Error error;
        shell_check_saved(shell,
                          collection_write(&shell->profile, SHELF_GARAGE, shelved->name.text,
                                           &shelved->blueprint, &error),
                          &error);
    }
    if (renames || closed || escapes) {
        read_shelf(garage, shell);
    }
}

static void draw_header(Garage *garage, Shell *shell, Rect header) {
    Ui *ui = &shell->ui;
    if (ui_button(ui, cut_right(&header, 116),
                  &(Button){"open.file", "Open file", "A machine, a profile or a browser save",
                            ICON_GROUP, .look = BUTTON_DARK})) {
        shell_choose_file(shell);
    }
    cut_right(&header, 8);
    Button undo = {"undo", "Undo delete", .icon = ICON_UNDO, .look = BUTTON_CHOSEN};
    if (garage->deleted.count > 0 && (ui_button(ui, cut_right(&header, 140), &undo) ||
                                      shell_shortcut(shell, HOTKEY_UNDO, false))) {
        bring_back(garage, shell);
    }
    ui_text(
        ui, header,
        ui->compact
            ? "Open one to try it in the test yard."
            : "Open one to try it in the test yard. In a challenge, find them all under Machines.",
        TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
}

static void pass(void *state, Shell *shell) {
    Garage *garage = state;
    Ui *ui = &shell->ui;
    Rect body;
    draw_header(garage, shell, chrome_page(shell, "Garage", &body));
    int saved = garage->saved.count, count = saved + garage->presets.count;
    CardGrid grid = chrome_grid_begin(ui, &garage->scroll, body, MACHINE_CARD_SIZE, count);
    Shelved *chosen = NULL;
    MachineAction action = MACHINE_LEFT_ALONE;
    for (int i = 0; i < count; i++) {
        Shelved *shelved =
            i < saved ? &garage->saved.items[saved - 1 - i] : &garage->presets.items[i - saved];
        WidgetId id = ui_id("%s.%s", i < saved ? "saved" : "preset", shelved->name.text);
        MachineCard card = {id.text, &shelved->blueprint, .removable = i < saved,
                            .editable = i < saved};
        MachineAction asked = machine_card_draw(shell, chrome_grid_card(&grid, i), &card);
        if (asked != MACHINE_LEFT_ALONE) {
            action = asked;
            chosen = shelved;
        }
    }
    chrome_grid_end(ui, &garage->scroll, &grid);
    ui_navigate(ui, "back");
    if (garage->renaming) {
        ask_for_name(garage, shell);
    } else if (action == MACHINE_OPENED) {
        opening_machine(shell, &chosen->blueprint, NULL);
    } else if (action == MACHINE_REMOVED) {
        delete_machine(garage, shell, chosen);
    } else if (action == MACHINE_COPIED) {
        copy_machine(garage, shell, &chosen->blueprint);
    } else if (action == MACHINE_RENAMED) {
        garage->renaming = chosen;
        garage->starts_typing = true;
        text_copy(garage->name, sizeof garage->name, chosen->blueprint.name);
    }
}

static const HelpLine help_lines[] = {
    {"Machines"},
    {"Try one in the test yard", "Click"},
    {"Bring back a deleted one", HELP_KEYS(HOTKEY_UNDO)},
    {"Open a friend's code", HELP_KEYS(HOTKEY_PASTE)},
};

static const Help help = {
    "Garage",
    "The machines that you have saved, then the ready-made ones. To save one, select nothing in "
    "the studio and use the panel on the right. In any challenge, they are all under Machines.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen garage_screen = {sizeof(Garage), enter, pass, destroy, .help = &help};
