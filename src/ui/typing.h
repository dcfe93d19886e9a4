// What is typed into: a line, a page of text, and a key to bind. A click gives one all of the
// keyboard, until Enter, Esc or a click elsewhere.
#pragma once

#include "ui/text_buffer.h"
#include "ui/widgets.h"

// Once a frame: tells the window whether a field wants text, and where.
void ui_ask_for_keyboard(const Ui *ui);

typedef struct {
    const char *id, *label;
    const char *hint;
    const char *placeholder;
    Icon icon;
    TextStyle text; // TEXT_STRONG if not set
    bool bare;      // no well until the pointer is over it
    bool live;      // every change counts at once
    bool starts;    // takes the keyboard now, with no click
    bool secret;    // shown as dots, but while it is being typed
} TextField;

// True once the player has put something else in `text`. Esc leaves it as it was, unless `live`.
bool ui_text_field(Ui *ui, Rect rect, const TextField *field, char *text, size_t size);

// Many lines in the face for values, numbered. Zeroed, it must be given a text before it is drawn.
typedef struct {
    TextBuffer *buffer;
    Scroll scroll;
    float sideways;
    int marked_line; // from 1: shown as the one at fault
} TextArea;

enum {
    TEXT_AREA_LIMIT = 200000 // characters
};

void text_area_set(TextArea *area, Ui *ui, const char *text);
void text_area_destroy(TextArea *area);
// False if what was typed or pasted was refused, as it would pass the limit.
bool ui_text_area(Ui *ui, Rect rect, const char *id, TextArea *area);

// A key cap and what it does. After a click the next key pressed replaces `*key`; Backspace leaves
// it with none. A finger or a gamepad picks from a list, whose lines are "ID.CODE" and "ID.none".
bool ui_key_field(Ui *ui, Rect rect, const WidgetDef *def, Key *key);
