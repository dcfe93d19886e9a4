#include "render/camera.h"

#include <math.h>

Mat3 camera_axes(const Camera *camera) {
    Vec3 forward = vec3_unit_or(vec3_sub(camera->target, camera->eye), vec3(0, 0, 1));
    Vec3 right = vec3_unit_or(vec3_cross(forward, vec3(0, 1, 0)), vec3(-1, 0, 0));
    return (Mat3){right, vec3_cross(right, forward), forward};
}

// How far the screen is from the eye, in the view's units.
static float focal_length(const Camera *camera, Rect view) {
    return view.height / 2 / tanf(camera->field_of_view / 2);
}

Ray camera_ray(const Camera *camera, Rect view, Vec2 point) {
    Vec2 centre = rect_centre(view);
    Vec3 seen = {point.x - centre.x, centre.y - point.y, focal_length(camera, view)};
    return (Ray){camera->eye, vec3_unit(mat3_apply(camera_axes(camera), seen))};
}

bool camera_project(const Camera *camera, Rect view, Vec3 point, Vec2 *out) {
    Vec3 seen = mat3_unapply(camera_axes(camera), vec3_sub(point, camera->eye));
    if (seen.z < 1e-3f) {
        return false;
    }
    Vec2 centre = rect_centre(view);
    float scale = focal_length(camera, view) / seen.z;
    *out = vec2(centre.x + seen.x * scale, centre.y - seen.y * scale);
    return true;
}

Camera camera_framing(Bounds bounds, Vec3 direction, float field_of_view, float aspect) {
    Vec3 centre = bounds_centre(bounds);
    Vec3 half = bounds_half_size(bounds);
    Camera camera = {vec3_sub(centre, direction), centre, field_of_view};
    Mat3 axes = camera_axes(&camera);
    float slope = tanf(field_of_view / 2);
    float distance = 0.01f;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 signs = {corner & 1 ? 1.0f : -1, corner & 2 ? 1.0f : -1, corner & 4 ? 1.0f : -1};
        Vec3 seen = mat3_unapply(axes, vec3_mul(half, signs));
        float reach = scalar_max(scalar_abs(seen.x) / aspect, scalar_abs(seen.y));
        distance = scalar_max(distance, reach / slope - seen.z);
    }
    camera.eye = vec3_add_scaled(centre, axes.z, -distance);
    return camera;
}
