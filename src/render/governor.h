// Finds the quality at which the frame rate holds, from how long frames take. It steps down at
// once, and tries a step back up ever more seldom, as a picture that keeps changing is worse than a
// plain one.
#pragma once

#include "render/renderer.h"

typedef struct {
    QualityLevel level;           // to draw the next frame at
    QualityLevel highest;         // that it will go back up to
    float held_seconds, patience; // for which frames have held, and must before a step up
    bool climbed;                 // its last step was up
    QualityLevel first_slow_level;
    float first_slow_frame; // seconds, at that level; 0 if frames have held since
    float longest_frame;    // that still counts as holding
    float seconds;          // the stretch of frames being judged
    int frames, slow_frames, frames_to_ignore;
} Governor;

Governor governor_create(QualityLevel start);
// Call with the length of each frame that drew a 3D view.
void governor_watch(Governor *governor, float seconds);
