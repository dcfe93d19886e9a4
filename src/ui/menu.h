// What opens over the rest of the screen: a drop-down list, and a card that waits for an answer.
#pragma once

#include "ui/widgets.h"

MenuItem menu_item(const char *id, const char *label);

// A button that shows `items[*index]`, and opens the list. Each line of that is the widget
// "ID.ITEM". True once the player has picked one.
bool ui_drop_down(Ui *ui, Rect rect, const char *id, const MenuItem *items, int count, int *index);
// Draws the list that is open, if one is. Call it after everything else.
void ui_open_menu(Ui *ui);

// Veils the screen and opens a panel in its middle, with a heading and a close button. Returns the
// room inside, and sets `*closed` if the player sent it away. End it with ui_arrived.
Rect ui_dialog(Ui *ui, const char *heading, Vec2 size, bool *closed);

typedef enum {
    ANSWER_NONE,
    ANSWER_YES,
    ANSWER_NO,
} Answer;

// Its buttons are "confirm.yes" and "confirm.no".
Answer ui_confirm(Ui *ui, const char *heading, const char *text, const char *yes, const char *no);

// A list for a widget of another kind to open. In the pass after the player has chosen,
// ui_menu_choice gives the line's index; otherwise -1.
void ui_menu_open(Ui *ui, Rect anchor, const char *id, const MenuItem *items, int count,
                  int current);
int ui_menu_choice(Ui *ui, const char *id);
