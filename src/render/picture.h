// A still of a stage, for a rack or a card. The renderer draws it the first time that a canvas
// shows it, and keeps the result for as long as it stays in use.
#pragma once

#include "render/stage.h"

// A picture asked for at a larger size is drawn at this one, and stretched.
#define PICTURE_MAX_SIDE 2048

typedef struct Picture Picture;

struct Picture {
    Stage stage;
    int width, height; // pixels
    uint64_t key;      // the same for pictures that look the same
};

// Call once the stage is filled in.
void picture_finish(Picture *picture, int width, int height);
void picture_destroy(Picture *picture);
