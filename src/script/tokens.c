#include "script/tokens.h"

#include <string.h>

const char *const tokens_keywords[] = {
    "and", "break", "do",  "else", "elseif", "end",    "for",  "function", "goto",  "if",
    "in",  "local", "not", "or",   "repeat", "return", "then", "until",    "while", NULL};

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool tokens_is_name_letter(char letter) {
    return ((letter | 32) >= 'a' && (letter | 32) <= 'z') || is_digit(letter) || letter == '_';
}

bool tokens_equal(const char *text, Token token, const char *word) {
    size_t size = (size_t)(token.end - token.start);
    return strncmp(text + token.start, word, size) == 0 && !word[size];
}

// Past the ]==] that closes a [==[ at `start`, or at the end of the text; NULL if there is none.
static const char *skip_long(const char *start) {
    size_t level = *start == '[' ? strspn(start + 1, "=") : 0;
    if (*start != '[' || start[level + 1] != '[') {
        return NULL;
    }
    const char *at = start + level + 2;
    while (*at && !(*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')) {
        at++;
    }
    return *at ? at + level + 2 : at;
}

static const char *skip_quoted(const char *start) {
    const char *at = start + 1;
    while (*at && *at != *start && *at != '\n') {
        at += *at == '\\' && at[1] ? 2 : 1;
    }
    return *at == *start ? at + 1 : at;
}

static const char *skip_number(const char *start) {
    char exponent = (start[1] | 32) == 'x' ? 'p' : 'e';
    const char *at = start + 1;
    while (tokens_is_name_letter(*at) || *at == '.' ||
           ((*at == '-' || *at == '+') && (at[-1] | 32) == exponent)) {
        at++;
    }
    return at;
}

static const char *skip_symbol(const char *start) {
    static const char *const long_ones[] = {
        "...", "..", "==", "~=", "<=", ">=", "//", "::", "<<", ">>", NULL};
    for (const char *const *symbol = long_ones; *symbol; symbol++) {
        if (strncmp(start, *symbol, strlen(*symbol)) == 0) {
            return start + strlen(*symbol);
        }
    }
    const char *at = start + 1;
    while ((*at & 0xc0) == 0x80) { // the rest of a character
        at++;
    }
    return at;
}

static TokenKind kind_of_word(const char *text, Token word) {
    for (const char *const *keyword = tokens_keywords; *keyword; keyword++) {
        if (tokens_equal(text, word, *keyword)) {
            return TOKEN_KEYWORD;
        }
    }
    bool is_constant = tokens_equal(text, word, "true") || tokens_equal(text, word, "false") ||
                       tokens_equal(text, word, "nil");
    return is_constant ? TOKEN_CONSTANT : TOKEN_NAME;
}

Token tokens_next(const char *text, int from) {
    const char *start = text + from + strspn(text + from, " \t\r\n");
    const char *end = skip_long(start);
    TokenKind kind = TOKEN_STRING;
    if (!*start) {
        kind = TOKEN_END;
        end = start;
    } else if (start[0] == '-' && start[1] == '-') {
        kind = TOKEN_COMMENT;
        end = skip_long(start + 2);
        end = end ? end : start + strcspn(start, "\n");
    } else if (*start == '"' || *start == '\'') {
        end = skip_quoted(start);
    } else if (is_digit(*start) || (*start == '.' && is_digit(start[1]))) {
        kind = TOKEN_NUMBER;
        end = skip_number(start);
    } else if (tokens_is_name_letter(*start)) {
        for (end = start; tokens_is_name_letter(*end);) {
            end++;
        }
        kind = kind_of_word(text, (Token){TOKEN_NAME, (int)(start - text), (int)(end - text)});
    } else if (!end) {
        kind = TOKEN_SYMBOL;
        end = skip_symbol(start);
    }
    return (Token){kind, (int)(start - text), (int)(end - text)};
}

bool tokens_is_name(const char *text) {
    Token token = tokens_next(text, 0);
    return token.kind == TOKEN_NAME && token.start == 0 && !text[token.end];
}
