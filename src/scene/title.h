// The yard behind the title. The left third of the view is kept quiet, for the menu.
#pragma once

#include "machine/blueprint.h"
#include "render/stage.h"
#include "scene/run.h"

// Each may be NULL.
typedef struct {
    const Challenge *crane; // its machine and props stand tall on the right
    const RunView *crane_view;
    float fraction;         // as for scene_run
    const Blueprint *rover; // is parked in front
    const Blueprint *drone; // hovers
} TitleView;

const Stage *scene_title(Scene *scene, const TitleView *view);
