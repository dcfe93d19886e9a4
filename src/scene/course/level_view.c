#include "scene/course/level_view.h"

#include "scene/yard/weather.h"
#include "scene/yard/yard.h"

#define DRIVING_DISTANCE 25.0f // as far as the chase camera usually is from a large machine
#define YARD_MARGIN 11.0f      // from the course to the fence: room for a camera, and for the sheds

static ZoneLook look_of(const Level *level, const Challenge *challenge, int zone) {
    bool wanted = false;
    bool done = challenge != NULL;
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (LAYOUT_FIND(&level->layout.zones, objective->zone) != zone) {
            continue;
        }
        if (objective->fails) {
            return ZONE_DANGER;
        }
        wanted = true;
        done = done && challenge_goal(challenge, i).done;
    }
    if (wanted) {
        return done ? ZONE_DONE : ZONE_GOAL;
    }
    ARRAY_EACH (trigger, &level->triggers) {
        if (LAYOUT_FIND(&level->layout.zones, trigger->zone) == zone) {
            return ZONE_TRIGGER;
        }
    }
    return ZONE_GOAL;
}

ZoneLooks level_view_zones(const Level *level, const Challenge *challenge) {
    ZoneLooks looks = {0};
    for (int i = 0; i < level->layout.zones.count; i++) {
        ARRAY_PUSH(&looks, look_of(level, challenge, i));
    }
    return looks;
}

Bounds level_view_bounds(const Level *level) {
    if (level->layout.has_air) {
        return (Bounds){{0, 0, 0}, {0, SLICE_HEIGHT, SLICE_WIDTH}};
    }
    return bounds_join(layout_bounds(&level->layout),
                       bounds_around(level->spawn, vec3(2, 0.5f, 2)));
}

OrbitCamera level_view_survey(const Level *level, Bounds subject) {
    return level->layout.has_air ? orbit_camera_side_on()
                                 : orbit_camera_survey(subject, level->facing);
}

static Bounds with_box(Bounds bounds, Vec3 centre, Vec3 size) {
    return bounds_join(bounds, bounds_around(centre, vec3_scale(size, 0.5f)));
}

Bounds level_view_action(const Level *level) {
    const Layout *layout = &level->layout;
    Bounds bounds = bounds_around(level->spawn, vec3(2, 0.5f, 2));
    ARRAY_EACH (prop, &layout->props) {
        if (!course_view_is_ammunition(layout, prop)) {
            bounds = bounds_join(bounds, prop_bounds(prop));
        }
    }
    ARRAY_EACH (zone, &layout->zones) {
        bounds = with_box(bounds, zone->position, zone->size);
    }
    ARRAY_EACH (plate, &layout->plates) {
        bounds = with_box(bounds, plate->position, plate->size);
    }
    ARRAY_EACH (heap, &layout->heaps) {
        bounds = with_box(bounds, heap->position, heap->spread);
    }
    ARRAY_EACH (hoop, &layout->hoops) {
        bounds = with_box(bounds, hoop->position, vec3_all(2 * hoop->radius));
    }
    ARRAY_EACH (launcher, &layout->launchers) {
        bounds = with_box(bounds, launcher->position, vec3_all(2));
    }
    ARRAY_EACH (opponent, &layout->opponents) {
        bounds = with_box(bounds, opponent->position, opponent->size);
    }
    // With nothing to fetch, the way there is half of the subject; and all of it with nowhere to
    // go.
    if (layout_prop_count(layout) == 0) {
        Bounds whole = level_view_bounds(level), near = bounds_grow(bounds, 8);
        whole = (Bounds){vec3_max(whole.low, near.low), vec3_min(whole.high, near.high)};
        bounds = (Bounds){vec3_lerp(bounds.low, whole.low, 0.5f),
                          vec3_lerp(bounds.high, whole.high, 0.5f)};
    }
    return layout->zones.count + layout->plates.count + layout->hoops.count
               ? bounds
               : level_view_bounds(level);
}

static void build_start_mark(Kit kit) {
    const Vec2 head[] = {{0, -0.6f}, {0.85f, 0}, {0, 0.6f}};
    kit_disc(kit, PAINT_SLATE, 1.1f);
    kit = kit_at(kit, 0, 0.01f, 0);
    kit_prism(kit_turned(kit, AXIS_Z, PI / 2), PAINT_YELLOW, head, COUNT_OF(head), 0.004f, 0);
    kit_tile(kit_at(kit, 0, 0, -0.35f), PAINT_YELLOW, 0.44f, 0.7f);
}

void level_view_draw_start(Brush brush, const Level *level, const Surfaces *surfaces) {
    Footing floor = surfaces_below(surfaces, level->spawn, 3);
    if (floor.found) {
        brush = brush_moved(brush, vec3_add_scaled(floor.point, floor.normal, 0.01f));
        brush = brush_at(brush, (Pose){.rotation = quat_between(vec3_axis(1), floor.normal)});
        brush_draw(brush_on(brush_turned(brush, AXIS_Y, level->facing), LAYER_DECAL),
                   build_start_mark, 0);
    }
}

void level_view_draw_yard(Brush brush, const Level *level) {
    const Layout *layout = &level->layout;
    Bounds wanted = bounds_grow(level_view_bounds(level), YARD_MARGIN);
    Vec3 edge = {layout->ground_size / 2 - 0.5f, 0, layout->ground_size / 2 - 0.5f};
    Bounds island = bounds_around(vec3(0, layout->ground_y, 0), edge);
    Yard yard = {
        .paved = {vec3_min(vec3_max(wanted.low, island.low), island.high),
                  vec3_max(vec3_min(wanted.high, island.high), island.low)},
        .island = layout->ground_size,
        .mood = layout->mood,
        .icy = layout->ground_friction < ICE_FRICTION,
        .cloudless = layout->has_fog && layout->fog.far_distance < 240,
        .taken = layout->scenery.items,
        .taken_count = layout->scenery.count,
        .floor = layout->floor,
    };
    // On a small island the course may run right up to the fence, or past it.
    Vec3 lost =
        vec3_max(vec3_sub(yard.paved.low, wanted.low), vec3_sub(wanted.high, yard.paved.high));
    yard.furnished = scalar_max(lost.x, lost.z) < 4 && floor_layer(layout->floor) == LAYER_PAVING;
    yard_draw(brush, &yard);
    ARRAY_EACH (decoration, &layout->scenery) {
        if (decoration_is_bulky(decoration)) {
            yard_place(brush, *decoration, layout->mood);
        } else {
            decoration_draw(brush, decoration, layout->mood);
        }
    }

    if (layout->has_fog) {
        weather_add_fog(&brush.stage->weather, layout->fog);
    }
    // A camera that stands far back to take in the course would otherwise see nothing but fog.
    const Camera *camera = &brush.stage->camera;
    float back = scalar_max(vec3_distance(camera->eye, camera->target) - DRIVING_DISTANCE, 0);
    brush.stage->weather.fog_near += back;
    brush.stage->weather.fog_far += back;
}
