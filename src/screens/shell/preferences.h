// What the player has chosen about the game itself. One table reads and writes these, and lays out
// the settings screen.
#pragma once

#include "base/fields.h"

enum {
    PICTURE_AUTOMATIC, // then the renderer's three levels, lowest first
};

enum {
    SOUND_FULL,
    SOUND_LOW,
    SOUND_OFF,
};

typedef struct {
    int32_t picture;
    int32_t sound;
    int32_t camera; // a ChaseMode
    bool reduced_motion, full_screen;
    bool fun;
} Preferences;

extern const FieldTable preferences_table; // rows with a label are for the settings screen
