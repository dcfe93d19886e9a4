// Users' text: getting it into UTF-8, cleaning it, and finding what a slip was meant to be.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#include <stdarg.h>

// Room for a text of this many UTF-16 units, which is how the formats count length.
#define TEXT_SIZE(units) (3 * (units) + 1)

enum {
    ID_LENGTH = 32
};

// Names a thing within a document: lower-case letters, digits and hyphens.
typedef char Id[ID_LENGTH + 1];

// Appends a file's text to `out` as UTF-8 with no byte order mark. Reads UTF-8 and UTF-16.
bool text_decode(Bytes *out, const void *data, size_t size, Error *error);

// Reads one character and moves past it; 0 at the end. A bad byte reads as U+FFFD.
uint32_t text_next(const char **cursor);
void text_append_character(Bytes *out, uint32_t character);

// Only A to Z change, whatever the locale.
static inline char text_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline char text_upper(char letter) {
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

// Past any colour codes, links and the like that a terminal's text has here; else `text` itself.
const char *text_past_escapes(const char *text);

// Drops those and control characters, trims, and cuts to what TEXT_SIZE gave `size` room for.
void text_clean(char *out, size_t size, const char *text);
// Lower-cases, keeps only a-z, 0-9 and hyphens, and cuts to fit.
void text_clean_id(char *out, size_t size, const char *text);
// Cuts to fit, lower-cases, makes each run of other characters one hyphen, and trims hyphens.
void text_clean_slug(char *out, size_t size, const char *text);

// These cut to fit, never within a character.
void text_copy(char *out, size_t size, const char *text);
void text_format(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void text_format_list(char *out, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

void text_append(Bytes *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

bool text_equal(const char *a, const char *b); // false if either is NULL
bool text_starts_with(const char *text, const char *start);
// Whether the first `length` bytes differ only in capitals. Either may end sooner.
bool text_alike(const char *a, const char *b, size_t length);

// A short value that can be passed straight to printf: text_of_float(0.1f).text
typedef struct {
    char text[TEXT_SIZE(42)];
} Snippet;

// The fewest digits that read back as the same number.
Snippet text_of_float(float value);
Snippet text_of_double(double value);
// Someone's text, cleaned and shortened so that it is safe to put in a one-line message.
Snippet text_excerpt(const char *text);
// An entry of a list as messages name it, counting from 1: "prop 3" for index 2.
Snippet text_numbered(const char *item, int index);
// "a" or "an", by the first letter of the word that follows.
const char *text_article(const char *word);
// The whole of `text` but for outer spaces, as a finite decimal number.
bool text_to_number(const char *text, double *out);

// Finds the likeliest meaning of a misspelt word:
//
//     Guess guess = {.typed = "whel"};
//     for (...) guess_consider(&guess, part->id);
//     error_set(error, "unknown type \"whel\"%s", guess_hint(&guess).text);
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is close
    int distance;
} Guess;

void guess_consider(Guess *guess, const char *word);
Snippet guess_hint(const Guess *guess); // " (did you mean \"wheel\"?)", or nothing
