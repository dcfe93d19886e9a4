// Opening a document in the game, however it came: dropped, pasted or named on the command line.
// A level or a machine goes to the studio; packs are installed; a profile is merged in.
#pragma once

#include "screens/shell/shell.h"

// `name` is what the player's messages call it. Fails, changing nothing, if it cannot be used.
bool opening_document(Shell *shell, const Document *document, const char *name, Error *error);
// From a file's bytes or from pasted text, with the outcome as a notice.
void opening_bytes(Shell *shell, const void *data, size_t size, const char *name);
// As a new design of the challenge that the player is in, or else of the test yard.
bool opening_machine(Shell *shell, const Blueprint *blueprint, Error *error);
