// What a level adds to the look of its course: what its zones are for, and the yard round it.
#pragma once

#include "challenge/challenge.h"
#include "scene/cameras.h"
#include "scene/course/course_view.h"

typedef ARRAY(ZoneLook) ZoneLooks;

// One for each zone; release them with ARRAY_FREE. `challenge` may be NULL.
ZoneLooks level_view_zones(const Level *level, const Challenge *challenge);
// Around the start and all that is on the course.
Bounds level_view_bounds(const Level *level);
// Around the start, the loads and the goals alone, which is where the eye should go.
Bounds level_view_action(const Level *level);
// A camera with all of `subject` in view; or all of the cave, if the level has air.
OrbitCamera level_view_survey(const Level *level, Bounds subject);
// An arrow on the floor, which points the way that the machine will face.
void level_view_draw_start(Brush brush, const Level *level, const Surfaces *surfaces);
// With the level's own scenery. Also sets the stage's weather, so set its camera first.
void level_view_draw_yard(Brush brush, const Level *level);
