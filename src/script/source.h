// A script's text, as it comes from a file or the clipboard, and as a machine keeps it.
#pragma once

#include "machine/blueprint.h"

// Appends it as UTF-8 with \n for line ends, whatever it was saved as. A first line that begins
// with #! becomes a comment, and no-break spaces become spaces. Fails if it is not text, or is
// longer than SCRIPT_SIZE_LIMIT.
bool source_clean(Bytes *out, const void *data, size_t size, Error *error);

// Appends the script that the machine runs. False if it has no Computer, or that runs a graph.
bool source_of_machine(const Blueprint *blueprint, Bytes *out);
// Makes this what the machine runs. Fails if it has no Computer.
bool source_put_in_machine(Blueprint *blueprint, const char *source, Error *error);
