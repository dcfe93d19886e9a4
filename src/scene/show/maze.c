// A maze as a Show: how it is drawn with its ghosts, and how it sounds.
#include "replay/kinds/maze.h"
#include "scene/maze/maze_view.h"
#include "scene/show.h"

static void *create(Game *game) {
    return maze_view_create(maze_of(game));
}

static void destroy(void *view) {
    maze_view_destroy(view);
}

static void tick(void *view) {
    maze_view_tick(view);
}

static void place(void *view, const Pose *poses) {
    maze_view_place(view, poses);
}

// Something that stands still and faces away, so that a chase camera looks from the player's side.
static ChaseSubject subject(const void *view, float fraction) {
    (void)view, (void)fraction;
    return (ChaseSubject){{vec3_all(0), quat_about(vec3_axis(1), PI)}};
}

// Keeps only how far the chase camera has been turned and zoomed from where it starts.
static Camera clear_camera(void *state, Camera camera, float seconds) {
    const MazeView *view = state;
    ChaseCamera start = chase_camera_create(subject(view, seconds), CHASE_BEHIND);
    Vec3 way = vec3_sub(camera.eye, camera.target);
    float distance = vec3_length(way);
    return maze_camera(maze_puzzle(view->maze)->pipes.size,
                       MAZE_CAMERA_YAW + scalar_atan2(way.x, way.z) - start.shown.yaw,
                       MAZE_CAMERA_PITCH + scalar_asin(way.y / distance) - start.shown.pitch,
                       scalar_clamp(start.shown.distance / distance, 0.5f, 4));
}

// A ghost's drops run in the player's cube, however the ghost's own was turned.
static void draw(const void *state, const ShowFrame *frame) {
    const MazeView *view = state;
    Camera camera = frame->camera;
    camera.field_of_view *= scalar_clamp(frame->area.height / frame->area.width, 1, 2.5f);
    Stage *stage = scene_maze(frame->scene, view, camera, frame->fraction);
    Pipework *pipework = view->drawn;
    for (int i = 0; i < SHOW_GHOST_LIMIT && frame->ghosts[i]; i++) {
        const Ghost *ghost = frame->ghosts[i];
        for (int pose = MAZE_POSE_DROPS;
             pose < ghost->poses.count && pipework->ghost_count < PIPEWORK_GHOSTS; pose++) {
            pipework->ghosts[pipework->ghost_count++] = ghost->poses.items[pose].position;
        }
    }
    canvas_stage(frame->canvas, frame->area, stage);
}

// Each drop has its own pitch.
static void sound_event(Synth *synth, const GameEvent *event, Outcome outcome) {
    float pitch = 1 + 0.26f * (float)event->index;
    if (event->kind == GAME_IMPACT) {
        synth_cue_as(synth, CUE_DRIP, (Tone){scalar_min(0.3f + event->strength / 5, 1), pitch});
    } else if (event->kind == GAME_LAUNCHED) {
        synth_cue_as(synth, CUE_REMOVE, (Tone){0.8f, pitch});
    } else if (event->kind == GAME_TRIGGERED) {
        synth_cue_as(synth, CUE_PLACE, (Tone){0.45f, 0.6f});
    } else if (event->kind == GAME_PLATE_PRESSED) {
        synth_cue(synth, CUE_UNLATCH);
        synth_cue(synth, CUE_GOAL);
    } else if (event->kind == GAME_GOAL_DONE) {
        synth_cue(synth, CUE_APPEAR);
    } else if (event->kind == GAME_ENDED) {
        synth_cue(synth, outcome == OUTCOME_WON ? CUE_WIN : CUE_LOSE);
    } else if (event->kind == MAZE_COUNTED_DOWN) {
        synth_cue_as(synth, CUE_ADJUST, (Tone){2, 1.5f});
    }
}

static void sound(Synth *synth, Game *game, const GameEvents *events, const Camera *camera) {
    (void)camera;
    const MazeState *state = maze_state(maze_of(game));
    float spin = scalar_min(vec3_length(state->cube.spin) / 4, 1);
    synth_hum(synth, HUM_RUMBLE, (Tone){0.5f * spin, 120 + 260 * spin});
    ARRAY_EACH (event, events) {
        sound_event(synth, event, (Outcome)state->outcome);
    }
}

const ShowKind maze_show_kind = {&maze_replay_kind, create, destroy,      tick, place,
                                 subject,           draw,   clear_camera, sound};
