// What stands in for the usual keys. Screens ask for Esc, Enter, Tab, the arrows and Ctrl+C, X and
// V by those names, and here the keys that the player has moved them to, and a gamepad's buttons,
// become those. A field that is being typed in gets the keyboard as it is, and on the title and in
// the settings the usual keys work too, so that no choice of keys shuts the player out.
#pragma once

#include "screens/shell/shell.h"

// Zeroed, nothing has been pressed.
typedef struct {
    bool drops_paste; // the one that the platform sends after Ctrl+V
    Key leaning[2];   // the arrow that the left stick is pressing, across and down
} StandIns;

// Rewrites the event for the screens, and sets `shell->pressed` and `shell->pad_pressed`. False if
// there is nothing in it for them.
bool stand_ins_translate(StandIns *stand_ins, Shell *shell, Event *event);
