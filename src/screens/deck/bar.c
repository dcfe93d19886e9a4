// The bar along the bottom: the buttons of a tape deck, the timeline, and the plots under it.
#include "screens/deck/deck.h"
#include "ui/focus.h"
#include "ui/menu.h"

static const float BUTTON_PITCH = 40;

typedef ARRAY(TimelineMark) TimelineMarks;

static const TimelineMark looks[MARK_KIND_COUNT] = {
    [MARK_CONTACT] = {0, "First contact", ICON_SPARK, COLOUR_CHOSEN_PALE},
    [MARK_GOAL] = {0, "Objective done", ICON_TICK, COLOUR_GOAL},
    [MARK_GOAL_UNDONE] = {0, "Objective undone", ICON_UNDO, COLOUR_MUTED_ON_DARK},
    [MARK_GRAB] = {0, "Grabbed", ICON_GRAB, COLOUR_READS},
    [MARK_DROP] = {0, "Let go", ICON_DOWN, COLOUR_READS_PALE},
    [MARK_COUPLING] = {0, "Came apart", ICON_SPLIT, COLOUR_MOVES},
    [MARK_RESPAWN] = {0, "Put back at the start", ICON_RETRY, COLOUR_MUTED_ON_DARK},
    [MARK_WON] = {0, "Won", ICON_FLAG, COLOUR_GOAL_ON_DARK},
    [MARK_LOST] = {0, "Lost", ICON_CROSS, COLOUR_BAN_ON_DARK},
};

// Flags are times on the game's clock, which starts again at a respawn.
static TimelineMarks marks_of(const Deck *deck) {
    TimelineMarks marks = {0};
    uint32_t start = 0;
    const Journal *journal = deck->show.tape ? tape_journal(deck->show.tape) : &(Journal){0};
    ARRAY_EACH (mark, &journal->marks) {
        TimelineMark look = looks[mark->kind];
        look.tick = mark->tick;
        start = mark->kind == MARK_RESPAWN ? mark->tick : start;
        ARRAY_PUSH(&marks, look);
    }
    for (int i = 0; i < deck->target_count; i++) {
        TimelineMark target = deck->targets[i];
        target.tick += start;
        ARRAY_PUSH(&marks, target);
    }
    ARRAY_EACH (haunt, &deck->haunts) {
        const Ghost *ghost = &haunt->ghost;
        if (deck_shows_ghost(deck, haunt) && ghost->result.outcome == OUTCOME_WON) {
            uint32_t tick = ghost->track.ticks + (haunt->by_tick ? 0 : start - ghost->start);
            ARRAY_PUSH(&marks,
                       (TimelineMark){tick, haunt->label, ICON_GHOST, COLOUR_GHOST_ON_DARK, true});
        }
    }
    if (deck->difference <= show_length(&deck->show)) {
        ARRAY_PUSH(&marks, (TimelineMark){deck->difference, "First difference", ICON_SPLIT,
                                          COLOUR_READS, true});
    }
    return marks;
}

static uint32_t length_across(const Deck *deck) {
    const uint32_t longest_target = 90 * BY_TICKS_PER_SECOND;
    uint32_t ticks = show_length(&deck->show);
    if (deck->mode == DECK_WATCHING) {
        return ticks ? ticks : 1;
    }
    for (int i = 0; i < deck->target_count; i++) {
        uint32_t target = deck->targets[i].tick;
        ticks = target > ticks && target <= longest_target ? target : ticks;
    }
    return timeline_length(ticks);
}

// ---- Buttons

static Rect cut_button(Rect *row, bool from_left) {
    Rect place = from_left ? cut_left(row, BUTTON_PITCH) : cut_right(row, BUTTON_PITCH);
    return rect_centred(place, SIZE_BUTTON, SIZE_BUTTON);
}

static WidgetId hint_with_key(Ui *ui, const char *words, Key key) {
    return key ? ui_id("%s (%s)", words, ui_key_label(ui, key).text) : ui_id("%s", words);
}

static bool draw_time_button(const Deck *deck, Shell *shell, Rect *row, Button button, Key key) {
    WidgetId hint = hint_with_key(&shell->ui, button.label, key);
    button.hint = deck_lock(deck) ? deck_lock(deck) : hint.text;
    button.disabled = deck_lock(deck) != NULL;
    button.icon_only = true;
    button.look = BUTTON_DARK;
    return ui_button(&shell->ui, cut_button(row, true), &button);
}

static void draw_transport(Deck *deck, Shell *shell, Rect *row, bool is_slim) {
    Ui *ui = &shell->ui;
    Button rewind = {"rewind", "Hold to rewind", .icon = ICON_REWIND, .chosen = deck->rewinding};
    draw_time_button(deck, shell, row, rewind, deck_rewind_key(deck, shell));
    deck->rewind_button = ui->active == ui_key_of(rewind.id);
    if (!is_slim && draw_time_button(deck, shell, row,
                                     (Button){"step.back", "A tick back", .icon = ICON_STEP_BACK},
                                     deck_key(deck, shell, HOTKEY_STEP_BACK))) {
        deck_step(deck, shell, -1);
    }
    const char *label = deck->paused ? "Play" : "Pause";
    WidgetId hint = hint_with_key(ui, label, deck_key(deck, shell, HOTKEY_PAUSE));
    if (ui_button(ui, rect_centred(cut_left(row, 48), 44, 44),
                  &(Button){"pause", label, hint.text, deck->paused ? ICON_PLAY_SOLID : ICON_PAUSE,
                            .icon_size = 22, .icon_only = true, .chosen = true})) {
        deck_toggle_pause(deck);
    }
    if (!is_slim &&
        draw_time_button(deck, shell, row, (Button){"step.on", "A tick on", .icon = ICON_STEP_ON},
                         deck_key(deck, shell, HOTKEY_STEP_ON))) {
        deck_step(deck, shell, 1);
    }
}

static void draw_speed(Deck *deck, Shell *shell, Rect button) {
    static const MenuItem speeds[] = {{"eighth", "1/8"}, {"quarter", "1/4"}, {"half", "1/2"},
                                      {"1", "1×"},       {"2", "2×"},        {"4", "4×"},
                                      {"8", "8×"}};
    Ui *ui = &shell->ui;
    int current = deck->speed - DECK_SLOWEST;
    WidgetId hint = ui_id("Slower (%s) or faster (%s)", shell_key_label(shell, HOTKEY_SLOWER).text,
                          shell_key_label(shell, HOTKEY_FASTER).text);
    if (ui_button(ui, button,
                  &(Button){"pace", speeds[current].label, hint.text, .look = BUTTON_DARK,
                            .chosen = deck->speed != 0})) {
        ui_menu_open(ui, button, "pace", speeds, COUNT_OF(speeds), current);
    }
    int chosen = ui_menu_choice(ui, "pace");
    if (chosen >= 0) {
        deck_set_speed(deck, shell, chosen + DECK_SLOWEST);
    }
}

static void draw_tools(Deck *deck, Shell *shell, Rect *row, bool is_slim) {
    if (!is_slim) {
        help_button(shell, cut_button(row, false), BUTTON_DARK);
        deck_capture_menu(deck, shell, cut_button(row, false));
    }
    if (deck->mode != DECK_WATCHING) {
        deck_ghost_menu(deck, shell, cut_button(row, false));
    }
    Button plot = {"plot",
                   "Plot a port",
                   .icon = ICON_CHART,
                   .icon_only = true,
                   .look = BUTTON_DARK,
                   .chosen = deck->picking};
    if (!is_slim && deck->channels.count && ui_button(&shell->ui, cut_button(row, false), &plot)) {
        deck->picking = !deck->picking;
        deck->paused |= deck->picking && deck_is_driving(deck);
    }
    draw_speed(deck, shell, cut_button(row, false));
}

// ---- The line and the plots

static void draw_plot(Deck *deck, Ui *ui, Rect row, Rect across, const Timeline *line, int index) {
    static const Colour colours[TAPE_PLOT_LIMIT] = {COLOUR_READS, COLOUR_GOAL_ON_DARK,
                                                    COLOUR_BAN_ON_DARK};
    const TapePlot *source = tape_plot(deck->show.tape, index);
    Channel channel = source->channel;
    WidgetId id = ui_id("plot.%s", channel.id);
    Plot plot = {
        id.text,       channel.label, channel.unit, source->values.items, source->values.count,
        colours[index]};
    uint32_t tick = 0;
    if (ui_plot(ui, (Rect){across.x, row.y, across.width, row.height}, line, &plot, &tick).held) {
        deck_go(deck, tick);
    }
    Rect words = {row.x + 4, row.y, across.x - row.x - 10, row.height};
    ui_text(ui, cut_top(&words, row.height / 2),
            ui_id("%s: %s", channel.source, channel.label).text,
            TEXT_SMALL_STRONG(.colour = COLOUR_MUTED_ON_DARK));
    ui_text(ui, words, plot_reading(&plot, line->playhead).text, TEXT_VALUE(.colour = plot.colour));
    Rect close = {rect_right(across) + 8, row.y, SIZE_BUTTON, row.height};
    if (ui_button(ui, rect_centred(close, SIZE_TARGET, SIZE_TARGET),
                  &(Button){ui_id("%s.close", id.text).text, "Take this plot away",
                            .icon = ICON_CROSS, .icon_only = true, .look = BUTTON_BARE_DARK})) {
        tape_toggle_plot(deck->show.tape, &channel);
    }
}

static int count_plots(const Deck *deck) {
    int count = 0;
    while (deck->show.tape && tape_plot(deck->show.tape, count)) {
        count++;
    }
    return count;
}

static void draw_line(Deck *deck, Ui *ui, Rect across, Rect under, int plots) {
    TimelineMarks marks = marks_of(deck);
    TimelineSpan stretch = {deck->filming.from, deck->filming.to, COLOUR_SHARES};
    Timeline line = {"timeline",
                     length_across(deck),
                     show_length(&deck->show),
                     deck->show.tick,
                     marks.items,
                     marks.count,
                     &stretch,
                     deck->filming.choosing,
                     .locked = deck->filming.film ? "It is being filmed." : deck_lock(deck)};
    uint32_t tick = 0;
    if (ui_timeline(ui, across, &line, &tick).held) {
        deck_go(deck, tick);
    }
    float pitch = under.height / (float)int_max(plots, 1);
    for (int i = 0; i < int_min(plots, count_plots(deck)); i++) {
        draw_plot(deck, ui, rect_inset(cut_top(&under, pitch), 0, 2), across, &line, i);
    }
    ARRAY_FREE(&marks);
}

// Its buttons stand where they do in the whole bar, so that a second click undoes a pause.
static Rect draw_folded_bar(Deck *deck, Shell *shell, float left) {
    Ui *ui = &shell->ui;
    float rim = ui_fit(ui, 6, 2), height = TIMELINE_HEIGHT + 2 * rim;
    Rect panel = {left, ui->area.height - ui_fit(ui, 19, 9) - height,
                  68 + BUTTON_PITCH * ui_fit(ui, 4, 2), height};
    deck->plots_height = 0;
    ui_panel(ui, panel, PANEL_DARK);
    Rect row = rect_inset(panel, 10, rim);
    draw_transport(deck, shell, &row, ui->compact);
    help_button(shell, cut_button(&row, true), BUTTON_DARK);
    return panel;
}

static Rect draw_bar(Deck *deck, Shell *shell, float left) {
    Ui *ui = &shell->ui;
    if (deck->folds && deck_is_driving(deck) && !deck->rewinding && count_plots(deck) == 0) {
        return draw_folded_bar(deck, shell, left);
    }
    bool is_slim = ui->compact && deck_is_driving(deck) && !deck->rewind_button;
    int plots = is_slim ? 0 : count_plots(deck);
    float rim = ui_fit(ui, 6, 2), under = (float)plots * ui_fit(ui, 46, 38);
    float height = TIMELINE_HEIGHT + 2 * rim + under + (plots ? 2.0f : 0);
    Rect panel = {left, ui->area.height - ui_fit(ui, 19, 9) - height,
                  rect_right(chrome_top_bar(ui)) - left, height};
    deck->plots_height = under;
    ui_panel(ui, panel, PANEL_DARK);
    Rect rest = rect_inset(panel, 10, rim), row = cut_top(&rest, TIMELINE_HEIGHT);
    if (deck->filming.film) {
        ui_block(ui, panel);
    } else {
        draw_transport(deck, shell, &row, is_slim);
        draw_tools(deck, shell, &row, is_slim);
    }
    draw_line(deck, ui, rect_inset(row, 8, 0), cut_top(&rest, under),
              deck->filming.film ? 0 : plots);
    return panel;
}

bool deck_draw_controls(Deck *deck, Shell *shell, float left, const Button *offer) {
    Ui *ui = &shell->ui;
    Rect bar = draw_bar(deck, shell, left);
    Vec2 corner = {left, bar.y - 10};
    deck->top = bar.y;
    if (deck->picking) {
        deck_draw_ports(deck, shell);
    }
    bool taken = false;
    if (deck->filming.choosing) {
        deck_draw_filming(deck, shell, corner);
    } else if (!deck->picking || !ui->compact) {
        taken = deck_draw_state(deck, shell, corner, offer);
    }
    if (!deck_is_driving(deck)) {
        ui_navigate(ui, deck_can_take_over(deck) ? "take-over" : "pause");
    } else if (!ui->menu.owner) {
        ui->focus = 0; // Enter may be the machine's
    }
    shell->notice_bottom = deck->top - 12;
    return taken;
}
