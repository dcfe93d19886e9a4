// What is drawn flat over the machine: envelopes, the line of thrust, and the word by the pointer.
#include "screens/studio/studio.h"

enum {
    ARC_STEPS = 48,
    MOST_ENVELOPES = 6, // more would only hide the machine
};

static const float TICK_DEGREES = 5;
static const float BAND = 0.2f; // m: the width of an arc's scale

typedef struct {
    Ui *ui;
    const Camera *camera;
} Lens;

static bool project(Lens lens, Vec3 point, Vec2 *out) {
    return camera_project(lens.camera, lens.ui->area, point, out);
}

// A long one, such as a sensor's, may run on past the camera, and is cut short of that.
static void draw_line(Lens lens, Vec3 from, Vec3 to, LineStyle style) {
    const int most_cuts = 24;
    Vec2 start, end;
    for (int cut = 0; cut < most_cuts && project(lens, from, &start); cut++) {
        if (project(lens, to, &end)) {
            canvas_line(lens.ui->canvas, start, end, style);
            return;
        }
        to = vec3_lerp(from, to, 0.9f);
    }
}

static void draw_patch(Lens lens, const Vec3 *corners, int count, Colour colour) {
    Vec2 shown[ARC_STEPS + 2];
    for (int i = 0; i < count; i++) {
        if (!project(lens, corners[i], &shown[i])) {
            return;
        }
    }
    canvas_polygon(lens.ui->canvas, shown, count, colour);
}

// A dot at `point`, and the words on its side away from `hub`.
static void draw_end(Lens lens, Vec3 point, Vec3 hub, const char *words) {
    Vec2 at, middle;
    if (!project(lens, point, &at) || !project(lens, hub, &middle)) {
        return;
    }
    canvas_circle(lens.ui->canvas, at, 7, COLOUR_WHITE);
    Chip chip = {words, ICON_NONE, COLOUR_READS, COLOUR_INK, true};
    float width = ui_chip_width(lens.ui, &chip);
    Rect row = {at.x < middle.x ? at.x - 14 - width : at.x + 14, at.y - 11, width, SIZE_CHIP};
    ui_chip_left(lens.ui, &row, &chip, 0);
}

static Vec3 inside_arc(const Envelope *envelope, Vec3 hub, float angle, float depth) {
    Vec3 rim = envelope_point(envelope, angle);
    return vec3_add_scaled(rim, vec3_unit(vec3_sub(hub, rim)), depth);
}

static void draw_arc(Lens lens, const Envelope *envelope, bool labelled) {
    Vec3 arm = vec3_sub(envelope->tip, envelope->centre);
    Vec3 hub = vec3_add_scaled(envelope->centre, envelope->axis, vec3_dot(arm, envelope->axis));
    Vec3 fan[ARC_STEPS + 2] = {hub};
    for (int i = 0; i <= ARC_STEPS; i++) {
        fan[i + 1] = envelope_point(
            envelope, scalar_lerp(envelope->low, envelope->high, (float)i / ARC_STEPS));
    }
    draw_patch(lens, fan, ARC_STEPS + 2, colour_faded(COLOUR_READS, 0.2f));
    for (int i = 1; i <= ARC_STEPS; i++) {
        Vec3 near = vec3_add_scaled(fan[i], vec3_unit(vec3_sub(hub, fan[i])), BAND);
        Vec3 far = vec3_add_scaled(fan[i + 1], vec3_unit(vec3_sub(hub, fan[i + 1])), BAND);
        draw_patch(lens, (Vec3[]){fan[i], fan[i + 1], far, near}, 4,
                   colour_faded(COLOUR_READS_DEEP, 0.7f));
    }
    float pitch = (envelope->endless ? 3 : 1) * TICK_DEGREES * RADIANS_PER_DEGREE;
    for (int tick = (int)scalar_ceil(envelope->low / pitch); (float)tick * pitch <= envelope->high;
         tick++) {
        float angle = (float)tick * pitch;
        draw_line(lens, envelope_point(envelope, angle),
                  inside_arc(envelope, hub, angle, tick % 3 ? BAND / 2 : BAND),
                  (LineStyle){COLOUR_WHITE, 1.5f});
    }
    for (int i = 1; i <= ARC_STEPS; i++) {
        draw_line(lens, fan[i], fan[i + 1], (LineStyle){COLOUR_READS, 4});
    }
    const float ends[] = {envelope->low, envelope->high};
    for (int i = 0; i < 2 && !envelope->endless; i++) {
        Vec3 end = envelope_point(envelope, ends[i]);
        draw_line(lens, hub, end, (LineStyle){COLOUR_READS, 2.5f, 10, 9});
        if (labelled) {
            int degrees = (int)scalar_round(ends[i] / RADIANS_PER_DEGREE);
            draw_end(lens, end, hub, ui_id("%d°", degrees).text);
        }
    }
}

static void draw_slide(Lens lens, const Envelope *envelope, bool labelled) {
    Vec3 low = envelope_point(envelope, envelope->low),
         high = envelope_point(envelope, envelope->high);
    draw_line(lens, low, high, (LineStyle){colour_faded(COLOUR_READS_DEEP, 0.7f), 10});
    draw_line(lens, low, high, (LineStyle){COLOUR_READS, 4});
    Vec3 across = vec3_unit(vec3_cross(envelope->axis, vec3_sub(lens.camera->eye, low)));
    for (int tick = (int)scalar_ceil(envelope->low * 4); (float)tick <= envelope->high * 4;
         tick++) {
        Vec3 at = envelope_point(envelope, (float)tick / 4);
        draw_line(lens, at, vec3_add_scaled(at, across, tick % 2 ? 0.07f : 0.14f),
                  (LineStyle){COLOUR_WHITE, 1.5f});
    }
    if (labelled && envelope->low < 0) {
        draw_end(lens, low, high, ui_id("%s m", chrome_amount(-envelope->low).text).text);
    }
    if (labelled && envelope->high > 0) {
        draw_end(lens, high, low, ui_id("%s m", chrome_amount(envelope->high).text).text);
    }
}

static void draw_envelopes(Lens lens, const Editor *editor) {
    for (int i = 0, drawn = 0; i < editor->selected.count && drawn < MOST_ENVELOPES; i++) {
        if (!editor->selected.items[i] ||
            (editor->selected_count > MOST_ENVELOPES && i != editor->lead)) {
            continue;
        }
        Envelope envelope = envelope_of(&editor->blueprint, &editor->structure, i);
        if (envelope.kind != ENVELOPE_NONE) {
            (envelope.kind == ENVELOPE_ARC ? draw_arc : draw_slide)(lens, &envelope,
                                                                    i == editor->lead);
            drawn++;
        }
    }
}

static void draw_thrust(Lens lens, const Thrust *thrust) {
    Vec3 way = vec3_unit(thrust->force);
    Vec3 tail = vec3_add_scaled(thrust->centre, way, -1.2f);
    Vec2 foot, tip;
    if (vec3_length(thrust->force) < 1 || !project(lens, tail, &foot) ||
        !project(lens, vec3_add_scaled(thrust->centre, way, 1.6f), &tip)) {
        return;
    }
    Canvas *canvas = lens.ui->canvas;
    Vec2 along = vec2_scale(vec2_unit(vec2_sub(tip, foot)), 9), across = {-along.y, along.x};
    canvas_line(canvas, foot, tip, (LineStyle){COLOUR_INK, 6, 10, 9});
    canvas_line(canvas, foot, tip, (LineStyle){COLOUR_CHOSEN, 3, 10, 9});
    Vec2 head[] = {vec2_add(tip, vec2_scale(along, 2)), vec2_add(tip, across),
                   vec2_sub(tip, across)};
    canvas_polygon(canvas, head, 3, COLOUR_CHOSEN);
    WidgetId force = ui_id("%s N", chrome_amount(vec3_length(thrust->force)).text);
    Rect row = {tip.x + 16, tip.y - 11, 200, SIZE_CHIP};
    ui_chip_left(lens.ui, &row, &(Chip){force.text, ICON_NONE, COLOUR_CHOSEN, COLOUR_INK, true}, 0);
}

static WidgetId plan_in_words(const Plan *plan) {
    const char *mirrored = plan->twin_count ? ", mirrored" : "";
    const char *loose = plan->verdict == PLAN_LOOSE ? ": not attached" : "";
    if (plan->source) {
        return ui_id("%d part%s%s%s", plan->parts.count, chrome_plural(plan->parts.count), mirrored,
                     loose);
    }
    const char *name = plan->parts.items[0].part.type->name;
    return plan->parts.count == 1 ? ui_id("%s%s", name, loose)
                                  : ui_id("%s ×%d%s%s", name, plan->parts.count, mirrored, loose);
}

void studio_draw_pointer_tag(const Studio *studio, Shell *shell, Rect coach) {
    Ui *ui = &shell->ui;
    const Pointing *pointing = &studio->pointing;
    const Plan *plan = &pointing->plan;
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    KeyLabel turn = shell_key_label(shell, HOTKEY_TURN);
    WidgetId words;
    Tag tag = {0};
    if (plan->verdict == PLAN_REFUSED) {
        tag = (Tag){ICON_CROSS, plan->why_not.message, .fill = COLOUR_BAN};
    } else if (plan->parts.count > 0) {
        words = plan_in_words(plan);
        tag.text = words.text;
        tag.icon = plan->verdict == PLAN_HELD ? ICON_TICK : ICON_WARNING;
        tag.icon_colour = plan->verdict == PLAN_HELD ? COLOUR_GOAL_ON_DARK : COLOUR_CHOSEN;
        tag.key = pointing->drag == DRAG_NONE ? turn.text : NULL;
        tag.action = "Turn";
    } else if (studio->tool == TOOL_DELETE && pointing->pick.kind == PICK_PART &&
               pointing->pick.part < blueprint->parts.count && !ui->active) {
        words = ui_id("Delete the %s", blueprint->parts.items[pointing->pick.part].type->name);
        tag = (Tag){ICON_TRASH, words.text, .icon_colour = COLOUR_BAN_ON_DARK};
    } else {
        return;
    }
    Rect clear = studio->places.clear;
    tag.widest = clear.width;
    tag.key = ui->by_finger ? NULL : tag.key;
    Vec2 size = ui_tag_size(ui, &tag);
    cut_bottom(&clear, coach.height > 0 ? coach.height + 8 : 0);
    ui_tag(ui, rect_kept_in((Rect){ui->pointer.x + 44, ui->pointer.y + 52, size.x, size.y}, clear),
           &tag);
}

void studio_draw_overlays(const Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Lens lens = {ui, &studio->camera};
    draw_envelopes(lens, &shell->job.editor);
    if (studio->showing.balance) {
        draw_thrust(lens, &studio->survey.thrust);
    }
    if (studio->pointing.drag == DRAG_BOX) {
        canvas_box(ui->canvas, rect_between(ui->pressed_at, ui->pointer),
                   (BoxStyle){.fill = colour_faded(COLOUR_CHOSEN, 0.18f),
                              .border = COLOUR_CHOSEN,
                              .border_width = 2});
    }
}
