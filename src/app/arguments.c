#include "app/arguments.h"

#include "base/text.h"

#include <inttypes.h>

const Option shared_options[] = {
    {"--json", NULL, "print one JSON object on standard output, and nothing else there"},
    {"--data-dir", "DIR", "use this folder in place of the player's save folder"},
    {"--help", NULL, "show this help"},
    {0},
};

// The command's own options and then the shared ones; NULL past the last.
static const Option *option_at(const Command *command, int index) {
    int own = 0;
    while (own < OPTION_LIMIT && command->options[own].name) {
        own++;
    }
    const Option *option = index < own ? &command->options[index] : &shared_options[index - own];
    return option->name ? option : NULL;
}

static const Option *find_option(const Command *command, const char *word, Error *error) {
    char name[64];
    size_t length = strcspn(word, "=");
    text_copy(name, length < sizeof name ? length + 1 : sizeof name, word);

    Guess guess = {.typed = name};
    const Option *option;
    for (int i = 0; (option = option_at(command, i)); i++) {
        if (text_equal(option->name, name)) {
            return option;
        }
        guess_consider(&guess, option->name);
    }
    error_set(error, "unknown option \"%s\"%s", text_excerpt(name).text, guess_hint(&guess).text);
    return NULL;
}

// "-" is standard input and "-3" a number.
static bool looks_like_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !strchr("0123456789.", word[1]);
}

// Takes the option at words[*at], and moves on to its value if that is the next word.
static bool take_option(Arguments *out, const Command *command, int count, const char *const *words,
                        int *at, Error *error) {
    const Option *option = find_option(command, words[*at], error);
    if (!option) {
        return false;
    }
    const char *equals = strchr(words[*at], '=');
    const char *value = equals ? equals + 1 : NULL;
    if (value && !option->value) {
        return error_set(error, "%s takes no value", option->name);
    }
    if (!value && option->value) {
        if (*at + 1 == count || text_starts_with(words[*at + 1], "--")) {
            return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                             option->value);
        }
        value = words[++*at];
    }
    if (value && !option->repeats && arguments_has(out, option->name)) {
        return error_set(error, "%s is given twice", option->name);
    }
    ARRAY_PUSH(&out->options, (GivenOption){option, value});
    return true;
}

// Holds the operands to the command's pattern: "[X]" may be left out and "X..." repeats.
static bool check_operands(const Arguments *arguments, const char *pattern, Error *error) {
    int index = 0;
    while (pattern && *pattern) {
        int length = (int)strcspn(pattern, " ");
        if (index >= arguments->operands.count && pattern[0] != '[') {
            return error_set(error, "%.*s is missing", length, pattern);
        }
        if (length > 3 && memchr(pattern, '.', (size_t)length) &&
            text_starts_with(strchr(pattern, '.'), "...")) {
            return true;
        }
        index++;
        pattern += length + (pattern[length] == ' ');
    }
    const char *extra = arguments_operand(arguments, index);
    return !extra || error_set(error, "\"%s\" is one word too many", text_excerpt(extra).text);
}

static bool check_required(const Arguments *arguments, const Command *command, Error *error) {
    const Option *option;
    for (int i = 0; (option = option_at(command, i)); i++) {
        if (option->required && !arguments_has(arguments, option->name)) {
            return error_set(error, "%s %s is missing", option->name, option->value);
        }
    }
    return true;
}

// A document may be named with more after it, as "pack.json#3" is.
static bool names_file(const char *word, const Path *file) {
    Path path = path_resolved("", word);
    size_t length = strlen(file->text);
    return text_starts_with(path.text, file->text) && strchr("#", path.text[length]);
}

static bool check_output(const Arguments *arguments, const GivenOption *output, Error *error) {
    Path file = path_resolved("", output->value);
    bool is_read = false;
    ARRAY_EACH (operand, &arguments->operands) {
        is_read = is_read || names_file(*operand, &file);
    }
    ARRAY_EACH (given, &arguments->options) {
        is_read =
            is_read || (given->value && !given->option->writes && names_file(given->value, &file));
    }
    return !is_read || path_kind(output->value) != PATH_FILE ||
           error_set(error, "%s would write over %s, which this command reads",
                     output->option->name, text_excerpt(path_name(output->value)).text);
}

static bool check_outputs(const Arguments *arguments, Error *error) {
    ARRAY_EACH (given, &arguments->options) {
        if (given->option->writes && !check_output(arguments, given, error)) {
            return false;
        }
    }
    return true;
}

static bool asks_for_help(int count, const char *const *words) {
    for (int i = 0; i < count && !text_equal(words[i], "--"); i++) {
        if (text_equal(words[i], "--help") || text_equal(words[i], "-h")) {
            return true;
        }
    }
    return false;
}

bool arguments_parse(Arguments *out, const Command *command, int count, const char *const *words,
                     Error *error) {
    *out = (Arguments){.help = asks_for_help(count, words)};
    if (out->help) {
        return true; // whatever else is wrong with the line
    }
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || !looks_like_option(words[at])) {
            ARRAY_PUSH(&out->operands, words[at]);
        } else if (text_equal(words[at], "--")) {
            options_ended = true;
        } else if (!take_option(out, command, count, words, &at, error)) {
            return false;
        }
    }
    const char *data_folder = arguments_text(out, "--data-dir");
    if (data_folder && !*data_folder) {
        return error_set(error, "--data-dir is empty");
    }
    out->data_folder = data_folder ? path_join(data_folder, "") : folder_for_data();
    out->json = arguments_has(out, "--json");
    return check_operands(out, command->operands, error) && check_required(out, command, error) &&
           check_outputs(out, error);
}

void arguments_destroy(Arguments *arguments) {
    ARRAY_FREE(&arguments->operands);
    ARRAY_FREE(&arguments->options);
}

const char *arguments_operand(const Arguments *arguments, int index) {
    return index < arguments->operands.count ? arguments->operands.items[index] : NULL;
}

static const GivenOption *find_given(const Arguments *arguments, const char *option, int index) {
    for (int i = 0; i < arguments->options.count; i++) {
        const GivenOption *given = &arguments->options.items[i];
        if (text_equal(given->option->name, option) && index-- == 0) {
            return given;
        }
    }
    return NULL;
}

bool arguments_has(const Arguments *arguments, const char *option) {
    return find_given(arguments, option, 0) != NULL;
}

const char *arguments_nth(const Arguments *arguments, const char *option, int index) {
    const GivenOption *given = find_given(arguments, option, index);
    return given ? given->value : NULL;
}

const char *arguments_text(const Arguments *arguments, const char *option) {
    return arguments_nth(arguments, option, 0);
}

bool arguments_number(const Arguments *arguments, const char *option, double min, double max,
                      double *value, Error *error) {
    const char *text = arguments_text(arguments, option);
    double number;
    if (!text) {
        return true;
    }
    if (!text_to_number(text, &number) || number < min || number > max) {
        return error_set(error, "%s must be a number from %g to %g, not \"%s\"", option, min, max,
                         text_excerpt(text).text);
    }
    *value = number;
    return true;
}

// Reads a whole number and moves past it. Doubles would round a large seed.
static bool take_integer(const char **text, int64_t min, int64_t max, int64_t *out) {
    bool negative = **text == '-';
    const char *digits = *text + (negative || **text == '+');
    int64_t value = 0;
    for (*text = digits; **text >= '0' && **text <= '9'; ++*text) {
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, **text - '0', &value)) {
            return false;
        }
    }
    *out = negative ? -value : value;
    return *text > digits && *out >= min && *out <= max;
}

bool arguments_integer(const Arguments *arguments, const char *option, int64_t min, int64_t max,
                       int64_t *value, Error *error) {
    const char *text = arguments_text(arguments, option);
    const char *rest = text;
    int64_t number;
    if (!text) {
        return true;
    }
    if (!take_integer(&rest, min, max, &number) || *rest) {
        return error_set(error,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                         option, min, max, text_excerpt(text).text);
    }
    *value = number;
    return true;
}

static bool take_times_sign(const char **text) {
    static const char *const signs[] = {"x", "X", "×"};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (text_starts_with(*text, signs[i])) {
            *text += strlen(signs[i]);
            return true;
        }
    }
    return false;
}

bool arguments_size(const Arguments *arguments, const char *option, int *width, int *height,
                    Error *error) {
    enum {
        SMALLEST = 16,
        LARGEST = 8192
    };
    const char *text = arguments_text(arguments, option);
    const char *rest = text;
    int64_t across, down;
    if (!text) {
        return true;
    }
    if (!take_integer(&rest, SMALLEST, LARGEST, &across) || !take_times_sign(&rest) ||
        !take_integer(&rest, SMALLEST, LARGEST, &down) || *rest) {
        return error_set(error, "%s must be like 1280x720, each from %d to %d, not \"%s\"", option,
                         SMALLEST, LARGEST, text_excerpt(text).text);
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}
