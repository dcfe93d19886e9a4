// What `shot` has been asked for, and its ways of taking it: one for each kind of document. Each
// writes the file that --out names, and adds its figures to `report`.
#pragma once

#include "app/documents.h"
#include "render/renderer.h"

typedef enum {
    SHOT_VIEW_USUAL,
    SHOT_VIEW_CHASE,
    SHOT_VIEW_COURSE,
    SHOT_VIEW_CARD,
} ShotView;

typedef struct {
    int width, height;
    QualityLevel quality;
    ShotView view;
    Vec2 turn; // as a drag of the camera
    float zoom;
    double seconds; // to play first
    int frames;     // to time afterwards
} ShotLook;

// A still of a level, a machine or a world. Any other document is refused.
bool staged_shot(const Document *document, const Catalogue *catalogue, const Arguments *arguments,
                 ShotLook look, Json *report, Error *error);

// A still, a GIF of a stretch, or a folder with a picture for each frame.
bool replay_shot(const Json *document, const Arguments *arguments, ShotLook look, Json *report,
                 Error *error);

// A still of a maze, which is played as `run` would play it.
bool maze_shot(const Json *document, const Arguments *arguments, ShotLook look, Json *report,
               Error *error);

bool shot_has_ending(const char *path, const char *ending); // "png", in either case
