// The strip over the bar, which says what time is doing and offers what may be done next.
#include "screens/deck/deck.h"

enum {
    MOST_BUTTONS = 4
};

static const float PADDING = 22;

int deck_strip(Deck *deck, Ui *ui, Vec2 bottom_left, const char *words, const Button *buttons,
               int count) {
    TextStyle style = TEXT_LEAD_STRONG(.colour = COLOUR_PANEL);
    float words_width = words ? ui_text_width(ui, words, style) + PADDING : 0;
    Rect panel = {bottom_left.x, bottom_left.y - 44, words_width + 4, 44};
    for (int i = 0; i < count; i++) {
        panel.width += ui_button_width(ui, &buttons[i]) + PADDING + 4;
    }
    panel.width += count ? 0 : 4;
    ui_panel(ui, panel, PANEL_DARK);
    deck->top = panel.y;
    Rect row = rect_inset(panel, 4, 4);
    if (words) {
        Rect place = cut_left(&row, words_width);
        ui_touch(ui, place, &(WidgetDef){"state", words, .role = WIDGET_MARK});
        ui_text(ui, rect_inset(place, PADDING / 2 - 1, 0), words, style);
    }
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        Button button = buttons[i];
        button.look = BUTTON_DARK;
        clicked = ui_button(ui, cut_left(&row, ui_button_width(ui, &button) + PADDING), &button)
                      ? i
                      : clicked;
        cut_left(&row, 4);
    }
    return clicked;
}

static WidgetId describe_rerun(const Deck *deck) {
    if (deck->show.tick == show_length(&deck->show) && show_is_exact(&deck->show)) {
        GameStatus status = game_status(tape_game(deck->show.tape));
        return status.outcome == OUTCOME_UNFINISHED
                   ? ui_id("Your driving ends here")
                   : ui_id("With this design: %s at %s s", outcome_name(status.outcome),
                           chrome_stopwatch(seconds_from_ticks(status.clock)).text);
    }
    return ui_id("%s", deck->difference == RERUN_SAME ? "Your last driving: no difference"
                                                      : "Your last driving, on this design");
}

static WidgetId describe(const Deck *deck) {
    if (deck->rewinding) {
        return ui_id(deck->mode == DECK_WATCHING ? "Rewinding" : "Rewinding: let go to drive on");
    }
    if (deck->mode == DECK_RERUN) {
        return describe_rerun(deck);
    }
    if (deck->mode == DECK_LIVE && (!deck->recording || (deck_has_ended(deck) && deck->paused))) {
        return ui_id("Looking back");
    }
    return (WidgetId){0};
}

bool deck_draw_state(Deck *deck, Shell *shell, Vec2 bottom_left, const Button *offer) {
    Ui *ui = &shell->ui;
    Button buttons[MOST_BUTTONS];
    int count = 0;
    KeyLabel pause_key = shell_key_label(shell, HOTKEY_PAUSE);
    // Under an ending's card the run stops by itself, and nobody is looking back yet.
    WidgetId words = ui_behind_veil(ui) ? (WidgetId){0} : describe(deck);
    WidgetId difference = ui_id("First difference: %.2f s", deck->difference / 60.0);
    if (deck->paused && deck->recording && !deck_has_ended(deck) && !deck->rewinding) {
        buttons[count++] = (Button){"resume", "Paused", .icon = ICON_PAUSE,
                                    .key = ui->by_finger ? NULL : pause_key.text};
    }
    if (deck->mode == DECK_RERUN && deck->difference != RERUN_SAME && !deck->rewinding) {
        buttons[count++] = (Button){"difference", difference.text, .icon = ICON_SPLIT};
    }
    if (deck_can_take_over(deck) && !deck->rewinding) {
        buttons[count++] = (Button){"take-over", "Take over",
                                    "Drive on from here. The run will be marked assisted.",
                                    ICON_PLAY, .chosen = true};
    }
    if (offer && !deck->rewinding) {
        buttons[count++] = *offer;
    }
    int clicked =
        count || words.text[0]
            ? deck_strip(deck, ui, bottom_left, words.text[0] ? words.text : NULL, buttons, count)
            : -1;
    const char *id = clicked < 0 ? NULL : buttons[clicked].id;
    if (text_equal(id, "resume")) {
        deck_toggle_pause(deck);
    } else if (text_equal(id, "difference")) {
        deck_go(deck, deck->difference);
    } else if (text_equal(id, "take-over")) {
        deck_take_over(deck);
    }
    return offer && text_equal(id, offer->id);
}
