// A challenge as a Show, and as a ghost in one.
#include "replay/kinds/challenge.h"
#include "scene/course/props.h"
#include "scene/parts/parts.h"
#include "scene/run.h"
#include "scene/run_sound.h"
#include "scene/show.h"
#include "scene/workshop.h"

#define GHOST_COLOUR colour_faded(COLOUR(0x7c74ff), 0.45f)
// Where a ghost lies just where the real thing does, it is hidden inside, and does not flicker.
#define GHOST_SCALE 0.96f
#define LEAST_MOVE 0.25f // metres: a prop that the ghost has left alone is not drawn twice

static void draw_ghost(Brush brush, const Ghost *ghost) {
    Challenge *challenge = challenge_of(ghost->staging.game);
    const Course *course = challenge_course(challenge);
    const Machine *machine = challenge_machine(challenge);
    const Blueprint *blueprint = machine_blueprint(machine);
    const Pose *bodies = ghost->poses.items + course_pose_count(course);
    brush = brush_on(brush, LAYER_GHOST);
    brush.forced = GHOST_COLOUR;
    brush.shadowless = true;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        Pose pose =
            pose_mul(bodies[machine_structure(machine)->links.items[i].body], part_pose(part));
        PartMotion motion = run_motion_of_poses(machine, bodies, i);
        parts_draw(brush_scaled(brush_at(brush, pose), GHOST_SCALE), part, &motion);
    }
    for (int i = 0; i < course->props.count; i++) {
        int index = course_index(course, THING_PROP, i);
        Pose pose = ghost->poses.items[index];
        if (course_thing(course, THING_PROP, i)->on &&
            vec3_distance(pose.position, ghost->track.poses.items[index].position) > LEAST_MOVE) {
            props_draw(brush_scaled(brush_at(brush, pose), GHOST_SCALE), &course->props.items[i]);
        }
    }
}

static void draw(const void *view, const ShowFrame *frame) {
    Stage *stage = scene_run_open(frame->scene, view, frame->camera, frame->fraction);
    for (int i = 0; i < SHOW_GHOST_LIMIT && frame->ghosts[i]; i++) {
        draw_ghost(scene_brush(frame->scene, stage), frame->ghosts[i]);
    }
    canvas_stage(frame->canvas, frame->area, stage);
}

static void *create(Game *game) {
    return run_view_create(challenge_of(game));
}

static void destroy(void *view) {
    run_view_destroy(view);
}

static void tick(void *view) {
    run_view_tick(view);
}

static void place(void *view, const Pose *poses) {
    run_view_place(view, poses);
}

static ChaseSubject subject(const void *view, float fraction) {
    return run_view_subject(view, fraction);
}

static Camera clear_camera(void *view, Camera camera, float seconds) {
    return run_view_clear_camera(view, camera, seconds);
}

static void sound(Synth *synth, Game *game, const GameEvents *events, const Camera *camera) {
    run_sound(synth, challenge_of(game), events, camera);
}

const ShowKind challenge_show_kind = {
    &challenge_replay_kind, create, destroy, tick, place, subject, draw, clear_camera, sound};
