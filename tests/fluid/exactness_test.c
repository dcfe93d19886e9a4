#include "bench/flows.h"
#include "fluid/grid.h"
#include "support/check.h"

#include <math.h>

static uint8_t *save(const ByFluid *fluid, size_t *size) {
    *size = by_fluid_save(fluid, NULL, 0);
    uint8_t *bytes = memory_zeroed(*size, 1);
    assert_int_equal(by_fluid_save(fluid, bytes, *size), *size);
    return bytes;
}

static ByFluid *stove_create(bool without_dyes) {
    ByFluidDef def = {53, 37, .viscosity = 0.01f, .buoyancy = 8, .without_dyes = without_dyes};
    ByFluid *stove = by_fluid_create(&def, NULL);
    by_fluid_paint(stove, 9, 0, 6, 1, (ByFluidCell){BY_FLUID_INFLOW, {1, 3}, 1, {1, 0.5f, 0.2f}});
    by_fluid_paint(stove, 30, 36, 20, 1, (ByFluidCell){BY_FLUID_OUTFLOW});
    by_fluid_paint(stove, 5, 18, 19, 3, (ByFluidCell){BY_FLUID_SOLID});
    return stove;
}

static void neither_the_number_of_lanes_nor_the_dyes_change_a_bit(void **state) {
    ByFluid *wide = stove_create(false), *narrow = stove_create(false), *plain = stove_create(true);
    fluid_use_lanes(narrow, 4);
    for (int step = 0; step < 300; step++) {
        uint64_t before = by_fluid_hash(wide);
        by_fluid_step(wide);
        by_fluid_step(narrow);
        by_fluid_step(plain);
        assert_true(step == 0 || by_fluid_hash(wide) != before);
        assert_int_equal(by_fluid_hash(narrow), by_fluid_hash(wide));
        assert_int_equal(by_fluid_hash(plain), by_fluid_hash(wide));
    }
    by_fluid_destroy(wide);
    by_fluid_destroy(narrow);
    by_fluid_destroy(plain);
}

static void a_snapshot_of_any_step_carries_on_in_a_new_fluid(void **state) {
    ByFluid *unbroken = stove_create(false);
    for (int step = 0; step < 100; step++) {
        size_t size = 0;
        uint8_t *bytes = save(unbroken, &size);
        ByFluid *resumed = stove_create(false);
        assert_null(by_fluid_load(resumed, bytes, size));
        by_fluid_step(unbroken);
        by_fluid_step(resumed);
        assert_int_equal(by_fluid_hash(resumed), by_fluid_hash(unbroken));
        by_fluid_destroy(resumed);
        memory_free(bytes);
    }
    by_fluid_destroy(unbroken);
}

static void a_damaged_or_foreign_snapshot_is_refused_and_changes_nothing(void **state) {
    ByFluid *cave = boulder_cave_create(32), *other = boulder_cave_create(32);
    size_t size = 0;
    cave_run(cave, 0, 20);
    uint8_t *bytes = save(cave, &size);
    cave_run(cave, 20, 30);
    uint64_t hash = by_fluid_hash(cave);
    for (size_t at = 0; at < size; at += 7) {
        bytes[at] ^= 16;
        assert_non_null(by_fluid_load(cave, bytes, size));
        bytes[at] ^= 16;
        assert_non_null(by_fluid_load(cave, bytes, at));
    }
    by_fluid_paint(other, 3, 3, 1, 1, (ByFluidCell){BY_FLUID_SOLID});
    assert_non_null(strstr(by_fluid_load(other, bytes, size), "layout"));
    bytes[4]++;
    assert_non_null(strstr(by_fluid_load(cave, bytes, size), "another version"));
    assert_int_equal(by_fluid_hash(cave), hash);
    memory_free(bytes);
    by_fluid_destroy(cave);
    by_fluid_destroy(other);
}

static void a_number_that_is_out_of_range_is_refused(void **state) {
    const char *problem = NULL;
    assert_null(by_fluid_create(&(ByFluidDef){.width = 100000}, &problem));
    assert_non_null(strstr(problem, "width"));
    assert_null(by_fluid_create(&(ByFluidDef){.viscosity = NAN}, &problem));
    assert_non_null(strstr(problem, "viscosity"));
    ByFluid *fluid = by_fluid_create(NULL, &problem);
    uint64_t hash = by_fluid_hash(fluid);
    assert_false(by_fluid_puff(fluid, &(ByFluidPuff){{NAN, 1}, 1, {1, 1}, 1}));
    assert_false(by_fluid_paint(fluid, 1, 1, 9, 9, (ByFluidCell){BY_FLUID_INFLOW, {INFINITY, 0}}));
    assert_true(by_fluid_paint(fluid, INT32_MAX, INT32_MIN, INT32_MAX, 5, (ByFluidCell){0}));
    assert_near(by_fluid_velocity(fluid, (ByFluidVec){NAN, 1e30f}).x, 0, 0);
    assert_int_equal(by_fluid_hash(fluid), hash);
    by_fluid_destroy(fluid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_the_number_of_lanes_nor_the_dyes_change_a_bit),
        cmocka_unit_test(a_snapshot_of_any_step_carries_on_in_a_new_fluid),
        cmocka_unit_test(a_damaged_or_foreign_snapshot_is_refused_and_changes_nothing),
        cmocka_unit_test(a_number_that_is_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
