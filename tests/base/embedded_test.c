#include "base/embedded.h"
#include "support/check.h"

#include <string.h>

static void every_file_is_found_by_its_path_and_ends_in_a_zero(void **state) {
    assert_true(embedded_root.count > 0);
    for (int i = 0; i < embedded_root.count; i++) {
        const EmbeddedFile *file = &embedded_root.files[i];
        assert_ptr_equal(embedded_find(file->path), file);
        assert_int_equal(file->data[file->size], 0);
        assert_true(i == 0 || strcmp(file[-1].path, file->path) < 0);
    }
    assert_null(embedded_find("fonts"));
}

static void a_folder_is_matched_by_its_whole_name(void **state) {
    EmbeddedFolder fonts = embedded_folder("fonts");
    assert_int_equal(fonts.count, 4);
    assert_string_equal(fonts.files[0].path, "fonts/Inter-Bold.otf");
    assert_int_equal(embedded_folder("fonts/").count, 4);
    assert_int_equal(embedded_folder("font").count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_found_by_its_path_and_ends_in_a_zero),
        cmocka_unit_test(a_folder_is_matched_by_its_whole_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
