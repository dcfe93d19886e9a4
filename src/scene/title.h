// The yard behind the title. The left third of the view is kept quiet, for the menu.
#pragma once

#include "machine/blueprint.h"
#include "render/stage.h"
#include "scene/scene.h"

// Each may be NULL.
typedef struct {
    const Blueprint *crane; // stands tall on the right, and slews on its first turntable
    const Blueprint *rover; // is parked in front
    const Blueprint *drone; // hovers
} TitleView;

const Stage *scene_title(Scene *scene, const TitleView *view);
