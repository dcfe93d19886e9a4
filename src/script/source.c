#include "script/source.h"

#include "base/text.h"
#include "machine/program.h"
#include "script/fault.h"

static bool refuse_length(Error *error) {
    return error_set(error, "a script may be %d bytes long, and this is longer", SCRIPT_SIZE_LIMIT);
}

static void append_plainly(Bytes *out, const char *text) {
    if (text_starts_with(text, "#!")) {
        bytes_append_text(out, "--");
    }
    for (uint32_t character = text_next(&text); character; character = text_next(&text)) {
        if (character == '\r') {
            text += *text == '\n';
            character = '\n';
        }
        bool is_unseen = character == 0xfeff || character == 0x200b || character == 0x1a;
        if (!is_unseen) {
            text_append_character(out, character == 0xa0 ? ' ' : character);
        }
    }
}

bool source_clean(Bytes *out, const void *data, size_t size, Error *error) {
    if (size > 4 * (size_t)SCRIPT_SIZE_LIMIT) {
        return refuse_length(error);
    }
    if (size >= 4 && memcmp(data, "\x1bLua", 4) == 0) {
        return error_set(error, "this is compiled Lua: a script must be text");
    }
    Bytes text = {0};
    size_t start = out->size;
    bytes_append_text(out, "");
    bool is_text = text_decode(&text, data, size, error);
    if (is_text && text.size) {
        append_plainly(out, (const char *)text.data);
    }
    bytes_destroy(&text);
    return is_text && (out->size - start <= SCRIPT_SIZE_LIMIT || refuse_length(error));
}

bool source_of_machine(const Blueprint *blueprint, Bytes *out) {
    if (program_language(blueprint) != PROGRAM_LUA) {
        return false;
    }
    bytes_append_text(out, "");
    program_source(blueprint, out);
    return true;
}

bool source_put_in_machine(Blueprint *blueprint, const char *source, Error *error) {
    return program_set_source(blueprint, source) ||
           error_set(error, "\"%s\" has no Computer to put a script in",
                     text_excerpt(blueprint_name(blueprint)).text);
}
