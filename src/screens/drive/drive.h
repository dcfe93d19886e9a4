// The test: the machine on its course, in the player's hands. This is the state that its files
// share.
#pragma once

#include "edit/wiring.h"
#include "screens/drive/playing.h"
#include "screens/shell/chrome.h"

// How a run ended, and what came of that.
typedef struct {
    GameStatus status;
    float seconds_since;
    Record before;          // the bests until then
    const char *unrecorded; // why it does not count, or NULL
    bool going_on;          // the player is being asked about the next challenge
} Ending;

typedef struct {
    Playing playing;
    KeyList keys; // the machine's
    ChaseCamera chase;
    Camera cutaway; // the view that a trigger last asked for
    bool paused;
    Ending ending;
} Drive;

// Starts again from the beginning, unless the level gives one go.
void drive_respawn(Drive *drive, Shell *shell);
// Whether the game may use this key, which it may not if the machine does.
bool drive_leaves_key(const Drive *drive, Key key);

void drive_draw_objectives(const Drive *drive, Ui *ui); // objectives.c
void drive_draw_clock(const Drive *drive, Shell *shell);
void drive_draw_dialogue(const Drive *drive, Ui *ui);
void drive_draw_dashboard(const Drive *drive, Shell *shell);  // dashboard.c
void drive_draw_touch_keys(const Drive *drive, Shell *shell); // touch_keys.c
void drive_draw_ending(Drive *drive, Shell *shell);           // ending.c
