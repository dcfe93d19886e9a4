// The dialog that passes a document on, as a code, a link or a file. It opens over any screen.
#pragma once

#include "screens/shell/shell.h"

void sharing_open(Shell *shell, DocumentKind kind, Json *json); // takes `json` over
void sharing_open_profile(Shell *shell);
void sharing_draw(Shell *shell); // if it is open
void sharing_close(Shell *shell);

// Hands the player a file named after `name`: a download, or else one among the exports.
bool sharing_save(Shell *shell, const char *name, const char *ending, const Bytes *content,
                  Error *error);
