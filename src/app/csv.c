#include "app/csv.h"

#include "base/text.h"

#include <string.h>

// Each cell is followed by a comma, and the last of a row gives it up.
void csv_plain(Bytes *out, const char *ours) {
    bytes_append_text(out, ours);
    bytes_append_text(out, ",");
}

void csv_number(Bytes *out, float value) {
    csv_plain(out, text_of_float(value).text);
}

void csv_end_row(Bytes *out) {
    out->size--;
    bytes_append_text(out, "\r\n");
}

// Where commas are decimal points, a spreadsheet splits cells at semicolons, so one may start
// there.
void csv_text(Bytes *out, const char *text) {
    bool is_quoted = strpbrk(text, ",;\"\t\r\n") != NULL;
    bytes_append_text(out, is_quoted ? "\"" : "");
    for (const char *at = text; *at; at++) {
        char first = at[strspn(at, " \t\r\n\"")];
        if ((at == text || at[-1] == ';') && first && strchr("=+-@", first)) {
            bytes_append_text(out, "'");
        }
        bytes_append(out, at, 1);
        bytes_append_text(out, *at == '"' ? "\"" : "");
    }
    csv_plain(out, is_quoted ? "\"" : "");
}
