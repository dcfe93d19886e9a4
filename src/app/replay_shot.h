// `shot` of a replay: a still, a GIF of a stretch, or a folder with a picture for each frame.
#pragma once

#include "app/arguments.h"
#include "scene/film.h"

// How the command line has asked for the camera and the picture, whatever it is of.
typedef struct {
    int width, height;
    QualityLevel quality;
    Vec2 turn; // as a drag of the camera
    float zoom;
} ShotLook;

// Adds `width`, `height` and `frames` to the report.
bool replay_shot(const Json *document, const Arguments *arguments, ShotLook look, Json *report,
                 Error *error);

// A still of a maze, which is played for `seconds` as `run` would play it.
bool maze_shot(const Json *document, const Arguments *arguments, ShotLook look, double seconds,
               Json *report, Error *error);

bool shot_has_ending(const char *path, const char *ending); // "png", in either case
