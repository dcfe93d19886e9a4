// `shot` of whatever is drawn from a recording: a replay, or a maze that has just been played.

#include "app/documents.h"
#include "app/runs/maze_run.h"
#include "app/shots/shot.h"
#include "platform/window.h"
#include "scene/film.h"

#include <stdio.h>

enum {
    STRETCH_WIDTH = 640, // by 360, unless a size is given
    FASTEST_GIF = 50,    // frames a second: viewers slow down one that asks for more
};

typedef enum {
    FORM_STILL,
    FORM_GIF,
    FORM_FOLDER,
} Form;

bool shot_has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path_name(path), '.');
    char found[8];
    text_clean_id(found, sizeof found, dot ? dot + 1 : "");
    return text_equal(found, ending);
}

static bool read_form(const char *path, Form *out, Error *error) {
    *out = shot_has_ending(path, "png")   ? FORM_STILL
           : shot_has_ending(path, "gif") ? FORM_GIF
                                          : FORM_FOLDER;
    return *out != FORM_FOLDER || !strchr(path_name(path), '.') ||
           file_exists(path_join(path, ".").text) ||
           error_set(error, "--out must name a .png, a .gif or a folder, not \"%s\"", path);
}

static bool refuse_misfits(const Arguments *arguments, Form form, Error *error) {
    static const char *const of_levels[] = {"--machine", "--keys", "--proof", "--seed",
                                            "--fun",     "--view", "--frames"};
    static const char *const of_stretches[] = {"--from", "--to", "--fps"};
    for (int i = 0; i < COUNT_OF(of_levels); i++) {
        if (arguments_has(arguments, of_levels[i])) {
            return error_set(error, "this is a replay, and %s needs a level", of_levels[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(of_stretches) && form == FORM_STILL; i++) {
        if (arguments_has(arguments, of_stretches[i])) {
            return error_set(error, "%s is for a .gif or a folder; a .png takes --at",
                             of_stretches[i]);
        }
    }
    return form == FORM_STILL || !arguments_has(arguments, "--at") ||
           error_set(error, "--at is for a .png; a stretch takes --from and --to");
}

// A stretch that runs past the end stops there.
static bool read_stretch(FilmDef *def, const Arguments *arguments, Form form, Error *error) {
    const double latest = 86400, rounding = 0.005; // of a time as it is printed
    uint32_t length = show_length(def->show);
    const char *start = form == FORM_STILL ? "--at" : "--from";
    double from = 0, to = latest, end = seconds_from_ticks(length);
    int64_t rate = FILM_RATE;
    if (!arguments_number(arguments, start, 0, latest, &from, error) ||
        !arguments_number(arguments, "--to", 0, latest, &to, error) ||
        !arguments_integer(arguments, "--fps", 1,
                           form == FORM_GIF ? FASTEST_GIF : BY_TICKS_PER_SECOND, &rate, error)) {
        return false;
    }
    if (from > end + rounding) {
        return error_set(error, "%s %s is past the end of this replay, at %.2f s", start,
                         text_of_double(from).text, end);
    }
    def->from = from < end ? ticks_from_seconds((float)from) : length;
    def->to = form == FORM_STILL ? def->from : to < end ? ticks_from_seconds((float)to) : length;
    def->rate = (int)rate;
    def->most_frames = form == FORM_GIF ? FILM_GIF_FRAME_LIMIT : 0;
    return to > from || error_set(error, "--to must come after --from");
}

static bool write_picture(Film *film, const char *path, Error *error) {
    Image image = {0};
    Bytes png = {0};
    bool written = film_shoot(film, &image, error);
    if (written) {
        image_append_png(&image, &png);
        written = file_write(path, png.data, png.size, error);
    }
    image_destroy(&image);
    bytes_destroy(&png);
    return written;
}

static bool write_film(Film *film, Form form, const char *path, Error *error) {
    Bytes gif = {0};
    bool fine = form != FORM_FOLDER || folder_create(path, error);
    while (fine && !film_is_over(film)) {
        char name[32];
        text_format(name, sizeof name, "frame-%05d.png", film_frames_shot(film) + 1);
        fine = form == FORM_GIF
                   ? film_shoot_gif(film, &gif, error)
                   : write_picture(film, form == FORM_STILL ? path : path_join(path, name).text,
                                   error);
    }
    fine = fine && (form != FORM_GIF || file_write(path, gif.data, gif.size, error));
    bytes_destroy(&gif);
    return fine;
}

static bool develop(const FilmDef *def, Form form, const char *path, Json *report, Error *error) {
    Window *window = window_open(&(WindowDef){16, 16, true}, error);
    if (!window) {
        return false;
    }
    Film *film = film_create(def, error);
    bool written = film && write_film(film, form, path, error);
    if (written) {
        json_set(report, "width", json_new_number(def->width));
        json_set(report, "height", json_new_number(def->height));
        json_set(report, "frames", json_new_number(film_frame_count(film)));
    }
    film_destroy(film);
    window_close(window);
    return written;
}

static ChaseCamera chase_of(const Show *show, ShotLook look) {
    ChaseCamera chase = chase_camera_create(show_subject(show, 1), CHASE_BEHIND);
    chase_camera_turn(&chase, look.turn);
    chase_camera_zoom(&chase, look.zoom);
    return chase;
}

static bool shoot(Show *show, const Arguments *arguments, ShotLook look, Json *report,
                  Error *error) {
    const char *path = arguments_text(arguments, "--out");
    FilmDef def = {show, look.width, look.height, .quality = look.quality};
    Form form = FORM_STILL;
    if (!read_form(path, &form, error) || !refuse_misfits(arguments, form, error) ||
        !read_stretch(&def, arguments, form, error)) {
        return false;
    }
    if (form == FORM_GIF && !arguments_has(arguments, "--size")) {
        def.width = STRETCH_WIDTH;
        def.height = STRETCH_WIDTH * 9 / 16;
    }
    def.chase = chase_of(show, look);
    return develop(&def, form, path, report, error);
}

bool replay_shot(const Json *document, const Arguments *arguments, ShotLook look, Json *report,
                 Error *error) {
    const char *name = documents_name(arguments_operand(arguments, 0));
    Replay replay;
    Show show = {0};
    bool opened = (replay_read(&replay, document, error) && show_open(&show, &replay, error)) ||
                  error_prefix(error, "%s", name);
    if (opened && !replay_is_native(&replay)) {
        (void)fprintf(stderr,
                      "boltyard: %s: of engine version %s, so it is drawn from its pose track\n",
                      name, replay.engine);
    }
    bool taken = opened && shoot(&show, arguments, look, report, error);
    show_destroy(&show);
    replay_destroy(&replay);
    return taken;
}

bool maze_shot(const Json *document, const Arguments *arguments, ShotLook look, Json *report,
               Error *error) {
    if (arguments_has(arguments, "--view") || arguments_has(arguments, "--frames")) {
        return error_set(error,
                         "a maze takes no --view or --frames; `bench maze` times its frames");
    }
    Replay replay;
    Show show = {0};
    bool taken = maze_run_record(&replay, document, arguments, look.seconds, error) &&
                 show_open(&show, &replay, error);
    if (taken) {
        uint32_t tick = show_length(&show);
        FilmDef def = {&show,
                       look.width,
                       look.height,
                       tick,
                       tick,
                       .quality = look.quality,
                       .chase = chase_of(&show, look)};
        taken = develop(&def, FORM_STILL, arguments_text(arguments, "--out"), report, error);
    }
    show_destroy(&show);
    replay_destroy(&replay);
    return taken;
}
