#include "screens/drive/gauges.h"

#include "ui/widgets.h"

static const float LOW_FUEL = 0.2f;
static const float DIAL_SWEEP = 110 * RADIANS_PER_DEGREE; // each way from straight up
static const float FULL_WIND = 8;                         // m/s for the longest arrow
static const float CUE_HEIGHT = 9, CUE_ASIDE = 3;         // metres from a pad

static Vec2 towards(Vec2 from, float angle, float length) {
    return vec2(from.x + length * scalar_sin(angle), from.y - length * scalar_cos(angle));
}

static void draw_figure(Ui *ui, Rect *cell, const char *id, const char *name, WidgetId figure,
                        bool is_fine) {
    ui_touch(ui, *cell, &(WidgetDef){id, figure.text, .role = WIDGET_MARK});
    if (!ui->compact) {
        ui_text(ui, cut_bottom(cell, 16), name,
                TEXT_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    ui_text(ui, cut_bottom(cell, 17), figure.text,
            TEXT_VALUE_SMALL(.colour = is_fine ? COLOUR_INK : COLOUR_BAN, .align = ALIGN_CENTRE));
}

// The needle and the ends of the green are shares of the way from the middle to either end.
static void draw_dial(Ui *ui, Rect cell, float needle, float safe_from, float safe_to) {
    float radius = cell.height * 0.6f;
    Vec2 hub = {rect_centre(cell).x, cell.y + radius + 2};
    canvas_arc(ui->canvas, hub, radius, -DIAL_SWEEP, DIAL_SWEEP, (LineStyle){COLOUR_BAN, 3});
    canvas_arc(ui->canvas, hub, radius, safe_from * DIAL_SWEEP, safe_to * DIAL_SWEEP,
               (LineStyle){COLOUR_GOAL, 6});
    canvas_line(ui->canvas, hub, towards(hub, scalar_clamp(needle, -1, 1) * DIAL_SWEEP, radius),
                (LineStyle){COLOUR_INK, 2.5f});
    canvas_circle(ui->canvas, hub, 3.5f, COLOUR_INK);
}

static void draw_vane(Ui *ui, Rect cell, Vec3 wind) {
    Vec2 hub = rect_centre(cell);
    float radius = cell.height / 2, angle = scalar_atan2(wind.z, wind.y);
    float length = (radius - 3) * scalar_sqrt(scalar_min(vec3_length(wind) / FULL_WIND, 1));
    Vec2 tip = towards(hub, angle, length);
    LineStyle style = {COLOUR_READS_DEEP, 2.5f};
    canvas_circle(ui->canvas, hub, radius, COLOUR_WELL);
    canvas_line(ui->canvas, towards(hub, angle, -length), tip, style);
    canvas_line(ui->canvas, tip, towards(tip, angle + 0.6f, -0.7f * length), style);
    canvas_line(ui->canvas, tip, towards(tip, angle - 0.6f, -0.7f * length), style);
}

static void draw_fuel(Ui *ui, Rect row, const FlightStatus *flight) {
    bool is_low = flight->fuel < LOW_FUEL;
    WidgetId figure = ui_id("%d%%", (int)scalar_ceil(100 * flight->fuel));
    ui_touch(ui, row, &(WidgetDef){"gauge.fuel", figure.text, .role = WIDGET_MARK});
    ui_text_left(ui, &row, "Fuel", TEXT_STRONG(), 8);
    ui_text(ui, cut_right(&row, 38), figure.text,
            TEXT_VALUE_SMALL(.colour = is_low ? COLOUR_BAN : COLOUR_INK, .align = ALIGN_RIGHT));
    ui_meter(ui, rect_centred(row, row.width, 10), flight->fuel,
             flight->refuelling ? COLOUR_GOAL
             : is_low           ? COLOUR_BAN
                                : COLOUR_CHOSEN,
             COLOUR_RULE);
}

float gauges_draw(const Challenge *challenge, Ui *ui, Vec2 top_right) {
    const Slice *slice = &challenge_level(challenge)->layout.slice;
    FlightStatus flight = challenge_flight(challenge);
    float fuel_height = slice->fuel > 0 ? ui_fit(ui, 26, 20) : 0;
    Rect panel = {top_right.x - GAUGES_WIDTH, top_right.y, GAUGES_WIDTH,
                  ui_fit(ui, 92, 56) + fuel_height};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 12, ui_fit(ui, 10, 5));
    if (slice->fuel > 0) {
        draw_fuel(ui, rect_moved(cut_top(&rest, fuel_height), 0, -2), &flight);
    }
    float speed = vec3_length(flight.velocity);
    Rect cell = rect_column(rest, 0, 3, 0);
    draw_figure(ui, &cell, "gauge.speed", "Speed", ui_id("%.1f m/s", (double)speed),
                flight.is_slow);
    draw_dial(ui, cell, speed / slice->crash_speed - 1, -1, 0);
    cell = rect_column(rest, 1, 3, 0);
    draw_figure(ui, &cell, "gauge.lean", "Lean", ui_id("%.0f°", (double)scalar_abs(flight.tilt)),
                flight.is_upright);
    draw_dial(ui, cell, flight.tilt / 60, -LANDING_TILT / 60, LANDING_TILT / 60);
    cell = rect_column(rest, 2, 3, 0);
    draw_figure(ui, &cell, "gauge.wind", "Wind",
                ui_id("%.1f m/s", (double)vec3_length(flight.wind)), true);
    draw_vane(ui, cell, flight.wind);
    return rect_bottom(panel);
}

static bool is_over(const Pad *pad, Vec3 place, float slack) {
    float above = place.y - pad->position.y;
    return above > 0 && above < CUE_HEIGHT &&
           scalar_abs(place.z - pad->position.z) < pad->width / 2 + slack;
}

// Its text is NULL when there is nothing to say.
static Tag cue_of(const Slice *slice, const FlightStatus *flight) {
    const Pad *pad = flight->target >= 0 ? &slice->pads.items[flight->target] : NULL;
    if (flight->refuelling) {
        return (Tag){ICON_TICK, "Refuelling", .fill = COLOUR_GOAL_TEXT};
    }
    if (pad && flight->landed == flight->target) {
        return (Tag){ICON_MAIL, "Delivering", .fill = COLOUR_GOAL_TEXT};
    }
    if (flight->fuel <= 0) {
        return (Tag){ICON_WARNING, "No fuel", .fill = COLOUR_BAN};
    }
    if (!pad || !is_over(pad, flight->position, CUE_ASIDE)) {
        return (Tag){0};
    }
    return !flight->is_slow      ? (Tag){ICON_WARNING, "Too fast", .fill = COLOUR_BAN}
           : !flight->is_upright ? (Tag){ICON_WARNING, "Level out", .fill = COLOUR_WARNING_TEXT}
           : !is_over(pad, flight->position, 0)
               ? (Tag){ICON_WARNING, "Off the pad", .fill = COLOUR_WARNING_TEXT}
               : (Tag){ICON_TICK, "Good to land", .fill = COLOUR_GOAL_TEXT};
}

void gauges_draw_landing_cue(const Challenge *challenge, Ui *ui, const Camera *camera) {
    FlightStatus flight = challenge_flight(challenge);
    Tag tag = cue_of(&challenge_level(challenge)->layout.slice, &flight);
    Vec2 at;
    if (tag.text && !flight.crashed &&
        game_status(challenge_game((Challenge *)challenge)).outcome == OUTCOME_UNFINISHED &&
        camera_project(camera, ui->area, vec3_add(flight.position, vec3(0, 1.6f, 0)), &at)) {
        tag.points_down = true;
        Vec2 size = ui_tag_size(ui, &tag);
        Rect rect =
            rect_kept_in((Rect){at.x - size.x / 2, at.y - size.y - 6, size.x, size.y}, ui->area);
        ui_touch(ui, rect, &(WidgetDef){"tag.landing", tag.text, .role = WIDGET_MARK});
        ui_tag(ui, rect, &tag);
    }
}
