// A pack's text as the game would read it, and each of its parts as it would really be used.
#pragma once

#include "machine/pack.h"
#include "screens/shell/shell.h"
#include "ui/widgets.h"

// Zeroed, nothing has been read.
typedef struct {
    Json *root; // these three are of the last text that could be read
    Pack pack;
    Problems changes;
    bool is_current; // otherwise `fault` says what is wrong with the text as it now stands
    Error fault;
    int fault_line; // from 1; 0 if it has none
    Scroll scroll;
    float height; // of the list, in the last pass
} Preview;

void preview_read(Preview *preview, const char *text);
void preview_destroy(Preview *preview);
void preview_draw(Preview *preview, Shell *shell, Rect view);
