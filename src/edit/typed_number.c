#include "edit/typed_number.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

static void make_minus_plain(char *text) {
    static const char *const minuses[] = {"−", "–"};
    for (size_t i = 0; i < sizeof minuses / sizeof *minuses; i++) {
        size_t length = strlen(minuses[i]);
        if (text_starts_with(text, minuses[i])) {
            memmove(text + 1, text + length, strlen(text + length) + 1);
            text[0] = '-';
        }
    }
}

static void settle_commas(char *text) {
    for (char *comma; (comma = strchr(text, ','));) {
        size_t before = (size_t)(comma - text);
        bool groups_thousands = strspn(comma + 1, DIGITS) == 3 && strspn(text, "+-0") < before &&
                                strcspn(text, ".") > before;
        if (groups_thousands) {
            memmove(comma, comma + 1, strlen(comma));
        } else {
            *comma = '.';
        }
    }
}

bool typed_number_read(const char *typed, double *number, Snippet *unit) {
    char text[TEXT_SIZE(40)];
    text_clean(text, sizeof text, typed);
    make_minus_plain(text);
    settle_commas(text);
    char *end = text;
    for (char *at = text; *at; at++) {
        end = strchr(DIGITS, *at) ? at + 1 : end;
    }
    end += *end == '.';
    text_clean(unit->text, sizeof unit->text, end);
    *end = '\0';
    return text_to_number(text, number);
}
