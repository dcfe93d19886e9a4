// What can be worked: buttons, switches, sliders and areas that scroll.
#pragma once

#include "ui/paint.h"

typedef enum {
    BUTTON_WELL,      // on a light panel
    BUTTON_DARK,      // on a dark one
    BUTTON_BARE,      // no face until the pointer is over it
    BUTTON_BARE_DARK, // likewise, on a dark panel
    BUTTON_CHOSEN,    // the thing to do next, or the one of several that is on
} ButtonLook;

typedef struct {
    const char *id, *label;
    const char *hint;
    Icon icon, icon_after;
    float icon_size; // 17 if not set
    bool icon_only;  // the label is for scripts, and is the hint if there is no other
    const char *key; // shown on a cap after the label
    ButtonLook look;
    bool chosen; // overrides `look`
    bool disabled;
    TextStyle text; // TEXT_STRONG if not set
} Button;

bool ui_button(Ui *ui, Rect rect, const Button *button);
float ui_button_width(Ui *ui, const Button *button); // of what is on it, with no padding

// A whole panel as a button. It lifts under the pointer and sinks when pressed: draw on it at
// `*rect`, which is moved to match.
Touch ui_card(Ui *ui, Rect *rect, const WidgetDef *def, PanelTone tone);

// All of `row` takes the click, and the switch is drawn at its right. True if it was flipped.
bool ui_switch(Ui *ui, Rect row, const WidgetDef *def, bool on);

typedef struct {
    const char *id, *label;
    float min, max, step;
    float rest;  // a value that it is easy to return to, marked by a notch
    bool curved; // for a wide positive range: equal moves multiply it equally
    Colour colour;
} Slider;

// True if `*value` changed.
bool ui_slider(Ui *ui, Rect rect, const Slider *slider, float *value);

// Keeps it within `0…limit`, and eases it. Returns where it is.
float ui_scroll_follow(Ui *ui, Scroll *scroll, float limit);
// Clips to `view` until ui_scroll_end, and returns where the content lies. `bar` is where the
// scroll bar goes if one is needed. The wheel, a swipe and the keyboard's focus all move it.
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height);
void ui_scroll_end(Ui *ui, Scroll *scroll, const char *id, Rect bar, float overflow);
// For a page with no controls to move the focus through: takes the up and down arrows.
void ui_scroll_by_arrows(Ui *ui, Scroll *scroll);
// For a row that scrolls sideways: lets a finger that lands in `view` drag it.
void ui_scroll_swipe_across(Ui *ui, Scroll *scroll, Rect view);
// Moves as little as brings `rect`, as it is drawn now, inside `view`.
void ui_scroll_reveal(Scroll *scroll, Rect view, Rect rect);
