// Where a model stands: turned and stretched, then moved.
#pragma once

#include "base/maths.h"

typedef struct {
    Mat3 axes;
    Vec3 position;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}})

Transform transform_from_pose(Pose pose);
Transform transform_mul(Transform outer, Transform inner);
Vec3 transform_apply(Transform transform, Vec3 point);
// Each of these acts in the transform's own frame.
Transform transform_moved(Transform transform, Vec3 offset);
Transform transform_turned(Transform transform, int axis, float angle);
Transform transform_stretched(Transform transform, Vec3 factors);
Transform transform_scaled(Transform transform, float factor);
Bounds transform_bounds(Transform transform, Bounds bounds);
