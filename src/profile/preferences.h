// What the player has chosen about the game itself. One table reads and writes these, and lays out
// the settings screen.
#pragma once

#include "base/fields.h"
#include "profile/hotkeys.h"

enum {
    PICTURE_AUTOMATIC, // then the renderer's levels, lowest first
};

enum {
    SOUND_FULL,
    SOUND_LOW,
    SOUND_OFF,
};

enum {
    EFFECT_GRID,
    EFFECT_LINES,
    EFFECT_OFF,
};

typedef struct {
    int32_t picture;
    int32_t sound;
    int32_t camera; // a ChaseMode
    bool reduced_motion, full_screen;
    bool shadows;
    int32_t menu_effect;
    int32_t ui_size; // see preferences_zoom
    Hotkeys hotkeys;
    bool fun;
    char address[TEXT_SIZE(200)]; // of the browser game, for links
} Preferences;

extern const FieldTable preferences_table; // rows with a label are for the settings screen

Preferences preferences_read(const Json *json); // NULL gives the defaults
Json *preferences_write(const Preferences *preferences);
float preferences_zoom(const Preferences *preferences); // the UI scale, from 0.7 to 1.4
