#include "base/random.h"
#include "base/text.h"
#include "render/canvas/recording.h"
#include "support/check.h"

static const TextStyle body = {FONT_BODY, 13, COLOUR_WHITE};

static int open_canvas(void **state) {
    Canvas *canvas = canvas_create(NULL);
    assert_non_null(canvas);
    canvas_begin(canvas, 640, 360, 1);
    *state = canvas;
    return 0;
}

static int close_canvas(void **state) {
    canvas_destroy(*state);
    return 0;
}

static void figures_in_the_value_font_all_take_the_same_room(void **state) {
    TextStyle value = {FONT_VALUE, 20};
    // JetBrains Mono advances by 600 thousandths of an em.
    assert_near(canvas_text_width(*state, "1111", value), 4 * 12, 1e-3);
    assert_near(canvas_text_width(*state, "0:8W", value), 4 * 12, 1e-3);
}

static void every_proportional_font_is_kerned(void **state) {
    const Font fonts[] = {FONT_BODY, FONT_STRONG, FONT_NAME};
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        TextStyle style = {fonts[i], 100};
        float apart = canvas_text_width(*state, "A", style) + canvas_text_width(*state, "V", style);
        assert_between(apart - canvas_text_width(*state, "AV", style), 2, 20);
    }
}

static void text_is_as_wide_on_a_dense_screen(void **state) {
    float plain = canvas_text_width(*state, "Servo Hinge", body);
    canvas_begin(*state, 1280, 720, 2);
    assert_near(canvas_text(*state, vec2(0, 20), "Servo Hinge", body), plain, 1e-4);
    canvas_begin(*state, 640, 360, 1);
}

static void long_text_is_cut_to_fit_and_short_text_is_not(void **state) {
    const char *name = "Größenwahnsinniger Gabelstapler";
    float whole = canvas_text_width(*state, name, body);
    for (int room = 20; room < 300; room += 7) {
        TextStyle style = body;
        style.max_width = (float)room;
        float width = canvas_text_width(*state, name, style);
        if (style.max_width >= whole) {
            assert_near(width, whole, 1e-4);
        } else {
            assert_between(width, room - 18, room);
        }
    }
}

static void lines_break_between_words_and_at_newlines(void **state) {
    float room = canvas_text_width(*state, "Push the cr", body);
    assert_int_equal(canvas_text_line(*state, "Push the crate", body, room), strlen("Push the "));
    assert_int_equal(canvas_text_line(*state, "Up\nand over", body, 500), strlen("Up\n"));
    assert_int_equal(canvas_text_line(*state, "", body, 500), 0);
}

static void any_text_wraps_into_whole_letters_that_fit(void **state) {
    const char *const pieces[] = {"a", "W", " ", " ", "é", "→", "\n", "漢", "bolt", "🔩"};
    Random random = {3};
    for (int trial = 0; trial < 200; trial++) {
        Bytes text = {0};
        for (int i = 0; i < 40; i++) {
            bytes_append_text(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        bytes_append(&text, "", 1);
        float room = random_between(&random, 20, 150);
        for (const char *line = (const char *)text.data; *line;) {
            int length = canvas_text_line(*state, line, body, room);
            assert_true(length > 0);
            assert_true((line[length] & 0xc0) != 0x80);
            TextStyle shown = body;
            for (shown.length = length; shown.length && strchr(" \n", line[shown.length - 1]);) {
                shown.length--;
            }
            assert_true(!shown.length || canvas_text_width(*state, line, shown) <= room + 0.02f);
            line += length;
        }
        bytes_destroy(&text);
    }
}

static void a_letter_that_no_font_has_still_shows_as_a_mark(void **state) {
    Canvas *canvas = *state;
    canvas_begin(canvas, 640, 360, 1);
    assert_between(canvas_text(canvas, vec2(20, 20), "漢", body), 4, 16);
    assert_int_equal(canvas->vertices.count, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_in_the_value_font_all_take_the_same_room),
        cmocka_unit_test(every_proportional_font_is_kerned),
        cmocka_unit_test(text_is_as_wide_on_a_dense_screen),
        cmocka_unit_test(long_text_is_cut_to_fit_and_short_text_is_not),
        cmocka_unit_test(lines_break_between_words_and_at_newlines),
        cmocka_unit_test(any_text_wraps_into_whole_letters_that_fit),
        cmocka_unit_test(a_letter_that_no_font_has_still_shows_as_a_mark),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
