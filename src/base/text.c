#include "base/text.h"

#include "base/array.h"
#include "base/scalar.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    REPLACEMENT = 0xfffd,
    BYTE_ORDER_MARK = 0xfeff,
    LAST_CHARACTER = 0x10ffff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    PAST_SURROGATES = 0xe000,
    PAST_ONE_UNIT = 0x10000,
};

// ---- Characters ----

uint32_t text_next(const char **cursor) {
    static const uint32_t least[] = {0, 0x80, 0x800, PAST_ONE_UNIT};
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (bytes[0] < 0x80) {
        *cursor += bytes[0] != 0;
        return bytes[0];
    }
    *cursor += 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return REPLACEMENT;
    }
    int following = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[following] || character > LAST_CHARACTER ||
        (character >= HIGH_SURROGATE && character < PAST_SURROGATES)) {
        return REPLACEMENT;
    }
    *cursor += following;
    return character;
}

void text_append_character(Bytes *out, uint32_t character) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= PAST_ONE_UNIT);
    uint8_t *bytes = bytes_extend(out, (size_t)following + 1);
    for (int i = following; i > 0; i--) {
        bytes[i] = (uint8_t)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    bytes[0] = (uint8_t)(leads[following] | character);
}

// ---- Files ----

static bool decode_utf16(Bytes *out, const uint8_t *data, size_t size, int high_byte,
                         Error *error) {
    if (size % 2) {
        return error_set(error, "the text is cut short in the middle of a character");
    }
    uint32_t high = 0;
    for (size_t i = 0; i < size; i += 2) {
        uint32_t unit = (uint32_t)data[i + (size_t)high_byte] << 8 | data[i + (size_t)!high_byte];
        if (unit >= LOW_SURROGATE && unit < PAST_SURROGATES) {
            text_append_character(out, high ? PAST_ONE_UNIT + ((high - HIGH_SURROGATE) << 10) +
                                                  (unit - LOW_SURROGATE)
                                            : REPLACEMENT);
            high = 0;
        } else if (unit >= HIGH_SURROGATE && unit < LOW_SURROGATE) {
            high = unit;
        } else {
            text_append_character(out, unit);
            high = 0;
        }
    }
    return true;
}

// Whether the text stops before the character that begins it is complete.
static bool ends_within_character(const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t length = 1;
    while ((bytes[length] & 0xc0) == 0x80) {
        length++;
    }
    return bytes[0] >= 0xc2 && !bytes[length] &&
           length < 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
}

static bool check_utf8(const char *text, size_t size, Error *error) {
    if (memchr(text, 0, size)) {
        return error_set(error, "this is not a text file");
    }
    int line = 1;
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        uint32_t character = text_next(&cursor);
        line += character == '\n';
        if (character == REPLACEMENT && cursor == start + 1) {
            return error_set(error, "line %d: %s", line,
                             ends_within_character(start)
                                 ? "the text is cut short in the middle of a character"
                                 : "this is not UTF-8 text; save the file as UTF-8");
        }
    }
    return true;
}

bool text_decode(Bytes *out, const void *data, size_t size, Error *error) {
    const uint8_t *bytes = data;
    size_t start = out->size;
    bytes_extend(out, 0);
    // Without a mark, UTF-16 shows by the zero byte beside its first, ASCII, character.
    bool little = size >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]));
    bool big = size >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]));
    if (!little && !big) {
        bytes_append(out, data, size);
    } else if (!decode_utf16(out, bytes, size, little, error)) {
        return false;
    }
    char *text = (char *)out->data + start;
    const char *rest = text;
    for (const char *cursor = text; text_next(&cursor) == BYTE_ORDER_MARK;) {
        rest = cursor;
    }
    out->size -= (size_t)(rest - text);
    memmove(text, rest, out->size - start + 1);
    return check_utf8(text, out->size - start, error);
}

// ---- Cleaning ----

static bool is_control(uint32_t character) {
    return character < 32 || (character >= 127 && character < 160);
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == 0xa0 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x2028 || character == 0x2029 || character == 0x202f ||
           character == 0x3000 || character == BYTE_ORDER_MARK;
}

static const char *past_bytes(const char *text, char least, char most) {
    while (*text >= least && *text <= most) {
        text++;
    }
    return text;
}

// ESC [ has parameters and a final letter. ESC ] has a text, which a bell or ESC \ ends. One that
// is cut short is no escape, so that no words are lost with it.
static const char *past_escape(const char *text) {
    if (text_starts_with(text, "\x1b[")) {
        const char *last = past_bytes(text + 2, ' ', '?');
        return *last >= '@' && *last <= '~' ? last + 1 : text;
    }
    if (text_starts_with(text, "\x1b]")) {
        const char *last = text + 2 + strcspn(text + 2, "\a\x1b\n");
        return *last == '\a' ? last + 1 : text_starts_with(last, "\x1b\\") ? last + 2 : text;
    }
    return text_starts_with(text, "\x1b(B") ? text + 3 : text; // with which `tput sgr0` begins
}

const char *text_past_escapes(const char *text) {
    while (*text == '\x1b' && past_escape(text) != text) {
        text = past_escape(text);
    }
    return text;
}

void text_clean(char *out, size_t size, const char *text) {
    size_t room = (size - 1) / 3, length = 0, trimmed = 0;
    for (const char *cursor = text_past_escapes(text); *cursor;
         cursor = text_past_escapes(cursor)) {
        const char *start = cursor;
        uint32_t character = text_next(&cursor);
        bool bad_byte = character == REPLACEMENT && cursor == start + 1;
        if (bad_byte || is_control(character) || (length == 0 && is_space(character))) {
            continue;
        }
        size_t units = character >= PAST_ONE_UNIT ? 2 : 1;
        if (units > room) {
            break;
        }
        room -= units;
        memmove(out + length, start, (size_t)(cursor - start));
        length += (size_t)(cursor - start);
        trimmed = is_space(character) ? trimmed : length;
    }
    memset(out + trimmed, 0, size - trimmed);
}

static bool fits_an_id(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
}

void text_clean_id(char *out, size_t size, const char *text) {
    size_t length = 0;
    for (; *text && length + 1 < size; text++) {
        if (fits_an_id(text_lower(*text))) {
            out[length++] = text_lower(*text);
        }
    }
    memset(out + length, 0, size - length);
}

void text_clean_slug(char *out, size_t size, const char *text) {
    size_t length = 0;
    bool in_run = false;
    for (size_t read = 1; *text && read < size; read++) {
        uint32_t character = text_next(&text);
        char letter = text_lower((char)(character < 0x80 ? character : ' '));
        bool fits = fits_an_id(letter);
        if ((fits || !in_run) && (length > 0 || (fits && letter != '-'))) {
            out[length++] = (char)(fits ? letter : '-');
        }
        in_run = !fits;
    }
    while (length > 0 && out[length - 1] == '-') {
        length--;
    }
    memset(out + length, 0, size - length);
}

// ---- Copying and formatting ----

// Ends a text of `length` bytes, less any character that the cut went through.
static void end_on_a_whole_character(char *text, size_t length) {
    text[length] = 0;
    size_t start = length;
    while (start > 0 && ((uint8_t)text[start - 1] & 0xc0) == 0x80) {
        start--;
    }
    if (start > 0 && (uint8_t)text[start - 1] >= 0xc0) {
        const char *cursor = text + start - 1;
        text_next(&cursor);
        if (cursor == text + start) {
            text[start - 1] = 0;
        }
    }
}

void text_copy(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    length = length < size ? length : size - 1;
    memmove(out, text, length); // NOLINT(bugprone-not-null-terminated-result): ended below
    end_on_a_whole_character(out, length);
}

void text_format_list(char *out, size_t size, const char *format, va_list arguments) {
    int length = vsnprintf(out, size, format, arguments);
    if (length >= 0 && (size_t)length >= size) {
        end_on_a_whole_character(out, size - 1);
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

void text_append(Bytes *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)int_max(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);
    va_start(arguments, format);
    (void)vsnprintf((char *)bytes_extend(out, length), length + 1, format, arguments);
    va_end(arguments);
}

bool text_equal(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_alike(const char *a, const char *b, size_t length) {
    size_t same = 0;
    while (same < length && a[same] && text_lower(a[same]) == text_lower(b[same])) {
        same++;
    }
    return same == length || a[same] == b[same];
}

const char *text_article(const char *word) {
    return *word && strchr("aeiou", text_lower(*word)) ? "an" : "a";
}

Snippet text_excerpt(const char *text) {
    Snippet excerpt;
    char longer[TEXT_SIZE(41)];
    text_clean(longer, sizeof longer, text);
    text_clean(excerpt.text, TEXT_SIZE(39), text);
    if (!text_equal(excerpt.text, longer)) {
        memcpy(excerpt.text + strlen(excerpt.text), "...", sizeof "...");
    }
    return excerpt;
}

// ---- Numbers ----

// Starting at the digits that the type always holds keeps whole numbers out of exponent form.
static Snippet shortest(double value, bool single) {
    Snippet number;
    for (int digits = single ? 6 : 15; digits <= 17; digits++) {
        text_format(number.text, sizeof number.text, "%.*g", digits, value == 0 ? 0 : value);
        double read = strtod(number.text, NULL);
        if (single ? (float)read == (float)value : read == value) {
            break;
        }
    }
    return number;
}

Snippet text_of_float(float value) {
    return shortest(value, true);
}

// Most numbers in a document are small and whole, and printf is slow.
static Snippet text_of_whole(int32_t value) {
    Snippet number;
    char *end = number.text + 1 + (value < 0);
    for (int32_t rest = value / 10; rest; rest /= 10) {
        end++;
    }
    number.text[0] = '-';
    *end = '\0';
    int32_t rest = value < 0 ? -value : value;
    do {
        *--end = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    return number;
}

Snippet text_of_double(double value) {
    bool is_whole = value > -1e9 && value < 1e9 && value == (int32_t)value;
    return is_whole ? text_of_whole((int32_t)value) : shortest(value, false);
}

Snippet text_numbered(const char *item, int index) {
    Snippet snippet;
    text_format(snippet.text, sizeof snippet.text, "%s %d", item, index + 1);
    return snippet;
}

bool text_to_number(const char *text, double *out) {
    if (text[strspn(text, " \t\r\n+-.0123456789eE")]) {
        return false;
    }
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || end[strspn(end, " \t\r\n")] || !__builtin_isfinite(value)) {
        return false;
    }
    *out = value;
    return true;
}

// ---- Guessing ----

enum {
    GUESS_LENGTH_LIMIT = 48
};

// Letters added, dropped, changed or swapped with a neighbour, ignoring case.
static int slips_between(const char *a, int a_length, const char *b, int b_length) {
    uint8_t slips[GUESS_LENGTH_LIMIT + 1][GUESS_LENGTH_LIMIT + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = int_min(slips[i - 1][j], slips[i][j - 1]) + 1;
                best = int_min(best, slips[i - 1][j - 1] +
                                         (text_lower(a[i - 1]) != text_lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = int_min(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = (uint8_t)best;
        }
    }
    return slips[a_length][b_length];
}

void guess_consider(Guess *guess, const char *word) {
    size_t typed_length = strlen(guess->typed), length = strlen(word);
    if (typed_length > GUESS_LENGTH_LIMIT || length > GUESS_LENGTH_LIMIT ||
        typed_length > length + 2 || length > typed_length + 2) {
        return;
    }
    int distance = slips_between(guess->typed, (int)typed_length, word, (int)length);
    int allowed = (length > 2) + (length > 5);
    if (distance <= allowed && (!guess->best || distance < guess->distance)) {
        guess->best = word;
        guess->distance = distance;
    }
}

Snippet guess_hint(const Guess *guess) {
    Snippet hint = {""};
    if (guess->best) {
        text_format(hint.text, sizeof hint.text, " (did you mean \"%s\"?)", guess->best);
    }
    return hint;
}
