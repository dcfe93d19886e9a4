// Reads a step from its line. It needs no window.

#include "app/ui_script/step.h"
#include "base/text.h"

enum {
    LONGEST_WAIT = 3600 // seconds
};

static const struct {
    const char *name, *usage;
    // A letter for each: target, button, chord of keys, gamepad control, number, seconds, or the
    // rest of the line as text.
    const char *operands;
} forms[STEP_KIND_COUNT] = {
    [STEP_CLICK] = {"click", "ID [right|middle]", "tb"},
    [STEP_CLICK_AT] = {"click-at", "X Y [right|middle]", "tb"},
    [STEP_MOVE] = {"move", "X Y", "t"},
    [STEP_DRAG] = {"drag", "X1 Y1 X2 Y2 [right|middle]", "ttb"},
    [STEP_WHEEL] = {"wheel", "N", "n"},
    [STEP_KEY] = {"key", "KEY", "k"},
    [STEP_DOWN] = {"down", "KEY", "k"},
    [STEP_UP] = {"up", "KEY", "k"},
    [STEP_PAD] = {"pad", "CONTROL VALUE", "gn"},
    [STEP_TAP] = {"tap", "ID", "t"},
    [STEP_TOUCH] = {"touch", "X Y FINGER", "tn"},
    [STEP_LIFT] = {"lift", "FINGER", "n"},
    [STEP_TYPE] = {"type", "TEXT", "r"},
    [STEP_PASTE] = {"paste", "TEXT", "r"},
    [STEP_DROP] = {"drop", "FILE", "r"},
    [STEP_WAIT] = {"wait", "SECONDS", "s"},
    [STEP_SHOT] = {"shot", "FILE.png", "r"},
    [STEP_EXPECT] = {"expect", "TEXT", "r"},
    [STEP_EXPECT_NOT] = {"expect-not", "TEXT", "r"},
    [STEP_UNTIL] = {"until", "TEXT", "r"},
    [STEP_CLIPBOARD] = {"clipboard", "FILE", "r"},
    [STEP_DUMP] = {"dump", "", ""},
};

static WidgetId word_at(const char *text, size_t length) {
    WidgetId word;
    text_format(word.text, sizeof word.text, "%.*s", (int)length, text);
    return word;
}

static WidgetId next_word(const char **cursor) {
    size_t length = strcspn(*cursor, " \t");
    WidgetId word = word_at(*cursor, length);
    *cursor += length;
    *cursor += strspn(*cursor, " \t");
    return word;
}

static bool read_number(const char **cursor, float low, float high, float *out, Error *error) {
    WidgetId word = next_word(cursor);
    double number = 0;
    if (!text_to_number(word.text, &number) || number < low || number > high) {
        return error_set(error, "\"%s\" is not a number from %s to %s",
                         text_excerpt(word.text).text, text_of_float(low).text,
                         text_of_float(high).text);
    }
    *out = (float)number;
    return true;
}

static bool read_target(const char **cursor, Target *target, Error *error) {
    const float farthest = 100000;
    if (!strchr("+-.0123456789", **cursor)) {
        target->id = next_word(cursor);
        return true;
    }
    return read_number(cursor, -farthest, farthest, &target->point.x, error) &&
           read_number(cursor, -farthest, farthest, &target->point.y, error);
}

static bool read_choice(const char **cursor, const char *const *names, const char *what, int *out,
                        Error *error) {
    WidgetId word = next_word(cursor);
    Guess guess = {.typed = word.text};
    for (*out = 0; names[*out]; ++*out) {
        if (text_equal(names[*out], word.text)) {
            return true;
        }
        guess_consider(&guess, names[*out]);
    }
    return error_set(error, "unknown %s \"%s\"%s", what, text_excerpt(word.text).text,
                     guess_hint(&guess).text);
}

static bool read_chord(const char **cursor, Key *keys, Error *error) {
    WidgetId chord = next_word(cursor);
    const char *rest = chord.text;
    for (int i = 0; *rest; i++) {
        size_t length = strcspn(rest, "+");
        WidgetId name = word_at(rest, length);
        if (i == STEP_KEY_LIMIT) {
            return error_set(error, "at most %d keys can be pressed together", STEP_KEY_LIMIT);
        }
        keys[i] = key_from_typed(name.text);
        if (keys[i] == KEY_NONE) {
            return error_set(error, "unknown key \"%s\"", text_excerpt(name.text).text);
        }
        rest += length + (rest[length] == '+');
    }
    return true;
}

static bool read_operand(Step *step, const char *letter, const char **cursor, Error *error) {
    static const char *const buttons[] = {"left", "middle", "right", NULL};
    static const char *const pads[PAD_CONTROL_COUNT + 1] = {
        "left-x", "left-y", "right-x", "right-y", "left-trigger", "right-trigger",
        "south",  "east",   "west",    "north",   "left-bumper",  "right-bumper",
        "back",   "start",  "up",      "down",    "left",         "right"};
    int choice = 0;
    bool read = true;
    switch (*letter) {
    case 't':
        return read_target(cursor, &step->targets[letter - forms[step->kind].operands], error);
    case 'b':
        read = read_choice(cursor, buttons, "button", &choice, error);
        step->button = (MouseButton)choice;
        return read;
    case 'g':
        read = read_choice(cursor, pads, "gamepad control", &choice, error);
        step->pad = (PadControl)choice;
        return read;
    case 'k':
        return read_chord(cursor, step->keys, error);
    case 'n':
        return read_number(cursor, -1000, 1000, &step->number, error);
    case 's':
        return read_number(cursor, 0, LONGEST_WAIT, &step->number, error);
    default:
        step->text = *cursor;
        *cursor += strlen(*cursor);
        return true;
    }
}

bool step_read(Step *out, const char *line, Error *error) {
    *out = (Step){0};
    if (!line[0] || line[0] == '#') {
        return true;
    }
    const char *names[STEP_KIND_COUNT] = {0};
    for (int kind = STEP_NONE + 1; kind < STEP_KIND_COUNT; kind++) {
        names[kind - 1] = forms[kind].name;
    }
    int index = 0;
    if (!read_choice(&line, names, "step", &index, error)) {
        return false;
    }
    out->kind = (StepKind)(index + 1);
    const char *letter = forms[out->kind].operands;
    for (; *letter && *line; letter++) {
        if (!read_operand(out, letter, &line, error)) {
            return false;
        }
    }
    if (*line || (*letter && *letter != 'b')) {
        return error_set(error, "write it as: %s %s", forms[out->kind].name,
                         forms[out->kind].usage);
    }
    return true;
}
