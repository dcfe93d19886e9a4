// The forecast of the open design, kept up with its edits, and a playhead in it. Nothing here
// waits: each pass takes what has arrived, and steps the game on show by no more than a slice.
#pragma once

#include "forecast/forecast.h"
#include "scene/run.h"
#include "screens/shell/shell.h"

// Set `seed` and `last_tick`, and leave the rest zeroed.
typedef struct {
    uint32_t seed, last_tick;

    Forecast forecast;
    uint32_t serial;     // rises with each new one
    Task *task;          // while it is arriving
    bool is_asked;       // so with no task, and incomplete, its worker has crashed
    uint32_t revision;   // of the design that it stands for
    Blueprint blueprint; // as it was asked about
    ARRAY(float) heights, speeds;

    Forecast previous; // the last to have run to its end, with the same seed
    bool differs;
    uint32_t difference; // the first tick at which it does

    uint32_t playhead; // as the player left it, so perhaps past what has arrived
    bool playing;
    float ticks_due;

    // An old forecast's game stays on show until the new one gets as far.
    Challenge *challenge;
    RunView *view;
    uint32_t shown_serial;
} Outlook;

void outlook_destroy(Outlook *outlook);

// Call in every pass. An edit drops the forecast at once, and the next frame asks for another.
void outlook_follow(Outlook *outlook, Shell *shell, NoteTaker take_note);
void outlook_renew(Outlook *outlook); // as if the design had been edited
void outlook_set_seed(Outlook *outlook, uint32_t seed);
AttemptDef outlook_attempt(const Outlook *outlook, const Shell *shell); // of the design as it is

uint32_t outlook_tick(const Outlook *outlook);
Challenge *outlook_challenge(const Outlook *outlook); // at that tick; NULL until it is there
void outlook_seek(Outlook *outlook, uint32_t tick);   // and pauses
void outlook_step(Outlook *outlook, int ticks);       // likewise
void outlook_play_or_pause(Outlook *outlook);         // from the start, if it is at the end
