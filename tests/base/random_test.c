#include "base/random.h"
#include "support/check.h"

// The values are those of Mulberry32 written in JavaScript, which seeds the levels that we open.
static void the_sequence_is_mulberry32(void **state) {
    const uint32_t expected[] = {2693262067U, 11749833U, 2265367787U};
    Random random = {1};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(random_next(&random), expected[i]);
    }
}

static void a_die_is_fair(void **state) {
    int counts[6] = {0};
    Random random = {0};
    for (int i = 0; i < 60000; i++) {
        int face = random_below(&random, 6);
        assert_in_range(face, 0, 5);
        counts[face]++;
    }
    for (int face = 0; face < 6; face++) {
        assert_near(counts[face], 10000, 365); // four standard deviations
    }
}

static void a_range_is_kept_to_and_filled(void **state) {
    float lowest = 0, highest = 0;
    Random random = {7};
    for (int i = 0; i < 20000; i++) {
        float value = random_between(&random, -2, 3);
        lowest = value < lowest ? value : lowest;
        highest = value > highest ? value : highest;
    }
    assert_between(lowest, -2, -1.99);
    assert_between(highest, 2.99, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_mulberry32),
        cmocka_unit_test(a_die_is_fair),
        cmocka_unit_test(a_range_is_kept_to_and_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
