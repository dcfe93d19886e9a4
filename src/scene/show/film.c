#include "scene/film.h"

#include "render/gif.h"

enum {
    RUN_UP = 2 * BY_TICKS_PER_SECOND // played unseen, for the tracks, the dust and the camera's lag
};

struct Film {
    FilmDef def;
    Scene *scene;
    Canvas *canvas;
    Renderer *renderer;
    Gif *gif;
    int count, shot;
    double spacing; // ticks
};

static void play_to(Film *film, uint32_t tick) {
    Show *show = film->def.show;
    while (show->tick < tick && show_play(show)) {
        chase_camera_advance(&film->def.chase, show_subject(show, 1), seconds_from_ticks(1));
        show->events.count = 0;
    }
}

static void run_up(Film *film) {
    FilmDef *def = &film->def;
    if (def->from != def->to || def->show->tick != def->from) {
        show_go(def->show, def->from > RUN_UP ? def->from - RUN_UP : 0);
    }
    show_settle(def->show);
    chase_camera_settle(&def->chase, show_subject(def->show, 1));
    play_to(film, def->from);
}

Film *film_create(const FilmDef *def, Error *error) {
    Film *film = memory_zeroed(1, sizeof *film);
    film->def = *def;
    film->def.rate = def->rate ? def->rate : FILM_RATE;
    film->scene = scene_create();
    film->canvas = canvas_create(error);
    film->renderer = film->canvas ? renderer_create(error) : NULL;
    if (!film->renderer) {
        film_destroy(film);
        return NULL;
    }
    renderer_set_quality(film->renderer, quality_preset(def->quality));
    scene_set_reduced_motion(film->scene, def->reduced_motion);
    film->spacing = (double)BY_TICKS_PER_SECOND / film->def.rate;
    film->count = (int)((def->to - def->from) / film->spacing + 1e-6) + 1;
    if (def->most_frames && film->count > def->most_frames) {
        film->count = def->most_frames;
        film->spacing = (double)(def->to - def->from) / (film->count - 1);
    }
    run_up(film);
    return film;
}

void film_destroy(Film *film) {
    if (!film) {
        return;
    }
    if (film->gif) {
        gif_end(film->gif, NULL);
    }
    if (film->renderer) {
        renderer_destroy(film->renderer);
    }
    if (film->canvas) {
        canvas_destroy(film->canvas);
    }
    scene_destroy(film->scene);
    memory_free(film);
}

int film_frame_count(const Film *film) {
    return film->count;
}

int film_frames_shot(const Film *film) {
    return film->shot;
}

bool film_is_over(const Film *film) {
    return film->shot >= film->count;
}

bool film_shoot(Film *film, Image *out, Error *error) {
    const FilmDef *def = &film->def;
    float seconds = 1 / (float)def->rate;
    play_to(film, def->from + (uint32_t)scalar_round((float)(film->shot++ * film->spacing)));
    scene_begin_frame(film->scene, film->shot > 1 ? seconds : 0);
    canvas_begin(film->canvas, def->width, def->height, 1);
    ShowFrame frame = {film->scene, film->canvas, canvas_area(film->canvas), def->camera, 1};
    if (!def->stands_still) {
        frame.camera = show_clear_camera(def->show, chase_camera_view(&def->chase), seconds);
    }
    if (def->haunt) {
        def->haunt(def->context, &frame);
    }
    show_draw(def->show, &frame);
    return renderer_capture(film->renderer, film->canvas, out, error);
}

bool film_shoot_gif(Film *film, Bytes *out, Error *error) {
    const FilmDef *def = &film->def;
    Image image = {0};
    if (!film_shoot(film, &image, error)) {
        return false;
    }
    film->gif = film->gif ? film->gif : gif_begin(def->width, def->height);
    // A GIF counts in hundredths of a second, so at some rates its frames take turns at being long.
    gif_add(film->gif, &image, 100 * film->shot / def->rate - 100 * (film->shot - 1) / def->rate);
    image_destroy(&image);
    if (!film_is_over(film)) {
        return true;
    }
    bool whole = gif_end(film->gif, out);
    film->gif = NULL;
    return whole || error_set(error, "the GIF could not be put together");
}
