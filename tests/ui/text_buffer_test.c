#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "ui/text_buffer.h"

static int create_canvas(void **state) {
    Canvas *canvas = canvas_create(NULL);
    canvas_begin(canvas, 100, 100, 1);
    *state = canvas;
    return 0;
}

static int destroy_canvas(void **state) {
    canvas_destroy(*state);
    return 0;
}

static TextBuffer *buffer_of(Canvas *canvas, const char *text, int limit, bool many_lines) {
    return text_buffer_create(
        &(TextBufferDef){text, limit, many_lines, canvas, {FONT_VALUE, 12}, 18});
}

static void press(TextBuffer *buffer, Key key, unsigned modifiers) {
    text_buffer_press(
        buffer, &(Event){.key = key, .letter = key == KEY_Z ? 'z' : 0, .modifiers = modifiers});
}

static void a_character_of_several_bytes_is_selected_and_deleted_whole(void **state) {
    TextBuffer *buffer = buffer_of(*state, "aé→🔩", 10, false);
    press(buffer, KEY_END, 0);
    press(buffer, KEY_BACKSPACE, 0);
    press(buffer, KEY_LEFT, MODIFIER_SHIFT);
    Bytes selection = {0};
    text_buffer_append_selection(buffer, &selection);
    assert_string_equal((const char *)selection.data, "→");
    assert_int_equal(text_buffer_marks(buffer).caret, 3);
    press(buffer, KEY_Z, MODIFIER_CONTROL);
    assert_string_equal(text_buffer_text(buffer), "aé→🔩");
    bytes_destroy(&selection);
    text_buffer_destroy(buffer);
}

static void a_paste_loses_its_control_characters_and_is_refused_past_the_limit(void **state) {
    TextBuffer *buffer = buffer_of(*state, "", 6, true);
    assert_true(text_buffer_insert(buffer, "a\r\n\tb\a"));
    assert_false(text_buffer_insert(buffer, "xyz"));
    assert_string_equal(text_buffer_text(buffer), "a\n b");
    text_buffer_destroy(buffer);
}

static void undoing_any_typing_gives_the_text_back(void **state) {
    static const Key keys[] = {KEY_LEFT, KEY_RIGHT,   KEY_UP,        KEY_DOWN,      KEY_HOME,
                               KEY_END,  KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_BACKSPACE, KEY_DELETE};
    static const char *const texts[] = {"x", "\n", "ü →", ""};
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        const char *start = seed % 4 ? "one two\n\nthrée\n" : "";
        TextBuffer *buffer = buffer_of(*state, start, 1000, true);
        for (int step = 0; step < 40; step++) {
            int choice = random_below(&random, COUNT_OF(keys) + COUNT_OF(texts) + 1);
            unsigned modifiers = (unsigned)random_below(&random, 4);
            if (choice < COUNT_OF(keys)) {
                press(buffer, keys[choice], modifiers);
            } else if (choice < COUNT_OF(keys) + COUNT_OF(texts)) {
                text_buffer_insert(buffer, texts[choice - COUNT_OF(keys)]);
            } else {
                float along = random_between(&random, -20, 90);
                text_buffer_point(buffer, vec2(along, random_between(&random, -20, 90)),
                                  modifiers & 1);
            }
            assert_true(text_buffer_marks(buffer).to <= strlen(text_buffer_text(buffer)));
        }
        for (int step = 0; step < 80; step++) {
            press(buffer, KEY_Z, MODIFIER_CONTROL);
        }
        assert_string_equal(text_buffer_text(buffer), start);
        text_buffer_destroy(buffer);
    }
}

static void a_paste_from_a_terminal_loses_its_colours(void **state) {
    TextBuffer *buffer = buffer_of(*state, "", 10, true);
    assert_true(text_buffer_insert(buffer, "\x1b[34mlocal\x1b[0m x\n"));
    assert_string_equal(text_buffer_text(buffer), "local x\n");
    text_buffer_destroy(buffer);
}

static void a_field_lets_in_no_more_than_its_document_keeps(void **state) {
    TextBuffer *buffer = buffer_of(*state, "", 4, false);
    assert_true(text_buffer_insert(buffer, "a🔩"));
    assert_false(text_buffer_insert(buffer, "🔩"));
    assert_true(text_buffer_insert(buffer, "é"));
    char kept[TEXT_SIZE(4)];
    text_clean(kept, sizeof kept, text_buffer_text(buffer));
    assert_string_equal(kept, "a🔩é");
    text_buffer_destroy(buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_of_several_bytes_is_selected_and_deleted_whole),
        cmocka_unit_test(a_paste_loses_its_control_characters_and_is_refused_past_the_limit),
        cmocka_unit_test(undoing_any_typing_gives_the_text_back),
        cmocka_unit_test(a_paste_from_a_terminal_loses_its_colours),
        cmocka_unit_test(a_field_lets_in_no_more_than_its_document_keeps),
    };
    return cmocka_run_group_tests(tests, create_canvas, destroy_canvas);
}
