#include "ui/text_buffer.h"

#include "base/text.h"

#define STB_TEXTEDIT_UNDOCHARCOUNT 32000
#include <stb_textedit.h>

typedef ARRAY(int) Characters;

struct TextBuffer {
    TextBufferDef def;
    Characters characters;
    Bytes text; // the same, as UTF-8
    uint32_t revision;
    STB_TexteditState state;
};

enum {
    // Beyond every character.
    MOVE_LEFT = 0x200000,
    MOVE_RIGHT,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_PAGE_UP,
    MOVE_PAGE_DOWN,
    MOVE_LINE_START,
    MOVE_LINE_END,
    MOVE_TEXT_START,
    MOVE_TEXT_END,
    MOVE_WORD_LEFT,
    MOVE_WORD_RIGHT,
    EDIT_DELETE,
    EDIT_BACKSPACE,
    EDIT_UNDO,
    EDIT_REDO,
    WITH_SHIFT = 0x400000,
    LINES_A_PAGE = 20,
};

static void append_span(const TextBuffer *buffer, int from, int to, Bytes *out) {
    bytes_append_text(out, "");
    for (int i = from; i < to; i++) {
        text_append_character(out, (uint32_t)buffer->characters.items[i]);
    }
}

static float span_width(const TextBuffer *buffer, int from, int to) {
    Bytes span = {0};
    append_span(buffer, from, to, &span);
    float width = canvas_text_width(buffer->def.canvas, (const char *)span.data, buffer->def.style);
    bytes_destroy(&span);
    return width;
}

static void lay_out_row(StbTexteditRow *row, const TextBuffer *buffer, int start) {
    int end = start;
    while (end < buffer->characters.count && buffer->characters.items[end] != '\n') {
        end++;
    }
    *row = (StbTexteditRow){.x1 = span_width(buffer, start, end),
                            .baseline_y_delta = buffer->def.line_height,
                            .ymax = buffer->def.line_height,
                            .num_chars = int_min(end + 1, buffer->characters.count) - start};
}

static float character_width(const TextBuffer *buffer, int at) {
    return buffer->characters.items[at] == '\n' ? -1 : span_width(buffer, at, at + 1);
}

static void note_change(TextBuffer *buffer) {
    buffer->text.size = 0;
    append_span(buffer, 0, buffer->characters.count, &buffer->text);
    buffer->revision++;
}

static void delete_characters(TextBuffer *buffer, int at, int count) {
    int *place = buffer->characters.items + at;
    buffer->characters.count -= count;
    memmove(place, place + count, (size_t)(buffer->characters.count - at) * sizeof *place);
    note_change(buffer);
}

static int insert_characters(TextBuffer *buffer, int at, const int *characters, int count) {
    int before = buffer->characters.count;
    ARRAY_RESIZE(&buffer->characters, before + count);
    int *place = buffer->characters.items + at;
    memmove(place + count, place, (size_t)(before - at) * sizeof *place);
    memcpy(place, characters, (size_t)count * sizeof *place);
    note_change(buffer);
    return 1;
}

static bool parts_words(int character) {
    return character < 128 && strchr(" \n\",.:[]{}()", character);
}

#define STB_TEXTEDIT_STRING TextBuffer
#define STB_TEXTEDIT_STRINGLEN(buffer) ((buffer)->characters.count)
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH(buffer, start, index) character_width(buffer, (start) + (index))
#define STB_TEXTEDIT_GETWIDTH_NEWLINE (-1.0f)
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(buffer, index)                                                        \
    ((index) < (buffer)->characters.count ? (buffer)->characters.items[index] : 0)
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_DELETECHARS delete_characters
#define STB_TEXTEDIT_INSERTCHARS insert_characters
#define STB_TEXTEDIT_IS_SPACE parts_words
#define STB_TEXTEDIT_K_SHIFT WITH_SHIFT
#define STB_TEXTEDIT_K_LEFT MOVE_LEFT
#define STB_TEXTEDIT_K_RIGHT MOVE_RIGHT
#define STB_TEXTEDIT_K_UP MOVE_UP
#define STB_TEXTEDIT_K_DOWN MOVE_DOWN
#define STB_TEXTEDIT_K_PGUP MOVE_PAGE_UP
#define STB_TEXTEDIT_K_PGDOWN MOVE_PAGE_DOWN
#define STB_TEXTEDIT_K_LINESTART MOVE_LINE_START
#define STB_TEXTEDIT_K_LINEEND MOVE_LINE_END
#define STB_TEXTEDIT_K_TEXTSTART MOVE_TEXT_START
#define STB_TEXTEDIT_K_TEXTEND MOVE_TEXT_END
#define STB_TEXTEDIT_K_WORDLEFT MOVE_WORD_LEFT
#define STB_TEXTEDIT_K_WORDRIGHT MOVE_WORD_RIGHT
#define STB_TEXTEDIT_K_DELETE EDIT_DELETE
#define STB_TEXTEDIT_K_BACKSPACE EDIT_BACKSPACE
#define STB_TEXTEDIT_K_UNDO EDIT_UNDO
#define STB_TEXTEDIT_K_REDO EDIT_REDO
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

static Characters characters_of(const char *text, bool many_lines) {
    Characters characters = {0};
    ARRAY_RESERVE(&characters, 1);
    for (text = text_past_escapes(text); *text; text = text_past_escapes(text)) {
        uint32_t next = text_next(&text);
        next = next == '\t' ? ' ' : next;
        if ((next >= ' ' && next != 127) || (next == '\n' && many_lines)) {
            ARRAY_PUSH(&characters, (int)next);
        }
    }
    return characters;
}

TextBuffer *text_buffer_create(const TextBufferDef *def) {
    TextBuffer *buffer = memory_zeroed(1, sizeof *buffer);
    buffer->def = *def;
    buffer->characters = characters_of(def->text, def->many_lines);
    stb_textedit_initialize_state(&buffer->state, !def->many_lines);
    buffer->state.row_count_per_page = LINES_A_PAGE;
    note_change(buffer);
    return buffer;
}

void text_buffer_destroy(TextBuffer *buffer) {
    if (buffer) {
        ARRAY_FREE(&buffer->characters);
        bytes_destroy(&buffer->text);
        memory_free(buffer);
    }
}

const char *text_buffer_text(const TextBuffer *buffer) {
    return (const char *)buffer->text.data;
}

uint32_t text_buffer_revision(const TextBuffer *buffer) {
    return buffer->revision;
}

// An empty selection may be left anywhere, even past the end.
static int selection_start(const TextBuffer *buffer) {
    return int_min(int_min(buffer->state.select_start, buffer->state.select_end),
                   buffer->characters.count);
}

static int selection_end(const TextBuffer *buffer) {
    return int_min(int_max(buffer->state.select_start, buffer->state.select_end),
                   buffer->characters.count);
}

// As the formats count length, so that all that a field lets in is kept.
static int units_in(const Characters *characters, int from, int to) {
    int units = to - from;
    for (int i = from; i < to; i++) {
        units += characters->items[i] > 0xffff;
    }
    return units;
}

bool text_buffer_insert(TextBuffer *buffer, const char *text) {
    Characters characters = characters_of(text, buffer->def.many_lines);
    int kept = units_in(&buffer->characters, 0, selection_start(buffer)) +
               units_in(&buffer->characters, selection_end(buffer), buffer->characters.count);
    // What is too long already may still be cut.
    bool fits = characters.count == 0 ||
                kept + units_in(&characters, 0, characters.count) <= buffer->def.limit;
    if (fits && characters.count > 0) {
        stb_textedit_paste(buffer, &buffer->state, characters.items, characters.count);
    } else if (fits) {
        stb_textedit_cut(buffer, &buffer->state);
    }
    ARRAY_FREE(&characters);
    return fits;
}

bool text_buffer_press(TextBuffer *buffer, const Event *press) {
    static const struct {
        Key key;
        int plain, with_control;
    } keys[] = {
        {KEY_LEFT, MOVE_LEFT, MOVE_WORD_LEFT},
        {KEY_RIGHT, MOVE_RIGHT, MOVE_WORD_RIGHT},
        {KEY_UP, MOVE_UP, MOVE_UP},
        {KEY_DOWN, MOVE_DOWN, MOVE_DOWN},
        {KEY_PAGE_UP, MOVE_PAGE_UP, MOVE_PAGE_UP},
        {KEY_PAGE_DOWN, MOVE_PAGE_DOWN, MOVE_PAGE_DOWN},
        {KEY_HOME, MOVE_LINE_START, MOVE_TEXT_START},
        {KEY_END, MOVE_LINE_END, MOVE_TEXT_END},
        {KEY_DELETE, EDIT_DELETE, EDIT_DELETE},
        {KEY_BACKSPACE, EDIT_BACKSPACE, EDIT_BACKSPACE},
    };
    bool control = press->modifiers & MODIFIER_CONTROL, shift = press->modifiers & MODIFIER_SHIFT;
    if (control && press->letter == 'a') {
        text_buffer_select_all(buffer);
        return true;
    }
    if (control && (press->letter == 'z' || press->letter == 'y')) {
        bool redoes = shift || press->letter == 'y';
        stb_textedit_key(buffer, &buffer->state, redoes ? EDIT_REDO : EDIT_UNDO);
        buffer->state.select_start = buffer->state.select_end = buffer->state.cursor;
        return true;
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (press->key == keys[i].key) {
            int action = control ? keys[i].with_control : keys[i].plain;
            stb_textedit_key(buffer, &buffer->state, action | (shift ? WITH_SHIFT : 0));
            return true;
        }
    }
    return false;
}

void text_buffer_point(TextBuffer *buffer, Vec2 at, bool extending) {
    if (extending) {
        stb_textedit_drag(buffer, &buffer->state, at.x, at.y);
    } else {
        stb_textedit_click(buffer, &buffer->state, at.x, at.y);
    }
}

void text_buffer_select_all(TextBuffer *buffer) {
    buffer->state.select_start = 0;
    buffer->state.select_end = buffer->state.cursor = buffer->characters.count;
}

static int character_of(const TextBuffer *buffer, size_t byte) {
    const char *text = text_buffer_text(buffer), *cursor = text;
    int character = 0;
    while ((size_t)(cursor - text) < byte && text_next(&cursor)) {
        character++;
    }
    return character;
}

void text_buffer_select(TextBuffer *buffer, size_t anchor, size_t caret) {
    buffer->state.select_start = character_of(buffer, anchor);
    buffer->state.select_end = buffer->state.cursor = character_of(buffer, caret);
    buffer->state.has_preferred_x = 0;
}

void text_buffer_append_selection(const TextBuffer *buffer, Bytes *out) {
    append_span(buffer, selection_start(buffer), selection_end(buffer), out);
}

static size_t byte_of(const TextBuffer *buffer, int character) {
    const char *text = text_buffer_text(buffer), *cursor = text;
    for (int i = 0; i < character; i++) {
        text_next(&cursor);
    }
    return (size_t)(cursor - text);
}

TextMarks text_buffer_marks(const TextBuffer *buffer) {
    return (TextMarks){byte_of(buffer, buffer->state.cursor),
                       byte_of(buffer, selection_start(buffer)),
                       byte_of(buffer, selection_end(buffer))};
}
