#include "app/hosting/log.h"

#include "base/array.h"
#include "base/text.h"

#include <stdarg.h>
#include <time.h>

static const struct {
    uint32_t first, last;
} unprintable[] = {
    {0x00, 0x1f},     {0x7f, 0x9f},     // controls
    {0x2028, 0x202e}, {0x2066, 0x2069}, // line breaks, and changes of direction
    {0x200e, 0x200f}, {0x061c, 0x061c}, // marks of direction
};

static bool is_printable(uint32_t character) {
    for (int i = 0; i < COUNT_OF(unprintable); i++) {
        if (character >= unprintable[i].first && character <= unprintable[i].last) {
            return false;
        }
    }
    return true;
}

void log_append_plainly(Bytes *out, const char *text) {
    while (*text) {
        uint32_t character = text_next(&text);
        if (is_printable(character)) {
            text_append_character(out, character);
        } else {
            text_append(out, "<U+%04X>", (unsigned)character);
        }
    }
}

void log_line(FILE *log, const char *format, ...) {
    char words[2048], date[32];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);

    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", localtime(&now));
    Bytes line = {0};
    text_append(&line, "%s  ", date);
    log_append_plainly(&line, words);
    fprintf(log, "%s\n", (const char *)line.data);
    fflush(log);
    bytes_destroy(&line);
}
