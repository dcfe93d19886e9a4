// A perspective camera that never rolls, and the way between the world and the screen. `view` is
// the rectangle that the camera fills, in whatever units the points are given.
#pragma once

#include "base/maths.h"
#include "render/rect.h"

typedef struct {
    Vec3 eye, target;
    float field_of_view; // radians, from the top of the view to the bottom
} Camera;

typedef struct {
    Vec3 origin, direction; // the direction is a unit vector
} Ray;

// x is to the right of the screen, y up it, and z the way that the camera looks.
Mat3 camera_axes(const Camera *camera);

// What lies under a point of the screen.
Ray camera_ray(const Camera *camera, Rect view, Vec2 point);

// Where a point of the world shows, which may be outside `view`. False if it is behind the eye.
bool camera_project(const Camera *camera, Rect view, Vec3 point, Vec2 *out);

// Looks along `direction`, from just far enough to show all of `bounds` in a view that is `aspect`
// times as wide as it is high.
Camera camera_framing(Bounds bounds, Vec3 direction, float field_of_view, float aspect);
