// The lines of a script for `boltyard ui`, however they end.
#pragma once

#include "base/bytes.h"

// A file is read whole. Standard input is read a line at a time, so that whoever writes it can
// answer each dump.
typedef struct {
    const char *name;
    bool streams;
    Bytes text, line;
    size_t offset;
    int number;        // of the line
    bool after_return; // it ended in a carriage return, which a line feed may follow
} ScriptLines;

// The next, trimmed, which is good until the one after; NULL at the end.
const char *script_lines_next(ScriptLines *script);
void script_lines_destroy(ScriptLines *script);
