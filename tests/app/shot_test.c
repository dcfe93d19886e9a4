#include "app/command_line.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stb_image.h>
#include <stdlib.h>

typedef struct {
    ExitStatus status;
    Error error;
    Bytes png; // empty if none was written
} Taken;

// `words` ends with NULL.
static Taken take(void **state, const char *const *words) {
    Path out = path_join(*state, "shot.png");
    const char *line[20] = {"shot", "--out", out.text};
    int count = 3;
    while (*words) {
        line[count++] = *words++;
    }
    Taken taken = {0};
    taken.status = command_line_run(count, line, &taken.error);
    if (file_exists(out.text)) {
        assert_true(file_read(out.text, &taken.png, NULL) && file_remove(out.text, NULL));
    }
    return taken;
}

#define TAKE(...) take(state, (const char *const[]){__VA_ARGS__, NULL})

// The share of a picture of this size that is near a colour. It destroys the picture.
static double share_of(Taken taken, int width, int height, uint32_t rgb) {
    assert_string_equal(taken.error.message, "");
    assert_int_equal(taken.status, STATUS_FINE);
    int size[2] = {0, 0};
    uint8_t *pixels = stbi_load_from_memory((const uint8_t *)taken.png.data, (int)taken.png.size,
                                            &size[0], &size[1], NULL, 3);
    assert_non_null(pixels);
    assert_int_equal(size[0], width);
    assert_int_equal(size[1], height);
    int near = 0;
    for (const uint8_t *pixel = pixels; pixel < pixels + 3 * width * height; pixel += 3) {
        near += abs(pixel[0] - (int)(rgb >> 16)) < 24 &&
                abs(pixel[1] - (int)(rgb >> 8 & 255)) < 24 && abs(pixel[2] - (int)(rgb & 255)) < 24;
    }
    stbi_image_free(pixels);
    bytes_destroy(&taken.png);
    return (double)near / (width * height);
}

static void a_machine_is_shown_on_the_blue_plate_at_the_size_asked_for(void **state) {
    assert_between(share_of(TAKE("rover", "--size", "320x180"), 320, 180, 0x2a6a8c), 0.3, 0.7);
    assert_between(share_of(TAKE("rover", "--size", "101x233"), 101, 233, 0xf5b930), 0.003, 0.1);
}

static void the_goal_grows_in_the_picture_as_the_proof_drives_up_to_it(void **state) {
    const uint32_t green = 0x4fd48d;
    double far = share_of(TAKE("loading-bay", "--proof", "--size", "320x180"), 320, 180, green);
    double near =
        share_of(TAKE("loading-bay", "--proof", "--at", "2", "--size", "320x180"), 320, 180, green);
    assert_between(far, 0.0005, 0.02);
    assert_true(near > 1.5 * far);
}

static void the_same_words_give_the_same_picture_and_another_seed_another(void **state) {
    const char *level =
        "{\"spawn\": [0, 1, 0], \"stacks\": [{\"id\": \"a\", \"count\": 9, \"pos\": [0, 1, 4]}]}";
    Taken takes[] = {TAKE(level, "--size", "160x90"), TAKE(level, "--size", "160x90"),
                     TAKE(level, "--size", "160x90", "--seed", "2")};
    assert_true(takes[0].png.size > 0);
    for (int i = 1; i < 3; i++) {
        bool same = takes[i].png.size == takes[0].png.size &&
                    !memcmp(takes[i].png.data, takes[0].png.data, takes[0].png.size);
        assert_int_equal(same, i == 1);
    }
    for (int i = 0; i < 3; i++) {
        bytes_destroy(&takes[i].png);
    }
}

static void assert_refused(Taken taken, const char *message) {
    assert_int_equal(taken.status, STATUS_BAD_INPUT);
    assert_contains(taken.error.message, message);
    assert_int_equal(taken.png.size, 0);
}

static void bad_input_is_named_and_nothing_is_written(void **state) {
    assert_refused(TAKE("missing.json"), "missing.json: no such file");
    assert_refused(TAKE("{\"kind\": \"pack\", \"id\": \"p\", \"parts\": []}"),
                   "not a level, a machine, a world, a maze or a replay");
    assert_refused(TAKE("rover", "--at", "2"), "rover: this is a machine, and --at needs a level");
    assert_refused(TAKE("rover", "--size", "99999x10"), "--size");
    assert_refused(TAKE("loading-bay", "--at", "1e9"), "--at");
    assert_refused(TAKE("loading-bay", "--view", "top"), "--view must be chase, course or card");
    assert_refused(TAKE("{\"spawn\": [0, 1, 0], \"budget\": {\"cost\": 1}}", "--machine", "rover"),
                   "refuses the machine");

    Error error = {0};
    Path nowhere = path_join(*state, "no/folder.png");
    const char *words[] = {"shot", "rover", "--size", "16x16", "--out", nowhere.text};
    assert_int_equal(command_line_run(6, words, &error), STATUS_BAD_INPUT);
    assert_contains(error.message, "no/folder.png");
    words[5] = "rover.json";
    assert_int_equal(command_line_run(6, words, &error), STATUS_BAD_INPUT);
    assert_contains(error.message, "--out must name a .png file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_is_shown_on_the_blue_plate_at_the_size_asked_for),
        cmocka_unit_test(the_goal_grows_in_the_picture_as_the_proof_drives_up_to_it),
        cmocka_unit_test(the_same_words_give_the_same_picture_and_another_seed_another),
        cmocka_unit_test(bad_input_is_named_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, scratch_create, scratch_remove);
}
