// A level that has air: its cave in place of the yard, and what a flight adds to that.
#pragma once

#include "challenge/challenge.h"
#include "scene/air/motes.h"
#include "scene/scene.h"

typedef struct {
    const Challenge *challenge;
    const Air *air; // its own, or one that stands in for that
    const Motes *motes;
    float lag;        // seconds by which the moment shown is before theirs
    bool is_scrubbed; // the machine is shown somewhere else than the challenge has it
} CaveView;

// Also sets the stage's weather.
void cave_view_draw(Scene *scene, Stage *stage, const CaveView *view);
// As it is laid out, for a picture: the wind is only sketched.
void cave_view_draw_still(Scene *scene, Brush brush, const Level *level);
