// The native speaker, on SDL's driver that plays into a file.
#define _POSIX_C_SOURCE 200809L
#include "audio/ear.h"
#include "audio/feed.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <time.h>

static void what_is_fed_comes_out_of_the_device_whole_and_in_order(void **state) {
    Path path = path_join(*state, "played.raw");
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path.text, true);
    Speaker *speaker = speaker_open();
    assert_non_null(speaker);
    assert_int_equal(speaker_rate(speaker), EAR_RATE);

    Synth synth = synth_create();
    synth_cue_as(&synth, CUE_PLACE, (Tone){1, 1, -0.5f});
    Synth twin = synth;
    feed_speaker(&(Feed){0}, speaker, &synth, 0.25f);
    for (int turn = 0; turn < 6000 && speaker_waiting(speaker) > 0; turn++) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    speaker_close(speaker);

    Recording expected = {0};
    ear_record(&expected, &twin, 0.3f);
    Bytes played = {0};
    assert_true(file_read(path.text, &played, NULL));
    // The device plays silence when it has nothing, and a cue starts from a sample of zero.
    int heard = 1;
    for (size_t at = 0; at + sizeof(StereoSample) <= played.size && heard < expected.count;
         at += sizeof(StereoSample)) {
        StereoSample sample;
        memcpy(&sample, played.data + at, sizeof sample);
        if (sample.left != 0 || expected.items[heard].left == 0) {
            assert_memory_equal(&sample, &expected.items[heard++], sizeof sample);
        }
    }
    assert_int_equal(heard, expected.count);
    bytes_destroy(&played);
    ARRAY_FREE(&expected);
}

static void with_no_device_there_is_no_speaker(void **state) {
    setenv("SDL_AUDIODRIVER", "none-such", true);
    assert_null(speaker_open());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(what_is_fed_comes_out_of_the_device_whole_and_in_order,
                                        scratch_create, scratch_remove),
        cmocka_unit_test(with_no_device_there_is_no_speaker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
