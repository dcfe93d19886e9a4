#include "screens/drive/goal_tags.h"

#include "screens/shell/chrome.h"

static const float NEAR_A_PAD = 9; // metres within which its tag would be in the pilot's way

bool goal_tags_place_of(const Layout *layout, const Objective *objective, Vec3 *top) {
    int zone = LAYOUT_FIND(&layout->zones, objective->zone);
    int plate = LAYOUT_FIND(&layout->plates, objective->plate);
    int hoop = LAYOUT_FIND(&layout->hoops, objective->hoop);
    int pad = LAYOUT_FIND(&layout->slice.pads, objective->pad);
    if (pad >= 0) {
        *top = vec3_add(layout->slice.pads.items[pad].position, vec3(0, 4.3f, 0));
    } else if (zone >= 0) {
        *top = layout->zones.items[zone].position;
        top->y += scalar_min(layout->zones.items[zone].size.y / 2, 1.2f);
    } else if (plate >= 0) {
        *top = vec3_add(layout->plates.items[plate].position, vec3(0, 1.2f, 0));
    } else if (hoop >= 0) {
        *top = layout->hoops.items[hoop].position;
        top->y += layout->hoops.items[hoop].radius + 0.4f;
    }
    return pad >= 0 || zone >= 0 || plate >= 0 || hoop >= 0;
}

// By a panel or a control that has been drawn already.
static bool is_covered(const Ui *ui, Rect rect) {
    ARRAY_EACH (widget, &ui->widgets) {
        Rect shared = rect_overlap(rect, widget->visible);
        if ((widget->role == WIDGET_BLOCKER || widget->role == WIDGET_CONTROL) &&
            shared.width > 0 && shared.height > 0) {
            return true;
        }
    }
    return false;
}

// Where a tag goes for a place that is out of sight: on an ellipse clear of the panels, with an
// arrow that points on outwards.
static Rect place_guide(Ui *ui, const Camera *camera, Vec3 place, Vec2 size, Vec2 *arrow) {
    Vec3 seen = mat3_unapply(camera_axes(camera), vec3_sub(place, camera->target));
    Vec2 way = vec2_unit(vec2(seen.x, -seen.y - seen.z)), middle = rect_centre(ui->area);
    Vec2 out = {way.x * (middle.x - 110), way.y * (middle.y - 150)};
    Rect rect = rect_centred(ui->area, size.x, size.y);
    for (int i = 0; i < 8 && is_covered(ui, rect_grown(rect_moved(rect, out.x, out.y), 20)); i++) {
        out = vec2_scale(out, 0.9f);
    }
    float to_rim =
        1 / scalar_max(scalar_max(2 * scalar_abs(way.x) / size.x, 2 * scalar_abs(way.y) / size.y),
                       1e-3f);
    arrow[0] = vec2_add(vec2_add(middle, out), vec2_scale(way, to_rim + 22));
    Vec2 base = vec2_sub(arrow[0], vec2_scale(way, 13)), across = {-8 * way.y, 8 * way.x};
    arrow[1] = vec2_add(base, across);
    arrow[2] = vec2_sub(base, across);
    return rect_moved(rect, out.x, out.y);
}

void goal_tags_draw(const Challenge *challenge, Ui *ui, const Camera *camera, bool guiding) {
    const Level *level = challenge_level(challenge);
    Rect tagged[LEVEL_OBJECTIVE_LIMIT];
    int count = 0;
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        GoalStatus goal = challenge_goal(challenge, i);
        Vec3 top;
        if (goal.done || goal.locked || goal.measure.met ||
            !goal_tags_place_of(&level->layout, objective, &top)) {
            continue;
        }
        if (objective->type == OBJECTIVE_LANDED && challenge_machine(challenge) &&
            vec3_distance(challenge_flight(challenge).position, top) < NEAR_A_PAD) {
            continue;
        }
        Vec2 at = {0}, arrow[3];
        WidgetId distance = ui_id("%.1f m", (double)goal.measure.distance);
        Tag tag = {objective->fails ? ICON_BAN : ICON_FLAG, objective->fails ? "Avoid" : "Goal",
                   goal.measure.distance > 0 && !objective->fails ? distance.text : NULL,
                   .fill = objective->fails ? COLOUR_BAN : COLOUR_GOAL_TEXT};
        Vec2 size = ui_tag_size(ui, &tag);
        bool in_sight =
            camera_project(camera, ui->area, top, &at) && rect_holds(rect_grown(ui->area, -30), at);
        Rect rect = {at.x - size.x / 2, at.y - size.y - 6, size.x, size.y};
        tag.points_down = in_sight = in_sight && !is_covered(ui, rect);
        if (!in_sight && (!guiding || objective->fails)) {
            continue;
        }
        rect = in_sight ? rect : place_guide(ui, camera, top, size, arrow);
        bool hidden = is_covered(ui, rect);
        for (int other = 0; other < count; other++) {
            Rect shared = rect_overlap(rect, tagged[other]);
            hidden |= shared.width > 0 && shared.height > 0;
        }
        if (!hidden && !in_sight) {
            canvas_polygon(ui->canvas, arrow, 3, tag.fill);
        }
        if (!hidden) {
            ui_touch(ui, rect,
                     &(WidgetDef){ui_id("tag.%d", i + 1).text, tag.text, .role = WIDGET_MARK});
            ui_tag(ui, rect, &tag);
            tagged[count++] = rect;
        }
    }
}
