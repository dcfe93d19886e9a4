// The ghosts that go along with a run: which of them show, where each is, and its name tag.
#include "screens/deck/deck.h"
#include "ui/menu.h"

static const float TAG_HEIGHT = 1.1f; // metres over a ghost's core

void deck_remove_ghost(Deck *deck, const char *id) {
    for (int i = deck->haunts.count - 1; i >= 0; i--) {
        if (!id || text_equal(deck->haunts.items[i].id, id)) {
            ghost_destroy(&deck->haunts.items[i].ghost);
            ARRAY_REMOVE(&deck->haunts, i);
        }
    }
}

void deck_add_ghost(Deck *deck, const Replay *replay, const char *id, const char *label,
                    bool by_tick) {
    deck_remove_ghost(deck, id);
    Haunt haunt = {.by_tick = by_tick};
    text_copy(haunt.id, sizeof haunt.id, id);
    text_copy(haunt.label, sizeof haunt.label, label);
    if (deck->haunts.count < SHOW_GHOST_LIMIT && ghost_create(&haunt.ghost, replay, NULL)) {
        ARRAY_PUSH(&deck->haunts, haunt);
    }
}

static int place_among_hidden(const Deck *deck, const Haunt *haunt) {
    int i = 0;
    while (i < deck->hidden.count && deck->hidden.items[i] != ui_key_of(haunt->id)) {
        i++;
    }
    return i;
}

// Beside a run that is being compared with one ghost, the others would only confuse.
bool deck_shows_ghost(const Deck *deck, const Haunt *haunt) {
    return place_among_hidden(deck, haunt) == deck->hidden.count &&
           (haunt->by_tick || deck->mode != DECK_RERUN);
}

static uint32_t tick_of(const Deck *deck, const Haunt *haunt) {
    bool is_over = deck_has_ended(deck) && deck->show.tick > tape_end(deck->show.tape);
    return haunt->by_tick ? deck->show.tick
                          : haunt->ghost.start + deck_clock(deck) +
                                (is_over ? deck->show.tick - tape_end(deck->show.tape) : 0);
}

void deck_place_ghosts(void *state, ShowFrame *frame) {
    Deck *deck = state;
    int count = 0;
    ARRAY_EACH (haunt, &deck->haunts) {
        if (deck_shows_ghost(deck, haunt)) {
            ghost_place(&haunt->ghost, tick_of(deck, haunt) - 1.0 + (double)frame->fraction);
            frame->ghosts[count++] = &haunt->ghost;
        }
    }
}

static WidgetId result_of(const Haunt *haunt) {
    const RunResult *result = &haunt->ghost.result;
    return result->outcome != OUTCOME_WON ? (WidgetId){0}
           : result->score                ? ui_id("%d", result->score)
                                          : ui_id("%s", chrome_stopwatch(result->seconds).text);
}

Rect deck_clear_of_tags(const Ui *ui, Rect rect) {
    for (bool moved = true; moved;) {
        moved = false;
        ARRAY_EACH (widget, &ui->widgets) {
            Rect shared = rect_overlap(rect, widget->rect);
            if (text_starts_with(widget->id.text, "tag.") && shared.width > 0 &&
                shared.height > 0) {
                rect.y = widget->rect.y - rect.height - 2;
                moved = true;
            }
        }
    }
    return rect;
}

void deck_tag_ghosts(const Deck *deck, Ui *ui) {
    ARRAY_EACH (haunt, &deck->haunts) {
        Vec2 at;
        Vec3 top = vec3_add(ghost_position(&haunt->ghost), vec3(0, TAG_HEIGHT, 0));
        if (!deck_shows_ghost(deck, haunt) || !camera_project(&deck->camera, ui->area, top, &at) ||
            !rect_holds(ui->area, at)) {
            continue;
        }
        WidgetId result = result_of(haunt);
        Tag tag = {ICON_GHOST, haunt->label, result.text[0] ? result.text : NULL,
                   .fill = COLOUR_GHOST_TEXT, .points_down = true};
        Vec2 size = ui_tag_size(ui, &tag);
        Rect wanted = {at.x - size.x / 2, at.y - size.y - 6, size.x, size.y};
        Rect rect = deck_clear_of_tags(ui, wanted);
        tag.points_down = rect.y == wanted.y;
        ui_touch(ui, rect,
                 &(WidgetDef){ui_id("tag.%s", haunt->id).text, haunt->label, .role = WIDGET_MARK});
        ui_tag(ui, rect, &tag);
    }
}

bool deck_lead(const Deck *deck, float *seconds) {
    const Show *show = &deck->show;
    if (!show_is_exact(show)) {
        return false;
    }
    ARRAY_EACH (haunt, &deck->haunts) {
        if (deck_shows_ghost(deck, haunt)) {
            int subject = show_facts(show)->subject;
            game_poses(tape_game(show->tape), show->poses.items);
            Vec3 position =
                pose_apply(show->poses.items[subject],
                           tape_journal(show->tape)->track.anchors.items[subject].pivot);
            return ghost_lead(&haunt->ghost, tick_of(deck, haunt), position, seconds);
        }
    }
    return false;
}

static void toggle(Deck *deck, const Haunt *haunt) {
    int place = place_among_hidden(deck, haunt);
    if (place < deck->hidden.count) {
        ARRAY_REMOVE(&deck->hidden, place);
    } else {
        ARRAY_PUSH(&deck->hidden, ui_key_of(haunt->id));
    }
}

void deck_ghost_menu(Deck *deck, Shell *shell, Rect button) {
    Ui *ui = &shell->ui;
    MenuItem items[SHOW_GHOST_LIMIT];
    int count = deck->haunts.count;
    Button open = {"ghosts",
                   "Ghosts",
                   count ? NULL : "Win here, or open a friend's replay, to race its ghost.",
                   ICON_GHOST,
                   .icon_only = true,
                   .look = BUTTON_DARK,
                   .disabled = count == 0};
    if (ui_button(ui, button, &open)) {
        for (int i = 0; i < count; i++) {
            const Haunt *haunt = &deck->haunts.items[i];
            bool is_hidden = place_among_hidden(deck, haunt) < deck->hidden.count;
            items[i] = menu_item(haunt->id, ui_id("%s: %s %s", is_hidden ? "Show" : "Hide",
                                                  haunt->label, result_of(haunt).text)
                                                .text);
        }
        ui_menu_open(ui, button, open.id, items, count, -1);
    }
    int chosen = ui_menu_choice(ui, open.id);
    if (chosen >= 0 && chosen < count) {
        toggle(deck, &deck->haunts.items[chosen]);
    }
}
