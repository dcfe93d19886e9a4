#include "render/gl/view_uniforms.h"

#include "render/draw_list.h"

#include <math.h>

#define HEMISPHERE 0.65f    // the strength of the light from the sky and the ground
#define SHADOW_REACH 150.0f // metres, along the sun's rays, each way from the shadows' centre
#define SHADOW_LIFT 3.5f    // texels that a point moves off its surface, so as not to shade itself

static Vec4 with(Vec3 v, float w) {
    return (Vec4){v.x, v.y, v.z, w};
}

static Vec3 srgb(Colour colour) {
    return vec3(colour_channel(colour, 0), colour_channel(colour, 1), colour_channel(colour, 2));
}

static Vec3 linear(Colour colour) {
    Vec3 encoded = srgb(colour);
    return vec3(colour_to_linear(encoded.x), colour_to_linear(encoded.y),
                colour_to_linear(encoded.z));
}

static void set_camera(ViewUniforms *view, const Camera *camera, int width, int height) {
    Mat3 axes = camera_axes(camera);
    float slope = tanf(camera->field_of_view / 2);
    float near = scalar_clamp(vec3_distance(camera->eye, camera->target) * 0.04f, 0.05f, 2);
    view->eye = with(camera->eye, near);
    view->right = with(axes.x, slope * (float)width / (float)height);
    view->up = with(axes.y, slope);
    view->forward = with(axes.z, STAGE_FAR);
    view->pixel = (Vec4){2 / (float)width, 2 / (float)height, (float)height / 720, 0};
}

// The map moves in whole texels, or the edges of shadows would crawl as the camera does.
static void set_shadow(ViewUniforms *view, const Stage *stage, int size) {
    Mat3 axes = stage_sun_axes(stage);
    float side = 2 * stage->shadow_radius;
    float texel = side / (float)size;
    Vec3 centre = mat3_unapply(axes, stage->shadow_centre);
    view->shadow[0] =
        with(vec3_scale(axes.x, 1 / side), 0.5f - roundf(centre.x / texel) / (float)size);
    view->shadow[1] =
        with(vec3_scale(axes.y, 1 / side), 0.5f - roundf(centre.y / texel) / (float)size);
    float depth = 2 * scalar_max(SHADOW_REACH, stage->shadow_radius);
    view->shadow[2] = with(vec3_scale(axes.z, 1 / depth), 0.5f - centre.z / depth);
    view->shadow_texel = (Vec4){1 / (float)size, texel * SHADOW_LIFT, 1, 0};
}

static void set_weather(ViewUniforms *view, const Weather *weather) {
    view->to_sun = with(vec3_unit(weather->to_sun), 0);
    view->sun = with(linear(weather->sun), 0);
    view->above = with(vec3_scale(linear(weather->light_above), HEMISPHERE), 0);
    view->below = with(vec3_scale(linear(weather->light_below), HEMISPHERE), 0);
    view->horizon = with(srgb(weather->horizon), scalar_max(weather->sky_height, 0.01f));
    view->low_sky = with(srgb(weather->low_sky), weather->backdrop ? 1 : 0);
    view->high_sky = with(srgb(weather->high_sky), 0);
    view->fog = with(srgb(weather->fog), 0);
    if (weather->fog_far > 0) {
        view->fog_range.x = weather->fog_near;
        view->fog_range.y = 1 / scalar_max(weather->fog_far - weather->fog_near, 0.01f);
    }
}

static void set_ground(ViewUniforms *view, const Ground *ground) {
    Vec3 centre = bounds_centre(ground->yard);
    Vec3 half = bounds_half_size(ground->yard);
    view->yard = (Vec4){centre.x, centre.z, half.x, half.z};
    view->grass = with(linear(ground->grass), scalar_max(ground->slab, 0.1f));
    view->ruling = with(linear(ground->ruling), scalar_max(ground->cell, 0.1f));
}

ViewUniforms view_uniforms(const Stage *stage, int width, int height, int shadow_size) {
    ViewUniforms view = {0};
    set_camera(&view, &stage->camera, width, height);
    if (shadow_size) {
        set_shadow(&view, stage, shadow_size);
    }
    set_weather(&view, &stage->weather);
    set_ground(&view, &stage->ground);
    return view;
}
