// A folder of a test's own, which is removed afterwards. `*state` is its path.
//
//     SCRATCH_TEST(a_save_is_read_back)
#pragma once

int scratch_create(void **state);
int scratch_remove(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_create, scratch_remove)
