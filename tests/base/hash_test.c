#include "base/hash.h"
#include "base/random.h"
#include "support/check.h"

#include <string.h>

enum {
    LONGEST = 100, // three whole blocks and a tail
};

static void fill(uint8_t *data, size_t size) {
    Random random = {1};
    for (size_t i = 0; i < size; i++) {
        data[i] = (uint8_t)random_next(&random);
    }
}

static void flipping_any_bit_changes_about_half_of_the_hash(void **state) {
    uint8_t data[LONGEST];
    fill(data, sizeof data);
    int flips = 0, changed = 0;
    for (size_t size = 1; size <= LONGEST; size++) {
        uint64_t before = hash_bytes(0, data, size);
        for (size_t bit = 0; bit < 8 * size; bit++, flips++) {
            data[bit / 8] ^= 1 << bit % 8;
            uint64_t difference = hash_bytes(0, data, size) ^ before;
            data[bit / 8] ^= 1 << bit % 8;
            assert_true(difference != 0);
            changed += __builtin_popcountll(difference);
        }
    }
    assert_near((double)changed / flips, 32, 0.5);
}

// Signs are the top bits of words, which a multiplication alone would let cancel.
static void flipping_any_two_bits_changes_the_hash(void **state) {
    uint8_t data[LONGEST] = {0};
    uint64_t before = hash_bytes(0, data, sizeof data);
    for (int a = 0; a < 8 * LONGEST; a++) {
        for (int b = 0; b < a; b++) {
            data[a / 8] ^= 1 << a % 8;
            data[b / 8] ^= 1 << b % 8;
            assert_true(hash_bytes(0, data, sizeof data) != before);
            data[a / 8] = data[b / 8] = 0;
        }
    }
}

static void runs_of_zeros_differ_by_their_length(void **state) {
    const uint8_t zeros[LONGEST] = {0};
    for (size_t a = 0; a <= LONGEST; a++) {
        for (size_t b = 0; b < a; b++) {
            assert_true(hash_bytes(0, zeros, a) != hash_bytes(0, zeros, b));
        }
    }
}

static void order_and_what_came_before_both_count(void **state) {
    assert_true(hash_mix(hash_mix(0, 1), 2) != hash_mix(hash_mix(0, 2), 1));
    assert_true(hash_bytes(1, "nut", 3) != hash_bytes(2, "nut", 3));
    assert_true(hash_bytes(1, NULL, 0) != hash_bytes(2, NULL, 0));
}

static void where_the_bytes_lie_does_not_count(void **state) {
    uint8_t data[LONGEST], moved[LONGEST + 8];
    fill(data, sizeof data);
    for (int shift = 0; shift < 8; shift++) {
        memcpy(moved + shift, data, sizeof data);
        assert_true(hash_bytes(0, moved + shift, LONGEST) == hash_bytes(0, data, LONGEST));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipping_any_bit_changes_about_half_of_the_hash),
        cmocka_unit_test(flipping_any_two_bits_changes_the_hash),
        cmocka_unit_test(runs_of_zeros_differ_by_their_length),
        cmocka_unit_test(order_and_what_came_before_both_count),
        cmocka_unit_test(where_the_bytes_lie_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
