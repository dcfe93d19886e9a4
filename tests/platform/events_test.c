#include "platform/backend.h"
#include "support/check.h"

static void events_come_out_in_order_with_their_own_copy_of_the_text(void **state) {
    EventQueue queue = {0};
    char typed[] = "é";
    events_push(&queue, (Event){.kind = EVENT_TEXT, .text = typed});
    events_push(&queue, (Event){.kind = EVENT_DROP, .name = "a.json", .text = "{\0}", .size = 3});
    typed[0] = '?';

    Event first, second;
    assert_true(events_next(&queue, &first));
    events_push(&queue, (Event){.kind = EVENT_QUIT});
    assert_true(events_next(&queue, &second));
    assert_string_equal(first.text, "é");
    assert_string_equal(second.name, "a.json");
    assert_memory_equal(second.text, "{\0}", 4);
    assert_true(events_next(&queue, &first));
    assert_int_equal(first.kind, EVENT_QUIT);
    assert_false(events_next(&queue, &first));
    events_destroy(&queue);
}

static void keys_are_labelled_as_the_layout_prints_them(void **state) {
    assert_string_equal(layout_label(KEY_W, 0).text, "W");
    assert_string_equal(layout_label(KEY_W, 'z').text, "Z");          // French
    assert_string_equal(layout_label(KEY_2, 0xE9).text, "2");         // French
    assert_string_equal(layout_label(KEY_SEMICOLON, 0xF6).text, "Ö"); // German
    assert_string_equal(layout_label(KEY_W, 0x446).text, "W");        // Russian
}

static void shortcuts_follow_the_letter_where_the_layout_has_one(void **state) {
    assert_int_equal(layout_letter(KEY_Y, 'z'), 'z');   // German
    assert_int_equal(layout_letter(KEY_Z, 'Z'), 'z');   // with Shift
    assert_int_equal(layout_letter(KEY_Z, 0x44F), 'z'); // Russian
    assert_int_equal(layout_letter(KEY_Z, ';'), 0);     // Dvorak
    assert_int_equal(layout_letter(KEY_ENTER, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_come_out_in_order_with_their_own_copy_of_the_text),
        cmocka_unit_test(keys_are_labelled_as_the_layout_prints_them),
        cmocka_unit_test(shortcuts_follow_the_letter_where_the_layout_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
