#include "scene/title.h"

#include "scene/course/props.h"
#include "scene/course/things.h"
#include "scene/parts/parts.h"
#include "scene/workshop.h"
#include "scene/yard/land.h"

#include <math.h>

#define CRANE_HEIGHT 10.8f // it is shown this tall, whatever its size

static const Decoration clutter[] = {
    {DECORATION_SHED, {17.5f, 0, -10}, -0.45f, 0.85f},
    {DECORATION_CONTAINER, {3, 0, -9.5f}, 0.12f},
    {DECORATION_CONTAINER, {-3.5f, 0, -9}, 0.3f, .colour = 0xde8564, .has_colour = true},
    {DECORATION_CRATE, {11, 0, 6}, 0.3f},
    {DECORATION_CRATE, {12.4f, 0, 5.5f}, -0.1f},
    {DECORATION_CRATE, {11.7f, 1.2f, 5.8f}, 0.6f, 0.75f},
    {DECORATION_TYRES, {11.75f, 0, 0.5f}},
    {DECORATION_BARREL, {14.5f, 0, 2.5f}, .colour = 0xde8564, .has_colour = true},
    {DECORATION_BARREL, {15.35f, 0, 2.2f}},
    {DECORATION_CONE, {-1.25f, 0, 10}, 0.5f, 1.2f},
    {DECORATION_CONE, {7.25f, 0, 6.5f}, 1.1f, 1.2f},
    {DECORATION_BUNTING, {1.35f, 0, -5.5f}, 0, 1.08f, 10.3f},
};

static void draw_backdrop(Brush brush) {
    static const struct {
        Vec3 position;
        float scale;
    } clouds[] = {{{11, 41.5f, -130}, 1.6f},
                  {{67, 40, -130}, 2.3f},
                  {{20, 21, -150}, 1.7f},
                  {{-21, 19, -160}, 1.1f}};
    Yard yard = {{{-22, 0, -12.5f}, {26, 0, 34}}, .island = 120, .cloudless = true};
    yard_draw(brush, &yard);
    for (int i = 0; i < COUNT_OF(clutter); i++) {
        Decoration thing = clutter[i];
        thing.scale = thing.scale > 0 ? thing.scale : 1;
        decoration_draw(brush, &thing, MOOD_DAY);
    }
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        Vec3 drift = {3 * sinf(brush.clock * 0.03f + (float)i), 0, 0};
        land_draw_cloud(brush, vec3_add(clouds[i].position, drift), clouds[i].scale, COLOUR_WHITE);
    }
    Layout layout = {.ground_size = yard.island};
    Surfaces surfaces = surfaces_of(&layout);
    things_draw_zone(brush,
                     &(Zone){.position = {0.3f, 0.8f, 2}, .size = {3, 1.6f, 3}, .colour = 0x4fd48d},
                     ZONE_GOAL, &surfaces);
    surfaces_destroy(&surfaces);

    Stage *stage = brush.stage;
    stage->weather.to_sun = vec3(-0.52f, 0.76f, 0.56f);
    stage->weather.sky_height = 0.3f;
    stage->weather.fog_near = 35;
    stage->shadow_centre = vec3(3, 0, -4);
    stage->shadow_radius = 30;
}

// Puts the brush at the grid's origin of a machine that stands here, and shades the ground.
static Brush stand(Brush brush, const Blueprint *blueprint, bool on_ground) {
    Bounds foot = parts_footprint(blueprint, parts_bounds(blueprint));
    Vec3 centre = bounds_centre(foot);
    Vec3 half = bounds_half_size(foot);
    if (on_ground) {
        brush_blob(brush, half.x * 1.3f + 0.2f, half.z * 1.3f + 0.2f, 0.38f);
    }
    return brush_moved(brush, vec3(-centre.x, -foot.low.y, -centre.z));
}

static void draw_crane(Brush brush, const TitleView *view) {
    const Blueprint *crane = machine_blueprint(challenge_machine(view->crane));
    const Layout *layout = &challenge_level(view->crane)->layout;
    float height = 2 * bounds_half_size(parts_bounds(crane)).y;
    brush = brush_turned(brush_moved(brush, vec3(8.2f, 0, 0)), AXIS_Y, -1.65f);
    brush = brush_scaled(brush, scalar_min(CRANE_HEIGHT / height, 2));
    stand(brush, crane, true);
    run_view_draw_parts(view->crane_view, brush, view->fraction);
    for (int i = 0; i < layout->props.count; i++) {
        int index = course_index(challenge_course(view->crane), THING_PROP, i);
        props_draw(brush_at(brush, run_view_pose(view->crane_view, index, view->fraction)),
                   &layout->props.items[i]);
    }
}

static void draw_drone(Brush brush, const Blueprint *drone) {
    Vec3 at = {10.1f, 5.8f + 0.12f * sinf(brush.clock * 1.1f), 7};
    brush = brush_turned(brush_moved(brush, at), AXIS_Y, -0.6f);
    brush =
        brush_turned(brush_turned(brush, AXIS_X, 0.3f), AXIS_Z, 0.1f * sinf(brush.clock * 0.7f));
    brush = stand(brush_scaled(brush, 0.7f), drone, false);
    PartMotion whirling = {.signal = 0.5f, .position = brush.clock * 40};
    ARRAY_EACH (part, &drone->parts) {
        parts_draw(parts_brush_at(brush, part), part,
                   part->type->thruster.force > 0 ? &whirling : NULL);
    }
}

const Stage *scene_title(Scene *scene, const TitleView *view) {
    Stage *stage = &scene_new_sheet(scene)->stage;
    Brush brush = scene_brush(scene, stage);
    stage->camera = (Camera){{0, 4.75f, 30}, {0.75f, 5.2f, 0}, 30.5f * RADIANS_PER_DEGREE};
    draw_backdrop(brush);
    if (view->crane) {
        draw_crane(brush, view);
    }
    if (view->rover) {
        Brush parked = brush_turned(brush_moved(brush, vec3(3.3f, 0, 9.3f)), AXIS_Y, -0.75f);
        parts_draw_blueprint(stand(brush_scaled(parked, 1.15f), view->rover, true), view->rover);
    }
    if (view->drone) {
        draw_drone(brush, view->drone);
    }
    return stage;
}
