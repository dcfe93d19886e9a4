#include "base/bytes.h"
#include "support/check.h"

#include <string.h>

static void text_always_ends_in_a_zero_as_it_grows(void **state) {
    Bytes bytes = {0};
    bytes_append(&bytes, NULL, 0);
    assert_string_equal((char *)bytes.data, "");
    for (size_t i = 1; i <= 500; i++) {
        bytes_append_text(&bytes, "nut");
        assert_int_equal(strlen((char *)bytes.data), 3 * i);
    }
    bytes.size = 2;
    bytes_append_text(&bytes, "b");
    assert_string_equal((char *)bytes.data, "nub");
    bytes_destroy(&bytes);
    assert_int_equal(bytes.size, 0);
}

static void numbers_are_stored_low_byte_first_and_read_back(void **state) {
    Bytes bytes = {0};
    bytes_append_text(&bytes, "x");
    bytes_append_u32(&bytes, 0x04030201);
    assert_memory_equal(bytes.data, "x\1\2\3\4", 5);

    ByteReader reader = {bytes.data, bytes.size};
    assert_ptr_equal(bytes_take(&reader, 1), bytes.data);
    assert_int_equal(bytes_read_u32(&reader), 0x04030201);
    assert_false(reader.failed);
    bytes_destroy(&bytes);
}

static void a_read_past_the_end_gives_zeros_and_fails_for_good(void **state) {
    ByteReader reader = {(const uint8_t *)"abc", 3};
    assert_int_equal(bytes_read_u32(&reader), 0);
    char letter = '?';
    assert_false(bytes_read(&reader, &letter, 1));
    assert_int_equal(letter, 0);
    assert_true(reader.failed);
}

static void a_huge_length_does_not_wrap_round(void **state) {
    ByteReader reader = {(const uint8_t *)"abc", 3, .offset = 2};
    assert_null(bytes_take(&reader, SIZE_MAX));
    assert_true(reader.failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_always_ends_in_a_zero_as_it_grows),
        cmocka_unit_test(numbers_are_stored_low_byte_first_and_read_back),
        cmocka_unit_test(a_read_past_the_end_gives_zeros_and_fails_for_good),
        cmocka_unit_test(a_huge_length_does_not_wrap_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
