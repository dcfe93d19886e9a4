// Draws everything that a course holds, running or as laid out. Scenery is not included.
#pragma once

#include "course/course.h"
#include "scene/course/surfaces.h"
#include "scene/kit/brush.h"

typedef enum {
    ZONE_GOAL,
    ZONE_DONE,    // a goal that is met just now
    ZONE_TRIGGER, // only sets something off
    ZONE_DANGER,
} ZoneLook;

typedef struct {
    const Surfaces *surfaces; // and through them, the layout
    const ZoneLook *zones;    // one for each, or NULL if all are goals
    const Course *course;     // NULL shows it as laid out, with each heap stacked neatly
    const Pose *poses;        // the course's, for the moment shown
    float lag;                // seconds by which that moment is before the course's own
} CourseView;

void course_view_draw(Brush brush, const CourseView *view);

// Whether a launcher holds the prop out of play at the start.
bool course_view_is_ammunition(const Layout *layout, const Prop *prop);

// Darkens the floor under a box, the more the nearer it is.
void course_view_shade(Brush brush, const Surfaces *surfaces, Pose pose, Vec3 size);
