// The host's log: a line an event, after the local date and time. Another thread writes it, so
// a paused terminal or a pipe that nobody reads holds up no tick.
#pragma once

#include "base/bytes.h"

#include <stdio.h>

enum {
    LOG_MOST_WAITING = 1 << 20, // bytes; lines past it are only counted
};

typedef struct Log Log;

Log *log_open(FILE *file); // flush it first
void log_close(Log *log);  // waits up to a second for the last lines

// Neither waits.
void log_line(Log *log, const char *format, ...) __attribute__((format(printf, 2, 3)));
void log_advance(Log *log); // often: it sends on the lines that have had to wait

// Appends someone's text so that it stays text: whatever could break the line, steer a terminal or
// turn the words around it is spelt out, as "<U+202E>".
void log_append_plainly(Bytes *out, const char *text);
