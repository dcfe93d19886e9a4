// What the game looks like. A scene turns blueprints and running games into stages and pictures for
// a canvas, and keeps the models and pictures that it has made. It needs no GL, and changes nothing
// that it is shown. See studio.h, run.h and pictures.h for what can be drawn.
//
//     scene_begin_frame(scene, seconds_since_the_last);
//     canvas_stage(canvas, canvas_area(canvas), scene_studio(scene, &view));
#pragma once

#include <stdbool.h>

typedef struct Scene Scene;

Scene *scene_create(void);
void scene_destroy(Scene *scene);

// Moves on the clock by which the core blinks and flags wave. Stages and pictures are good until
// the next call, so ask for them again in every frame: what has been made before costs little.
void scene_begin_frame(Scene *scene, float seconds);

// With reduced motion nothing pops, shakes, waves or blinks.
void scene_set_reduced_motion(Scene *scene, bool reduced);
