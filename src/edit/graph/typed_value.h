// A wire's value as a player reads it, and as they type it.
#pragma once

#include "machine/graph/graph.h"

// Short enough for a node: "7.48", "12.5°", "true", "-2, 4, 2.5".
Snippet typed_value_brief(GraphValue value, const Socket *socket);
// In full, so that reading it back changes nothing.
Snippet typed_value_text(GraphValue value, PortKind kind);
// A number, or three parted by commas or spaces, perhaps in brackets. A lone number may have a
// decimal comma, a typographer's minus and a degree sign.
bool typed_value_parse(const char *text, PortKind kind, GraphValue *out, Error *error);
