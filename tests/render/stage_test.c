#include "render/easel.h"
#include "render/picture.h"
#include "scene/kit/brush.h"
#include "scene/yard/weather.h"
#include "support/check.h"

#define GREY COLOUR(0x999999)

typedef struct {
    Easel *easel;
    Models models;
    Stage stage;
} Set;

// A grey floor under the midday sun, seen from above and to the south.
static Brush set_begin(Set *set, void **state, QualityLevel quality) {
    *set = (Set){.easel = *state};
    set->stage =
        (Stage){{{0, 8, -10}, {0, 0, 0}, 1.6f}, climate_of(MOOD_DAY)->weather, .shadow_radius = 12};
    set->stage.weather.to_sun = vec3(1, 1, 0);
    set->stage.weather.fog_far = 0;
    renderer_set_quality(set->easel->renderer, quality_preset(quality));
    Brush brush = {&set->stage, &set->models, .place = TRANSFORM_IDENTITY};
    brush_tile(brush, 200, 200, GREY);
    return brush;
}

static void set_capture(Set *set) {
    canvas_begin(set->easel->canvas, 240, 240, 1);
    canvas_stage(set->easel->canvas, canvas_area(set->easel->canvas), &set->stage);
    easel_capture(set->easel);
}

static Colour seen_at(const Set *set, Vec3 point) {
    Vec2 at;
    assert_true(camera_project(&set->stage.camera, (Rect){0, 0, 240, 240}, point, &at));
    return image_pixel(&set->easel->image, (int)at.x, (int)at.y);
}

static void set_end(Set *set) {
    stage_destroy(&set->stage);
    models_destroy(&set->models);
}

// The floor's colour by the formula in docs/rendering.md.
static Colour floor_in(const Weather *weather, float sunlight) {
    float channels[3];
    for (int i = 0; i < 3; i++) {
        float light = sunlight * colour_to_linear(colour_channel(weather->sun, i)) +
                      0.65f * colour_to_linear(colour_channel(weather->light_above, i));
        channels[i] = colour_to_srgb(colour_to_linear(colour_channel(GREY, i)) * light);
    }
    return colour_from_channels(channels[0], channels[1], channels[2], 1);
}

static void a_box_shades_the_floor_away_from_the_sun_from_low_quality_up(void **state) {
    for (int quality = QUALITY_LOW; quality < QUALITY_COUNT; quality++) {
        Set set;
        Brush brush = set_begin(&set, state, (QualityLevel)quality);
        brush_box(brush_moved(brush, vec3(0, 3, 0)), vec3_all(2), COLOUR_RED);
        set_capture(&set);
        const Weather *weather = &set.stage.weather;
        assert_between(colour_distance(seen_at(&set, vec3(3, 0, 0)), floor_in(weather, 0.7071f)), 0,
                       4);
        assert_between(colour_distance(seen_at(&set, vec3(-3, 0, 0)), floor_in(weather, 0)), 0, 4);
        set_end(&set);
    }
}

static void the_lowest_quality_lights_the_floor_by_the_same_formula(void **state) {
    Set set;
    Brush brush = set_begin(&set, state, QUALITY_LOWEST);
    brush_tile(brush_on(brush_moved(brush, vec3(5, 0.1f, 3)), LAYER_GLASS), 4, 4, COLOUR_RED);
    set_capture(&set);
    Colour floor = floor_in(&set.stage.weather, 0.7071f);
    assert_between(colour_distance(seen_at(&set, vec3(-5, 0, 3)), floor), 0, 4);
    assert_between(colour_distance(seen_at(&set, vec3(5, 0.1f, 3)), COLOUR_RED), 0, 1);
    set_end(&set);
}

static void fog_hides_the_far_floor_and_the_sky_deepens_upwards(void **state) {
    Set set;
    set_begin(&set, state, QUALITY_LOW);
    Weather *weather = &set.stage.weather;
    weather->fog = COLOUR(0x804020);
    weather->fog_near = 15;
    weather->fog_far = 40;
    set.stage.camera.target.y = 8;
    set_capture(&set);
    assert_between(colour_distance(seen_at(&set, vec3(0, 0, 2)), floor_in(weather, 0.7071f)), 0, 4);
    assert_between(colour_distance(seen_at(&set, vec3(0, 0, 45)), weather->fog), 0, 1);
    assert_between(colour_distance(seen_at(&set, vec3(0, 8, 100)), weather->horizon), 0, 2);
    assert_between(colour_distance(seen_at(&set, vec3(0, 60, 100)), weather->high_sky), 0, 2);
    set_end(&set);
}

static int pixels_between_black_and_white(void **state, QualityLevel quality) {
    Set set;
    Brush brush = set_begin(&set, state, quality);
    set.stage.instances.count = 0;
    set.stage.weather.horizon = 0;
    brush_tile(brush_turned(brush_on(brush, LAYER_GLASS), AXIS_Y, 0.3f), 8, 8, COLOUR_WHITE);
    set_capture(&set);
    int count = 0;
    for (int i = 0; i < 240 * 240; i++) {
        count += set.easel->image.rgba[4 * i] % 255 != 0;
    }
    set_end(&set);
    return count;
}

static void slanting_edges_are_smoothed_above_low_quality(void **state) {
    assert_int_equal(pixels_between_black_and_white(state, QUALITY_LOW), 0);
    assert_between(pixels_between_black_and_white(state, QUALITY_HIGH), 100, 400);
}

static void a_thousand_copies_take_no_more_draws_than_one_and_those_unseen_none(void **state) {
    Set set;
    Brush brush = set_begin(&set, state, QUALITY_LOW);
    brush_box(brush, vec3_all(1), COLOUR_RED);
    set_capture(&set);
    RenderCost one = renderer_cost(set.easel->renderer);
    for (int i = 0; i < 1000; i++) {
        brush_box(brush_moved(brush, vec3(0, 0, -60)), vec3_all(1), COLOUR_RED);
    }
    set_capture(&set);
    assert_int_equal(renderer_cost(set.easel->renderer).triangles, one.triangles);
    for (int i = 0; i < 1000; i++) {
        brush_box(brush_turned(brush, AXIS_Y, (float)i), vec3_all(1), COLOUR(i));
    }
    set_capture(&set);
    assert_int_equal(renderer_cost(set.easel->renderer).draw_calls, one.draw_calls);
    assert_int_equal(renderer_cost(set.easel->renderer).triangles, one.triangles + 2 * 12 * 1000);
    set_end(&set);
}

// How often a row across the middle of a ghost swings between light and dark, in greyscale.
static int swings_across_a_ghost(void **state, Layer layer, Colour colour) {
    Set set;
    Brush brush = set_begin(&set, state, QUALITY_HIGH);
    brush_box(brush_on(brush, layer), vec3_all(8), colour_faded(colour, 0.75f));
    set_capture(&set);
    int swings = 0;
    float last = 0;
    for (int x = 90; x < 150; x++) {
        Colour pixel = image_pixel(&set.easel->image, x, 130);
        float grey = 0.3f * colour_channel(pixel, 0) + 0.59f * colour_channel(pixel, 1) +
                     0.11f * colour_channel(pixel, 2);
        if (scalar_abs(grey - last) > 0.15f) {
            swings += x > 90;
            last = grey;
        }
    }
    set_end(&set);
    return swings;
}

static void a_refused_ghost_is_told_from_an_allowed_one_without_colour(void **state) {
    assert_int_equal(swings_across_a_ghost(state, LAYER_GHOST, COLOUR(0x8df7be)), 0);
    assert_true(swings_across_a_ghost(state, LAYER_REFUSED, COLOUR_BAN) >= 8);
}

static void a_picture_is_drawn_once_and_then_only_copied(void **state) {
    Set set;
    Brush brush = set_begin(&set, state, QUALITY_LOW);
    brush_ball(brush, 3, COLOUR_RED);
    Picture picture = {set.stage};
    picture_finish(&picture, 64, 64);
    Colour middle[2];
    int triangles[2];
    for (int frame = 0; frame < 2; frame++) {
        canvas_begin(set.easel->canvas, 64, 64, 1);
        canvas_picture(set.easel->canvas, canvas_area(set.easel->canvas), &picture,
                       (PictureStyle){0});
        easel_capture(set.easel);
        middle[frame] = image_pixel(&set.easel->image, 32, 30);
        triangles[frame] = renderer_cost(set.easel->renderer).triangles;
    }
    assert_true(triangles[0] > 50);
    assert_int_equal(triangles[1], 2);
    assert_int_equal(middle[1], middle[0]);
    assert_true(colour_channel(middle[1], 0) > 2 * colour_channel(middle[1], 1));
    set_end(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_shades_the_floor_away_from_the_sun_from_low_quality_up),
        cmocka_unit_test(the_lowest_quality_lights_the_floor_by_the_same_formula),
        cmocka_unit_test(fog_hides_the_far_floor_and_the_sky_deepens_upwards),
        cmocka_unit_test(slanting_edges_are_smoothed_above_low_quality),
        cmocka_unit_test(a_thousand_copies_take_no_more_draws_than_one_and_those_unseen_none),
        cmocka_unit_test(a_refused_ghost_is_told_from_an_allowed_one_without_colour),
        cmocka_unit_test(a_picture_is_drawn_once_and_then_only_copied),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
