// Splits Lua into tokens without running or compiling it, so that half-typed text can be coloured,
// indented and completed.
#pragma once

#include <stdbool.h>

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_CONSTANT, // true, false or nil
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_COMMENT,
    TOKEN_SYMBOL,
} TokenKind;

typedef struct {
    TokenKind kind;
    int start, end; // in bytes. A long string or comment may span lines
} Token;

// The first token that starts at or after `from`, which must not be inside one.
Token tokens_next(const char *text, int from);
bool tokens_equal(const char *text, Token token, const char *word);

bool tokens_is_name_letter(char letter);
bool tokens_is_name(const char *text); // a variable could be called this

extern const char *const tokens_keywords[]; // ending with NULL
