// The world's dialogs: choosing a machine, its own settings, and leaving.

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

// A driver's own stand is only where they got in.
static Vec3 place_of_player(const Visit *visit) {
    const WorldPlayer *player = visit_player(visit);
    if (!visit->playing) {
        return visit->orbit.wanted.target;
    }
    if (player->stance != STANCE_DRIVING) {
        return player->stand.at;
    }
    const Vehicle *driven = world_find_vehicle(visit->world, player->vehicle);
    return stand_within(world_stand_beside(visit->world, driven)).at;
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
        settings->spawn = place_of_player(visit);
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

// ---- Leaving

static bool ask_about_unsaved(Shell *shell) {
    Answer answer = ui_confirm(&shell->ui, "Leave without saving?",
                               "This world could not be saved. To keep it, stay and click the "
                               "warning beside the modes.",
                               "Leave", "Stay");
    shell->next = answer == ANSWER_YES ? SCREEN_WORLDS : shell->next;
    return answer != ANSWER_NONE;
}

static void ask_about_leaving(WorldScreen *screen, Shell *shell) {
    Answer answer = ui_confirm(
        &shell->ui, "Leave this world?",
        shell->visit->is_guest
            ? "It goes on without you, and what you have built stays in it."
            : "You are its host, so it closes for everybody. It is saved with all that they built.",
        "Leave", "Stay");
    screen->dialog = answer == ANSWER_NONE ? screen->dialog : WORLD_DIALOG_NONE;
    if (answer == ANSWER_YES) {
        world_leave(screen, shell);
    }
}

void world_draw_dialog(WorldScreen *screen, Shell *shell) {
    bool closed = false;
    switch (screen->dialog) {
    case WORLD_DIALOG_NONE:
        break;
    case WORLD_DIALOG_UNSAVED:
        closed = ask_about_unsaved(shell);
        break;
    case WORLD_DIALOG_LEAVING:
        ask_about_leaving(screen, shell);
        break;
    case WORLD_DIALOG_PEOPLE:
        closed = shell->visit->party ? world_draw_people(screen, shell)
                                     : world_draw_host_form(&screen->host_form, shell);
        break;
    default:
        closed = screen->dialog == WORLD_DIALOG_MACHINES ? draw_machines(screen, shell)
                                                         : draw_settings(shell);
        ui_arrived(&shell->ui);
    }
    screen->dialog = closed ? WORLD_DIALOG_NONE : screen->dialog;
}
