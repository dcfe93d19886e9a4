#include "base/keys.h"
#include "support/check.h"

static void every_key_is_found_again_by_its_code_and_its_label(void **state) {
    int keys = 0;
    for (int key = 0; key < 256; key++) {
        if (key_code((Key)key)) {
            keys++;
            assert_int_equal(key_from_code(key_code((Key)key)), key);
            assert_int_equal(key_from_typed(key_code((Key)key)), key);
            assert_int_equal(key_from_typed(key_label((Key)key)), key);
        }
    }
    assert_int_equal(keys, 107);
}

static void keys_keep_their_usb_numbers(void **state) {
    assert_int_equal(key_from_code("KeyW"), 0x1A);
    assert_int_equal(key_from_code("Space"), 0x2C);
    assert_int_equal(key_from_code("ArrowUp"), 0x52);
    assert_int_equal(key_from_code("ContextMenu"), 0x65);
    assert_int_equal(key_from_code("MetaRight"), 0xE7);
}

static void typed_names_are_read_in_any_case_but_codes_are_exact(void **state) {
    assert_int_equal(key_from_typed("w"), KEY_W);
    assert_int_equal(key_from_typed("UP"), KEY_UP);
    assert_int_equal(key_from_typed("ctrl"), KEY_CONTROL_LEFT);
    assert_int_equal(key_from_typed("Key"), KEY_NONE);
    assert_int_equal(key_from_typed(""), KEY_NONE);
    assert_int_equal(key_from_code("W"), KEY_NONE);
    assert_int_equal(key_from_code(NULL), KEY_NONE);
}

static void a_set_holds_each_key_apart_and_never_the_absent_one(void **state) {
    KeySet keys = {0};
    keys_set(&keys, KEY_NONE, true);
    keys_set(&keys, KEY_W, true);
    keys_set(&keys, KEY_META_RIGHT, true);
    keys_set(&keys, KEY_W, false);
    for (int key = 0; key < 256; key++) {
        assert_int_equal(keys_has(&keys, (Key)key), key == KEY_META_RIGHT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_found_again_by_its_code_and_its_label),
        cmocka_unit_test(keys_keep_their_usb_numbers),
        cmocka_unit_test(typed_names_are_read_in_any_case_but_codes_are_exact),
        cmocka_unit_test(a_set_holds_each_key_apart_and_never_the_absent_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
