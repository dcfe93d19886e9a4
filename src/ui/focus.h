// Working a menu by keyboard: the arrows move the focus to the nearest control that way, and Enter
// clicks it.
#pragma once

#include "ui/ui.h"

// Call after a menu's widgets. The focus starts on `first`, and returns there if its widget goes.
void ui_navigate(Ui *ui, const char *first);

// The control that the keyboard has moved to, if it has; NULL otherwise.
const Widget *ui_focused(const Ui *ui);
