// The host's log: a line an event, after the local date and time.
#pragma once

#include "base/bytes.h"

#include <stdio.h>

void log_line(FILE *log, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Appends someone's text so that it stays text: whatever could break the line, steer a terminal or
// turn the words around it is spelt out, as "<U+202E>".
void log_append_plainly(Bytes *out, const char *text);
