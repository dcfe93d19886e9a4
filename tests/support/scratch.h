// A folder of a test's own, which is removed afterwards. `*state` is its path.
//
//     cmocka_unit_test_setup_teardown(a_save_is_read_back, scratch_create, scratch_remove)
#pragma once

int scratch_create(void **state);
int scratch_remove(void **state);
