// Text being typed, with its caret, selection and undo. Positions count characters, not bytes.
#pragma once

#include "base/bytes.h"
#include "platform/events.h"
#include "render/canvas.h"

typedef struct TextBuffer TextBuffer;

typedef struct {
    const char *text;
    int limit; // in UTF-16 units, as the formats count
    bool many_lines;
    Canvas *canvas; // to measure with
    TextStyle style;
    float line_height;
} TextBufferDef;

TextBuffer *text_buffer_create(const TextBufferDef *def);
void text_buffer_destroy(TextBuffer *buffer); // accepts NULL

const char *text_buffer_text(const TextBuffer *buffer); // good until the next change
uint32_t text_buffer_revision(const TextBuffer *buffer);

// Replaces the selection. Control characters are dropped, and so are line ends in a single line.
// False, changing nothing, if that would pass the limit.
bool text_buffer_insert(TextBuffer *buffer, const char *text);
// Moves, selects, deletes or undoes, as that key press does anywhere. False for any other key.
bool text_buffer_press(TextBuffer *buffer, const Event *press);
// `at` is from the text's top left corner.
void text_buffer_point(TextBuffer *buffer, Vec2 at, bool extending);
void text_buffer_select_all(TextBuffer *buffer);
void text_buffer_select(TextBuffer *buffer, size_t anchor, size_t caret); // in bytes of the text
void text_buffer_append_selection(const TextBuffer *buffer, Bytes *out);

// Where the caret and the selection's ends are, in bytes of the text.
typedef struct {
    size_t caret, from, to;
} TextMarks;

TextMarks text_buffer_marks(const TextBuffer *buffer);
