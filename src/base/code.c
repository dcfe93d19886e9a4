// Ours:  BOLT 1 L  LLLL  BBB...  CCCCCC
//        The length of the deflated JSON; that JSON, each 8 bytes as 11 digits; and a CRC-32 of the
//        six letters and the deflated JSON. The length is what tells the code from the words after
//        it, and a cut code from a whole one.
// Older: CTP1 z|j BBB...
//        Base64url of JSON, deflated or plain. Both of those end themselves.

#include "base/code.h"

#include "base/array.h"
#include "base/deflate.h"
#include "base/text.h"

#define OWN_MARK "BOLT"
#define DAMAGED "this code is damaged: "

enum {
    OWN_VERSION = '1',
    HEADER_SIZE = 6,
    LENGTH_DIGITS = 4,
    CHECKSUM_DIGITS = 6,
    GROUP_SIZE = 8,
    // Words such as BOLT1L may stand before the real code, but a page of them is not a paste.
    ATTEMPT_LIMIT = 8,
};

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
static const char kind_letters[DOCUMENT_KIND_COUNT + 1] = "LMPCWRSZ";
// How many digits of base 62, the first 62 of base64's, hold so many bytes.
static const int digits_for[GROUP_SIZE + 1] = {0, 2, 3, 5, 6, 7, 9, 10, 11};

typedef struct {
    const char *mark; // its version digit follows
    DocumentKind kind;
    const char *envelope;
    size_t length_limit;
} OlderFormat;

static const OlderFormat older_formats[] = {
    {"CTP", DOCUMENT_LEVEL, "level", 65536},
    {"CTPK", DOCUMENT_PACK, "pack", 24000},
    {"CTPW", DOCUMENT_WORLD, NULL, 409600},
};

// The value of the next digit of `base`, or -1 at the end. Whatever is not such a digit was put
// there by wrapping or quoting.
static int next_digit(const char **cursor, int base) {
    while (**cursor) {
        char letter = *(*cursor)++;
        const char *found = strchr(base64, letter == '+' ? '-' : letter == '/' ? '_' : letter);
        if (found && found - base64 < base) {
            return (int)(found - base64);
        }
    }
    return -1;
}

static char next_letter(const char **cursor) {
    int digit = next_digit(cursor, 62);
    return (char)(digit < 0 ? 0 : base64[digit]);
}

static bool inflate_payload(Bytes *json, const Bytes *packed, size_t limit, size_t *used,
                            Error *error) {
    Inflation result = inflate_bytes(json, packed->data, packed->size, limit, used);
    if (result == INFLATE_TOO_LARGE) {
        return error_set(error, "this code is too large: it unpacks to more than %d KiB",
                         (int)(limit >> 10));
    }
    return result == INFLATED || error_set(error, DAMAGED "part of it is missing or changed");
}

static bool parse_payload(Document *out, const uint8_t *json, size_t size, Error *error) {
    out->root = json_parse(json, size, NULL);
    return json_type(out->root) == JSON_OBJECT ||
           error_set(error, DAMAGED "part of it is missing or changed");
}

// ---- Ours ----

static void write_base62(Bytes *out, uint64_t value, int digits) {
    uint8_t *text = bytes_extend(out, (size_t)digits);
    for (int i = digits - 1; i >= 0; i--, value /= 62) {
        text[i] = (uint8_t)base64[value % 62];
    }
}

static bool read_base62(const char **cursor, int digits, uint64_t *out) {
    *out = 0;
    for (int i = 0; i < digits; i++) {
        int digit = next_digit(cursor, 62);
        if (digit < 0) {
            return false;
        }
        *out = *out * 62 + (uint64_t)digit;
    }
    return true;
}

static uint32_t own_checksum(const void *header, const Bytes *packed) {
    return checksum_bytes(checksum_bytes(0, header, HEADER_SIZE), packed->data, packed->size);
}

bool code_write(Bytes *out, DocumentKind kind, const Json *root, Error *error) {
    Bytes json = {0}, packed = {0};
    json_write(&json, root, JSON_COMPACT);
    bool fits = json.size <= CODE_INFLATED_LIMIT;
    if (fits) {
        size_t start = out->size;
        deflate_bytes(&packed, json.data, json.size);
        text_append(out, OWN_MARK "%c%c", OWN_VERSION, kind_letters[kind]);
        write_base62(out, packed.size, LENGTH_DIGITS);
        for (size_t at = 0; at < packed.size; at += GROUP_SIZE) {
            size_t size = packed.size - at < GROUP_SIZE ? packed.size - at : GROUP_SIZE;
            uint64_t group = 0;
            memcpy(&group, packed.data + at, size);
            write_base62(out, group, digits_for[size]);
        }
        write_base62(out, own_checksum(out->data + start, &packed), CHECKSUM_DIGITS);
    }
    bytes_destroy(&json);
    bytes_destroy(&packed);
    return fits || error_set(error, "this %s is over %d MiB, too large for a code; share the file",
                             document_kind_name(kind), CODE_INFLATED_LIMIT >> 20);
}

static bool unpack_own(Bytes *packed, const char *header, const char *cursor, Error *error) {
    uint64_t length = 0, group = 0, checksum = 0;
    bool whole = read_base62(&cursor, LENGTH_DIGITS, &length), sound = true;
    bytes_extend(packed, 0);
    while (whole && packed->size < length) {
        size_t size =
            length - packed->size < GROUP_SIZE ? (size_t)length - packed->size : GROUP_SIZE;
        whole = read_base62(&cursor, digits_for[size], &group);
        sound = sound && (size == GROUP_SIZE || group >> (8 * size) == 0);
        bytes_append(packed, &group, size);
    }
    if (!whole || !read_base62(&cursor, CHECKSUM_DIGITS, &checksum)) {
        return error_set(error, DAMAGED "it is cut short; copy the whole of it");
    }
    return (sound && checksum == own_checksum(header, packed)) ||
           error_set(error, DAMAGED "part of it is missing or changed");
}

static bool read_own(Document *out, const char *cursor, Error *error) {
    char header[HEADER_SIZE + 1] = OWN_MARK;
    header[4] = next_letter(&cursor);
    header[5] = next_letter(&cursor);
    if (!header[5]) {
        return error_set(error, DAMAGED "it is cut short; copy the whole of it");
    }
    const char *letter = strchr(kind_letters, header[5]);
    if (header[4] != OWN_VERSION || !letter) {
        return error_set(error, "this code (%s) is from a newer version of Boltyard", header);
    }
    out->kind = (DocumentKind)(letter - kind_letters);
    Bytes packed = {0}, json = {0};
    size_t used = 0;
    bool read = unpack_own(&packed, header, cursor, error) &&
                inflate_payload(&json, &packed, CODE_INFLATED_LIMIT, &used, error) &&
                parse_payload(out, json.data, json.size, error);
    bytes_destroy(&packed);
    bytes_destroy(&json);
    return read;
}

// ---- The older ones ----

static size_t older_length(const OlderFormat *format, size_t payload_size) {
    return strlen(format->mark) + 2 + (4 * payload_size + 2) / 3;
}

static bool older_fits(const OlderFormat *format, size_t payload_size, Error *error) {
    return older_length(format, payload_size) <= format->length_limit ||
           error_set(error, "this code is too large: a %s1 code has at most %d characters",
                     format->mark, (int)format->length_limit);
}

static void write_base64(Bytes *out, const Bytes *payload) {
    for (size_t bit = 0; bit < 8 * payload->size; bit += 6) {
        // A NUL follows the last byte.
        unsigned pair = (unsigned)payload->data[bit / 8] << 8 | payload->data[bit / 8 + 1];
        bytes_append(out, &base64[pair >> (10 - bit % 8) & 63], 1);
    }
}

static void read_base64(Bytes *out, const char *cursor) {
    uint32_t bits = 0;
    int count = 0;
    bytes_extend(out, 0);
    for (int digit = next_digit(&cursor, 64); digit >= 0; digit = next_digit(&cursor, 64)) {
        bits = (bits & 0xff) << 6 | (uint32_t)digit;
        count += 6;
        if (count >= 8) {
            count -= 8;
            *bytes_extend(out, 1) = (uint8_t)(bits >> count);
        }
    }
}

bool code_write_ctp(Bytes *out, DocumentKind kind, const Json *root, Error *error) {
    const OlderFormat *format = NULL;
    for (int i = 0; i < COUNT_OF(older_formats); i++) {
        format = older_formats[i].kind == kind ? &older_formats[i] : format;
    }
    if (!format) {
        return error_set(error, "the older format has no code for a %s", document_kind_name(kind));
    }
    Bytes json = {0}, packed = {0};
    if (format->envelope) {
        text_append(&json, "{\"v\":1,\"%s\":", format->envelope);
    }
    json_write(&json, root, JSON_COMPACT);
    bytes_append_text(&json, format->envelope ? "}" : "");
    deflate_bytes(&packed, json.data, json.size);
    const Bytes *payload = packed.size < json.size ? &packed : &json;
    bool fits = older_fits(format, payload->size, error) &&
                (json.size <= CODE_CTP_INFLATED_LIMIT ||
                 error_set(error, "this %s is too large for a %s1 code", document_kind_name(kind),
                           format->mark));
    if (fits) {
        text_append(out, "%s1%c", format->mark, payload == &packed ? 'z' : 'j');
        write_base64(out, payload);
    }
    bytes_destroy(&json);
    bytes_destroy(&packed);
    return fits;
}

static bool read_older(Document *out, const OlderFormat *format, const char *cursor, Error *error) {
    char version = next_letter(&cursor);
    char packing = next_letter(&cursor);
    if (!packing) {
        return error_set(error, DAMAGED "it is cut short; copy the whole of it");
    }
    if (version != '1' || (packing != 'z' && packing != 'j' && format->kind != DOCUMENT_WORLD)) {
        return error_set(error, "this code (%s%c%c) is from a newer version of its format",
                         format->mark, version, packing);
    }
    out->kind = format->kind;
    Bytes payload = {0}, json = {0};
    read_base64(&payload, cursor);
    size_t used = 0;
    bool read = true;
    if (packing == 'z') {
        read = inflate_payload(&json, &payload, CODE_CTP_INFLATED_LIMIT, &used, error);
    } else {
        used = json_span((const char *)payload.data, payload.size);
        bytes_append(&json, payload.data, used);
    }
    read = read && older_fits(format, used, error) &&
           parse_payload(out, json.data, json.size, error) &&
           document_unwrap(&out->root, format->envelope, error);
    bytes_destroy(&payload);
    bytes_destroy(&json);
    return read;
}

// ---- Finding one ----

// Where the version digit is, if `mark` and a digit stand at `text`. A line may break within them.
static const char *past_mark(const char *text, const char *mark) {
    for (; *mark; mark++) {
        if (*text != *mark) {
            return NULL;
        }
        text += 1 + strspn(text + 1, " \t\r\n>");
    }
    return *text >= '1' && *text <= '9' ? text : NULL;
}

typedef struct {
    const char *version; // NULL if there is no code
    const OlderFormat *older;
} Find;

static Find find_code(const char *text) {
    for (text = strpbrk(text, "BC"); text; text = strpbrk(text + 1, "BC")) {
        Find find = {past_mark(text, OWN_MARK), NULL};
        for (int i = 0; i < COUNT_OF(older_formats) && !find.version; i++) {
            find = (Find){past_mark(text, older_formats[i].mark), &older_formats[i]};
        }
        if (find.version) {
            return find;
        }
    }
    return (Find){0};
}

bool code_is_in(const char *text) {
    return find_code(text).version != NULL;
}

bool code_read(Document *out, const char *text, Error *error) {
    *out = (Document){0};
    Error cause = {"there is no share code here"};
    // Of several that fail, the longest word is the code, and the others are talk about it.
    size_t longest = 0;
    Find find = find_code(text);
    for (int attempt = 0; find.version && attempt < ATTEMPT_LIMIT; attempt++) {
        size_t length = strspn(find.version, base64);
        Error *told = length > longest ? &cause : NULL;
        longest = length > longest ? length : longest;
        if (find.older ? read_older(out, find.older, find.version, told)
                       : read_own(out, find.version, told)) {
            return true;
        }
        document_destroy(out);
        find = find_code(find.version);
    }
    return error_set(error, "%s", cause.message);
}
