// The card on which a player links the script to a file, to write it in an editor of their own.
#pragma once

#include "screens/shell/shell.h"

// Zeroed, it is closed.
typedef struct {
    bool is_open;
    Path path;
    Error problem;
} Linking;

void linking_open(Linking *linking, const Shell *shell);
void linking_pass(Linking *linking, Shell *shell);
