#include "render/easel.h"
#include "support/check.h"

static Canvas *blank(void **state, float scale) {
    Easel *easel = *state;
    canvas_begin(easel->canvas, 128, 128, scale);
    return easel->canvas;
}

typedef struct {
    double area; // in pixels
    Vec2 centre;
    int soft; // pixels that are neither black nor white
} Blot;

// Of white on black.
static Blot blot(void **state) {
    Easel *easel = *state;
    easel_capture(easel);
    Blot found = {0};
    for (int y = 0; y < easel->image.height; y++) {
        for (int x = 0; x < easel->image.width; x++) {
            float cover = colour_channel(image_pixel(&easel->image, x, y), 0);
            found.area += cover;
            found.centre = vec2_add(found.centre, vec2_scale(vec2(x + 0.5f, y + 0.5f), cover));
            found.soft += cover > 0.02f && cover < 0.98f;
        }
    }
    found.centre = vec2_scale(found.centre, 1 / (float)found.area);
    return found;
}

static void a_box_on_whole_pixels_is_sharp_and_where_it_was_put(void **state) {
    canvas_box(blank(state, 2), (Rect){5, 10, 20, 8}, (BoxStyle){.fill = COLOUR_WHITE});
    Blot box = blot(state);
    assert_near(box.area, 40 * 16, 0.01);
    assert_near(box.centre.x, 30, 0.01);
    assert_near(box.centre.y, 28, 0.01);
    assert_int_equal(box.soft, 0);
}

static void round_shapes_have_their_true_area_and_smooth_edges(void **state) {
    canvas_circle(blank(state, 1), vec2(64, 64), 30, COLOUR_WHITE);
    Blot circle = blot(state);
    assert_near(circle.area, PI * 900, 5);
    assert_between(circle.soft, 120, 260);

    canvas_pie(blank(state, 1), vec2(64, 64), 40, 0, PI / 2, COLOUR_WHITE);
    Blot quarter = blot(state);
    assert_near(quarter.area, PI * 400, 25);
    assert_near(quarter.centre.x, 64 + 160 / (3 * PI), 0.5);
    assert_near(quarter.centre.y, 64 - 160 / (3 * PI), 0.5);

    canvas_line(blank(state, 1), vec2(20, 20), vec2(80, 100), (LineStyle){COLOUR_WHITE, 4});
    assert_near(blot(state).area, 100 * 4 + PI * 4, 4);
}

static void clips_and_opacities_nest_and_end(void **state) {
    Canvas *canvas = blank(state, 1);
    canvas_push_clip(canvas, (Rect){0, 0, 60, 60});
    canvas_push_opacity(canvas, 0.5f);
    canvas_push_clip(canvas, (Rect){40, 20, 80, 80});
    canvas_box(canvas, canvas_area(canvas), (BoxStyle){.fill = COLOUR_WHITE});
    for (int i = 0; i < 3; i++) {
        canvas_pop(canvas);
    }
    canvas_box(canvas, (Rect){100, 100, 10, 10}, (BoxStyle){.fill = COLOUR_WHITE});
    assert_near(blot(state).area, 20 * 40 * 0.5 + 100, 4);
}

static void an_outline_inside_an_icon_is_a_hole(void **state) {
    canvas_icon(blank(state, 1), vec2(64, 64), 96,
                "M2 2h20v20H2z M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
                (IconStyle){.fill = COLOUR_WHITE});
    assert_near(blot(state).area, 16 * (400 - PI * 25), 30);
}

static void centred_capitals_sit_in_the_middle_in_every_font(void **state) {
    for (int font = 0; font < FONT_COUNT; font++) {
        canvas_text(blank(state, 1), vec2(64, 64), "HOH",
                    (TextStyle){(Font)font, 40, COLOUR_WHITE, ALIGN_CENTRE});
        Blot text = blot(state);
        assert_near(text.centre.x, 64, 1);
        assert_near(text.centre.y, 64, 1);
    }
}

static void text_on_a_dense_screen_is_drawn_afresh_and_not_stretched(void **state) {
    TextStyle style = {FONT_STRONG, 16, COLOUR_WHITE};
    canvas_text(blank(state, 1), vec2(2, 16), "HE", style);
    Blot small = blot(state);
    canvas_text(blank(state, 4), vec2(2, 16), "HE", style);
    Blot large = blot(state);
    // The ink grows with the square of the scale, and its soft edge only with the scale.
    assert_near(large.area / small.area, 16, 0.5);
    assert_between(large.soft, small.soft, small.soft * 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_on_whole_pixels_is_sharp_and_where_it_was_put),
        cmocka_unit_test(round_shapes_have_their_true_area_and_smooth_edges),
        cmocka_unit_test(clips_and_opacities_nest_and_end),
        cmocka_unit_test(an_outline_inside_an_icon_is_a_hole),
        cmocka_unit_test(centred_capitals_sit_in_the_middle_in_every_font),
        cmocka_unit_test(text_on_a_dense_screen_is_drawn_afresh_and_not_stretched),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
