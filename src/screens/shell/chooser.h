// The dialog that picks a file, where the platform has no picker of its own. The file arrives as if
// it had been dropped on the window.
#pragma once

#include "platform/files.h"
#include "ui/widgets.h"

// Zeroed, it is closed.
typedef struct {
    bool is_open;
    Path folder; // stays for the next time
    Paths folders, files;
    Error trouble;
    Scroll scroll;
} Chooser;

void chooser_open(Chooser *chooser, const char *first_folder);
void chooser_close(Chooser *chooser);
void chooser_draw(Chooser *chooser, Ui *ui);
