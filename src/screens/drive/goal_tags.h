// The tags that show where a challenge's objectives are.
#pragma once

#include "challenge/challenge.h"
#include "render/camera.h"
#include "ui/ui.h"

// Just above where an objective is to be met. False if it has no place.
bool goal_tags_place_of(const Layout *layout, const Objective *objective, Vec3 *top);
// Hangs a tag over the place of each objective that is still to do. With `guiding`, one that is out
// of sight is pointed to from the side of the view.
void goal_tags_draw(const Challenge *challenge, Ui *ui, const Camera *camera, bool guiding);
