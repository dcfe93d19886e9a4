// A screen's help: what it is for, and what the mouse, the keys and fingers do there. A screen only
// describes it. F1, the Help key and the "?" button open it, with the keys as the player has them.
//
//     static const HelpLine camera[] = {
//         {"Camera"},
//         {"Orbit", "Right drag"},
//         {"Frame the selection", HELP_KEYS(HOTKEY_FRAME)},
//     };
//     static const Help help = {"View", "Look round the course.", {HELP_COLUMN(camera)}};
//     const Screen view_screen = {..., .help = &help};
#pragma once

#include "screens/shell/shell.h"
#include "ui/widgets.h"

// A line with no keys and no words for them is a heading.
typedef struct {
    const char *does;
    const char *words;
    int count;
    Hotkey keys[4];
} HelpLine;

#define HELP_KEYS(...) .count = COUNT_OF(((Hotkey[]){__VA_ARGS__})), .keys = {__VA_ARGS__}

typedef struct {
    const HelpLine *lines;
    int count;
} HelpColumn;

#define HELP_COLUMN(lines)                                                                         \
    { (lines), COUNT_OF(lines) }

struct Help {
    const char *heading;
    const char *about; // a short paragraph; may be NULL
    HelpColumn columns[2];
    HelpColumn by_touch[2]; // shown first, once the player has touched the screen
};

extern const HelpLine help_menus[5];           // for a page that is only buttons and cards
extern const HelpLine help_camera_by_touch[4]; // for a 3D view

void help_open(Shell *shell);
// The "?" that opens it, if the screen has any. chrome_page draws one.
void help_button(Shell *shell, Rect rect, ButtonLook look);
WidgetId help_hint(const Shell *shell); // for a button of another shape

// For the loop, after the screen's own pass.
void help_pass(Shell *shell);
