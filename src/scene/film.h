// Pictures of a Show with nothing over them: a still, or a stretch a frame at a time. It needs a
// GL context, and draws off screen.
//
//     Film *film = film_create(&(FilmDef){&show, 640, 360, .from = 60, .to = 300}, &error);
//     while (!film_is_over(film) && film_shoot(film, &image, &error)) { ... }
#pragma once

#include "render/renderer.h"
#include "scene/show.h"

enum {
    FILM_GIF_FRAME_LIMIT = 1200, // a longer stretch is sped up to fit
    FILM_RATE = 20,              // frames a second, if not set
};

typedef struct {
    Show *show; // is moved along as it is filmed
    int width, height;
    uint32_t from, to; // ticks; the same for a still
    int rate;
    int most_frames; // 0 for any number
    QualityLevel quality;
    ChaseCamera chase; // as the player has turned it,
    Camera camera;     // unless `stands_still`
    bool stands_still;
    bool reduced_motion;
    // May be NULL. Places the ghosts for the show's tick, and puts them in the frame.
    void (*haunt)(void *context, ShowFrame *frame);
    void *context;
} FilmDef;

typedef struct Film Film;

Film *film_create(const FilmDef *def, Error *error);
void film_destroy(Film *film);

int film_frame_count(const Film *film);
int film_frames_shot(const Film *film);
bool film_is_over(const Film *film);

bool film_shoot(Film *film, Image *out, Error *error); // the next frame
// Shoots the next frame into a GIF. With the last, it appends that file to `out`.
bool film_shoot_gif(Film *film, Bytes *out, Error *error);
