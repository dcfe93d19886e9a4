// A level in the builder: its course running, a stand-in on the start mark, and a ghost of what a
// click would add.
#pragma once

#include "machine/blueprint.h"
#include "scene/run.h"

typedef struct {
    const RunView *run;
    Camera camera;
    float fraction;

    const Blueprint *stand_in;
    Pose start;

    const Layout *ghost; // may be NULL
    Vec3 ghost_at;
} DraftView;

const Stage *scene_draft(Scene *scene, const DraftView *view);
// As it is drawn, about its foot and before it is turned.
Bounds scene_decoration_bounds(Scene *scene, Decoration decoration);
// A few things with no ground under them, standing as they are laid out.
void drafting_draw_things(Brush brush, const Layout *layout);
