#include "app/replay_shot.h"
#include "app/run_setup.h"
#include "app/world_shot.h"
#include "machine/blueprint_file.h"
#include "platform/clock.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "scene/parts/parts.h"
#include "scene/pictures.h"
#include "scene/run.h"
#include "scene/studio.h"
#include "scene/world/world_pictures.h"

#include <stdio.h>

#define LATEST_MOMENT 3600 // seconds

typedef enum {
    VIEW_USUAL,
    VIEW_CHASE,
    VIEW_COURSE,
    VIEW_CARD,
} View;

typedef struct {
    int width, height;
    double seconds;
    int view, quality;
    Vec2 turn; // as a drag of the camera
    double zoom;
    int64_t frames;

    Catalogue *catalogue;
    Level level;
    RunSetup setup; // holds the blueprint of a machine alone, too
    Attempt *attempt;
    Challenge *challenge; // its own
    RunView *run;
    ChaseCamera chase;
    WorldStill still;
    Json *replay, *maze; // either, in place of all those
} Shot;

// ---- What to show ----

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

static bool read_options(Shot *shot, const Arguments *arguments, Error *error) {
    static const char *const views[] = {"chase", "course", "card"};
    double turn = 0;
    double tilt = 0;
    bool read =
        arguments_size(arguments, "--size", &shot->width, &shot->height, error) &&
        arguments_number(arguments, "--at", 0, LATEST_MOMENT, &shot->seconds, error) &&
        arguments_number(arguments, "--turn", -360, 360, &turn, error) &&
        arguments_number(arguments, "--tilt", -180, 180, &tilt, error) &&
        arguments_number(arguments, "--zoom", -20, 20, &shot->zoom, error) &&
        arguments_integer(arguments, "--frames", 1, 10000, &shot->frames, error) &&
        read_choice(arguments, "--view", views, COUNT_OF(views), VIEW_CHASE, &shot->view, error) &&
        read_choice(arguments, "--quality", quality_names, QUALITY_COUNT, QUALITY_LOWEST,
                    &shot->quality, error);
    shot->turn =
        vec2_scale(vec2((float)-turn, (float)tilt), RADIANS_PER_DEGREE / CAMERA_TURN_A_VIEW);
    return read;
}

static void play(Shot *shot) {
    Game *game = challenge_game(shot->challenge);
    shot->run = run_view_create(shot->challenge);
    shot->chase = chase_camera_create(run_view_subject(shot->run, 1), CHASE_BEHIND);
    chase_camera_turn(&shot->chase, shot->turn);
    chase_camera_zoom(&shot->chase, (float)shot->zoom);
    chase_camera_settle(&shot->chase, run_view_subject(shot->run, 1));
    while (game->tick < ticks_from_seconds((float)shot->seconds)) {
        run_setup_step(shot->attempt);
        run_view_tick(shot->run);
        chase_camera_advance(&shot->chase, run_view_subject(shot->run, 1), seconds_from_ticks(1));
    }
}

static bool set_up_level(Shot *shot, const Arguments *arguments, Error *error) {
    if (!run_setup_read(&shot->setup, arguments, &shot->level, shot->catalogue, error)) {
        return false;
    }
    if (shot->view == VIEW_USUAL) {
        shot->view = shot->setup.has_machine ? VIEW_CHASE : VIEW_COURSE;
    }
    AttemptDef def = run_setup_attempt(&shot->setup, &shot->level, shot->catalogue);
    def.is_watched = true;
    shot->attempt = attempt_create(&def);
    shot->challenge = attempt_challenge(shot->attempt);
    if (!shot->challenge) {
        AttemptResult result = attempt_result(shot->attempt);
        error_set(error, "%s", result.status.reason);
        return error_prefix(error, "%s refuses the machine (--fun lifts the rules)",
                            documents_name(arguments_operand(arguments, 0)));
    }
    play(shot);
    return true;
}

static bool refuse_run_options(const Shot *shot, const Arguments *arguments, DocumentKind kind,
                               Error *error) {
    static const char *const options[] = {"--machine", "--keys", "--proof", "--seed", "--fun"};
    const char *misfit = shot->seconds > 0 && kind == DOCUMENT_MACHINE         ? "--at"
                         : shot->view != VIEW_USUAL && shot->view != VIEW_CARD ? "that --view"
                                                                               : NULL;
    for (int i = 0; i < COUNT_OF(options); i++) {
        misfit = arguments_has(arguments, options[i]) ? options[i] : misfit;
    }
    return !misfit ||
           error_set(error, "this is a %s, and %s needs a level", document_kind_name(kind), misfit);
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

static bool set_up(Shot *shot, const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    Document document;
    shot->catalogue = documents_catalogue(arguments, error);
    if (!shot->catalogue || !documents_open(&document, operand, error)) {
        return false;
    }
    if (document.kind == DOCUMENT_REPLAY) {
        shot->replay = document.root;
        return true;
    }
    if (!expect_a_still(arguments, error)) {
        document_destroy(&document);
        return false;
    }
    if (document.kind == DOCUMENT_MAZE) {
        shot->maze = document.root;
        return true;
    }
    Problems problems = {0};
    bool is_level = document.kind == DOCUMENT_LEVEL;
    bool read = false;
    if (is_level) {
        read = level_read(&shot->level, document.root, &problems, error);
    } else if (document.kind == DOCUMENT_WORLD) {
        read = refuse_run_options(shot, arguments, DOCUMENT_WORLD, error) &&
               world_still_create(&shot->still, document.root, shot->catalogue,
                                  ticks_from_seconds((float)shot->seconds), &problems, error);
    } else if (document.kind == DOCUMENT_MACHINE) {
        read = refuse_run_options(shot, arguments, DOCUMENT_MACHINE, error) &&
               blueprint_read(&shot->setup.blueprint, document.root, shot->catalogue, &problems,
                              error);
    } else {
        error_set(error, "this is a %s, not a level, a machine, a world, a maze or a replay",
                  document_kind_name(document.kind));
    }
    document_destroy(&document);
    documents_warn(operand, &problems);
    return read ? !is_level || set_up_level(shot, arguments, error)
                : error_prefix(error, "%s", documents_name(operand));
}

static void destroy(Shot *shot) {
    json_destroy(shot->replay);
    json_destroy(shot->maze);
    world_still_destroy(&shot->still);
    run_view_destroy(shot->run);
    attempt_destroy(shot->attempt);
    run_setup_destroy(&shot->setup);
    level_destroy(&shot->level);
    if (shot->catalogue) {
        catalogue_destroy(shot->catalogue);
    }
}

// ---- Showing it ----

static Camera camera_of(const Shot *shot) {
    if (shot->view == VIEW_CHASE) {
        return run_view_clear_camera(shot->run, chase_camera_view(&shot->chase), 0);
    }
    OrbitCamera orbit =
        shot->still.world ? shot->still.orbit
        : shot->run
            ? level_view_survey(&shot->level, bounds_grow(level_view_action(&shot->level), 1))
            : orbit_camera_create(parts_bounds(&shot->setup.blueprint));
    orbit_camera_turn(&orbit, shot->turn);
    orbit_camera_zoom(&orbit, (float)shot->zoom);
    orbit.shown = orbit.wanted;
    orbit_camera_advance(&orbit, 0);
    // An upright picture is narrower than the camera allows for.
    orbit.shown.distance *= scalar_max((float)shot->height / (float)shot->width, 1);
    return orbit_camera_view(&orbit);
}

static void compose(const Shot *shot, Scene *scene, Canvas *canvas) {
    const Blueprint *blueprint = &shot->setup.blueprint;
    canvas_begin(canvas, shot->width, shot->height, 1);
    Rect area = canvas_area(canvas);
    if (shot->view == VIEW_CARD) {
        canvas_box(canvas, rect_grown(area, 2), (BoxStyle){.fill = COLOUR(0xf3e7cd)});
        canvas_picture(
            canvas, area,
            shot->still.world
                ? scene_relief_picture(scene, &shot->still.relief, shot->width, shot->height)
            : shot->run ? scene_level_picture(scene, &shot->level, shot->width, shot->height)
                        : scene_machine_picture(scene, blueprint, shot->width, shot->height),
            (PictureStyle){0});
    } else if (shot->still.world) {
        WorldShot view = {camera_of(shot), 1, .shows_markers = true};
        canvas_stage(canvas, area, scene_world(scene, shot->still.view, &view));
    } else if (shot->run) {
        canvas_stage(canvas, area, scene_run(scene, shot->run, camera_of(shot), 1));
    } else {
        canvas_stage(canvas, area, scene_studio(scene, &(StudioView){camera_of(shot), blueprint}));
    }
}

// Draws it again and again, now that its meshes and shaders are ready.
static void time_frames(const Shot *shot, Scene *scene, Canvas *canvas, Renderer *renderer,
                        Json *report) {
    double composing = 0;
    double start = clock_seconds();
    for (int64_t frame = 0; frame < shot->frames; frame++) {
        double before = clock_seconds();
        scene_begin_frame(scene, 0);
        compose(shot, scene, canvas);
        composing += clock_seconds() - before;
        renderer_draw(renderer, canvas);
        renderer_wait();
    }
    double per_frame = 1000 / (double)shot->frames;
    json_set(report, "ms_per_frame", json_new_thousandths((clock_seconds() - start) * per_frame));
    json_set(report, "scene_ms", json_new_thousandths(composing * per_frame));
}

static bool draw(const Shot *shot, Renderer *renderer, Bytes *png, Json *report, Error *error) {
    Canvas *canvas = canvas_create(error);
    if (!canvas) {
        return false;
    }
    Scene *scene = scene_create();
    Image image = {0};
    renderer_set_quality(renderer, quality_preset((QualityLevel)shot->quality));
    scene_begin_frame(scene, (float)shot->seconds);
    compose(shot, scene, canvas);
    bool drawn = renderer_capture(renderer, canvas, &image, error);
    if (drawn) {
        image_append_png(&image, png);
        image_destroy(&image);
        json_set(report, "draw_calls", json_new_number(renderer_cost(renderer).draw_calls));
        json_set(report, "triangles", json_new_number(renderer_cost(renderer).triangles));
    }
    if (drawn && shot->frames) {
        time_frames(shot, scene, canvas, renderer, report);
    }
    scene_destroy(scene);
    canvas_destroy(canvas);
    return drawn;
}

static bool develop(const Shot *shot, const char *path, Json *report, Error *error) {
    // The picture is drawn apart from the window, which needs its size only for timing.
    WindowDef def = {shot->frames ? shot->width : 16, shot->frames ? shot->height : 16, true};
    Window *window = window_open(&def, error);
    if (!window) {
        return false;
    }
    Renderer *renderer = renderer_create(error);
    Bytes png = {0};
    bool written = renderer && draw(shot, renderer, &png, report, error) &&
                   file_write(path, png.data, png.size, error);
    bytes_destroy(&png);
    renderer_destroy(renderer);
    window_close(window);
    return written;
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
    Shot shot = {.width = 1280, .height = 720, .quality = QUALITY_HIGH};
    const char *path = arguments_text(arguments, "--out");
    Json *report = json_new_object();
    json_set(report, "file", json_new_text(path));
    bool taken = read_options(&shot, arguments, error) && set_up(&shot, arguments, error);
    json_set(report, "width", json_new_number(shot.width));
    json_set(report, "height", json_new_number(shot.height));
    ShotLook look = {shot.width, shot.height, (QualityLevel)shot.quality, shot.turn,
                     (float)shot.zoom};
    taken =
        taken && (shot.replay ? replay_shot(shot.replay, arguments, look, report, error)
                  : shot.maze ? maze_shot(shot.maze, arguments, look, shot.seconds, report, error)
                              : develop(&shot, path, report, error));
    if (taken && arguments->json) {
        command_print_json(json_copy(report));
    } else if (taken) {
        print_for_people(path, report);
    }
    json_destroy(report);
    destroy(&shot);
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
