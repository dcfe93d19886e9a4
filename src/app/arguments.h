// The words of a command line, sorted into a command's operands and options. Options may stand
// anywhere, as "--seed 3" or "--seed=3"; after "--" every word is an operand.
#pragma once

#include "app/command.h"
#include "platform/files.h"

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

struct Arguments {
    ARRAY(const char *) operands;
    ARRAY(GivenOption) options;
    bool json;
    bool help;
    Path data_folder; // --data-dir, or the player's own
};

// The options that every command takes. The last has no name.
extern const Option shared_options[];

// The words must outlive the result, which is to be destroyed even if this fails.
bool arguments_parse(Arguments *out, const Command *command, int count, const char *const *words,
                     Error *error);
void arguments_destroy(Arguments *arguments);

// NULL past the last one.
const char *arguments_operand(const Arguments *arguments, int index);

bool arguments_has(const Arguments *arguments, const char *option);
// The option's value, or NULL if it was not given.
const char *arguments_text(const Arguments *arguments, const char *option);
const char *arguments_nth(const Arguments *arguments, const char *option, int index);

// These leave the value as it is if the option was not given, so set the default first.
bool arguments_number(const Arguments *arguments, const char *option, double min, double max,
                      double *value, Error *error);
bool arguments_integer(const Arguments *arguments, const char *option, int64_t min, int64_t max,
                       int64_t *value, Error *error);
// "1280x720", each from 16 to 8192.
bool arguments_size(const Arguments *arguments, const char *option, int *width, int *height,
                    Error *error);
