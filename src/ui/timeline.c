#include "ui/timeline.h"

enum {
    TICKS_A_SECOND = 60,
    PLOT_COLUMNS = 256,
};

static const float END_ROOM = 6; // for half of the playhead
static const float MARK_RADIUS = 9;

static float place_of(Rect rect, const Timeline *line, uint32_t tick) {
    float along = line->length ? scalar_min((float)tick / (float)line->length, 1) : 0;
    return rect.x + END_ROOM + (rect.width - 2 * END_ROOM) * along;
}

static uint32_t tick_at_pointer(const Ui *ui, Rect rect, const Timeline *line) {
    float along = (ui->pointer.x - rect.x - END_ROOM) / (rect.width - 2 * END_ROOM);
    return (uint32_t)scalar_clamp(scalar_round(along * (float)line->length), 0, (float)line->known);
}

static Scrub scrub(Ui *ui, Rect rect, const Timeline *line, WidgetDef def, uint32_t *tick) {
    def.hint = line->locked;
    def.disabled = line->locked != NULL;
    def.role = WIDGET_SURFACE;
    Touch touch = ui_touch(ui, rect, &def);
    if (touch.hovered) {
        ui->cursor = CURSOR_HAND;
    }
    if (!touch.held || ui->button != MOUSE_LEFT) {
        return (Scrub){0};
    }
    *tick = tick_at_pointer(ui, rect, line);
    return (Scrub){true, touch.released};
}

static const int round_seconds[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};

uint32_t timeline_length(uint32_t ticks) {
    uint32_t length = 10 * TICKS_A_SECOND;
    for (int i = 0; length < ticks && length < UINT32_MAX / 2; i++) {
        length = i % 2 ? length / 3 * 4 : length / 2 * 3;
    }
    return length;
}

// ---- The line

static WidgetId name_second(int second) {
    return second < 60 ? ui_id("%d s", second) : ui_id("%d:%02d", second / 60, second % 60);
}

// The shortest round time that takes up at least that much of the line.
static int seconds_across(Rect rect, const Timeline *line, float room) {
    float a_second = rect.width * TICKS_A_SECOND / (float)line->length;
    int i = 0;
    while (i + 1 < COUNT_OF(round_seconds) && a_second * (float)round_seconds[i] < room) {
        i++;
    }
    return round_seconds[i];
}

static void draw_scale(Ui *ui, Rect rect, const Timeline *line, float top) {
    Colour ink = line->on_light ? COLOUR_MUTED : COLOUR_MUTED_ON_DARK;
    int named = seconds_across(rect, line, 64), notched = seconds_across(rect, line, 14);
    notched = named % notched ? named : notched;
    for (int second = 0; (uint32_t)second <= line->length / TICKS_A_SECOND; second += notched) {
        float x = place_of(rect, line, (uint32_t)second * TICKS_A_SECOND);
        bool is_named = second % named == 0;
        canvas_line(ui->canvas, vec2(x, top), vec2(x, top + (is_named ? 5.0f : 3)),
                    (LineStyle){colour_faded(ink, 0.6f), 1});
        if (is_named && x + 36 < rect_right(rect)) {
            canvas_text(ui->canvas, vec2(x, top + 14), name_second(second).text,
                        TEXT_VALUE_SMALL(.colour = ink));
        }
    }
}

static void draw_stretch(Ui *ui, Rect track, float from, float to, Colour colour, float radius) {
    canvas_box(ui->canvas, (Rect){from, track.y, scalar_max(to - from, 2), track.height},
               (BoxStyle){.fill = colour, .radius = radius});
}

static void draw_track(Ui *ui, Rect track, const Timeline *line) {
    const float round = 6;
    Colour well = line->on_light ? COLOUR_RULE : COLOUR_DARK_WELL;
    draw_stretch(ui, track, track.x, rect_right(track), well, round);
    draw_stretch(ui, track, track.x, place_of(track, line, line->known) + END_ROOM,
                 colour_mix(well, COLOUR_CHOSEN, 0.35f), round);
    draw_stretch(ui, track, track.x, place_of(track, line, line->playhead) + END_ROOM,
                 COLOUR_CHOSEN, round);
    for (int i = 0; i < line->span_count; i++) {
        const TimelineSpan *span = &line->spans[i];
        draw_stretch(ui, rect_inset(track, 0, 2), place_of(track, line, span->from),
                     place_of(track, line, span->to), span->colour, 1);
    }
}

static Vec2 centre_of(Rect track, const Timeline *line, const TimelineMark *mark) {
    return vec2(place_of(track, line, mark->tick),
                rect_centre(track).y - (mark->is_flag ? 19.0f : 0));
}

static void draw_mark(Ui *ui, Vec2 at, const TimelineMark *mark, float glow) {
    if (!mark->is_flag) {
        canvas_circle(ui->canvas, at, MARK_RADIUS + 2 + glow, COLOUR_INK);
        canvas_circle(ui->canvas, at, MARK_RADIUS + glow, mark->colour);
        icon_draw(ui->canvas, mark->icon, at, 12, COLOUR_INK);
        return;
    }
    canvas_line(ui->canvas, vec2(at.x, at.y + 13), vec2(at.x, at.y + 24),
                (LineStyle){mark->colour, 2});
    if (mark->icon) {
        icon_draw(ui->canvas, mark->icon, at, 16, mark->colour);
    } else {
        badge_draw(ui->canvas, mark->badge, at, 16);
    }
}

// One that the next would cover is left out, unless that would leave a gap in a long row of them.
static bool is_crowded_out(Rect track, const Timeline *line, int index, float *row_start) {
    const TimelineMark *mark = &line->marks[index], *next = mark + 1;
    float at = place_of(track, line, mark->tick);
    bool is_covered = index + 1 < line->mark_count && next->is_flag == mark->is_flag &&
                      next->tick <= line->length &&
                      scalar_abs(place_of(track, line, next->tick) - at) < MARK_RADIUS;
    *row_start = *row_start < 0 ? at : *row_start;
    if (is_covered && at - *row_start < 2 * MARK_RADIUS) {
        return true;
    }
    *row_start = -1;
    return false;
}

// A drag that begins on a mark scrubs like any other.
static void touch_marks(Ui *ui, Rect track, const Timeline *line, bool has_flags, Scrub *asked,
                        uint32_t *tick) {
    float row_start = -1;
    for (int i = 0; i < line->mark_count; i++) {
        const TimelineMark *mark = &line->marks[i];
        if (mark->tick > line->length || (mark->is_flag && !has_flags) ||
            is_crowded_out(track, line, i, &row_start)) {
            continue;
        }
        Vec2 at = centre_of(track, line, mark);
        WidgetId hint = ui_id("%s: %.2f s", mark->label ? mark->label : "",
                              mark->tick / (double)TICKS_A_SECOND);
        Touch touch = ui_touch(ui, rect_grown((Rect){at.x, at.y, 0, 0}, MARK_RADIUS),
                               &(WidgetDef){ui_id("%s.mark.%d", line->id, i).text, hint.text,
                                            hint.text, .role = WIDGET_SURFACE});
        draw_mark(ui, at, mark, touch.glow);
        if (touch.held && ui->button == MOUSE_LEFT && !line->locked) {
            uint32_t marked = mark->tick < line->known ? mark->tick : line->known;
            *tick = ui->travel > MARK_RADIUS ? tick_at_pointer(ui, track, line) : marked;
            *asked = (Scrub){true, touch.released};
        }
    }
}

static void draw_playhead(Ui *ui, Vec2 at) {
    Rect knob = {at.x - 6, at.y - 14, 12, 28};
    canvas_box(ui->canvas, rect_grown(knob, 1), (BoxStyle){.fill = COLOUR_INK, .radius = 5});
    canvas_box(ui->canvas, knob, (BoxStyle){.fill = COLOUR_PANEL, .radius = 4});
    canvas_line(ui->canvas, vec2(at.x, at.y - 7), vec2(at.x, at.y + 7), (LineStyle){COLOUR_INK, 2});
}

Scrub ui_timeline(Ui *ui, Rect rect, const Timeline *line, uint32_t *tick) {
    WidgetId label = ui_id("%.2f", line->playhead / (double)TICKS_A_SECOND);
    Scrub asked = scrub(ui, rect, line, (WidgetDef){line->id, label.text}, tick);
    Rect track = rect_centred(rect, rect.width, 12);
    bool is_whole = rect.height >= TIMELINE_HEIGHT;
    draw_track(ui, track, line);
    if (is_whole && line->length) {
        draw_scale(ui, rect, line, rect_bottom(track) + 3);
    }
    touch_marks(ui, track, line, is_whole, &asked, tick);
    draw_playhead(
        ui, vec2(place_of(track, line, asked.held ? *tick : line->playhead), rect_centre(track).y));
    return asked;
}

// ---- Plots

static WidgetId figure_of(float value, const char *unit) {
    int decimals = scalar_abs(value) >= 1000 ? 0 : scalar_abs(value) >= 100 ? 1 : 2;
    return ui_id("%.*f%s%s", decimals, scalar_abs(value) < 0.005f ? 0 : (double)value,
                 unit && unit[0] ? " " : "", unit ? unit : "");
}

WidgetId plot_reading(const Plot *plot, uint32_t tick) {
    return tick < (uint32_t)plot->count ? figure_of(plot->values[tick], plot->unit) : ui_id("–");
}

// Each column keeps its least and its greatest value, in the order in which they came, so that no
// spike is lost. `points` get ticks and values.
static int outline(const Plot *plot, uint32_t length, Vec2 *points) {
    int count = 0, width = (int)(length / PLOT_COLUMNS) + 1;
    int end = int_min(plot->count, (int)length + 1);
    for (int first = 0; first < end; first += width) {
        int low = first, high = first;
        for (int i = first; i < int_min(first + width, end); i++) {
            low = plot->values[i] < plot->values[low] ? i : low;
            high = plot->values[i] > plot->values[high] ? i : high;
        }
        const int ticks[] = {int_min(low, high), int_max(low, high)};
        for (int i = 0; i < (low == high ? 1 : 2); i++) {
            float value = plot->values[ticks[i]];
            points[count++] = vec2((float)ticks[i], scalar_is_finite(value) ? value : 0);
        }
    }
    return count;
}

// On a patch of the well, as the curve often ends just there.
static void draw_bound(Ui *ui, const Timeline *line, Vec2 right, float value) {
    TextStyle style =
        TEXT_VALUE_SMALL(.colour = line->on_light ? COLOUR_MUTED : COLOUR_MUTED_ON_DARK,
                         .align = ALIGN_RIGHT);
    WidgetId figure = figure_of(value, NULL);
    float width = ui_text_width(ui, figure.text, style);
    Colour well = line->on_light ? COLOUR_WELL : COLOUR_DARK_WELL;
    canvas_box(ui->canvas, (Rect){right.x - width - 2, right.y - 6, width + 4, 12},
               (BoxStyle){.fill = colour_faded(well, 0.85f), .radius = 3});
    canvas_text(ui->canvas, right, figure.text, style);
}

static void draw_curve(Ui *ui, Rect rect, const Timeline *line, const Plot *plot) {
    const float least_range = 0.02f; // or a value at rest would show its last bit as a storm
    Vec2 points[2 * PLOT_COLUMNS + 2];
    int count = outline(plot, line->length, points);
    if (count == 0) {
        return;
    }
    float low = points[0].y, high = low;
    for (int i = 0; i < count; i++) {
        low = scalar_min(low, points[i].y);
        high = scalar_max(high, points[i].y);
    }
    float middle = (low + high) / 2, level = rect_centre(rect).y;
    float scale = (rect.height - 10) / scalar_max(high - low, least_range);
    for (int i = 0; i < count; i++) {
        points[i] = vec2(place_of(rect, line, (uint32_t)points[i].x),
                         level - (points[i].y - middle) * scale);
    }
    Colour ink = line->on_light ? COLOUR_MUTED : COLOUR_MUTED_ON_DARK;
    Colour colour = plot->colour ? plot->colour : COLOUR_READS_DEEP;
    if (low < 0 && high > 0) {
        float zero = level + middle * scale;
        canvas_line(ui->canvas, vec2(rect.x + END_ROOM, zero),
                    vec2(rect_right(rect) - END_ROOM, zero),
                    (LineStyle){colour_faded(ink, 0.3f), 1});
    }
    canvas_polyline(ui->canvas, points, count, (LineStyle){colour, 2});
    float right = rect_right(rect) - END_ROOM;
    draw_bound(ui, line, vec2(right, rect.y + 9), high);
    draw_bound(ui, line, vec2(right, rect_bottom(rect) - 9), low);
    float x = place_of(rect, line, line->playhead);
    canvas_line(ui->canvas, vec2(x, rect.y), vec2(x, rect_bottom(rect)), (LineStyle){ink, 1});
    if (line->playhead < (uint32_t)plot->count && scalar_is_finite(plot->values[line->playhead])) {
        canvas_circle(ui->canvas, vec2(x, level - (plot->values[line->playhead] - middle) * scale),
                      3.5f, line->on_light ? COLOUR_INK : COLOUR_PANEL);
    }
}

Scrub ui_plot(Ui *ui, Rect rect, const Timeline *line, const Plot *plot, uint32_t *tick) {
    WidgetId label = ui_id("%s: %s", plot->label, plot_reading(plot, line->playhead).text);
    Scrub asked = scrub(ui, rect, line, (WidgetDef){plot->id, label.text}, tick);
    ui_well(ui, rect, line->on_light ? COLOUR_WELL : COLOUR_DARK_WELL);
    draw_curve(ui, rect, line, plot);
    return asked;
}
