// A challenge running in real time: whole ticks at sixty a second whatever the frame rate, and how
// far the picture is between the last two.
#pragma once

#include "scene/run.h"
#include "screens/shell/shell.h"

// Zeroed, nothing is running.
typedef struct {
    Challenge *challenge;
    RunView *view;
    double ticks_due;  // less than one between frames
    bool respawns;     // on the next tick
    bool jumped;       // it respawned during the last advance
    GameEvents events; // of the last advance
} Playing;

bool playing_start(Playing *playing, const ChallengeDef *def, Error *error); // stops any other
void playing_stop(Playing *playing);

// With no `driver`, nothing is pressed.
void playing_advance(Playing *playing, Driver *driver, float seconds);
float playing_fraction(const Playing *playing);
