// The machines that the player has saved, and the ready-made ones. Each opens in the test yard.
#include "screens/garage/machine_card.h"
#include "screens/shell/chrome.h"
#include "screens/shell/opening.h"
#include "ui/focus.h"

typedef struct {
    Collection saved, presets;
    Scroll scroll;
    const Shelved *removing;
} Garage;

static void destroy(void *state) {
    Garage *garage = state;
    collection_destroy(&garage->saved);
    collection_destroy(&garage->presets);
    garage->removing = NULL;
}

static void enter(void *state, Shell *shell) {
    Garage *garage = state;
    destroy(garage);
    garage->saved =
        collection_of_shelf(&shell->profile, SHELF_GARAGE, SERIES_MACHINE, &shell->troubles);
    garage->presets = collection_of_presets(shell->profile.catalogue);
}

static void pass(void *state, Shell *shell) {
    Garage *garage = state;
    Ui *ui = &shell->ui;
    Rect body;
    ui_text(ui, chrome_page(shell, "Garage", &body),
            "Open one to try it in the test yard. In a challenge, find them all under Machines.",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    int saved = garage->saved.count, count = saved + garage->presets.count;
    CardGrid grid = chrome_grid_begin(ui, &garage->scroll, body, MACHINE_CARD_SIZE, count);
    for (int i = 0; i < count; i++) {
        const Shelved *shelved =
            i < saved ? &garage->saved.items[saved - 1 - i] : &garage->presets.items[i - saved];
        WidgetId id = ui_id("%s.%s", i < saved ? "saved" : "preset", shelved->name.text);
        MachineCard card = {id.text, &shelved->blueprint, .removable = i < saved};
        MachineAction action = machine_card_draw(shell, chrome_grid_card(&grid, i), &card);
        if (action == MACHINE_OPENED) {
            opening_machine(shell, &shelved->blueprint, NULL);
        } else if (action == MACHINE_REMOVED) {
            garage->removing = shelved;
        }
    }
    chrome_grid_end(ui, &garage->scroll, &grid);
    ui_navigate(ui, "back");
    if (garage->removing && machine_card_confirm_removal(shell, SHELF_GARAGE, garage->removing)) {
        enter(garage, shell);
    }
}

const Screen garage_screen = {sizeof(Garage), enter, pass, destroy};
