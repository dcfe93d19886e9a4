// A key drawn on a touch screen. A finger on it presses that key: see "screens/shell/fingers.h".
#pragma once

#include "screens/shell/shell.h"
#include "ui/icons.h"

typedef struct {
    Key key; // with KEY_NONE, nothing is drawn
    const char *meaning;
    // For one of the game's own, whose letter would mean nothing without a keyboard. A machine's
    // keys show their letters, as its builder chose them and the hints name them.
    Icon icon;
    Key shown_as; // likewise: an arrow
} TouchKey;

void touch_key_draw(Shell *shell, Rect rect, TouchKey key);
