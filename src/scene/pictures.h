// Stills for racks and cards, made from the real meshes. Sizes are in pixels: multiply by the
// canvas's scale. Each is drawn once and remembered by its content, so ask for it in every frame.
#pragma once

#include "challenge/level.h"
#include "machine/blueprint.h"
#include "render/picture.h"
#include "scene/scene.h"

// These two are clear wherever the subject is not.
const Picture *scene_part_picture(Scene *scene, const PartType *type, int width, int height);
const Picture *scene_machine_picture(Scene *scene, const Blueprint *blueprint, int width,
                                     int height);
// The course on a slab, before a backdrop whose colour follows from the level's id.
const Picture *scene_level_picture(Scene *scene, const Level *level, int width, int height);
// A few things of a course by themselves, clear around them.
const Picture *scene_things_picture(Scene *scene, const Layout *layout, int width, int height);
