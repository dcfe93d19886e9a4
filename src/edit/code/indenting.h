// The edits that a text editor makes to Lua by whole lines. Each only says what to change.
#pragma once

#include "base/bytes.h"

enum {
    INDENT_WIDTH = 2
};

// In bytes. They are equal if nothing is selected.
typedef struct {
    int from, to;
} CodeSpan;

// Destroy its text.
typedef struct {
    CodeSpan replaced;
    Bytes text;
    CodeSpan selected; // once it has been made
} CodeChange;

int code_line_start(const char *text, int at);
int code_line_end(const char *text, int at);
int code_line_of(const char *text, int at);         // from 1
int code_start_of_line(const char *text, int line); // the last, if there are not so many

// Enter. The new line is further in after one that opens a block.
CodeChange code_break_line(const char *text, CodeSpan selected);
// After typing: if the caret's line is just `end`, `else` or the like, moves it under its opening.
// False if it needs no change.
bool code_settle_line(const char *text, int caret, CodeChange *out);

// Each works on every line that the selection touches.
CodeChange code_shift(const char *text, CodeSpan selected, bool inward);
CodeChange code_toggle_comment(const char *text, CodeSpan selected);

// Appends it with spaces for its tabs.
void code_expand_tabs(Bytes *out, const char *text);
// Where the caret belongs once `before` has become `after`: at the end of what differs.
int code_end_of_change(const char *before, const char *after);
