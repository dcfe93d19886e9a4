// Stills for the world's rack and for cards, as in "scene/pictures.h".
#pragma once

#include "render/picture.h"
#include "scene/scene.h"
#include "world/card.h"

// Each of these is clear wherever its subject is not.
const Picture *scene_block_picture(Scene *scene, Block block, int width, int height);
const Picture *scene_crate_picture(Scene *scene, const CrateKind *kind, int width, int height);
const Picture *scene_marker_picture(Scene *scene, int width, int height);
const Picture *scene_relief_picture(Scene *scene, const Relief *relief, int width, int height);
