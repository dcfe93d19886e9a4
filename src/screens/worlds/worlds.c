// The player's worlds, and the starters for a new one. It shows each by its card, and reads a world
// only to open it or to share it.

#include "platform/clock.h"
#include "scene/world/world_pictures.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/sharing.h"
#include "screens/world/visit.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"
#include "world/starters/starters.h"

#define CARD_SIZE vec2(270, 224)

typedef enum {
    ASKING_NOTHING,
    ASKING_NEW,
    ASKING_REMOVAL,
    ASKING_BACKUP,
} Asking;

typedef struct {
    ShelvedWorlds worlds;
    ARRAY(Relief) reliefs; // of the starters
    Scroll scroll;
    Asking asking;
    int chosen; // the world or the starter that is being asked about
    char name[WORLD_NAME_SIZE], seed[12];
    bool starts_typing;
} Worlds;

static void destroy(void *state) {
    Worlds *worlds = state;
    ARRAY_FREE(&worlds->worlds);
    ARRAY_FREE(&worlds->reliefs);
}

static void enter(void *state, Shell *shell) {
    Worlds *worlds = state;
    ARRAY_FREE(&worlds->worlds);
    worlds->worlds = world_shelf_list(&shell->profile.store);
    worlds->asking = ASKING_NOTHING;
    for (int i = worlds->reliefs.count; i < starter_count(); i++) {
        WorldPlan plan = starter_plan(starter_at(i), 1, shell->profile.catalogue);
        ARRAY_PUSH(&worlds->reliefs, world_card_of(&plan).relief);
        world_plan_destroy(&plan);
    }
}

static WidgetId time_ago(int64_t time) {
    int64_t minutes = (clock_unix_milliseconds() - time) / 60000;
    int count = (int)(minutes < 60        ? minutes
                      : minutes < 24 * 60 ? minutes / 60
                                          : minutes / (24 * 60));
    const char *unit = minutes < 60 ? "minute" : minutes < 24 * 60 ? "hour" : "day";
    return minutes < 1 ? ui_id("just now")
                       : ui_id("%d %s%s ago", count, unit, chrome_plural(count));
}

static void complain(Shell *shell, const ShelvedWorld *world, const Error *error) {
    notice_show(&shell->notice, NOTICE_BAD, "%s: %s.", world->card.name, error->message);
}

// ---- Cards

// Returns the room for the words under the name.
static Rect draw_face(Shell *shell, Rect rect, const Relief *relief, const char *name,
                      bool is_new) {
    Ui *ui = &shell->ui;
    Rect well = cut_top(&rect, 142);
    canvas_box(ui->canvas, well,
               (BoxStyle){.fill = is_new ? COLOUR_CHOSEN_PALE : COLOUR_READS_PALE,
                          .fill_below = COLOUR_WELL,
                          .radius = RADIUS_PANEL,
                          .square_corners = CORNERS_BOTTOM});
    if (shell->will_be_drawn) {
        Rect frame = rect_inset(well, 8, 4);
        canvas_picture(ui->canvas, frame,
                       scene_relief_picture(shell->scene, relief, (int)(frame.width * ui->scale),
                                            (int)(frame.height * ui->scale)),
                       (PictureStyle){0});
    }
    if (is_new) {
        Rect corner = {well.x + 8, well.y + 8, 120, SIZE_CHIP};
        ui_chip_left(ui, &corner, &(Chip){"New", ICON_PLUS, COLOUR_INK, COLOUR_PANEL}, 0);
    }
    rect = rect_inset(rect, 14, 10);
    ui_text(ui, cut_top(&rect, 24), name, TEXT_NAME());
    return rect;
}

static void draw_starter(Worlds *worlds, Shell *shell, Rect rect, int index) {
    Ui *ui = &shell->ui;
    const Starter *starter = starter_at(index);
    WidgetId id = ui_id("starter.%s", starter->id);
    if (ui_card(ui, &rect, &(WidgetDef){id.text, starter->name}, PANEL_LIGHT).clicked) {
        worlds->asking = ASKING_NEW;
        worlds->chosen = index;
        worlds->starts_typing = !ui->by_finger && !ui->by_pad;
        text_copy(worlds->name, sizeof worlds->name, starter->name);
        text_format(worlds->seed, sizeof worlds->seed, "%u", shell->next_seed++ % 100000);
    }
    if (ui_in_sight(ui, rect)) {
        rect = draw_face(shell, rect, &worlds->reliefs.items[index], starter->name, true);
        ui_paragraph(ui, &rect, starter->blurb, TEXT_SMALL(.colour = COLOUR_MUTED));
    }
}

static void share(Shell *shell, const ShelvedWorld *world) {
    WorldPlan plan;
    Error error;
    if (world_shelf_read(&plan, &shell->profile, world, NULL, &error)) {
        sharing_open(shell, DOCUMENT_WORLD, world_plan_write(&plan));
        world_plan_destroy(&plan);
    } else {
        complain(shell, world, &error);
    }
}

static void draw_card_tools(Worlds *worlds, Shell *shell, Rect rect, int index) {
    static const struct {
        const char *id, *label;
        Icon icon;
        Asking asking;
    } tools[] = {{"remove", "Delete", ICON_TRASH, ASKING_REMOVAL},
                 {"share", "Share", ICON_SHARE, ASKING_NOTHING},
                 {"backups", "Copies and backups", ICON_CLOCK, ASKING_BACKUP}};
    const ShelvedWorld *world = &worlds->worlds.items[index];
    for (int i = 0; i < COUNT_OF(tools); i++) {
        WidgetId id = ui_id("%s.%s", world->name.text, tools[i].id);
        Button button = {id.text,         tools[i].label,    .icon = tools[i].icon,
                         .icon_size = 15, .icon_only = true, .look = BUTTON_BARE};
        Rect corner = {rect_right(rect) - 38, rect.y + 6 + 34 * (float)i, 32, 32};
        if (ui_button(&shell->ui, corner, &button)) {
            worlds->asking = tools[i].asking;
            worlds->chosen = index;
            if (tools[i].asking == ASKING_NOTHING) {
                share(shell, world);
            }
        }
    }
}

static void draw_world(Worlds *worlds, Shell *shell, Rect rect, int index) {
    Ui *ui = &shell->ui;
    const ShelvedWorld *world = &worlds->worlds.items[index];
    const WorldCard *card = &world->card;
    Error error;
    if (ui_card(ui, &rect, &(WidgetDef){world->name.text, card->name}, PANEL_LIGHT).clicked &&
        !visit_open(shell, world, &error)) {
        complain(shell, world, &error);
    }
    if (!ui_in_sight(ui, rect)) {
        return;
    }
    Rect words = draw_face(shell, rect, &card->relief, card->name, false);
    TextStyle muted = TEXT_SMALL(.colour = COLOUR_MUTED);
    if (world->saved) {
        ui_text(ui, cut_top(&words, 17),
                ui_id("%d block%s · %d machine%s", card->blocks, chrome_plural(card->blocks),
                      card->machines, chrome_plural(card->machines))
                    .text,
                muted);
        ui_text(ui, cut_top(&words, 17), ui_id("Saved %s", time_ago(world->saved).text).text,
                muted);
    } else {
        ui_text(ui, cut_top(&words, 17), "Not opened here yet", muted);
    }
    draw_card_tools(worlds, shell, rect, index);
}

// ---- Dialogs. Each is true once it is over

static bool start_world(const Worlds *worlds, Shell *shell) {
    const Starter *starter = starter_at(worlds->chosen);
    double seed = 1;
    if (starter->is_seeded && (!text_to_number(worlds->seed, &seed) || seed < 0 ||
                               seed > UINT32_MAX || seed != (uint32_t)seed)) {
        notice_show(&shell->notice, NOTICE_BAD, "A seed is a whole number from 0 to %u.",
                    UINT32_MAX);
        return false;
    }
    WorldPlan plan = starter_plan(starter, (uint32_t)seed, shell->profile.catalogue);
    text_copy(plan.settings.name, sizeof plan.settings.name, worlds->name);
    plan.settings = settings_tidied(&plan.settings);
    visit_open_new(shell, &plan);
    world_plan_destroy(&plan);
    return true;
}

static bool ask_for_name(Worlds *worlds, Shell *shell) {
    Ui *ui = &shell->ui;
    Key pressed = ui->event.kind == EVENT_KEY_DOWN && ui->typist ? ui->event.key : KEY_NONE;
    bool closed = pressed == KEY_ESCAPE;
    Rect rest = ui_dialog(ui, "A new world", vec2(460, 204), &closed);
    Rect labels = cut_top(&rest, 20), fields = cut_top(&rest, SIZE_BUTTON);
    if (starter_at(worlds->chosen)->is_seeded) {
        ui_label(ui, cut_right(&labels, 120), "Seed");
        ui_text_field(ui, cut_right(&fields, 120), &(TextField){"new.seed", "Seed", .live = true},
                      worlds->seed, sizeof worlds->seed);
        cut_right(&fields, 10);
    }
    ui_label(ui, labels, "Name");
    TextField field = {"new.name", "Name", .live = true, .starts = worlds->starts_typing};
    worlds->starts_typing = false;
    ui_text_field(ui, fields, &field, worlds->name, sizeof worlds->name);
    Button start = {"new.start", "Start", .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()};
    bool starts = ui_button(ui, cut_bottom(&rest, 42), &start) || pressed == KEY_ENTER;
    ui_navigate(ui, start.id);
    ui_arrived(ui);
    return closed || pressed == KEY_ESCAPE || (starts && start_world(worlds, shell));
}

static bool ask_about_removal(Worlds *worlds, Shell *shell) {
    const ShelvedWorld *world = &worlds->worlds.items[worlds->chosen];
    char question[400];
    text_format(question, sizeof question, "%s and its backups will be gone for good.",
                world->card.name);
    Answer answer = ui_confirm(&shell->ui, "Delete it?", question, "Delete", "Keep it");
    if (answer == ANSWER_YES) {
        Error error;
        shell_check_saved(shell, world_shelf_remove(&shell->profile.store, world, &error), &error);
        enter(worlds, shell);
    }
    return answer != ANSWER_NONE;
}

// With a `backup` of -1, as it is now.
static void open_copy(Shell *shell, const ShelvedWorld *world, int backup) {
    WorldPlan plan;
    Error error;
    if (backup < 0 ? !world_shelf_read(&plan, &shell->profile, world, NULL, &error)
                   : !world_shelf_read_backup(&plan, &shell->profile, world, backup, &error)) {
        complain(shell, world, &error);
        return;
    }
    WidgetId name = ui_id("%s copy", text_excerpt(plan.settings.name).text);
    text_clean(plan.settings.name, sizeof plan.settings.name, name.text);
    visit_open_new(shell, &plan);
    world_plan_destroy(&plan);
}

static bool ask_which_backup(const Worlds *worlds, Shell *shell) {
    Ui *ui = &shell->ui;
    const ShelvedWorld *world = &worlds->worlds.items[worlds->chosen];
    bool closed = false;
    Rect rest = ui_dialog(ui, "Open a copy", vec2(440, 346), &closed);
    ui_paragraph(ui, &rest,
                 "The world itself stays as it is. It keeps four backups, at least five minutes "
                 "apart.",
                 TEXT_BODY(.colour = COLOUR_MUTED));
    cut_top(&rest, 10);
    if (ui_button(ui, cut_top(&rest, SIZE_BUTTON), &(Button){"backup.now", "As it is now"})) {
        open_copy(shell, world, -1);
    }
    for (int i = 0; i < WORLD_BACKUPS; i++) {
        int later = 0;
        for (int j = 0; j < WORLD_BACKUPS; j++) {
            later += world->backups[j] > world->backups[i];
        }
        WidgetId id = ui_id("backup.%d", later + 1);
        WidgetId label = ui_id("As it was %s", time_ago(world->backups[i]).text);
        Rect row = {rest.x, rest.y + 6 + (SIZE_BUTTON + 6) * (float)later, rest.width, SIZE_BUTTON};
        if (world->backups[i] && ui_button(ui, row, &(Button){id.text, label.text})) {
            open_copy(shell, world, i);
        }
    }
    ui_navigate(ui, "backup.now");
    ui_arrived(ui);
    return closed;
}

static void pass(void *state, Shell *shell) {
    Worlds *worlds = state;
    Ui *ui = &shell->ui;
    Rect body;
    ui_text(ui, chrome_page(shell, "Worlds", &body),
            "Build a place, fill it with machines, and walk about in it.",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    int own = worlds->worlds.count;
    CardGrid grid = chrome_grid_begin(ui, &worlds->scroll, body, CARD_SIZE, own + starter_count());
    for (int i = 0; i < own; i++) {
        draw_world(worlds, shell, chrome_grid_card(&grid, i), i);
    }
    for (int i = 0; i < starter_count(); i++) {
        draw_starter(worlds, shell, chrome_grid_card(&grid, own + i), i);
    }
    chrome_grid_end(ui, &worlds->scroll, &grid);
    ui_navigate(ui, own ? worlds->worlds.items[0].name.text : "starter.plain");
    bool over = worlds->asking == ASKING_NEW       ? ask_for_name(worlds, shell)
                : worlds->asking == ASKING_REMOVAL ? ask_about_removal(worlds, shell)
                : worlds->asking == ASKING_BACKUP  ? ask_which_backup(worlds, shell)
                                                   : true;
    worlds->asking = over ? ASKING_NOTHING : worlds->asking;
}

static const HelpLine help_lines[] = {
    {"Worlds"},
    {"Open one, or begin from a starter", "Click"},
    {"Add a friend's", HELP_KEYS(HOTKEY_PASTE)},
};

static const Help help = {"Worlds",
                          "A world has no goal and no rules, and runs all the time. Build it from "
                          "blocks, put machines in it, and drive them or walk about. It saves "
                          "itself, and the clock on its card opens a backup.",
                          {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen worlds_screen = {sizeof(Worlds), enter, pass, destroy, .help = &help};
