#include "edit/graph/typed_value.h"

static Snippet rounded(double value, int most_places) {
    double size = __builtin_fabs(value);
    int places = int_min(most_places, size < 10 ? 2 : size < 1000 ? 1 : 0);
    Snippet text;
    if (size >= 1e6) {
        text_format(text.text, sizeof text.text, "%.0e", value);
        return text;
    }
    double least = places == 2 ? 0.005 : places == 1 ? 0.05 : 0.5; // so that none reads "-0.00"
    text_format(text.text, sizeof text.text, "%.*f", places, size < least ? 0 : value);
    return text;
}

Snippet typed_value_brief(GraphValue value, const Socket *socket) {
    Snippet text;
    if (socket->kind == PORT_VEC3) {
        for (int places = 1; places >= 0; places--) {
            text_format(text.text, sizeof text.text, "%s,%s,%s", rounded(value.x, places).text,
                        rounded(value.y, places).text, rounded(value.z, places).text);
            if (strlen(text.text) <= 13) {
                break;
            }
        }
        return text;
    }
    if (socket->kind == PORT_BOOL) {
        return typed_value_text(value, PORT_BOOL);
    }
    bool is_angle = text_equal(socket->unit, "°");
    text_format(text.text, sizeof text.text, "%s%s", rounded(value.x, is_angle ? 1 : 2).text,
                is_angle ? "°" : "");
    return text;
}

Snippet typed_value_text(GraphValue value, PortKind kind) {
    Snippet text = text_of_double(value.x);
    if (kind == PORT_BOOL) {
        text_copy(text.text, sizeof text.text, graph_value_is_yes(value) ? "true" : "false");
    } else if (kind == PORT_VEC3) {
        text_format(text.text, sizeof text.text, "%s, %s, %s", text_of_double(value.x).text,
                    text_of_double(value.y).text, text_of_double(value.z).text);
    }
    return text;
}

// In ASCII, with spaces for whatever only parts or decorates the numbers.
static void make_plain(char *out, size_t size, const char *text, bool commas_part) {
    const uint32_t minus = 0x2212, en_dash = 0x2013, degree = 0xb0, hard_space = 0xa0;
    size_t length = 0;
    for (uint32_t letter; (letter = text_next(&text)) && length + 1 < size;) {
        bool is_gap = letter == degree || letter == hard_space ||
                      (letter < 0x80 && strchr(commas_part ? "[](),;\t" : "\t", (int)letter));
        out[length++] = is_gap                                 ? ' '
                        : letter == minus || letter == en_dash ? '-'
                        : letter == ','                        ? '.'
                        : letter < 0x80                        ? (char)letter
                                                               : '?';
    }
    out[length] = '\0';
}

// 1,250 is over a thousand in some countries, and a little over one in others.
static bool is_ambiguous(const char *text) {
    const char *comma = strchr(text, ',');
    return comma && strspn(comma + 1, "0123456789") == 3 &&
           strcspn(text, "123456789") < (size_t)(comma - text);
}

bool typed_value_parse(const char *text, PortKind kind, GraphValue *out, Error *error) {
    if (kind != PORT_VEC3 && is_ambiguous(text)) {
        return error_set(error, "\"%s\" could be two numbers: leave out the comma, or use a point",
                         text_excerpt(text).text);
    }
    char plain[256];
    make_plain(plain, sizeof plain, text, kind == PORT_VEC3);
    double numbers[3] = {0};
    int count = 0, wanted = kind == PORT_VEC3 ? 3 : 1;
    bool is_good = true;
    for (char *word = plain + strspn(plain, " "); *word && is_good; word += strspn(word, " ")) {
        char *start = word;
        word += strcspn(word, " ");
        if (*word) {
            *word++ = '\0';
        }
        is_good = count < wanted && text_to_number(start, &numbers[count++]);
    }
    if (!is_good || count != wanted) {
        return error_set(error, "\"%s\" is not %s", text_excerpt(text).text,
                         wanted == 3 ? "three numbers, such as 0, 4, 12" : "a number");
    }
    *out = (GraphValue){numbers[0], numbers[1], numbers[2]};
    return true;
}
