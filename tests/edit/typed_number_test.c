// Numbers typed into the studio's inspector and the builder's rail.
#include "edit/typed_number.h"

#include "base/array.h"
#include "support/check.h"

static void assert_reads(const char *typed, double wanted, const char *wanted_unit) {
    double number = 0;
    Snippet unit;
    if (!typed_number_read(typed, &number, &unit) || number != wanted) {
        fail_msg("\"%s\" gave %g, not %g", typed, number, wanted);
    }
    assert_string_equal(unit.text, wanted_unit);
}

static void a_number_is_read_as_people_type_it(void **state) {
    assert_reads(" 12,5 kg ", 12.5, "kg");
    assert_reads("−30°", -30, "°");
    assert_reads("–0,250", -0.25, "");
    assert_reads(",250", 0.25, "");
    assert_reads("10,250", 10250, "");
    assert_reads("1,200.5 Nm", 1200.5, "Nm");
    assert_reads("1e3 N·s/m", 1000, "N·s/m");
    assert_reads("4.", 4, "");
}

static void what_is_no_number_or_several_is_refused(void **state) {
    static const char *const bad[] = {"",      "lots",    ".",     "1 200",
                                      "2 x 3", "1.200,5", "1e999", "1,2,3"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        double number = 0;
        Snippet unit;
        if (typed_number_read(bad[i], &number, &unit)) {
            fail_msg("\"%s\" gave %g", bad[i], number);
        }
    }
}

static void any_whole_number_may_have_its_thousands_grouped(void **state) {
    for (int value = 1000; value < 5000000; value += 997 + value / 50) {
        char typed[32];
        if (value < 1000000) {
            text_format(typed, sizeof typed, "%d,%03d kg", value / 1000, value % 1000);
        } else {
            text_format(typed, sizeof typed, "%d,%03d,%03d kg", value / 1000000,
                        value / 1000 % 1000, value % 1000);
        }
        assert_reads(typed, value, "kg");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_is_read_as_people_type_it),
        cmocka_unit_test(what_is_no_number_or_several_is_refused),
        cmocka_unit_test(any_whole_number_may_have_its_thousands_grouped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
