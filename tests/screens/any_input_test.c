// What holds on every screen, whatever its size and whatever the player does.
#include "base/random.h"
#include "base/text.h"
#include "screens/player.h"

static bool overlap(Rect a, Rect b) {
    Rect shared = rect_overlap(a, b);
    return shared.width > 1 && shared.height > 1;
}

static bool holds(Rect outer, Rect inner) {
    Rect shared = rect_overlap(rect_grown(outer, 1), inner);
    return shared.width >= inner.width - 0.01f && shared.height >= inner.height - 0.01f;
}

// Panels and controls may lie wholly within each other, but never across each other or the edge.
static void assert_tidy(Player *player, const char *place) {
    const Ui *ui = loop_inspect(player->puppet.loop);
    ARRAY_EACH (widget, &ui->widgets) {
        if (!widget->enabled || widget->role == WIDGET_MARK || widget->role == WIDGET_SURFACE) {
            continue;
        }
        if (widget->role == WIDGET_CONTROL && !widget->in_clip && !holds(ui->area, widget->rect)) {
            fail_msg("%s: \"%s\" is off the screen", place, widget->id.text);
        }
        for (const Widget *other = ui->widgets.items; other < widget; other++) {
            bool solid =
                other->enabled && (other->role == WIDGET_CONTROL || other->role == WIDGET_BLOCKER);
            bool nested = holds(other->visible, widget->visible) &&
                          (other->role == WIDGET_BLOCKER || other->rect.height > 64);

            if (solid && overlap(other->visible, widget->visible) && !nested) {
                fail_msg("%s: \"%s\" at %g, %g lies across \"%s\" at %g, %g", place,
                         widget->id.text, widget->rect.x, widget->rect.y, other->id.text,
                         other->rect.x, other->rect.y);
            }
        }
    }
}

static void nothing_overlaps_or_leaves_the_screen_at_any_size(void **state) {
    static const int sizes[][2] = {{1280, 720}, {1920, 1080}, {3840, 2160},
                                   {900, 420},  {1024, 768},  {600, 900}};
    static const char wordy_level[] =
        "paste {'name': 'A challenge whose name goes on for as long as any name can', 'deadline': "
        "2,"
        "'objectives': [{'type': 'survived', 'label': 'An objective whose label goes on and on'}]}";
    static const char *const tour[] = {
        "wait 0",
        "click settings",
        "click settings.keys",
        "click settings.profile",
        "click profile.export",
        "key Esc; click settings.game; click back; click parts",
        "click back; click garage",
        "click back; click challenges",
        "click level.snowball; click mode.view; click tour",
        "click tour.skip; click mode.view; click tour; click tour.next",
        "key Esc",
        "click brief; click brief.hint",
        "key Esc; key H",
        "key Esc; click machines; click machines.presets",
        "click preset.car; click drawer.keys; click key.KeyW",
        "click drawer.outline; click tab.saved",
        "click drawer.show; click mode.view",
        wordy_level,
        "drop content/machines/forklift.json; key Tab",
        "tap 300 200",
        "wait 3",
    };
    Player *player = *state;
    play(player, "click challenges; click level.snowball"); // or only one size would get the tour
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        player_restart(player, sizes[size][0], sizes[size][1]);
        for (int stop = 0; stop < COUNT_OF(tour); stop++) {
            play(player, "%s; wait 0.3", tour[stop]);
            assert_tidy(player, tour[stop]);
        }
    }
}

static bool is_on(Player *player, const char *screen) {
    Json *dump = loop_dump(player->puppet.loop);
    bool on = text_equal(json_text(json_get(dump, "screen")), screen);
    json_destroy(dump);
    return on;
}

static void do_anything(Player *player, Random *random) {
    static const char *const keys[] = {
        "1",      "2",      "3",      "4",      "R",      "T",      "X",
        "Q",      "M",      "[",      "]",      "F",      "Delete", "Ctrl+Z",
        "Ctrl+Y", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+D", "Ctrl+G", "Up",
        "Enter",  "K",      "Esc",    "Tab",    "/",      "Ctrl+X", "Ctrl+Shift+V"};
    Puppet *puppet = &player->puppet;
    // Each frame of a script waits for the program screen's forecasts, which would take minutes,
    // and the file dialog leads out of the test's own folder.
    if (is_on(player, "program")) {
        play(player, "key Esc");
        return;
    }
    if (ui_find(loop_inspect(puppet->loop), "chooser.path")) {
        play(player, "key Esc");
    }
    const Ui *ui = loop_inspect(puppet->loop);
    Vec2 at = rect_centre(ui->widgets.items[random_below(random, ui->widgets.count)].visible);
    int choice = random_below(random, 20);
    if (choice < 9) {
        puppet_click(puppet, at, choice ? MOUSE_LEFT : MOUSE_RIGHT);
    } else if (choice < 12) {
        // The button may be left down, through whatever comes next.
        puppet_move(puppet, at);
        puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN});
        puppet_move(puppet, vec2(at.x + 70, at.y - 40));
        puppet_send(puppet, (Event){.kind = choice == 9 ? EVENT_MOUSE_MOVE : EVENT_MOUSE_UP});
    } else if (choice == 12) {
        play(player, random_below(random, 4) ? "wheel -1" : "drop content/machines/grab-arm.json");
    } else {
        play(player, "key %s", keys[random_below(random, COUNT_OF(keys))]);
    }
}

static void after_any_input_the_saves_open_with_nothing_to_report(void **state) {
    Player *player = *state;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Random random = {seed};
        play(player, "click yard");
        for (int step = 0; step < 400; step++) {
            do_anything(player, &random);
        }
        player_restart(player, 1280, 720);
        play(
            player,
            "click garage; expect-not set aside; click back; click yard; expect-not set aside;"
            "expect-not overlap; expect-not outside the build area; click back; click confirm.yes");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(nothing_overlaps_or_leaves_the_screen_at_any_size),
        PLAYER_TEST(after_any_input_the_saves_open_with_nothing_to_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
