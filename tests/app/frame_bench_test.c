#include "app/benches/frame_bench.h"
#include "render/renderer.h"
#include "support/check.h"
#include "support/scratch.h"

static void the_benchmark_finds_its_way_to_the_course_at_every_quality(void **state) {
    Error error = {0};
    Json *result = frame_bench(1, *state, &error);
    assert_string_equal(error.message, "");
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        double rate = 0;
        const Json *figures = json_get(result, quality_names[quality]);
        assert_true(json_number(json_get(figures, "frames_a_second"), &rate) && rate > 0);
    }
    json_destroy(result);
}

static void too_many_frames_are_refused(void **state) {
    Error error = {0};
    assert_null(frame_bench(201, *state, &error));
    assert_contains(error.message, "1 to 200");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmark_finds_its_way_to_the_course_at_every_quality),
        cmocka_unit_test(too_many_frames_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_create, scratch_remove);
}
