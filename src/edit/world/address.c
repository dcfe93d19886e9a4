#include "edit/world/address.h"

#include "base/text.h"

#include <string.h>

#define EXAMPLE "such as 192.168.1.20:7777 or https://example.org/town/"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
#define OWNER "owner="

typedef struct {
    char text[ADDRESS_PASTE_LIMIT + 1];
} Line;

// ---- Finding it among whatever came with it

// Quotes and brackets become spaces, and what an input method typed wide becomes narrow.
static uint32_t plain(uint32_t c) {
    c = c >= 0xff01 && c <= 0xff5e ? c - 0xff01 + '!' : c == 0x3002 ? '.' : c;
    bool unseen =
        c == 0x7f || c == 0xfeff || c == 0x2060 || c == 0xad || (c >= 0x200b && c <= 0x200f);
    bool spacing = c <= ' ' || c == 0xa0 || c == 0x3000 || c == 0x202f || c == 0xab || c == 0xbb ||
                   (c >= 0x2018 && c <= 0x201f) || (c < 128 && strchr("\"'`<>()*", (int)c));
    return unseen ? 0 : spacing ? ' ' : c == '\\' ? '/' : c;
}

static Line plain_line(const char *typed) {
    Bytes text = {0};
    for (uint32_t c; text.size < sizeof(Line) && (c = text_next(&typed));) {
        if (plain(c)) {
            text_append_character(&text, plain(c));
        }
    }
    Line line;
    const char *start = text.size ? (const char *)text.data : "";
    text_copy(line.text, sizeof line.text, start + strspn(start, " "));
    bytes_destroy(&text);
    return line;
}

static void trim_end(char *text, const char *dropped) {
    for (size_t length = strlen(text); length && strchr(dropped, text[length - 1]);) {
        text[--length] = '\0';
    }
}

static bool is_letter(char c) {
    return c && strchr(LETTERS, c | 0x20);
}

static void lower(char *text) {
    for (; *text; text++) {
        *text = text_lower(*text);
    }
}

// Cuts `line` down to the address, and gives what follows its scheme.
static char *find(char *line, char *scheme, size_t size) {
    char *mark = strstr(line, "://");
    if (!mark) {
        trim_end(line, " .,;!");
        return line;
    }
    char *start = mark, *rest = mark + 3;
    while (start > line && is_letter(start[-1])) {
        start--;
    }
    text_format(scheme, size, "%.*s", (int)(mark - start), start);
    lower(scheme);
    rest[strcspn(rest, " ")] = '\0';
    char *label_end = strchr(rest, ']'); // of "[http://...](http://...)"
    if (label_end && rest[0] != '[') {
        *label_end = '\0';
    }
    trim_end(rest, ".,;!");
    return rest;
}

void host_address_read_secret(char *out, size_t size, const char *typed) {
    Line line = plain_line(typed);
    char *named = strstr(line.text, OWNER), *secret = named ? named + strlen(OWNER) : line.text;
    secret[named ? strcspn(secret, " &") : strlen(secret)] = '\0';
    trim_end(secret, " .,;");
    text_copy(out, size, secret);
}

bool host_address_is_link(const char *text) {
    const char *fragment = strchr(text, '#');
    HostAddress address;
    return (!fragment || text_starts_with(fragment + 1, OWNER)) && strstr(text, "://") &&
           !strchr(text, '{') && host_address_read(&address, text, NULL);
}

// ---- Its parts

typedef struct {
    char name[ADDRESS_LENGTH + 1], path[ADDRESS_LENGTH + 1];
    int port; // 0 if none is given
} Parts;

static bool read_port(int *out, const char *text, Error *error) {
    text += strspn(text, " :");
    double port = 0;
    if (text[0] &&
        (text[strspn(text, DIGITS)] || !text_to_number(text, &port) || port < 1 || port > 65535)) {
        return error_set(error, "The port \"%s\" is not a number from 1 to 65535.",
                         text_excerpt(text).text);
    }
    *out = (int)port;
    return true;
}

static bool is_four_bytes(const char *name) {
    for (int i = 0; i < 4; i++) {
        int length = (int)strspn(name, DIGITS);
        if (length < 1 || length > 3 || (length == 3 && strncmp(name, "255", 3) > 0) ||
            name[length] != (i < 3 ? '.' : '\0')) {
            return false;
        }
        name += length + 1;
    }
    return true;
}

static bool is_numeric(const char *name) {
    return name[0] == '[' || !name[strspn(name, DIGITS ".")];
}

static bool read_authority(Parts *out, char *text, Error *error) {
    lower(text);
    bool bracketed = text[0] == '[';
    bool sixes = bracketed || (strchr(text, ':') != strrchr(text, ':') && !strchr(text, '.'));
    const char *name = text + bracketed;
    int length = (int)strspn(name, sixes ? DIGITS "abcdef:." : LETTERS DIGITS ".-_");
    const char *rest = name + length + (bracketed && name[length] == ']');
    bool port_follows = rest[0] == ':' || (rest[0] == ' ' && !rest[strspn(rest, DIGITS " :")]);
    if (!length || (bracketed && name[length] != ']') || (rest[0] && !port_follows)) {
        return error_set(error, "\"%s\" is not a computer's name or number. Give an address %s.",
                         text_excerpt(text).text, EXAMPLE);
    }
    text_format(out->name, sizeof out->name, sixes ? "[%.*s]" : "%.*s", length, name);
    trim_end(out->name, ".");
    if (!sixes && is_numeric(out->name) && !is_four_bytes(out->name)) {
        return error_set(error, "\"%s\" should be four numbers up to 255, as in 192.168.1.20:7777.",
                         text_excerpt(out->name).text);
    }
    return read_port(&out->port, rest, error);
}

// A last slash is not counted, as tidying adds one.
static bool check_length(const char *text, Error *error) {
    size_t length = strlen(text);
    return length - (length && text[length - 1] == '/') <= ADDRESS_LENGTH - 16 ||
           error_set(error, "An address has at most %d characters.", ADDRESS_LENGTH - 16);
}

static bool read_parts(Parts *out, char *text, Error *error) {
    text[strcspn(text, "#?")] = '\0';
    text += strspn(text, "/");
    if (!check_length(text, error)) {
        return false;
    }
    char *path = text + strcspn(text, "/"), *last = strrchr(path, '/');
    if (last && text_equal(last, "/index.html")) {
        *last = '\0';
    }
    trim_end(path, "/");
    if (strstr(path, "://")) {
        return error_set(error, "\"%s\" has a second address in it. Give only one.",
                         text_excerpt(text).text);
    }
    for (const char *c = path; *c; c++) {
        if (strchr(" []", *c) || *c & 0x80) {
            return error_set(
                error, "\"%s\" has a space, a bracket or an accent. Copy the link from a browser.",
                text_excerpt(path).text);
        }
    }
    text_format(out->path, sizeof out->path, "%s/", path);
    *path = '\0';
    return read_authority(out, text, error);
}

static void write_url(char *out, size_t size, const char *scheme, const Parts *parts, int port) {
    char digits[8];
    text_format(digits, sizeof digits, ":%d", port);
    text_format(out, size, "%s%s%s%s", scheme, parts->name, port ? digits : "", parts->path);
}

bool host_address_read(HostAddress *out, const char *typed, Error *error) {
    *out = (HostAddress){0};
    if (strlen(typed) > ADDRESS_PASTE_LIMIT) {
        return error_set(error, "That is too long for an address. Give one %s.", EXAMPLE);
    }
    Line line = plain_line(typed);
    char scheme[16] = "", *rest = find(line.text, scheme, sizeof scheme);
    bool secure = text_equal(scheme, "https") || text_equal(scheme, "wss");
    if (!rest[0]) {
        return error_set(error, "Give the host's address, %s.", EXAMPLE);
    }
    if (scheme[0] && !secure && !text_equal(scheme, "http") && !text_equal(scheme, "ws")) {
        return error_set(error, "An address begins with http://, https:// or neither, not %s://.",
                         scheme);
    }
    if (strstr(rest, "#" OWNER)) {
        host_address_read_secret(out->secret, sizeof out->secret, strstr(rest, "#" OWNER));
    }
    Parts parts = {0};
    if (!read_parts(&parts, rest, error)) {
        return false;
    }
    char tidied[sizeof out->text]; // may have gained brackets
    write_url(tidied, sizeof tidied, "", &parts, parts.port);
    if (!check_length(tidied, error)) {
        return false;
    }
    secure |= !scheme[0] && parts.port == 443;
    bool has_path = parts.path[1];
    if (scheme[0] || parts.port) {
        write_url(out->urls[0], sizeof out->urls[0], secure ? "wss://" : "ws://", &parts,
                  parts.port);
    } else {
        // A path is a sign of a proxy, and only a name with a dot can have a certificate.
        bool proxied = strchr(parts.name, '.') && !is_numeric(parts.name);
        int own = proxied && has_path;
        write_url(out->urls[own], sizeof out->urls[0], "ws://", &parts, ADDRESS_USUAL_PORT);
        if (proxied) {
            write_url(out->urls[!own], sizeof out->urls[0], "wss://", &parts, 0);
        }
    }
    const char *shown = secure                                            ? "https://"
                        : scheme[0] && (!parts.port || parts.port == 443) ? "http://"
                                                                          : "";
    write_url(out->text, sizeof out->text, shown, &parts, parts.port);
    trim_end(out->text, has_path ? "" : "/");
    return true;
}
