// `shot` of a level, a machine or a world: it is set up, played for a while, and drawn once.

#include "app/runs/run_setup.h"
#include "app/shots/shot.h"
#include "app/shots/world_still.h"
#include "machine/blueprint_file.h"
#include "platform/clock.h"
#include "platform/window.h"
#include "scene/parts/parts.h"
#include "scene/pictures.h"
#include "scene/run.h"
#include "scene/studio.h"
#include "scene/world/world_pictures.h"

typedef struct {
    ShotLook look;
    const Catalogue *catalogue;
    Level level;
    RunSetup setup; // holds the blueprint of a machine alone, too
    Attempt *attempt;
    Challenge *challenge; // its own
    RunView *run;
    ChaseCamera chase;
    WorldStill still;
} Shot;

// ---- What to show ----

static void play(Shot *shot) {
    Game *game = challenge_game(shot->challenge);
    shot->run = run_view_create(shot->challenge);
    shot->chase = chase_camera_create(run_view_subject(shot->run, 1), CHASE_BEHIND);
    chase_camera_turn(&shot->chase, shot->look.turn);
    chase_camera_zoom(&shot->chase, shot->look.zoom);
    chase_camera_settle(&shot->chase, run_view_subject(shot->run, 1));
    while (game->tick < ticks_from_seconds((float)shot->look.seconds)) {
        run_setup_step(shot->attempt);
        run_view_tick(shot->run);
        chase_camera_advance(&shot->chase, run_view_subject(shot->run, 1), seconds_from_ticks(1));
    }
}

static bool set_up_level(Shot *shot, const Arguments *arguments, Error *error) {
    if (!run_setup_read(&shot->setup, arguments, &shot->level, shot->catalogue, error)) {
        return false;
    }
    if (shot->look.view == SHOT_VIEW_USUAL) {
        shot->look.view = shot->setup.has_machine ? SHOT_VIEW_CHASE : SHOT_VIEW_COURSE;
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
    const char *misfit = shot->look.seconds > 0 && kind == DOCUMENT_MACHINE ? "--at"
                         : shot->look.view != SHOT_VIEW_USUAL && shot->look.view != SHOT_VIEW_CARD
                             ? "that --view"
                             : NULL;
    for (int i = 0; i < COUNT_OF(options); i++) {
        misfit = arguments_has(arguments, options[i]) ? options[i] : misfit;
    }
    return !misfit ||
           error_set(error, "this is a %s, and %s needs a level", document_kind_name(kind), misfit);
}

static bool set_up(Shot *shot, const Document *document, const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    Problems problems = {0};
    bool is_level = document->kind == DOCUMENT_LEVEL;
    bool read = false;
    if (is_level) {
        read = level_read(&shot->level, document->root, &problems, error);
    } else if (document->kind == DOCUMENT_WORLD) {
        read = refuse_run_options(shot, arguments, DOCUMENT_WORLD, error) &&
               world_still_create(&shot->still, document->root, shot->catalogue,
                                  ticks_from_seconds((float)shot->look.seconds), &problems, error);
    } else if (document->kind == DOCUMENT_MACHINE) {
        read = refuse_run_options(shot, arguments, DOCUMENT_MACHINE, error) &&
               blueprint_read(&shot->setup.blueprint, document->root, shot->catalogue, &problems,
                              error);
    } else {
        error_set(error, "this is a %s, not a level, a machine, a world, a maze or a replay",
                  document_kind_name(document->kind));
    }
    documents_warn(operand, &problems);
    return read ? !is_level || set_up_level(shot, arguments, error)
                : error_prefix(error, "%s", documents_name(operand));
}

static void destroy(Shot *shot) {
    world_still_destroy(&shot->still);
    run_view_destroy(shot->run);
    attempt_destroy(shot->attempt);
    run_setup_destroy(&shot->setup);
    level_destroy(&shot->level);
}

// ---- Showing it ----

static Camera camera_of(const Shot *shot) {
    if (shot->look.view == SHOT_VIEW_CHASE) {
        return run_view_clear_camera(shot->run, chase_camera_view(&shot->chase), 0);
    }
    OrbitCamera orbit =
        shot->still.world ? shot->still.orbit
        : shot->run
            ? level_view_survey(&shot->level, bounds_grow(level_view_action(&shot->level), 1))
            : orbit_camera_create(parts_bounds(&shot->setup.blueprint));
    orbit_camera_turn(&orbit, shot->look.turn);
    orbit_camera_zoom(&orbit, shot->look.zoom);
    orbit.shown = orbit.wanted;
    orbit_camera_advance(&orbit, 0);
    // An upright picture is narrower than the camera allows for.
    orbit.shown.distance *= scalar_max((float)shot->look.height / (float)shot->look.width, 1);
    return orbit_camera_view(&orbit);
}

static void compose(const Shot *shot, Scene *scene, Canvas *canvas) {
    const Blueprint *blueprint = &shot->setup.blueprint;
    canvas_begin(canvas, shot->look.width, shot->look.height, 1);
    Rect area = canvas_area(canvas);
    if (shot->look.view == SHOT_VIEW_CARD) {
        canvas_box(canvas, rect_grown(area, 2), (BoxStyle){.fill = COLOUR(0xf3e7cd)});
        canvas_picture(
            canvas, area,
            shot->still.world ? scene_relief_picture(scene, &shot->still.relief, shot->look.width,
                                                     shot->look.height)
            : shot->run
                ? scene_level_picture(scene, &shot->level, shot->look.width, shot->look.height)
                : scene_machine_picture(scene, blueprint, shot->look.width, shot->look.height),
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
    for (int frame = 0; frame < shot->look.frames; frame++) {
        double before = clock_seconds();
        scene_begin_frame(scene, 0);
        compose(shot, scene, canvas);
        composing += clock_seconds() - before;
        renderer_draw(renderer, canvas);
        renderer_wait();
    }
    double per_frame = 1000 / (double)shot->look.frames;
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
    renderer_set_quality(renderer, quality_preset(shot->look.quality));
    scene_begin_frame(scene, (float)shot->look.seconds);
    compose(shot, scene, canvas);
    bool drawn = renderer_capture(renderer, canvas, &image, error);
    if (drawn) {
        image_append_png(&image, png);
        image_destroy(&image);
        json_set(report, "draw_calls", json_new_number(renderer_cost(renderer).draw_calls));
        json_set(report, "triangles", json_new_number(renderer_cost(renderer).triangles));
    }
    if (drawn && shot->look.frames) {
        time_frames(shot, scene, canvas, renderer, report);
    }
    scene_destroy(scene);
    canvas_destroy(canvas);
    return drawn;
}

static bool develop(const Shot *shot, const char *path, Json *report, Error *error) {
    // The picture is drawn apart from the window, which needs its size only for timing.
    ShotLook look = shot->look;
    WindowDef def = {look.frames ? look.width : 16, look.frames ? look.height : 16, true};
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

bool staged_shot(const Document *document, const Catalogue *catalogue, const Arguments *arguments,
                 ShotLook look, Json *report, Error *error) {
    Shot shot = {look, catalogue};
    bool taken = set_up(&shot, document, arguments, error) &&
                 develop(&shot, arguments_text(arguments, "--out"), report, error);
    destroy(&shot);
    return taken;
}
