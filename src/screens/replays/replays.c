// The list of the player's replays: their bests, what they have kept or been sent, and their last
// few runs.
#include "profile/replay_shelf.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/screening.h"
#include "screens/shell/sharing.h"
#include "ui/focus.h"

static const Vec2 CARD_SIZE = {400, 92};

// What its card shows. It is read when that first comes into sight.
typedef struct {
    ShelvedReplay shelved;
    bool is_read, is_sound;
    Snippet level, machine;
    RunResult result;
    bool assisted, is_native;
} Entry;

typedef struct {
    ARRAY(Entry) entries;
    int tab;
    Scroll scroll;
    Replay deleted; // the last that was, to bring back
    ReplayRole deleted_role;
} Replays;

typedef enum {
    ACT_NONE,
    ACT_WATCH,
    ACT_KEEP,
    ACT_SHARE,
    ACT_DELETE,
} Act;

static const struct {
    const char *id, *label;
    unsigned roles;
} tabs[] = {
    {"tab.all", "All", ~0U},
    {"tab.bests", "Bests", 1U << REPLAY_BEST | 1U << REPLAY_ASSISTED_BEST},
    {"tab.kept", "Kept", 1U << REPLAY_KEPT},
    {"tab.sent", "Sent to you", 1U << REPLAY_SENT},
    {"tab.recent", "Recent", 1U << REPLAY_RECENT},
};

static void destroy(void *state) {
    Replays *replays = state;
    ARRAY_FREE(&replays->entries);
    replay_destroy(&replays->deleted);
}

static void read_entry(Entry *entry, Shell *shell) {
    if (entry->is_read) {
        return;
    }
    Replay replay;
    entry->is_read = true;
    entry->is_sound =
        replay_shelf_read(&replay, &shell->profile, entry->shelved.name.text, &shell->troubles);
    if (entry->is_sound) {
        entry->level = replay_level_name(&replay);
        entry->machine = replay_machine_name(&replay);
        entry->result = replay.result;
        entry->assisted = replay.assisted;
        entry->is_native = replay_is_native(&replay);
    }
    replay_destroy(&replay);
}

// A recent run that is in the list already, as a best or because it was kept.
static bool is_listed_twice(Replays *replays, Shell *shell, Entry *entry) {
    ARRAY_EACH (other, &replays->entries) {
        if (entry->shelved.role != REPLAY_RECENT || other->shelved.role == REPLAY_RECENT ||
            other->shelved.level != entry->shelved.level) {
            continue;
        }
        read_entry(entry, shell);
        read_entry(other, shell);
        if (entry->is_sound && other->is_sound && entry->result.hash == other->result.hash) {
            return true;
        }
    }
    return false;
}

static void enter(void *state, Shell *shell) {
    Replays *replays = state;
    ShelvedReplays list = replay_shelf_list(&shell->profile);
    replays->entries.count = 0;
    ARRAY_EACH (shelved, &list) {
        if (tabs[replays->tab].roles >> shelved->role & 1) {
            ARRAY_PUSH(&replays->entries, (Entry){*shelved});
        }
    }
    ARRAY_FREE(&list);
    for (int i = replays->entries.count - 1; i >= 0; i--) {
        if (is_listed_twice(replays, shell, &replays->entries.items[i])) {
            ARRAY_REMOVE(&replays->entries, i);
        }
    }
}

// ---- A card

static void draw_chips(Ui *ui, Rect row, const Entry *entry) {
    static const Chip outcomes[] = {
        [OUTCOME_UNFINISHED] = {"Unfinished", ICON_CLOCK, COLOUR_WELL, COLOUR_INK},
        [OUTCOME_WON] = {"Won", ICON_FLAG, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT},
        [OUTCOME_LOST] = {"Lost", ICON_BAN, COLOUR_BAN, COLOUR_WHITE},
    };
    ReplayRole role = entry->shelved.role;
    Chip chips[3] = {outcomes[entry->result.outcome]};
    int count = 1;
    chips[count++] =
        role == REPLAY_RECENT
            ? (Chip){replay_role_label(role), ICON_NONE, COLOUR_WELL, COLOUR_INK}
            : (Chip){replay_role_label(role), ICON_GHOST, COLOUR_GHOST_TEXT, COLOUR_WHITE};
    if (!entry->is_native || (entry->assisted && role != REPLAY_ASSISTED_BEST)) {
        chips[count++] = (Chip){entry->is_native ? "Assisted" : "Other engine", ICON_NONE,
                                COLOUR_CHOSEN_PALE, COLOUR_INK};
    }
    for (int i = 0; i < count && ui_chip_width(ui, &chips[i]) <= row.width; i++) {
        ui_chip_left(ui, &row, &chips[i], 4);
    }
}

static Act draw_actions(Ui *ui, Rect *row, const char *card, const Entry *entry) {
    static const struct {
        Act act;
        Button button;
    } actions[] = {
        {ACT_DELETE, {"delete", "Delete", .icon = ICON_TRASH}},
        {ACT_SHARE, {"share", "Share", .icon = ICON_SHARE}},
        {ACT_KEEP, {"keep", "Keep it: recent runs give way to newer ones", .icon = ICON_PLUS}},
    };
    Act asked = ACT_NONE;
    for (int i = 0; i < COUNT_OF(actions) - (entry->shelved.role != REPLAY_RECENT); i++) {
        Button button = actions[i].button;
        WidgetId id = ui_id("%s.%s", card, button.id);
        button.id = id.text;
        button.icon_only = true;
        asked = ui_button(ui, cut_right(row, SIZE_TARGET), &button) ? actions[i].act : asked;
        cut_right(row, 4);
    }
    return asked;
}

static Act draw_card(Shell *shell, Rect rect, Entry *entry, int index) {
    Ui *ui = &shell->ui;
    if (!ui_in_sight(ui, rect_inset(rect, 0, -CARD_SIZE.y))) {
        return ACT_NONE;
    }
    read_entry(entry, shell);
    WidgetId id = ui_id("replay.%d", index + 1);
    WidgetDef def = {id.text, entry->level.text, .disabled = !entry->is_sound};
    bool clicked = ui_card(ui, &rect, &def, PANEL_LIGHT).clicked;
    Rect rest = rect_inset(rect, 14, 10), row = cut_top(&rest, 30);
    if (!entry->is_sound) {
        ui_text(ui, row, "This one could not be read.", TEXT_BODY(.colour = COLOUR_MUTED));
        return ACT_NONE;
    }
    ui_icon_left(ui, &row, ICON_PLAY_SOLID, 16, COLOUR_MOVES, 8);
    ui_text_right(ui, &row, chrome_stopwatch(entry->result.seconds).text, TEXT_VALUE_LARGE(), 10);
    ui_text_left(ui, &row, entry->level.text, TEXT_NAME(), 10);
    ui_text(ui, row, row.width > 30 ? entry->machine.text : "", TEXT_BODY(.colour = COLOUR_MUTED));
    row = cut_bottom(&rest, SIZE_TARGET);
    Act asked = draw_actions(ui, &row, id.text, entry);
    draw_chips(ui, rect_centred(row, row.width, SIZE_CHIP), entry);
    return clicked ? ACT_WATCH : asked;
}

// ---- The page

static void carry_out(Replays *replays, Shell *shell, const ShelvedReplay *shelved, Act act) {
    Profile *profile = &shell->profile;
    Replay replay;
    Error error;
    if (!replay_shelf_read(&replay, profile, shelved->name.text, &shell->troubles)) {
        return;
    }
    bool saved = act != ACT_KEEP || replay_shelf_add(profile, REPLAY_KEPT, &replay, &error);
    if (act == ACT_WATCH) {
        screening_watch(shell, &replay);
    } else if (act == ACT_SHARE) {
        sharing_open(shell, DOCUMENT_REPLAY, replay_write(&replay, NULL));
    } else if (saved) {
        saved = store_remove(&profile->store, SHELF_REPLAYS, shelved->name.text, &error);
    }
    shell_check_saved(shell, saved, &error);
    if (act == ACT_DELETE && saved) {
        replay_destroy(&replays->deleted);
        replays->deleted = replay_copy(&replay);
        replays->deleted_role = shelved->role;
    }
    replay_destroy(&replay);
}

static void bring_back(Replays *replays, Shell *shell) {
    Error error;
    bool saved =
        replay_shelf_add(&shell->profile, replays->deleted_role, &replays->deleted, &error);
    shell_check_saved(shell, saved, &error);
    if (saved) {
        replay_destroy(&replays->deleted);
    }
    enter(replays, shell);
}

static void draw_header(Replays *replays, Shell *shell, Rect header) {
    Ui *ui = &shell->ui;
    Button undo = {"undo", "Undo delete", .icon = ICON_UNDO, .look = BUTTON_CHOSEN};
    if (replays->deleted.setup.kind && (ui_button(ui, cut_right(&header, 130), &undo) ||
                                        shell_shortcut(shell, HOTKEY_UNDO, false))) {
        bring_back(replays, shell);
    }
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button tab = {tabs[i].id, tabs[i].label, .look = BUTTON_BARE_DARK,
                      .chosen = i == replays->tab, .text = TEXT_TAB()};
        if (ui_button(ui, cut_left(&header, ui_button_width(ui, &tab) + 26), &tab)) {
            replays->tab = i;
            replays->scroll = (Scroll){0};
            enter(replays, shell);
        }
        cut_left(&header, 4);
    }
}

static void pass(void *state, Shell *shell) {
    Replays *replays = state;
    Ui *ui = &shell->ui;
    Rect body;
    draw_header(replays, shell, chrome_page(shell, "Replays", &body));
    int count = replays->entries.count;
    if (count == 0) {
        Rect words = rect_centred(body, 560, 80);
        ui_text(ui, cut_top(&words, 36), "Nothing here yet", TEXT_HEADING(.align = ALIGN_CENTRE));
        ui_text(ui, words,
                "Every run is recorded. To watch a friend's, paste its code or drop its file.",
                TEXT_LEAD(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    CardGrid grid = chrome_grid_begin(ui, &replays->scroll, body, CARD_SIZE, count);
    ShelvedReplay chosen = {0};
    Act act = ACT_NONE;
    for (int i = 0; i < count; i++) {
        Act asked = draw_card(shell, chrome_grid_card(&grid, i), &replays->entries.items[i], i);
        chosen = asked ? replays->entries.items[i].shelved : chosen;
        act = asked ? asked : act;
    }
    chrome_grid_end(ui, &replays->scroll, &grid);
    ui_navigate(ui, count ? "replay.1" : "back");
    if (act) {
        carry_out(replays, shell, &chosen, act);
        enter(replays, shell);
    }
}

static const HelpLine help_lines[] = {
    {"Replays"},
    {"Watch one", "Click"},
    {"Bring back a deleted one", HELP_KEYS(HOTKEY_UNDO)},
    {"Add a friend's", HELP_KEYS(HOTKEY_PASTE)},
};

static const Help help = {
    "Replays",
    "Every run is recorded. Your bests stay, but recent runs give way to newer ones unless you "
    "keep them. While you watch one, it is played again to check that it is genuine.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen replays_screen = {sizeof(Replays), enter, pass, destroy, .help = &help};
