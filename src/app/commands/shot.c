#include "app/shots/shot.h"
#include "app/documents.h"
#include "scene/cameras.h"

#include <stdio.h>

#define LATEST_MOMENT 3600 // seconds

static bool read_choice(const Arguments *arguments, const char *option, const char *const *names,
                        int count, int first, int *value, Error *error) {
    const char *given = arguments_text(arguments, option);
    char choices[80] = "";
    for (int i = 0; i < count; i++) {
        if (text_equal(given, names[i])) {
            *value = first + i;
            return true;
        }
        size_t used = strlen(choices);
        const char *before = i + 1 < count ? ", " : " or ";
        text_format(choices + used, sizeof choices - used, "%s%s", i ? before : "", names[i]);
    }
    return !given ||
           error_set(error, "%s must be %s, not \"%s\"", option, choices, text_excerpt(given).text);
}

static bool read_look(ShotLook *out, const Arguments *arguments, Error *error) {
    static const char *const views[] = {"chase", "course", "card"};
    *out = (ShotLook){.width = 1280, .height = 720};
    double turn = 0, tilt = 0, zoom = 0;
    int64_t frames = 0;
    int view = SHOT_VIEW_USUAL, quality = QUALITY_HIGH;
    bool read =
        arguments_size(arguments, "--size", &out->width, &out->height, error) &&
        arguments_number(arguments, "--at", 0, LATEST_MOMENT, &out->seconds, error) &&
        arguments_number(arguments, "--turn", -360, 360, &turn, error) &&
        arguments_number(arguments, "--tilt", -180, 180, &tilt, error) &&
        arguments_number(arguments, "--zoom", -20, 20, &zoom, error) &&
        arguments_integer(arguments, "--frames", 1, 10000, &frames, error) &&
        read_choice(arguments, "--view", views, COUNT_OF(views), SHOT_VIEW_CHASE, &view, error) &&
        read_choice(arguments, "--quality", quality_names, QUALITY_COUNT, QUALITY_LOWEST, &quality,
                    error);
    out->quality = (QualityLevel)quality;
    out->view = (ShotView)view;
    out->turn =
        vec2_scale(vec2((float)-turn, (float)tilt), RADIANS_PER_DEGREE / CAMERA_TURN_A_VIEW);
    out->zoom = (float)zoom;
    out->frames = (int)frames;
    return read;
}

static bool expect_a_still(const Arguments *arguments, Error *error) {
    const char *out = arguments_text(arguments, "--out");
    bool is_stretch = arguments_has(arguments, "--from") || arguments_has(arguments, "--to") ||
                      arguments_has(arguments, "--fps");
    if (!shot_has_ending(out, "png")) {
        return error_set(error, "--out must name a .png file, not \"%s\"%s", out,
                         shot_has_ending(out, "gif") ? "; a GIF needs a replay, from run --record"
                                                     : "");
    }
    return !is_stretch || error_set(error, "--from, --to and --fps need a replay");
}

static bool shoot(const Document *document, const Catalogue *catalogue, const Arguments *arguments,
                  ShotLook look, Json *report, Error *error) {
    json_set(report, "width", json_new_number(look.width));
    json_set(report, "height", json_new_number(look.height));
    if (document->kind == DOCUMENT_REPLAY) {
        return replay_shot(document->root, arguments, look, report, error);
    }
    if (!expect_a_still(arguments, error)) {
        return false;
    }
    return document->kind == DOCUMENT_MAZE
               ? maze_shot(document->root, arguments, look, report, error)
               : staged_shot(document, catalogue, arguments, look, report, error);
}

static void print_for_people(const char *path, const Json *report) {
    double frame = 0;
    double scene = 0;
    double width = 0, height = 0, frames = 1;
    json_number(json_get(report, "width"), &width);
    json_number(json_get(report, "height"), &height);
    json_number(json_get(report, "frames"), &frames);
    printf("Wrote %s, %.0fx%.0f", path, width, height);
    printf(frames > 1 ? ", %.0f frames.\n" : ".\n", frames);
    if (json_number(json_get(report, "ms_per_frame"), &frame) &&
        json_number(json_get(report, "scene_ms"), &scene)) {
        printf("A frame took %.2f ms, of which %.2f ms went on setting the stage.\n", frame, scene);
    }
}

static ExitStatus take_a_shot(const Arguments *arguments, Error *error) {
    ShotLook look;
    Catalogue *catalogue =
        read_look(&look, arguments, error) ? documents_catalogue(arguments, error) : NULL;
    if (!catalogue) {
        return STATUS_BAD_INPUT;
    }
    const char *path = arguments_text(arguments, "--out");
    Json *report = json_new_object();
    json_set(report, "file", json_new_text(path));
    Document document;
    bool taken = documents_open(&document, arguments_operand(arguments, 0), error) &&
                 shoot(&document, catalogue, arguments, look, report, error);
    if (taken && arguments->json) {
        command_print_json(json_copy(report));
    } else if (taken) {
        print_for_people(path, report);
    }
    document_destroy(&document);
    json_destroy(report);
    catalogue_destroy(catalogue);
    return taken ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command shot_command = {
    .name = "shot",
    .operands = "DOC",
    .summary = "Draws a picture of a level, machine, world, maze or replay, or a GIF of a replay",
    .details = "A machine is shown on the build plate. A level is shown whole, or from behind the\n"
               "machine if it has one.",
    .example = "boltyard shot loading-bay --proof --at 2 --out bay.png",
    .options =
        {
            {"--out", "F.png", "where to write it; for a replay, also F.gif or a folder of frames",
             .required = true, .writes = true},
            {"--size", "WxH", "in pixels (default 1280x720, and 640x360 for a GIF)"},
            {"--at", "SECONDS", "play the level or the replay up to then"},
            {"--from", "SECONDS", "where a stretch of a replay starts (default 0)"},
            {"--to", "SECONDS", "where it ends (default: with the replay)"},
            {"--fps", "N", "its frames a second (default 20)"},
            {"--machine", "M", "the machine to put in the level"},
            {"--keys", "SCRIPT", "what to press, as for run"},
            {"--proof", NULL, "the level's own winning machine and keys"},
            {"--seed", "N", "for the level's random draws (default 1)"},
            {"--fun", NULL, "take the rules off"},
            {"--pack", "DOC", "load a parts pack", .repeats = true},
            {"--view", "VIEW", "chase, course, or card: the small picture that a list shows"},
            {"--turn", "DEGREES", "carry the camera round to the right"},
            {"--tilt", "DEGREES", "raise the camera"},
            {"--zoom", "NOTCHES", "move it closer, as the mouse wheel does"},
            {"--quality", "LEVEL", "lowest, low, medium or high (the default)"},
            {"--frames", "N", "also time N frames of it"},
        },
    .run = take_a_shot,
};
