// Seeded random clicks, drags, touches and keys on every screen, and in a shared world. MINUTES
// sets how much of the game's time they fill, and SEED the first seed. For an hour under ASan and
// UBSan:
//
//     tools/build sanitized tests_screens_monkey
//     MINUTES=60 build/sanitized/tests/tests_screens_monkey
#include "base/random.h"
#include "profile/archive.h"
#include "screens/friends.h"
#include "screens/shell/shell.h"
#include "support/scratch.h"

#include <stdlib.h>

#define CHAT "chat.line" // widgets that are in sight while each is open
#define PEOPLE "address.1"

enum {
    SPELL_ACTS = 120,       // between one start of the game and the next
    STRAY_COST = 8,         // for an act on another screen, or the studio would get them all
    LONGEST_PAUSE = 16,     // frames
    MOST_PROGRAM_ACTS = 12, // as each edit there waits for a forecast
    SHARED_TURNS = 10,      // few, and with short pauses, as a shared world's time is real
    SHARED_PAUSE = 3,
    TURN_ACTS = 8, // by the owner or the guest, before the other has a go
};

// From the title. Each spell begins with the next of them.
static const char *const doors[] = {
    "click yard",
    "drop content/machines/forklift.json; key Tab",
    "click challenges",
    "click builder",
    "click worlds",
    "click join",
    "drop tests/world/samples/every-field-1.json",
    ("drop content/levels/135-sliding-gates.json; drop content/machines/dodger.json; "
     "click mode.program"),
    "drop content/levels/073-injury-time.json; click mode.view",
    "drop content/levels/073-injury-time.json; click mode.view; click tour",
    "click airmail",
    "click airmail; click level.first-post",
    "click airmail; click build",
    "click mazes",
    "drop tests/maze/samples/every-field-1.json",
    "click garage",
    "click parts",
    "click replays",
    "drop tests/replay/samples/other-engine-v1.json",
    "click settings",
    "wait 0",
};

enum {
    SPELL_KINDS = COUNT_OF(doors) + 1 // the last is in a shared world
};

static const char *const screen_names[] = {
#define SCREEN(id, name) #name,
#include "screens/screens.inc"
#undef SCREEN
};

typedef struct {
    Player *player;
    Random random;
    int frames, acts[SCREEN_COUNT], program_acts, chat_acts, people_acts;
    bool
        may_sweep; // each frame waits for it, and a hundred seeds in a cave take an hour under ASan
    Paths saves;
} Monkey;

static int screen_now(const Monkey *monkey) {
    Json *dump = loop_dump(monkey->player->puppet.loop);
    int screen = 0;
    while (!text_equal(json_text(json_get(dump, "screen")), screen_names[screen])) {
        screen++;
    }
    json_destroy(dump);
    return screen;
}

// ---- Acting

static void press_a_key(Monkey *monkey) {
    static const char *const chords[] = {
        "1",      "2",      "3",         "4",      "R",           "T",      "X",      "Q",
        "M",      "N",      "H",         "L",      "P",           "C",      "[",      "]",
        "F",      "Delete", "Backspace", "Ctrl+Z", "Ctrl+Y",      "Ctrl+A", "Ctrl+C", "Ctrl+V",
        "Ctrl+D", "Ctrl+G", "Up",        "Down",   "Left",        "Enter",  "K",      "Esc",
        "Tab",    "/",      "Ctrl+X",    "F2",     "Ctrl+Shift+V"};
    play(monkey->player, "key %s", chords[random_below(&monkey->random, COUNT_OF(chords))]);
}

static void hold_or_release_a_key(Monkey *monkey) {
    static const Key keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_Z, KEY_SPACE, KEY_SHIFT_LEFT};
    Key key = keys[random_below(&monkey->random, COUNT_OF(keys))];
    puppet_key(&monkey->player->puppet, key, random_below(&monkey->random, 2));
}

// A dialog covers most of a world's widgets, and a click at one of those only shuts it.
static int pick_a_widget(Monkey *monkey, const Ui *ui) {
    const Widget *people = ui_find(ui, PEOPLE);
    int first = people ? (int)(people - ui->widgets.items) : 0;
    while (first > 0 && ui->widgets.items[first].role != WIDGET_BLOCKER) {
        first--;
    }
    return first + random_below(&monkey->random, ui->widgets.count - first);
}

static void do_anything(Monkey *monkey) {
    Player *player = monkey->player;
    Puppet *puppet = &player->puppet;
    Random *random = &monkey->random;
    const Ui *ui = loop_inspect(puppet->loop);
    int widget = pick_a_widget(monkey, ui);
    if (!monkey->may_sweep && text_equal(ui->widgets.items[widget].id.text, "seeds")) {
        return;
    }
    Vec2 at = vec2_scale(rect_centre(ui->widgets.items[widget].visible), ui->scale);
    int choice = random_below(random, 26);
    if (choice < 10) {
        puppet_click(puppet, at, choice ? MOUSE_LEFT : MOUSE_RIGHT);
    } else if (choice < 13) {
        // The button may be left down, through whatever comes next.
        puppet_move(puppet, at);
        puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN});
        puppet_move(puppet, vec2(at.x + 70, at.y - 40));
        puppet_send(puppet, (Event){.kind = choice == 10 ? EVENT_MOUSE_MOVE : EVENT_MOUSE_UP});
    } else if (choice == 13) {
        play(player, random_below(random, 8) ? "wheel -1" : "drop content/machines/grab-arm.json");
    } else if (choice == 14) {
        play(player, "touch %.0f %.0f 1; lift 1", at.x, at.y);
    } else if (choice < 18) {
        hold_or_release_a_key(monkey);
    } else {
        press_a_key(monkey);
    }
}

// Backs out of the file dialog, which leads out of the test's own folder.
static void act_once(Monkey *monkey) {
    bool in_program = screen_now(monkey) == SCREEN_PROGRAM;
    monkey->program_acts += in_program;
    if (ui_find(loop_inspect(monkey->player->puppet.loop), "chooser.path") ||
        (in_program && monkey->program_acts > MOST_PROGRAM_ACTS)) {
        play(monkey->player, "key Esc");
    } else {
        do_anything(monkey);
    }
}

// ---- Watching the saves

static bool offers_to_delete(const Ui *ui) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (strstr(widget->id.text, "delete") || strstr(widget->id.text, "remove") ||
            text_equal(widget->id.text, "confirm.yes")) {
            return true;
        }
    }
    return false;
}

// Replays and backups are left out, as the oldest make way for the newest.
static void list_saves(Monkey *monkey) {
    static const char *const shelves[] = {"designs", "garage", "assemblies",
                                          "levels",  "packs",  "worlds"};
    monkey->saves.count = 0;
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        Path shelf = player_file(monkey->player, shelves[i]);
        int first = monkey->saves.count;
        assert_true(folder_list(shelf.text, &monkey->saves, NULL));
        for (Path *name = monkey->saves.items + first; first++ < monkey->saves.count; name++) {
            *name = path_join(shelf.text, name->text);
        }
    }
}

static void assert_none_has_gone(const Monkey *monkey) {
    ARRAY_EACH (save, &monkey->saves) {
        if (!file_exists(save->text) || strstr(save->text, ".damaged")) {
            fail_msg("%s is lost", save->text);
        }
    }
}

// Exporting the profile reads every one of them.
static void assert_all_open(const Monkey *monkey) {
    Problems problems = {0};
    Profile profile = profile_open(monkey->player->folder, &problems);
    json_destroy(archive_write(&profile, &(Job){0}, &problems));
    assert_string_equal(problems.count ? problems.items[0].message : "", "");
    profile_close(&profile);
}

// ---- Spells

static void act(Monkey *monkey, int longest_pause) {
    int screen = screen_now(monkey), pause = random_below(&monkey->random, longest_pause + 1);
    const Ui *ui = loop_inspect(monkey->player->puppet.loop);
    bool may_delete = offers_to_delete(ui);
    monkey->chat_acts += ui_find(ui, CHAT) != NULL;
    monkey->people_acts += ui_find(ui, PEOPLE) != NULL;
    list_saves(monkey);
    act_once(monkey);
    puppet_wait(&monkey->player->puppet, pause);
    monkey->frames += 1 + pause;
    monkey->acts[screen]++;
    if (!may_delete) {
        assert_none_has_gone(monkey);
    }
}

static void play_alone(Monkey *monkey, const char *door) {
    play(monkey->player, "%s; wait 0.3", door);
    int home = screen_now(monkey);
    monkey->may_sweep = home == SCREEN_PROGRAM;
    for (int left = SPELL_ACTS; left > 0; left -= screen_now(monkey) == home ? 1 : STRAY_COST) {
        act(monkey, LONGEST_PAUSE);
    }
}

static void run_owner(void *context) {
    const Friends *friends = context;
    loop_frame(friends->ada->puppet.loop, 1.0f / 60);
}

// Once the owner has let the port go it may be anybody's, so the guest must not call it again.
static void run_guest(void *context) {
    const Friends *friends = context;
    if (loop_is_shared(friends->ada->puppet.loop)) {
        loop_frame(friends->bo->puppet.loop, 1.0f / 60);
    }
}

// Only these fixed steps have the network. Whatever random input hosts or joins is refused.
static void meet(Friends *friends) {
    Puppet *owner = &friends->ada->puppet, *guest = &friends->bo->puppet;
    *guest = (Puppet){loop_create(&(LoopDef){owner->window, friends->bo->folder, 1}, NULL),
                      owner->window, .meanwhile = run_owner, .context = friends};
    play(friends->ada, "drop tests/world/samples/every-field-1.json; wait 0.3");
    loop_set_offline(owner->loop, false);
    friends_ada_hosts(friends, "wait 0.02");
    loop_set_offline(owner->loop, true);
    puppet_wait(guest, 1);
    friends_join(friends, friends->bo, "Bo");
    loop_set_offline(guest->loop, true);
    owner->meanwhile = run_guest;
    owner->context = friends;
}

// Chance seldom opens the chat or the list of people, and soon shuts them. So two turns in three
// have one of them held open.
static void take_turn(Monkey *monkey, const Friends *friends, int turn) {
    static const char *const buttons[] = {"chat", "net.ping", "net.ping", "chat", "none", "none"};
    const char *wanted = buttons[turn % COUNT_OF(buttons)];
    bool wants_people = text_equal(wanted, "net.ping");
    monkey->player = turn % 2 ? friends->ada : friends->bo;
    Puppet *puppet = &monkey->player->puppet;
    if (!wants_people && ui_find(loop_inspect(puppet->loop), PEOPLE)) {
        play(monkey->player, "key Esc");
    }
    for (int i = 0; i < TURN_ACTS && loop_is_shared(friends->ada->puppet.loop); i++) {
        const Ui *ui = loop_inspect(puppet->loop);
        const Widget *button = ui_find(ui, wanted);
        if (button && !ui_find(ui, wants_people ? PEOPLE : CHAT) && !ui_find(ui, "confirm.yes")) {
            puppet_click(puppet, vec2_scale(rect_centre(button->visible), ui->scale), MOUSE_LEFT);
        }
        act(monkey, SHARED_PAUSE);
    }
}

// The player hosts on this computer alone, and takes turns with a guest until the world closes.
static void play_together(Monkey *monkey) {
    Player guest = {0};
    Friends friends = {monkey->player, &guest};
    assert_int_equal(scratch_create(&guest.folder), 0);
    meet(&friends);
    monkey->may_sweep = false;
    for (int turn = 0; turn < SHARED_TURNS && loop_is_shared(friends.ada->puppet.loop); turn++) {
        take_turn(monkey, &friends, turn);
    }
    loop_destroy(guest.puppet.loop);
    monkey->player = &guest;
    assert_all_open(monkey);
    assert_int_equal(scratch_remove(&guest.folder), 0);
    monkey->player = friends.ada;
    friends.ada->puppet.meanwhile = NULL;
}

static void play_a_spell(Monkey *monkey, uint32_t seed) {
    Player *player = monkey->player;
    int kind = (int)(seed % SPELL_KINDS);
    print_message("seed %u\n", seed);
    monkey->random = (Random){seed};
    monkey->program_acts = 0;
    if (kind < COUNT_OF(doors)) {
        play_alone(monkey, doors[kind]);
    } else {
        play_together(monkey);
    }
    list_saves(monkey);
    player_restart(player, 1280, 720);
    assert_none_has_gone(monkey);
    assert_all_open(monkey);
}

static long setting(const char *name, long fallback) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

static void no_input_crashes_the_game_or_loses_a_save(void **state) {
    Monkey monkey = {*state};
    uint32_t first = (uint32_t)setting("SEED", 0);
    long frames = setting("MINUTES", 0) * 60 * BY_TICKS_PER_SECOND;
    for (uint32_t spell = 0; spell < SPELL_KINDS || monkey.frames < frames; spell++) {
        play_a_spell(&monkey, first + spell);
    }
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        print_message("%s: %d acts\n", screen_names[screen], monkey.acts[screen]);
        assert_true(monkey.acts[screen] > 0);
    }
    print_message("chat: %d acts\npeople: %d acts\n", monkey.chat_acts, monkey.people_acts);
    assert_true(monkey.chat_acts > 0 && monkey.people_acts > 0);
    ARRAY_FREE(&monkey.saves);
}

static void after_any_input_the_yards_design_opens_with_nothing_to_report(void **state) {
    Monkey monkey = {*state};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        monkey.random = (Random){seed};
        play(*state, "click yard");
        for (int step = 0; step < 400; step++) {
            monkey.program_acts = MOST_PROGRAM_ACTS;
            act_once(&monkey);
        }
        player_restart(*state, 1280, 720);
        play(
            *state,
            "click garage; expect-not set aside; click back; click yard; expect-not set aside;"
            "expect-not overlap; expect-not outside the build area; click back; click confirm.yes");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(no_input_crashes_the_game_or_loses_a_save),
        PLAYER_TEST(after_any_input_the_yards_design_opens_with_nothing_to_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
