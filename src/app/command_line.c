#include "app/command_line.h"

#include "app/arguments.h"
#include "base/text.h"

#include <stdio.h>

#define COMMAND(name) extern const Command name##_command;
#include "app/commands/table.inc"
#undef COMMAND

const Command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "app/commands/table.inc"
#undef COMMAND
    NULL,
};

static Guess guess_command(const char *name) {
    Guess guess = {.typed = name};
    for (int i = 0; commands[i]; i++) {
        guess_consider(&guess, commands[i]->name);
    }
    return guess;
}

const Command *command_named(const char *name, Error *error) {
    for (int i = 0; commands[i]; i++) {
        if (text_equal(commands[i]->name, name)) {
            return commands[i];
        }
    }
    Guess guess = guess_command(name);
    error_set(error, "unknown command \"%s\"%s. See boltyard --help", text_excerpt(name).text,
              guess_hint(&guess).text);
    return NULL;
}

// Where the command's name stands: after any of the options that all commands share.
static int skip_shared_options(int count, const char *const *words) {
    int at = 0;
    while (at < count && text_starts_with(words[at], "--")) {
        const Option *option = shared_options;
        while (option->name && !text_starts_with(words[at], option->name)) {
            option++;
        }
        if (!option->name) {
            break;
        }
        at += option->value && !strchr(words[at], '=') ? 2 : 1;
    }
    return at;
}

static ExitStatus run_without_word(const Command *command, int count, const char *const *words,
                                   int left_out, Error *error) {
    ARRAY(const char *) rest = {0};
    for (int i = 0; i < count; i++) {
        if (i != left_out) {
            ARRAY_PUSH(&rest, words[i]);
        }
    }
    ExitStatus status = command_run(command, rest.count, rest.items, error);
    ARRAY_FREE(&rest);
    return status;
}

// The first word is no command, so it is a document to open, or a slip of the fingers.
static ExitStatus open_game(int count, const char *const *words, const char *first, Error *error) {
    const Command *play = command_named("play", error);
    ExitStatus status = play ? command_run(play, count, words, error) : STATUS_BAD_INPUT;
    if (status == STATUS_BAD_INPUT && first && !file_exists(first) && guess_command(first).best) {
        command_named(first, error);
    }
    return status;
}

ExitStatus command_line_run(int count, const char *const *words, Error *error) {
    int at = skip_shared_options(count, words);
    const char *first = at < count ? words[at] : NULL;
    const Command *command = first ? command_named(first, NULL) : NULL;
    if (command) {
        return run_without_word(command, count, words, at, error);
    }
    if (text_equal(first, "--version")) {
        puts("Boltyard " BOLTYARD_VERSION);
        return STATUS_FINE;
    }
    if (count > 0 && (text_equal(words[0], "--help") || text_equal(words[0], "-h"))) {
        return command_run(&help_command, 0, NULL, error);
    }
    return open_game(count, words, first, error);
}
