// A world's stage: its landscape, and on that whatever moves.

#include "scene/parts/parts.h"
#include "scene/workshop.h"
#include "scene/world/figures.h"
#include "scene/world/watching.h"

#include <math.h>

// In radii of a machine from the eye. Past the first its moving details are too small to see, and
// past the second its parts are, so a box of its colour will do.
#define DETAIL_SIGHT 30.0f
#define PARTS_SIGHT 110.0f
#define SHADE_SIGHT 45.0f // m
#define HIGHEST_SHADE 4.0f
#define RUN_SPEED 7.0f

typedef struct {
    Brush brush;
    const WorldView *view;
    const WorldShot *shot;
    Vec3 ahead; // of the camera
} Drawing;

// How far it is, or -1 if neither it nor its shadow can be in the picture.
static float distance_to(const Drawing *drawing, Vec3 centre, float radius) {
    const Stage *stage = drawing->brush.stage;
    Vec3 away = vec3_sub(centre, stage->camera.eye);
    float distance = vec3_length(away), depth = vec3_dot(away, drawing->ahead);
    float aside = vec3_length(vec3_reject(away, drawing->ahead));
    bool hidden = aside > 2 * radius + 6 + depth * 3 * tanf(stage->camera.field_of_view / 2);
    return hidden || distance > stage->weather.fog_far ? -1 : distance;
}

static void draw_shade(const Drawing *drawing, Vec3 foot, float yaw, Vec2 half) {
    Sight floor = world_look(drawing->view->world, vec3(foot.x, foot.y + 0.2f, foot.z),
                             vec3(0, -1, 0), HIGHEST_SHADE, true);
    if (floor.kind && floor.distance > 0) {
        float nearness = 1 - floor.distance / HIGHEST_SHADE;
        Brush patch = brush_towards(brush_moved(drawing->brush, floor.point), floor.normal);
        brush_blob(brush_turned(patch, AXIS_Y, yaw * RADIANS_PER_DEGREE), half.x + 0.2f,
                   half.y + 0.2f, 0.4f * nearness * nearness);
    }
}

// The brush to outline it with, if it is picked out.
static bool outline_for(const Drawing *drawing, uint32_t id, Brush *out) {
    *out = brush_on(drawing->brush, LAYER_OUTLINE);
    out->forced = id == drawing->shot->doomed ? COLOUR_BAN : COLOUR_WHITE;
    return id == drawing->shot->doomed || id == drawing->shot->selected;
}

static void draw_parts(const Drawing *drawing, Brush brush, const Vehicle *vehicle, int index,
                       bool moving) {
    const Blueprint *blueprint = &vehicle->design->blueprint;
    const PartLink *links = machine_structure(vehicle->machine)->links.items;
    Pose grid = POSE_IDENTITY;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        if (i == 0 || links[i].body != links[i - 1].body) {
            grid = watched_body(drawing->view, index, links[i].body, drawing->shot->fraction);
        }
        PartMotion motion = moving ? machine_part_motion(vehicle->machine, i) : (PartMotion){0};
        motion.mount.rotation = quat_unit(motion.mount.rotation);
        parts_draw(brush_at(brush, pose_mul(grid, part_pose(part))), part, moving ? &motion : NULL);
    }
}

static void draw_vehicle(const Drawing *drawing, const Vehicle *vehicle, int index) {
    ChaseSubject subject;
    world_view_subject(drawing->view, vehicle->record.id, drawing->shot->fraction, &subject);
    float distance = distance_to(drawing, subject.pose.position, 2 * subject.radius);
    Vec3 half = bounds_half_size(vehicle->design->bounds);
    if (distance < 0) {
        return;
    }
    if (distance > PARTS_SIGHT * subject.radius) {
        brush_box(brush_at(drawing->brush, subject.pose), vec3_scale(half, 1.5f), COLOUR_YELLOW);
        return;
    }
    bool moving = distance < DETAIL_SIGHT * subject.radius;
    draw_parts(drawing, drawing->brush, vehicle, index, moving);
    Brush outline;
    if (outline_for(drawing, vehicle->record.id, &outline)) {
        draw_parts(drawing, outline, vehicle, index, false);
    }
    // A crane's box is mostly air.
    if (distance < SHADE_SIGHT && half.y < 1.5f) {
        Vec3 foot = vec3_add_scaled(subject.pose.position, vec3_axis(1), -half.y);
        draw_shade(drawing, foot, stand_of_pose(subject.pose).yaw, vec2(half.x, half.z));
    }
}

static void draw_crate(const Drawing *drawing, const Crate *crate, int index) {
    Pose pose = watched_crate(drawing->view, index, drawing->shot->fraction);
    Brush outline;
    if (distance_to(drawing, pose.position, crate->kind.size) < 0) {
        return;
    }
    figures_draw_crate(brush_at(drawing->brush, pose), &crate->kind);
    if (outline_for(drawing, crate->id, &outline)) {
        figures_draw_crate(brush_at(outline, pose), &crate->kind);
    }
}

static void draw_walker(const Drawing *drawing, int number) {
    const WorldPlayer *player = world_player(drawing->view->world, number);
    Pose pose = world_view_walker(drawing->view, number, drawing->shot->fraction).pose;
    // The camera, pressed in by a wall, would look at the inside of a head.
    if (vec3_distance(pose.position, drawing->shot->camera.eye) < 1.2f) {
        return;
    }
    pose.position.y -= WALKER_HEIGHT / 2;
    float pace = vec3_length(vec3(player->velocity.x, 0, player->velocity.z));
    Gait gait = {drawing->view->phases[number], scalar_min(pace / RUN_SPEED, 1), !player->grounded};
    figures_draw_person(brush_at(drawing->brush, pose), number, gait);
    draw_shade(drawing, pose.position, 0, vec2(0.3f, 0.3f));
}

const Stage *scene_world(Scene *scene, WorldView *view, const WorldShot *shot) {
    const World *world = view->world;
    Stage *stage = &scene_new_sheet(scene)->stage;
    stage->camera = shot->camera;
    Drawing drawing = {scene_brush(scene, stage), view, shot, camera_axes(&shot->camera).z};
    uint32_t tick = world_as_game(world)->tick;
    float lag = (1 - shot->fraction) * seconds_from_ticks(1);
    // A belt's chevrons come round in a whole second.
    landscape_draw(drawing.brush, &view->chunks, world,
                   1 + seconds_from_ticks(tick % BY_TICKS_PER_SECOND) - lag);

    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        draw_vehicle(&drawing, &vehicles[i], i);
    }
    const Crate *crates = world_crates(world, &count);
    for (int i = 0; i < count; i++) {
        draw_crate(&drawing, &crates[i], i);
    }
    const Marker *markers = world_markers(world, &count);
    for (int i = 0; i < count && shot->shows_markers; i++) {
        figures_draw_marker(brush_moved(drawing.brush, markers[i].position));
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (world_player(world, i)->stance == STANCE_WALKING) {
            draw_walker(&drawing, i);
        }
    }
    trails_draw(drawing.brush, &view->trails, tick, lag, scene->reduced_motion);
    world_preview_draw(drawing.brush, &shot->preview);
    return stage;
}
