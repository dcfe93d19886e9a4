// A cave's pixels, beside the surface that bodies hit.
#include "base/random.h"
#include "challenge/air_mail.h"
#include "course/air/cave.h"
#include "render/easel.h"
#include "render/stage.h"
#include "scene/air/rock_maps.h"
#include "support/check.h"

enum {
    WIDTH = 640,
    HEIGHT = 360
};

// Only rock has any red, and only the wind's dye any green.
static void draw(Easel *easel, const RockMap *map, const DyeTexel *dyes, Camera camera,
                 QualityLevel quality) {
    Cavern cavern = {map->rock,
                     dyes,
                     map->key,
                     {COLOUR(0xff0000), COLOUR(0xff0000), COLOUR(0), COLOUR(0), COLOUR(0x00ff00),
                      COLOUR(0x00ff00)}};
    Stage stage = {camera, {.to_sun = {0, 1, 0}, .horizon = COLOUR_WHITE}, .cavern = &cavern};
    Quality preset = quality_preset(quality);
    preset.resolution = 1;
    renderer_set_quality(easel->renderer, preset);
    canvas_begin(easel->canvas, WIDTH, HEIGHT, 1);
    canvas_stage(easel->canvas, canvas_area(easel->canvas), &stage);
    easel_capture(easel);
}

// The air is filled with dye, so that a pixel is green just where the rock is not.
static void the_rock_is_drawn_just_where_it_is_hit(void **state) {
    Easel *easel = *state;
    Random random = {13};
    RockMaps maps = {0};
    DyeTexel *dyes = memory_zeroed(CAVERN_TEXELS, sizeof *dyes);
    for (int i = 0; i < CAVERN_TEXELS; i++) {
        dyes[i].roots[0] = 255;
    }
    for (int index = 0; index < air_mail_count(); index++) {
        Level level;
        Cave cave;
        air_mail_level(&level, index);
        cave_create(&cave, &level.layout.slice);
        Camera camera = {{-45, 16, 0}, {0, 16, 32}, 0.66f};
        camera.eye.z = random_between(&random, 20, 44);
        draw(easel, rock_maps_find(&maps, &level.layout.slice), dyes, camera,
             index % 2 ? QUALITY_LOWEST : QUALITY_LOW);
        int near_the_wall = 0;
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel += 3) {
            int x = pixel % WIDTH, y = pixel / WIDTH;
            Ray ray = camera_ray(&camera, (Rect){0, 0, WIDTH, HEIGHT},
                                 vec2((float)x + 0.5f, (float)y + 0.5f));
            Vec3 point =
                vec3_add_scaled(ray.origin, ray.direction, -ray.origin.x / ray.direction.x);
            float depth = cave_depth(&cave, point);
            if (slice_holds(point, 0) && scalar_abs(depth) > 0.06f) { // most of a pixel
                bool shows_air = colour_channel(image_pixel(&easel->image, x, y), 1) > 0.55f;
                assert_int_equal(shows_air, depth < 0);
                near_the_wall += scalar_abs(depth) < 0.2f;
            }
        }
        assert_true(near_the_wall > 300);
        cave_destroy(&cave);
        level_destroy(&level);
    }
    memory_free(dyes);
    rock_maps_destroy(&maps);
}

static void maps_of_caves_that_are_no_longer_shown_are_dropped(void **state) {
    RockMaps maps = {0};
    Level level;
    air_mail_level(&level, 0);
    for (int seed = 0; seed < 24; seed++) {
        level.layout.slice.seed = seed;
        rock_maps_begin_frame(&maps);
        const RockMap *map = rock_maps_find(&maps, &level.layout.slice);
        assert_ptr_equal(rock_maps_find(&maps, &level.layout.slice), map);
    }
    assert_int_equal(maps.maps.count, 17);
    level_destroy(&level);
    rock_maps_destroy(&maps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rock_is_drawn_just_where_it_is_hit),
        cmocka_unit_test(maps_of_caves_that_are_no_longer_shown_are_dropped),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
