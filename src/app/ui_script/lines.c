#include "app/ui_script/lines.h"

#include "base/text.h"
#include "platform/files.h"

#include <stdio.h>

static int next_byte(ScriptLines *script) {
    if (script->streams) {
        return getchar();
    }
    return script->offset < script->text.size ? script->text.data[script->offset++] : EOF;
}

// A line copied from a web page may have no-break spaces for all of its spaces.
static void plain_spaces(char *line) {
    const char no_break[] = "\xc2\xa0";
    if (strchr(line, ' ')) {
        return;
    }
    char *to = line;
    for (const char *from = line; *from; from++) {
        bool is_no_break = from[0] == no_break[0] && from[1] == no_break[1];
        *to++ = (char)(is_no_break ? ' ' : *from);
        from += is_no_break;
    }
    *to = '\0';
}

const char *script_lines_next(ScriptLines *script) {
    int byte = next_byte(script);
    byte = byte == '\n' && script->after_return ? next_byte(script) : byte;
    if (byte == EOF) {
        return NULL;
    }
    script->number++;
    script->line.size = 0;
    bytes_append_text(&script->line, "");
    for (; byte != EOF && byte != '\n' && byte != '\r' && script->line.size < FILE_SIZE_LIMIT;
         byte = next_byte(script)) {
        bytes_append(&script->line, &(uint8_t){(uint8_t)byte}, 1);
    }
    script->after_return = byte == '\r';
    char *line = (char *)script->line.data;
    plain_spaces(line);
    for (size_t end = strlen(line); end > 0 && strchr(" \t", line[end - 1]); end--) {
        line[end - 1] = '\0';
    }
    line += text_starts_with(line, "\xef\xbb\xbf") ? 3 : 0;
    return line + strspn(line, " \t");
}

void script_lines_destroy(ScriptLines *script) {
    bytes_destroy(&script->text);
    bytes_destroy(&script->line);
}
