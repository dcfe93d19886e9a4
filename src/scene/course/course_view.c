#include "scene/course/course_view.h"

#include "game/input.h"
#include "scene/course/props.h"
#include "scene/course/things.h"

#include <math.h>

#define KICK_SECONDS 0.35f // that a launcher takes to run forward again

void course_view_shade(Brush brush, const Surfaces *surfaces, Pose pose, Vec3 size) {
    const float highest = 5;
    Mat3 axes = mat3_from_quat(pose.rotation);
    // The shade lies square with whichever of the box's X and Z is nearer level.
    Vec3 level = scalar_abs(axes.z.y) < scalar_abs(axes.x.y) ? axes.z : axes.x;
    Quat heading = quat_about(vec3(0, 1, 0), atan2f(level.x, level.z));
    Pose tilt = {.rotation = quat_mul(quat_inverse(heading), pose.rotation)};
    Vec3 half = bounds_posed(bounds_around(vec3_all(0), vec3_scale(size, 0.5f)), tilt).high;
    Footing floor = surfaces_below(surfaces, pose.position, half.y + highest);
    if (floor.found) {
        float nearness = 1 - scalar_max(floor.distance - half.y, 0) / highest;
        Brush patch = brush_towards(brush_moved(brush, floor.point), floor.normal);
        brush_blob(brush_at(patch, (Pose){.rotation = heading}), half.x * 1.25f + 0.25f,
                   half.z * 1.25f + 0.25f, 0.4f * nearness * nearness);
    }
}

static const Thing *thing_of(const CourseView *view, ThingKind kind, int index) {
    return view->course ? course_thing(view->course, kind, index) : NULL;
}

static Pose pose_of(const CourseView *view, ThingKind kind, int index, Vec3 start) {
    return view->course ? view->poses[course_index(view->course, kind, index)]
                        : (Pose){start, QUAT_IDENTITY};
}

// For how long a thing has been running, at the moment shown.
static float seconds_run(const CourseView *view, const Thing *thing) {
    return thing ? seconds_from_ticks(thing->ticks) - (thing->on ? view->lag : 0) : 0;
}

static void draw_prop(Brush brush, const CourseView *view, const Prop *prop, Pose pose) {
    props_draw(brush_at(brush, pose), prop);
    if (prop->radius > 0) {
        pose.rotation = QUAT_IDENTITY;
    }
    course_view_shade(brush, view->surfaces, pose,
                      prop->radius > 0 ? vec3(prop->radius, 2 * prop->radius, prop->radius)
                                       : prop->size);
}

bool course_view_is_ammunition(const Layout *layout, const Prop *prop) {
    ARRAY_EACH (launcher, &layout->launchers) {
        ARRAY_EACH (ball, &launcher->balls) {
            if (text_equal(prop->id, *ball)) {
                return true;
            }
        }
    }
    return false;
}

static void draw_stacked_heap(Brush brush, const CourseView *view, const Heap *heap) {
    Prop block = {
        .size = heap->size, .colour = heap->colour, .tag = heap->tag, .material = heap->material};
    Footing floor = surfaces_below(view->surfaces, heap->position, 30);
    Vec3 base = floor.found ? floor.point : heap->position;
    int side = scalar_to_int(ceilf(cbrtf((float)heap->count * 2)));
    for (int i = 0; i < heap->count; i++) {
        int layer = i / (side * side);
        int row = i / side % side;
        float middle = (float)(side - 1) / 2;
        Vec3 place = {((float)(i % side) - middle) * 1.2f, (float)layer + 0.5f,
                      ((float)row - middle) * 1.2f};
        Pose pose = {vec3_add(base, vec3_mul(place, heap->size)),
                     quat_about(vec3(0, 1, 0), 0.18f * sinf((float)i * 2.4f))};
        draw_prop(brush, view, &block, pose);
    }
}

static void draw_props(Brush brush, const CourseView *view, const Layout *layout) {
    if (view->course) {
        const Props *props = &view->course->props;
        for (int i = 0; i < props->count; i++) {
            if (thing_of(view, THING_PROP, i)->on) {
                draw_prop(brush, view, &props->items[i], pose_of(view, THING_PROP, i, vec3_all(0)));
            }
        }
        return;
    }
    ARRAY_EACH (prop, &layout->props) {
        if (!course_view_is_ammunition(layout, prop)) {
            draw_prop(brush, view, prop, prop_pose(prop));
        }
    }
    ARRAY_EACH (heap, &layout->heaps) {
        draw_stacked_heap(brush, view, heap);
    }
}

static void draw_fixtures(Brush brush, const CourseView *view, const Layout *layout) {
    things_draw_terrain(brush, &layout->terrain);
    for (int i = 0; i < layout->pieces.count; i++) {
        const Piece *piece = &layout->pieces.items[i];
        things_draw_piece(brush, piece,
                          seconds_run(view, thing_of(view, THING_PIECE, i)) * piece->belt.speed);
    }
    for (int i = 0; i < layout->plates.count; i++) {
        const Thing *thing = thing_of(view, THING_PLATE, i);
        things_draw_plate(brush, &layout->plates.items[i], thing && thing->on);
    }
    ARRAY_EACH (hoop, &layout->hoops) {
        things_draw_hoop(brush, hoop);
    }
}

// 1 as it fires, falling to 0.
static float kick_of(const CourseView *view, const Launcher *launcher, const Thing *thing) {
    if (!thing || !thing->next || !thing->on) {
        return 0;
    }
    float fired = launcher->first + (float)(thing->next - 1) * launcher->gap;
    return scalar_clamp(1 - (seconds_run(view, thing) - fired) / KICK_SECONDS, 0, 1);
}

static void draw_gadgets(Brush brush, const CourseView *view, const Layout *layout) {
    for (int i = 0; i < layout->movers.count; i++) {
        const Mover *mover = &layout->movers.items[i];
        things_draw_mover(brush_at(brush, pose_of(view, THING_MOVER, i, mover->position)), mover);
        things_draw_mover_track(brush, mover, view->surfaces);
    }
    for (int i = 0; i < layout->doors.count; i++) {
        const Door *door = &layout->doors.items[i];
        Vec3 start = vec3_add_scaled(door->position, door->slide, door->starts_open ? 1 : 0);
        things_draw_door(brush_at(brush, pose_of(view, THING_DOOR, i, start)), door);
    }
    for (int i = 0; i < layout->opponents.count; i++) {
        const Opponent *opponent = &layout->opponents.items[i];
        Pose pose = pose_of(view, THING_OPPONENT, i, opponent->position);
        things_draw_opponent(brush_at(brush, pose), opponent);
        course_view_shade(brush, view->surfaces, pose, opponent->size);
    }
    for (int i = 0; i < layout->launchers.count; i++) {
        const Launcher *launcher = &layout->launchers.items[i];
        things_draw_launcher(brush, launcher, view->surfaces,
                             kick_of(view, launcher, thing_of(view, THING_LAUNCHER, i)));
    }
}

static void draw_markers(Brush brush, const CourseView *view, const Layout *layout) {
    for (int i = 0; i < layout->zones.count; i++) {
        things_draw_zone(brush, &layout->zones.items[i], view->zones ? view->zones[i] : ZONE_GOAL,
                         view->surfaces);
    }
    ARRAY_EACH (keepout, &layout->keepouts) {
        things_draw_keepout(brush, keepout, view->surfaces);
    }
    for (int i = 0; i < layout->winds.count; i++) {
        const Wind *wind = &layout->winds.items[i];
        const Thing *thing = thing_of(view, THING_WIND, i);
        float force = !thing ? wind->force : thing->on ? course_wind_force(view->course, i) : 0;
        things_draw_wind(brush, wind, seconds_run(view, thing), force);
    }
}

void course_view_draw(Brush brush, const CourseView *view) {
    const Layout *layout = view->surfaces->layout;
    draw_fixtures(brush, view, layout);
    draw_gadgets(brush, view, layout);
    draw_props(brush, view, layout);
    draw_markers(brush, view, layout);
}
