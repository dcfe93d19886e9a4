// What a command of the command line is. To add one, describe it in a file of commands/, and name
// it in commands/table.inc. Parsing, --help, --json and --data-dir come with that.
//
//     const Command shot_command = {
//         .name = "shot",
//         .operands = "DOC",
//         .summary = "Draws a picture of a level or a machine",
//         .example = "boltyard shot rover.json --out rover.png",
//         .options = {{"--out", "F.png", "where to write it", .required = true}},
//         .run = take_a_shot,
//     };
#pragma once

#include "base/json.h"

typedef enum {
    STATUS_FINE,      // or won
    STATUS_FAILED,    // lost, unfinished, rules broken or a mismatch
    STATUS_BAD_INPUT, // or bad usage
} ExitStatus;

enum {
    OPTION_LIMIT = 24,
};

typedef struct {
    const char *name;  // "--seed"
    const char *value; // what the help calls its value; NULL if it takes none
    const char *help;
    bool required;
    bool repeats; // may be given more than once: read it with arguments_nth
    bool writes;  // names a file that is replaced, so it may not be one that the command reads
} Option;

typedef struct Arguments Arguments; // see "app/arguments.h"

typedef struct {
    const char *name;
    // As the help shows them, and counted from that: "SCENE N [key=value...]" takes two or more.
    const char *operands;
    const char *summary; // one line
    const char *details; // more lines for --help, or NULL
    const char *example;
    Option options[OPTION_LIMIT];
    // If it sets the error, that is printed on standard error as "boltyard: MESSAGE".
    ExitStatus (*run)(const Arguments *arguments, Error *error);
} Command;

// Parses the words that follow the command's name, and runs it or shows its help.
ExitStatus command_run(const Command *command, int count, const char *const *words, Error *error);
void command_print_help(const Command *command);

// Prints it as one line on standard output, and destroys it.
void command_print_json(Json *json);
