#include "base/random.h"
#include "base/scalar.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

enum {
    SAMPLES = 100000,
};

// Within two units in the last place of libm's double-precision answer.
static void assert_as_libm(float ours, double exact) {
    float size = fabsf((float)exact);
    assert_near(ours, exact, 2 * (double)(nextafterf(size, INFINITY) - size));
}

static void sines_and_cosines_match_libm_over_many_turns(void **state) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        static const float reaches[] = {1e-4f, 1, 7, 1000};
        float angle = random_between(&random, -1, 1) * reaches[i % 4];
        assert_as_libm(scalar_sin(angle), sin((double)angle));
        assert_as_libm(scalar_cos(angle), cos((double)angle));
    }
    assert_true(scalar_sin(0) == 0);
    assert_true(scalar_cos(0) == 1);
}

static void inverse_functions_match_libm_in_every_quadrant(void **state) {
    Random random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        float x = random_between(&random, -1, 1);
        float y = random_between(&random, -1, 1) * (i % 2 ? 1e-3f : 3);
        assert_as_libm(scalar_atan2(y, x), atan2((double)y, (double)x));
        assert_as_libm(scalar_asin(x), asin((double)x));
    }
}

static void angles_are_defined_on_the_axes_and_past_the_ends(void **state) {
    assert_true(scalar_atan2(0, 0) == 0);
    assert_true(scalar_atan2(0, -1) == PI);
    assert_true(scalar_atan2(-1, 0) == -PI / 2);
    assert_true(scalar_asin(1.001f) == PI / 2);
}

static void powers_match_libm_and_stay_normal_numbers(void **state) {
    Random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        float power = random_between(&random, -87, 88) * (i % 2 ? 0.01f : 1);
        assert_as_libm(scalar_exp(power), exp((double)power));
    }
    assert_true(scalar_exp(0) == 1);
    assert_true(isnormal(scalar_exp(1e9f)));
    assert_true(isnormal(scalar_exp(-1e9f)));
}

static void rounding_matches_libm_at_every_size(void **state) {
    Random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        float value = ldexpf(random_between(&random, -1, 1), i % 90 - 10);
        assert_true(scalar_floor(value) == floorf(value));
        assert_true(scalar_ceil(value) == ceilf(value));
        assert_near(scalar_round(value), value, 0.5);
        assert_true(scalar_round(value) == floorf(scalar_round(value)));
    }
    assert_true(scalar_round(2.5f) == 3);
    assert_true(scalar_round(-2.5f) == -2);
    assert_true(scalar_round(0.49999997f) == 0);
}

static void a_wrapped_angle_points_the_same_way(void **state) {
    Random random = {5};
    for (int i = 0; i < SAMPLES; i++) {
        float angle = random_between(&random, -100, 100);
        float wrapped = scalar_wrap_angle(angle);
        assert_between(wrapped, -PI, PI);
        assert_near(sin((double)wrapped), sin((double)angle), 2e-7);
        assert_near(cos((double)wrapped), cos((double)angle), 2e-7);
    }
}

static void wild_values_never_make_a_nan(void **state) {
    const float wild[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e20f, FLT_TRUE_MIN};
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        assert_between(scalar_sin(wild[i]), -1, 1);
        assert_between(scalar_cos(wild[i]), -1, 1);
        assert_between(scalar_asin(wild[i]), -PI / 2, PI / 2);
        assert_between(scalar_exp(wild[i]), 0, FLT_MAX);
        assert_between(scalar_wrap_angle(wild[i]), -PI, PI);
        assert_between(scalar_clamp(wild[i], 2, 3), 2, 3);
        for (size_t j = 0; j < sizeof wild / sizeof *wild; j++) {
            assert_between(scalar_atan2(wild[i], wild[j]), -PI, PI);
        }
    }
}

static void conversion_to_an_integer_saturates(void **state) {
    assert_int_equal(scalar_to_int(-2.9f), -2);
    assert_int_equal(scalar_to_int(INFINITY), 2147483520);
    assert_int_equal(scalar_to_int(-1e20f), -2147483520);
    assert_int_equal(scalar_to_int(NAN), -2147483520);
    assert_true(scalar_is_finite(FLT_MAX));
    assert_false(scalar_is_finite(INFINITY) || scalar_is_finite(NAN));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_and_cosines_match_libm_over_many_turns),
        cmocka_unit_test(inverse_functions_match_libm_in_every_quadrant),
        cmocka_unit_test(angles_are_defined_on_the_axes_and_past_the_ends),
        cmocka_unit_test(powers_match_libm_and_stay_normal_numbers),
        cmocka_unit_test(rounding_matches_libm_at_every_size),
        cmocka_unit_test(a_wrapped_angle_points_the_same_way),
        cmocka_unit_test(wild_values_never_make_a_nan),
        cmocka_unit_test(conversion_to_an_integer_saturates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
