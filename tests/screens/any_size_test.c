// What holds on every screen, whatever its size.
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

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(nothing_overlaps_or_leaves_the_screen_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
