#include "scene/pictures.h"

#include "base/hash.h"
#include "scene/air/cave_view.h"
#include "scene/course/level_view.h"
#include "scene/drafting.h"
#include "scene/parts/parts.h"
#include "scene/workshop.h"
#include "scene/yard/weather.h"
#include "scene/yard/yard.h"

#include <math.h>

#define MOST_MESHES_TRACED 64 // among more, the box of each is near enough
#define SCENERY_MARGIN 7.0f   // metres round a course that its picture takes in
#define MARGIN 1.05f
#define LENS (20 * RADIANS_PER_DEGREE)

// Nothing in a picture moves, or it would be drawn again in every frame.
Brush scene_still_brush(Scene *scene, Picture *picture) {
    Brush brush = scene_brush(scene, &picture->stage);
    brush.clock = 0;
    return brush;
}

static void light_all(Stage *stage, Bounds bounds, Vec3 to_sun) {
    stage->weather.to_sun = to_sun;
    stage->weather.fog_far = 0;
    stage->shadow_centre = bounds_centre(bounds);
    stage->shadow_radius = vec3_length(bounds_half_size(bounds)) * 1.25f;
}

// A view's four sides, each pushed out until nothing is beyond it. In the camera's axes, a side is
// ±x or ±y = slope · z + offset.
typedef struct {
    Vec2 slope;
    Vec2 high, low; // the offsets
} Frame;

static void frame_include(Frame *frame, Vec3 point) {
    frame->high.x = scalar_max(frame->high.x, point.x - frame->slope.x * point.z);
    frame->high.y = scalar_max(frame->high.y, point.y - frame->slope.y * point.z);
    frame->low.x = scalar_max(frame->low.x, -point.x - frame->slope.x * point.z);
    frame->low.y = scalar_max(frame->low.y, -point.y - frame->slope.y * point.z);
}

// Frames the meshes themselves, whose boxes would leave a ball looking smaller than a block.
static Camera fitted_camera(const Stage *stage, Vec3 direction, float aspect) {
    Mat3 axes = camera_axes(&(Camera){.target = direction});
    float slope = tanf(LENS / 2) / MARGIN;
    Frame frame = {{slope * aspect, slope}, {-1e30f, -1e30f}, {-1e30f, -1e30f}};
    ARRAY_EACH (instance, &stage->instances) {
        const Mesh *rough = &instance->model->meshes[DETAIL_ROUGH];
        bool traced = stage->instances.count <= MOST_MESHES_TRACED;
        Bounds box = rough->bounds;
        for (int i = 0; i < (traced ? rough->vertices.count : 8); i++) {
            Vec3 point = traced
                             ? rough->vertices.items[i].position
                             : vec3(i & 1 ? box.low.x : box.high.x, i & 2 ? box.low.y : box.high.y,
                                    i & 4 ? box.low.z : box.high.z);
            frame_include(&frame, mat3_unapply(axes, transform_apply(instance->transform, point)));
        }
    }
    Vec3 eye = {(frame.high.x - frame.low.x) / 2, (frame.high.y - frame.low.y) / 2,
                -scalar_max((frame.high.x + frame.low.x) / frame.slope.x,
                            (frame.high.y + frame.low.y) / frame.slope.y) /
                    2};
    float depth = vec3_dot(bounds_centre(stage_bounds(stage, 0)), axes.z);
    return (Camera){mat3_apply(axes, eye), mat3_apply(axes, vec3(eye.x, eye.y, depth)), LENS};
}

const Picture *scene_finish_cutout(Picture *picture, int width, int height) {
    Stage *stage = &picture->stage;
    stage->camera = (Camera){{0, 0, 1}, {0, 0, 0}, LENS};
    if (stage->instances.count) {
        stage->weather = climate_of(MOOD_DAY)->weather;
        stage->weather.horizon = 0;
        light_all(stage, stage_bounds(stage, 0), vec3(0.3f, 0.76f, 0.58f));
        stage->camera = fitted_camera(stage, vec3(-0.62f, -0.46f, -0.62f),
                                      (float)int_max(width, 1) / (float)int_max(height, 1));
    }
    picture_finish(picture, width, height);
    return picture;
}

// A joint is known best a little way through its travel.
static PartMotion telling_motion(const PartType *type) {
    PartMotion motion = {.mount = POSE_IDENTITY};
    if (type->look == LOOK_PISTON) {
        motion.mount.position = vec3_scale(type->joint.axis, -0.22f);
    } else if (type->look == LOOK_HINGE || type->look == LOOK_BALL) {
        motion.mount.rotation =
            quat_about(type->look == LOOK_BALL ? vec3(0, 0, 1) : type->joint.axis, -0.5f);
    } else if (type->look == LOOK_COUPLING) {
        motion.mount.position = vec3(0, -0.1f, 0);
    }
    return motion;
}

const Picture *scene_part_picture(Scene *scene, const PartType *type, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    Part part = part_make(type, (Cell){0, 0, 0}, 0);
    PartMotion motion = telling_motion(type);
    Brush brush =
        brush_at(scene_still_brush(scene, picture), pose_within(motion.mount, POSE_IDENTITY));
    if (type->look == LOOK_WEDGE) {
        brush = brush_turned(brush, AXIS_Y, PI);
    } else if (type->grabber.reach > 0 && type->grabber.axis.y > 0) {
        brush = brush_turned(brush, AXIS_X, PI);
    }
    parts_draw(brush, &part, &motion);
    return scene_finish_cutout(picture, width, height);
}

const Picture *scene_machine_picture(Scene *scene, const Blueprint *blueprint, int width,
                                     int height) {
    Picture *picture = scene_new_sheet(scene);
    parts_draw_blueprint(scene_still_brush(scene, picture), blueprint);
    return scene_finish_cutout(picture, width, height);
}

static void set_backdrop(Weather *weather, const Level *level) {
    static const uint32_t fades[][2] = {{0xa9dcf0, 0xe4f3f0},
                                        {0x8fd3d6, 0xddf3e6},
                                        {0x7fc3ee, 0xd9effa},
                                        {0xbfe39a, 0xf0f6d6},
                                        {0xc7b4ee, 0xf6e3ee}};
    static const uint32_t moody[][2] = {
        [MOOD_DUSK] = {0xe89cb4, 0xffdcae},   [MOOD_ICE] = {0xb7c4f2, 0xeaf0ff},
        [MOOD_FOG] = {0xc0ccd4, 0xeef0ec},    [MOOD_AUTUMN] = {0xffc0a3, 0xffe9d6},
        [MOOD_DESERT] = {0xffd39a, 0xfff0d2}, [MOOD_NIGHT] = {0x202a60, 0x5a5ca8},
        [MOOD_STORM] = {0x5c6c84, 0xb4c0cc},  [MOOD_MOON] = {0x0c0e28, 0x383c6c}};
    uint64_t drawn = hash_bytes(0, level->id, strlen(level->id)) % COUNT_OF(fades);
    Mood mood = level->layout.mood;
    const uint32_t *fade = mood == MOOD_DAY ? fades[drawn] : moody[mood];
    weather->backdrop = true;
    weather->high_sky = COLOUR(fade[0]);
    weather->horizon = COLOUR(fade[1]);
}

static void build_slab(Kit kit, Vec3 size) {
    kit_box(kit, PAINT_OWN_MATT, size, 0.14f);
}

// Whether it stands in the line of sight to the start, or to the middle of a zone.
static bool hides_a_place(const Decoration *decoration, const Level *level, Vec3 eye) {
    Vec2 reach = decoration_reach(decoration);
    const Zones *zones = &level->layout.zones;
    bool hides = false;
    for (int i = -1; i < zones->count; i++) {
        Vec3 place = i < 0 ? level->spawn : zones->items[i].position;
        Vec3 way = vec3_sub(eye, place), arm = vec3_sub(decoration->position, place);
        float share = (arm.x * way.x + arm.z * way.z) / (way.x * way.x + way.z * way.z);
        Vec3 miss = vec3_sub(vec3_scale(way, share), arm);
        hides |= share > 0 && miss.y < reach.y && vec2_length(vec2(miss.x, miss.z)) < reach.x;
    }
    return hides && decoration->kind != DECORATION_BUNTING; // which is seen through
}

// Draws what stands near the course, but for anything tall that is in the way of the camera.
// Returns the course, grown to hold it.
static Bounds draw_scenery(Brush brush, const Level *level, Bounds course, Bounds action,
                           Vec3 eye) {
    const Layout *layout = &level->layout;
    Bounds within = bounds_grow(course, SCENERY_MARGIN), held = course;
    ARRAY_EACH (decoration, &layout->scenery) {
        Vec2 reach = decoration_reach(decoration);
        bool in_front = decoration->position.x < action.low.x ||
                        (decoration->position.z > action.high.z &&
                         decoration->position.x < action.high.x && reach.y > 4) ||
                        hides_a_place(decoration, level, eye);
        if (bounds_hold(within, decoration->position) && !(in_front && reach.y > 1.5f)) {
            float room = scalar_min(reach.x, 3) - 1;
            decoration_draw(brush, decoration, layout->mood);
            held = bounds_join(held,
                               bounds_around(decoration->position, vec3_all(scalar_max(room, 0))));
        }
    }
    return held;
}

// A piece of the ground, cut out round the course. One with no scenery gets a fence and trees.
static void draw_diorama(Brush brush, const Layout *layout, Bounds course) {
    const Climate *climate = climate_of(layout->mood);
    Vec3 size = vec3_add(vec3_scale(bounds_half_size(course), 2), vec3(3, 0, 2));
    Vec3 centre = bounds_centre(course);
    brush = brush_moved(brush, vec3(centre.x, layout->ground_y, centre.z));
    brush_sized(brush_on(brush_moved(brush, vec3(0, -0.2f, 0)), floor_layer(layout->floor)),
                build_slab, vec3(size.x, 0.4f, size.z),
                layout->ground_friction < ICE_FRICTION ? COLOUR_ICE
                                                       : climate_floor(climate, layout->floor));
    brush_sized(brush_moved(brush, vec3(0, -0.8f, 0)), build_slab,
                vec3(size.x - 0.2f, 1, size.z - 0.2f), climate->earth);
    DecorationKind tree = layout->mood == MOOD_ICE ? DECORATION_PINE : DECORATION_TREE;
    float back = size.x / 2;
    const Decoration dressing[] = {
        {DECORATION_FENCE, {back - 0.3f, 0, size.z * -0.2f}, -PI / 2, 0.75f, size.z * 0.55f},
        {tree, {back - 0.9f, 0, size.z / 2 - 1.2f}, 1, 0.7f},
        {tree, {back - 0.7f, 0, size.z / 2 - 3.6f}, 2, 0.5f},
    };
    for (int i = 0; i < COUNT_OF(dressing) && layout->scenery.count == 0; i++) {
        decoration_draw(brush, &dressing[i], layout->mood);
    }
}

// A little rover of no particular make marks the start.
static void build_stand_in(Kit kit) {
    kit_box(kit_at(kit, 0, 0.5f, 0), PAINT_YELLOW, vec3(1.5f, 0.5f, 2.4f), 0.075f);
    kit_box(kit_at(kit, 0, 0.52f, 0), PAINT_CREAM, vec3(0.5f, 0.5f, 2.44f), 0.05f);
    kit_box(kit_at(kit, 0, 1.15f, 0.35f), PAINT_CREAM, vec3_all(0.85f), 0.14f);
    kit_box(kit_at(kit, 0, 1.18f, 0.75f), PAINT_INK, vec3(0.66f, 0.46f, 0.1f), 0.04f);
    kit_cylinder(kit_along(kit_at(kit, 0, 1.15f, 0.35f), AXIS_X), PAINT_ORANGE, 0.21f, 0.92f);
    kit_box(kit_at(kit, 0, 1, -0.85f), PAINT_TEAL, vec3(0.9f, 0.5f, 0.5f), 0.06f);
    for (int i = 0; i < 4; i++) {
        Kit wheel =
            kit_along(kit_at(kit, i & 1 ? 1.0f : -1, 0.52f, i & 2 ? 0.78f : -0.78f), AXIS_X);
        kit_ring(wheel, PAINT_TYRE, 0.28f, 0.52f, 0.42f, 0.09f);
        kit_cylinder(wheel, PAINT_CREAM, 0.3f, 0.42f);
        kit_cylinder(wheel, PAINT_ORANGE, 0.22f, 0.46f);
    }
}

static const Picture *cave_picture(Scene *scene, const Level *level, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    Brush brush = scene_still_brush(scene, picture);
    cave_view_draw_still(scene, brush, level);
    Surfaces surfaces = surfaces_of(&level->layout);
    course_view_draw(brush, &(CourseView){&surfaces});
    surfaces_destroy(&surfaces);
    picture->stage.camera = camera_framing(level_view_bounds(level), vec3(1, -0.08f, 0), LENS,
                                           (float)int_max(width, 1) / (float)int_max(height, 1));
    picture_finish(picture, width, height);
    return picture;
}

const Picture *scene_level_picture(Scene *scene, const Level *level, int width, int height) {
    const Layout *layout = &level->layout;
    if (layout->has_air) {
        return cave_picture(scene, level, width, height);
    }
    Picture *picture = scene_new_sheet(scene);
    Stage *stage = &picture->stage;
    Brush brush = scene_still_brush(scene, picture);
    Bounds course = level_view_bounds(level);
    course.low.y = scalar_min(course.low.y, layout->ground_y);
    Bounds action = level_view_action(level);
    const Tableau *tableau = tableaux_find(&scene->tableaux, layout);
    // A load may have been carried off by then.
    for (int i = 0; tableau && i < layout->props.count; i++) {
        if (!course_view_is_ammunition(layout, &layout->props.items[i])) {
            action = bounds_include(action, tableau->poses.items[i].position);
        }
    }
    // From the machine's right, so that a course runs from left to right as a sentence does.
    stage->camera = camera_framing(bounds_grow(action, 0.6f), vec3(37, -21, -15), LENS,
                                   (float)int_max(width, 1) / (float)int_max(height, 1));
    draw_diorama(brush, layout, draw_scenery(brush, level, course, action, stage->camera.eye));
    Surfaces surfaces = surfaces_of(layout);
    ZoneLooks zones = level_view_zones(level, NULL);
    course_view_draw(brush, &(CourseView){&surfaces, zones.items, tableau ? &tableau->course : NULL,
                                          tableau ? tableau->poses.items : NULL});
    Footing start = surfaces_below(&surfaces, level->spawn, 30);
    Pose stand = level_start(level);
    stand.position = start.found ? start.point : stand.position;
    brush_draw(brush_at(brush, stand), build_stand_in, 0);
    ARRAY_FREE(&zones);
    surfaces_destroy(&surfaces);

    stage->weather = climate_of(layout->mood == MOOD_FOG ? MOOD_DAY : layout->mood)->weather;
    stage->ground.slab = 2;
    set_backdrop(&stage->weather, level);
    light_all(stage, bounds_grow(action, 6), vec3(-0.25f, 0.8f, 0.72f));
    picture_finish(picture, width, height);
    return picture;
}

const Picture *scene_things_picture(Scene *scene, const Layout *layout, int width, int height) {
    Picture *picture = scene_new_sheet(scene);
    // What belongs in a cave faces the other way.
    drafting_draw_things(
        brush_turned(scene_still_brush(scene, picture), AXIS_Y, layout->has_air ? PI : 0), layout);
    // With no floor to lie on, shade would only be a smudge that widens the frame.
    for (int i = picture->stage.instances.count - 1; i >= 0; i--) {
        if (picture->stage.instances.items[i].layer == LAYER_BLOB) {
            ARRAY_REMOVE(&picture->stage.instances, i);
        }
    }
    return scene_finish_cutout(picture, width, height);
}
