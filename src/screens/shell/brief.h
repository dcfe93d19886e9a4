// What a challenge asks for: in short in a corner, and in full in a dialog.
#pragma once

#include "screens/shell/shell.h"

bool brief_card(Shell *shell);                     // true if it was clicked
bool brief_dialog(Shell *shell, int *hints_shown); // true once it has been closed
