// The title's menu, under Challenges. To add an entry, give it a row in ways_in.c.
#pragma once

#include "screens/shell/shell.h"
#include "ui/icons.h"

typedef struct {
    const char *id, *label; // a label has room for about ten letters
    Icon icon;
    Colour colour;
    ScreenId screen;            // where it leads,
    void (*open)(Shell *shell); // unless it has this
    const char *hint;
} WayIn;

int ways_in_count(void); // the title has room for 14
const WayIn *way_in_at(int index);
