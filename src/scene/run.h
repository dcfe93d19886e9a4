// A challenge as it is played. A RunView watches the game tick by tick, and shows it at any moment
// between the last two ticks, with the tracks and dust that the machine has left.
//
//     RunView *view = run_view_create(challenge);
//     while (ticks_due--) {
//         game_step(game, &input);
//         run_view_tick(view);
//     }
//     chase_camera_advance(&chase, run_view_subject(view, fraction), seconds);
//     canvas_stage(canvas, area, scene_run(scene, view, chase_camera_view(&chase), fraction));
//
// `fraction` is how far the frame is from the tick before last (0) to the last (1).
#pragma once

#include "challenge/challenge.h"
#include "render/stage.h"
#include "scene/air/motes.h"
#include "scene/cameras.h"
#include "scene/course/level_view.h"
#include "scene/scene.h"

typedef struct RunView RunView;

RunView *run_view_create(Challenge *challenge); // which must outlive it
void run_view_destroy(RunView *view);

// Call after each step. After a respawn or a restore it starts afresh, and blends nothing.
void run_view_tick(RunView *view);

// Shows this air in place of the challenge's own. Both must outlive the view.
void run_view_borrow_air(RunView *view, const Air *air, const Motes *motes);

// Shows everything at these poses, one for each of the game's, until the next run_view_tick.
void run_view_place(RunView *view, const Pose *poses);
// What can be told of a part's motion from where the machine's bodies are.
PartMotion run_motion_of_poses(const Machine *machine, const Pose *bodies, int part);

// The machine, or the starting place if there is none.
ChaseSubject run_view_subject(const RunView *view, float fraction);
// One of the game's poses, to hang a label on.
Pose run_view_pose(const RunView *view, int index, float fraction);
// Brings the eye forward of any wall or hill between it and its target, and up out of the ground.
// Call once a frame: it glides there over the `seconds` that pass, but for the first time.
Camera run_view_clear_camera(RunView *view, Camera camera, float seconds);

void run_view_draw_parts(const RunView *view, Brush brush, float fraction); // the machine alone
const Stage *scene_run(Scene *scene, const RunView *view, Camera camera, float fraction);
// The same, for more to be drawn on it.
Stage *scene_run_open(Scene *scene, const RunView *view, Camera camera, float fraction);
