// The forecast against time: the states that it goes through, the timeline with what has been
// marked on it, the buttons that move the playhead, and the values being watched.
#include "screens/program/program.h"

#include "screens/shell/chrome.h"
#include "ui/timeline.h"

static const float END_ROOM = 6; // that a timeline leaves at each end
static const float PHASES_HEIGHT = 22, LINE_HEIGHT = 32, WATCH_HEIGHT = 54;

enum {
    SPAN_LIMIT = 300 // more than there is room to tell apart
};

float program_time_height(const Ui *ui, bool with_watches) {
    float watches = with_watches && !ui->compact ? PANE_WATCH_LIMIT * WATCH_HEIGHT : 0;
    return ui_fit(ui, PHASES_HEIGHT, 0) + LINE_HEIGHT + 2 * ui_target(ui, 28) + 4 + watches;
}

// While a forecast arrives it is laid out on the last one's scale, so that typing does not shake
// it.
static uint32_t length_of(const Outlook *outlook) {
    uint32_t last = forecast_last_tick(&outlook->forecast);
    uint32_t before = forecast_last_tick(&outlook->previous);
    uint32_t expected = outlook->forecast.is_complete ? 1 : before ? before : outlook->last_tick;
    return last > expected ? last : expected;
}

// Likewise the playhead waits where it is for the forecast to get there.
static uint32_t playhead_of(const Outlook *outlook) {
    uint32_t length = length_of(outlook);
    return outlook->forecast.is_complete ? outlook_tick(outlook)
           : outlook->playhead < length  ? outlook->playhead
                                         : length;
}

static void draw_phases(Outlook *outlook, Ui *ui, Rect row, const PanePass *asked) {
    float scale = (row.width - 2 * END_ROOM) / (float)length_of(outlook), drawn_to = 0;
    uint32_t now = outlook_tick(outlook);
    for (int i = 0; i < asked->phase_count; i++) {
        const TickSpan *phase = &asked->phases[i];
        bool is_now = phase->first <= now && now <= phase->last;
        Rect box = {row.x + END_ROOM + scale * (float)phase->first, row.y,
                    scalar_max(scale * (float)(phase->last - phase->first) - 1, 2), row.height};
        if (box.x < drawn_to && !is_now) {
            continue;
        }
        drawn_to = rect_right(box);
        WidgetId hint = ui_id("%s, from %s", phase->label, program_time(phase->first).text);
        Touch touch = ui_touch(ui, box,
                               &(WidgetDef){ui_id("phase.%d", i).text, phase->label, hint.text,
                                            .role = WIDGET_SURFACE});
        Colour fill = is_now ? COLOUR_CHOSEN : colour_mix(COLOUR_WELL, COLOUR_LIP, touch.glow);
        canvas_box(ui->canvas, box,
                   (BoxStyle){.fill = fill, .radius = scalar_min(5, box.width / 2)});
        TextStyle style = TEXT_IN(FONT_STRONG, 11, .align = ALIGN_CENTRE);
        if (ui_text_width(ui, phase->label, style) + 4 < box.width) {
            ui_text(ui, box, phase->label, style);
        }
        if (touch.clicked) {
            outlook_seek(outlook, phase->first);
        }
    }
}

// Marks too close to tell apart become one span.
static int gather_spans(const PanePass *asked, uint32_t length, TimelineSpan *spans) {
    int count = 0;
    for (int i = 0; i < asked->mark_count; i++) {
        const TickSpan *mark = &asked->marks[i];
        if (count == SPAN_LIMIT ||
            (count > 0 && mark->first <= spans[count - 1].to + 1 + length / SPAN_LIMIT)) {
            spans[count - 1].to = mark->last;
        } else {
            spans[count++] = (TimelineSpan){mark->first, mark->last, COLOUR_READS_TEXT};
        }
    }
    return count;
}

static void draw_line(Outlook *outlook, Ui *ui, Rect rect, Timeline line, const PanePass *asked) {
    const AttemptResult *result = &outlook->forecast.result;
    TimelineSpan spans[SPAN_LIMIT];
    TimelineMark marks[2];
    line.spans = spans;
    line.span_count = gather_spans(asked, line.length, spans);
    line.marks = marks;
    if (outlook->differs) {
        marks[line.mark_count++] =
            (TimelineMark){outlook->difference, "First change", ICON_SPLIT, COLOUR(0xc9b2ff)};
    }
    if (result->has_fault) {
        marks[line.mark_count++] =
            (TimelineMark){result->fault_tick, "Error", ICON_WARNING, COLOUR_BAN_ON_DARK};
    }
    uint32_t tick = 0;
    if (ui_timeline(ui, rect, &line, &tick).held) {
        outlook_seek(outlook, tick);
    }
}

static bool draw_icon_button(Ui *ui, Rect *row, Button button) {
    button.icon_only = true;
    button.icon_size = 15;
    Rect rect = cut_left(row, row->height);
    cut_left(row, 3);
    return ui_button(ui, rect, &button);
}

static void draw_change(Outlook *outlook, Ui *ui, Rect row) {
    if (outlook->differs) {
        WidgetId label =
            ui_id(ui->compact ? "%s" : "Changed %s", program_time(outlook->difference).text);
        Button button = {"forecast.change",
                         label.text,
                         "Go to the first tick that differs from the forecast before your edit",
                         ICON_SPLIT,
                         .icon_size = 14,
                         .text = TEXT_SMALL_STRONG()};
        if (ui_button(ui, cut_right(&row, ui_button_width(ui, &button) + 14), &button)) {
            outlook_seek(outlook, outlook->difference);
        }
    } else if (outlook->forecast.is_complete && outlook->previous.is_complete &&
               outlook->forecast.moments.count > 0) {
        ui_text(ui, row, "No change", TEXT_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
    }
}

static WidgetId step_hint(const Shell *shell, const char *way, Hotkey hotkey) {
    return ui_id("%s a tick (%s) or with Shift a second", way, shell_key_label(shell, hotkey).text);
}

static void draw_transport(Outlook *outlook, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    WidgetId back = step_hint(shell, "Back", HOTKEY_STEP_BACK);
    WidgetId on = step_hint(shell, "On", HOTKEY_STEP_ON);
    if (draw_icon_button(ui, &row,
                         (Button){"forecast.back", "Back a tick", back.text, ICON_STEP_BACK})) {
        outlook_step(outlook, -1);
    }
    if (draw_icon_button(ui, &row,
                         (Button){"forecast.play", outlook->playing ? "Pause" : "Play",
                                  "Play or pause (Space)",
                                  outlook->playing ? ICON_PAUSE : ICON_PLAY_SOLID})) {
        outlook_play_or_pause(outlook);
    }
    if (draw_icon_button(ui, &row, (Button){"forecast.on", "On a tick", on.text, ICON_STEP_ON})) {
        outlook_step(outlook, 1);
    }
    cut_left(&row, 4);
    ui_text_left(ui, &row, program_time(playhead_of(outlook)).text, TEXT_VALUE(), 4);
    draw_change(outlook, ui, row);
}

// What is selected in the pane, how often it fired, and buttons to go from one time to the next.
static void draw_firings(Outlook *outlook, Ui *ui, Rect row, const PanePass *asked) {
    if (!asked->marks_label) {
        const char *advice = asked->forecast ? "Click a node or a line to see when it ran" : "";
        ui_text(ui, row, advice, TEXT_SMALL(.colour = COLOUR_MUTED));
        return;
    }
    uint32_t now = outlook_tick(outlook), ticks = 0;
    const TickSpan *before = NULL, *after = NULL;
    for (int i = 0; i < asked->mark_count; i++) {
        const TickSpan *mark = &asked->marks[i];
        ticks += mark->last - mark->first + 1;
        before = mark->first < now ? mark : before;
        after = mark->first > now && !after ? mark : after;
    }
    Rect buttons = cut_right(&row, 2 * row.height + 3);
    if (draw_icon_button(
            ui, &buttons,
            (Button){"fired.before", "The time before", .icon = ICON_BACK, .disabled = !before}) &&
        before) {
        outlook_seek(outlook, before->first);
    }
    if (draw_icon_button(
            ui, &buttons,
            (Button){"fired.after", "The next time", .icon = ICON_NEXT, .disabled = !after}) &&
        after) {
        outlook_seek(outlook, after->first);
    }
    cut_right(&row, 8);
    WidgetId often = ticks ? ui_id("%u tick%s", ticks, chrome_plural((int)ticks)) : ui_id("never");
    ui_text_right(ui, &row, often.text, TEXT_VALUE_SMALL(.colour = COLOUR_READS_TEXT), 6);
    ui_text(ui, row, asked->marks_label, TEXT_STRONG());
}

static void draw_watches(Outlook *outlook, Ui *ui, Rect rest, const Timeline *line,
                         const PanePass *asked) {
    Watch watches[PANE_WATCH_LIMIT + 2];
    int count = 0;
    for (int i = 0; i < PANE_WATCH_LIMIT; i++) {
        if (asked->watches[i].label) {
            watches[count++] = asked->watches[i];
        }
    }
    watches[count++] = (Watch){"Height", "m", outlook->heights.items, outlook->heights.count};
    watches[count++] = (Watch){"Speed", "m/s", outlook->speeds.items, outlook->speeds.count};
    count = int_min(count, PANE_WATCH_LIMIT);
    float height = rest.height / (float)count;
    for (int i = 0; i < count; i++) {
        WidgetId id = ui_id("watch.%d", i);
        Plot plot = {id.text, watches[i].label, watches[i].unit, watches[i].values,
                     watches[i].count};
        Rect box = cut_top(&rest, height), row = cut_top(&box, 20);
        ui_text_right(ui, &row, plot_reading(&plot, line->playhead).text,
                      TEXT_VALUE(.colour = COLOUR_READS_TEXT), 6);
        ui_text(ui, row, plot.label, TEXT_STRONG());
        uint32_t tick = 0;
        if (ui_plot(ui, box, line, &plot, &tick).held) {
            outlook_seek(outlook, tick);
        }
    }
}

void program_draw_time(Outlook *outlook, Shell *shell, Rect rect, const PanePass *asked) {
    Ui *ui = &shell->ui;
    Timeline line = {"timeline", length_of(outlook), forecast_last_tick(&outlook->forecast),
                     playhead_of(outlook), .on_light = true};
    if (!ui->compact && asked->phase_count > 0) {
        draw_phases(outlook, ui, cut_top(&rect, PHASES_HEIGHT), asked);
    }
    draw_line(outlook, ui, cut_top(&rect, LINE_HEIGHT), line, asked);
    draw_transport(outlook, shell, cut_top(&rect, ui_target(ui, 28)));
    cut_top(&rect, 4);
    draw_firings(outlook, ui, cut_top(&rect, ui_target(ui, 28)), asked);
    if (rect.height >= 2 * WATCH_HEIGHT) {
        draw_watches(outlook, ui, rect, &line, asked);
    }
}
