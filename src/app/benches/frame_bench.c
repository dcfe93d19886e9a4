#include "app/benches/frame_bench.h"

#include "app/ui_script/step.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "render/renderer.h"

enum {
    MOST_FRAMES = 200,  // the rover soon runs out of course
    MOST_SECONDS = 4,   // of the processor, for one quality
    WARMING_FRAMES = 3, // which build meshes and compile shaders
};

static bool take_steps(Puppet *puppet, const char *const *lines, Error *error) {
    for (; *lines; lines++) {
        Step step;
        if (!step_read(&step, *lines, error) || step_take(&step, puppet, error) != STATUS_FINE) {
            return error_prefix(error, "%s", *lines);
        }
    }
    return true;
}

static bool draw_frames(Puppet *puppet, QualityLevel quality, int frames, Error *error) {
    for (int i = 0; i < frames; i++) {
        loop_frame(puppet->loop, 1.0f / 60);
        if (!loop_draw_at(puppet->loop, quality, error)) {
            return false;
        }
        renderer_wait();
    }
    return true;
}

static bool measure(Puppet *puppet, QualityLevel quality, int frames, Json *result, Error *error) {
    static const char *const setting_off[] = {"key Tab", "expect Objectives", "down W", "wait 0.5",
                                              NULL};
    static const char *const going_back[] = {"up W", "key Tab", NULL};
    if (!take_steps(puppet, setting_off, error) ||
        !draw_frames(puppet, quality, WARMING_FRAMES, error)) {
        return false;
    }
    double started = clock_seconds();
    double processor = clock_processor_seconds(); // of every thread, the driver's too
    double used = 0;
    int drawn = 0;
    for (; drawn < frames && used < MOST_SECONDS; drawn++) {
        if (!draw_frames(puppet, quality, 1, error)) {
            return false;
        }
        used = clock_processor_seconds() - processor;
    }
    double seconds = clock_seconds() - started;
    Json *figures = json_set(result, quality_names[quality], json_new_object());
    json_set(figures, "frames", json_new_number(drawn));
    json_set(figures, "frames_a_second", json_new_thousandths(drawn / seconds));
    json_set(figures, "processor_ms", json_new_thousandths(1000 * used / drawn));
    return take_steps(puppet, going_back, error);
}

static Json *measure_all(Puppet *puppet, int frames, Error *error) {
    static const char *const opening[] = {"click challenges",
                                          "wait 0.5",
                                          "click level.loading-bay",
                                          "key Esc",
                                          "wait 0.5",
                                          "click machines",
                                          "wait 0.2",
                                          "click machines.presets",
                                          "click preset.rover",
                                          "wait 0.3",
                                          NULL};
    Json *result = json_new_object();
    json_set(result, "scene", json_new_text("frames"));
    json_set(result, "n", json_new_number(frames));
    bool fine = take_steps(puppet, opening, error);
    for (int quality = 0; fine && quality < QUALITY_COUNT; quality++) {
        fine = measure(puppet, (QualityLevel)quality, frames, result, error);
    }
    if (!fine) {
        json_destroy(result);
    }
    return fine ? result : NULL;
}

Json *frame_bench(int frames, const char *folder, Error *error) {
    if (frames < 1 || frames > MOST_FRAMES) {
        error_set(error, "frames are timed 1 to %d at a time", MOST_FRAMES);
        return NULL;
    }
    Puppet puppet = {.window = window_open(&(WindowDef){1280, 720, true}, error)};
    if (!puppet.window) {
        return NULL;
    }
    Json *result = NULL;
    Path saves = path_join(folder, "bench");
    file_remove(path_join(saves.text, "settings/for-loading-bay.json").text,
                NULL); // so the tour always comes
    puppet.loop = loop_create(&(LoopDef){puppet.window, saves.text}, error);
    if (puppet.loop) {
        puppet_wait(&puppet, 1);
        result = measure_all(&puppet, frames, error);
        loop_destroy(puppet.loop);
    }
    file_remove(path_join(saves.text, "designs/for-loading-bay-0001.json").text, NULL);
    window_close(puppet.window);
    return result;
}
