#include "screens/program/lookout.h"

#include "ui/paint.h"

static const float FAR_OFF_COURSE = 12; // m: a machine that flies away is not followed past this
static const float PITCH = 0.85f;       // steep enough to see over walls
static const float LEAST_DISTANCE = 9;
static const float LEAST_STEP = 5; // between the points of a line, on the screen

enum {
    POINTS_A_LINE = 256
};

Bounds lookout_subject(const Level *level, Bounds paths) {
    Bounds subject = level_view_action(level), near = level_view_bounds(level);
    Bounds room = bounds_grow(near, FAR_OFF_COURSE);
    room.low.y = near.low.y - 1;
    return bounds_join(subject,
                       (Bounds){vec3_max(paths.low, room.low), vec3_min(paths.high, room.high)});
}

static void aim(Lookout *lookout, const Level *level, const RunView *view, Bounds subject) {
    OrbitCamera *orbit = &lookout->orbit;
    if (!lookout->is_aimed) {
        *orbit = level_view_survey(level, subject);
        orbit->wanted.pitch = orbit->shown.pitch = orbit->side_on ? orbit->shown.pitch : PITCH;
    }
    if (lookout->follows) {
        ChaseSubject machine = run_view_subject(view, 1);
        orbit->wanted.target = machine.pose.position;
        orbit->wanted.distance =
            lookout->is_steered ? orbit->wanted.distance : 4 + 4 * machine.radius;
    } else if (!lookout->is_steered) {
        Camera now = orbit_camera_view(orbit);
        Camera framed = camera_framing(subject, vec3_sub(now.target, now.eye), now.field_of_view,
                                       lookout->rect.width / lookout->rect.height);
        orbit->wanted.target = framed.target;
        orbit->wanted.distance =
            scalar_max(vec3_distance(framed.eye, framed.target), LEAST_DISTANCE);
    }
    if (!lookout->is_aimed) {
        orbit->shown = orbit->wanted;
        lookout->is_aimed = true;
    }
}

static void steer(Lookout *lookout, Ui *ui, const char *id) {
    Rect rect = lookout->rect;
    lookout->touch = ui_touch(ui, rect, &(WidgetDef){id, "Course", .role = WIDGET_SURFACE});
    if (lookout->touch.held) {
        bool pans = ui->button == MOUSE_MIDDLE || ui->modifiers & MODIFIER_SHIFT;
        Vec2 drag = vec2_scale(lookout->touch.drag, 1 / (pans ? rect.height : ui->area.height));
        (pans ? orbit_camera_pan : orbit_camera_turn)(&lookout->orbit, drag);
        lookout->is_steered |= pans;
        lookout->follows &= !pans;
    }
    float notches = ui_wheel(ui, rect);
    orbit_camera_zoom(&lookout->orbit, notches);
    lookout->is_steered |= notches != 0;
}

void lookout_begin(Lookout *lookout, Shell *shell, Rect rect, const char *id, const RunView *view,
                   Bounds subject) {
    Ui *ui = &shell->ui;
    lookout->rect = rect;
    aim(lookout, &shell->job.level, view, subject);
    steer(lookout, ui, id);
    orbit_camera_advance(&lookout->orbit, ui->seconds);
    lookout->camera = orbit_camera_view(&lookout->orbit);
    lookout->camera.eye.y =
        scalar_max(lookout->camera.eye.y, shell->job.level.layout.ground_y + 0.3f);
    if (shell->will_be_drawn && !lookout->is_covered) {
        canvas_stage(ui->canvas, rect, scene_run(shell->scene, view, lookout->camera, 1));
    } else {
        ui_well(ui, rect, COLOUR_WELL);
    }
    ui_push_clip(ui, rect);
}

void lookout_end(const Lookout *lookout, Ui *ui) {
    const float edge = 4; // a stage is square, so its corners are painted over
    ui_pop_clip(ui);
    canvas_box(ui->canvas, rect_grown(lookout->rect, edge),
               (BoxStyle){.radius = RADIUS_BUTTON + edge,
                          .border = COLOUR_PANEL,
                          .border_width = edge + 0.5f});
}

// ---- Paths

// False if it is behind the eye, or so far outside that a line to it would be mostly wasted.
static bool project(const Lookout *lookout, Trace trace, int index, Vec2 *at) {
    const Vec3 *place = (const void *)((const char *)trace.first + (size_t)index * trace.stride);
    return camera_project(&lookout->camera, lookout->rect, *place, at) &&
           rect_holds(rect_grown(lookout->rect, lookout->rect.width), *at);
}

void lookout_draw_trace(const Lookout *lookout, Ui *ui, Trace trace, LineStyle style) {
    Vec2 points[POINTS_A_LINE];
    int count = 0;
    for (int i = 0; i < trace.count; i++) {
        Vec2 at;
        bool seen = project(lookout, trace, i, &at), is_last = i + 1 == trace.count;
        if (seen && (count == 0 || is_last || vec2_distance(at, points[count - 1]) >= LEAST_STEP)) {
            points[count++] = at;
        }
        if (!seen || is_last || count == POINTS_A_LINE) {
            if (count > 1) {
                canvas_polyline(ui->canvas, points, count, style);
            }
            points[0] = seen ? at : vec2(0, 0);
            count = seen ? 1 : 0;
        }
    }
}

static float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    Vec2 along = vec2_sub(to, from);
    float share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                  (along.x * along.x + along.y * along.y + 1e-6f);
    return vec2_distance(point, vec2_lerp(from, to, scalar_clamp(share, 0, 1)));
}

float lookout_distance(const Lookout *lookout, Trace trace, Vec2 point) {
    float nearest = 1e9f;
    Vec2 before = {0};
    bool seen_before = false;
    for (int i = 0; i < trace.count; i++) {
        Vec2 at = {0};
        bool seen = project(lookout, trace, i, &at);
        if (seen) {
            nearest =
                scalar_min(nearest, distance_to_segment(point, seen_before ? before : at, at));
        }
        before = at;
        seen_before = seen;
    }
    return nearest;
}

void lookout_draw_dot(const Lookout *lookout, Ui *ui, Vec3 place, Colour colour) {
    Vec2 at;
    if (camera_project(&lookout->camera, lookout->rect, place, &at)) {
        canvas_circle(ui->canvas, at, 5, COLOUR_PANEL);
        canvas_circle(ui->canvas, at, 3.5f, colour);
    }
}

void lookout_draw_ring(const Lookout *lookout, Ui *ui, ChaseSubject subject) {
    const float radius = 13;
    Vec3 place = subject.pose.position;
    Vec3 beside =
        vec3_add(place, mat3_apply(camera_axes(&lookout->camera), vec3(subject.radius, 0, 0)));
    Vec2 at, edge;
    if (camera_project(&lookout->camera, lookout->rect, place, &at) &&
        camera_project(&lookout->camera, lookout->rect, beside, &edge) &&
        vec2_distance(at, edge) < radius) {
        canvas_arc(ui->canvas, at, radius, 0, 2 * PI, (LineStyle){COLOUR_INK, 5});
        canvas_arc(ui->canvas, at, radius, 0, 2 * PI, (LineStyle){COLOUR_CHOSEN, 3});
    }
}

void lookout_draw_pin(const Lookout *lookout, Ui *ui, Vec3 place, Icon icon, Colour colour) {
    Vec2 at;
    if (camera_project(&lookout->camera, lookout->rect, place, &at)) {
        Vec2 head = {at.x, at.y - 18};
        canvas_line(ui->canvas, at, head, (LineStyle){COLOUR_PANEL, 2});
        canvas_circle(ui->canvas, head, 10, COLOUR_PANEL);
        canvas_circle(ui->canvas, head, 8.5f, colour);
        icon_draw(ui->canvas, icon, head, 11, COLOUR_PANEL);
    }
}
