// What the files of this layer share of a Scene.
#pragma once

#include "render/picture.h"
#include "scene/air/rock_maps.h"
#include "scene/course/tableaux.h"
#include "scene/kit/brush.h"
#include "scene/scene.h"

struct Scene {
    Models models;
    RockMaps rock_maps;
    Tableaux tableaux;
    ARRAY(Picture *) sheets; // handed out afresh in each frame
    int sheets_used;
    double clock;
    bool reduced_motion;
};

// An empty picture, whose stage serves for a view as well. It is good until the next frame.
Picture *scene_new_sheet(Scene *scene);
// At the world's origin, drawing solids.
Brush scene_brush(Scene *scene, Stage *stage);
// For a picture in which nothing moves.
Brush scene_still_brush(Scene *scene, Picture *picture);
// Lights and frames whatever is on its stage, against a clear background.
const Picture *scene_finish_cutout(Picture *picture, int width, int height);
